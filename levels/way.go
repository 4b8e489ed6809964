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
	const stride, mostStrides = 8, 256
	length := to.Sub(from).Len2D()
	strides := min(int(length/stride)+1, mostStrides)
	along := func(i int, z float64) movement.Vec {
		at := from.Lerp(to, float64(i)/float64(strides))
		at.Z = z
		return at
	}
	z, walks := from.Z, true
	for i := 1; i <= strides && walks; i++ {
		z, walks = l.stepTo(along(i, z))
	}
	if walks && math.Abs(z-to.Z) <= highestStep {
		return Way{Walkable: true}
	}
	over, lower := 0, min(from.Z, to.Z)
	for i := 1; i < strides; i++ {
		if at := along(i, lower+1); !l.World.Blocked(l.Ruleset, at) {
			if floor, found := l.World.Drop(l.Ruleset, at); !found || floor.Z < lower-highestStep {
				over++
			}
		}
	}
	return Way{Gap: length * float64(over) / float64(strides)}
}

// highestStep allows for the gap that each game keeps between the feet and the floor.
const highestStep = movement.StepHeight + 0.5

// stepTo returns the height of a player's origin after walking to origin. It reports false if the floor there is
// more than a step up or down.
func (l *Level) stepTo(origin movement.Vec) (float64, bool) {
	for _, lift := range [...]float64{highestStep, 0.25} { // the ceiling may be low
		if at := origin.Add(movement.Vec{Z: lift}); !l.World.Blocked(l.Ruleset, at) {
			floor, found := l.World.Drop(l.Ruleset, at)
			return floor.Z, found && floor.Z >= origin.Z-highestStep
		}
	}
	return 0, false
}
