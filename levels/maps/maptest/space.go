package maptest

import (
	"math"
	"slices"

	"wishdir/movement"
)

type point = [3]float32

func pointOf(v movement.Vec) point { return point{float32(v.X), float32(v.Y), float32(v.Z)} }

func unit(axis int, sign float32) (normal point) {
	normal[axis] = sign
	return normal
}

// A block is a box in the files' own numbers.
type block struct {
	low, high point
	material  Material
}

var everywhere = block{low: point{-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}, high: point{math.MaxFloat32, math.MaxFloat32, math.MaxFloat32}}

func blocksOf(boxes []Box) (blocks []block) {
	for _, b := range boxes {
		blocks = append(blocks, block{pointOf(b.Low), pointOf(b.High), b.Material})
	}
	return blocks
}

func (b block) grown(below, above point) block {
	for axis := range 3 {
		b.low[axis] -= below[axis]
		b.high[axis] += above[axis]
	}
	return b
}

// overlaps reports whether b and other share more than a side.
func (b block) overlaps(other block) bool {
	for axis := range 3 {
		if b.low[axis] >= other.high[axis] || b.high[axis] <= other.low[axis] {
			return false
		}
	}
	return true
}

func (b block) cut(axis int, at float32) (front, back block) {
	front, back = b, b
	front.low[axis], back.high[axis] = at, at
	return front, back
}

// opaque reports whether the block hides what is inside it.
func (b block) opaque() bool { return b.material <= Sky }

func boundsOf(blocks []block) (bounds block) {
	for i, b := range blocks {
		if i == 0 {
			bounds = b
		}
		for axis := range 3 {
			bounds.low[axis], bounds.high[axis] = min(bounds.low[axis], b.low[axis]), max(bounds.high[axis], b.high[axis])
		}
	}
	return bounds
}

// divide chooses a side of one of blocks that passes through cell. If there is none, each block fills the cell or
// misses it.
func divide(cell block, blocks []block) (axis int, at float32, found bool) {
	var most []float32
	for a := range 3 {
		var sides []float32
		for _, b := range blocks {
			for _, side := range []float32{b.low[a], b.high[a]} {
				if b.overlaps(cell) && cell.low[a] < side && side < cell.high[a] {
					sides = append(sides, side)
				}
			}
		}
		slices.Sort(sides)
		if sides = slices.Compact(sides); len(sides) > len(most) {
			axis, most = a, sides
		}
	}
	if most == nil {
		return 0, 0, false
	}
	return axis, most[len(most)/2], true
}

// tops returns the parts of the blocks' tops that can be seen, as blocks of no height.
func tops(blocks []block) (seen []block) {
	for _, b := range blocks {
		if b.material == Clip {
			continue
		}
		b.low[2], b.high[2] = b.high[2], b.high[2]+0.125
		pieces := []block{b}
		for _, cover := range blocks {
			if cover.opaque() {
				pieces = without(pieces, cover)
			}
		}
		for _, piece := range pieces {
			piece.high[2] = piece.low[2]
			seen = append(seen, piece)
		}
	}
	return seen
}

// without takes the outline of cover, seen from above, out of the pieces that it overlaps.
func without(pieces []block, cover block) (left []block) {
	for _, piece := range pieces {
		if !piece.overlaps(cover) {
			left = append(left, piece)
			continue
		}
		for axis := range 2 {
			var outside block
			if piece.low[axis] < cover.low[axis] {
				piece, outside = piece.cut(axis, cover.low[axis])
				left = append(left, outside)
			}
			if piece.high[axis] > cover.high[axis] {
				outside, piece = piece.cut(axis, cover.high[axis])
				left = append(left, outside)
			}
		}
	}
	return left
}

// corners are those of the top, clockwise from above as both games have them.
func (b block) corners() [4]point {
	z := b.high[2]
	return [4]point{{b.low[0], b.low[1], z}, {b.low[0], b.high[1], z}, {b.high[0], b.high[1], z}, {b.high[0], b.low[1], z}}
}
