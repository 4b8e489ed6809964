package proof

import (
	"regexp"
	"strings"
	"testing"

	"wishdir/game/gametest"
	"wishdir/levels"
)

func TestEveryDrillIsFair(t *testing.T) {
	gametest.Slow(t)
	catalog := gametest.Catalog(t)
	for _, level := range catalog.Drills() {
		t.Run(level.ID, func(t *testing.T) {
			t.Parallel()
			course, _ := catalog.CourseOf(level)
			fairness := Verify(level.Ready(), course.Gentle)
			gametest.Must(t, fairness.Check())
			isFinal := !course.Gentle && level.Drill.Order == len(catalog.Course(course.ID, level.Ruleset))
			if isFinal { // which takes 15 to 40 s
				gametest.Equal(t, "being a time trial", level.IsTimeTrial(), true)
				gametest.AtLeast(t, "the expert's time", fairness.Expert.Score, 15)
				gametest.AtMost(t, "the time for bronze", level.Drill.Marks[0], 40)
			}
		})
	}
}

func TestAPlainCircleJumpIsFair(t *testing.T) {
	gametest.Slow(t)
	gametest.Must(t, Verify(gametest.Edited(t, "ledge"), false).Check())
}

func TestVerifyCanFail(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "circle-jump")
	for marks, want := range map[[3]float64]string{{470, 500, 600}: "expert misses gold, and the learner misses bronze", {1, 2, 3}: "foil earns"} {
		easier, err := levels.Parse("x.toml", []byte(strings.Replace(level.Source, "[[solid]]", "[[solid]]\nbox = [-900, -900, 900, 2000]\n[[solid]]", 1)), nil)
		gametest.Must(t, err)
		easier[0].Drill.Marks = marks
		if err := Verify(easier[0].Ready(), false).Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("medals of %v: got %v, want %q", marks, err, want)
		}
	}
}

func TestVerifySaysHowAndWhereABotFailed(t *testing.T) {
	gametest.Slow(t)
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
