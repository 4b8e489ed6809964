package ui

import (
	"testing"

	"wishdir/game/bot"
	"wishdir/game/config"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// A countingStore counts the writes.
type countingStore struct {
	store.Memory
	writes int
}

func (w *countingStore) Write(name string, data []byte) error {
	w.writes++
	return w.Memory.Write(name, data)
}

func TestNoUpdateWaitsForABotOrADisk(t *testing.T) {
	data := &countingStore{Memory: store.Memory{config.FileName: nil}}
	r := newRig(t, data)
	run := r.botRun(levels.GapsID, bot.Expert(), 0)
	r.jobs, data.writes = noTurns, 0
	r.open(levels.GapsID)
	r.tap("C")
	r.mimic(run, 60)
	r.expect("New best")
	if data.writes > 0 {
		t.Errorf("%d writes were made outside jobs", data.writes)
	}
	r.app.Close()
	if again := newRig(t, data).env; again.Career.Best(run.Level.File, movement.Quake, nil) == nil || again.Config.Camera != config.ViewUp {
		t.Error("closing the game lost what was waiting to be saved")
	}
}

func TestSlowWorkShowsProgressAndCanBeCancelled(t *testing.T) {
	r := returning(t, "")
	r.jobs = shortTurns
	r.open("quake-final")
	r.hold("W", true)
	r.wait(0.3)
	r.expect("320 u/s") // the expert is still thinking
	r.tap("V")
	r.wait(0.3)
	r.expect("The expert is finding a way")
	r.press("Cancel")
	r.jobs = wholeTurns
	r.wait(0.3)
	r.expect("the ghost", "R restart")
}

func TestClosingKeepsTheRunInProgress(t *testing.T) {
	data := store.Memory{config.FileName: nil}
	r := newRig(t, data)
	r.open(levels.FieldID)
	r.hold("W", true)
	r.wait(2)
	r.app.Close()
	r = newRig(t, data)
	r.press("Replays")
	r.expect("Quake · 2.0")
}

func TestAHiddenPagesRunIsKeptOnce(t *testing.T) {
	for name, c := range map[string]struct {
		then    func(r *rig, openAnother func())
		seconds string
	}{
		"discarded": {func(*rig, func()) {}, "2.0"},
		"closed":    {func(r *rig, _ func()) { r.app.Close() }, "2.0"},
		"played on": {func(r *rig, openAnother func()) {
			r.app.SetHidden(false)
			openAnother()
			r.wait(1)
			r.app.Close()
		}, "3.0"},
		"closed after another tab opened": {func(r *rig, openAnother func()) {
			openAnother()
			r.app.Close()
		}, "2.0"},
		"shown after another tab opened": {func(r *rig, openAnother func()) {
			openAnother()
			r.app.SetHidden(false)
			r.wait(0.1)
			r.expect("another tab")
			r.app.Close()
		}, "2.0"},
	} {
		t.Run(name, func(t *testing.T) {
			data := store.Memory{config.FileName: nil}
			r := newRig(t, data, inBrowser)
			r.open(levels.FieldID)
			r.hold("W", true)
			r.wait(2)
			r.app.SetHidden(true)
			c.then(r, func() { newRig(t, data, inBrowser) })
			for range 2 {
				r = newRig(t, data, inBrowser)
				runs, err := r.env.Career.Shelf.Recent()
				must(t, err)
				if entries := r.env.Career.Book.Entries(); len(entries) != 1 || len(runs) != 1 {
					t.Fatalf("there are %d results and %d replays, want one of each", len(entries), len(runs))
				}
			}
			r.press("Replays")
			r.expect("Quake · " + c.seconds)
		})
	}
}

func TestTheReplaysListIsNeverStale(t *testing.T) {
	data := store.Memory{config.FileName: nil}
	r, other := newRig(t, data), newRig(t, data)
	r.press("Replays")
	r.expect("Nothing yet")
	other.open(levels.GapsID)
	other.mimic(other.botRun(levels.GapsID, bot.Expert(), 0), 60)
	r.wait(1.1)
	r.press("Gap course")
	r.press("Race it")
	r.hold("S", true)
	r.hold("W", true)
	r.wait(3)
	r.tap("P")
	r.press("Leave")
	r.expect("Quake · 3.0")
}

func TestAnExportHasTheOtherTabsResults(t *testing.T) {
	data := store.Memory{config.FileName: nil}
	r, other := newRig(t, data), newRig(t, data)
	r.press("Progress")
	other.open(levels.GapsID)
	other.mimic(other.botRun(levels.GapsID, bot.Expert(), 0), 60)
	r.press("Export progress")
	fresh := returning(t, "")
	for name, file := range r.host.given {
		fresh.drop(name, file)
	}
	fresh.press("Add it to mine")
	fresh.expect("New results: 1.")
}

func TestAFailedSaveIsShownAndPlayGoesOn(t *testing.T) {
	r := newRig(t, fullUnder(""))
	r.open(levels.GapsID)
	r.mimic(r.botRun(levels.GapsID, bot.Expert(), 0), 60)
	r.expect("Finished", "not saved: the disk is full")
}
