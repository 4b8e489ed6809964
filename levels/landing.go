package levels

import (
	"math"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// Landing returns the only gate of a level of the kind Jump. It is the mark, and [Level.Platform] is all that counts.
func (f *File) Landing() *Gate { return &f.Gates[0] }

// Middle returns the feet of a player in the middle of a gate that has both bounds on its height.
func (g *Gate) Middle() movement.Vec {
	middle := g.Outline.Centre()
	middle.Z = (g.Above + g.Below) / 2
	return middle
}

// checkLanding records the faults of g, read from t, if it is a landing. gateCount is how many gates its level
// has.
func checkLanding(t *textfile.Table, g *Gate, gateCount int) {
	if g.When != Landing {
		return
	}
	if gateCount > 1 {
		t.Fail("when", "a landing is its level's only gate: remove the others")
	}
	if math.IsInf(g.Above, 0) || math.IsInf(g.Below, 0) {
		t.Fail("when", "a landing needs above and below, a little to either side of its floor's height")
	}
	for _, key := range [...]string{"min_speed", "max_speed", "keys", "hops", "waits", "respawn"} {
		t.Refuse(key, "a landing asks only that the jump is made")
	}
}
