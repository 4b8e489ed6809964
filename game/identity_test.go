package game

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wishdir/game/control"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

const sprint = `id = "test"
ruleset = "quake"
start = {at = [0, 0]}
solid = [{box = [-200, -200, 200, 2000]}]
gate = [{box = [-200, 300, 200, 320], respawn = {at = [0, 310]}}, {box = [-200, 900, 200, 920]}]
[drill]
idea = "Run."
goal = "Run."
medals = [20, 10, 5]
`

func ownLevel(t *testing.T, catalog *levels.Catalog, text string) *levels.Level {
	t.Helper()
	added, err := catalog.Add("test.toml", []byte(text))
	must(t, err)
	return added[0]
}

// runFor holds forward to the finish, after standing for so many ticks.
func runFor(level *levels.Level, standing int) *Attempt {
	s := sessionAt(level)
	hold(s, control.Keys{Forward: true, Back: true}, standing)
	hold(s, control.Keys{Forward: true}, 2000)
	return s.Attempt()
}

func openCareer(t *testing.T, catalog *levels.Catalog, data store.Store) *Career {
	career, err := OpenCareer(catalog, data)
	must(t, err)
	return career
}

func TestIdentityCoversAllThatAffectsPlay(t *testing.T) {
	base := ownLevel(t, &levels.Catalog{}, sprint)
	for edit, changes := range map[[2]string]bool{
		{"[drill]", "[physics]\nmax_speed = 400\n[drill]"}:    true,
		{`"quake"`, `"quakeworld"`}:                           true,
		{"[drill]", "[drill]\nassists = [\"auto_hop\"]"}:      true,
		{"[drill]", "[drill]\nmoves = \"walk\""}:              true,
		{"[0, 0]}", "[0, 0], airborne = true}"}:               true,
		{"[0, 310]}", "[0, 310], speed = 900}"}:               true,
		{"[0, 310]}", "[0, 310], airborne = true}"}:           true,
		{"[drill]", "[physics]\nmax_speed = 320\n[drill]"}:    false,
		{"[drill]", "[physics.cpm]\ngravity = 100\n[drill]"}:  false,
		{"[20, 10, 5]", "[30, 10, 5]\ntip = \"Other words\""}: false,
	} {
		level := ownLevel(t, &levels.Catalog{}, strings.Replace(sprint, edit[0], edit[1], 1))
		if level.Fingerprint() != base.Fingerprint() || (level.Identity() != base.Identity()) != changes {
			t.Errorf("%q: the identity should change: %v, and the fingerprint should not", edit[1], changes)
		}
	}
}

func TestABestBelongsToOneVersion(t *testing.T) {
	for _, released := range []bool{false, true} {
		catalog, data := &levels.Catalog{}, store.Memory{}
		fastText := sprint + "[physics]\nmax_speed = 400\n"
		fast := runFor(ownLevel(t, catalog, fastText), 0)
		career := openCareer(t, catalog, data)
		if released { // it stored no identity
			entry, _ := fast.Entry(noon)
			entry.Identity = 0
			career.Book.Note(entry)
			must(t, errors.Join(career.Book.Flush(), career.Shelf.SetBest("test", fast.Recording(noon))))
		} else {
			_, err := record(career, fast, 0, false, noon)
			must(t, err)
		}

		plain := runFor(ownLevel(t, catalog, sprint), 0)
		if career.Standing(plain.Level, movement.Quake).Best != nil || career.Best(plain.Level, movement.Quake, nil) != nil {
			t.Errorf("released %v: a best at 400 u/s stands at 320", released)
		}
		if got, err := record(career, plain, 0, false, noon); !got.NewBest || err != nil {
			t.Errorf("released %v: %+v, %v", released, got, err)
		}
		career = openCareer(t, catalog, data)
		for _, run := range []*Attempt{fast, plain} {
			if entry, ghost := career.Standing(run.Level, movement.Quake).Best, career.Best(run.Level, movement.Quake, nil); *entry.Score != run.Score() || ghost.Score() != run.Score() {
				t.Errorf("released %v: the best of %g s has become %g s, with a ghost of %g s", released, run.Score(), *entry.Score, ghost.Score())
			}
		}
	}
}

func TestARunsLevelCannotPassForAnother(t *testing.T) {
	final, catalog := builtIn(t, "quake-final")
	mine := ownLevel(t, catalog, sprint)
	friends := ownLevel(t, &levels.Catalog{}, sprint+"[physics]\nmax_speed = 900\n")
	runs := []*replay.Run{runFor(friends, 0).Recording(noon)}
	for _, name := range []string{"plant-gold", "id-dotdot"} {
		data, err := os.ReadFile("testdata/claims/" + name + ".wishdir")
		must(t, err)
		run, err := replay.Unmarshal(data)
		must(t, err)
		runs = append(runs, run)
	}
	data := store.Memory{}
	career := openCareer(t, catalog, data)
	for _, run := range runs {
		shared, _, err := Open(run, catalog, nil)
		must(t, err)
		raced := runFor(shared.Level, 0)
		_, err = record(career, raced, 0, false, noon)
		must(t, err)
		if own := career.Standing(shared.Level, raced.Rules().Ruleset()); own.Attempts == 0 || own.Medal != raced.Result().Medal {
			t.Errorf("%s keeps no result of its own: %+v", run.LevelID, own)
		}
		if again, _, err := Open(raced.Recording(noon), catalog, nil); err != nil || again.Level.ID != shared.Level.ID {
			t.Errorf("%s: the race does not open on the same level: %v", run.LevelID, err)
		}
	}
	for _, level := range []*levels.Level{final, mine} {
		if got := career.Standing(level, level.Ruleset); got.Attempts > 0 {
			t.Errorf("%s has %+v", level.ID, got)
		}
	}
	for name := range data {
		if !filepath.IsLocal(name) || strings.Contains(name, "..") {
			t.Errorf("%s was written", name)
		}
	}
}

// A flaky store fails every write while it is down.
type flaky struct {
	store.Memory
	down bool
}

func (f *flaky) Write(name string, data []byte) error {
	if f.down {
		return errors.New("the disk is full")
	}
	return f.Memory.Write(name, data)
}

func TestTheBookDecidesWhatIsBest(t *testing.T) {
	catalog := &levels.Catalog{}
	level := ownLevel(t, catalog, sprint)
	good, worse := runFor(level, 0), runFor(level, 50)
	notBest := func(when string, career *Career, ghost *Attempt) {
		t.Helper()
		got, err := record(career, worse, 0, false, noon)
		if best := career.Best(level, movement.Quake, nil); got.NewBest || err != nil || (best == nil) != (ghost == nil) || best != nil && best.Score() != ghost.Score() {
			t.Errorf("%s: a worse run gives %+v, %v, and a ghost: %v", when, got, err, best != nil)
		}
	}
	disk := &flaky{store.Memory{}, true}
	career := openCareer(t, catalog, disk)
	if got, err := record(career, good, 0, false, noon); !got.NewBest || err == nil {
		t.Errorf("with a full disk: %+v, %v", got, err)
	}
	disk.down = false
	notBest("after a failed save", career, good)
	notBest("after a restart", openCareer(t, catalog, disk), good)

	other := openCareer(t, catalog, store.Memory{})
	exported, err := career.Book.Export(nil)
	must(t, err)
	_, err = other.Book.Import("export", exported, nil)
	must(t, err)
	notBest("after an import", other, nil)
}

func TestAnotherWindowsBetterRunStaysOnTheShelf(t *testing.T) {
	catalog, data := &levels.Catalog{}, store.Memory{}
	level := ownLevel(t, catalog, sprint)
	first, second := openCareer(t, catalog, data), openCareer(t, catalog, data)
	for i, career := range []*Career{first, second} {
		_, err := record(career, runFor(level, 50*i), 0, false, noon)
		must(t, err)
	}
	if best := openCareer(t, catalog, data).Best(level, movement.Quake, nil); best == nil || best.Score() != runFor(level, 0).Score() {
		t.Error("the better run is gone")
	}
}

func TestOnlyAnExpertWithAResultCanBeBeaten(t *testing.T) {
	catalog := &levels.Catalog{}
	for route, beaten := range map[string]bool{"[[0, 100], [0, -100], [0, 1000]]": true, "[[0, 100]]": false} {
		level := ownLevel(t, catalog, sprint+"[[route]]\nhow = \"stop\"\nto = "+route)
		career, run := openCareer(t, catalog, store.Memory{}), runFor(level, 0)
		career.Note(run, Rivals{}, 0, false, noon) // before the expert's run is known
		rivals := Rivals{career.Best(level, movement.Quake, nil), career.Expert(level, *run.Rules(), nil)}
		if career.Credit(rivals, noon) != beaten || career.Credit(rivals, noon) || career.Standing(level, movement.Quake).BeatExpert != beaten {
			t.Errorf("on the route %s: %+v", route, career.Standing(level, movement.Quake))
		}
	}
}

func TestAReplayIsCoachedLikeTheLiveRun(t *testing.T) {
	level, catalog := builtIn(t, levels.FieldID)
	s := sessionAt(level)
	hold(s, control.Keys{Forward: true}, 40)
	hold(s, control.Keys{Jump: true}, 300)
	terms := s.Terms()
	terms.Assists = levels.SetOf(levels.AutoKeys, levels.AutoHop)
	s.SetTerms(terms)
	hold(s, control.Keys{Forward: true}, 300)
	again, _, err := Open(s.Attempt().Recording(noon), catalog, nil)
	must(t, err)
	if *again.Ledger() != *s.Attempt().Ledger() || !slices.Equal(again.Hops(), s.Attempt().Hops()) {
		t.Errorf("live %+v, replayed %+v", s.Attempt().Ledger().Total, again.Ledger().Total)
	}
}
