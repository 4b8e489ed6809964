package coach

import (
	"cmp"
	"math"
	"slices"

	"wishdir/game/coach/internal/whatif"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// An analysis takes in a run's ticks, and then chooses what to say.
type analysis struct {
	rules   *movement.Rules
	allowed levels.Set[levels.Cause]
	// turnIsSet says that an assist or the route set the turn, so that the gauge showed no verdict.
	turnIsSet bool

	ticks  []int // the index in the run of each tick that was added
	length int   // of the run

	run    whatif.Run
	habits whatif.Habits
	meter  techniqueMeter
	water  waterLoss

	terms    ledger.GaugeTerms
	gauge    ledger.Gauge
	verdicts [ledger.Braking + 1]float64 // seconds in the air under each
}

// newAnalysis begins on a run of length ticks, which may be blamed for the allowed causes.
func newAnalysis(rules *movement.Rules, terms ledger.GaugeTerms, allowed levels.Set[levels.Cause], length int) *analysis {
	s := &analysis{rules: rules, terms: terms, allowed: allowed, length: length}
	s.run.Reset(rules)
	return s
}

// add takes in t, which has the given index in the run. observed is t without any part that is a guess.
func (s *analysis) add(index int, t, observed *ledger.Tick) {
	s.ticks = append(s.ticks, index)
	s.run.Add(observed)
	s.gauge.Add(s.terms, t)
	s.meter.add(s.rules, t, s.gauge.Verdict)
	s.water.add(t)
	if !t.Grounded() && !t.Wet() {
		s.verdicts[s.gauge.Verdict] += t.Command.Seconds
	}
}

// interrupt says that the player has been put somewhere else.
func (s *analysis) interrupt() {
	s.run.Break()
	s.meter.interrupt()
}

func (s *analysis) isQuake3() bool { return s.rules.Ruleset().IsQuake3() }

func (s *analysis) Advice(catalog *levels.Catalog, stale levels.Set[levels.Cause]) Advice {
	cause, found := s.choose(stale)
	switch {
	case s.blamesWater(found):
		return s.adviseOnWater(catalog)
	case !found && s.habits.TakeOffs == 0:
		return plainAdvice(noHopsAdvice)
	case !found && s.habits.Hopping < leastHopping:
		return plainAdvice(fewHopsAdvice)
	case !found:
		return plainAdvice(nothingAdvice)
	}
	cure := s.run.Try(cause)
	words := s.words(cure)
	advice := Advice{Headline: words.headline, Detail: words.detail, Drill: catalog.DrillFor(cause, s.rules.Ruleset())}
	advice.Cause, advice.Blames = cause, true
	if cure.Worth >= 1 {
		advice.Worth = cure.Worth
		advice.Cured = &Cured{Name: words.cured, Speeds: slices.Repeat([]float64{math.NaN()}, s.length), rules: *s.rules, terms: s.terms, run: &s.run, cure: cure}
		for i, speed := range s.run.Speeds(cure) {
			advice.Cured.Speeds[s.ticks[i]] = speed
		}
	}
	return advice
}

func (s *analysis) Habit() (*levels.Cause, float64) {
	if cause, found := s.choose(0); found {
		return &cause, max(0, math.Round(s.run.Try(cause).Worth))
	}
	return nil, 0
}

// leastHopping is the fewest seconds of hopping that are worth replaying.
const leastHopping = 1.2

// choose returns the cause of the first rule that applies. docs/dev/coach.md gives the same list.
func (s *analysis) choose(stale levels.Set[levels.Cause]) (levels.Cause, bool) {
	s.habits = s.run.Habits()
	h := &s.habits
	first := func(rules ...rule) (levels.Cause, bool) {
		for _, r := range rules {
			if r.applies && s.allowed.Has(r.cause) {
				return r.cause, true
			}
		}
		return 0, false
	}
	if h.TakeOffs == 0 {
		return 0, false
	}
	if h.Hopping < leastHopping {
		return first(rule{levels.LateJump, s.neverReleases()}, rule{levels.OnFoot, h.RunUp+h.OnFoot > h.Seconds/2 && h.RunUp+h.OnFoot > 2})
	}
	best, worthNaming := s.bestCure(stale)
	return first(
		// What a held key costs is mostly outside the stretches, where no replay sees it.
		rule{levels.LateJump, s.neverReleases() && h.OnFoot > h.Hopping/2},
		rule{levels.NoKey, !s.isQuake3() && h.NoSideKey >= 0.3},
		rule{levels.JumpHeldDown, s.isQuake3() && h.JumpDown >= 0.85},
		rule{best, worthNaming},
		rule{levels.LateJump, s.neverReleases()},
		// With badly timed keys, letting go of forward alone is slower: the keys come first.
		rule{levels.ForwardHeld, s.holdsForward() && s.doesNoHarm(levels.ForwardHeld)},
		rule{levels.Switch, s.holdsForward() && h.KeyError > 0},
		rule{levels.ForwardHeld, s.holdsForward()},
		rule{levels.NoKey, h.NoSideKey >= 0.3},
		rule{levels.OnFoot, h.OnFoot >= 0.1*h.Seconds},
		rule{levels.LateJump, s.mostlyLate()},
		rule{levels.UnderTurn, s.mostlyTooSlow()},
		rule{levels.LandingAim, s.allowed.Has(levels.LandingAim) && s.run.Try(levels.LandingAim).Worth >= s.leastWorth()},
	)
}

// A rule names a cause if it applies.
type rule struct {
	cause   levels.Cause
	applies bool
}

func (s *analysis) neverReleases() bool {
	return s.habits.Unreleased > 0 && 3*s.habits.Unreleased >= s.habits.Landings
}

func (s *analysis) doesNoHarm(cause levels.Cause) bool {
	return s.run.Try(cause).Worth >= -s.leastWorth()
}

func (s *analysis) holdsForward() bool { return !s.isQuake3() && s.habits.ForwardHeld >= 0.6 }

// leastWorth is the smallest gain that is worth a player's attention.
func (s *analysis) leastWorth() float64 {
	if s.isQuake3() {
		return 0.01 * s.habits.MeanSpeed
	}
	return 0.02 * s.habits.MeanSpeed
}

// bestCure tries every cure that makes sense, and prefers one that is not stale.
func (s *analysis) bestCure(stale levels.Set[levels.Cause]) (best levels.Cause, found bool) {
	var most float64
	for _, cause := range s.allowed.Members() {
		if cause >= levels.CauseCount || !s.worthTrying(cause) {
			continue
		}
		weight := s.run.Weight(s.run.Try(cause))
		fresher, staler := stale.Has(best) && !stale.Has(cause), stale.Has(cause) && !stale.Has(best)
		if weight >= s.leastWorth() && (!found || fresher || weight > most && !staler) {
			best, most, found = cause, weight, true
		}
	}
	return best, found
}

func (s *analysis) worthTrying(cause levels.Cause) bool {
	switch cause {
	case levels.LandingAim, levels.LandingFriction, levels.Rounding, levels.Triggers, levels.Water, levels.OnFoot:
		return false
	case levels.JumpHeldDown, levels.WeakerKeys:
		return s.isQuake3()
	case levels.WrongKey:
		return !s.isQuake3()
	case levels.NoKey:
		return s.habits.NoSideKey >= 0.05 // less is the passing from key to key
	case levels.ForwardHeld:
		return !s.isQuake3() && s.habits.ForwardHeld >= 0.25 // less is the run-up's last moment, or the tap
	case levels.UnderTurn:
		return s.gaugeAgrees(ledger.TooLittle) && !s.turnsWithKeys()
	case levels.OverTurn:
		return s.gaugeAgrees(ledger.TooMuch) && !s.turnsWithKeys()
	}
	return true
}

// gaugeAgrees reports whether the player often saw verdict, so that advice does not contradict the
// gauge. With forward held, they saw no verdict.
func (s *analysis) gaugeAgrees(verdict ledger.Verdict) bool {
	air := 0.0
	for _, seconds := range s.verdicts {
		air += seconds
	}
	return !s.turnIsSet && (s.verdicts[verdict] >= air/4 || s.holdsForward())
}

// mostlyLate reports whether most jumps were late. The replay misses that for a player who turns as
// fast as their speed allows: at more speed that turn brakes, and hides what jumping on time is
// worth.
func (s *analysis) mostlyLate() bool {
	return s.habits.Late >= 2 && 2*s.habits.Late > s.habits.Landings
}

// mostlyTooSlow reports whether the turn was mostly too slow, in a run so short that no cure has
// time to add much.
func (s *analysis) mostlyTooSlow() bool {
	return s.verdicts[ledger.TooLittle] > s.habits.Hopping/2 && s.worthTrying(levels.UnderTurn) && s.run.Try(levels.UnderTurn).Worth >= s.leastWorth()/2
}

// turnsWithKeys reports whether the turn keys made the turn. That is never so in Quake III, where
// they set an angle like any mouse.
func (s *analysis) turnsWithKeys() bool {
	return !s.isQuake3() && s.run.TurnsAt(cmp.Or(s.terms.KeyTurn, ledger.DefaultKeyTurn))
}
