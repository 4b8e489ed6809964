// Package patch turns a curved surface of Quake III into the flat facets that a player
// meets. Those are much coarser than the curve that the game draws, and every step here,
// down to the order of the arithmetic, affects where they lie.
package patch

import (
	"errors"
	"slices"
)

// MostLines is the game's own limit on the rows or the columns of a patch, also once it is refined.
const MostLines = 129

// ErrTooFine is for a patch that the game could not load either.
var ErrTooFine = errors.New("a curved surface has too many pieces")

// A Grid is a patch's points after refining, row by row.
type Grid struct {
	points                    [][]Vec
	closedRows, closedColumns bool // the first and the last are the same
}

// Refine returns the grid for the points control, in rows of width. The width and the height must be odd, and 3 or
// more.
func Refine(control []Vec, width int) (*Grid, error) {
	g := &Grid{}
	columns := transposed(slices.Collect(slices.Chunk(control, width)))
	g.closedColumns = same(columns[0], columns[len(columns)-1])
	if columns = refine(columns); columns == nil {
		return nil, ErrTooFine
	}
	rows := transposed(columns)
	g.closedRows = same(rows[0], rows[len(rows)-1])
	if g.points = refine(rows); g.points == nil {
		return nil, ErrTooFine
	}
	return g, nil
}

func transposed(lines [][]Vec) [][]Vec {
	across := make([][]Vec, len(lines[0]))
	for i := range across {
		across[i] = make([]Vec, len(lines))
		for j := range lines {
			across[i][j] = lines[j][i]
		}
	}
	return across
}

func same(a, b []Vec) bool {
	return slices.EqualFunc(a, b, func(p, q Vec) bool { return p.within(q, 0.1) })
}

// refine halves each curve until it is nearly straight. It returns nil if that takes too many lines.
func refine(lines [][]Vec) [][]Vec {
	const straight = 16
	between := func(a, b []Vec) []Vec {
		middle := make([]Vec, len(a))
		for i := range middle {
			middle[i] = a[i].halfway(b[i])
		}
		return middle
	}
	for i := 0; i+2 < len(lines); {
		a, b, c := lines[i], lines[i+1], lines[i+2]
		p, q := between(a, b), between(b, c)
		curve := between(p, q)
		if slices.EqualFunc(curve, between(a, c), func(on, chord Vec) bool { return on.sub(chord).len() < straight }) {
			lines, i = slices.Delete(lines, i+1, i+2), i+1
		} else if lines = slices.Replace(lines, i+1, i+2, p, curve, q); len(lines) > MostLines {
			return nil
		}
	}
	kept := lines[:1]
	for _, line := range lines[1:] {
		if !same(kept[len(kept)-1], line) {
			kept = append(kept, line)
		}
	}
	return kept
}

// Cells returns the size of the grid in cells.
func (g *Grid) Cells() (rows, columns int) { return len(g.points) - 1, len(g.points[0]) - 1 }

// Corners returns the corners of the cell at row and column, clockwise seen from its front. Its triangles are a,
// b, c and c, d, a.
func (g *Grid) Corners(row, column int) (a, b, c, d Vec) {
	return g.points[row][column], g.points[row+1][column], g.points[row+1][column+1], g.points[row][column+1]
}
