package levels

import (
	"math"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// Landing returns the only gate of a level of the kind Jump.
func (f *File) Landing() *Gate { return &f.Gates[0] }

// Middle returns the feet of a player in the middle of a gate that has both bounds on its height.
func (g *Gate) Middle() movement.Vec {
	middle := g.Outline.Centre()
	middle.Z = (g.Above + g.Below) / 2
	return middle
}

// checkLanding finds fault with a landing that is one of so many gates.
func checkLanding(t *textfile.Table, g *Gate, gates int) {
	if g.When != Landing {
		return
	}
	if gates > 1 {
		t.Fail("when", "a landing is its level's only gate: remove the others")
	}
	if math.IsInf(g.Above, 0) || math.IsInf(g.Below, 0) {
		t.Fail("when", "a landing needs above and below, a little to either side of its floor's height")
	}
	for _, key := range [...]string{"min_speed", "max_speed", "keys", "hops", "waits", "respawn"} {
		t.Refuse(key, "a landing asks only that the jump is made")
	}
}

// A Way is what lies on the straight line between two places.
type Way struct {
	// Walkable says that no step on it, up or down, is too high.
	Walkable bool
	// Gap is how far along it the floor is more than a step below both ends. It is 0 if the way is walkable.
	Gap float64
}

// WayBetween surveys the line between the origins of two players, in the level's own ruleset.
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

// stepTo returns the height of the origin after a step to a place, and false if that is no mere step.
func (l *Level) stepTo(origin movement.Vec) (float64, bool) {
	for _, lift := range [...]float64{highestStep, 0.25} { // the ceiling may be low
		if at := origin.Add(movement.Vec{Z: lift}); !l.World.Blocked(l.Ruleset, at) {
			floor, found := l.World.Drop(l.Ruleset, at)
			return floor.Z, found && floor.Z >= origin.Z-highestStep
		}
	}
	return 0, false
}
