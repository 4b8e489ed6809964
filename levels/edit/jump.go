// Package edit makes changes to levels from inside the game. It marks a jump on a map and writes it as a level,
// finds where a player can stand, and works out the storeys and the view from which those places are picked. It
// draws nothing.
package edit

import (
	"fmt"
	"math"
	"strings"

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

// Level returns the jump as a level called title, and its identity. It has the map, ruleset, doors and gravity of
// base. Its ID comes from its identity, so no other jump has the same.
func (j *Jump) Level(base *levels.Level, title string) (*levels.MapLevel, uint64, error) {
	low, high := j.Corners()
	file := &levels.MapLevel{Title: title, Map: *base.Map, Rulesets: []movement.Ruleset{base.Ruleset}, Spots: []levels.Spot{j.Start}}
	file.Map.Timed, file.Spots[0].Name = false, ""
	file.About = fmt.Sprintf("A jump on %s in %s: %s.", base.Map.Name, base.Ruleset.Title(), j.Measures())
	standard := base.Ruleset.Rules()
	if own := base.Rules(standard); own.Get(movement.Gravity) != standard.Get(movement.Gravity) {
		file.Gravity = own.Get(movement.Gravity)
	}
	file.Gates = []levels.BoxGate{{Label: "Landing", When: levels.Landing, Low: low, High: high}}
	parsed, err := levels.Parse("the jump", []byte(file.Text()), nil)
	if err != nil {
		return nil, 0, err
	}
	if _, err := parsed[0].On(base.Stage.Map); err != nil {
		return nil, 0, err
	}
	identity := parsed[0].Identity()
	file.ID = fmt.Sprintf("jump-%016x", identity)
	return file, identity, nil
}

// JumpsOn lists the player's own jumps in catalog that are on the map with hash.
func JumpsOn(catalog *levels.Catalog, hash uint64) (jumps []*levels.File) {
	for _, level := range catalog.Own() {
		if level.Kind == levels.Jump && level.Map != nil && level.Map.Hash == hash {
			jumps = append(jumps, level)
		}
	}
	return jumps
}

// FreeName returns the first of "stem 1", "stem 2" and so on that is not in taken, in any letter case.
func FreeName(stem string, taken []string) string {
	used := map[string]bool{}
	for _, name := range taken {
		used[strings.ToLower(name)] = true
	}
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%s %d", stem, n); !used[strings.ToLower(name)] {
			return name
		}
	}
}
