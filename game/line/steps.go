package line

import (
	"math"
	"slices"
)

// A step is a move that was played for some ticks after an earlier step.
type step struct {
	move
	ticks, before int32
}

// An ending is the last step of a try, and its cost.
type ending struct {
	step int32
	cost float64
}

var noEnding = ending{-1, math.Inf(1)}

// note makes c the ending e if it costs less, and reports whether it did.
func (b *beam) note(e *ending, c *child) bool {
	isLess := c.cost < e.cost
	if isLess {
		*e = ending{b.addStep(c), c.cost}
	}
	return isLess
}

func (b *beam) addStep(c *child) int32 {
	b.steps = append(b.steps, step{c.move, c.ticks, b.nodes[c.parent].step})
	return int32(len(b.steps) - 1)
}

// planTo returns the moves up to the step with index last, or nil if that is −1.
func (b *beam) planTo(last int32) (moves plan) {
	for ; last >= 0; last = b.steps[last].before {
		for range b.steps[last].ticks {
			moves = append(moves, b.steps[last].move)
		}
	}
	slices.Reverse(moves)
	return moves
}
