// Package coach chooses all that is said to a player about how they play: advice after a run, cues
// during one, the figures of their technique, and why they fell or missed. Its texts may hold
// actions in braces, as a drill's do.
package coach

import (
	"cmp"
	"strings"

	"wishdir/game"
	"wishdir/game/coach/circle"
	"wishdir/game/coach/holdup"
	"wishdir/game/coach/shot"
	"wishdir/game/coach/timesheet"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
)

// Advice is the one thing to change, with the drill that treats it, which may be nil.
type Advice struct {
	// Cause means nothing unless Blames is set.
	Cause  levels.Cause
	Blames bool
	Drill  *levels.File
	// Headline says what to do, and Detail, which may be "", what the run showed.
	Headline, Detail string
	// Worth is how many u/s faster the same player would hop, on average, with that one change. It
	// is 0 where that cannot be told. In advice on a run-up it is how much faster they would take off.
	Worth float64
	// Cured is nil unless there is a Worth in hopping.
	Cured *Cured
	// Sheet is nil unless the advice is in seconds, on one run. Seconds is the most that the one change
	// would save, which is its line there, or 0.
	Sheet   *timesheet.Sheet
	Seconds float64
	// RunUp is that which the run started from, or nil. Circle is its study if the circle jump is the run, and otherwise nil.
	RunUp  *circle.RunUp
	Circle *circle.Study
	// Shots are those of the run. Shot is the study of the one that matters most, and is nil if there are none.
	Shots Shots
	Shot  *shot.Study

	isClean bool // no cure would add much speed
}

// A Study is the analysis of a run, which takes some milliseconds to make. The study of an attempt
// is valid until the attempt moves.
type Study interface {
	// Advice returns the one thing to change, and the drill in catalog that treats it. In a finished run with a
	// clock that is the cause which cost most time. Otherwise it is the cure that adds the most speed when the
	// player's own inputs are replayed with it. It names one of the stale causes, which they have been told of
	// lately, only if no other is worth naming.
	Advice(catalog *levels.Catalog, stale levels.Set[levels.Cause]) Advice
	// Sheet says where the run's time went, or is nil if it has no clock and is no demo's.
	Sheet() *timesheet.Sheet
	// Technique measures the same part of the run as the advice is about.
	Technique() Technique
	// Habit returns the best cure, whatever the player has been told of late, or nil, and the whole u/s that it is worth.
	Habit() (cause *levels.Cause, worth float64)
}

// StudyOf analyses a, as far as it has been played.
func StudyOf(a *game.Attempt) Study { return evidenceOf(a).Study(a) }

// StudyTrace analyses trace, which has no level to say what it is about.
func StudyTrace(trace *replay.Trace) Study {
	s, run := newAnalysis(&trace.Rules, ledger.GaugeTerms{}, StrafingCauses|terrainCauses, len(trace.Commands)), shot.RunOfTrace(trace)
	if trace.Start.Weapons != 0 || trace.World.Moves() {
		s.shots = ShotsIn(run)
	}
	s.holdups = holdup.Find(run.Rules, run.World, 0, func(each func(*ledger.Tick)) { run.Revisit(0, run.To, each) })
	index := 0
	run.Revisit(0, run.To, func(t *ledger.Tick) {
		s.addPlayed(index, t)
		index++
	})
	return traceStudy{s}
}

// A traceStudy adds the shots to the analysis of a trace.
type traceStudy struct{ *analysis }

func (s traceStudy) Advice(catalog *levels.Catalog, stale levels.Set[levels.Cause]) Advice {
	return s.analysis.Advice(catalog, stale).withShots(s.shots, s.shots.weakest(), s.shots.areTheRun(0, s.length), catalog)
}

// Advise returns the advice on a, for a caller who needs nothing else of its study.
func Advise(a *game.Attempt, catalog *levels.Catalog) Advice { return StudyOf(a).Advice(catalog, 0) }

// An attemptStudy adds what the level and the assists say to the analysis of an attempt on the physics.
type attemptStudy struct {
	*analysis
	attempt *game.Attempt
}

func (s attemptStudy) Advice(catalog *levels.Catalog, stale levels.Set[levels.Cause]) Advice {
	if advice, broke := breachAdvice(s.attempt); broke {
		return advice
	}
	return s.withShots(withRunUp(s.attempt, s.shots, s.adviseOnHops(catalog, stale), catalog), catalog)
}

// adviseOnHops gives a drill's own tip where there is no cure to name.
func (s attemptStudy) adviseOnHops(catalog *levels.Catalog, stale levels.Set[levels.Cause]) Advice {
	a := s.attempt
	if advice, found := s.inSeconds(catalog, stale); found {
		return advice
	}
	advice, drill := s.analysis.Advice(catalog, stale), a.Level.Drill
	switch {
	case drill == nil:
	case a.Result().Medal == levels.Gold && !(advice.Blames && s.holdsForward()):
		return plainAdvice("That is gold: this skill is yours.")
	case a.Outcome() == judge.Fell && drill.FallTip != "":
		return plainAdvice(drill.FallTip)
	case s.habits.TakeOffs == 0 && !s.withheld && a.Result().Medal == levels.NoMedal && s.allowed.Has(levels.LateJump) && needsHops(a.Level):
		return Advice{Headline: noJumpAdvice, Drill: catalog.DrillFor(levels.OnFoot, a.Rules().Ruleset())}
	case a.Result().Medal > levels.NoMedal && advice.isClean && StrafingCauses&^s.allowed == 0:
		// The tip is about a fault that this run does not have.
	case drill.Tip != "" && (!advice.Blames || a.Outcome() == judge.WrongKeys):
		return plainAdvice(drill.Tip)
	case a.Result().Medal == levels.NoMedal && advice.isClean:
		return plainAdvice(drill.Goal) // to be told that nothing needs changing is no use after a failure
	}
	return advice
}

// Sheet charges nothing for what the level is not about, or for a turn that keys made.
func (s attemptStudy) Sheet() *timesheet.Sheet {
	excused := ^timedCauses(s.attempt.Level) | assistedCauses(s.attempt)
	if s.turnsOnKeys() {
		excused |= turnCauses
	}
	return sheetOf(s.attempt, excused)
}

// inSeconds returns the advice on a finished run with a clock, and false for any other. A newcomer's cards stay plain, and
// a drill about one trick has its own tip until that is learnt.
func (s attemptStudy) inSeconds(catalog *levels.Catalog, stale levels.Set[levels.Cause]) (Advice, bool) {
	a := s.attempt
	if course, _ := catalog.CourseOf(a.Level.File); course.Gentle || a.Outcome() != judge.Finished {
		return Advice{}, false
	}
	sheet := s.Sheet()
	if sheet == nil {
		return Advice{}, false
	}
	advice := s.adviseInSeconds(sheet, catalog, stale, func(cause levels.Cause) timeWording { return s.timeWords(sheet, cause) })
	switch drill, medal := a.Level.Drill, a.Result().Medal; {
	case drill == nil:
		return advice, true
	case isRace(a.Level):
		return advice, advice.Blames || medal > levels.NoMedal
	case medal == levels.Gold:
		return advice, !advice.Blames
	default: // the sheet cannot see the trick, so it leads only if it has the time that the next medal needs
		if advice.Cause == levels.Fall {
			advice.Detail = cmp.Or(drill.FallTip, drill.Tip, advice.Detail)
		}
		return advice, advice.Blames && sheet.Lost >= a.Score()-drill.Marks[medal]
	}
}

func plainAdvice(text string) Advice {
	return Advice{Headline: text}
}

// Text returns the headline and the detail together.
func (a Advice) Text() string { return strings.TrimSpace(a.Headline + " " + a.Detail) }

// IsInSpeed reports whether what the change is worth is best given in u/s.
func (a *Advice) IsInSpeed() bool { return a.Worth > 0 && (a.Seconds == 0 || a.IsOnRunUp()) }
