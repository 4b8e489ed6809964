package control

import (
	"testing"

	"wishdir/movement"
)

func TestMovesOfEachClient(t *testing.T) {
	for _, c := range []struct {
		ruleset        movement.Ruleset
		alwaysRun, run bool
		forward, side  float64
	}{
		{movement.Quake, false, false, 200, -350}, {movement.Quake, false, true, 400, -700},
		{movement.Quake, true, false, 400, -350}, {movement.Quake, true, true, 800, -700},
		{movement.QuakeWorld, true, false, 400, -352}, {movement.QuakeWorld, true, true, 508, -508},
		{movement.VQ3, true, false, 127, -127}, {movement.CPM, true, true, 64, -64},
		{movement.ProMode, false, false, 64, -64}, {movement.VQ3, false, true, 127, -127},
	} {
		rules, moves := c.ruleset.Rules(), StandardMoves()
		moves.AlwaysRun = c.alwaysRun
		if cmd := moves.Command(&rules, Keys{Forward: true, Left: true, Run: c.run}, 0); cmd.Forward != c.forward || cmd.Side != c.side {
			t.Errorf("%+v: sent %g, %g", c, cmd.Forward, cmd.Side)
		}
	}
}

func TestRunningWithEveryMove(t *testing.T) {
	for _, c := range []struct {
		ruleset        movement.Ruleset
		alwaysRun, run bool
		forward, side  float64
	}{
		{movement.Quake, true, false, 400, -700}, {movement.Quake, true, true, 200, -350},
		{movement.Quake, false, false, 200, -350}, {movement.Quake, false, true, 400, -700},
		{movement.QuakeWorld, true, false, 400, -508}, {movement.VQ3, true, false, 127, -127},
	} {
		rules, moves := c.ruleset.Rules(), StandardMoves()
		moves.AlwaysRun, moves.RunKind = c.alwaysRun, EveryMove
		if cmd := moves.Command(&rules, Keys{Forward: true, Left: true, Run: c.run}, 0); cmd.Forward != c.forward || cmd.Side != c.side {
			t.Errorf("%+v: sent %g, %g", c, cmd.Forward, cmd.Side)
		}
	}
}

func TestAPressCountsHalfOnlyInQuake(t *testing.T) {
	left, tap, both := Keys{Left: true}, Keys{Left: true, Forward: true}, Keys{Left: true, Right: true}
	for _, c := range []struct {
		ruleset       movement.Ruleset
		before, keys  Keys
		forward, side float64
	}{
		{movement.Quake, left, tap, 200, -700}, {movement.Quake, tap, tap, 400, -700}, {movement.Quake, tap, left, 0, -700},
		{movement.Quake, Keys{}, Keys{Back: true, Right: true}, -200, 350}, {movement.Quake, left, both, 0, -350},
		{movement.QuakeWorld, left, tap, 400, -508}, {movement.VQ3, Keys{}, tap, 127, -127},
	} {
		rules, moves := c.ruleset.Rules(), StandardMoves()
		moves.RunKind = EveryMove
		if cmd := moves.CommandAfter(&rules, c.before, c.keys, 0); cmd.Forward != c.forward || cmd.Side != c.side {
			t.Errorf("%+v: sent %g, %g", c, cmd.Forward, cmd.Side)
		}
	}
}
