package circle

import (
	"math"
	"slices"
)

// paceSeconds is how much of the end of a sweep its pace is read from. A slow lead-in counts for little in the speed.
const paceSeconds = 0.5

// A sweep is the last turn of the view before the jump.
type sweep struct {
	first   int     // the index of the move that begins it
	side    float64 // 1 for left, −1 for right
	degrees float64
	// pace is the rate to that side over its last [paceSeconds] or less, in degrees a second.
	pace float64
}

// sweep finds the last turn of the view. That is to the side which has most of the last moments, and goes back as far
// as the view was furthest the other way.
func (s script) sweep() sweep {
	const lately, stillness = 0.6, 2 // seconds; degrees that are no turn yet
	var turned, left, right float64
	for _, m := range slices.Backward(lastOf(s.moves, lately)) {
		turned += m.turn
		left, right = max(left, turned), max(right, -turned)
	}
	found := sweep{first: len(s.moves) - 1, side: math.Copysign(1, left-right)}
	turned = 0
	for _, m := range slices.Backward(s.moves) {
		turned += found.side * m.turn
		found.degrees = max(found.degrees, turned)
	}
	for turned = found.side * s.moves[found.first].turn; found.first > 0 && turned < found.degrees-stillness; {
		found.first--
		turned += found.side * s.moves[found.first].turn
	}
	found.pace = found.side * rateOf(lastOf(s.moves[found.first:], paceSeconds))
	return found
}

// rates returns the least and the greatest rate at which the view turned to w's side in any moment of turning, its moves.
func (w sweep) rates(turning []move) (slowest, fastest float64) {
	slowest = w.side * rateOf(lastOf(turning, moment))
	fastest = slowest
	for end := len(turning); secondsOf(turning[:end]) >= moment; end-- {
		rate := w.side * rateOf(lastOf(turning[:end], moment))
		slowest, fastest = min(slowest, rate), max(fastest, rate)
	}
	return slowest, fastest
}

// easingFrom returns the index of the move from which the view falls furthest behind the pace of w until then, or the
// number of moves if it never eases off by much.
func (s script) easingFrom(w sweep) int {
	const eased = 0.65 // of the pace
	from, most := len(s.moves), 0.0
	for i := w.first + 1; i < len(s.moves); i++ {
		before, after := s.moves[w.first:i], s.moves[i:]
		pace, rate := w.side*rateOf(before), w.side*rateOf(after)
		if behind := (pace - rate) * secondsOf(after); behind > most && rate < eased*pace &&
			secondsOf(after) >= moment/2 && secondsOf(before) >= max(moment, secondsOf(after)/2) {
			from, most = i, behind
		}
	}
	return from
}
