package career

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/proof"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

func TestARunsLevelCannotPassForAnother(t *testing.T) {
	final, catalog := gametest.BuiltIn(t, "quake-final")
	mine := ownLevel(t, catalog, sprint)
	friends := ownLevel(t, &levels.Catalog{}, sprint+"[physics]\nmax_speed = 900\n")
	runs := []*replay.Run{runFor(friends, 0).Recording(gametest.Noon)}
	for _, name := range []string{"plant-gold", "id-dotdot"} {
		data, err := os.ReadFile("testdata/claims/" + name + ".wishdir")
		gametest.Must(t, err)
		run, err := replay.Unmarshal(data)
		gametest.Must(t, err)
		runs = append(runs, run)
	}
	data := store.Memory{}
	player := openCareer(t, catalog, data)
	for _, run := range runs {
		shared, _, err := game.Open(run, catalog, nil)
		gametest.Must(t, err)
		raced := runFor(shared.Level, 0)
		_, err = record(player, raced, 0, false, gametest.Noon)
		gametest.Must(t, err)
		if own := player.Standing(shared.Level.File, raced.Rules().Ruleset()); own.Attempts == 0 || own.Medal != raced.Result().Medal {
			t.Errorf("%s keeps no result of its own: %+v", run.LevelID, own)
		}
		if again, _, err := game.Open(raced.Recording(gametest.Noon), catalog, nil); err != nil || again.Level.ID != shared.Level.ID {
			t.Errorf("%s: the race does not open on the same level: %v", run.LevelID, err)
		}
	}
	for _, level := range []*levels.Level{final, mine} {
		if got := player.Standing(level.File, level.Ruleset); got.Attempts > 0 {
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
	notBest := func(when string, player *Career, ghost *game.Attempt) {
		t.Helper()
		got, err := record(player, worse, 0, false, gametest.Noon)
		gametest.Must(t, err)
		gametest.Equal(t, when+", a worse run's achievement", got, Achievement{})
		gametest.Equal(t, when+", the best run's score", scoreOf(player.Best(level.File, movement.Quake, nil)), scoreOf(ghost))
	}
	disk := &flaky{store.Memory{}, true}
	player := openCareer(t, catalog, disk)
	if got, err := record(player, good, 0, false, gametest.Noon); !got.NewBest || err == nil {
		t.Errorf("with a full disk: %+v, %v", got, err)
	}
	disk.down = false
	notBest("after a failed save", player, good)
	notBest("after a restart", openCareer(t, catalog, disk), good)

	other := openCareer(t, catalog, store.Memory{})
	exported, err := player.Book.Export(nil)
	gametest.Must(t, err)
	_, err = other.Book.Import("export", exported, nil)
	gametest.Must(t, err)
	notBest("after an import", other, nil)
}

func TestAnotherWindowsBetterRunStaysOnTheShelf(t *testing.T) {
	catalog, data := &levels.Catalog{}, store.Memory{}
	level := ownLevel(t, catalog, sprint)
	first, second := openCareer(t, catalog, data), openCareer(t, catalog, data)
	for i, player := range []*Career{first, second} {
		_, err := record(player, runFor(level, 50*i), 0, false, gametest.Noon)
		gametest.Must(t, err)
	}
	if best := openCareer(t, catalog, data).Best(level.File, movement.Quake, nil); best == nil || best.Score() != runFor(level, 0).Score() {
		t.Error("the better run is gone")
	}
}

func TestTheTechniqueIsStoredAndExported(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, "build-speed")
	run, data := proof.PlayWith(level, gametest.Standard(level, level.Ruleset), 1, coach.Weakness{Cause: levels.LateJump}), store.Memory{}
	_, err := record(openCareer(t, catalog, data), run, 0, false, gametest.Noon)
	gametest.Must(t, err)
	reopened, other := openCareer(t, catalog, data), openCareer(t, catalog, store.Memory{})
	export, err := reopened.Book.Export(nil)
	gametest.Must(t, err)
	_, err = other.Book.Import("export.json", export, nil)
	gametest.Must(t, err)
	for _, player := range []*Career{reopened, other} {
		e := player.Book.Entries()[0]
		if e.Left == nil {
			t.Error("the left turn is not measured")
		}
		gametest.Equal(t, "the technique", e.Technique, coach.StudyOf(run).Technique().Technique)
		gametest.Equal(t, "the habit", e.Habit, new(levels.LateJump))
		gametest.Equal(t, "its worth", e.Worth, math.Round(coach.Advise(run, catalog).Worth))
	}
}
