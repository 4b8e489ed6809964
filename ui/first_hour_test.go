package ui

import (
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/config"
	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/ui/internal/play"
)

// holdForward holds forward for seconds, or until play stops.
func (r *rig) holdForward(seconds float64) {
	r.wait(0.05)
	r.hold("W", true)
	for until := r.env.Now + seconds; r.env.Now < until && r.isPlaying(); {
		r.frame()
	}
	r.hold("W", false)
	r.wait(0.4)
}

func (r *rig) isPlaying() bool {
	_, playing := r.env.Screens.Top().(*play.Screen)
	return playing
}

// relaunch reloads the page at the address that it shows.
func (r *rig) relaunch() *rig {
	address, elapsed := r.env.Screens.Address(), r.env.Now
	r.app.Close()
	next := newRig(r.t, r.env.Store, inBrowser)
	next.env.Now += elapsed + 5
	next.app.address.open("#" + address)
	next.settle()
	next.wait(0.1)
	return next
}

func TestPicturesOfFailing(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.env.Screens.Home()
		t.open("jump-again")
		t.holdForward(60)
		t.checkAtRest("card-no-hops", "Not yet", "0 of 3 tiles", "CHANGE ONE THING", "Again · R")
		t.expectNo("Finished", "medal", "BEST")
		t.press("Details")
		t.checkAtRest("report-no-hops", "Jump again · Not yet", "0 of 3 tiles")
		t.expectNo("Finished", "No medal", "BEST", "HANDS")
		t.tap("R")
		for range 2 {
			t.holdForward(3)
			t.tap("R")
		}
		t.checkAtRest("card-easier", "Not yet", "Make it easier: slow it down")
		t.tap("Enter")
		t.wait(0.1)
		gametest.AtMost(t.t, "the tick rate", t.host.rate, 40)

		t.open("air-cap")
		t.wait(0.05)
		t.hold("A", true)
		for t.wait(1); t.isPlaying(); {
			t.frame()
		}
		t.hold("A", false)
		t.checkAtRest("card-some-gates", "Not yet", "3 of 4 gates")
		t.press("Details")
		t.expectNo("BEST", "best")
	})
}

func TestPicturesOfBeingLost(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.env.Screens.Home()
		t.open("run-and-stop")
		t.holdForward(4)
		t.checkAtRest("lost-past-the-pad", "behind you")
		for range 3 {
			t.tap("R")
			t.holdForward(2)
		}
		t.tap("R")
		t.wait(0.5)
		t.checkAtRest("lost-offer", "press Enter to make it easier")

		t.open("air-cap")
		t.wait(0.05)
		t.checkAtRest("lost-floating-card", "without W", "To pass: 4 gates.")
		t.hold("W", true)
		t.hold("A", true)
		t.wait(1)
		t.check("lost-floating", "let go of W", "score 0")
		t.hold("A", false)
		t.holdForward(60)
		t.checkAtRest("lost-floating-result", "Not yet", "without W")

		t.open("bunny-hop")
		t.checkAtRest("lost-long-card", "To pass: ")
		t.env.Screens.Home()
		t.settle()
		t.press("Today's practice")
		t.settle()
		t.checkAtRest("lost-today", "carries on with First steps")
		t.expectNo("time trial")
	})
}

func TestAPlanBelievesAnAssessmentThatWasFailed(t *testing.T) {
	r := returning(t, "")
	r.press("Today's practice")
	r.settle()
	r.press("5 minutes")
	r.settle()
	for r.sees("Play: Bunny hop") || r.sees("Play: Circle jump") {
		r.tap("Enter")
		for r.wait(0.05); r.isPlaying(); {
			r.holdForward(1.5)
			r.tap("R")
			r.wait(0.4)
		}
		r.expect("PASSED 0 of ")
		r.expectNo("Keep the same rhythm", "no result", "too little hopping to measure")
		r.press("Carry on")
		r.wait(0.05)
		r.settle()
	}
	r.expect("Play: Run, turn and stop", "First steps · Jump again", "until you pass")
	r.expectNo("Set · Bunny hop", "Time trial")

	r.tap("Enter")
	r.wait(0.05)
	r.expect("Step 1 of")
	r.mimic(r.botRun("run-and-stop", bot.Expert(), 0), 60)
	r.env.Screens.Home()
	r.settle()
	r.expect("Carry on: First steps · Jump again")
	r.expect("Next: Jump again")
	r.press("Today's practice")
	r.settle()
	r.expect("Run, turn and stop", "passed")
	for !r.sees("Done for today") {
		r.press("Skip it")
	}
	r.expectNo("Nothing has been played")
}

func TestAReloadResumesASet(t *testing.T) {
	r := newRig(t, store.Memory{config.FileName: nil}, inBrowser)
	r.open(levels.GapsID)
	r.holdForward(1.5) // before the set, and no part of it
	r.tap("Escape")
	r.press("Set of ten")
	for range 2 {
		r.holdForward(1.2)
		r.tap("R")
	}
	r.expect("Set · that was 2 of 10")
	r = r.relaunch()
	r.expect("SET · 3 OF 10")

	r.tap("Escape")
	r.press("End the set")
	r.relaunch().expectNo("SET ·")
}

func TestAReloadResumesAPlan(t *testing.T) {
	r := newRig(t, store.Memory{config.FileName: nil}, inBrowser)
	r.press("Today's practice")
	r.settle()
	r.press("5 minutes")
	r.settle()
	r = r.relaunch()
	r.expect("Play: Bunny hop")
	r.tap("Enter")
	r.holdForward(1.5)
	r.tap("R")
	r = r.relaunch()
	r.expect("ASSESSMENT · 2 OF")
	r.tap("Escape")
	r.press("Leave")
	r.expect("Carry on: Bunny hop")
}

func TestClickingATopicInHelpOnlyReadsIt(t *testing.T) {
	r := returning(t, "")
	before := r.env.Config.Instruments
	r.press("Help")
	r.press("Air cap")
	r.wait(0.1)
	r.expect("The game pushes you along the wish")
	gametest.Equal(t, "the instruments", r.env.Config.Instruments, before)
	r.tap("Tab", "Enter")
	gametest.Equal(t, "the instruments after its switch", r.env.Config.Instruments, before.With(levels.AirCap, false))
}

func TestAHopsFiguresAreShownOnceInPlay(t *testing.T) {
	r := returning(t, "")
	r.openMainStep("bunny-hop")
	r.mimic(r.botRun("bunny-hop", bot.Expert(), 0), 4)
	gametest.Equal(t, "how often the friction is shown", strings.Count(r.text(), "friction"), 1)
	r.expect("wish", "30")
}
