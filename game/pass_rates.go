package game

import (
	"wishdir/game/control"
	"wishdir/game/internal/playermodel"
	"wishdir/levels"
	"wishdir/movement"
)

// HandTries is how many seeded attempts each modelled hand gets.
const HandTries = 100

// A PassRate says how many of a hand's [HandTries] first attempts earn a medal or better.
type PassRate struct {
	Bronze, Silver, Gold int
}

// PassRates has the two modelled hands play a drill as it teaches, heeding the screen. It
// reports false if the drill needs a technique that they cannot be taught.
func PassRates(level *levels.Level) (newcomer, veteran PassRate, taught bool) {
	if !playermodel.CanBeTaught(level) {
		return newcomer, veteran, false
	}
	return passRate(level, playermodel.Newcomer()), passRate(level, playermodel.Veteran()), true
}

func passRate(level *levels.Level, who playermodel.Character) PassRate {
	var earned [levels.Gold + 1]int
	for seed := range uint64(HandTries) {
		a, _ := playByHand(level, level.Rules(level.Ruleset.Rules()), who, heedingAll, seed, levels.LongestRun)
		for medal := range a.Result().Medal + 1 {
			earned[medal]++
		}
	}
	return PassRate{earned[levels.Bronze], earned[levels.Silver], earned[levels.Gold]}
}

// A Weakness is one thing that a player does badly.
type Weakness struct {
	Cause levels.Cause
	// Side is 1 if it is only to the left, and −1 if only to the right. It is for UnderTurn.
	Side int
}

// PlayWith has the modelled veteran play a level once, with some weaknesses planted. It
// heeds only the take-off zone, so they last.
func PlayWith(level *levels.Level, rules movement.Rules, seed uint64, weaknesses ...Weakness) *Attempt {
	who := playermodel.Veteran()
	for _, w := range weaknesses {
		who = who.Planted(w.Cause, float64(w.Side))
	}
	a, _ := playByHand(level, rules, who, heeding{zone: true}, seed, levels.LongestRun)
	return a
}

// heeding says which of the screen's teaching a modelled hand takes notice of.
type heeding struct{ gauge, cue, zone bool }

var heedingAll = heeding{true, true, true}

// playByHand has a modelled hand play a level for at most so many seconds. It returns the
// attempt, and the hand as the gauge and the cue have left it.
func playByHand(level *levels.Level, rules movement.Rules, who playermodel.Character, heeds heeding, seed uint64, seconds float64) (*Attempt, playermodel.Character) {
	session, player := NewSession(level, Terms{Rules: rules, Pace: 1, Spot: level.Spots[0]}), playermodel.New(level, rules, who, seed)
	a, yaw := session.Attempt(), session.Yaw()
	for ticks := 0.0; a.Outcome() == Playing && ticks*rules.TickSeconds() < seconds; ticks++ {
		var keys control.Keys
		keys, yaw = player.Play(a.sight(yaw, heeds))
		yaw = session.Tick(control.StandardMoves(), keys, yaw)
	}
	a.Aids.Bot = true
	return a, player.Character
}

// sight returns what the screen shows, and a hand takes notice of.
func (a *Attempt) sight(yaw float64, heeds heeding) playermodel.Sight {
	sight := playermodel.Sight{State: a.State(), Yaw: yaw, Gate: a.GateAhead()}
	if heeds.gauge {
		sight.Gauge = a.Gauge().Verdict
	}
	if heeds.cue {
		cue := a.Cue()
		sight.Cue, sight.Cued = cue.Cause, cue.Text != ""
	}
	if heeds.zone {
		zone, _ := a.TakeOffZone()
		sight.Spacing, sight.Zone = zone.spacing, zone.aim
	}
	return sight
}
