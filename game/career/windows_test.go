package career

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/config"
	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/game/store"
	"wishdir/game/store/storetest"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// A launch is one window, with every owner of stored things.
type launch struct {
	career   *Career
	levels   *library.Levels
	maps     *library.Maps
	settings *config.Edits
	plan     *store.Slot
	// unsaved is what has been made and not yet been said to be saved, by whose it is to save.
	unsaved map[store.Saver][]*thing
	busy    bool
}

func (l *launch) savers() []store.Saver {
	return []store.Saver{l.career, l.levels, l.maps, l.settings, l.plan}
}

// A thing is something that a player has made or earned.
type thing struct {
	name string
	isIn func(*launch) bool
	// letGo says that a player has removed it, or replaced it with a later choice.
	letGo bool
}

// A trial is two windows on one store that fills up and fails.
type trial struct {
	*testing.T
	random  *rand.Rand
	store   *storetest.Faulty
	windows [2]*launch
	runs    []*game.Attempt // on one level, the slowest first
	hall    uint64
	made    int
	things  map[string]*thing
	saved   []*thing
}

func (t *trial) launch(s store.Store) *launch {
	catalog := &levels.Catalog{}
	l := &launch{
		levels:   &library.Levels{Catalog: catalog, Store: s, KeepsCopies: true},
		settings: &config.Edits{File: config.File{Store: s, Name: config.FileName, Defaults: trialDefaults(t.T)}},
		plan:     &store.Slot{Store: s, Name: "practice.json"},
		unsaved:  map[store.Saver][]*thing{},
	}
	// Each must work even with an error.
	l.career, _ = Open(catalog, s)
	l.maps, _ = library.OpenMaps(catalog, s, store.LargeFilesIn(s, library.MapsFolder))
	l.levels.Load()
	return l
}

// expect notes that l has made the thing called name, which saver is to store. It takes the place of any of that name.
func (t *trial) expect(l *launch, saver store.Saver, name string, isIn func(*launch) bool) {
	t.letGo(name)
	t.things[name] = &thing{name: name, isIn: isIn}
	l.unsaved[saver] = append(l.unsaved[saver], t.things[name])
}

func (t *trial) letGo(name string) {
	if old := t.things[name]; old != nil {
		old.letGo = true
	}
}

func (t *trial) expectLevel(l *launch, text []byte) {
	t.expect(l, l.levels, string(text), func(fresh *launch) bool {
		return slices.ContainsFunc(fresh.levels.Files(), func(f *library.LevelFile) bool { return bytes.Equal(f.Data, text) })
	})
}

func (t *trial) play(l *launch, when time.Time) {
	a := t.runs[t.random.IntN(min(len(t.runs), 1+t.made/20))]
	l.career.Note(a, coach.StudyOf(a), Rivals{}, 0, false, when)
	t.expect(l, l.career, fmt.Sprint("the result at ", when), func(fresh *launch) bool {
		best := fresh.career.shelvedBest(a.Level.File, a.Level.Ruleset, nil)
		return fresh.career.Book.Has(a.Level.Fingerprint(), when) && best != nil && best.Score() <= a.Score()
	})
}

func (t *trial) nameARun(l *launch, when time.Time) {
	run, name := t.runs[0].Recording(when), fmt.Sprint("Run ", t.made)
	l.career.Edit(IDOf(run), func(s Shelf) error { return s.Rename(&StoredRun{Run: run}, name) })
	t.expect(l, l.career, name, func(fresh *launch) bool {
		return slices.ContainsFunc(storedOn(t.T, fresh.career.Shelf), func(r *StoredRun) bool { return r.Name == name && r.IsKept() })
	})
}

// addLevel drops or keeps a level whose file name, ID, title and ground are each one of a few.
func (t *trial) addLevel(l *launch) {
	text := fmt.Appendf(nil, "# %d\n%stitle = \"T%d\"\n[[solid]]\nbox = [-99, -99, 99, %d]\n",
		t.made, []string{"", "id = \"a\"\n", "id = \"b\"\n"}[t.random.IntN(3)], t.random.IntN(3), 99+t.random.IntN(3))
	file := intake.File{Source: intake.Bytes(fmt.Sprint("level", t.random.IntN(2), ".toml"), text), Kind: intake.Level, Data: text}
	if t.random.IntN(3) == 0 {
		sent, err := library.ParseShared(file, nil)
		gametest.Must(t, err)
		l.levels.Keep(sent)
	} else {
		_, _, err := l.levels.Add(library.ParseLevel(file, nil))
		gametest.Must(t, err)
	}
	t.expectLevel(l, text)
}

func (t *trial) markJump(l *launch) {
	level, err := l.levels.Make(levels.MapLevel{
		ID: "jump", Title: fmt.Sprint("Jump ", t.made), Map: levels.MapRef{Name: "hall", Hash: t.hall},
		Rulesets: []movement.Ruleset{movement.Quake}, Spots: []levels.Spot{{}},
	})
	gametest.Must(t, err)
	t.expectLevel(l, []byte(level.Source))
}

func (t *trial) changeLevel(l *launch, when time.Time) {
	files := slices.DeleteFunc(l.levels.Files(), func(f *library.LevelFile) bool { return f.Data == nil })
	if len(files) == 0 {
		return
	}
	file := files[t.random.IntN(len(files))]
	t.letGo(string(file.Data))
	if title := fmt.Sprint("Renamed ", t.made); file.Levels != nil && t.random.IntN(2) == 0 {
		gametest.Must(t, l.levels.Retitle(file, title))
		t.expectLevel(l, []byte(file.Levels[0].TextWithTitle(title)))
	} else {
		gametest.Must(t, l.levels.Remove(file, when))
	}
}

func (t *trial) changeSpots(l *launch) {
	spots := l.maps.Spots(t.hall)
	if len(spots) > 0 && t.random.IntN(4) == 0 {
		i := t.random.IntN(len(spots))
		t.letGo(spots[i].Name)
		l.maps.SetSpots(t.hall, slices.Delete(spots, i, i+1))
		return
	}
	spot := levels.Spot{Name: fmt.Sprint("Spot ", t.made)}
	l.maps.SetSpots(t.hall, append(spots, spot))
	t.expect(l, l.maps, spot.Name, func(fresh *launch) bool { return slices.Contains(fresh.maps.Spots(t.hall), spot) })
}

// changeSetting has each window change a setting of its own.
func (t *trial) changeSetting(l *launch, window int) {
	field := [...]func(*config.Config) *float64{
		func(c *config.Config) *float64 { return &c.DPI }, func(c *config.Config) *float64 { return &c.TopTurn },
	}[window]
	before, value := l.settings.File.Defaults, 200.125+float64(t.made)/4 // which is never the default
	after := before
	*field(&after) = value
	l.settings.Add(config.Difference(before, after))
	t.expect(l, l.settings, fmt.Sprint("the setting of window ", window), func(fresh *launch) bool {
		c, err := fresh.settings.File.Load()
		return err == nil && *field(&c) == value
	})
}

// makePlan is for one window alone, since the later of two plans replaces the other.
func (t *trial) makePlan(l *launch) {
	plan := fmt.Appendf(nil, "plan %d", t.made)
	l.plan.Put(plan)
	t.expect(l, l.plan, "the plan", func(fresh *launch) bool {
		data, _ := fresh.plan.Read()
		return bytes.Equal(data, plan)
	})
}

func (t *trial) save(l *launch, saver store.Saver) error {
	err := saver.Save()
	if err == nil {
		t.saved, l.unsaved[saver] = append(t.saved, l.unsaved[saver]...), nil
	}
	return err
}

func (t *trial) act() {
	window := t.random.IntN(2)
	l := t.windows[window]
	if l.busy {
		return
	}
	l.busy, t.made = true, t.made+1
	defer func() { l.busy = false }()
	switch roll, when := t.random.IntN(100), gametest.Noon.Add(time.Duration(t.made)*time.Second); {
	case roll < 3:
		t.windows[window] = t.launch(t.store)
		return
	case roll < 6:
		t.store.Fill()
	case roll < 12:
		t.store.Room = 0
	case roll < 24:
		l.levels.Apply(l.levels.Scan()(nil))
		_, _ = l.career.Book.Refresh(), l.maps.Refresh()
	case roll < 38:
		t.play(l, when)
	case roll < 42:
		t.nameARun(l, when)
	case roll < 56:
		t.addLevel(l)
	case roll < 64:
		t.markJump(l)
	case roll < 72:
		t.changeLevel(l, when)
	case roll < 88:
		t.changeSpots(l)
	case roll < 96:
		t.changeSetting(l, window)
	case window == 0:
		t.makePlan(l)
	}
	for _, saver := range l.savers() {
		if t.random.IntN(4) > 0 {
			_ = t.save(l, saver)
		}
	}
}

// check starts afresh from the store as it is, as after a kill.
func (t *trial) check() {
	fresh := t.launch(maps.Clone(t.store.Memory))
	for _, saved := range t.saved {
		if !saved.letGo && !saved.isIn(fresh) {
			t.Fatalf("after %d steps, this is lost: %s", t.made, saved.name)
		}
	}
}

func trialDefaults(t *testing.T) config.Config {
	text, err := os.ReadFile("../../config.toml")
	gametest.Must(t, err)
	defaults, err := config.Defaults(text)
	gametest.Must(t, err)
	return defaults
}

// Whatever has been said to be saved is there after a kill at any step. Once the store works again, so is all that
// the open windows have made.
func TestNoMixOfFaultsLosesAnythingThatWasMade(t *testing.T) {
	seeds := uint64(*windowSeeds)
	if testing.Short() {
		seeds = 4
	}
	level := gametest.ParseLevel(t, sprint)
	runs := []*game.Attempt{runFor(level, 30), runFor(level, 20), runFor(level, 10), runFor(level, 0)}
	hall := maptest.Sample(maptest.BSP29)
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(test *testing.T) {
			t := &trial{T: test, random: rand.New(rand.NewPCG(seed, 0)), runs: runs, things: map[string]*thing{}}
			t.store = &storetest.Faulty{Memory: store.Memory{"maps/hall.bsp": hall}, OneIn: 30, Meanwhile: t.act}
			first := t.launch(t.store)
			gametest.Must(t, errors.Join(first.maps.Scan(nil), first.maps.Save()))
			t.hall = first.maps.Entries()[0].Hash
			t.windows, t.store.Random = [2]*launch{first, t.launch(t.store)}, t.random
			for step := range 100 {
				if t.act(); step%20 == 0 {
					t.check()
				}
			}
			t.store.Random, t.store.Room = nil, 0
			for _, l := range t.windows {
				for _, saver := range l.savers() {
					_ = saver.Save() // it may say that a removal was refused
					gametest.Must(t, t.save(l, saver))
				}
			}
			t.check()
		})
	}
}

var windowSeeds = flag.Int("seeds", 24, "how many trials of two windows to run")
