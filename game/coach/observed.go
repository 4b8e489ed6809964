package coach

import (
	"cmp"
	"iter"
	"math"

	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// ObservableCauses are all that a demo can be blamed for. It cannot tell why its player
// stopped, or what they touched, and a side key alone is a choice.
var ObservableCauses = StrafingCauses &^ levels.SetOf(levels.OnFoot, levels.WeakerKeys)

// An Observation is the part of a run in a real game that can be judged.
type Observation struct {
	// Rules are those of the run's start, and Length is its ticks in all.
	Rules  *movement.Rules
	Length int
	Ticks  iter.Seq[ObservedTick]
	// Account sums up the hops that the ticks belong to, and Title names its lines.
	Account ledger.Account
	Title   func(levels.Cause) string
	// CircleJump is the speed of the best, or 0.
	CircleJump float64
	// Crouched says that the JumpHeldDown line is mostly a crouch's.
	Crouched bool
	// OnlyPushes says that a key which gave no push has left no trace.
	OnlyPushes bool
	// NoAdvice says why there can be none, or is "".
	NoAdvice string
}

// An ObservedTick is a tick that was worked out from a demo.
type ObservedTick struct {
	Index int
	Rules *movement.Rules
	// Known is Whole without any part that is a guess. Both are valid only until the next tick.
	Whole, Known *ledger.Tick
	// AfterGap says that the tick before is left out, and AfterStop that the speed owes little to that of the last given.
	AfterGap, AfterStop bool
}

// Study analyses the ticks, with the gauge on terms.
func (o *Observation) Study(terms ledger.GaugeTerms) Study {
	s := newAnalysis(o.Rules, terms, ObservableCauses, o.Length)
	for t := range o.Ticks {
		if t.AfterStop {
			s.run.StartAfresh()
		}
		if t.AfterGap {
			s.interrupt()
		}
		s.rules = t.Rules
		s.run.SetRules(t.Rules)
		s.add(t.Index, t.Whole, t.Known)
	}
	return observedStudy{s, o}
}

// An observedStudy says no more than its observation shows.
type observedStudy struct {
	*analysis
	observation *Observation
}

func (s observedStudy) Advice(catalog *levels.Catalog, stale levels.Set[levels.Cause]) Advice {
	if s.observation.NoAdvice != "" {
		return plainAdvice(s.observation.NoAdvice)
	}
	advice := s.analysis.Advice(catalog, stale)
	if !advice.Blames {
		return s.adviseOnLoss(catalog)
	}
	if w, differs := s.observedWords(advice.Cause); differs {
		advice.Headline, advice.Detail = w.headline, w.detail
		if advice.Cured != nil {
			advice.Cured.Name = cmp.Or(w.cured, advice.Cured.Name)
		}
	}
	return advice
}

func (s observedStudy) Technique() Technique {
	h := s.analysis.Technique()
	if h.CircleJump = math.Round(s.observation.CircleJump); s.observation.OnlyPushes {
		h.KeyLag = nil
	}
	return h
}

func (s observedStudy) Habit() (*levels.Cause, float64) {
	if cause, worth := s.analysis.Habit(); cause != nil {
		return cause, worth
	}
	if cause, found := s.largestLoss(); found {
		return &cause, 0
	}
	return nil, 0
}

// largestLoss stands in for the best cure where none adds much. A real player steers by what they
// see, which a replay of their inputs does not, so it can miss what the ledger shows.
func (s observedStudy) largestLoss() (levels.Cause, bool) {
	const leastShare = 0.08 // of the possible gain
	account := &s.observation.Account
	for _, cause := range account.Ranked(leastShare*account.Possible, nil) {
		if s.allowed.Has(cause) && account.Lines[cause] > 0 {
			return cause, true
		}
	}
	return 0, false
}

func (s observedStudy) adviseOnLoss(catalog *levels.Catalog) Advice {
	cause, found := s.largestLoss()
	if !found {
		return plainAdvice(nothingAdvice)
	}
	share := s.observation.Account.Lines[cause] / s.observation.Account.Possible
	return Advice{
		Cause: cause, Blames: true, Drill: catalog.DrillFor(cause, s.rules.Ruleset()),
		Headline: "Your largest loss is " + s.observation.Title(cause) + ".",
		Detail:   "It took " + percent(share) + " of the possible gain. No one change to this run would add much, so work on it in the drill.",
	}
}
