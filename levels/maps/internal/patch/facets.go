package patch

import (
	"slices"

	"wishdir/movement"
)

// A builder makes the facets of one grid.
type builder struct {
	planeList
	*Grid
	triangles [][][2]int // each cell's two planes
	facets    []movement.Brush
}

// Facets returns the grid's facets as brushes that block, with no material. It subtracts from budget the number
// of planes that it looks at, and fails when that is spent.
func (g *Grid) Facets(budget *int) ([]movement.Brush, error) {
	rows, columns := g.Cells()
	b := builder{Grid: g, triangles: make([][][2]int, rows)}
	for i := range rows {
		b.triangles[i] = make([][2]int, columns)
		for j := 0; j < columns && b.searched <= *budget; j++ {
			p, q, r, s := g.Corners(i, j)
			b.triangles[i][j] = [2]int{b.through(p, q, r), b.through(r, s, p)}
		}
	}
	for cell := 0; cell < rows*columns && b.searched <= *budget; cell++ {
		b.addCell(cell/columns, cell%columns)
	}
	if *budget -= b.searched; *budget < 0 {
		return nil, ErrTooFine
	}
	return b.facets, nil
}

// neighbour returns the plane of triangle (0 or 1) in the cell at row and column, wrapping round where the patch
// is closed.
func (b *builder) neighbour(row, column, triangle int) int {
	rows, columns := b.Cells()
	if (row < 0 || row >= rows) && !b.closedRows || (column < 0 || column >= columns) && !b.closedColumns {
		return none
	}
	return b.triangles[(row+rows)%rows][(column+columns)%columns][triangle]
}

// upright returns a plane that is square to the plane face, through the edge between from and to. lifted is one of
// those two.
func (b *builder) upright(from, to, lifted Vec, face int) int {
	return b.through(from, to, lifted.add(b.planes[face].normal.scale(4)))
}

func (b *builder) addCell(i, j int) {
	const first, second = 0, 1
	u, v := b.triangles[i][j][first], b.triangles[i][j][second]
	if u == none && v == none {
		return
	}
	// A border is the neighbouring triangle's own plane, unless that would bound nothing.
	border := func(own, neighbour int, from, to, lifted Vec) int {
		if neighbour != none && neighbour != own {
			return neighbour
		} else if own == none {
			own = max(u, v)
		}
		return b.upright(from, to, lifted, own)
	}
	p, q, r, s := b.Corners(i, j)
	pq := border(u, b.neighbour(i, j-1, second), p, q, p)
	rs := border(v, b.neighbour(i, j+1, first), r, s, s)
	sp := border(v, b.neighbour(i-1, j, first), s, p, p)
	qr := border(u, b.neighbour(i+1, j, second), q, r, q)
	if u == v {
		b.addFacet(u, []Vec{p, q, r, s}, pq, qr, rs, sp)
		return
	}
	diagonal := func(face, other, far int, from, to Vec) int {
		if other != none {
			return other
		} else if far != none {
			return far
		}
		return b.upright(from, to, from, face)
	}
	if u != none {
		b.addFacet(u, []Vec{p, q, r}, pq, qr, diagonal(u, v, rs, r, p))
	}
	if v != none {
		b.addFacet(v, []Vec{r, s, p}, rs, sp, diagonal(v, u, pq, p, r))
	}
}

func (b *builder) addFacet(face int, corners []Vec, borders ...int) {
	planes := []plane{b.planes[face]}
	for _, index := range borders {
		if index == none {
			return
		}
		border := b.planes[index]
		if front, behind := border.sides(corners); !front && !behind {
			return
		} else if !behind {
			border = border.reversed()
		}
		planes = append(planes, border)
	}
	points := outline(planes[0], planes[1:])
	if points == nil {
		return
	}
	low, high := points[0], points[0]
	for _, p := range points {
		for axis := range p {
			low[axis], high[axis] = min(low[axis], p[axis]), max(high[axis], p[axis])
		}
	}
	facet := movement.Brush{Low: low.Wide(), High: high.Wide(), Blocks: true, Facet: true}
	for _, p := range append(b.bevelled(planes, points, low, high), planes[0].reversed()) {
		facet.Sides = append(facet.Sides, movement.Side{Plane: movement.Plane{Normal: p.normal, Dist: p.dist}, Reversed: p.turned})
	}
	b.facets = append(b.facets, facet)
}

var axes = [6]Vec{{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}

// bevelled returns planes with the bevels that keep the facet's corners, points, from reaching out when it is
// grown by a box. low and high are its bounds.
func (b *builder) bevelled(planes []plane, points []Vec, low, high Vec) []plane {
	for i, dist := range [6]float32{-low[0], high[0], -low[1], high[1], -low[2], high[2]} {
		if bound := (plane{normal: axes[i], dist: dist}); !slices.ContainsFunc(planes, bound.isAlike) {
			planes = append(planes, b.listed(bound))
		}
	}
	for i, p := range points {
		edge := p.sub(points[(i+1)%len(points)])
		way := edge.unit()
		if edge.len() < 0.5 || slices.ContainsFunc(way[:], func(x float32) bool { return abs(abs(x)-1) < 0.0001 }) {
			continue
		}
		for _, axis := range axes {
			across := way.cross(axis)
			candidate := plane{normal: across.unit(), dist: p.dot(across.unit())}
			if front, _ := candidate.sides(points); across.len() < 0.5 || front || slices.ContainsFunc(planes, candidate.isAlike) {
				continue
			}
			bevel := b.listed(candidate)
			if _, behind := bevel.sides(points); behind {
				planes = append(planes, bevel)
			}
		}
	}
	return planes
}
