package ui

import (
	"os"
	"strings"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/progress"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/ui/internal/play"
)

// upgraded is a rig for a player of the first release.
func upgraded(t *testing.T) *rig {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("../game/career/testdata/format1-data")))
	r := newRig(t, store.Folder(folder))
	r.env.Screens.Home()
	r.settle()
	return r
}

func TestAChangedDrillKeepsItsMedalAndShowsItsEarlierBest(t *testing.T) {
	r := upgraded(t)
	r.press("Drills")
	r.press("First steps")
	r.focus("8. Bunny hop")
	r.expect("earlier 555 u/s")
	r.press("Back")
	r.press("Progress")
	r.expect("2 gold")
	r.choose("Level", "Bunny hop · Quake · earlier version")
	r.expect("Best 555 u/s on the earlier version · your medal is gold")

	run := r.botRun("bunny-hop", bot.Learner(), 8)
	run.Aids.Bot = false
	r.env.Career.Note(run, coach.StudyOf(run), career.Rivals{}, 1, false, r.env.Today().AddDate(0, 1, 0))
	must(t, r.env.Career.Save())
	r.choose("Level", "Bunny hop · Quake")
	r.expect("2 gold", "Best "+game.FormatScore(levels.Speed, run.Score())+" · 555 u/s on the earlier version · your medal is gold")
	r.expect("2026-04-01")
	r.expectNo("2026-03-01") // whose results belong to the other plot
}

func TestAReplayOnAnEarlierVersionSaysSo(t *testing.T) {
	r := upgraded(t)
	r.press("Replays")
	r.press("Best runs")
	r.press("Bunny hop · earlier version")
	r.wait(0.1)
	r.expect("EARLIER VERSION")
}

func TestEveryEarlierVersionFitsInProgress(t *testing.T) {
	r := returning(t, "")
	r.env.Display.Resize(800, 600, 1)
	r.press("Progress")
	when := r.env.Today()
	for _, level := range r.env.Career.Catalog.Drills() {
		for _, old := range levels.Retired(level.ID) {
			when = when.Add(time.Second)
			r.env.Career.Book.Note(progress.Entry{When: when, Level: old.ID, Print: old.Fingerprint(), Score: &old.Drill.Marks[0], Medal: levels.Bronze, Counts: true})
			r.env.Display.Redraw()
			r.frame()
			r.expect(level.Title+" · "+level.Ruleset.Title()+" · earlier version", "on the earlier version · your medal is bronze")
			if faults := r.layoutFaults(); len(faults) > 0 {
				t.Errorf("%s: %s", old.ID, strings.Join(faults, "\n\t"))
			}
			if r.env.Career.Standing(level, level.Ruleset).Best != nil {
				t.Errorf("%s: a result on the earlier version is the best on the present one", old.ID)
			}
		}
	}
}

func TestAnEarlierVersionSaysSoAndHasNoAddress(t *testing.T) {
	r := returning(t, "")
	play.Open(r.env, levels.Retired("bunny-hop")[0].Ready())
	r.settle()
	r.expect("EARLIER VERSION")
	if address := r.playing().Address(); address != "" {
		t.Errorf("its address is %q", address)
	}
}
