package movement

import (
	"math"

	"wishdir/movement/slow"
)

// A real map has thousands of planes, and a tick comes near a handful. A grid holds, for each
// cube of a map, what a short sweep there can meet. It leaves out only what cannot change the
// result, so that the result is that of the whole map, to the bit.
const (
	mostCubes = 1 << 16 // a larger map has larger cubes
	// gridWork bounds the time and the memory that a grid takes, in things looked at. Past it,
	// cubes share the part of a larger block.
	gridWork = 8 << 20
	// worthPausing is how many things a block must have for the monitor to be called.
	worthPausing = 100
)

// A lattice cuts a map into cubes, which it numbers from 1. Cube 0 is all of space.
type lattice struct {
	low, size vec32 // size is in cubes
	side      float64
	perUnit   float32
	longest   float32 // the longest sweep that a cube serves, on any axis
	strides   [2]int32
}

// newLattice cuts bounds into cubes whose edges are at least side, for sweeps up to longest.
func newLattice(bounds box, side float64, longest float32) lattice {
	limited := func(v Vec) Vec {
		limit := func(x float64) float64 { return math.Floor(clamp(x, -MaxCoordinate, MaxCoordinate)) }
		return Vec{limit(v.X), limit(v.Y), limit(v.Z)}
	}
	low, high := limited(bounds.low), limited(bounds.high)
	for ; ; side += 8 {
		size := limited(high.Sub(low).abs().over(side)).Add(Vec{1, 1, 1})
		if size.X*size.Y*size.Z <= mostCubes {
			return lattice{low.narrow(), size.narrow(), side, float32(1 / side), longest, [2]int32{int32(size.X), int32(size.X * size.Y)}}
		}
	}
}

// cubeFor returns a cube that serves for the sweep between from and to: the one round its middle, if it is short.
func (l *lattice) cubeFor(from, to vec32) int32 {
	way := to.sub(from)
	if size := way.abs(); size.x <= l.longest && size.y <= l.longest && size.z <= l.longest {
		return l.cubeAt(from.add(way.scale(0.5)))
	}
	return 0
}

func (l *lattice) cubeAt(point vec32) int32 {
	x, y, z := (point.x-l.low.x)*l.perUnit, (point.y-l.low.y)*l.perUnit, (point.z-l.low.z)*l.perUnit
	if x >= 0 && x < l.size.x && y >= 0 && y < l.size.y && z >= 0 && z < l.size.z {
		return l.number(int32(x), int32(y), int32(z))
	}
	return 0
}

func (l *lattice) number(x, y, z int32) int32 { return 1 + x + l.strides[0]*y + l.strides[1]*z }

// A cubeRange is a block of cubes, from the first up to but not including the end.
type cubeRange struct{ first, end [3]int32 }

// areaOf returns the space that holds every sweep that cubes serve.
func (l *lattice) areaOf(cubes cubeRange) box {
	const spare = 2 // more than any skin and any rounding
	corner := func(at [3]int32) Vec {
		return l.low.widen().Add(Vec{float64(at[0]), float64(at[1]), float64(at[2])}.Scale(l.side))
	}
	margin := Vec{1, 1, 1}.Scale(float64(l.longest)/2 + spare)
	return box{corner(cubes.first).Sub(margin), corner(cubes.end).Add(margin)}
}

// halves cuts across the longest side, and reports false for a single cube.
func (r cubeRange) halves() (lower, upper cubeRange, cut bool) {
	axis := 0
	for a := range 3 {
		if r.end[a]-r.first[a] > r.end[axis]-r.first[axis] {
			axis = a
		}
	}
	lower, upper = r, r
	lower.end[axis] = (r.first[axis] + r.end[axis]) / 2
	upper.first[axis] = lower.end[axis]
	return lower, upper, upper != r
}

// A grid has a part of a map, of type T, for each cube of a lattice.
type grid[T any] struct {
	cubes []int32 // indices of parts
	parts []T
}

func (g *grid[T]) in(cube int32) *T { return &g.parts[g.cubes[cube]] }

// A narrower returns what is left of part for sweeps that stay in area, and how many planes or brushes that has.
type narrower[T any] func(part T, area box) (narrowed T, things int)

// newGrid halves l again and again, starting with the part whole. It uses narrow to make each half's part from its
// parent's, until that has no more than few things.
func newGrid[T any](l *lattice, whole T, few int, narrow narrower[T], monitor slow.Monitor) (grid[T], error) {
	all := cubeRange{end: [3]int32{int32(l.size.x), int32(l.size.y), int32(l.size.z)}}
	g := grid[T]{make([]int32, l.number(0, 0, all.end[2])), []T{whole}}
	var err error
	filled := 0 // cubes
	// divide fills cubes, and returns what is left of work, which is its share.
	var divide func(cubes cubeRange, part T, work int) int
	divide = func(cubes cubeRange, part T, work int) int {
		part, things := narrow(part, l.areaOf(cubes))
		lower, upper, cut := cubes.halves()
		if err != nil || !cut || things <= few || work < 2*things {
			filled += g.fill(l, cubes, part)
			return work
		}
		if things > worthPausing {
			err = monitor.Report(float64(filled) / float64(len(g.cubes)))
		}
		share := work/2 - things
		return divide(upper, part, share+divide(lower, part, share))
	}
	divide(all, whole, gridWork)
	return g, err
}

// fill gives part to cubes, and returns how many those are.
func (g *grid[T]) fill(l *lattice, cubes cubeRange, part T) (count int) {
	for z := cubes.first[2]; z < cubes.end[2]; z++ {
		for y := cubes.first[1]; y < cubes.end[1]; y++ {
			for x := cubes.first[0]; x < cubes.end[0]; x++ {
				g.cubes[l.number(x, y, z)] = int32(len(g.parts))
				count++
			}
		}
	}
	g.parts = append(g.parts, part)
	return count
}

// gridOfBoxes lists for each cube of l, in order, the indices of the boxes that a sweep there may meet.
func gridOfBoxes(l *lattice, boxes []box) grid[[]int32] {
	var lists listFilter
	g, _ := newGrid(l, indices(len(boxes)), 0, func(list []int32, area box) ([]int32, int) {
		kept := lists.keep(list, func(i int32) bool { return !boxes[i].misses(area.low, area.high) })
		return kept, len(kept)
	}, nil) // only a monitor can fail it
	return g
}

// A listFilter makes short lists out of longer ones, with few allocations.
type listFilter struct{ room []int32 }

// keep returns the members of list for which passes is true. If all do, that is list itself.
func (s *listFilter) keep(list []int32, passes func(int32) bool) []int32 {
	const chunk = 4096
	if cap(s.room) < len(list) {
		s.room = make([]int32, 0, max(chunk, len(list)))
	}
	kept := s.room
	for _, i := range list {
		if passes(i) {
			kept = append(kept, i)
		}
	}
	if len(kept) == len(list) {
		return list
	}
	s.room = kept[len(kept):]
	return kept
}

func indices(count int) []int32 {
	list := make([]int32, count)
	for i := range list {
		list[i] = int32(i)
	}
	return list
}
