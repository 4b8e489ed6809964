package coach

import (
	"cmp"
	"fmt"
	"iter"

	"wishdir/game"
	"wishdir/game/coach/circle"
	"wishdir/game/coach/timesheet"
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
	// Account sums up the hops that the ticks belong to.
	Account ledger.Account
	// Sheet accounts for the time of the whole run, of which the ticks are the plain hops. If it is nil, there is no advice.
	Sheet *timesheet.Sheet
	// RunUp is that in Attempt which the run started from, or nil. Launches says that its speed went into the run.
	Attempt  *game.Attempt
	RunUp    *circle.RunUp
	Launches bool
	// Shots are those of the whole run. ShotsAreAside says that they are too few to lead the advice where there is no Sheet.
	Shots         Shots
	ShotsAreAside bool
	// OtherPhysics says that what is not explained may be the doing of physics that is not known here.
	OtherPhysics bool
	// Timed says that a clock ran, so that the player was in a hurry.
	Timed bool
	// CircleJumps are those of the run, with the one that launched it.
	CircleJumps CircleJumpMeter
	// Crouched says that the JumpHeldDown line is mostly a crouch's.
	Crouched bool
	// OnlyPushes says that a key which gave no push has left no trace.
	OnlyPushes bool
	// NoAdvice says why there is no Sheet.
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
	o := s.observation
	leads := o.Sheet == nil && !o.ShotsAreAside || o.Sheet != nil && o.Shots.areTheRun(o.Sheet.From, o.Sheet.To)
	return o.withRunUp(s.adviseOnHops(catalog, stale), catalog).withShots(o.Shots, o.Shots.weakest(), leads, catalog)
}

func (s observedStudy) adviseOnHops(catalog *levels.Catalog, stale levels.Set[levels.Cause]) Advice {
	switch sheet := s.observation.Sheet; {
	case sheet == nil:
		return plainAdvice(s.observation.NoAdvice)
	case sheet.IsMostlyUnjudged() && (!s.observation.Timed || len(sheet.Ranked()) == 0):
		if s.observation.OtherPhysics {
			detail := fmt.Sprintf("Its physics may be one that wishdir does not know, and %.1f of these %.1f s cannot be judged.", sheet.Length-sheet.Judged, sheet.Length)
			return Advice{Headline: "Too little of this run is explained to coach it.", Detail: detail, Sheet: sheet}
		}
		detail := fmt.Sprintf("It decided the speed for %.1f of these %.1f s, which leaves little strafing to judge.", sheet.Length-sheet.Judged, sheet.Length)
		return Advice{Headline: "This is the work of a weapon, a pad, water or lava.", Detail: detail, Sheet: sheet}
	}
	advice := s.adviseInSeconds(s.observation.Sheet, catalog, stale, s.timeWords)
	if advice.Cured != nil {
		advice.Cured.Name = cmp.Or(s.curedName(advice.Cause), advice.Cured.Name)
	}
	return advice
}

// curedName returns how the run differs with cause cured, if a demo shows less of that than a run here would.
func (s observedStudy) curedName(cause levels.Cause) string {
	switch {
	case cause == levels.JumpHeldDown && s.observation.Crouched:
		return "without the crouch"
	case cause == levels.NoKey && s.observation.OnlyPushes:
		return "with a push"
	}
	return ""
}

func (s observedStudy) Sheet() *timesheet.Sheet { return s.observation.Sheet }

func (s observedStudy) Technique() Technique {
	h := s.analysis.Technique()
	if s.observation.CircleJumps.fill(&h); s.observation.OnlyPushes {
		h.KeyLag = nil
	}
	if sheet := s.observation.Sheet; sheet != nil { // which has the corners' jumps too
		h.Jumps, h.OnTime = sheet.Jumps, sheet.Jumps-sheet.LateJumps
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
