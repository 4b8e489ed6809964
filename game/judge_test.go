package game_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	. "wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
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
		gametest.Equal(t, c.gate+": the verdict", a.Verdict(), c.verdict)
		gametest.Equal(t, c.gate+": the score", a.Score(), want)
		gametest.AtLeast(t, c.gate+": the speed", a.State().Velocity.Speed(), 590)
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

func TestALoneKeyRuleNeedsThatKey(t *testing.T) {
	parsed, err := levels.Parse("x.toml", []byte(`start = {speed = 400, z = 900, airborne = true}
		solid = [{box = [-999, -99, 999, 999]}]
		gate = [{box = [-999, 400, 999, 420], keys = "right_alone"}]`), nil)
	gametest.Must(t, err)
	for keys, want := range map[control.Keys]judge.Outcome{
		{Right: true}: judge.Finished, {Right: true, Forward: true}: judge.WrongKeys, {Left: true, Forward: true}: judge.WrongKeys, {Left: true}: judge.WrongKeys,
	} {
		s := gametest.SessionAt(parsed[0].Ready())
		if gametest.Hold(s, keys, 100); s.Attempt().Outcome() != want {
			t.Errorf("with %+v: %s", keys, s.Attempt().Verdict())
		}
	}
}

func TestEachWayToFailSaysWhy(t *testing.T) {
	for _, c := range []struct {
		id    string
		keys  control.Keys
		ticks int
		want  string
	}{
		{"zig-zag", control.Keys{Jump: true}, 5, "No jumping"},
		{"run-and-stop", control.Keys{Jump: true}, 61 * 72, "Out of time"},
	} {
		level, catalog := gametest.BuiltIn(t, c.id)
		s := gametest.SessionAt(level)
		gametest.Hold(s, c.keys, c.ticks)
		a := s.Attempt()
		gametest.Says(t, c.id+": the verdict", a.Verdict(), c.want)
		gametest.Equal(t, c.id+": having a score", a.Result().Scored, false)
		gametest.Equal(t, c.id+": the advice", coach.Advise(a, catalog).Text(), level.Drill.Tip)
	}
	s := gametest.SessionAt(gametest.ParseLevel(t, `solid = [{box = [-99, -99, 99, 999]}]
		gate = [{box = [-99, 900, 99, 930], keys = "jump_released"}]`))
	if gametest.Hold(s, control.Keys{Jump: true}, 60); !strings.Contains(s.Attempt().Verdict(), "held {jump}") {
		t.Error(s.Attempt().Verdict())
	}
	if a := gametest.BotRun(levels.Retired("first-gaps")[0].Ready(), bot.Expert().Without(levels.NoStrafing)); a.Verdict() != "Too slow: 320 u/s, and the gate needs 330" {
		t.Error(a.Verdict())
	}
}

func TestATeleportPassesNoGateOnTheWay(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.Quake, false, "[[gate]]\nbox = [-512, 700, 512, 800]\n")
	s := gametest.SessionFrom(level, gametest.BeforeTeleport)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasTeleported)
	if s.Attempt().NextGate() != 0 {
		t.Error("the gate between its ends was passed")
	}
}

func TestHazardsEndAnAttemptInTheirOwnWords(t *testing.T) {
	killZone := func(m *maptest.Map) {
		m.Entities = append(m.Entities, maptest.Entity{
			Keys:  map[string]string{"classname": "trigger_hurt", "dmg": "1000"},
			Model: &maptest.Box{Low: movement.Vec{X: -64, Y: 300}, High: movement.Vec{X: 64, Y: 340, Z: 64}},
		})
	}
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := gametest.OnHall(t, ruleset, false, "", killZone)
		outside := levels.Spot{Feet: movement.Vec{X: 3000, Y: 64, Z: 64}, Airborne: true}
		for want, spot := range map[string]levels.Spot{"You touched lava": gametest.BeforeLava, "You hit a kill zone": gametest.HallStart, "You fell": outside} {
			s := gametest.SessionFrom(level, spot)
			start := s.Attempt().State()
			gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
			if a := gametest.Reopen(t, s.Attempt(), catalog); a.Outcome() != judge.Fell || a.Verdict() != want {
				t.Errorf("got %q, want %q", a.Verdict(), want)
			}
			if s.Restart(); s.Attempt().State() != start || start.Origin.X != spot.Feet.X {
				t.Errorf("%s: it restarts at %v", want, s.Attempt().State().Origin)
			}
		}
	})
}

func TestLavaPutsThePlayerBackAtAGate(t *testing.T) {
	const gates = "[[gate]]\nbox = [-512, 340, 512, 360]\nrespawn = { at = [0, 350] }\n[[gate]]\nbox = [-512, 900, 512, 920]\n"
	level, catalog := gametest.OnHall(t, movement.VQ3, false, gates)
	s := gametest.SessionFrom(level, gametest.BeforeLava)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	a := gametest.Reopen(t, s.Attempt(), catalog)
	gametest.Equal(t, "the outcome", a.Outcome(), judge.Finished)
	gametest.Equal(t, "the number of falls", a.Judge().Falls(), 1)
	gametest.Equal(t, "the latest hazard", a.Judge().Hazard(), judge.Lava)
}
