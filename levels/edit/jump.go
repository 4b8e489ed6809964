package edit

import (
	"fmt"
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// The length of a landing's side.
const (
	SmallestLanding, UsualLanding, LargestLanding = 32, 96, 1024
)

// A Jump is a start, and a square that marks the platform or the teleporter to land on.
type Jump struct {
	Start levels.Spot
	// Landing is the feet of a player in the middle of the square, and Size is the length of its side.
	Landing movement.Vec
	Size    float64
}

// JumpOf returns the jump that level states, or false if level is of another kind.
func JumpOf(level *levels.File) (Jump, bool) {
	if level.Kind != levels.Jump {
		return Jump{}, false
	}
	landing := level.Landing()
	size := math.Round(landing.Outline.Corner(1).Sub(landing.Outline.Corner(0)).Len2D())
	return Jump{level.Spots[0], landing.Middle(), min(max(size, SmallestLanding), LargestLanding)}, true
}

// CheckLanding returns why feet, where a player can stand, cannot be a landing, or nil.
func CheckLanding(level *levels.Level, feet movement.Vec) error {
	if state, _ := idle(level, feet); state.Immersion >= movement.ToTheWaist && !level.IsTeleporterAt(feet) {
		return errUnder
	}
	return nil
}

// Teleporter returns feet, in whole units and moved a little if a wall is in the way, if a teleporter of level takes a
// player who is there.
func Teleporter(level *levels.Level, feet movement.Vec) (movement.Vec, bool) {
	feet = movement.Vec{X: math.Round(feet.X), Y: math.Round(feet.Y), Z: math.Ceil(feet.Z)}
	for _, near := range nudges(feet, farthestNudge) {
		if !level.Body().Blocked(level.Ruleset, near.Add(movement.Vec{Z: level.Ruleset.RestHeight()})) {
			return near, level.IsTeleporterAt(near)
		}
	}
	return feet, false
}

// TeleporterShown is [Teleporter] for a click on the point at, whose height is that of the view. shown is as for [Stand].
func TeleporterShown(level *levels.Level, at movement.Vec, shown func(movement.Vec) (z float64, found bool)) (movement.Vec, bool) {
	if z, found := shown(at); found {
		if feet, found := Teleporter(level, movement.Vec{X: at.X, Y: at.Y, Z: z}); found {
			return feet, true
		}
	}
	return Teleporter(level, at) // it may hang in the air
}

// Readied returns the start with the map that j needs on level: any mover that either end is marked on is there as the jump begins.
// A train or a bobber that is the landing is left on its way.
func (j *Jump) Readied(level *levels.Level) levels.Spot {
	start := j.Start
	state := level.Spawn(level.Ruleset, start)
	if m := level.Bring(&state, j.Landing); m != nil && m.Kind != movement.Bobber && (m.Kind != movement.Train || m.WaitsForUse) {
		start = level.WithFloorAt(start, j.Landing)
	}
	if start.Airborne {
		return start
	}
	return level.WithFloorAt(start, start.Feet)
}

// Corners returns two opposite corners of the landing, a step under and a step over its floor.
func (j *Jump) Corners() (low, high movement.Vec) {
	half := movement.Vec{X: j.Size / 2, Y: j.Size / 2, Z: movement.StepHeight}
	return j.Landing.Sub(half), j.Landing.Add(half)
}

// Measures describes the jump's length and its rise or drop.
func (j *Jump) Measures() string {
	way := j.Landing.Sub(j.Start.Feet)
	switch rise := math.Round(way.Z); {
	case rise > 0:
		return fmt.Sprintf("%.0f away and %.0f up", way.Len2D(), rise)
	case rise < 0:
		return fmt.Sprintf("%.0f away and %.0f down", way.Len2D(), -rise)
	}
	return fmt.Sprintf("%.0f away, on the level", way.Len2D())
}

// Platform returns all that counts as the landing on level. It explores the floor, so it is not for every frame.
func (j *Jump) Platform(level *levels.Level) *levels.Platform {
	low, high := j.Corners()
	corners := levels.Patch{Low: low, High: high}.Corners()
	return level.PlatformOf(j.Start, levels.Gate{Outline: corners[:], Above: low.Z, Below: high.Z})
}

// Survey describes what lies between the start and platform, which is the jump's on level, and reports whether the jump
// can be played.
func (j *Jump) Survey(level *levels.Level, platform *levels.Platform) (note string, playable bool) {
	low, high := j.Corners()
	if at := j.Start.Feet; at.X >= low.X && at.X <= high.X && at.Y >= low.Y && at.Y <= high.Y && at.Z >= low.Z && at.Z <= high.Z {
		return "The start is on the landing: move one, or make the landing smaller.", false
	}
	note = j.Measures() + "."
	way := level.AsFrom(j.Start).WayBetween(level.Spawn(level.Ruleset, j.Start).Origin, j.Landing.Add(movement.Vec{Z: level.Ruleset.RestHeight()}))
	if platform.IsTeleporter() {
		note += " The teleporter is the landing."
	} else if platform.Roams() {
		note += " The landing counts wherever it goes."
	} else if platform.Mover != nil && platform.Mover.Kind == movement.Lift {
		note += " The lift counts at this height or above."
	} else if way.Gap > 0 && platform.OnFoot != levels.WalkStraight {
		note += fmt.Sprintf(" The gap on that line takes a flight of about %.0f.", way.Gap)
	}
	switch {
	case platform.OnFoot == levels.WalkRound:
		note += " Walking round does not count."
	case platform.OnFoot == levels.NoWalk:
	case way.Gap == 0:
		note += " There is no gap: you could walk there, so any run with a jump in it counts."
	default:
		note += " You could walk straight there, so any run with a jump in it counts."
	}
	return note, true
}

// Level returns the jump as a level on the map of base.
func (j *Jump) Level(base *levels.Level) (Made, error) {
	low, high := j.Corners()
	return madeOn(base, "jump", j.Measures(), j.Start, []levels.BoxGate{{Label: "Landing", When: levels.Landing, Low: low, High: high}})
}
