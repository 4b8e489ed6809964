package levels

import (
	"math"

	"wishdir/movement"
)

// A Way is what lies on the straight line between two places.
type Way struct {
	// Walkable says that no step on it, up or down, is too high.
	Walkable bool
	// Gap is how far along it the floor is more than a step below both ends. It is 0 if the way is walkable.
	Gap float64
}

// WayBetween surveys the straight line between from and to, which are origins of a player, in the level's own
// ruleset.
func (l *Level) WayBetween(from, to movement.Vec) Way {
	if end, walks := l.walkLine(from, to, highestStep); walks && math.Abs(end.Z-to.Z) <= highestStep {
		return Way{Walkable: true}
	}
	over, lower, strides := 0, min(from.Z, to.Z), stridesBetween(from, to)
	for i := 1; i < strides; i++ {
		at := from.Lerp(to, float64(i)/float64(strides))
		if at.Z = lower + 1; !l.Body().Blocked(l.Ruleset, at) {
			if floor, found := l.Body().Drop(l.Ruleset, at); !found || floor.Z < lower-highestStep {
				over++
			}
		}
	}
	return Way{Gap: to.Sub(from).Len2D() * float64(over) / float64(strides)}
}

func stridesBetween(from, to movement.Vec) int {
	const stride, mostStrides = 8, 256
	return min(max(int(math.Ceil(to.Sub(from).Len2D()/stride)), 1), mostStrides)
}

// highestStep allows for the gap that each game keeps between the feet and the floor.
const highestStep = movement.StepHeight + 0.5

// walkLine returns the origin of a player who has walked straight from the origin from until they are over or under
// to. It reports false if they meet more than a step up, or a drop of more than deepest.
func (l *Level) walkLine(from, to movement.Vec, deepest float64) (at movement.Vec, walks bool) {
	at, walks = from, true
	for i, strides := 1, stridesBetween(from, to); i <= strides && walks; i++ {
		next := from.Lerp(to, float64(i)/float64(strides))
		next.Z = at.Z
		at, walks = l.stepTo(next, deepest)
	}
	return at, walks
}

// stepTo returns a player's origin after walking to origin. It reports false if the floor there is more than a step
// up, or more than deepest down.
func (l *Level) stepTo(origin movement.Vec, deepest float64) (movement.Vec, bool) {
	for _, lift := range [...]float64{highestStep, 0.25} { // the ceiling may be low
		if at := origin.Add(movement.Vec{Z: lift}); !l.Body().Blocked(l.Ruleset, at) {
			floor, found := l.Body().Drop(l.Ruleset, at)
			at.Z = floor.Z
			return at, found && floor.Z >= origin.Z-deepest
		}
	}
	return origin, false
}
