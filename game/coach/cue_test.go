package coach_test

import (
	"testing"

	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
)

func TestTheCueEndsWhenItIsObeyed(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "bunny-hop")
	var cuer coach.Cuer
	s := gametest.SessionAt(level)
	gametest.Hold(s, control.Keys{Forward: true}, 30)
	for cuer.Cue(s.Attempt()).Text == "" {
		gametest.Hold(s, control.Keys{Forward: true, Jump: s.Attempt().State().OnGround}, 1)
	}
	cause := cuer.Cue(s.Attempt()).Cause
	gametest.Hold(s, control.Keys{Left: true}, 12)
	if after := cuer.Cue(s.Attempt()); cause != levels.ForwardHeld || after.Text != "" {
		t.Errorf("the cue was for %s, and once forward is up it is %q", cause, after.Text)
	}
}
