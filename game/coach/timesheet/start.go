package timesheet

import (
	"slices"

	"wishdir/game"
	"wishdir/game/coach/circle"
)

// A Start is the run-up to a run's first jump. The zero Start is none.
type Start struct {
	circle.RunUp
	// Good is the take-off speed that one real player in ten reaches, or the run-up's own if no change could be
	// found that has room. Cure is that change, in words, or "".
	Good float64
	Cure string
}

// StartOf returns the start of the run in a whose clock begins at the position from. A run that hops up to its
// start line has none: to charge for that would blame the longer and faster way to begin.
func StartOf(a *game.Attempt, from int) Start {
	runUp, found := circle.Opening(a, from)
	if !found || slices.ContainsFunc(a.Samples()[min(runUp.To, from)+1:from+1], func(s game.Sample) bool { return s.Jumped }) {
		return Start{}
	}
	players, known := circle.PlayersUnder(runUp.Rules)
	if !known {
		return Start{}
	}
	start := Start{RunUp: runUp, Good: players.Speed.High}
	if runUp.Speed >= start.Good {
		return start
	}
	if change := circle.StudyOf(a, runUp).Change; change.Fault.HasCure() {
		start.Cure = change.Headline
	} else {
		start.Good = runUp.Speed
	}
	return start
}
