package levels

import (
	"slices"

	"wishdir/movement"
)

// A Patch is a rectangle seen from above.
type Patch struct{ Low, High movement.Vec }

// Nearest returns the point of p that is nearest to at.
func (p Patch) Nearest(at movement.Vec) movement.Vec {
	return movement.Vec{X: min(max(at.X, p.Low.X), p.High.X), Y: min(max(at.Y, p.Low.Y), p.High.Y)}
}

// Corners returns the corners of p in the order of an [Outline].
func (p Patch) Corners() [4][2]float64 {
	return [4][2]float64{{p.Low.X, p.Low.Y}, {p.High.X, p.Low.Y}, {p.High.X, p.High.Y}, {p.Low.X, p.High.Y}}
}

func boundsOf(o Outline) Patch {
	p := Patch{o.Corner(0), o.Corner(0)}
	for _, c := range o {
		p.Low.X, p.Low.Y, p.High.X, p.High.Y = min(p.Low.X, c[0]), min(p.Low.Y, c[1]), max(p.High.X, c[0]), max(p.High.Y, c[1])
	}
	return p
}

// A cellSet is some cells that lie close together. The zero cellSet is empty.
type cellSet struct {
	first         cell
	width, height int32
	holds         []bool // row by row
}

func cellSetOf(cells []cell) cellSet {
	if len(cells) == 0 {
		return cellSet{}
	}
	first, last := cells[0], cells[0]
	for _, c := range cells {
		first, last = cell{min(first.x, c.x), min(first.y, c.y)}, cell{max(last.x, c.x), max(last.y, c.y)}
	}
	s := cellSet{first: first, width: last.x - first.x + 1, height: last.y - first.y + 1}
	s.holds = make([]bool, s.width*s.height)
	for _, c := range cells {
		s.holds[(c.y-first.y)*s.width+c.x-first.x] = true
	}
	return s
}

func (s *cellSet) has(c cell) bool {
	x, y := c.x-s.first.x, c.y-s.first.y
	return x >= 0 && x < s.width && y >= 0 && y < s.height && s.holds[y*s.width+x]
}

// patches covers s with rectangles that do not overlap.
func (s *cellSet) patches() (patches []Patch) {
	for y := range s.height {
		eachRun(s.first.plus(0, y), cell{1, 0}, s.width, s.has, func(from, to cell) {
			row := Patch{from.corner(), to.plus(0, 1).corner()}
			if i := slices.IndexFunc(patches, func(p Patch) bool { return p.Low.X == row.Low.X && p.High == to.corner() }); i >= 0 {
				patches[i].High = row.High
			} else {
				patches = append(patches, row)
			}
		})
	}
	return patches
}

// rim returns the lines between s and all other cells.
func (s *cellSet) rim() (lines [][2]movement.Vec) {
	add := func(from, to cell) { lines = append(lines, [2]movement.Vec{from.corner(), to.corner()}) }
	for y := range s.height + 1 {
		eachRun(s.first.plus(0, y), cell{1, 0}, s.width, func(c cell) bool { return s.has(c) != s.has(c.plus(0, -1)) }, add)
	}
	for x := range s.width + 1 {
		eachRun(s.first.plus(x, 0), cell{0, 1}, s.height, func(c cell) bool { return s.has(c) != s.has(c.plus(-1, 0)) }, add)
	}
	return lines
}

// eachRun goes through count cells from first, by way. For each unbroken run of those that suit, it calls found with
// the run's first cell and the one after its last.
func eachRun(first, way cell, count int32, suits func(cell) bool, found func(from, to cell)) {
	at := func(i int32) cell { return first.plus(i*way.x, i*way.y) }
	for i := int32(0); i < count; i++ {
		from := i
		for i < count && suits(at(i)) {
			i++
		}
		if i > from {
			found(at(from), at(i))
		}
	}
}
