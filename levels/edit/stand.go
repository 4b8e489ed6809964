package edit

import (
	"errors"
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// farthestNudge is how far a player is moved to be clear of a wall.
const farthestNudge = 32

// Why a player cannot stand at a place.
var (
	errNoFloor  = errors.New("there is no floor there at this height: it is wall, or outside the map")
	errNoRoom   = errors.New("there is no room for a player there")
	errSteep    = errors.New("that slope is too steep to stand on")
	errDeadly   = errors.New("a player would die there")
	errTeleport = errors.New("that is a teleporter: stand in front of it")
	errUnder    = errors.New("that is under water: a landing must be on dry ground")
)

// Stand returns the feet of a player who stands at the point at, moved a little if a wall is in the way. shown
// returns the height of the floor that is on screen at a point.
func Stand(level *levels.Level, at movement.Vec, shown func(movement.Vec) (z float64, found bool)) (movement.Vec, error) {
	at.X, at.Y = math.Round(at.X), math.Round(at.Y)
	for _, near := range nudges(at, farthestNudge/2) { // the click itself may be just inside the wall
		if z, found := shown(near); found {
			feet, err := standOn(level, movement.Vec{X: near.X, Y: near.Y, Z: z})
			if err != errNoRoom {
				return feet, err
			}
			near.Z = max(near.Z, z) + 2*movement.StepHeight // an invisible floor may lie over it
			return Ground(level, near)
		}
	}
	return at, errNoFloor
}

// OnMover is [Stand] for the top of a mover, where level has it from start or at any of its stops. The height of at is that of the
// view. It reports false unless there is one in that view that is over the floor that is shown.
func OnMover(level *levels.Level, start levels.Spot, at movement.Vec, shown func(movement.Vec) (z float64, found bool)) (feet movement.Vec, found bool) {
	const highestShown, apart = 2 * movement.StepHeight, 0.5
	if !level.World.Moves() {
		return feet, false
	}
	floor, state := math.Inf(-1), level.Spawn(level.Ruleset, start)
	if z, found := shown(at); found {
		floor = z
	}
	for i := range level.Stage.Movers {
		m := &level.Stage.Movers[i]
		for _, offset := range append(m.Stops(), level.World.MoverIn(&state, m.Part).Offset) {
			for _, face := range m.Faces {
				low, top := face.Low.Add(offset), face.High.Add(offset)
				if !isFloor(&face) || at.X < low.X || at.X > top.X || at.Y < low.Y || at.Y > top.Y || low.Z > at.Z+highestShown || top.Z < floor+apart {
					continue
				}
				place, brought := movement.Vec{X: at.X, Y: at.Y, Z: top.Z}, state
				if level.Bring(&brought, place) == nil {
					continue
				}
				if stood, err := standOn(level.At(&brought), place); err == nil {
					feet, floor, found = stood, top.Z, true
				}
			}
		}
	}
	return feet, found
}

// standOn is [Stand] for a point at that is within a step of its floor.
func standOn(level *levels.Level, at movement.Vec) (feet movement.Vec, err error) {
	at.X, at.Y = math.Round(at.X), math.Round(at.Y)
	err = errNoRoom
	for _, near := range nudges(at, farthestNudge) {
		origin, found := restingOrigin(level, near)
		if !found {
			continue
		}
		near.Z = math.Round(16*(origin.Z-level.Ruleset.RestHeight())) / 16
		fault := hazardAt(level, near)
		if fault == nil {
			return near, nil
		}
		if err == errNoRoom {
			err = fault
		}
	}
	return at, err
}

// compass leads to the sides of a square, and then to its corners.
var compass = [...]movement.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}

// nudges lists at and the points round it as far as reach, nearest first.
func nudges(at movement.Vec, reach float64) []movement.Vec {
	places := []movement.Vec{at}
	for by := 2.0; by <= reach; by += 2 {
		for _, way := range compass {
			places = append(places, at.Add(way.Scale(by)))
		}
	}
	return places
}

// restingOrigin returns the origin of a player at rest on the floor within a step of feet, or false if there is none.
func restingOrigin(level *levels.Level, feet movement.Vec) (movement.Vec, bool) {
	for _, lift := range [...]float64{0.25, movement.StepHeight} {
		origin := feet.Add(movement.Vec{Z: level.Ruleset.RestHeight() + lift})
		if !level.Body().Blocked(level.Ruleset, origin) {
			floor, found := level.Body().Drop(level.Ruleset, origin)
			return floor, found && origin.Z-floor.Z <= lift+movement.StepHeight
		}
	}
	return feet, false
}

// idle returns what two ticks with no key do to a player who is put at feet.
func idle(level *levels.Level, feet movement.Vec) (state movement.State, report movement.Report) {
	rules := level.Standard(level.Ruleset)
	state = level.Spawn(level.Ruleset, levels.Spot{Feet: feet})
	for range 2 {
		if state, report = movement.Step(&rules, level.World, state, rules.Command(0, 0, 0, false)); report.Killed || report.Teleported || report.Launched {
			break
		}
	}
	return state, report
}

// hazardAt returns why a player cannot stay at feet, or nil.
func hazardAt(level *levels.Level, feet movement.Vec) error {
	switch state, report := idle(level, feet); {
	case report.Killed || state.Liquid == movement.Lava || feet.Z < level.FallZ:
		return errDeadly
	case report.Teleported:
		return errTeleport
	case !state.OnGround && !report.Launched && state.Immersion < movement.ToTheWaist:
		return errSteep
	}
	return nil
}

// Ground returns feet, which may be at any height, moved to the floor below.
func Ground(level *levels.Level, feet movement.Vec) (movement.Vec, error) {
	origin := feet.Add(movement.Vec{Z: level.Ruleset.RestHeight() + 0.25})
	if floor, found := level.Body().Drop(level.Ruleset, origin); found && !level.Body().Blocked(level.Ruleset, origin) {
		feet.Z = floor.Z - level.Ruleset.RestHeight()
	}
	return standOn(level, feet)
}
