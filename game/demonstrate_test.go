package game_test

import (
	"context"
	"fmt"
	"testing"

	. "wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

func expertUnder(m slow.Monitor, level *levels.Level) *Attempt {
	return Demonstrate(level, level.Standard(level.Ruleset), bot.Expert(), 0, m)
}

func TestABotPlaysToTheLevelsOwnTimeLimit(t *testing.T) {
	if run := expertUnder(nil, gametest.Edited(t, "run40000")); run.Result().Medal != levels.Gold || run.Seconds() < 125 {
		t.Errorf("%s after %g s", run.Verdict(), run.Seconds())
	}
}

func TestABotThatGetsNowhereGivesUp(t *testing.T) {
	if run := expertUnder(nil, gametest.Edited(t, "wall-trial")); run.Outcome() != judge.Playing || run.Seconds() > StuckSeconds+5 {
		t.Errorf("at a wall: %s after %g s", run.Verdict(), run.Seconds())
	}
	run := expertUnder(nil, gametest.Edited(t, "wall-trial", gametest.IntoAGap...))
	gametest.Equal(t, "the outcome at a gap", run.Outcome(), judge.Playing)
	gametest.AtLeast(t, "the number of falls", run.Judge().Falls(), MostFalls)
	gametest.AtMost(t, "the number of falls", run.Judge().Falls(), 2*MostFalls)
}

func TestALongFallIsNotBeingStuck(t *testing.T) {
	level := gametest.Edited(t, "run40000", "[[solid]]", "[physics]\ngravity=100\n[start]\nz=20000\nairborne=true\n[[solid]]",
		`how="run"`, "how=\"drop\"\nto=[[0,10]]\n[[route]]\nhow=\"run\"")
	if run := expertUnder(nil, level); run.Outcome() != judge.Finished || run.Seconds() < 125+StuckSeconds {
		t.Errorf("%s after %g s", run.Verdict(), run.Seconds())
	}
}

// The monitor is called once a tick, and once in a hundred imagined ticks.
func TestShortHopsNeedLittlePlanning(t *testing.T) {
	calls := 0
	run := expertUnder(func(float64) error { calls++; return nil }, gametest.Edited(t, "heavy-trial"))
	imagined := 100 * (calls - run.Len())
	gametest.Equal(t, "the outcome", run.Outcome(), judge.Finished)
	gametest.AtLeast(t, "the number of imagined ticks", imagined, 1)
	gametest.AtMost(t, "the number of imagined ticks", imagined, 10*run.Len())
}

func TestTheMonitorFollowsTheRoute(t *testing.T) {
	for name, want := range map[string]float64{"run40000": 40000.0 / 40500, "wall-trial": 984.0 / 59500} {
		level, last := gametest.Edited(t, name), 0.0
		run := expertUnder(func(done float64) error {
			if done < last || done > 1 {
				t.Fatalf("%s: %g follows %g", name, done, last)
			}
			last = done
			return nil
		}, level)
		if last < want-0.001 || last > want+0.001 {
			t.Errorf("%s: ended at a share of %g, want %g", name, last, want)
		}
		if alone := expertUnder(nil, level); alone.State() != run.State() {
			t.Errorf("%s: the monitor changed the run", name)
		}
	}
}

func TestTheMonitorEndsABotThatIsPlanning(t *testing.T) {
	for _, name := range []string{"ledge", "wall-trial", "heavy-trial"} {
		for _, last := range []int{1, 2, 50, 150} {
			calls := 0
			if run := expertUnder(func(float64) error {
				if calls++; calls >= last {
					return context.Canceled
				}
				return nil
			}, gametest.Edited(t, name)); run != nil || calls != last {
				t.Errorf("%s: told to end at call %d, it made %d; an attempt came back: %v", name, last, calls, run != nil)
			}
		}
	}
}

func TestTheExpertBeginsItsTapATickBeforeLanding(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "power-hop")
	run, taps := gametest.BotRun(level, bot.Expert()), 0
	for i := 2; i < run.Tick(); i++ {
		if samples, inputs := run.Samples(), run.Inputs(); samples[i].OnGround && !samples[i-1].OnGround && samples[i+1].Jumped {
			taps++
			gametest.Equal(t, fmt.Sprint("the forward move up to the landing at tick ", i), []int{int(inputs[i-2].Forward), int(inputs[i-1].Forward), int(inputs[i].Forward)}, []int{0, 200, 400})
		}
	}
	if taps < 3 {
		t.Errorf("only %d landings", taps)
	}
}

func TestTheExpertMakesAPlainCircleJump(t *testing.T) {
	const longRunUp = "[-200, -2000, 200, 200]"
	variations := map[string][]string{
		"as written":          nil,
		"to the right":        {"circle_left", "circle_right"},
		"facing the gap":      {"yaw = 0", "yaw = 90"},
		"from the side":       {"at = [0, 0]", "at = [150, 100]"},
		"from the other side": {"at = [0, 0]", "at = [-150, -150]"},
		"from the mark":       {"at = [0, 0]", "at = [0, 180]"},
		"from far back":       {"at = [0, 0]", "at = [0, -1500]", "[-200, -200, 200, 200]", longRunUp},
		"on a narrow floor":   {"[-200, -200, 200, 200]", "[-100, -200, 100, 200]"},
		"marked on the lip":   {"[[0, 190]]", "[[0, 200]]"},
		"marked early":        {"[[0, 190]]", "[[0, 160]]"},
		"marked to one side":  {"[[0, 190]]", "[[80, 190]]"},
		"onto a small ledge":  {"[-128, 450, 128, 700]", "[-40, 450, 40, 560]", "[[0, 600]]", "[[0, 500]]"},
		"ending on the edge":  {"[[0, 600]]", "[[0, 450]]"},
		"a wider level gap":   {"top = 16", "top = 0", "450", "500", "434", "484"},
		"to the east": {"[-128, 450, 128, 700]", "[450, -128, 700, 128]", "[-128, 434, 128, 700]", "[434, -128, 700, 128]",
			"[[0, 190]]", "[[190, 0]]", "[[0, 600]]", "[[600, 0]]"},
	}
	for _, ruleset := range movement.Rulesets() {
		variations["in "+ruleset.String()] = []string{`"quakeworld"`, fmt.Sprintf("%q", ruleset)}
	}
	for name, edits := range variations {
		level := gametest.Edited(t, "ledge", edits...)
		d := NewDemonstration(level, level.Standard(level.Ruleset), bot.Expert(), 0)
		gametest.Must(t, d.Play(nil))
		if d.Outcome() != judge.Finished {
			t.Errorf("%s: the expert ends at %v: %s", name, d.State().Origin, d.Verdict())
		}
	}
}
