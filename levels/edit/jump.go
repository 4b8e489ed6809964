package edit

import (
	"fmt"
	"math"
	"strings"

	"wishdir/levels"
	"wishdir/movement"
)

// The sides that a landing may have.
const (
	SmallestLanding, UsualLanding, LargestLanding = 32, 96, 1024
)

// LongestTitle is that of any level, in letters.
const LongestTitle = 40

// A Jump is a start and a square landing.
type Jump struct {
	Start levels.Spot
	// Landing is the feet of a player in its middle, and Size its side.
	Landing movement.Vec
	Size    float64
}

// JumpOf returns the jump that a level is, and false if it is none.
func JumpOf(level *levels.File) (Jump, bool) {
	if level.Kind != levels.Jump {
		return Jump{}, false
	}
	landing := level.Landing()
	size := math.Round(landing.Outline.Corner(1).Sub(landing.Outline.Corner(0)).Len2D())
	return Jump{level.Spots[0], landing.Middle(), min(max(size, SmallestLanding), LargestLanding)}, true
}

// CheckLanding says why a place to stand is no place to land, if it is not.
func CheckLanding(level *levels.Level, feet movement.Vec) error {
	if state, _ := idle(level, feet); state.Immersion >= movement.ToTheWaist {
		return errUnder
	}
	return nil
}

// Corners returns the landing's lowest and highest, a step under and over its floor.
func (j *Jump) Corners() (low, high movement.Vec) {
	half := movement.Vec{X: j.Size / 2, Y: j.Size / 2, Z: movement.StepHeight}
	return j.Landing.Sub(half), j.Landing.Add(half)
}

// Measures gives the jump's length and its rise or drop.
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

// Survey says what lies between the start and the landing, and whether that can be a drill.
func (j *Jump) Survey(level *levels.Level) (note string, sound bool) {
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

// Level returns the jump as a level on the same map as another, with its ruleset, doors and gravity.
// Its ID comes from its identity, so that a file of another jump never has the same.
func (j *Jump) Level(on *levels.Level, title string) (*levels.MapLevel, uint64, error) {
	low, high := j.Corners()
	file := &levels.MapLevel{Title: title, Map: *on.Map, Rulesets: []movement.Ruleset{on.Ruleset}, Spots: []levels.Spot{j.Start}}
	file.Map.Timed, file.Spots[0].Name = false, ""
	file.About = fmt.Sprintf("A jump on %s in %s: %s.", on.Map.Name, on.Ruleset.Title(), j.Measures())
	standard := on.Ruleset.Rules()
	if own := on.Rules(standard); own.Get(movement.Gravity) != standard.Get(movement.Gravity) {
		file.Gravity = own.Get(movement.Gravity)
	}
	file.Gates = []levels.BoxGate{{Label: "Landing", When: levels.Landing, Low: low, High: high}}
	parsed, err := levels.Parse("the jump", []byte(file.Text()), nil)
	if err != nil {
		return nil, 0, err
	}
	if _, err := parsed[0].On(on.Stage.Map); err != nil {
		return nil, 0, err
	}
	identity := parsed[0].Identity()
	file.ID = fmt.Sprintf("jump-%016x", identity)
	return file, identity, nil
}

// JumpsOn lists the player's own jumps on a map.
func JumpsOn(catalog *levels.Catalog, hash uint64) (jumps []*levels.File) {
	for _, level := range catalog.Own() {
		if level.Kind == levels.Jump && level.Map != nil && level.Map.Hash == hash {
			jumps = append(jumps, level)
		}
	}
	return jumps
}

// FreeName returns the first of "stem 1", "stem 2" and so on that is not taken, in any letter case.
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
