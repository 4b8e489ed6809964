package game_test

import (
	"fmt"
	"math"
	"testing"

	. "wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
)

// hopLane starts at 600 u/s, and ends at a gate with the given keys.
func hopLane(t *testing.T, gate string) *levels.Level {
	return gametest.ParseLevel(t, fmt.Sprintf(`ruleset = "quakeworld"
		physics = {fix_dud_jump = true}
		start = {speed = 600}
		solid = [{box = [-9000, -9000, 9000, 9000]}]
		gate = [{box = [-9000, 2200, 9000, 2230], %s}]
		drill = {idea = "x", goal = "x", score = "speed", medals = [400, 500, 600], time_limit = 20}`, gate))
}

// hopAlong jumps on each landing, with the side keys that a function gives for each hop.
func hopAlong(level *levels.Level, keys func(hop int) control.Keys) *Attempt {
	s := gametest.SessionAt(level)
	a := s.Attempt()
	for hop := 0; a.Outcome() == judge.Playing; {
		now := keys(hop)
		if now.Jump = a.State().OnGround && !a.State().JumpLatched; now.Jump {
			hop++
		}
		gametest.Hold(s, now, 1)
	}
	return a
}

func TestAGateCreditsSpeedOnlyAfterItsHops(t *testing.T) {
	none := func(int) control.Keys { return control.Keys{} }
	left := func(int) control.Keys { return control.Keys{Left: true} }
	both := func(hop int) control.Keys { return control.Keys{Left: hop%2 == 0, Right: hop%2 == 1} }
	for _, c := range []struct {
		gate    string
		keys    func(int) control.Keys
		verdict string
	}{
		{`label = "as released"`, none, "Finished"},
		{`hops = 6`, none, "Finished"},
		{`hops = 7`, none, "Only 6 of 7 hops in a row"},
		{`hops = 4, keys = "side_key"`, none, "Only 0 of 4 strafed hops in a row"},
		{`hops = 4, keys = "side_key"`, left, "Finished"},
		{`hops = 4, keys = "both_sides"`, left, "Strafe to both sides"},
		{`hops = 4, keys = "both_sides"`, both, "Finished"},
		{`hops = 4, keys = "forward_tap"`, both, "Only 0 of 4 hops with a tap"},
	} {
		a := hopAlong(hopLane(t, c.gate), c.keys)
		want := math.Round(a.State().Velocity.Speed())
		if c.verdict != "Finished" {
			want = judge.RunningSpeed
		}
		if a.Verdict() != c.verdict || a.Score() != want || a.State().Velocity.Speed() < 590 {
			t.Errorf("%s: %q and %g at %.0f u/s, want %q and %g", c.gate, a.Verdict(), a.Score(), a.State().Velocity.Speed(), c.verdict, want)
		}
	}
}

func TestHoppingOnTheSpotOrRestingCountsForNothing(t *testing.T) {
	s := gametest.SessionAt(hopLane(t, "hops = 4"))
	hop := func(times int) {
		for range times {
			gametest.Hold(s, control.Keys{Jump: true}, 10)
			for !s.Attempt().State().OnGround {
				gametest.Hold(s, control.Keys{}, 1)
			}
		}
	}
	if hop(2); s.Attempt().Judge().HopsInARow() != 2 {
		t.Errorf("two hops count as %d", s.Attempt().Judge().HopsInARow())
	}
	if gametest.Hold(s, control.Keys{}, 72); s.Attempt().Judge().HopsInARow() != 0 {
		t.Errorf("after a rest there are %d", s.Attempt().Judge().HopsInARow())
	}
	if hop(3); s.Attempt().Judge().HopsInARow() != 1 {
		t.Errorf("three hops on the spot count as %d", s.Attempt().Judge().HopsInARow())
	}
}

func TestTheLitGateMovesOnPastAMissedOne(t *testing.T) {
	s := gametest.SessionAt(gametest.ParseLevel(t, `solid = [{box = [-900, -100, 900, 2000]}]
		gate = [{box = [200, 300, 300, 330], optional = true}, {box = [-900, 1500, 900, 1530]}]`))
	for _, want := range []int{0, 1} {
		if gametest.Hold(s, control.Keys{Forward: true}, 60); s.Attempt().GateAhead() != want || s.Attempt().NextGate() != 0 {
			t.Errorf("at %v gate %d is lit", s.Attempt().State().Origin, s.Attempt().GateAhead())
		}
	}
}

func TestTheMouseBeginsADrillThatHasNoKeys(t *testing.T) {
	for id, begins := range map[string]bool{"mouse-only": true, "bunny-hop": false} {
		level, _ := gametest.BuiltIn(t, id)
		s := gametest.SessionAt(level)
		yaw := s.Yaw()
		for range 36 {
			yaw = s.Tick(control.StandardMoves(), control.Keys{}, yaw+2)
		}
		if s.Waiting() == begins || s.BeginsByTurning() != begins {
			t.Errorf("%s: waiting is %v", id, s.Waiting())
		}
	}
}
