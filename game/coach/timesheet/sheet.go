// Package timesheet is a run's ledger in seconds: where its time went, and why. A ghost follows the
// player's own path with the technique of a good player, and the time that it saves is shared among the
// faults that let it get ahead. It cannot see a better line. docs/dev/coach.md gives the method.
package timesheet

import (
	"cmp"
	"slices"

	"wishdir/levels"
)

// Least is the fewest seconds that are worth naming.
const Least = 0.02

// A Sheet accounts for the time of a run, which lies between the positions From and To of its attempt.
type Sheet struct {
	From, To int
	// Length is the seconds that the run took, and Judged those in which its speed was the player's own doing.
	Length, Judged float64
	// HeldUp is those of the others in which a mover set the pace: a ride, a wait, and the way to a wait.
	HeldUp float64
	// Lost is the seconds that the ghost saves. Lines add up to it, and so do Losses.
	Lost  float64
	Lines [levels.CauseCount]float64
	// Losses are in the order of the run.
	Losses []Loss
	// EntrySpeed is the speed at From, and EntryWorth the seconds that [EntryStep] more of it would save. That is 0 if
	// nothing came before From, so that the speed was not the player's to choose.
	EntrySpeed, EntryWorth float64
	Start                  Start
	// Jumps counts those that followed a landing closely, and LateJumps those of them that were late.
	Jumps, LateJumps int

	forced []int // the middle of each flight whose turn the route forced, in order
}

// EntryStep is the speed, in u/s, that [Sheet.EntryWorth] values.
const EntryStep = 10

// A Loss is what one cause cost in one flight or one stay on the ground, with all that the lost speed cost later.
type Loss struct {
	Cause levels.Cause
	// From and To are the positions between which it arose.
	From, To int
	// Time is on the run's clock, at From.
	Time    float64
	Seconds float64
	// Before and After are the speeds at From and To.
	Before, After float64
	// Manner is for a corner.
	Manner Manner
}

// A Manner is a way to lose speed in a corner.
type Manner uint8

// The manners.
const (
	LooseAim Manner = iota // the keys could gain, and gained little
	Braking                // with the side key alone
	Steering               // with forward alone
	Coasting               // with no key
	mannerCount
)

var placed = levels.SetOf(levels.Contact, levels.Corner, levels.LateJump, levels.OnFoot, levels.SlowStart, levels.Fall)

// HasPlace reports whether the costliest loss to cause is worth pointing at. A fault of aim is spread over the
// run, and on real runs its worst hop was no guide to where a faster player gained.
func HasPlace(cause levels.Cause) bool { return placed.Has(cause) }

// HasLoss reports whether s lost enough to show in hundredths of a second.
func (s *Sheet) HasLoss() bool { return s.Lost >= 0.005 }

// Ranked returns the causes that cost [Least] or more, the costliest first.
func (s *Sheet) Ranked() (causes []levels.Cause) {
	for cause := range levels.CauseCount {
		if s.Lines[cause] >= Least {
			causes = append(causes, cause)
		}
	}
	slices.SortStableFunc(causes, func(a, b levels.Cause) int { return cmp.Compare(s.Lines[b], s.Lines[a]) })
	return causes
}

// Worst returns the costliest loss to cause, and false if it has none. Of corners, it is one in the
// manner that cost most in all.
func (s *Sheet) Worst(cause levels.Cause) (worst Loss, found bool) {
	var byManner [mannerCount]float64
	for _, loss := range s.Losses {
		if loss.Cause == cause {
			byManner[loss.Manner] += loss.Seconds
		}
	}
	manner := greatest(byManner)
	for _, loss := range s.Losses {
		if loss.Cause == cause && loss.Manner == manner && loss.Seconds > worst.Seconds {
			worst, found = loss, true
		}
	}
	return worst, found
}

// Place is [Sheet.Worst] for the causes that have a place, and reports false for the others.
func (s *Sheet) Place(cause levels.Cause) (Loss, bool) {
	if !HasPlace(cause) {
		return Loss{}, false
	}
	return s.Worst(cause)
}

// Count returns how many of the losses are to cause.
func (s *Sheet) Count(cause levels.Cause) (count int) {
	for _, loss := range s.Losses {
		if loss.Cause == cause {
			count++
		}
	}
	return count
}

// Between returns the seconds of the losses that arose from the position from up to to.
func (s *Sheet) Between(from, to int) (seconds float64) {
	first, _ := slices.BinarySearchFunc(s.Losses, from, func(l Loss, from int) int { return l.From - from })
	for _, loss := range s.Losses[first:] {
		if loss.From >= to {
			break
		}
		seconds += loss.Seconds
	}
	return seconds
}

// IsMostlyUnjudged reports whether weapons, pads, water and the like decided the speed for most of the run.
func (s *Sheet) IsMostlyUnjudged() bool { return s.Judged < s.Length/2 }

// IsForced reports whether the route took all the turn that there is, in a flight between the positions from and to.
func (s *Sheet) IsForced(from, to int) bool {
	first, _ := slices.BinarySearch(s.forced, from)
	return first < len(s.forced) && s.forced[first] < to
}

func greatest(amounts [mannerCount]float64) Manner {
	return Manner(slices.Index(amounts[:], slices.Max(amounts[:])))
}
