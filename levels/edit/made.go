// Package edit makes changes to levels from inside the game. It marks a jump or a course on a map and writes it as a
// level, finds where a player can stand, and works out the storeys and the view from which those places are picked.
// It draws nothing.
package edit

import (
	"fmt"
	"strings"

	"wishdir/levels"
	"wishdir/movement"
)

// A Made is a jump or a course as a level, which has no title yet. Its ID comes from its identity, so no other of
// its edition has the same.
type Made struct {
	levels.MapLevel
	Identity uint64
}

// madeOn returns the level with start and gates that has the map, ruleset, doors and gravity of base. noun says what
// it is, and measures how large.
func madeOn(base *levels.Level, noun, measures string, start levels.Spot, gates []levels.BoxGate) (Made, error) {
	about := measures
	if start.Name, start.Gear = "", start.Gear.In(base.Ruleset); start.Gear != (levels.Gear{}) {
		about += ", with " + start.Gear.Describe()
	}
	file := levels.MapLevel{
		About: fmt.Sprintf("A %s on %s in %s: %s.", noun, base.Map.Name, base.Ruleset.Title(), about),
		Map:   *base.Map, Rulesets: []movement.Ruleset{base.Ruleset}, Spots: []levels.Spot{start}, Gates: gates,
	}
	file.Map.Timed = false
	standard := base.Ruleset.Rules()
	if own := base.Rules(standard); own.Get(movement.Gravity) != standard.Get(movement.Gravity) {
		file.Gravity = own.Get(movement.Gravity)
	}
	parsed, err := levels.Parse("the "+noun, []byte(file.Text()), nil)
	if err != nil {
		return Made{}, err
	}
	level, err := parsed[0].On(base.Stage.Map)
	if err != nil {
		return Made{}, err
	} else if start.Works != "" && !level.Suits(start) { // they are of another ruleset, or of a race
		start.Works = ""
		return madeOn(base, noun, measures, start, gates)
	}
	file.ID = fmt.Sprintf("%s-%016x", noun, parsed[0].Identity())
	return Made{file, parsed[0].Identity()}, nil
}

// SavedOn lists the player's own jumps and courses in catalog that are on the map with hash.
func SavedOn(catalog *levels.Catalog, hash uint64) (saved []*levels.File) {
	for _, level := range catalog.Own() {
		if level.Map != nil && level.Map.Hash == hash && (level.Kind == levels.Jump || level.IsCourse()) {
			saved = append(saved, level)
		}
	}
	return saved
}

// NounOf returns "jump" or "course" for level, which is one of [SavedOn].
func NounOf(level *levels.File) string {
	if level.Kind == levels.Jump {
		return "jump"
	}
	return "course"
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
