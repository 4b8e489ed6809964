package game_test

import (
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
)

// This is why the view stays level there.
func TestLookingUpWouldPassTheStrokesDrillWithoutAStroke(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "out-of-the-pool-vq3")
	path := gametest.BotRun(level, bot.Expert()).Samples()
	s, next := gametest.SessionAt(level), 0
	for a := s.Attempt(); !gametest.HasEnded(a); {
		state, keys := a.State(), control.Keys{Forward: true}
		for next < len(path)-1 && path[next].Origin().Sub(state.Origin).Len2D() < 80 {
			next++
		}
		if state.Immersion >= movement.ToTheWaist {
			keys.Pitch = -30
		}
		gametest.Equal(t, "the reach", a.Reach(), control.Reach{})
		s.Tick(control.StandardMoves(), keys, path[next].Origin().Sub(state.Origin).Yaw())
	}
	result := s.Attempt().Result()
	t.Log(game.RoundTime(s.Attempt().Seconds(), 2), result.Medal)
	gametest.AtLeast(t, "the medal", int(result.Medal), int(levels.Silver))
}
