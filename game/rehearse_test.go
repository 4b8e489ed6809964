package game_test

import (
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
)

func TestARehearsalRestartsAtItsMomentBesideItsGhost(t *testing.T) {
	const tick, ghostsTick = 400, 300
	level, _ := gametest.BuiltIn(t, levels.GapsID)
	mine, theirs := gametest.BotRun(level, bot.Learner()), gametest.BotRun(level, bot.Expert())
	s := gametest.SessionAt(level)
	s.Rehearse(mine, tick)
	s.Race(game.NewGhostAbreast("expert", theirs, theirs.SecondsAt(ghostsTick), mine.SecondsAt(tick)))
	for range 2 {
		gametest.AtLeast(t, "the lead-in", s.LeadIn(), 0.45)
		gametest.Hold(s, control.Keys{}, tick-s.Attempt().Tick())
		gametest.Equal(t, "the player at the hand-over", s.Attempt().Pose(tick), mine.Pose(tick))
		gametest.Near(t, "the ghost's distance from its place", s.Ghost().At(s.Attempt().Seconds()).Origin.Sub(theirs.Pose(ghostsTick).Origin).Len(), 0, 0.01)
		gametest.Equal(t, "counting", s.Attempt().Result().Counts, false)
		gametest.Hold(s, control.Keys{Back: true}, 20)
		s.Restart()
	}
	s.Rehearse(mine, 0)
	gametest.Equal(t, "waiting for a key at the start", s.Waiting(), true)
}
