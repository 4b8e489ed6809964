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

// A Jump is a start and a square landing.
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
	if state, _ := idle(level, feet); state.Immersion >= movement.ToTheWaist {
		return errUnder
	}
	return nil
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

// Survey describes what lies between the start and the landing on level, and reports whether the jump can be
// played.
func (j *Jump) Survey(level *levels.Level) (note string, playable bool) {
	low, high := j.Corners()
	if at := j.Start.Feet; at.X >= low.X && at.X <= high.X && at.Y >= low.Y && at.Y <= high.Y && at.Z >= low.Z && at.Z <= high.Z {
		return "The start is on the landing: move one, or make the landing smaller.", false
	}
	note = j.Measures() + "."
	switch way := level.WayBetween(level.Spawn(level.Ruleset, j.Start).Origin, j.Landing.Add(movement.Vec{Z: level.Ruleset.RestHeight()})); {
	case way.Walkable:
		return note + " There is no gap, so any hop on to the landing counts.", true
	case way.Gap > 0:
		return fmt.Sprintf("%s The gap on that line takes a flight of about %.0f.", note, way.Gap), true
	}
	return note, true
}

// Level returns the jump as a level on the map of base.
func (j *Jump) Level(base *levels.Level) (Made, error) {
	low, high := j.Corners()
	return madeOn(base, "jump", j.Measures(), j.Start, []levels.BoxGate{{Label: "Landing", When: levels.Landing, Low: low, High: high}})
}
