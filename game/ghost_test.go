package game_test

import (
	"math"
	"testing"

	. "wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestGhostGap(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "one-side") // its laps pass the same places
	run, s := gametest.BotRun(level, bot.Novice()), gametest.SessionAt(level)
	s.Race(NewGhost("self", run))
	gametest.Hold(s, control.Keys{Forward: true, Back: true}, 72) // a second spent standing
	for _, in := range run.Inputs()[:run.Tick()-20] {
		s.Tick(control.StandardMoves(), control.KeysOf(in.Command(0)), in.Command(0).Yaw)
		if behind, known := s.Ghost().Behind(); s.Attempt().Seconds() > 3 && (!known || math.Abs(behind-1) > 0.05) {
			t.Fatalf("at %.1f s the player is %.2f s behind", s.Attempt().Seconds(), behind)
		}
	}
}

func TestAGhostWaitsAtTheStartLine(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.ProMode, true, "")
	s := gametest.SessionAt(level)
	gametest.Hold(s, gametest.Forward, 1)
	gametest.Hold(s, control.Keys{}, 300)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	ghost := NewGhost("best", s.Attempt())
	s.Restart()
	s.Race(ghost)
	a := s.Attempt()
	gametest.Hold(s, gametest.Forward, 20)
	if _, racing := ghost.Behind(); racing || math.Abs(ghost.At(a.Seconds()).Origin.Y-200) > 45 {
		t.Errorf("before the line it is at %v", ghost.At(a.Seconds()).Origin)
	}
	check := func(when string, want float64) {
		t.Helper()
		behind, racing := ghost.Behind()
		if !racing {
			t.Errorf("%s the ghost is not racing", when)
		}
		gametest.Near(t, when+", the player's lag", behind, want, 0.05)
		gametest.Near(t, when+", the ghost's lead in seconds", (ghost.At(a.Seconds()).Origin.Y-a.State().Origin.Y)/320, want, 0.05)
	}
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(500))
	check("at the same pace", 0)
	gametest.Hold(s, control.Keys{}, 125)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(1300))
	check("after a rest", 0.9)
	s.Rewind()
	a = s.Attempt()
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(1400))
	check("after a rewind", 0.9)
}

func TestAGhostIsFollowedThroughATeleport(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.VQ3, false, "")
	s := gametest.SessionFrom(level, gametest.BeforeTeleport)
	gametest.Hold(s, gametest.Forward, 300)
	ghost := NewGhost("replay", s.Attempt())
	s.Restart()
	s.Race(ghost)
	gametest.Hold(s, control.Keys{Left: true, Right: true, Back: true}, 1)
	gametest.Hold(s, control.Keys{}, 124)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasTeleported)
	gametest.Hold(s, gametest.Forward, 30)
	if behind, racing := ghost.Behind(); !racing || math.Abs(behind-1) > 0.05 {
		t.Errorf("%g s behind", behind)
	}
}
