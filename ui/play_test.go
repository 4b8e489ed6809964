package ui

import (
	"fmt"
	"testing"

	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/movement"
)

func TestTheLoopFollowsTheRuleset(t *testing.T) {
	r := returning(t, `ruleset = "quakeworld"`, func(o *Options, _ *fakeHost) { o.Ruleset = "cpm" })
	runsAt := func(rules string, rate int) {
		t.Helper()
		r.expect(fmt.Sprintf("%s · %d TPS", rules, rate))
		if r.host.rate != rate {
			t.Errorf("the loop runs at %d TPS, want %d", r.host.rate, rate)
		}
	}
	r.open(levels.FieldID)
	runsAt("CPM", 125)
	r.tap("T")
	r.choose("Ruleset", "QuakeWorld")
	r.enterNumber("Tick rate", "40")
	r.press("Back")
	runsAt("QuakeWorld", 40)
	r.tap("T")
	r.press("Return to the defaults")
	r.press("Back")
	runsAt("QuakeWorld", 77)
}

func TestLosingTheMousePausesWithoutAJerk(t *testing.T) {
	r := returning(t, "")
	for name, lost := range map[string]*bool{"focus": &r.host.unfocused, "capture": &r.host.refusesMouse} {
		p := r.open(levels.FieldID)
		r.hold("W", true)
		r.wait(0.3)
		*lost = true
		r.frame()
		r.expect("Paused")
		ticks := p.Attempt().Tick()
		r.hold("W", false)
		r.next.Input.Travel.X = 5000
		r.wait(0.5)
		*lost = false
		r.hold("Space", true) // it presses Resume, and must not jump
		r.wait(0.2)
		r.hold("Space", false)
		if cmd := r.playing().Attempt().Last().Command; p.Attempt().Tick() > ticks+15 || cmd != (movement.Command{Seconds: 1.0 / 72, Yaw: 90}) {
			t.Errorf("after losing the %s: %+v, %d ticks later", name, cmd, p.Attempt().Tick()-ticks)
		}
	}
}

func TestTheMouseStaysCapturedThroughAFallAFinishAndARestart(t *testing.T) {
	r := returning(t, "")
	p := r.open(levels.GapsID)
	stays := func() {
		if !r.host.wantsMouse {
			t.Fatalf("the mouse was let go at: %s", r.text())
		}
	}
	r.hold("W", true)
	for first := p.Attempt(); p.Attempt() == first; stays() {
		r.frame()
	}
	r.wait(0.5)
	r.expect("You fell", "0.00 s") // a key still held does not begin the next attempt
	r.hold("W", false)
	r.frame()
	expert := r.botRun(levels.GapsID, bot.Expert(), 0)
	r.mimic(expert, 60, stays)
	r.wait(1)
	r.expect("New best", fmt.Sprintf("%.2f s", expert.Score()))
	r.tap("R")
	stays()
	r.expect("the ghost")
}

func TestThePauseMenusKeysDoWhatTheySay(t *testing.T) {
	r := returning(t, "")
	for key, shows := range map[string]string{"T": "Starting speed", "H": "How strafing works", "V": "THE EXPERT", "R": "R restart"} {
		r.open(levels.GapsID)
		r.tap("P")
		r.expect("Paused")
		r.tap(key)
		r.expect(shows)
	}
}

func TestFreePlayAtSpeedAsksForAJump(t *testing.T) {
	r := returning(t, "")
	r.open(levels.FieldID)
	r.expect("run with W")
	r.tap("T")
	r.enterNumber("Starting speed", "600")
	r.press("Back")
	r.expect("Space begins", "600 u/s")
}

func TestADrillTakesTheHelpAwayStepByStep(t *testing.T) {
	r := returning(t, "")
	level := r.open("jump-again").Attempt().Level
	for step, want := range []struct {
		rate          int
		earned, press string
	}{{47, "Step passed", "Next step"}, {72, "Gold · new best", "Harder: By feel"}, {72, "with the instruments off", "Next: The air cap"}} {
		if r.host.rate != want.rate {
			t.Errorf("step %d runs at %d TPS", step+1, r.host.rate)
		}
		r.mimic(r.botRun(level.ID, bot.Expert(), 0), 60)
		r.wait(0.4)
		r.press("Details")
		r.wait(0.4)
		r.expect(want.earned)
		if got := r.env.Career.Standing(level.File, movement.Quake); (got.Medal == levels.Gold) != (step > 0) || got.Bare != (step == 2) {
			t.Errorf("after step %d: %+v", step+1, got)
		}
		r.focus(want.press)
		r.tap("Enter")
	}
	r.expect("FIRST STEPS 3 /")
}

func TestRepeatedFailuresLeadToTheDrillForTheirCauseAndBack(t *testing.T) {
	r := returning(t, "")
	r.openMainStep("bunny-hop")
	for range 3 {
		r.tap("R")
		r.wait(0.1)
		r.mimic(r.botRun("bunny-hop", bot.Expert().Without(levels.LateJumps), 0), 60)
		r.wait(0.4)
	}
	r.expect("Not yet", "Try an easier drill: Jump again")
	r.tap("Enter")
	r.expect("FIRST STEPS 2 /")
	r.mimic(r.botRun("jump-again", bot.Expert(), 0), 60)
	r.wait(0.4)
	r.expect("Passed", "Back to Bunny hop")
	r.tap("Enter")
	r.expect("FIRST STEPS 8 /")
}

func TestATrackpadNeverJumpsByScrolling(t *testing.T) {
	for device, jumps := range map[string]bool{"mouse": true, "trackpad": false} {
		r := returning(t, "[mouse]\ndevice = \""+device+"\"")
		p := r.open(levels.FieldID)
		r.tap("WheelDown")
		if p.Attempt().State().OnGround == jumps {
			t.Errorf("with a %s, the wheel jumps: %v", device, !jumps)
		}
	}
}
