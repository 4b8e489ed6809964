package game

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// edited parses a level in testdata, with each text replaced by the one after it.
func edited(t *testing.T, name string, edits ...string) *levels.Level {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".toml")
	must(t, err)
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(string(data), edits[i]) {
			t.Fatalf("%s has no %q", name, edits[i])
		}
	}
	parsed, err := levels.Parse(name+".toml", []byte(strings.NewReplacer(edits...).Replace(string(data))), nil)
	must(t, err)
	return parsed[0]
}

func expertUnder(m slow.Monitor, level *levels.Level) *Attempt {
	return Demonstrate(level, level.Rules(level.Ruleset.Rules()), bot.Expert(), 0, m)
}

// intoAGap ends the floor of wall-trial where its wall was.
var intoAGap = []string{"3000,60000]", "3000,1000]", "[-3000,1000,3000,1100]\ntop=300", "[-3000,50000,3000,60000]"}

func TestABotPlaysToTheLevelsOwnTimeLimit(t *testing.T) {
	if run := expertUnder(nil, edited(t, "run40000")); run.Result().Medal != levels.Gold || run.Seconds() < 125 {
		t.Errorf("%s after %g s", run.Verdict(), run.Seconds())
	}
}

func TestABotThatGetsNowhereGivesUp(t *testing.T) {
	if run := expertUnder(nil, edited(t, "wall-trial")); run.Outcome() != Playing || run.Seconds() > stuckSeconds+5 {
		t.Errorf("at a wall: %s after %g s", run.Verdict(), run.Seconds())
	}
	if run := expertUnder(nil, edited(t, "wall-trial", intoAGap...)); run.Outcome() != Playing || run.Falls() < mostFalls || run.Falls() > 2*mostFalls {
		t.Errorf("at a gap: %s after %d falls", run.Verdict(), run.Falls())
	}
}

func TestALongFallIsNotBeingStuck(t *testing.T) {
	level := edited(t, "run40000", "[[solid]]", "[physics]\ngravity=100\n[start]\nz=20000\nairborne=true\n[[solid]]",
		`how="run"`, "how=\"drop\"\nto=[[0,10]]\n[[route]]\nhow=\"run\"")
	if run := expertUnder(nil, level); run.Outcome() != Finished || run.Seconds() < 125+stuckSeconds {
		t.Errorf("%s after %g s", run.Verdict(), run.Seconds())
	}
}

// The monitor is called once a tick, and once in a hundred imagined ticks.
func TestShortHopsNeedLittlePlanning(t *testing.T) {
	calls := 0
	run := expertUnder(func(float64) error { calls++; return nil }, edited(t, "heavy-trial"))
	if imagined := 100 * (calls - run.Len()); run.Outcome() != Finished || imagined <= 0 || imagined > 10*run.Len() {
		t.Errorf("%s after %d ticks, and %d imagined", run.Verdict(), run.Len(), imagined)
	}
}

func TestTheMonitorFollowsTheRoute(t *testing.T) {
	for name, want := range map[string]float64{"run40000": 40000.0 / 40500, "wall-trial": 984.0 / 59500} {
		level, last := edited(t, name), 0.0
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
			}, edited(t, name)); run != nil || calls != last {
				t.Errorf("%s: told to end at call %d, it made %d; an attempt came back: %v", name, last, calls, run != nil)
			}
		}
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
		level := edited(t, "ledge", edits...)
		d := demonstrate(level, level.Rules(level.Ruleset.Rules()), bot.Expert(), 0, nil)
		if d.Outcome() != Finished {
			t.Errorf("%s: the expert %s", name, d.explain(levels.Gold))
		}
	}
	must(t, Verify(edited(t, "ledge"), false).Check())
}

func TestVerifySaysHowAndWhereABotFailed(t *testing.T) {
	if testing.Short() {
		t.Skip("the bots play each level over twenty times")
	}
	const where = ` at \d+\.\d\d s, at \[-?\d+, -?\d+\]`
	for want, level := range map[string]*levels.Level{
		`the expert fell` + where + `, having left the ground at \[.*\]; next gate 1 of 1 \(Finish\); route leg 2 of 2, to \[0, 1600\]`: edited(t, "ledge",
			"450, 128, 700", "1450, 128, 1700", "434, 128, 700", "1434, 128, 1700", "600", "1600"),
		`the learner, in its median try, was stuck for 10 s and gave up at .* 984\]; next gate 2 of 2; route leg 1 of 1`: edited(t, "wall-trial", `"hop"`, `"run"`),
		`the expert fell 5 times without getting further and gave up at .* s, at \[0, 1\d\d\d\], having left the ground at \[0, 10\d\d\]`: edited(t, "wall-trial",
			append([]string{`"hop"`, `"run"`}, intoAGap...)...),
		`the expert was too slow \(320 u/s, and the gate needs 900\)` + where + `; next gate 1 of 2`: edited(t, "run40000", "respawn=", "min_speed=900\nrespawn="),
		`the expert ran out of time at 5.0\d s`:                                                      edited(t, "run40000", "time_limit=600", "time_limit=5"),
		`the expert ran out of route` + where + `; next gate 2 of 2`:                                 edited(t, "run40000", "40500", "500"),
		`the expert broke the gate's rule for keys`:                                                  edited(t, "wall-trial", "respawn=", "keys=\"no_jump\"\nrespawn="),
		`the expert finished` + where + `.*; it scored 1.\d\d s, and gold needs 1.00 s`:              edited(t, "ledge", "[6, 3, 2]", "[6, 3, 1]"),
		`the foil finished` + where + `.*; it scored .* s, which is gold`:                            edited(t, "ledge", "no_circle_jump", "no_double_jump"),
	} {
		if err := Verify(level, false).Check(); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}
