package rebuild

import (
	"fmt"
	"slices"
	"testing"

	"wishdir/game/demo/internal/demofile"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestOnlyPlainStrafingIsJudged(t *testing.T) {
	type verdict struct {
		Doubt Doubt
		Event Event
	}
	plain := verdict{}
	// inSecondHop steers only in that hop, and through the landing that ends it.
	inSecondHop := func(steer func(moment, *movement.Command, movement.State)) func(moment, *movement.Command, movement.State) {
		return func(now moment, cmd *movement.Command, s movement.State) {
			if now.hop == 2 {
				steer(now, cmd, s)
			}
		}
	}
	runOn := inSecondHop(func(now moment, cmd *movement.Command, _ movement.State) {
		cmd.Forward, cmd.Jump = movement.FullMove, now.tick > 130
	})
	brake := inSecondHop(func(now moment, cmd *movement.Command, _ movement.State) {
		if now.tick < 30 {
			cmd.Forward = -movement.FullMove
		}
	})
	corner := inSecondHop(func(_ moment, cmd *movement.Command, s movement.State) {
		cmd.Side, cmd.Yaw = -movement.FullMove, s.Velocity.Yaw()
	})
	for name, c := range map[string]struct {
		format
		speed   float64
		steer   func(moment, *movement.Command, movement.State)
		disturb func(moment, *movement.State)
		want    []verdict
	}{
		"plain hops":      {defrag, 400, nil, nil, []verdict{plain, plain, plain, plain}},
		"slow hops":       {defrag, 200, nil, nil, slices.Repeat([]verdict{{Doubt: Slow}}, 4)},
		"a server's demo": {mvd, 400, nil, nil, slices.Repeat([]verdict{{Doubt: Unseen}}, 4)},
		"a wall":          {defrag, 400, nil, once(slowDown), []verdict{plain, {Touched, Contact}, plain, plain}},
		"a push":          {qwd, 400, nil, once(push), []verdict{plain, {Disturbed, Pushed}, plain, plain}},
		"a teleport":      {cpma, 400, nil, once(teleport), []verdict{plain, {Disturbed, Teleport}, plain, plain}},
		"time on foot":    {defrag, 400, runOn, nil, []verdict{plain, {Doubt: OnFoot}, plain, plain}},
		"a stop":          {defrag, 400, brake, nil, []verdict{plain, {Doubt: Stopped}, plain, plain}},
		"a corner":        {defrag, 400, corner, nil, []verdict{plain, {Doubt: Cornered}, plain, plain}},
	} {
		d := c.scripted(t, c.speed, c.steer, c.disturb)
		var got []verdict
		var starts, wantStarts []int
		for i, hop := range hopsOf(c.rebuild(t, d)) {
			got = append(got, verdict{hop.Doubt, hop.Event})
			starts, wantStarts = append(starts, hop.From), append(wantStarts, jumpsIn(d.Ticks)[i]+1)
			gametest.Near(t, fmt.Sprintf("%s: the sum of hop %d's lines", name, hop.Number), hop.Net(), hop.EndSpeed-hop.StartSpeed, 1e-3)
		}
		gametest.Equal(t, name, got, c.want)
		gametest.Equal(t, name+": where the hops begin", starts, wantStarts)
	}
}

func TestACrouchIsToldFromAHeldJump(t *testing.T) {
	d := defrag.scripted(t, 400, func(now moment, cmd *movement.Command, _ movement.State) {
		cmd.Jump = cmd.Jump || now.hop == 2 && now.tick < 60
	}, nil)
	at := jumpsIn(d.Ticks)[1] + 30
	for _, d.Crouch = range []bool{false, true} {
		ticks := defrag.rebuild(t, d)
		var crouched []bool
		for _, hop := range hopsOf(ticks) {
			crouched = append(crouched, hop.Crouched)
		}
		gametest.Equal(t, "which hops are crouched", crouched, []bool{false, d.Crouch, false, false})
		gametest.Equal(t, "a tick's Jump flag", ticks.Command(at).Jump, true)
		gametest.Equal(t, "its meaning crouch", ticks.Crouches(at), d.Crouch)
	}
}

func TestAServersDemoCreditsNoRespawnOrKnockbackToThePlayer(t *testing.T) {
	// hit comes just after the third take-off, so it is in the speed that the second hop ends with.
	hit := func(now moment, s *movement.State) {
		if now.hop == 3 && now.tick == 2 {
			push(s)
		}
	}
	for name, c := range map[string]struct {
		disturb func(moment, *movement.State)
		hurts   bool
		want    []Event
	}{
		"a respawn": {once(func(s *movement.State) { teleport(s); push(s) }), false, []Event{NoEvent, Teleport, NoEvent, NoEvent}},
		"knockback": {hit, true, []Event{NoEvent, Knockback, Knockback, NoEvent}},
	} {
		d := mvd.scripted(t, 400, nil, c.disturb)
		file, err := demofile.Read("a.mvd", d.MVD(), nil)
		gametest.Must(t, err)
		if c.hurts {
			file.Players[0].Samples[jumpsIn(d.Ticks)[2]+4].Marks |= demofile.KnockedBack
		}
		ticks, err := Make(file, &file.Players[0], nil)
		gametest.Must(t, err)
		var events []Event
		for _, hop := range hopsOf(ticks) {
			what := fmt.Sprintf("%s, hop %d", name, hop.Number)
			events = append(events, hop.Event)
			gametest.AtMost(t, what+": the player's gain", max(hop.Possible, hop.AirGain), 10)
			gametest.Near(t, what+": the sum of its lines", hop.Net(), hop.EndSpeed-hop.StartSpeed, 1e-3)
		}
		gametest.Equal(t, name, events, c.want)
	}
}
