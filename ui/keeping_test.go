package ui

import (
	"slices"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/config"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// A watchedStore counts the writes.
type watchedStore struct {
	store.Memory
	writes int
}

func (w *watchedStore) Write(name string, data []byte) error {
	w.writes++
	return w.Memory.Write(name, data)
}

func TestNoUpdateWaitsForABotOrADisk(t *testing.T) {
	data := &watchedStore{Memory: store.Memory{config.FileName: nil}}
	r := newRig(t, data)
	run := r.demo(levels.GapsID, bot.Expert(), 0)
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
	browser := func(_ *Options, h *fakeHost) { h.kind.Browser = true }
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
			r := newRig(t, data, browser)
			r.open(levels.FieldID)
			r.hold("W", true)
			r.wait(2)
			r.app.SetHidden(true)
			c.then(r, func() { newRig(t, data, browser) })
			for range 2 {
				r = newRig(t, data, browser)
				runs, err := r.env.Career.Shelf.Recent()
				if entries := r.env.Career.Book.Entries(); len(entries) != 1 || len(runs) != 1 || err != nil {
					t.Fatalf("there are %d results and %d replays: %v", len(entries), len(runs), err)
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
	other.mimic(other.demo(levels.GapsID, bot.Expert(), 0), 60)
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
	other.mimic(other.demo(levels.GapsID, bot.Expert(), 0), 60)
	r.press("Export progress")
	fresh := returning(t, "")
	for name, file := range r.host.given {
		fresh.drop(name, file)
	}
	fresh.press("Add it to mine")
	fresh.expect("New results: 1.")
}

func TestOwnLevelsCanBeSavedAndRemovedInTheBrowser(t *testing.T) {
	data := store.Memory{config.FileName: nil}
	browser := func(_ *Options, h *fakeHost) { h.kind.Browser = true }
	newRig(t, data, browser).drop("Mine.toml", []byte(floor))
	r := newRig(t, data, browser)
	r.press("Drills")
	r.press("Yours")
	r.press("Save file")
	if string(r.host.given["Mine.toml"]) != floor {
		t.Errorf("it gave %q", r.host.given)
	}
	for _, c := range []struct {
		answer string
		listed bool
	}{{"Cancel", true}, {"Remove it", false}} {
		r.env.Toasts.Clear()
		r.press("Remove")
		r.press(c.answer)
		if r.sees("Mine") != c.listed || (len(newRig(t, data, browser).env.Career.Catalog.Own()) == 1) != c.listed {
			t.Errorf("after %s: %s", c.answer, r.text())
		}
	}
}

func TestTheAddressFollowsTheGame(t *testing.T) {
	r := returning(t, "")
	run := r.demo(levels.GapsID, bot.Expert(), 0).Recording(r.env.Today())
	link, _ := run.Link()
	enter := func(fragment string) {
		r.host.history = append(r.host.history, fragment)
		r.next.Address = &fragment
		r.settle()
		r.frame()
	}
	shows := func(fragment, words string) {
		t.Helper()
		r.expect(words)
		if got := r.host.history[len(r.host.history)-1]; got != fragment {
			t.Errorf("at %q the address is %.20q, want %.20q", words, got, fragment)
		}
	}
	r.press("Drills")
	r.press("2. Jump again")
	shows("drill=jump-again", "FIRST STEPS 2")
	enter("") // Back
	shows("", "2. Jump again")
	for range 2 {
		enter(link)
		shows(link, "A BOT'S RUN")
		r.press("Back")
		shows("", "2. Jump again")
	}
	steps := len(r.host.history)
	enter("run=AAAA")
	shows("", "This link cannot be played")
	if len(r.host.history) != steps+1 {
		t.Error("Back would lead to the bad link again")
	}
}

func TestADrillHasItsAddressOnAPhone(t *testing.T) {
	const link = "drill=jump-again"
	phone := func(_ *Options, h *fakeHost) { h.kind.Browser, h.kind.TouchOnly = true, true }
	r := returning(t, "", phone)
	r.press("Watch the drills")
	r.press("2. Jump again")
	r.expect("THE EXPERT")
	if !slices.Equal(r.host.history, []string{link}) {
		t.Errorf("the history is %q", r.host.history)
	}
	r.next.Address = new("") // Back
	r.settle()
	r.expect("1. ", "2. Jump again")

	r = returning(t, "", phone, func(o *Options, _ *fakeHost) { o.Link = link })
	r.expect("THE EXPERT")
	if len(r.host.history) > 0 {
		t.Errorf("a reload changed the address to %q", r.host.history)
	}
}

func TestAReplacedLevelIsListedInPlainWords(t *testing.T) {
	r := returning(t, "", func(_ *Options, h *fakeHost) { h.kind.Browser = true })
	for _, name := range []string{"z.toml", "a.toml"} {
		r.drop(name, []byte("id = 'mine'\n"+floor))
	}
	r.env.Screens.Home()
	r.press("Drills")
	r.press("Yours")
	r.expect("z.toml is an older version")
	if r.sees(".replaced") || r.sees("levels/z") {
		t.Errorf("the stored name shows: %s", r.text())
	}
}

func TestTheWelcomeTakesAClickStraightAfterAKey(t *testing.T) {
	r := newRig(t, store.Memory{})
	r.tap("Enter")
	r.expect("What will you turn with?")
	_, line := r.widget("Back")
	r.click(line.Box.Centre())
	r.expect("I know how to strafe")
}
