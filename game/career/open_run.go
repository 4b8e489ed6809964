package career

import (
	"errors"
	"slices"
	"time"

	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/game/progress"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// PlayedAt returns when an attempt that has just been made went into the book, or
// now if it is not there.
func PlayedAt(book *progress.Book, a *game.Attempt, now time.Time) time.Time {
	entries, key, result := book.Entries(), progress.Key(a.Level.File, a.Rules().Ruleset()), a.Result()
	for _, e := range slices.Backward(entries[max(0, len(entries)-KeptAttempts):]) {
		if !a.Aids.Bot && e.Level == key && (e.Score != nil) == result.Scored && (e.Score == nil || *e.Score == result.Score) {
			return e.When
		}
	}
	return now
}

// Who returns what to call the item's run.
func (i *StoredRun) Who() string {
	switch {
	case i.Name != "":
		return i.Name
	case i.Run != nil && i.Run.Aids.Bot:
		return game.BotsRun
	case i.IsIn(Shared):
		return game.SharedRun
	}
	return game.OwnRun
}

// OpenRun is [game.Open], except that a run on one of the player's own levels or maps
// opens on it whatever the run calls it. A student knows a level by another ID than
// its author does.
func OpenRun(run *replay.Run, catalog *levels.Catalog, monitor slow.Monitor) (a *game.Attempt, note string, err error) {
	a, note, err = game.Open(run, catalog, monitor)
	if err != nil || !game.IsShared(a.Level.ID) {
		return a, note, err
	}
	var own *levels.File
	for _, level := range slices.Backward(slices.Concat(catalog.OfMaps(), catalog.Own())) {
		// One that the player wrote comes before a copy of it that they were sent.
		if level.Identity() == a.Level.Identity() && (own == nil || !game.IsShared(level.ID)) {
			own = level
		}
	}
	if own == nil || own == a.Level.File {
		return a, note, nil
	}
	renamed := *run
	renamed.LevelID = own.ID
	return game.Open(&renamed, catalog, monitor)
}

// A Summary is what playing a run through has shown.
type Summary struct {
	// Level is nil if the run cannot be played, and Fault then says why.
	Level   *levels.File
	Fault   error
	Result  game.Result
	Outcome judge.Outcome
	// Seconds is the time on its clock.
	Seconds float64
}

// Summarise plays a run through.
func Summarise(run *replay.Run, catalog *levels.Catalog, monitor slow.Monitor) Summary {
	a, _, err := OpenRun(run, catalog, monitor)
	if err != nil {
		return Summary{Fault: err}
	}
	return SummaryOf(a)
}

// SummaryOf sums up a run that is at its end.
func SummaryOf(a *game.Attempt) Summary {
	return Summary{Level: a.Level.File, Result: a.Result(), Outcome: a.Outcome(), Seconds: a.ClockSeconds()}
}

// LacksMap reports whether the run cannot be played only for want of its map.
func (s Summary) LacksMap() bool {
	_, lacks := errors.AsType[*levels.MissingMap](s.Fault)
	return lacks
}

// Medal returns the medal that the run won for whoever played it.
func (s Summary) Medal() levels.Medal {
	if !s.Result.Counts {
		return levels.NoMedal
	}
	return s.Result.Medal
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
