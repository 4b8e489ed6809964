package marking

import (
	"errors"
	"math"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

const (
	// A map is drawn cut so far above the feet. Where that is solid, floors show up to shownAbove.
	cutHeight, shownAbove = 40.01, 160
	// farthestNudge is how far a player is moved to be clear of a wall.
	farthestNudge = 32
)

// Why a player cannot stand at a place.
var (
	errNoFloor  = errors.New("there is no floor there at this height: it is wall, or outside the map")
	errNoRoom   = errors.New("there is no room for a player there")
	errSteep    = errors.New("that slope is too steep to stand on")
	errDeadly   = errors.New("a player would die there")
	errTeleport = errors.New("that is a teleporter: stand in front of it")
	errUnder    = errors.New("that is under water: a landing must be on dry ground")
)

// Stand returns the feet of a player on the floor that is shown at a place, when the map is drawn
// for feet at that place's height. They are moved a little if a wall is in the way.
func Stand(level *levels.Level, at movement.Vec) (feet movement.Vec, err error) {
	at.X, at.Y = math.Round(at.X), math.Round(at.Y)
	for _, near := range nudges(at, farthestNudge/2) { // the click itself may be just inside the wall
		if z, shown := floorShown(level, near); shown {
			feet, err = StandOn(level, movement.Vec{X: near.X, Y: near.Y, Z: z})
			if err == errNoRoom { // an invisible floor, or a curved one, may lie over it
				near.Z += cutHeight
				return Ground(level, near)
			}
			return feet, err
		}
	}
	return at, errNoFloor
}

// StandOn is [Stand] for feet that are within a step of their floor.
func StandOn(level *levels.Level, at movement.Vec) (feet movement.Vec, err error) {
	at.X, at.Y = math.Round(at.X), math.Round(at.Y)
	err = errNoRoom
	for _, near := range nudges(at, farthestNudge) {
		origin, found := rest(level, near)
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

// nudges lists a place and whole steps round it, nearest first.
func nudges(at movement.Vec, reach float64) []movement.Vec {
	places := []movement.Vec{at}
	for by := 2.0; by <= reach; by += 2 {
		for _, way := range [...]movement.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
			places = append(places, at.Add(way.Scale(by)))
		}
	}
	return places
}

// rest returns the origin of a player who stands within a step of some feet.
func rest(level *levels.Level, feet movement.Vec) (movement.Vec, bool) {
	for _, lift := range [...]float64{0.25, movement.StepHeight} {
		origin := feet.Add(movement.Vec{Z: level.Ruleset.RestHeight() + lift})
		if !level.World.Blocked(level.Ruleset, origin) {
			floor, found := level.World.Drop(level.Ruleset, origin)
			return floor, found && origin.Z-floor.Z <= lift+movement.StepHeight
		}
	}
	return feet, false
}

// idle returns what two ticks with no key do to a player who is put at a spot.
func idle(level *levels.Level, feet movement.Vec) (state movement.State, report movement.Report) {
	rules := level.Rules(level.Ruleset.Rules())
	state = level.Spawn(level.Ruleset, levels.Spot{Feet: feet})
	for range 2 {
		if state, report = movement.Step(&rules, level.World, state, rules.Command(0, 0, 0, false)); report.Killed || report.Teleported || report.Launched {
			break
		}
	}
	return state, report
}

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

// floorShown returns the height of the floor that is drawn at a place.
func floorShown(level *levels.Level, at movement.Vec) (z float64, shown bool) {
	cut := at
	cut.Z += cutHeight
	if !isSolid(level.Stage, cut) {
		return level.World.GroundBelow(cut)
	}
	z = at.Z + shownAbove
	for i := range level.Stage.Faces {
		if top, over := heightAt(&level.Stage.Faces[i], at); over && top > cut.Z && top <= z {
			z, shown = top, true
		}
	}
	return z, shown
}

// heightAt returns the height of a solid face over or under a place.
func heightAt(face *maps.Face, at movement.Vec) (float64, bool) {
	if face.Liquid != movement.NoLiquid || at.X < face.Low.X || at.X > face.High.X || at.Y < face.Low.Y || at.Y > face.High.Y {
		return 0, false
	}
	for i, a := range face.Corners {
		if side, to := face.Corners[(i+1)%len(face.Corners)].Sub(a), at.Sub(a); side.X*to.Y < side.Y*to.X-0.01 {
			return 0, false
		}
	}
	return face.Corners[0].Z - at.Sub(face.Corners[0]).Flat().Dot(face.Normal)/face.Normal.Z, true
}

// Ground returns the feet of a player, at any height, once they are on the floor below them.
func Ground(level *levels.Level, feet movement.Vec) (movement.Vec, error) {
	origin := feet.Add(movement.Vec{Z: level.Ruleset.RestHeight() + 0.25})
	if floor, found := level.World.Drop(level.Ruleset, origin); found && !level.World.Blocked(level.Ruleset, origin) {
		feet.Z = floor.Z - level.Ruleset.RestHeight()
	}
	return StandOn(level, feet)
}
