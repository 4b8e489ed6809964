package career

import (
	"errors"

	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A Summary is what playing a run through has shown.
type Summary struct {
	// Level is nil if the run cannot be played, and Fault then says why.
	Level   *levels.File
	Fault   error
	Ruleset movement.Ruleset
	Result  game.Result
	Outcome judge.Outcome
	// Seconds is the time on its clock.
	Seconds float64
}

// Summarise plays run through, on a level of catalog.
func Summarise(run *replay.Run, catalog *levels.Catalog, monitor slow.Monitor) Summary {
	a, _, err := OpenRun(run, catalog, monitor)
	if err != nil {
		return Summary{Fault: err}
	}
	return SummaryOf(a)
}

// SummaryOf sums up a, which is at its end.
func SummaryOf(a *game.Attempt) Summary {
	return Summary{Level: a.Level.File, Ruleset: a.Rules().Ruleset(), Result: a.Result(), Outcome: a.Outcome(), Seconds: a.ClockSeconds()}
}

// LacksMap reports whether the run cannot be played only for want of its map.
func (s Summary) LacksMap() bool {
	_, lacks := errors.AsType[*levels.MissingMap](s.Fault)
	return lacks
}

// Score returns the score with its unit, or why there is none. Free play gives "".
func (s Summary) Score() string {
	switch {
	case s.LacksMap():
		return "needs its map"
	case s.Level == nil:
		return "cannot be played"
	case s.Result.Scored:
		return game.FormatScoreAt(s.Level, s.Result.Score)
	case s.Level.Kind == levels.FreePlay:
		return ""
	case s.Outcome == judge.Fell:
		return "fell"
	}
	return "unfinished"
}
