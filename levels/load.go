package levels

import (
	"fmt"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/movement/slow"
)

// On returns the level of f on m, which must be the map that it names.
func (f *File) On(m *maps.Map) (*Level, error) {
	switch {
	case f.Map == nil:
		return nil, fmt.Errorf("%q is not a level on a map", f.Title)
	case m.Hash != f.Map.Hash:
		return nil, &MissingMap{*f.Map, true}
	}
	stage, err := m.Stage(f.Setup())
	if err != nil {
		return nil, err
	}
	level := newLevel(f, stage.World, max(f.FallZ, stage.FallZ))
	if level.Stage = stage; f.Kind == Timed {
		level.Timers = timersOf(stage)
	}
	if _, err := level.spawn(f.Ruleset, f.Spots[0]); err != nil {
		return f.beforeDoorsWereOne(m, fmt.Errorf("the start of %q: %w", f.Title, err))
	}
	for i := range f.Gates {
		if gate := &f.Gates[i]; gate.Respawns {
			if err := level.CheckSpot(f.Ruleset, gate.Respawn); err != nil {
				return f.beforeDoorsWereOne(m, fmt.Errorf("the respawn of gate %d of %q: %w", i+1, f.Title, err))
			}
		}
	}
	return level, nil
}

// Setup returns how the map that f names stands for it.
func (f *File) Setup() maps.Setup {
	setup := maps.Setup{Ruleset: f.Ruleset, Edition: f.Edition, NoDoors: f.Map.NoDoors, FastCap: f.FastCap}
	if f.Race != nil {
		setup.Race, setup.Marked = true, f.Race.Marked
	}
	return setup
}

// beforeDoorsWereOne returns f on m under the first edition if it can be played so, and otherwise fault. A level that was
// made then may start where half of a door now stands.
func (f *File) beforeDoorsWereOne(m *maps.Map, fault error) (*Level, error) {
	if first := f.Under(edition.First, f.Ruleset); first != f {
		first.outdated = f.outdated // it is all that this level can be
		if level, err := first.On(m); err == nil {
			return level, nil
		}
	}
	return nil, fault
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
	level, err := file.On(m)
	if err == nil {
		level.Platform() // now, so that no frame waits for it
	}
	return level, err
}
