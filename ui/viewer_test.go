package ui

import (
	"fmt"
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/review"
	"wishdir/ui/internal/widget"
)

func TestViewerAndSharing(t *testing.T) {
	r := returning(t, "")
	run := r.botRun(levels.GapsID, bot.Expert(), 0)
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
	r := returning(t, "", func(_ *Options, h *fakeHost) { h.traits.TouchOnly = true })
	run := r.botRun(levels.GapsID, bot.Expert(), 0)
	review.Watch(r.env, game.Opened{Attempt: run, Who: "test", When: r.env.Today()})
	r.press("Pause")
	_, button := r.widget("Play")
	for i, x := range []float64{100, 400, 5000} {
		r.next.Input = widget.Input{Pointer: paint.Pt(x, button.Box.Y-30), Moved: true, Touching: true, Touched: i == 0}
		r.frame()
	}
	r.expect(fmt.Sprintf("tick %d", run.Tick()))
}

func TestTheViewerFitsAPhone(t *testing.T) {
	for _, size := range [][2]int{{390, 844}, {844, 390}} {
		r := returning(t, "", func(_ *Options, h *fakeHost) { h.traits.TouchOnly = true })
		r.env.Display.Resize(size[0], size[1], 1)
		review.Watch(r.env, game.Opened{Attempt: r.botRun(levels.GapsID, bot.Expert(), 0), Who: "test", When: r.env.Today()})
		r.wait(3)
		if *pictures != "" {
			savePNG(t, fmt.Sprint("phone-", size[0]), r.env.Display.Canvas.Image())
		}
		if faults := r.layoutFaults(); len(faults) > 0 {
			t.Errorf("at %v: %q", size, faults)
		}
	}
}
