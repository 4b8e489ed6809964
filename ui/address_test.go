package ui

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/ui/internal/platform"
)

const (
	onTitle, onDrills, inDrill = "on the real physics", "2. Jump again", "FIRST STEPS 2"
	drillLink                  = "drill=jump-again"
)

// travel presses the browser's Back if way is −1, and its Forward if way is 1.
func (r *rig) travel(way int) {
	r.t.Helper()
	h := r.host
	if h.step += way; h.step < 0 || h.step >= len(h.history) {
		r.t.Fatalf("step %d is outside the history %.20q", h.step, h.history)
	}
	r.next.Address = &platform.Address{Fragment: h.history[h.step], Step: h.step}
	r.settle()
	r.wait(0.2)
}

// enterAddress puts fragment in the browser's address bar.
func (r *rig) enterAddress(fragment string) {
	h := r.host
	h.history, h.step = append(h.history[:h.step+1], fragment), h.step+1
	r.next.Address = &platform.Address{Fragment: fragment, Step: h.step, IsNew: true}
	r.settle()
	r.wait(0.2)
}

// expectSteps checks that words are on the screen, and that the steps after the title's, up to the one shown, are want.
func (r *rig) expectSteps(words string, want ...string) {
	r.t.Helper()
	r.expect(words)
	if diff := cmp.Diff(append([]string{""}, want...), r.host.history[:r.host.step+1]); diff != "" {
		r.t.Fatalf("the history at %q (-want +got):\n%s", words, diff)
	}
}

func TestBackClosesOneScreenAndForwardReopensIt(t *testing.T) {
	r := returning(t, "", inBrowser)
	r.press("Drills")
	r.press(onDrills)
	r.wait(0.05)
	r.tap("Escape")
	r.expectSteps("Paused", "", drillLink, drillLink)
	r.travel(-1)
	r.expectNo("Paused")
	for range 2 {
		r.expectSteps(inDrill, "", drillLink)
		r.travel(-1)
		r.expectSteps(onDrills, "")
		r.travel(-1)
		r.expectSteps(onTitle)
		r.travel(1)
		r.expectSteps(onDrills, "")
		r.travel(1)
	}
}

func TestClosedMenusLeaveNoStepsBehind(t *testing.T) {
	r := returning(t, "", inBrowser)
	for range 3 {
		r.press("Settings")
		r.tap("Escape")
		r.press("Drills")
		r.press("Back")
	}
	r.expectSteps(onTitle)
	if got := len(r.host.history); got != 2 {
		t.Errorf("the history has %d steps, want the title's and one ahead", got)
	}
	r.travel(1) // only what Back closed is reopened
	r.expectSteps(onTitle)
}

func TestReplaysAreScoredAfterForward(t *testing.T) {
	r := returning(t, "", inBrowser)
	r.press("Replays")
	r.travel(-1)
	run := r.botRun("quake-final", bot.Expert(), 0).Recording(r.env.Today())
	run.Aids.Bot = false // so that its medal is shown, once it has been played through
	must(t, r.env.Career.Shelf.Keep(run))
	r.travel(1)
	r.press("Kept")
	r.wait(0.2)
	r.expect("gold")
}

func TestEnteredAddresses(t *testing.T) {
	const viewer, refusal = "A BOT'S RUN", "This link cannot be played"
	r := returning(t, "", inBrowser)
	link, _ := r.botRun(levels.GapsID, bot.Expert(), 0).Recording(r.env.Today()).Link()
	for _, entered := range []string{link, link + ".", link + "%20thanks"} {
		r.enterAddress(entered)
		r.expectSteps(viewer, link)
		r.press("Back")
		r.expectSteps(onTitle)
	}
	r.travel(1)
	r.expectSteps(viewer, link)
	r.enterAddress("run=AAAA")
	r.expectSteps(refusal, link, link)
	r.travel(-1)
	r.expectSteps(viewer, link)
	r.enterAddress("")
	r.expectSteps(onTitle)
	r.pasteLink("Try this (https://example.org/#" + drillLink + ").")
	r.wait(0.05)
	r.expectSteps(inDrill, drillLink)
}

func TestADrillHasItsAddressOnAPhone(t *testing.T) {
	phone := func(_ *Options, h *fakeHost) { h.traits.Browser, h.traits.TouchOnly = true, true }
	r := returning(t, "", phone)
	r.press("Watch the drills")
	r.press(onDrills)
	r.expectSteps("THE EXPERT", "", drillLink)
	r.travel(-1)
	r.expectSteps(onDrills, "")

	reload := func(o *Options, h *fakeHost) { o.Link, h.history, h.step = drillLink, []string{"", "", drillLink}, 2 }
	r = returning(t, "", phone, reload)
	r.expectSteps("THE EXPERT", drillLink)
	r.travel(-1)
	r.expectSteps("Watch the drills")
}
