// Package coach chooses all that is said to a player about how they play: advice after a run, cues
// during one, the figures of their technique, and why they fell or missed. Its texts may hold
// actions in braces, as a drill's do.
package coach

import (
	"strings"

	"wishdir/game"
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
	// is 0 where that cannot be told.
	Worth float64
	// Cured is nil unless there is a Worth.
	Cured *Cured
}

// A Study is the analysis of a run, which takes some milliseconds to make. The study of an attempt
// is valid until the attempt moves.
type Study interface {
	// Advice returns the cure that adds the most speed when the player's own inputs are replayed
	// with it, and the drill in catalog that treats it. It names one of the stale causes, which
	// they have been told of lately, only if no other is worth naming.
	Advice(catalog *levels.Catalog, stale levels.Set[levels.Cause]) Advice
	// Technique measures the same part of the run as the advice is about.
	Technique() Technique
	// Habit returns the best cure, whatever the player has been told of late, or nil, and the whole u/s that it is worth.
	Habit() (cause *levels.Cause, worth float64)
}

// StudyOf analyses a, as far as it has been played.
func StudyOf(a *game.Attempt) Study { return evidenceOf(a).Study(a) }

// StudyTrace analyses trace, which has no level to say what it is about.
func StudyTrace(trace *replay.Trace) Study {
	s, state := newAnalysis(&trace.Rules, ledger.GaugeTerms{}, StrafingCauses|terrainCauses, len(trace.Commands)), trace.Start
	for i, cmd := range trace.Commands {
		tick := ledger.Play(&trace.Rules, trace.World, state, cmd)
		s.add(i, &tick, &tick)
		state = tick.After
	}
	return s
}

// Advise returns the advice on a, for a caller who needs nothing else of its study.
func Advise(a *game.Attempt, catalog *levels.Catalog) Advice { return StudyOf(a).Advice(catalog, 0) }

// An attemptStudy adds what the level and the assists say to the analysis of an attempt on the physics.
type attemptStudy struct {
	*analysis
	attempt *game.Attempt
}

// Advice gives a drill's own tip where there is no cure to name.
func (s attemptStudy) Advice(catalog *levels.Catalog, stale levels.Set[levels.Cause]) Advice {
	a := s.attempt
	if advice, broke := breachAdvice(a); broke {
		return advice
	}
	advice, drill := s.analysis.Advice(catalog, stale), a.Level.Drill
	switch {
	case drill == nil:
	case a.Result().Medal == levels.Gold && !(advice.Blames && s.holdsForward()):
		return plainAdvice("That is gold: this skill is yours.")
	case a.Outcome() == judge.Fell && drill.FallTip != "":
		return plainAdvice(drill.FallTip)
	case s.habits.TakeOffs == 0 && a.Result().Medal == levels.NoMedal && s.allowed.Has(levels.LateJump) && needsHops(a.Level):
		return Advice{Headline: noJumpAdvice, Drill: catalog.DrillFor(levels.OnFoot, a.Rules().Ruleset())}
	case a.Result().Medal > levels.NoMedal && advice.Headline == nothingAdvice && StrafingCauses&^s.allowed == 0:
		// The tip is about a fault that this run does not have.
	case drill.Tip != "" && (!advice.Blames || a.Outcome() == judge.WrongKeys):
		return plainAdvice(drill.Tip)
	case a.Result().Medal == levels.NoMedal && advice.Headline == nothingAdvice:
		return plainAdvice(drill.Goal) // to be told that nothing needs changing is no use after a failure
	}
	return advice
}

func plainAdvice(text string) Advice {
	return Advice{Headline: text}
}

// Text returns the headline and the detail together.
func (a Advice) Text() string { return strings.TrimSpace(a.Headline + " " + a.Detail) }
