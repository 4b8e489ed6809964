package proof

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

func TestEveryDrillIsFair(t *testing.T) {
	if testing.Short() {
		t.Skip("the bots play every drill over twenty times")
	}
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for _, level := range catalog.Drills() {
		t.Run(level.ID, func(t *testing.T) {
			t.Parallel()
			course, _ := catalog.CourseOf(level)
			fairness := Verify(level.Ready(), course.Gentle)
			must(t, fairness.Check())
			isFinal := !course.Gentle && level.Drill.Order == len(catalog.Course(course.ID, level.Ruleset))
			if seconds := fairness.Expert.Score; isFinal && (!level.IsTimeTrial() || seconds < 15 || level.Drill.Marks[0] > 40) {
				t.Errorf("a final should take 15 to 40 s, and the expert takes %g", seconds)
			}
		})
	}
}

func TestVerifyCanFail(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "circle-jump")
	for marks, want := range map[[3]float64]string{{470, 500, 600}: "expert misses gold, and the learner misses bronze", {1, 2, 3}: "foil earns"} {
		easier, err := levels.Parse("x.toml", []byte(strings.Replace(level.Source, "[[solid]]", "[[solid]]\nbox = [-900, -900, 900, 2000]\n[[solid]]", 1)), nil)
		must(t, err)
		easier[0].Drill.Marks = marks
		if err := Verify(easier[0].Ready(), false).Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("medals of %v: got %v, want %q", marks, err, want)
		}
	}
}

// The turn keys have one speed, so the novice's errors are not enough to show this.
func TestFirstStepsCanBePassedWithTheTurnKeys(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for _, level := range catalog.Course("first-steps", movement.Quake) {
		run := gametest.BotRun(level.Ready(), bot.Novice().OnTurnKeys())
		if run.Result().Medal == levels.NoMedal {
			t.Errorf("%s: %s, %+v", level.ID, run.Verdict(), run.Result())
		}
		for i, in := range run.Inputs()[1:] {
			rate := math.Abs(float64(in.Yaw-run.Inputs()[i].Yaw)) * movement.YawStep * 72
			if rate > 1 && math.Abs(rate-140) > 1 && !level.Drill.Assists.Has(levels.AutoTurn) {
				t.Fatalf("%s: tick %d turned at %g° a second", level.ID, i, rate)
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
		level := gametest.Edited(t, "ledge", edits...)
		d := game.NewDemonstration(level, level.Rules(level.Ruleset.Rules()), bot.Expert(), 0)
		_ = d.Play(nil) // only a monitor can fail it
		if d.Outcome() != judge.Finished {
			t.Errorf("%s: the expert %s", name, explain(d, levels.Gold))
		}
	}
	must(t, Verify(gametest.Edited(t, "ledge"), false).Check())
}

func TestVerifySaysHowAndWhereABotFailed(t *testing.T) {
	if testing.Short() {
		t.Skip("the bots play each level over twenty times")
	}
	const where = ` at \d+\.\d\d s, at \[-?\d+, -?\d+\]`
	for want, level := range map[string]*levels.Level{
		`the expert fell` + where + `, having left the ground at \[.*\]; next gate 1 of 1 \(Finish\); route leg 2 of 2, to \[0, 1600\]`: gametest.Edited(t, "ledge",
			"450, 128, 700", "1450, 128, 1700", "434, 128, 700", "1434, 128, 1700", "600", "1600"),
		`the learner, in its median try, was stuck for 10 s and gave up at .* 984\]; next gate 2 of 2; route leg 1 of 1`: gametest.Edited(t, "wall-trial", `"hop"`, `"run"`),
		`the expert fell 5 times without getting further and gave up at .* s, at \[0, 1\d\d\d\], having left the ground at \[0, 10\d\d\]`: gametest.Edited(t, "wall-trial",
			append([]string{`"hop"`, `"run"`}, gametest.IntoAGap...)...),
		`the expert was too slow \(320 u/s, and the gate needs 900\)` + where + `; next gate 1 of 2`: gametest.Edited(t, "run40000", "respawn=", "min_speed=900\nrespawn="),
		`the expert ran out of time at 5.0\d s`:                                                      gametest.Edited(t, "run40000", "time_limit=600", "time_limit=5"),
		`the expert ran out of route` + where + `; next gate 2 of 2`:                                 gametest.Edited(t, "run40000", "40500", "500"),
		`the expert broke the gate's rule for keys`:                                                  gametest.Edited(t, "wall-trial", "respawn=", "keys=\"no_jump\"\nrespawn="),
		`the expert finished` + where + `.*; it scored 1.\d\d s, and gold needs 1.00 s`:              gametest.Edited(t, "ledge", "[6, 3, 2]", "[6, 3, 1]"),
		`the foil finished` + where + `.*; it scored .* s, which is gold`:                            gametest.Edited(t, "ledge", "no_circle_jump", "no_double_jump"),
	} {
		if err := Verify(level, false).Check(); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}
