package movement

import "math"

// A real map has thousands of planes, and a tick comes near a handful. A grid holds, for each
// cube of a map, what a short sweep there can meet. It leaves out only what cannot change the
// result, so that the result is that of the whole map, to the bit.
const (
	mostCubes = 1 << 16 // a larger map has larger cubes
	lightPart = 4       // one that weighs no more is not worth halving
	// gridWork bounds the time and the memory that a grid takes. Past it, cubes share the part of a larger block.
	gridWork = 8 << 20
)

// A grid has a part of a map, of type T, for each cube.
type grid[T any] struct {
	low, size vec32 // the size is in cubes
	perUnit   float32
	longest   float32 // sweep, on any axis
	strides   [2]int32
	cubes     []int32 // indices of parts
	parts     []T     // the first is the whole map
}

// near returns a part that serves for a sweep, or for a point if both ends are the same.
func (g *grid[T]) near(from, to vec32) *T {
	way := to.sub(from)
	at := from.add(way.scale(0.5)).sub(g.low).scale(g.perUnit)
	if at.x >= 0 && at.x < g.size.x && at.y >= 0 && at.y < g.size.y && at.z >= 0 && at.z < g.size.z &&
		way.x <= g.longest && way.x >= -g.longest && way.y <= g.longest && way.y >= -g.longest && way.z <= g.longest && way.z >= -g.longest {
		return &g.parts[g.cubes[int32(at.x)+g.strides[0]*int32(at.y)+g.strides[1]*int32(at.z)]]
	}
	return &g.parts[0]
}

// A narrower returns what is left of a part for sweeps that stay in an area, and a measure of
// the work in using that, and so in narrowing it further.
type narrower[T any] func(part *T, area *box) (narrowed T, weight int)

// newGrid makes cubes of at least a side. It halves the bounds again and again,
// and narrows each half's part from that of the whole.
func newGrid[T any](bounds box, side float64, longest float32, whole T, narrow narrower[T], pause func()) grid[T] {
	const spare = 1 // more than any rounding
	limit := func(x float64) float64 { return math.Floor(clamp(x, -MaxCoordinate, MaxCoordinate)) }
	low, high := Vec{limit(bounds.low.X), limit(bounds.low.Y), limit(bounds.low.Z)}, Vec{limit(bounds.high.X), limit(bounds.high.Y), limit(bounds.high.Z)}
	var size [3]int32
	for ; ; side *= 1.125 {
		count := high.Sub(low).abs().over(side)
		if (count.X+1)*(count.Y+1)*(count.Z+1) <= mostCubes {
			size = [3]int32{int32(count.X) + 1, int32(count.Y) + 1, int32(count.Z) + 1}
			break
		}
	}
	vec := func(cubes [3]int32) Vec { return Vec{float64(cubes[0]), float64(cubes[1]), float64(cubes[2])} }
	g := grid[T]{
		low: low.narrow(), size: vec(size).narrow(), perUnit: float32(1 / side), longest: longest,
		strides: [2]int32{size[0], size[0] * size[1]}, cubes: make([]int32, size[0]*size[1]*size[2]), parts: []T{whole},
	}
	margin := Vec{1, 1, 1}.Scale(float64(longest)/2 + spare)
	var area box
	scratch := make([]T, 64) // the part at each depth
	scratch[0] = whole

	// divide fills a block of cubes, and returns what is left of its share of the work.
	var divide func(first, end [3]int32, depth, work int) int
	divide = func(first, end [3]int32, depth, work int) int {
		area = box{low.Add(vec(first).Scale(side)).Sub(margin), low.Add(vec(end).Scale(side)).Add(margin)}
		var weight int
		scratch[depth+1], weight = narrow(&scratch[depth], &area)
		axis := 0
		for a := range 3 {
			if end[a]-first[a] > end[axis]-first[axis] {
				axis = a
			}
		}
		if end[axis]-first[axis] == 1 || weight <= lightPart || work < 2*weight {
			g.fill(first, end, scratch[depth+1])
			return work
		}
		if depth < 8 {
			pause()
		}
		work -= 2 * weight
		lowerEnd, upperFirst := end, first
		lowerEnd[axis] = (first[axis] + end[axis]) / 2
		upperFirst[axis] = lowerEnd[axis]
		return divide(upperFirst, end, depth+1, work/2+divide(first, lowerEnd, depth+1, work/2))
	}
	divide([3]int32{}, size, 0, gridWork)
	return g
}

func (g *grid[T]) fill(first, end [3]int32, part T) {
	for z := first[2]; z < end[2]; z++ {
		for y := first[1]; y < end[1]; y++ {
			for x := first[0]; x < end[0]; x++ {
				g.cubes[x+g.strides[0]*y+g.strides[1]*z] = int32(len(g.parts))
			}
		}
	}
	g.parts = append(g.parts, part)
}

// A boxIndex lists, in their order, the boxes that a sweep may meet.
type boxIndex struct{ grid[[]int32] }

// newBoxIndex is quick within some bounds.
func newBoxIndex(bounds box, boxes []box) boxIndex {
	const side, longest = 256, 64
	var lists sieve
	return boxIndex{newGrid(bounds, side, longest, indices(len(boxes)), func(list *[]int32, area *box) ([]int32, int) {
		kept := lists.keep(*list, func(i int32) bool { return !boxes[i].misses(area.low, area.high) })
		return kept, 2 * len(kept)
	}, func() {})}
}

// A sieve makes short lists out of longer ones, with few allocations.
type sieve struct{ room []int32 }

// keep returns the members of a list that pass a test: the list itself, if all do.
func (s *sieve) keep(list []int32, passes func(int32) bool) []int32 {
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
