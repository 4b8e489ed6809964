package game

import (
	"wishdir/game/control"
	"wishdir/game/internal/hand"
	"wishdir/levels"
	"wishdir/movement"
)

// heeding says which of the screen's teaching a modelled hand takes notice of.
type heeding struct{ gauge, cue bool }

// playByHand has a modelled hand play a level for at most so many seconds. It returns the
// attempt, and the hand as the gauge and the cue have left it.
func playByHand(level *levels.Level, rules movement.Rules, who hand.Character, heeds heeding, seed uint64, seconds float64) (*Attempt, hand.Character) {
	session, player := NewSession(level, Terms{Rules: rules, Pace: 1, Spot: level.Spots[0]}), hand.New(level, rules, who, seed)
	a, yaw := session.Attempt(), session.Yaw()
	for ticks := 0.0; a.Outcome() == Playing && ticks*rules.TickSeconds() < seconds; ticks++ {
		sight := hand.Sight{State: a.State(), Yaw: yaw}
		if heeds.gauge {
			sight.Gauge = a.Gauge().Verdict
		}
		if heeds.cue {
			cue := a.Cue()
			sight.Cue, sight.Cued = cue.Cause, cue.Text != ""
		}
		var keys control.Keys
		keys, yaw = player.Play(sight)
		yaw = session.Tick(control.StandardMoves(), keys, yaw)
	}
	a.Aids.Bot = true
	return a, player.Character
}
