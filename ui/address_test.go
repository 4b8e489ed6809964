package ui

import (
	"slices"
	"testing"

	"wishdir/game/bot"
	"wishdir/levels"
)

func TestTheAddressFollowsTheGame(t *testing.T) {
	r := returning(t, "")
	run := r.botRun(levels.GapsID, bot.Expert(), 0).Recording(r.env.Today())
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
	phone := func(_ *Options, h *fakeHost) { h.traits.Browser, h.traits.TouchOnly = true, true }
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
