package game

import (
	"strings"

	"wishdir/game/replay"
	"wishdir/levels"
)

// Advice is the one thing to change, with the drill that treats it, which may be nil.
type Advice struct {
	// Cause means nothing unless Blames is set.
	Cause  levels.Cause
	Blames bool
	Drill  *levels.Level
	// Headline says what to do, and Detail, which may be "", what the run showed.
	Headline, Detail string
	// Worth is how many u/s faster the same hand would hop, on average, with that one
	// change. It is 0 where that cannot be told.
	Worth float64
	// Cured is nil unless there is a Worth.
	Cured *Cured
}

// AdviseOnTrace returns the advice for a run with no level to say what it is about.
func AdviseOnTrace(trace *replay.Trace, catalog *levels.Catalog) Advice {
	return studyTrace(trace).advise(catalog)
}

// Reason returns the advice for an attempt: the cure that adds the most speed when the
// player's own hand is replayed with it. Where there is none, a drill gives its own tip.
func (a *Attempt) Reason(catalog *levels.Catalog) Advice { return a.ReasonAfter(catalog, 0) }

// ReasonAfter is [Attempt.Reason] for a player who is tired of hearing of some causes.
// It names one of those only if nothing else is worth naming.
func (a *Attempt) ReasonAfter(catalog *levels.Catalog, stale levels.Set[levels.Cause]) Advice {
	if f := a.footage; f != nil && f.noAdvice(len(f.Judged())) != "" {
		return plainAdvice(f.noAdvice(len(f.Judged())))
	}
	s := a.study()
	s.stale = stale
	advice, drill := s.advise(catalog), a.Level.Drill
	switch {
	case drill == nil:
	case a.Result().Medal == levels.Gold && !(advice.Blames && s.holdsForward()):
		return plainAdvice("That is gold: this skill is yours.")
	case a.Outcome() == Fell && drill.FallTip != "":
		return plainAdvice(drill.FallTip)
	case a.Result().Medal > levels.NoMedal && advice.Headline == nothingAdvice && strafingCauses&^s.allowed == 0:
		// The tip is about a fault that this run does not have.
	case drill.Tip != "" && (!advice.Blames || a.Outcome() == WrongKeys):
		return plainAdvice(drill.Tip)
	}
	return advice
}

func plainAdvice(text string) Advice {
	return Advice{Headline: text}
}

// Text returns the headline and the detail together.
func (a Advice) Text() string { return strings.TrimSpace(a.Headline + " " + a.Detail) }
