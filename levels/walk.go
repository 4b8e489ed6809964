package levels

import (
	"container/heap"
	"iter"
	"math"

	"wishdir/movement"
)

// cellSize is the pitch of the lattice on which floor is explored. It is half a player's width, so no wall fits
// between two cells.
const cellSize = 16

// A cell is a square of that lattice.
type cell struct{ x, y int32 }

func cellAt(at movement.Vec) cell {
	return cell{int32(math.Floor(at.X / cellSize)), int32(math.Floor(at.Y / cellSize))}
}

func (c cell) plus(x, y int32) cell { return cell{c.x + x, c.y + y} }

// corner returns the corner of c with the least x and y.
func (c cell) corner() movement.Vec {
	return movement.Vec{X: float64(c.x * cellSize), Y: float64(c.y * cellSize)}
}

// middle returns the middle of c, at the height z.
func (c cell) middle(z float64) movement.Vec {
	return c.corner().Add(movement.Vec{X: cellSize / 2, Y: cellSize / 2, Z: z})
}

// A place is a cell on one storey.
type place struct {
	cell
	storey int32
}

func placeAt(origin movement.Vec) place {
	const thinnestStorey = 32 // less than a player's height
	return place{cellAt(origin), int32(math.Floor(origin.Z / thinnestStorey))}
}

// A stop is a player's origin, and how far they have walked to it.
type stop struct {
	origin movement.Vec
	walked float64
}

// stops are a heap with the nearest first.
type stops []stop

func (s stops) Len() int           { return len(s) }
func (s stops) Less(a, b int) bool { return s[a].walked < s[b].walked }
func (s stops) Swap(a, b int)      { s[a], s[b] = s[b], s[a] }
func (s *stops) Push(x any)        { *s = append(*s, x.(stop)) }
func (s *stops) Pop() any {
	last := (*s)[len(*s)-1]
	*s = (*s)[:len(*s)-1]
	return last
}

// walksFrom yields the middle of each cell that a player can walk to from one of origins, the nearest first. They
// step off a ledge of up to deepest, and keep to the origins that may allows.
func (l *Level) walksFrom(origins []movement.Vec, deepest float64, may func(movement.Vec) bool) iter.Seq[stop] {
	return func(yield func(stop) bool) {
		var ahead stops
		least := map[place]float64{}
		isNew := func(s stop) bool {
			walked, seen := least[placeAt(s.origin)]
			return !seen || s.walked < walked
		}
		for _, origin := range origins {
			ahead, least[placeAt(origin)] = append(ahead, stop{origin: origin}), 0
		}
		for len(ahead) > 0 {
			from := heap.Pop(&ahead).(stop)
			if from.walked > least[placeAt(from.origin)] {
				continue
			}
			if !yield(from) {
				return
			}
			for _, way := range [...]cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
				to := stop{origin: cellAt(from.origin).plus(way.x, way.y).middle(from.origin.Z)}
				if to.walked = from.walked + math.Round(to.origin.Sub(from.origin).Len2D()); !isNew(to) {
					continue
				}
				var walks bool
				if to.origin, walks = l.walkLine(from.origin, to.origin, deepest); walks && isNew(to) && may(to.origin) {
					least[placeAt(to.origin)] = to.walked
					heap.Push(&ahead, to)
				}
			}
		}
	}
}

// isSafe reports whether a player who stands at origin is neither swimming, nor in lava, nor fallen.
func (l *Level) isSafe(origin movement.Vec) bool {
	feet := origin.Sub(movement.Vec{Z: movement.FeetDepth - 1})
	liquid := l.World.LiquidAt(feet)
	return feet.Z >= l.FallZ && (liquid == movement.NoLiquid || liquid != movement.Lava && l.World.LiquidAt(origin) == movement.NoLiquid)
}
