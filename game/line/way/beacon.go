package way

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// A beacon is a goal's area, or a teleporter that leads nearer to it.
type beacon struct {
	area
	beyond float64 // the least distance that is left from there
}

// beacons give the least distance to a goal, as the crow flies and through teleporters.
type beacons []beacon

func beaconsOf(level *levels.Level, goal Goal) (lit beacons) {
	const most = 32 // so that a map full of teleporters does not slow every step
	for _, a := range goal.areas(level) {
		lit = append(lit, beacon{area: a})
	}
	type teleporter struct {
		entrance area
		exit     movement.Vec
	}
	var left []teleporter
	for _, trigger := range triggersOf(level) {
		for _, e := range trigger.Effects {
			if e.Kind == movement.Teleport {
				left = append(left, teleporter{areaOf(&trigger), e.To})
			}
		}
	}
	for len(left) > 0 && len(lit) < most {
		best, least := 0, math.Inf(1)
		for i, t := range left {
			if d := lit.distance(t.exit); d < least {
				best, least = i, d
			}
		}
		if in := left[best].entrance; least < lit.distance(in.low.Lerp(in.high, 0.5)) {
			lit = append(lit, beacon{in, least})
		}
		left = slices.Delete(left, best, best+1)
	}
	return lit
}

func (b beacons) distance(at movement.Vec) float64 {
	least := math.Inf(1)
	for i := range b {
		if b[i].beyond < least {
			least = min(least, b[i].beyond+b[i].distance(at))
		}
	}
	return least
}
