package demo

import (
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/coach/circle"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
)

// slowCircle plays one circle jump under ruleset that turns at two thirds of the right pace, and its landing.
func slowCircle(t *testing.T, ruleset movement.Ruleset) (*game.Attempt, demotest.Demo) {
	level := gametest.Runway(t)
	rules, yaw := gametest.Standard(level, ruleset), 0.0
	a := game.NewAttempt(level, rules, level.Spawn(ruleset, level.Spots[0]), yaw)
	for _, part := range []struct {
		seconds, forward, side, rate float64
		jump                         bool
	}{{0.3, 0, 0, 0, false}, {0.2, 400, 0, 0, false}, {0.7, 400, -400, 190, false}, {0.1, 400, -400, 100, true}, {1.2, 0, 0, 0, false}} {
		for range int(part.seconds / rules.TickSeconds()) {
			yaw += part.rate * rules.TickSeconds()
			a.Step(rules.Command(part.forward, part.side, yaw, part.jump))
		}
	}
	return a, demotest.Demo{Rules: rules, Map: "runway", Name: "model", Ticks: gametest.TicksOf(a)}
}

func TestADemoOfOneCircleJumpIsCoachedAsThePlayerWouldBe(t *testing.T) {
	for _, format := range []demoFormat{
		{".qwd", movement.QuakeWorld, demotest.Demo.QWD}, {".dm_68", movement.VQ3, demotest.Demo.DeFRaG}, {".dem", movement.Quake, demotest.Demo.DEM},
	} {
		played, d := slowCircle(t, format.ruleset)
		runUp, _ := circle.Opening(played, 0)
		want, advice := circle.StudyOf(played, runUp), coach.Advise(format.coach(t, d), gametest.Catalog(t))
		if !advice.IsOnRunUp() {
			t.Errorf("%s: the advice is %q", format.extension, advice.Text())
			continue
		}
		gametest.Says(t, format.extension+": the advice", advice.Headline, "faster into the jump")
		gametest.Equal(t, format.extension+": its cause", advice.Cause, levels.SlowStart)
		gametest.Near(t, format.extension+": the take-off", advice.Circle.Speed, want.Speed, 8)
		gametest.Near(t, format.extension+": the worth", advice.Worth, want.Worth, want.Worth/3)
	}
}

func TestPairedDemosShowTheirRunUps(t *testing.T) {
	var all, shown, led, judged int
	known := pairedLevels{}
	for name, data := range gametest.PairedDemos(t, "*") {
		a := coachDemo(t, name, data)
		ShowOn(a, known.of(t, TrackOf(a)))
		advice := coach.Advise(a, gametest.Catalog(t))
		isOneJump := strings.HasPrefix(name, "vq3-cj") || strings.HasPrefix(name, "9_strafejump") || strings.HasPrefix(name, "dm2_bunny_to_gl")
		if isOneJump && !advice.IsOnRunUp() {
			t.Errorf("%s: the advice is %q", name, advice.Text())
		}
		if all++; advice.RunUp == nil {
			continue
		}
		study := circle.StudyOf(a, *advice.RunUp)
		t.Logf("%s: leads %t, %.0f u/s, %s %+.0f: %s %s", name, advice.Circle != nil, study.Speed, study.Fault, study.Worth, study.Headline, study.Detail)
		if shown++; advice.Circle != nil {
			led++
		}
		if study.Fault != circle.Unknown {
			judged++
		}
		if study.Fault.HasCure() {
			gametest.AtLeast(t, name+": the cured take-off", study.Cured.Speed(), study.Speed-3)
		}
	}
	t.Logf("of %d demos, %d show a run-up, %d of those are judged, and %d lead with it", all, shown, judged, led)
	gametest.AtLeast(t, "the share that show a run-up", float64(shown)/float64(all), 0.85)
}
