package proof

import (
	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/internal/playermodel"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// HandTries is how many seeded attempts each modelled hand gets.
const HandTries = 100

// A PassRate says how many of a hand's [HandTries] first attempts earn a medal or better.
type PassRate struct {
	Bronze, Silver, Gold int
}

// PassRates has the two modelled hands play the drill level as it teaches, heeding the screen. It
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
		a, _ := PlayModel(level, level.Standard(level.Ruleset), who, HeedingAll, seed, levels.LongestRun)
		for medal := range a.Result().Medal + 1 {
			earned[medal]++
		}
	}
	return PassRate{earned[levels.Bronze], earned[levels.Silver], earned[levels.Gold]}
}

// PlayWith has the modelled veteran play level once, with weaknesses planted and the luck of seed.
// It heeds only the take-off zone, so they last. It is for the tests of packages that cannot import
// the model.
func PlayWith(level *levels.Level, rules movement.Rules, seed uint64, weaknesses ...coach.Weakness) *game.Attempt {
	who := playermodel.Veteran()
	for _, w := range weaknesses {
		who = who.WithFault(w.Cause, float64(w.Side))
	}
	a, _ := PlayModel(level, rules, who, Heeding{Zone: true}, seed, levels.LongestRun)
	return a
}

// Heeding says which of the screen's teaching a modelled hand takes notice of.
type Heeding struct{ Gauge, Cue, Zone bool }

// HeedingAll takes notice of everything.
var HeedingAll = Heeding{true, true, true}

// PlayModel has the modelled hand who play level for at most seconds, with the luck of seed, taking
// notice of what heeds says. It returns the attempt, and who as the gauge and the cue have left it.
func PlayModel(level *levels.Level, rules movement.Rules, who playermodel.Character, heeds Heeding, seed uint64, seconds float64) (*game.Attempt, playermodel.Character) {
	a, who := playOnTerms(level, game.Terms{Rules: rules, Pace: 1, Spot: level.Spots[0]}, who, heeds, seed, seconds)
	a.Aids.Bot = true
	return a, who
}

// playOnTerms is [PlayModel] with the assists of terms. In slow motion the hand is no quicker than at full speed,
// which errs on the hard side.
func playOnTerms(level *levels.Level, terms game.Terms, who playermodel.Character, heeds Heeding, seed uint64, seconds float64) (*game.Attempt, playermodel.Character) {
	rules := terms.Rules
	session, player := game.NewSession(level, terms), playermodel.New(level, rules, who, seed)
	a, yaw, screen := session.Attempt(), session.Yaw(), instruments{heeds: heeds}
	for ticks := 0.0; a.Outcome() == judge.Playing && ticks*rules.TickSeconds() < seconds; ticks++ {
		var keys control.Keys
		keys, yaw = player.Play(screen.seenIn(a, yaw))
		yaw = session.Tick(control.StandardMoves(), keys, yaw)
	}
	return a, player.Character
}

// instruments stands in for the part of the screen that a modelled hand looks at.
type instruments struct {
	heeds Heeding
	cues  coach.Cuer
	zones coach.ZoneFinder
}

// seenIn returns what a hand that looks along yaw takes notice of in a.
func (s *instruments) seenIn(a *game.Attempt, yaw float64) playermodel.Screen {
	sight := playermodel.Screen{State: a.State(), Yaw: yaw, Gate: a.GateAhead()}
	if s.heeds.Gauge {
		sight.Gauge = a.Gauge().Verdict
	}
	if s.heeds.Cue {
		cue := s.cues.Cue(a)
		sight.Cue, sight.Cued = cue.Cause, cue.Text != ""
	}
	if s.heeds.Zone {
		zone, _ := s.zones.Zone(a)
		sight.Spacing, sight.Zone = zone.Spacing, zone.Aim
	}
	return sight
}
