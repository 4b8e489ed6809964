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

// beats reports whether e is a better counted score than other, which may be nil.
func (e *Entry) beats(other *Entry) bool {
	if e.Score == nil || !e.Counts {
		return false
	}
	return other == nil || e.IsBetter(other)
}

// IsBetter reports whether e has a better score than other. Both must have one.
func (e *Entry) IsBetter(other *Entry) bool {
	return *e.Score != *other.Score && e.LowerIsBest == (*e.Score < *other.Score)
}

// Outranks reports whether e is a better counted score than other, which may be nil. A tie goes to the older.
func (e *Entry) Outranks(other *Entry) bool {
	return e.beats(other) || e.Score != nil && e.Counts && *e.Score == *other.Score && inOrder(e, other) < 0
}

// Key returns the name under which results at level are kept, when it is played under ruleset.
func Key(level *levels.File, ruleset movement.Ruleset) string {
	if level.FixedRuleset {
		return level.ID
	}
	return level.ID + "." + ruleset.String()
}

// IsCredit reports whether e is no attempt, but only says that an earlier one beat the expert.
func (e *Entry) IsCredit() bool { return e.BeatExpert && e.Score == nil }
