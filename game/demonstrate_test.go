package game_test

import (
	"context"
	"testing"

	. "wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement/slow"
)

func expertUnder(m slow.Monitor, level *levels.Level) *Attempt {
	return Demonstrate(level, level.Rules(level.Ruleset.Rules()), bot.Expert(), 0, m)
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
	if run := expertUnder(nil, gametest.Edited(t, "wall-trial", gametest.IntoAGap...)); run.Outcome() != judge.Playing || run.Judge().Falls() < MostFalls || run.Judge().Falls() > 2*MostFalls {
		t.Errorf("at a gap: %s after %d falls", run.Verdict(), run.Judge().Falls())
	}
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
	if imagined := 100 * (calls - run.Len()); run.Outcome() != judge.Finished || imagined <= 0 || imagined > 10*run.Len() {
		t.Errorf("%s after %d ticks, and %d imagined", run.Verdict(), run.Len(), imagined)
	}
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
