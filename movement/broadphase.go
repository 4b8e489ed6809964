package movement

import (
	"math"
	"slices"

	"wishdir/movement/slow"
)

// The broad phase cuts the map, seen from above, into cells that each list the
// few solids near them. A tick looks up one cell. The lists keep the world's
// order, so the result is that of testing every solid.
const (
	cellMargin   = 64 // a sweep may stray this far from its cell and still use its list
	cellSolids   = 3  // a cell with no more than this is not cut
	smallestCell = 96
	deepestCell  = 24
	// entriesPerSolid bounds the memory that long, crossing solids can take.
	entriesPerSolid = 256
)

// A box is aligned with the axes.
type box struct{ low, high Vec }

// misses reports whether the sweep between from and to stays wholly beyond one face of b.
func (b *box) misses(from, to Vec) bool {
	return from.Z > b.high.Z && to.Z > b.high.Z ||
		from.X < b.low.X && to.X < b.low.X || from.X > b.high.X && to.X > b.high.X ||
		from.Y < b.low.Y && to.Y < b.low.Y || from.Y > b.high.Y && to.Y > b.high.Y ||
		from.Z < b.low.Z && to.Z < b.low.Z
}

// including returns the box round b and the box from low to high.
func (b *box) including(low, high Vec) box {
	return box{
		Vec{min(b.low.X, low.X), min(b.low.Y, low.Y), min(b.low.Z, low.Z)},
		Vec{max(b.high.X, high.X), max(b.high.Y, high.Y), max(b.high.Z, high.Z)},
	}
}

type box32 struct{ low, high vec32 }

func (b *box32) meets(other *box32) bool {
	return b.high.z >= other.low.z && b.low.z <= other.high.z && b.high.x >= other.low.x && b.low.x <= other.high.x && b.high.y >= other.low.y && b.low.y <= other.high.y
}

// overlaps is meets without the edges.
func (b *box32) overlaps(other *box32) bool {
	return b.high.z > other.low.z && b.low.z < other.high.z && b.high.x > other.low.x && b.low.x < other.high.x && b.high.y > other.low.y && b.low.y < other.high.y
}

func (b *box32) including(other *box32) box32 {
	both := (&box{b.low.widen(), b.high.widen()}).including(other.low.widen(), other.high.widen())
	return box32{both.low.narrow(), both.high.narrow()}
}

// span returns b's extent along x (axis 0) or y (axis 1).
func (b *box) span(axis uint8) (low, high *float64) {
	if axis == 0 {
		return &b.low.X, &b.high.X
	}
	return &b.low.Y, &b.high.Y
}

// A cell is a leaf with a list of solids, or is cut in two along an axis.
type cell struct {
	cut    float64
	halves int32 // the index of the lower half, which the upper follows; 0 in a leaf
	axis   uint8
	hulls  []*hull
}

// A vicinity is the world as seen from one origin.
type vicinity struct {
	world  *World
	origin Vec
	local  []*hull
	engine quakeEngine
	works  *Works // or nil: see [World.Body]
}

func (w *World) around(origin Vec, works *Works) vicinity {
	return vicinity{world: w, origin: origin, local: w.hullsAround(origin), works: works}
}

func (w *World) hullsAround(origin Vec) []*hull {
	c := &w.tree[0]
	for c.halves != 0 {
		at, next := origin.X, c.halves
		if c.axis == 1 {
			at = origin.Y
		}
		if at >= c.cut {
			next++
		}
		c = &w.tree[next]
	}
	return c.hulls
}

// candidates returns every solid that the sweep between from and to could strike, in the world's order.
func (v *vicinity) candidates(from, to Vec) []*hull {
	if math.Abs(from.X-v.origin.X) <= cellMargin && math.Abs(from.Y-v.origin.Y) <= cellMargin &&
		math.Abs(to.X-v.origin.X) <= cellMargin && math.Abs(to.Y-v.origin.Y) <= cellMargin {
		return v.local
	}
	return v.world.all
}

// buildTree cuts cells breadth first, so that a spent budget leaves the tree even.
func (w *World) buildTree(monitor slow.Monitor) error {
	type pending struct {
		area  box
		depth int
	}
	const far = 2 * MaxCoordinate
	w.tree = []cell{{hulls: w.all}}
	queue := []pending{{area: box{Vec{-far, -far, 0}, Vec{far, far, 0}}}}
	budget := entriesPerSolid * len(w.all)
	for i := 0; i < len(w.tree) && budget > 0; i++ {
		hulls, next := w.tree[i].hulls, queue[i]
		if len(hulls) <= cellSolids || next.depth == deepestCell {
			continue
		}
		if err := monitor.Report(1 - float64(budget)/float64(entriesPerSolid*len(w.all))); err != nil {
			return err
		}
		axis, cut, ok := chooseCut(hulls, next.area)
		if !ok {
			continue
		}
		lower, upper := divide(hulls, axis, cut)
		budget -= len(lower) + len(upper)
		w.tree[i] = cell{cut: cut, halves: int32(len(w.tree)), axis: axis}
		w.tree = append(w.tree, cell{hulls: lower}, cell{hulls: upper})

		next.depth++
		below, above := next, next
		_, top := below.area.span(axis)
		bottom, _ := above.area.span(axis)
		*top, *bottom = cut, cut
		queue = append(queue, below, above)
	}
	return nil
}

// chooseCut takes the median of the places inside area where a solid's
// neighbourhood begins or ends, along the axis that separates the solids best.
func chooseCut(hulls []*hull, area box) (axis uint8, cut float64, ok bool) {
	best := 2 * len(hulls)
	for a := range uint8(2) {
		from, to := area.span(a)
		if *to-*from < smallestCell {
			continue
		}
		ends := make([]float64, 0, 2*len(hulls))
		for _, h := range hulls {
			low, high := h.reach.span(a)
			for _, end := range [...]float64{*low - cellMargin - 1, *high + cellMargin + 1} {
				if end > *from && end < *to {
					ends = append(ends, end)
				}
			}
		}
		if len(ends) == 0 {
			continue
		}
		slices.Sort(ends)
		median := ends[len(ends)/2]
		entries := 0
		for _, h := range hulls {
			below, above := h.sides(a, median)
			if below {
				entries++
			}
			if above {
				entries++
			}
		}
		if entries < best {
			axis, cut, ok, best = a, median, true, entries
		}
	}
	return axis, cut, ok
}

// sides reports which halves of a cell must list h, when that is cut along axis at cut.
func (h *hull) sides(axis uint8, cut float64) (below, above bool) {
	low, high := h.reach.span(axis)
	return *low-cellMargin <= cut, *high+cellMargin >= cut
}

func divide(hulls []*hull, axis uint8, cut float64) (lower, upper []*hull) {
	for _, h := range hulls {
		below, above := h.sides(axis, cut)
		if below {
			lower = append(lower, h)
		}
		if above {
			upper = append(upper, h)
		}
	}
	return lower, upper
}
