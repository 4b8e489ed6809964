package coach_test

import (
	"slices"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/coach/circle"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/judge"
	"wishdir/game/proof"
	"wishdir/levels"
	"wishdir/movement"
)

var circleDrills = []string{"circle-jump", "circle-jump-quakeworld", "q3-circle-jump", "q3-circle-jump-promode", "q3-circle-jump-cpm", "edge-band"}

func TestACircleJumpDrillIsCoachedOnTheJumpThatCounted(t *testing.T) {
	for _, id := range circleDrills {
		level, catalog := gametest.BuiltIn(t, id)
		changes := 0
		for seed := range uint64(4) {
			a, _ := proof.PlayModel(level, level.Standard(level.Ruleset), playermodel.Veteran(), proof.Heeding{}, seed, 25)
			advice := coach.Advise(a, catalog)
			if advice.Circle == nil {
				t.Fatalf("%s: the advice %q has no circle jump", id, advice.Text())
			}
			if a.Outcome() != judge.Finished || a.Result().Medal == levels.Gold {
				continue
			}
			gametest.Near(t, id+": the take-off against the score", advice.Circle.Speed, a.Score(), 1)
			if advice.IsOnRunUp() && advice.Worth > 0 {
				changes++
			}
		}
		gametest.AtLeast(t, id+": the runs with a change to the run-up", changes, 1)
	}
}

func TestAStraightRunAtACircleJumpDrillIsToldToTurn(t *testing.T) {
	for _, id := range circleDrills[:5] {
		level, catalog := gametest.BuiltIn(t, id)
		advice := coach.Advise(gametest.BotRun(level, bot.Novice()), catalog)
		if advice.Circle == nil || !advice.IsOnRunUp() || !slices.Contains([]circle.Fault{circle.NoCircle, circle.TurnsTooSlowly}, advice.Circle.Fault) {
			t.Errorf("%s: the advice is %q", id, advice.Text())
		}
	}
}

func TestAMarkedJumpThatLackedSpeedLeadsWithItsRunUp(t *testing.T) {
	level := jumpLevel(t, movement.QuakeWorld, [2]float64{-300, 0}, [2]float64{340, 0}, floor(-400, 0, 0)+floor(290, 600, 0))
	a := runAndJump(level, -10)
	advice := coach.FitAdvice(a, coach.Advise(a, gametest.Catalog(t)))
	gametest.Says(t, "the advice", advice.Text(), "before you jump. The jump needed")
	gametest.AtLeast(t, "what the change is worth", advice.Worth, coach.LatestFall(a).Lacked())
	gametest.Equal(t, "the tip", coach.LatestFall(a).SpeedTip(advice), advice.Circle.Headline)
}

func TestALongRunKeepsItsRunUpAside(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, "build-speed")
	advice := coach.Advise(gametest.BotRun(level, bot.Expert()), catalog)
	if advice.RunUp == nil || advice.Circle != nil {
		t.Errorf("the run-up is %v, and its study %v", advice.RunUp, advice.Circle)
	}
}
