package explain

import (
	"context"
	"fmt"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/line"
	"wishdir/levels"
	"wishdir/movement"
)

// gap returns a jump northwards over a gap of width, whose near edge is at y = 400.
func gap(t *testing.T, ruleset movement.Ruleset, width float64) *levels.Level {
	return gametest.ParseLevel(t, fmt.Sprintf(`title = "Gap"
ruleset = %q
solid = [{box = [-300, -100, 300, 400]}, {box = [-300, %[2]g, 300, 1400]}]
gate = [{box = [-300, %[2]g, 300, 1400], when = "landing", above = -18, below = 18}]`, ruleset, 400+width))
}

// runAndJump runs north at level, jumps as it passes y, and then holds air.
func runAndJump(level *levels.Level, y float64, air func(ticks int) control.Keys) *game.Attempt {
	a := game.NewAttempt(level, level.Standard(level.Ruleset), level.Spawn(level.Ruleset, level.Spots[0]), 90)
	for flown := 0; a.Outcome() == judge.Playing; {
		keys := gametest.Forward
		if a.State().Origin.Y >= y {
			keys = air(flown)
			keys.Jump = flown == 0
			flown++
		}
		a.Step(control.StandardMoves().Command(a.Rules(), keys, 90))
	}
	return a
}

func forward(int) control.Keys { return gametest.Forward }

func asksOf(t *testing.T, run *game.Attempt) Asks {
	t.Helper()
	gametest.Equal(t, "the line's outcome", run.Outcome(), judge.Finished)
	asks, err := AsksOf([]*game.Attempt{run}, control.StandardMoves(), nil)
	gametest.Must(t, err)
	return asks[0]
}

func searched(t *testing.T, level *levels.Level) *game.Attempt {
	t.Helper()
	p := line.FromStart(level, level.Standard(level.Ruleset), control.StandardMoves())
	result, err := line.New(p).Run(line.Budget{Fastest: 300_000}, nil)
	if gametest.Must(t, err); result.Fastest == nil {
		t.Fatal("the search found no line")
	}
	return p.Play(result.Fastest)
}

func TestHowIsTrueOfTheLine(t *testing.T) {
	level := gap(t, movement.VQ3, 100)
	leftThenRight := func(ticks int) control.Keys { return control.Keys{Left: ticks < 40, Right: ticks >= 40} }
	for want, run := range map[string]*game.Attempt{
		"Run to 320, jump at the edge, no strafe in the air.":                    runAndJump(level, 400, forward),
		"Run to 320, jump about 60 units before the edge, no strafe in the air.": runAndJump(level, 340, forward),
		"Run to 320, jump at the edge, one strafe left, one right.":              runAndJump(level, 400, leftThenRight),
	} {
		got, err := How(run, nil)
		gametest.Must(t, err)
		gametest.Equal(t, "how", got, want)
	}
}

func TestACircleJumpIsToldByItsSide(t *testing.T) {
	level := gap(t, movement.VQ3, 100)
	for side, want := range map[float64]string{1: "Circle left to 4", -1: "Circle right to 4"} {
		run := game.NewAttempt(level, level.Standard(level.Ruleset), level.Spawn(level.Ruleset, level.Spots[0]), 90)
		h, p := hand{control.StandardMoves()}, startOf(run)
		for n := range 90 {
			if n < 40 {
				h.run(&p, movement.Vec{Y: 1000}, false)
			} else {
				h.strafe(&p, side, n == 85)
			}
			run.Step(p.last.Command)
		}
		got, err := How(run, nil)
		gametest.Must(t, err)
		gametest.Says(t, "how", got, want)
	}
}

func TestTheWindowHoldsEveryTakeOffOfAPlainRun(t *testing.T) {
	level := gap(t, movement.VQ3, 220)
	asks := asksOf(t, runAndJump(level, 405, forward))
	gametest.Equal(t, "the technique", asks.Technique, RunAndJump)
	landed := map[int]bool{}
	for y := 300.0; y < 420; y++ {
		if run := runAndJump(level, y, forward); run.Outcome() == judge.Finished {
			takeOff, _ := run.LatestTakeOff()
			landed[takeOff] = true
		}
	}
	gametest.AtLeast(t, "the plain run's take-offs", len(landed), 5)
	gametest.AtLeast(t, "the window", asks.Leaps[0].Window, 8*float64(len(landed)))
	gametest.AtMost(t, "the window", asks.Leaps[0].Window, 500)
	gametest.AtMost(t, "the least speed", asks.Leaps[0].LeastSpeed, 320)
}

// The fastest line over 120 units has no jump, but needs more than running speed.
func TestAWiderGapAsksMore(t *testing.T) {
	var last Asks
	for _, c := range []struct {
		width float64
		want  Technique
	}{{120, RunAndJump}, {310, RunAndStrafe}, {375, CircleJump}} {
		asks := asksOf(t, searched(t, gap(t, movement.VQ3, c.width)))
		gametest.Equal(t, fmt.Sprint("the technique for ", c.width), asks.Technique, c.want)
		if last.Leaps != nil {
			gametest.AtLeast(t, fmt.Sprint("the least speed for ", c.width), asks.Leaps[0].LeastSpeed, last.Leaps[0].LeastSpeed+1)
		}
		last = asks
	}
	gametest.AtLeast(t, "the speed for a circle jump", last.Leaps[0].LeastSpeed, 321)
}

func TestAPlainRunJumpsInTheMiddleOfItsWindow(t *testing.T) {
	plain := PlainRun(searched(t, gap(t, movement.VQ3, 150)), control.StandardMoves(), nil)
	gametest.Equal(t, "its outcome", plain.Outcome(), judge.Finished)
	gametest.Equal(t, "its keys", Holds(plain), []Hold{{To: plain.Tick(), Keys: gametest.Forward}})
	takeOff, _ := plain.LatestTakeOff()
	for _, by := range []float64{-45, 45} {
		y := plain.Samples()[takeOff].Origin().Y + by
		gametest.Equal(t, fmt.Sprint("the outcome from ", y), runAndJump(plain.Level, y, forward).Outcome(), judge.Finished)
	}
	if PlainRun(searched(t, gap(t, movement.VQ3, 310)), control.StandardMoves(), nil) != nil {
		t.Error("a plain run crosses 310 units")
	}
}

func TestTheTrialsCanBeStopped(t *testing.T) {
	run := runAndJump(gap(t, movement.VQ3, 100), 400, forward)
	for calls := 1; calls < 200; calls += 20 {
		left := calls
		_, err := AsksOf([]*game.Attempt{run}, control.StandardMoves(), func(float64) error {
			if left--; left <= 0 {
				return context.Canceled
			}
			return nil
		})
		if left <= 0 && err == nil {
			t.Errorf("stopped at call %d, it still answered", calls)
		}
	}
}
