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

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func catalog(t *testing.T) *levels.Catalog {
	c, err := levels.BuiltIn()
	must(t, err)
	return c
}

func aRun(t *testing.T, seed uint64) *replay.Run {
	level, err := catalog(t).Find("run-and-stop")
	must(t, err)
	return game.Demonstrate(level.Ready(), level.Ruleset.Rules(), bot.Learner(), seed, nil).Recording(time.Unix(1750000000+int64(seed), 0))
}

func shelfOn(s store.Store) Shelf { return Shelf{Store: s} }

func items(t *testing.T, l Shelf) []*StoredRun {
	files, err := l.List()
	must(t, err)
	runs, err := l.ReadAll(files, nil)
	must(t, err)
	return runs
}

func TestCopiesOfARunAreOneItem(t *testing.T) {
	data, run := store.Memory{}, aRun(t, 1)
	l := shelfOn(data)
	must(t, l.AddRecent(run))
	must(t, l.SetBest(run.LevelID, run))
	must(t, l.Pin(run))
	must(t, l.Keep(run)) // as when one's own link comes back
	all := items(t, l)
	if len(all) != 2 || !all[0].IsIn(Latest) || !all[0].IsIn(Best) || !all[0].IsIn(Pinned) || all[0].IsIn(Shared) || !all[1].IsIn(Shared) {
		t.Fatalf("%+v", all)
	}
	must(t, l.Rename(all[0], "Mine"))
	must(t, l.Delete(all[0]))
	if files := slices.Collect(maps.Keys(data)); len(files) != 1 || !strings.HasPrefix(files[0], sharedFolder) {
		t.Errorf("these are left: %v", files)
	}
}

func TestDeletingSparesANewerBest(t *testing.T) {
	l, old, newer := shelfOn(store.Memory{}), aRun(t, 1), aRun(t, 2)
	must(t, l.SetBest(old.LevelID, old))
	listed := items(t, l)[0]
	must(t, l.SetBest(old.LevelID, newer))
	must(t, l.Delete(listed))
	if all := items(t, l); len(all) != 1 || all[0].ID != IDOf(newer) {
		t.Errorf("%+v", all)
	}
}

func TestNames(t *testing.T) {
	l := shelfOn(store.Folder(t.TempDir()))
	must(t, l.AddRecent(aRun(t, 1)))
	for _, c := range [][2]string{
		{"../../config.toml", "../../config.toml"},
		{`C:\CON`, `C:\CON`},
		{" two\r\nlines\x00 ", "two lines"},
		{"走り 👩\u200d🚀 مرحبا", "走り 👩\u200d🚀 مرحبا"},
		{strings.Repeat("🐇", 100), strings.Repeat("🐇", LongestName)},
		{"  ", ""},
	} {
		must(t, l.Rename(items(t, l)[0], c[0]))
		if all := items(t, l); len(all) != 1 || all[0].Name != c[1] || !all[0].IsIn(Pinned) {
			t.Errorf("%q became %+v", c[0], all[0])
		}
	}
}

func TestFormat1PinnedAndSharedRuns(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/format1-runs")))
	l := shelfOn(store.Folder(folder))
	var got []string
	for _, stored := range items(t, l) {
		must(t, stored.Fault)
		summary := Summarise(stored.Run, catalog(t), nil)
		must(t, summary.Fault)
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
	run, own := aRun(t, 1), catalog(t)
	text := bytes.Replace([]byte(run.LevelSource), []byte("[drill]"), []byte("[physics]\ngravity = 700\n[drill]"), 1)
	sent, err := levels.Parse("sent.toml", text, nil)
	must(t, err)
	sent[0].ID = game.SharedID(sent[0])
	run = game.Demonstrate(sent[0].Ready(), sent[0].Rules(sent[0].Ruleset.Rules()), bot.Expert(), 0, nil).Recording(run.When)

	if a, _, err := OpenRun(run, own, nil); err != nil || a.Level.ID != sent[0].ID {
		t.Fatalf("with no such level it is not on %s: %v", sent[0].ID, err)
	}
	written, err := gametest.AddLevels(own, "written.toml", text)
	must(t, err)
	if a, note, err := OpenRun(run, own, nil); err != nil || note != "" || a.Level.File != written[0] {
		t.Errorf("it is not on the author's level: %q, %v", note, err)
	}
}
