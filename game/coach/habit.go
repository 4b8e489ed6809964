package coach

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
)

// A Habit is a weakness that shows over several runs.
type Habit struct {
	Weakness
	// Instruction says what to do about it, and Evidence what the runs showed.
	Instruction, Evidence string
	// Worth is the u/s that its cure added on average, where it was the best. It may be 0.
	Worth float64

	weight float64
}

// HabitsOf returns the habits that results, played in ruleset, have in common, the most worth
// curing first.
func HabitsOf(results []*progress.Entry, ruleset movement.Ruleset) (habits []Habit) {
	const unmeasured = 5 // u/s, for a habit that was plain to see but could not be replayed
	var times, worth, weight [levels.CauseCount]float64
	for _, e := range results {
		if e.Habit != nil && *e.Habit < levels.CauseCount && !isCrispSwitch(e, ruleset) {
			times[*e.Habit]++
			worth[*e.Habit] += e.Worth
			weight[*e.Habit] += max(e.Worth, unmeasured)
		}
	}
	typical := TypicalTechnique(results)
	for cause := range levels.CauseCount {
		if 5*times[cause] >= max(float64(len(results)), 1) { // less is a slip, and no habit
			habits = append(habits, Habit{
				Weakness: Weakness{Cause: cause}, Instruction: instructionFor(cause, ruleset, &typical), Worth: worth[cause] / times[cause], weight: weight[cause],
				Evidence: fmt.Sprintf("That was the best thing to change in %.0f of your last %d runs.", times[cause], len(results)),
			})
		}
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Compare(b.weight, a.weight) })

	side := weakerSide(results)
	if side == 0 {
		return habits
	}
	// A lopsided turn also upsets the switch, so it takes the place of either.
	lopsided := Habit{Weakness: Weakness{Cause: levels.UnderTurn, Side: side}}
	if weight[levels.OverTurn] > weight[levels.UnderTurn] {
		lopsided.Cause = levels.OverTurn
	}
	name, other := SideName(side), SideName(-side)
	weak, _ := TurningTo(side).Of(&typical)
	strong, _ := TurningTo(-side).Of(&typical)
	lopsided.Instruction = fmt.Sprintf("To the %s, %s", name, lowerFirst(instructionFor(lopsided.Cause, ruleset, &typical)))
	lopsided.Evidence = fmt.Sprintf("You win %.0f%% of the gain turning %s, and %.0f%% turning %s.", weak, name, strong, other)
	place := slices.IndexFunc(habits, func(h Habit) bool { return h.Cause == lopsided.Cause || h.Cause == levels.Switch })
	if place < 0 {
		return append(habits, lopsided)
	}
	return slices.DeleteFunc(slices.Insert(habits, place, lopsided), func(h Habit) bool { return h.Weakness == Weakness{Cause: lopsided.Cause} })
}

// isCrispSwitch reports whether e's best cure is a small one for key timing that is crisp already.
// No player is exact, so that would be named for ever.
func isCrispSwitch(e *progress.Entry, ruleset movement.Ruleset) bool {
	const little = 40 // u/s; more means that the keys are scattered about their median
	return *e.Habit == levels.Switch && !ruleset.IsQuake3() && e.KeyLag != nil && math.Abs(*e.KeyLag) <= crispLag && e.Worth < little
}

// lopsidedGap is the fewest points between the figures of two sides that make one plainly the weaker.
const lopsidedGap = 10

// weakerSide returns the side that is plainly the weaker in three out of four of results: 1 for
// left, −1 for right, or 0 for neither.
func weakerSide(results []*progress.Entry) int {
	const leastRuns = 4
	var runs, leftWeaker, rightWeaker int
	for _, e := range results {
		if e.Left == nil || e.Right == nil {
			continue
		}
		runs++
		if *e.Right-*e.Left >= lopsidedGap {
			leftWeaker++
		} else if *e.Left-*e.Right >= lopsidedGap {
			rightWeaker++
		}
	}
	if runs < leastRuns || 4*max(leftWeaker, rightWeaker) < 3*runs {
		return 0
	}
	return cmp.Compare(leftWeaker, rightWeaker)
}

// instructionFor says what to think of during a set that treats cause, for a player whose usual
// figures are typical.
func instructionFor(cause levels.Cause, ruleset movement.Ruleset, typical *progress.Technique) string {
	p := phrasesFor(cause, ruleset)
	switch lag, _ := KeyTiming.Of(typical); {
	case p.habit != "":
		return p.habit
	case cause == levels.Switch && lag < -crispLag:
		return keysLater
	case cause == levels.Switch && lag > crispLag:
		return keysSooner
	}
	hint := cmp.Or(p.hint, causePhrases[levels.OnFoot].hint)
	return strings.ToUpper(hint[:1]) + hint[1:] + "."
}

// A Weakness is one thing that a player does badly.
type Weakness struct {
	Cause levels.Cause
	// Side is 1 if it is only to the left, and −1 if only to the right. It is for UnderTurn.
	Side int
}
