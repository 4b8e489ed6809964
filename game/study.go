package game

import (
	"cmp"
	"math"
	"slices"

	"wishdir/game/internal/whatif"
	"wishdir/game/ledger"
	"wishdir/game/progress"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// A study goes through a run's ticks, and then chooses what to say.
type study struct {
	rules   *movement.Rules
	allowed levels.Set[levels.Cause]
	stale   levels.Set[levels.Cause]
	// turnIsSet says that the gauge showed no verdict.
	turnIsSet bool

	footage *Footage       // nil unless the run is a demo
	account ledger.Account // of a demo's judged hops
	ticks   []int          // the indices in the attempt of those that it was given
	length  int            // of the attempt, or of the trace
	run     *whatif.Run
	habits  whatif.Habits
	meter   handsMeter
	soaking soaking

	terms    ledger.GaugeTerms
	gauge    ledger.Gauge
	verdicts [ledger.Braking + 1]float64 // seconds in the air under each
}

func newStudy(rules *movement.Rules, terms ledger.GaugeTerms, allowed levels.Set[levels.Cause]) *study {
	s := &study{rules: rules, terms: terms, allowed: allowed, run: &whatif.Run{}}
	s.run.Reset(rules)
	return s
}

func (s *study) add(t *ledger.Tick) { s.addWitnessed(t, t) }

// addWitnessed is for a tick that is partly a guess, and the same without the guess.
func (s *study) addWitnessed(t, witnessed *ledger.Tick) {
	s.run.Add(witnessed)
	s.gauge.Add(s.terms, t)
	s.meter.add(s.rules, t, s.gauge.Verdict)
	s.soaking.add(t)
	if !t.Grounded() && !t.Wet() {
		s.verdicts[s.gauge.Verdict] += t.Command.Seconds
	}
}

// interrupt says that the player has been put somewhere else.
func (s *study) interrupt() {
	s.run.Break()
	s.meter.interrupt()
}

func studyTrace(trace *replay.Trace) *study {
	s, state := newStudy(&trace.Rules, ledger.GaugeTerms{}, strafingCauses|mapCauses), trace.Start
	for _, cmd := range trace.Commands {
		tick := ledger.Play(&trace.Rules, trace.World, state, cmd)
		s.add(&tick)
		state, s.ticks, s.length = tick.After, append(s.ticks, s.length), s.length+1
	}
	return s
}

// studiedSeconds at the end of an attempt are what its advice is about.
const studiedSeconds = 90

// study goes through the attempt once, for as long as that stays where it is.
func (a *Attempt) study() *study {
	switch {
	case a.studied != nil && a.studied.terms == a.GaugeTerms:
	case a.footage != nil:
		a.studied = a.footage.study(a.GaugeTerms, slices.DeleteFunc(a.footage.Judged(), func(h DemoHop) bool { return h.To > a.Tick() }))
	default:
		s := newStudy(a.Rules(), a.GaugeTerms, 0)
		first := max(0, a.Tick()-int(studiedSeconds/a.Rules().TickSeconds()))
		a.replayBetween(first, a.Tick(), s.add, s.interrupt)
		s.ticks = make([]int, a.Tick()-first)
		for i := range s.ticks {
			s.ticks[i] = first + i
		}
		a.studied = s
	}
	a.studied.length = a.Tick()
	a.studied.allowed, a.studied.stale, a.studied.turnIsSet = ^a.Excused(), 0, a.TurnIsSet()
	return a.studied
}

func (s *study) isQuake3() bool { return s.rules.Ruleset().IsQuake3() }

func (s *study) advise(catalog *levels.Catalog) Advice {
	cause, found := s.choose()
	switch {
	case s.blamesWater(found):
		return s.adviseOnWater(catalog)
	case !found && s.footage != nil:
		return s.footage.adviseOnLoss(s, catalog)
	case !found && s.habits.TakeOffs == 0:
		return plainAdvice(noHopsAdvice)
	case !found && s.habits.Hopping < leastHopping:
		return plainAdvice(fewHopsAdvice)
	case !found:
		return plainAdvice(nothingAdvice)
	}
	cure := s.run.Try(cause)
	words := s.words(cure)
	if s.footage != nil {
		words = s.footage.reword(cause, s, words)
	}
	advice := Advice{Headline: words.headline, Detail: words.detail, Drill: catalog.Treating(cause, s.rules.Ruleset())}
	advice.Cause, advice.Blames = cause, true
	if cure.Worth >= 1 {
		advice.Worth = cure.Worth
		advice.Cured = &Cured{Name: words.cured, Speeds: slices.Repeat([]float64{math.NaN()}, s.length), rules: *s.rules, terms: s.terms, run: s.run, cure: cure}
		for i, speed := range s.run.Speeds(cure) {
			advice.Cured.Speeds[s.ticks[i]] = speed
		}
	}
	return advice
}

// noteHabit gives a result the best cure, whatever the player has been told of late.
func (s *study) noteHabit(e *progress.Entry) {
	if cause, found := s.choose(); found {
		e.Habit, e.Worth = &cause, max(0, math.Round(s.run.Try(cause).Worth))
	} else if cause, found := s.largestLoss(); found {
		e.Habit = &cause
	}
}

// leastHopping, in seconds, is too little to replay.
const leastHopping = 1.2

// choose returns the first thing that applies. docs/dev/coach.md gives the same list.
func (s *study) choose() (levels.Cause, bool) {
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
	best, worthNaming := s.bestCure()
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

func (s *study) neverReleases() bool {
	return s.habits.Unreleased > 0 && 3*s.habits.Unreleased >= s.habits.Landings
}

func (s *study) doesNoHarm(cause levels.Cause) bool { return s.run.Try(cause).Worth >= -s.leastWorth() }

func (s *study) holdsForward() bool { return !s.isQuake3() && s.habits.ForwardHeld >= 0.6 }

// leastWorth is the smallest gain that is worth a player's attention.
func (s *study) leastWorth() float64 {
	if s.isQuake3() {
		return 0.01 * s.habits.MeanSpeed
	}
	return 0.02 * s.habits.MeanSpeed
}

// bestCure tries every cure that makes sense, and prefers one that is not stale.
func (s *study) bestCure() (best levels.Cause, found bool) {
	var most float64
	for _, cause := range s.allowed.Members() {
		if cause >= levels.CauseCount || !s.worthTrying(cause) {
			continue
		}
		weight := s.run.Weight(s.run.Try(cause))
		fresher, staler := s.stale.Has(best) && !s.stale.Has(cause), s.stale.Has(cause) && !s.stale.Has(best)
		if weight >= s.leastWorth() && (!found || fresher || weight > most && !staler) {
			best, most, found = cause, weight, true
		}
	}
	return best, found
}

func (s *study) worthTrying(cause levels.Cause) bool {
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

// gaugeAgrees keeps the advice from contradicting what the player saw. With forward
// held, they saw no verdict.
func (s *study) gaugeAgrees(verdict ledger.Verdict) bool {
	air := 0.0
	for _, seconds := range s.verdicts {
		air += seconds
	}
	return !s.turnIsSet && (s.verdicts[verdict] >= air/4 || s.holdsForward())
}

// mostlyLate covers a hand that turns as fast as its speed allows. Replayed at more
// speed that turn brakes, and hides what jumping on time is worth.
func (s *study) mostlyLate() bool { return s.habits.Late >= 2 && 2*s.habits.Late > s.habits.Landings }

// mostlyTooSlow covers a run so short that no cure has time to add much.
func (s *study) mostlyTooSlow() bool {
	return s.verdicts[ledger.TooLittle] > s.habits.Hopping/2 && s.worthTrying(levels.UnderTurn) && s.run.Try(levels.UnderTurn).Worth >= s.leastWorth()/2
}

// turnsWithKeys is never so in Quake III, where the keys set an angle like any mouse.
func (s *study) turnsWithKeys() bool {
	return !s.isQuake3() && s.run.TurnsAt(cmp.Or(s.terms.KeyTurn, ledger.DefaultKeyTurn))
}
