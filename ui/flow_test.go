package ui

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/config"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/overlay"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/review"
	"wishdir/ui/internal/widget"
)

func TestAVeteranIsOneChoiceFromMoving(t *testing.T) {
	data := store.Memory{}
	r := newRig(t, data)
	r.press("I know how to strafe")
	r.hold("W", true)
	r.wait(0.5)
	r.expect("320 u/s", "Quake · 72 TPS")
	if r.host.rate != 72 {
		t.Errorf("the loop runs at %d TPS", r.host.rate)
	}
	newRig(t, data).expect("Free play")
}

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
	for name, lost := range map[string]*bool{"focus": &r.host.unfocused, "capture": &r.host.refuses} {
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
		if !r.host.wanted {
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
	expert := r.demo(levels.GapsID, bot.Expert(), 0)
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
	}{{47, "Step passed", "Next step"}, {72, "Gold · new best", "By feel"}, {72, "with the instruments off", "Next: The air cap"}} {
		if r.host.rate != want.rate {
			t.Errorf("step %d runs at %d TPS", step+1, r.host.rate)
		}
		r.mimic(r.demo(level.ID, bot.Expert(), 0), 60)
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

func TestRepeatedFailuresOfferTheDrillForTheirCause(t *testing.T) {
	r := returning(t, "")
	r.openMainStep("bunny-hop")
	for range 3 {
		r.tap("R")
		r.wait(0.1)
		r.mimic(r.demo("bunny-hop", bot.Expert().Without(levels.LateJumps), 0), 60)
		r.wait(0.4)
	}
	r.expect("ry the drill “Jump again”")
	r.tap("R", "Enter")
	r.expect("FIRST STEPS 2 /")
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

func TestViewerAndSharing(t *testing.T) {
	r := returning(t, "")
	run := r.demo(levels.GapsID, bot.Expert(), 0)
	var jumps []int
	for tick, sample := range run.Samples() {
		if sample.Jumped {
			jumps = append(jumps, tick)
		}
	}
	review.Watch(r.env, game.Opened{Attempt: run, Who: "test", When: r.env.Today()})
	r.tap("Space", "ArrowUp", "ArrowUp", "Home", "Space")
	r.wait(1)
	r.expect("4×", "4.1")
	r.tap("Space", "Home", "Period", "Period", "ArrowLeft")
	r.expect(fmt.Sprintf("tick %d", jumps[1]-1))
	r.press("Copy link")
	r.press("Save file")

	other := returning(t, "", func(o *Options, _ *fakeHost) { o.Link = r.host.link })
	if len(r.host.given) != 1 {
		t.Fatalf("%d files were saved", len(r.host.given))
	}
	for name, data := range r.host.given {
		other.drop(name, data[:len(data)/2])
		other.expect(name + ": the replay is damaged")
		other.press("Carry on")
	}
	other.tap("End")
	other.expect("A BOT'S RUN", fmt.Sprintf("%.2f s · tick %d", run.Seconds(), run.Tick()), fmt.Sprintf("%.0f u/s", run.State().Velocity.Speed()))
	other.tap("Q")
	other.expect("practice")
	if a := other.playing().Attempt(); a.Tick() >= a.Len() {
		t.Error("taking over has no lead-in")
	}
}

func TestTheTitleLeadsANewcomerBackToTheDrills(t *testing.T) {
	r := returning(t, "")
	r.open("jump-again")
	r.mimic(r.demo("jump-again", bot.Expert(), 0), 60)
	r.env.Screens.Home()
	r.tap("Enter")
	r.expect("2. Jump again", "next up")
}

type fullDisk struct{ store.Memory }

func (fullDisk) Write(string, []byte) error { return errors.New("no space left on device") }

func TestAFailedSaveIsShownAndPlayGoesOn(t *testing.T) {
	r := newRig(t, fullDisk{store.Memory{config.FileName: nil}})
	r.open(levels.GapsID)
	r.mimic(r.demo(levels.GapsID, bot.Expert(), 0), 60)
	r.expect("Finished", "not saved: no space left")
}

const floor = "[[solid]]\nbox = [-99, -99, 99, 99]\n"

func TestOwnLevelsLoadAndReload(t *testing.T) {
	data := store.Memory{config.FileName: nil, "levels/bad.toml": []byte("[[solid"), "levels/Good One.toml": []byte(floor)}
	r := newRig(t, data)
	r.press("Drills")
	r.press("Yours")
	r.expect("bad.toml: line 1")
	r.press("Good One")
	for _, c := range []struct{ text, notice string }{{"title = \"Second\"\n" + floor, "Reloaded"}, {"titel = 1\n" + floor, "line 1: titel"}} {
		data["levels/Good One.toml"] = []byte(c.text)
		r.wait(1)
		r.expect("YOUR LEVEL Second", c.notice)
	}
}

func TestTheWindowOpensWhatTheCommandLineAccepts(t *testing.T) {
	r := returning(t, "", func(o *Options, _ *fakeHost) { o.File, o.FileData = "level.txt", []byte("title = \"Piped\"\n"+floor) })
	r.wait(1)
	r.expect("YOUR LEVEL Piped")
	r.drop("run.json", []byte("{}"))
	r.expect("run.json is a trace")
}

func TestMenusAtRestAreNotDrawn(t *testing.T) {
	r := returning(t, "")
	r.open(levels.FieldID)
	r.tap("Escape")
	for range 2 {
		r.wait(0.5)
		if r.app.Draw() {
			t.Errorf("this is drawn again with nothing changed: %s", r.text())
		}
		r.env.Screens.Home()
	}
}

func TestTheWelcomeSurvivesADoubleClickAndHasAWayBack(t *testing.T) {
	r := newRig(t, store.Memory{})
	_, line := r.widget("Teach me")
	r.click(line.Box.Centre())
	r.wait(0.15)
	r.click(line.Box.Centre())
	r.expect("What will you turn with?")
	r.wait(0.5)
	r.press("Back")
	r.expect("I know how to strafe")
}

func TestToastsCoverNothingOnAMenu(t *testing.T) {
	for _, size := range [][2]int{{800, 600}, {1280, 720}} {
		for _, page := range []string{"", "Help"} {
			r := returning(t, "")
			r.env.Display.Resize(size[0], size[1], 1)
			if page != "" {
				r.press(page)
			}
			r.env.Toasts.Warn("Something has gone wrong, and it takes a good many words to say what, and what to do about it.")
			r.env.Toasts.Inform("Some news.")
			r.wait(0.2)
			r.expect("Some news.", "Help")
			if _, help := overlay.Describe(levels.TurnGauge); page != "" {
				r.expect(help)
			}
			if faults := r.layoutFaults(); len(faults) > 0 {
				t.Errorf("%s at %v: %q", page, size, faults)
			}
		}
	}
}

func TestTakeOverHandsOverNearTheChosenMoment(t *testing.T) {
	r := returning(t, "")
	run := r.open(levels.FieldID).Attempt()
	r.hold("W", true)
	r.wait(0.6)
	r.tap("Space")
	r.wait(7)
	r.hold("W", false)
	for chosen, want := range map[float64]float64{6.2: 6.2, 1: 0.4} {
		review.Watch(r.env, game.Opened{Attempt: run, Who: "test", When: r.env.Today()})
		r.wait(chosen)
		r.tap("Q")
		a := r.playing().Attempt()
		for a.Tick() < a.Len() && a.Len() == run.Len() {
			r.frame()
		}
		if math.Abs(a.Seconds()-want) > 0.1 {
			t.Errorf("chosen at %g s, it hands over at %.2f s", chosen, a.Seconds())
		}
	}
}

func TestRaceItStartsAsTheGhostDid(t *testing.T) {
	r := returning(t, "")
	r.open(levels.FieldID)
	r.tap("T")
	r.focus("Start at")
	r.tap("ArrowRight")
	r.enterNumber("Starting speed", "700")
	r.press("Back")
	run := r.playing().Attempt()
	start := run.State()
	r.tap("Space")
	r.wait(2)
	r.env.Screens.Home()
	review.Watch(r.env, game.Opened{Attempt: run, Who: "test", When: r.env.Today()})
	r.press("Race it")
	for range 2 {
		r.wait(0.3)
		if got := r.playing().Attempt().State(); got != start {
			t.Errorf("the race waits at %+v, and the ghost began at %+v", got, start)
		}
		r.tap("Space", "R")
	}

	r.open("bunny-hop") // at its slowed step
	r.tap("V")
	r.press("Race it")
	if r.host.rate != 72 || r.sees("slow motion") {
		t.Errorf("the race runs at %d TPS", r.host.rate)
	}
}

func TestAFingerDragsTheTimeline(t *testing.T) {
	r := returning(t, "", func(_ *Options, h *fakeHost) { h.kind.TouchOnly = true })
	run := r.demo(levels.GapsID, bot.Expert(), 0)
	review.Watch(r.env, game.Opened{Attempt: run, Who: "test", When: r.env.Today()})
	r.press("Pause")
	_, button := r.widget("Play")
	for i, x := range []float64{100, 400, 5000} {
		r.next.Input = widget.Input{Pointer: paint.Pt(x, button.Box.Y-30), Moved: true, Touching: true, Touched: i == 0}
		r.frame()
	}
	r.expect(fmt.Sprintf("tick %d", run.Tick()))
}
