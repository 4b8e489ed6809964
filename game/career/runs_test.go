package career

import (
	"bytes"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
)

func aRun(t *testing.T, seed uint64) *replay.Run {
	level, _ := gametest.BuiltIn(t, "run-and-stop")
	return game.Demonstrate(level, level.Ruleset.Rules(), bot.Learner(), seed, nil).Recording(time.Unix(1750000000+int64(seed), 0))
}

func storedOn(t *testing.T, shelf Shelf) []*StoredRun {
	files, err := shelf.List()
	gametest.Must(t, err)
	runs, err := shelf.ReadAll(files, nil)
	gametest.Must(t, err)
	return runs
}

func placesOf(runs []*StoredRun) [][]Place {
	places := make([][]Place, len(runs))
	for i, run := range runs {
		for place := range placeCount {
			if run.IsIn(place) {
				places[i] = append(places[i], place)
			}
		}
	}
	return places
}

func TestCopiesOfARunAreListedOnce(t *testing.T) {
	data, run := store.Memory{}, aRun(t, 1)
	shelf := Shelf{data}
	gametest.Must(t, shelf.AddRecent(run))
	gametest.Must(t, setBest(t, shelf, run.LevelID, run))
	gametest.Must(t, shelf.Pin(run))
	gametest.Must(t, shelf.Keep(run)) // as when one's own link comes back
	all := storedOn(t, shelf)
	gametest.Equal(t, "the places of each run", placesOf(all), [][]Place{{Latest, Best, Pinned}, {Shared}})
	gametest.Must(t, shelf.Rename(all[0], "Mine"))
	gametest.Must(t, shelf.Delete(all[0]))
	if files := slices.Collect(maps.Keys(data)); len(files) != 1 || !strings.HasPrefix(files[0], sharedFolder) {
		t.Errorf("these are left: %v", files)
	}
}

func TestDeletingSparesANewerBest(t *testing.T) {
	shelf, old, newer := Shelf{store.Memory{}}, aRun(t, 1), aRun(t, 2)
	gametest.Must(t, setBest(t, shelf, old.LevelID, old))
	listed := storedOn(t, shelf)[0]
	gametest.Must(t, setBest(t, shelf, newer.LevelID, newer))
	gametest.Must(t, shelf.Delete(listed))
	if all := storedOn(t, shelf); len(all) != 1 || all[0].ID != IDOf(newer) {
		t.Errorf("%+v", all)
	}
}

func TestFormat1PinnedAndSharedRuns(t *testing.T) {
	folder := t.TempDir()
	gametest.Must(t, os.CopyFS(folder, os.DirFS("testdata/format1-runs")))
	shelf := Shelf{store.Folder(folder)}
	var got []string
	for _, stored := range storedOn(t, shelf) {
		gametest.Must(t, stored.Fault)
		summary := Summarise(stored.Run, gametest.Catalog(t), nil)
		gametest.Must(t, summary.Fault)
		got = append(got, stored.ID+" "+stored.Who()+" "+stored.Run.When.UTC().Format(time.DateTime)+" "+summary.Score())
		if file := slices.Concat(stored.files[:]...)[0]; !strings.Contains(file, stored.ID) {
			t.Errorf("%s would now be kept again, as %s", file, stored.ID)
		}
	}
	if want := []string{
		"d6d1da3ca57309aa Zoë’s bot, 走り 2025-06-15 15:06:41 7.32 s",
		"c1314f7cc6e1c223 A bot's run 2025-06-15 15:06:42 7.31 s",
	}; !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestARunOpensOnItsAuthorsLevel(t *testing.T) {
	run, own := aRun(t, 1), gametest.Catalog(t)
	text := bytes.Replace([]byte(run.LevelSource), []byte("[drill]"), []byte("[physics]\ngravity = 700\n[drill]"), 1)
	sent, err := levels.Parse("sent.toml", text, nil)
	gametest.Must(t, err)
	sent[0].ID = game.SharedID(sent[0])
	run = game.Demonstrate(sent[0].Ready(), sent[0].Rules(sent[0].Ruleset.Rules()), bot.Expert(), 0, nil).Recording(run.When)

	if a, _, err := OpenRun(run, own, nil); err != nil || a.Level.ID != sent[0].ID {
		t.Fatalf("with no such level it is not on %s: %v", sent[0].ID, err)
	}
	written, err := gametest.AddLevels(own, "written.toml", text)
	gametest.Must(t, err)
	a, note, err := OpenRun(run, own, nil)
	gametest.Must(t, err)
	gametest.Equal(t, "the note", note, "")
	if a.Level.File != written[0] {
		t.Errorf("it is on %s, want the author's level", a.Level.ID)
	}
}
