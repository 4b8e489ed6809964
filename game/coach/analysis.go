package coach

import (
	"math"
	"slices"

	"wishdir/game/coach/holdup"
	"wishdir/game/coach/internal/whatif"
	"wishdir/game/coach/timesheet"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// An analysis takes in a run's ticks, and then chooses what to say.
type analysis struct {
	// rules are those in force on the latest tick.
	rules   *movement.Rules
	inForce func(*ledger.Tick) *movement.Rules
	allowed levels.Set[levels.Cause]
	// turnIsSet says that an assist or the route set the turn, so that the gauge showed no verdict.
	turnIsSet bool

	ticks  []int // the index in the run of each tick that was added
	length int   // of the run

	run    whatif.Run
	habits whatif.Habits
	steps  []step // once they have been valued
	meter  techniqueMeter
	water  waterLoss

	shots   Shots
	holdups holdup.Holdups
	// withheld says that some ticks were left out, since a shot, a crouch or a mover decided them.
	withheld bool

	terms    ledger.GaugeTerms
	gauge    ledger.Gauge
	verdicts [ledger.Braking + 1]float64 // seconds in the air under each
}

// newAnalysis begins on a run of length ticks, which may be blamed for the allowed causes.
func newAnalysis(rules *movement.Rules, terms ledger.GaugeTerms, allowed levels.Set[levels.Cause], length int) *analysis {
	s := &analysis{rules: rules, inForce: ledger.InForceOn(rules), terms: terms, allowed: allowed, length: length}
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

// addPlayed is [analysis.add] for a tick of the physics. It leaves out one that a shot, a crouch or a mover decided.
func (s *analysis) addPlayed(index int, t *ledger.Tick) {
	if rules := s.inForce(t); rules != s.rules { // a stretch is all played under one
		s.rules = rules
		s.run.Break()
		s.run.SetRules(rules)
	}
	if t.After.Crouched || t.Blasted() || s.shots.own(index) || s.holdups.Has(index) {
		s.withheld = true
		s.run.StartAfresh()
		s.meter.interrupt()
		return
	}
	s.add(index, t, t)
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
	case len(s.holdups) > 0 && s.habits.Hopping < leastHopping:
		return plainAdvice(heldUpAdvice)
	case s.withheld && s.habits.Hopping < leastHopping:
		return plainAdvice(withheldAdvice)
	case !found && s.habits.TakeOffs == 0:
		return plainAdvice(noHopsAdvice)
	case !found && s.habits.Hopping < leastHopping:
		return plainAdvice(fewHopsAdvice)
	case !found:
		return s.cleanAdvice()
	}
	words := s.words(s.run.Try(cause))
	advice := Advice{Cause: cause, Blames: true, Headline: words.headline, Detail: words.detail, Drill: catalog.DrillFor(cause, s.rules.Ruleset())}
	s.addCure(&advice)
	return advice
}

// addCure gives advice the worth of curing its cause, and the cured run, if that adds anything.
func (s *analysis) addCure(advice *Advice) {
	cure := s.run.Try(advice.Cause)
	if cure.Worth < 1 {
		return
	}
	advice.Worth = cure.Worth
	advice.Cured = &Cured{Name: s.words(cure).cured, Speeds: slices.Repeat([]float64{math.NaN()}, s.length), terms: s.terms, run: &s.run, cure: cure}
	for i, speed := range s.run.Speeds(cure) {
		advice.Cured.Speeds[s.ticks[i]] = speed
	}
}

// Sheet is nil, since the ticks alone have no clock.
func (s *analysis) Sheet() *timesheet.Sheet { return nil }

func (s *analysis) Habit() (*levels.Cause, float64) {
	if cause, found := s.choose(0); found {
		return &cause, max(0, math.Round(s.run.Try(cause).Worth))
	}
	return nil, 0
}
