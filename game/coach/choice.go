package coach

import (
	"cmp"
	"slices"

	"wishdir/game/coach/internal/whatif"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// leastHopping is the fewest seconds of hopping that are worth replaying.
const leastHopping = 1.2

// choose returns the first step on the way to sound technique. docs/dev/coach.md explains how.
func (s *analysis) choose(stale levels.Set[levels.Cause]) (levels.Cause, bool) {
	s.habits = s.run.Habits()
	h := &s.habits
	switch {
	case h.TakeOffs == 0:
		return 0, false
	case h.Hopping < leastHopping && s.neverReleases() && s.allowed.Has(levels.LateJump):
		return levels.LateJump, true
	case h.Hopping < leastHopping:
		return levels.OnFoot, s.allowed.Has(levels.OnFoot) && h.RunUp+h.OnFoot > max(h.Seconds/2, 2)
	}
	steps := s.firstSteps(s.valueCures())
	if len(steps) == 0 {
		return s.leftOver()
	}
	// The best step that they have not been told of lately, or else the best.
	fresh := slices.IndexFunc(steps, func(st step) bool { return !stale.Has(st.cause) })
	return steps[max(fresh, 0)].cause, true
}

// A step is the cure of one fault, with what it adds in u/s.
type step struct {
	cause levels.Cause
	// now is with the other faults as they are, and later once those have been cured.
	now, later float64
}

// valueCures values the cure of each fault that the run shows.
func (s *analysis) valueCures() []step {
	if s.steps != nil {
		return s.steps
	}
	var cures, way []whatif.Cure
	for _, cause := range s.allowed.Members() {
		if cause < levels.CauseCount && s.shows(cause) {
			cures = append(cures, s.run.Try(cause))
		}
	}
	// Sound technique has no fault of the keys or the jump. How far to turn is a matter of degree, and is left as it is.
	for _, cure := range cures {
		if (keyCauses | jumpCauses).Has(cure.Cause) && cure.Changes {
			way = append(way, cure)
		}
	}
	for _, cure := range cures {
		st := step{cause: cure.Cause, now: s.run.Weight(cure)}
		if st.later = st.now; cure.Changes {
			cure.Worth = s.run.WorthAfter(cure, way)
			st.later = s.run.Weight(cure)
		}
		s.steps = append(s.steps, st)
	}
	return s.steps
}

// firstSteps returns those of all that can be taken next, the best first.
func (s *analysis) firstSteps(all []step) []step {
	least := s.leastWorth()
	only := func(wanted func(step) bool) []step {
		return slices.DeleteFunc(slices.Clone(all), func(st step) bool { return !wanted(st) })
	}
	byWay := func(steps []step) []step {
		// A step that would make them slower for now waits for any that would not.
		harms := func(st step) float64 { return min(st.now+least, 0) }
		slices.SortStableFunc(steps, func(a, b step) int {
			return cmp.Or(cmp.Compare(harms(b), harms(a)), cmp.Compare(b.now+b.later, a.now+a.later))
		})
		return steps
	}
	if missing := s.missingBasics(); missing != 0 {
		basics := byWay(only(func(st step) bool { return missing.Has(st.cause) }))
		// With badly timed keys, letting go of forward alone gains nothing or is slower, so the keys come first.
		if keys := only(func(st step) bool { return st.cause == levels.Switch && st.later >= least }); missing == levels.SetOf(levels.ForwardHeld) && basics[0].now < least {
			return append(keys, basics...)
		}
		return basics
	}
	paying := only(func(st step) bool { return st.now >= least })
	slices.SortStableFunc(paying, func(a, b step) int { return cmp.Compare(b.now, a.now) })
	return append(paying, byWay(only(func(st step) bool { return st.now < least && st.now > -least && st.later >= 2*least }))...)
}

// missingBasics returns the habits without whose cure nothing finer can be judged: the gauge gives no verdict while
// forward is held, and a replay finds nothing to mend in a flight with no key, or in time on foot.
func (s *analysis) missingBasics() (missing levels.Set[levels.Cause]) {
	h := &s.habits
	forward := s.holdsForward() && s.allowed.Has(levels.ForwardHeld)
	late := s.allowed.Has(levels.LateJump) && (s.neverReleases() && h.OnFoot > h.Hopping/2 || forward && h.Late > 0 && 8*h.Late >= h.Landings)
	switch {
	case late:
		return levels.SetOf(levels.LateJump).With(levels.ForwardHeld, forward && h.NoSideKey < 0.3)
	case !s.isQuake3() && h.NoSideKey >= 0.3 && s.allowed.Has(levels.NoKey):
		return levels.SetOf(levels.NoKey)
	case s.isQuake3() && h.JumpDown >= 0.85 && s.allowed.Has(levels.JumpHeldDown):
		return levels.SetOf(levels.JumpHeldDown)
	}
	return missing.With(levels.ForwardHeld, forward)
}

// leftOver names what the run's own figures show to be amiss, where no cure adds much.
func (s *analysis) leftOver() (levels.Cause, bool) {
	h, harmless := &s.habits, func(cause levels.Cause) bool { return s.shows(cause) && s.run.Try(cause).Worth > 0 }
	for _, fault := range [...]struct {
		cause levels.Cause
		shows bool
	}{
		{levels.LateJump, s.neverReleases() || h.Late >= 2 && 2*h.Late > h.Landings},
		{levels.NoKey, h.NoSideKey >= 0.3},
		{levels.OnFoot, h.OnFoot >= 0.1*h.Seconds},
		{levels.UnderTurn, s.leans(ledger.TooLittle) && harmless(levels.UnderTurn)},
		{levels.OverTurn, s.leans(ledger.TooMuch) && harmless(levels.OverTurn)},
		{levels.LandingAim, s.allowed.Has(levels.LandingAim) && s.run.Try(levels.LandingAim).Worth >= s.leastWorth()},
	} {
		if fault.shows && s.allowed.Has(fault.cause) {
			return fault.cause, true
		}
	}
	return 0, false
}

// shows reports whether the run has enough of the fault cause to try its cure, and whether the player saw nothing that
// says otherwise.
func (s *analysis) shows(cause levels.Cause) bool {
	switch cause {
	case levels.LandingAim, levels.LandingFriction, levels.Rounding, levels.Triggers, levels.Water, levels.OnFoot,
		levels.Corner, levels.Slick, levels.SlowStart, levels.Fall, levels.Shot, levels.Crouch:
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
		return s.mayBlameTurn(ledger.TooLittle, ledger.TooMuch)
	case levels.OverTurn:
		return s.mayBlameTurn(ledger.TooMuch, ledger.TooLittle)
	}
	return true
}

// mayBlameTurn reports whether the player chose how fast to turn, often saw verdict, and has no figure that says only opposite.
func (s *analysis) mayBlameTurn(verdict, opposite ledger.Verdict) bool {
	air := 0.0
	for _, seconds := range s.verdicts {
		air += seconds
	}
	return !s.turnIsSet && !s.holdsForward() && s.verdicts[verdict] >= air/4 && (s.leans(verdict) || !s.leans(opposite)) && !s.turnsOnKeys()
}

// turnsOnKeys reports whether the turn keys set the rate of turn. In Quake III they set an angle like any mouse.
func (s *analysis) turnsOnKeys() bool {
	return !s.isQuake3() && s.run.TurnsAt(cmp.Or(s.terms.KeyTurn, ledger.DefaultKeyTurn))
}

// leans reports whether the technique's figure for either side has verdict.
func (s *analysis) leans(verdict ledger.Verdict) bool {
	left, right := s.meter.turning(1), s.meter.turning(-1)
	return left.lean() == verdict || right.lean() == verdict
}

func (s *analysis) neverReleases() bool {
	return s.habits.Unreleased > 0 && 3*s.habits.Unreleased >= s.habits.Landings
}

func (s *analysis) holdsForward() bool { return !s.isQuake3() && s.habits.ForwardHeld >= 0.6 }

// leastWorth is the smallest gain that is worth a player's attention.
func (s *analysis) leastWorth() float64 {
	if s.isQuake3() {
		return 0.01 * s.habits.MeanSpeed
	}
	return 0.02 * s.habits.MeanSpeed
}
