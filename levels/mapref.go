package levels

import (
	"fmt"
	"slices"
	"strconv"

	"wishdir/levels/maps"
	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A MapRef names a real map, and says how a level uses it. It never holds the map itself.
type MapRef struct {
	// Name is only for telling the player which map is needed, and is never a path.
	Name    string
	Hash    uint64
	NoDoors bool
	// Timed says that the map's own timers, or its exit, give the clock and the finish.
	Timed bool
}

// A MapSource holds the player's maps.
type MapSource interface {
	// FindMap returns the map with the hash of ref, or fails with a [*MissingMap]. Any goroutine may call it.
	FindMap(ref MapRef, monitor slow.Monitor) (*maps.Map, error)
}

// A MissingMap is the error for a map that the player does not have.
type MissingMap struct {
	MapRef
	// Different says that the player has another map of that name.
	Different bool
}

func (m *MissingMap) Error() string {
	if m.Different {
		return fmt.Sprintf("it needs another version of the map %q than the one that you have: add the one with the hash %016x", m.Name, m.Hash)
	}
	return fmt.Sprintf("it needs the map %q (hash %016x): drop its .bsp, .pak or .pk3 on any menu", m.Name, m.Hash)
}

const timersOrGates = "the map's timers take the place of gates: remove one or the other"

// readMap reads the [map] table of file, which is to be played under rulesets. hasRuleset says that the top of the
// file names one, and rulesetIsSound that that key has no fault.
func (d *draft) readMap(file *textfile.Table, rulesets []movement.Ruleset, hasRuleset, rulesetIsSound bool) {
	t, ref, hash := file.Table("map"), &MapRef{}, ""
	t.Require("name", "hash")
	if t.Text("name", &ref.Name, maps.LongestName) && ref.Name == "" {
		t.Fail("name", "must be that of the map's file, such as \"dm3\"")
	}
	if t.Text("hash", &hash, 40) {
		var err error
		if ref.Hash, err = strconv.ParseUint(hash, 16, 64); err != nil || len(hash) != 16 {
			t.Fail("hash", "must be the 16 digits that wishdir check prints for the map")
		}
	}
	t.Bool("no_doors", &ref.NoDoors)
	t.Bool("timed", &ref.Timed)
	file.Require("start")
	file.Refuse("solid", "a level on a map has no solids of its own")
	file.Refuse("liquid", "a level on a map has no liquids of its own")
	if !hasRuleset && rulesetIsSound {
		file.Fail("map", `a level on a map needs one of that game's rulesets, at the top of the file: ruleset = "quake"`)
	}
	if hasRuleset && slices.ContainsFunc(rulesets, func(r movement.Ruleset) bool { return r.IsQuake3() != rulesets[0].IsQuake3() }) {
		file.Fail("ruleset", "a map is for one game: name only quake and quakeworld, or only vq3, promode and cpm")
	}
	if ref.Timed && file.Has("gate") {
		t.Fail("timed", timersOrGates)
	}
	d.Map, d.FallZ = ref, -movement.MaxCoordinate
	file.Number("fall_z", &d.FallZ, -movement.MaxCoordinate, movement.MaxCoordinate)
}
