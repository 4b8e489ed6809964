package line

import "wishdir/movement"

// A compass says how far a runner has to go, and which way. Goroutines share one.
type compass interface {
	// read returns the bearing of a runner in state, whose next target has the index stage. place is that of its last
	// bearing, seconds ago: 0 at the start, and [anywhere] after a teleport. strict holds it closely to the way.
	read(state *movement.State, stage int, place int32, seconds float64, strict bool) bearing
}

const anywhere = -1

// A bearing is what a compass says at one place.
type bearing struct {
	place int32
	// left is the distance to the finish along the way, and astray is what being off the way adds to that.
	left, astray float64
	// peril is how far a runner in the air will come down from any floor on the way.
	peril float64
	// onward is a level unit vector towards the way some distance ahead, or zero.
	onward movement.Vec
	// height is that of the way there.
	height float64
	// wait is the most seconds for which a mover may hold a runner up here.
	wait float64
}

// levelUnit returns the unit vector along v as seen from above, or zero.
func levelUnit(v movement.Vec) movement.Vec {
	length := v.Len2D()
	if length == 0 {
		return movement.Vec{}
	}
	return v.Flat().Scale(1 / length)
}
