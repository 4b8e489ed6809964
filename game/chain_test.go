package game

import (
	"fmt"
	"math"
	"testing"

	"wishdir/game/control"
	"wishdir/levels"
)

func parseLevel(t *testing.T, text string) *levels.Level {
	t.Helper()
	parsed, err := levels.Parse("x.toml", []byte(text), nil)
	must(t, err)
	return parsed[0]
}

// hopLane starts at 600 u/s, and ends at a gate with the given keys.
func hopLane(t *testing.T, gate string) *levels.Level {
	return parseLevel(t, fmt.Sprintf(`ruleset = "quakeworld"
		physics = {fix_dud_jump = true}
		start = {speed = 600}
		solid = [{box = [-9000, -9000, 9000, 9000]}]
		gate = [{box = [-9000, 2200, 9000, 2230], %s}]
		drill = {idea = "x", goal = "x", score = "speed", medals = [400, 500, 600], time_limit = 20}`, gate))
}

// hopAlong jumps on each landing, with the side keys that a function gives for each hop.
func hopAlong(level *levels.Level, keys func(hop int) control.Keys) *Attempt {
	s := sessionAt(level)
	a := s.Attempt()
	for hop := 0; a.Outcome() == Playing; {
		now := keys(hop)
		if now.Jump = a.State().OnGround && !a.State().JumpLatched; now.Jump {
			hop++
		}
		hold(s, now, 1)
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
			want = runningSpeed
		}
		if a.Verdict() != c.verdict || a.Score() != want || a.State().Velocity.Speed() < 590 {
			t.Errorf("%s: %q and %g at %.0f u/s, want %q and %g", c.gate, a.Verdict(), a.Score(), a.State().Velocity.Speed(), c.verdict, want)
		}
	}
}

func TestHoppingOnTheSpotOrRestingCountsForNothing(t *testing.T) {
	s := sessionAt(hopLane(t, "hops = 4"))
	hop := func(times int) {
		for range times {
			hold(s, control.Keys{Jump: true}, 10)
			for !s.Attempt().State().OnGround {
				hold(s, control.Keys{}, 1)
			}
		}
	}
	if hop(2); s.Attempt().HopsInARow() != 2 {
		t.Errorf("two hops count as %d", s.Attempt().HopsInARow())
	}
	if hold(s, control.Keys{}, 72); s.Attempt().HopsInARow() != 0 {
		t.Errorf("after a rest there are %d", s.Attempt().HopsInARow())
	}
	if hop(3); s.Attempt().HopsInARow() != 1 {
		t.Errorf("three hops on the spot count as %d", s.Attempt().HopsInARow())
	}
}

// The zone's promise is checked against the physics: a running jump from its ends clears the
// gap, and one from well before it does not.
func TestTheTakeOffZoneIsWhereAJumpClearsTheGap(t *testing.T) {
	level := parseLevel(t, `ruleset = "quake"
		solid = [{box = [-200, -100, 200, 800]}, {box = [-200, 940, 200, 2000]}]
		gate = [{box = [-200, 940, 200, 2000], when = "ground"}]`)
	runTo := func(y float64) *Session {
		s := sessionAt(level)
		for s.Attempt().State().Origin.Y < y {
			hold(s, control.Keys{Forward: true}, 1)
		}
		return s
	}
	zone, found := runTo(400).Attempt().TakeOffZone()
	if !found || math.Abs(zone.Gap-140) > 1 {
		t.Fatalf("got %+v", zone)
	}
	near, far := zone.Outline[0][1], zone.Outline[1][1]
	for y, want := range map[float64]Outcome{near: Finished, far - 5: Finished, near - 60: Fell} {
		s := runTo(y)
		if hold(s, control.Keys{Forward: true, Jump: true}, 200); s.Attempt().Outcome() != want {
			t.Errorf("from %.0f, with the zone at %.0f to %.0f: %s", y, near, far, s.Attempt().Verdict())
		}
	}
}

func TestTheLitGateMovesOnPastAMissedOne(t *testing.T) {
	s := sessionAt(parseLevel(t, `solid = [{box = [-900, -100, 900, 2000]}]
		gate = [{box = [200, 300, 300, 330], optional = true}, {box = [-900, 1500, 900, 1530]}]`))
	for _, want := range []int{0, 1} {
		if hold(s, control.Keys{Forward: true}, 60); s.Attempt().GateAhead() != want || s.Attempt().NextGate() != 0 {
			t.Errorf("at %v gate %d is lit", s.Attempt().State().Origin, s.Attempt().GateAhead())
		}
	}
}

func TestTheMouseBeginsADrillThatHasNoKeys(t *testing.T) {
	for id, begins := range map[string]bool{"mouse-only": true, "bunny-hop": false} {
		level, _ := builtIn(t, id)
		s := sessionAt(level)
		yaw := s.Yaw()
		for range 36 {
			yaw = s.Tick(control.StandardMoves(), control.Keys{}, yaw+2)
		}
		if s.Waiting() == begins || s.BeginsByTurning() != begins {
			t.Errorf("%s: waiting is %v", id, s.Waiting())
		}
	}
}
