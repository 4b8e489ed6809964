package edit

import (
	"cmp"
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// A Storey is a height at which a map has much floor.
type Storey struct {
	Z float64
	// Share is the area of its floor divided by that of the largest storey.
	Share float64
}

// Storeys run from the lowest to the highest. There is at least one.
type Storeys []Storey

// StoreysOf finds the storeys of level, which must be on a map.
func StoreysOf(level *levels.Level) Storeys {
	const apart, leastShare, most = 40, 0.02, 24
	areas := map[float64]float64{}
	for i := range level.Stage.Faces {
		if face := &level.Stage.Faces[i]; isFloor(face) && !face.Invisible {
			areas[math.Round((face.Low.Z+face.High.Z)/2)] += areaOf(face.Corners)
		}
	}
	var heights []float64
	for z := range areas {
		heights = append(heights, z)
	}
	slices.SortFunc(heights, func(a, b float64) int { return cmp.Or(cmp.Compare(areas[b], areas[a]), cmp.Compare(a, b)) })
	var storeys Storeys
	for _, z := range heights {
		share := areas[z] / areas[heights[0]]
		if !(share >= leastShare) || len(storeys) == most {
			break
		}
		if !slices.ContainsFunc(storeys, func(s Storey) bool { return math.Abs(s.Z-z) < apart }) {
			storeys = append(storeys, Storey{z, share})
		}
	}
	if storeys == nil {
		return Storeys{{math.Round(level.Spots[0].Feet.Z), 1}}
	}
	slices.SortFunc(storeys, func(a, b Storey) int { return cmp.Compare(a.Z, b.Z) })
	return storeys
}

func isFloor(face *maps.Face) bool {
	const steepest = 0.7
	return face.Liquid == movement.NoLiquid && face.Normal.Z >= steepest
}

// areaOf returns the area within corners, seen from above.
func areaOf(corners []movement.Vec) (area float64) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		area += (a.X*b.Y - a.Y*b.X) / 2
	}
	return math.Abs(area)
}

// Step returns the height of the next storey above z, or below it if direction is −1. Past the last it returns z.
func (s Storeys) Step(z float64, direction int) float64 {
	const same = 4
	for i := range s {
		if direction < 0 {
			i = len(s) - 1 - i
		}
		if (s[i].Z-z)*float64(direction) > same {
			return s[i].Z
		}
	}
	return z
}

// Snap returns the height of the storey nearest to z if that is within reach, and otherwise z rounded.
func (s Storeys) Snap(z, reach float64) float64 {
	nearest := slices.MinFunc(s, func(a, b Storey) int { return cmp.Compare(math.Abs(a.Z-z), math.Abs(b.Z-z)) })
	if math.Abs(nearest.Z-z) <= reach {
		return nearest.Z
	}
	return math.Round(z) + 0 // never −0
}

// Span returns the range of heights that are worth looking at.
func (s Storeys) Span() (low, high float64) {
	const beyond = 64
	return s[0].Z - beyond, s[len(s)-1].Z + beyond
}
