// Package progress keeps a player's results: their bests, and their history.
package progress

import (
	"cmp"
	"strings"
	"time"

	"wishdir/levels"
	"wishdir/movement"
)

// An Entry is the result of one attempt. Entries never change, so two copies of
// a player's progress merge by taking every entry once.
//
// A new number or flag needs a row in the table of columns.
type Entry struct {
	ID    string    `json:"id"`
	When  time.Time `json:"when"`
	Level string    `json:"level"`
	// Print is the level's fingerprint: scores from different versions of a
	// level are not compared.
	Print uint64 `json:"print,string"`
	// Identity tells apart the versions of a level that share a fingerprint. It
	// is 0 in entries from the first release.
	Identity uint64 `json:"identity,string,omitempty"`
	Step     int    `json:"step,omitempty"`

	// Score is nil if the attempt ended without one.
	Score       *float64 `json:"score,omitempty"`
	LowerIsBest bool     `json:"lower_is_best,omitempty"`
	// Medal is what the score is worth. It is earned only if the run Counts.
	Medal      levels.Medal `json:"medal,omitempty"`
	Counts     bool         `json:"counts,omitempty"`
	BeatExpert bool         `json:"beat_expert,omitempty"`
	Bare       bool         `json:"bare,omitempty"` // played with the instruments off

	// Possible and Lost are the run's ledger, in u/s, with causes by name.
	Possible float64            `json:"possible,omitempty"`
	Lost     map[string]float64 `json:"lost,omitempty"`

	Technique
	// Habit is the cause whose cure was worth most, and Worth that in u/s. It is nil if
	// none stood out.
	Habit *levels.Cause `json:"habit,omitempty"`
	Worth float64       `json:"worth,omitempty"`
	// Eased marks a run in slow motion or on changed physics, whose technique compares with no other's.
	Eased bool `json:"eased,omitempty"`
}

// Day returns the local date on which the entry was made.
func (e *Entry) Day() string { return e.When.Local().Format(time.DateOnly) }

// inOrder sorts entries oldest first.
func inOrder(x, y *Entry) int {
	return cmp.Or(x.When.Compare(y.When), strings.Compare(x.ID, y.ID))
}

// A version is a level as it was when an entry was made.
type version struct {
	level           string
	print, identity uint64
}

func (e *Entry) version() version { return version{e.Level, e.Print, e.Identity} }

// beats reports whether e is a better counted score than other, which may be nil.
func (e *Entry) beats(other *Entry) bool {
	if e.Score == nil || !e.Counts {
		return false
	}
	return other == nil || *e.Score != *other.Score && e.LowerIsBest == (*e.Score < *other.Score)
}

// outranks is beats for entries that come in any order: a tie goes to the older.
func (e *Entry) outranks(other *Entry) bool {
	return e.beats(other) || e.Score != nil && e.Counts && *e.Score == *other.Score && inOrder(e, other) < 0
}

// A Standing sums up a player's entries for one level.
type Standing struct {
	Best             *Entry // nil if no run has counted
	Medal            levels.Medal
	BeatExpert, Bare bool
	Attempts         int
	// StepsPassed is one more than the last step played to bronze.
	StepsPassed int
}

// add counts e, which is on the level's present version if isPresent is set, and reports whether it improved s.
func (s *Standing) add(e *Entry, isPresent bool) (improved bool) {
	s.Attempts++
	before := *s
	if isPresent && e.beats(s.Best) {
		s.Best = e
	}
	if e.Medal > levels.NoMedal {
		s.StepsPassed = max(s.StepsPassed, e.Step+1)
	}
	if e.Counts {
		s.Medal, s.BeatExpert = max(s.Medal, e.Medal), s.BeatExpert || e.BeatExpert
		s.Bare = s.Bare || e.Bare && e.Medal > levels.NoMedal
	}
	return *s != before
}

// Key returns the name under which results at level are kept, when it is played under ruleset.
func Key(level *levels.File, ruleset movement.Ruleset) string {
	if level.FixedRuleset {
		return level.ID
	}
	return level.ID + "." + ruleset.String()
}
