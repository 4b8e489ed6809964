package coach_test

import (
	"fmt"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func beginDrill(t *testing.T, id string) *game.Session {
	level, _ := gametest.BuiltIn(t, id)
	return game.NewSession(level, game.TermsOf(level, level.Standard(level.Ruleset)))
}

func TestAPlayerWhoWalksPastAStopIsTurnedRound(t *testing.T) {
	s := beginDrill(t, "run-and-stop")
	gametest.Hold(s, gametest.Forward, 190)
	gametest.Says(t, "the hint just past the pad's middle", coach.GateHint(s.Attempt()), "let go on the green pad")
	gametest.Hold(s, gametest.Forward, 100)
	gametest.Says(t, "the hint beyond the pad", coach.GateHint(s.Attempt()), "behind you")
}

func TestAPlayerOnTheWrongSideIsSentTheOtherWay(t *testing.T) {
	s := beginDrill(t, "one-side")
	gametest.Hold(s, control.Keys{Right: true}, 10)
	gametest.Equal(t, "the hint", coach.GateHint(s.Attempt()), "the other way: turn left")
	gametest.Hold(s, control.Keys{Left: true}, 10)
	gametest.Equal(t, "the hint", coach.GateHint(s.Attempt()), s.Attempt().Level.Gates[0].Hint)
}

func TestAFloatingPlayerIsToldToLetGoOfForward(t *testing.T) {
	s := beginDrill(t, "air-cap")
	var cuer coach.Cuer
	gametest.Hold(s, control.Keys{Forward: true, Left: true}, 10)
	gametest.Says(t, "the cue", cuer.Cue(s.Attempt()).Text, "let go of {forward}")
	gametest.Hold(s, control.Keys{Left: true}, 2)
	gametest.Equal(t, "the cue once they have", cuer.Cue(s.Attempt()).Text, "")
}

func TestAPlayerWhoRunsPastACheckpointIsToldSo(t *testing.T) {
	const gates = `
[[gate]]
box = [%d, 500, %d, 600]
[[gate]]
box = [-64, 1900, 64, 2000]`
	for west, want := range map[int]string{30: "past the checkpoint, but not through it", -30: "", 200: ""} {
		level, _ := gametest.OnHall(t, movement.QuakeWorld, false, fmt.Sprintf(gates, west, west+100))
		s := gametest.SessionAt(level)
		for i, hint := range []string{"", want, ""} {
			gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past([]float64{550, 800, 1600}[i]))
			gametest.Equal(t, fmt.Sprint("the hint with the gate at x ", west), coach.MissedGate(s.Attempt()), hint)
		}
	}
}
