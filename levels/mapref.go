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
	// Name is only for telling the player which is needed, and is never a path.
	Name    string
	Hash    uint64
	NoDoors bool
	// Timed says that the map's own timers, or its exit, give the clock and the finish.
	Timed bool
}

// A MapSource holds the player's maps.
type MapSource interface {
	// FindMap fails with a [*MissingMap] if it has none with that hash. Any goroutine may call it.
	FindMap(ref MapRef, monitor slow.Monitor) (*maps.Map, error)
}

// A MissingMap is the error for a map that the player does not have.
type MissingMap struct {
	MapRef
	// Different says that they have another of that name.
	Different bool
}

func (m *MissingMap) Error() string {
	if m.Different {
		return fmt.Sprintf("it needs another version of the map %q than the one that you have: add the one with the hash %016x", m.Name, m.Hash)
	}
	return fmt.Sprintf("it needs the map %q (hash %016x): drop its .bsp, .pak or .pk3 on any menu", m.Name, m.Hash)
}

const timersOrGates = "the map's timers take the place of gates: remove one or the other"

func (l *draft) readMap(file *textfile.Table, rulesets []movement.Ruleset, hasRuleset, rulesetIsSound bool) {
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
	l.Map, l.FallZ = ref, -movement.MaxCoordinate
	file.Number("fall_z", &l.FallZ, -movement.MaxCoordinate, movement.MaxCoordinate)
}

// On returns the level of f on m, which must be the map that it names.
func (f *File) On(m *maps.Map) (*Level, error) {
	switch {
	case f.Map == nil:
		return nil, fmt.Errorf("%q is not a level on a map", f.Title)
	case m.Hash != f.Map.Hash:
		return nil, &MissingMap{*f.Map, true}
	}
	stage, err := m.Stage(f.Ruleset, !f.Map.NoDoors)
	if err != nil {
		return nil, err
	}
	level := &Level{File: f, World: stage.World, Stage: stage, FallZ: max(f.FallZ, stage.FallZ)}
	if f.Kind == Timed {
		level.Timers = timersOf(stage)
	}
	if _, err := level.spawn(f.Ruleset, f.Spots[0]); err != nil {
		return nil, fmt.Errorf("the start of %q: %w", f.Title, err)
	}
	for i := range f.Gates {
		if gate := &f.Gates[i]; gate.Respawns {
			if err := level.CheckSpot(f.Ruleset, gate.Respawn); err != nil {
				return nil, fmt.Errorf("the respawn of gate %d of %q: %w", i+1, f.Title, err)
			}
		}
	}
	return level, nil
}

// Load returns the level of file. That is slow if it needs a map, and fails with a [*MissingMap] if
// the player does not have it.
func (c *Catalog) Load(file *File, monitor slow.Monitor) (*Level, error) {
	if level := file.Ready(); level != nil {
		return level, nil
	}
	if c.Maps == nil {
		return nil, &MissingMap{MapRef: *file.Map}
	}
	m, err := c.Maps.FindMap(*file.Map, monitor)
	if err != nil {
		return nil, err
	}
	return file.On(m)
}

// CheckSpot says why a player cannot start from a spot, if they cannot. A map is not at hand
// when a level is parsed, so the spots on one have not been checked.
func (l *Level) CheckSpot(ruleset movement.Ruleset, spot Spot) error {
	state, err := l.spawn(ruleset, spot)
	if err != nil {
		return err
	}
	rules := l.Rules(ruleset.Rules())
	state, report := movement.Step(&rules, l.World, state, rules.Command(0, 0, spot.Yaw, false))
	if report.Killed || state.Liquid == movement.Lava && state.Immersion > movement.Dry || state.Origin.Z-movement.FeetDepth < l.FallZ {
		return fmt.Errorf("a player at [%g, %g] with feet at z = %g dies at once: move it", spot.Feet.X, spot.Feet.Y, spot.Feet.Z)
	}
	return nil
}
