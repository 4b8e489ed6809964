package bsp

import (
	"wishdir/levels/maps/internal/patch"
	"wishdir/movement"
)

// A material is the two sets of flags that the compiler took from a shader.
type material struct{ surface, contents int }

func (m material) isSolid() bool { return m.contents&0x1 != 0 }

func (m material) blocks() bool { return m.contents&0x10001 != 0 }

func (m material) isSlick() bool { return m.surface&0x2 != 0 }

func (m material) isSky() bool { return m.surface&0x10 != 0 }

func (m material) isDrawn() bool { return m.surface&0x84 == 0 }

func (m material) liquid() movement.Liquid {
	switch {
	case m.contents&0x8 != 0:
		return movement.Lava
	case m.contents&0x10 != 0:
		return movement.Slime
	case m.contents&0x20 != 0:
		return movement.Water
	}
	return movement.NoLiquid
}

const (
	mostFacets = 200_000
	// facetBudget is a few seconds of work. A map with 3,000 facets uses about a thousandth.
	facetBudget = 1_000_000_000
)

type quake3Reader struct {
	*reader
	materials, planes, brushes, surfaces, vertices, indices lump

	facets [][2]int32 // of each surface, as a range of the brushes
	budget int
}

func (r *reader) readQuake3() {
	r.table = 8
	q := quake3Reader{
		reader: r, budget: facetBudget, materials: r.lump(1, 72, "materials"), planes: r.lump(2, 16, "planes"), brushes: r.lump(8, 12, "brushes"),
		surfaces: r.lump(13, 104, "surfaces"), vertices: r.lump(10, 44, "vertices"), indices: r.lump(11, 4, "indices"),
	}
	q.readEntities()
	q.readPlanes(q.planes)
	q.readBrushes()
	q.readSurfaces()
	q.readTree()
	for _, rec := range r.each(r.lump(7, 40, "models")) {
		var m Model
		m.Low, m.High = r.bounds(rec)
		for from, to := r.span(q.brushes, rec.int(32), rec.int(36)); from < to; from++ {
			m.Brushes = append(m.Brushes, int32(from))
		}
		from, to := r.span(q.surfaces, rec.int(24), rec.int(28))
		for surface := from; surface < to; surface++ {
			m.Brushes = q.appendFacets(m.Brushes, surface)
		}
		m.Surfaces, m.Planes = r.Surfaces[from:to], q.sidesOf(m.Brushes)
		r.Models = append(r.Models, m)
	}
	if len(r.Models) == 0 || len(r.Nodes) == 0 {
		r.fail("it has no world")
	}
	sides := make([]int, len(r.Leaves))
	for i, leaf := range r.Leaves {
		sides[i] = q.sidesOf(leaf.Brushes)
	}
	r.checkTrees(r.Nodes, []int32{0}, func(child int32) int { return sides[-1-child] })
}

func (q *quake3Reader) sidesOf(brushes []int32) (sides int) {
	for _, i := range brushes {
		sides += len(q.Brushes[i].Sides)
	}
	return sides
}

func (q *quake3Reader) material(index int) material {
	rec := q.get(q.materials, index)
	return material{rec.int(64), rec.int(68)}
}

func (q *quake3Reader) readBrushes() {
	sides := q.lump(9, 8, "sides")
	q.Brushes = make([]movement.Brush, q.brushes.len())
	for i, rec := range q.each(q.brushes) {
		m := q.material(rec.int(8))
		b := movement.Brush{Blocks: m.blocks(), Solid: m.isSolid(), Liquid: m.liquid(), HasContents: m.contents != 0}
		from, to := q.span(sides, rec.int(0), rec.int(4))
		if q.spend(entriesPerSide * (to - from)); q.fault != nil {
			return
		}
		b.Sides = make([]movement.Side, 0, to-from)
		for ; from < to && q.has(q.planes, sides.at(from).int(0)); from++ {
			surface := q.material(sides.at(from).int(4))
			b.Sides = append(b.Sides, movement.Side{Plane: q.Planes[sides.at(from).int(0)], Slick: surface.isSlick(), Sky: surface.isSky()})
		}
		if len(b.Sides) < 6 {
			q.fail("brush %d has only %d sides", i, len(b.Sides))
			return
		}
		// The compiler puts the bounding planes first.
		b.Low = patch.Vec{-b.Sides[0].Dist, -b.Sides[2].Dist, -b.Sides[4].Dist}.Wide()
		b.High = patch.Vec{b.Sides[1].Dist, b.Sides[3].Dist, b.Sides[5].Dist}.Wide()
		q.Brushes[i] = b
	}
}

func (q *quake3Reader) readSurfaces() {
	const flat, curved, mesh = 1, 2, 3
	q.Surfaces, q.facets = make([][]Face, q.surfaces.len()), make([][2]int32, q.surfaces.len())
	for i, rec := range q.each(q.surfaces) {
		m := q.material(rec.int(0))
		if !m.blocks() && m.liquid() == movement.NoLiquid {
			continue
		}
		face := Face{Liquid: m.liquid(), Slick: m.isSlick(), Invisible: !m.isDrawn()}
		switch rec.int(8) {
		case curved:
			q.readPatch(i, rec, m, face)
		case flat, mesh:
			from, to := q.span(q.indices, rec.int(20), rec.int(24))
			corner := func(at int) patch.Vec { return q.point(q.get(q.vertices, rec.int(12)+q.indices.at(at).int(0)), 0) }
			kept := 0
			for ; from+3 <= to && m.isDrawn() && q.fault == nil; from += 3 {
				q.Surfaces[i] = appendTriangle(q.Surfaces[i], face, corner(from), corner(from+1), corner(from+2))
				if len(q.Surfaces[i]) > kept {
					q.spend(3 * entriesPerCorner)
					kept++
				}
			}
		}
	}
}

func (q *quake3Reader) readPatch(index int, rec record, m material, face Face) {
	width, height := rec.int(96), rec.int(100)
	if min(width, height) < 3 || max(width, height) > patch.MostLines || width%2 == 0 || height%2 == 0 {
		q.fail("a curved surface is %d points by %d", width, height)
		return
	}
	var control []patch.Vec
	for from, to := q.span(q.vertices, rec.int(12), width*height); from < to; from++ {
		control = append(control, q.point(q.vertices.at(from), 0))
	}
	if q.checkMonitor(); q.fault != nil {
		return
	}
	grid, err := patch.Refine(control, width)
	if err != nil {
		q.fail("%w", err)
		return
	}
	const entriesEach = 16 // a cell costs about that many
	rows, columns := grid.Cells()
	q.spend(entriesEach * (rows + 1) * (columns + 1))
	for cell := range rows * columns {
		a, b, c, d := grid.Corners(cell/columns, cell%columns)
		q.Surfaces[index] = appendTriangle(appendTriangle(q.Surfaces[index], face, a, b, c), face, c, d, a)
	}
	if q.spend(3 * entriesPerCorner * len(q.Surfaces[index])); m.blocks() && q.fault == nil {
		q.addFacets(index, grid, m)
	}
}

func (q *quake3Reader) addFacets(surface int, grid *patch.Grid, m material) {
	facets, err := grid.Facets(&q.budget)
	if q.Facets += len(facets); err != nil || q.Facets > mostFacets {
		q.tooIntricate("its curved surfaces are too fine, or have over %d facets", mostFacets)
		return
	}
	for f := range facets {
		facet := &facets[f]
		facet.Solid = m.isSolid()
		q.spend(entriesPerSide * len(facet.Sides))
		for i := range facet.Sides {
			facet.Sides[i].Slick, facet.Sides[i].Sky = m.isSlick(), m.isSky()
		}
	}
	q.facets[surface] = [2]int32{int32(len(q.Brushes)), int32(len(q.Brushes) + len(facets))}
	q.Brushes = append(q.Brushes, facets...)
}

func (q *quake3Reader) appendFacets(brushes []int32, surface int) []int32 {
	from, to := q.facets[surface][0], q.facets[surface][1]
	for q.spend(int(to - from)); from < to && q.fault == nil; from++ {
		brushes = append(brushes, from)
	}
	return brushes
}

func (q *quake3Reader) readTree() {
	nodes, leaves := q.lump(3, 36, "nodes"), q.lump(4, 48, "leaves")
	leafSurfaces, leafBrushes := q.lump(5, 4, "leaf surfaces"), q.lump(6, 4, "leaf brushes")
	child := func(value int) int32 {
		if value >= 0 {
			q.has(nodes, value)
		} else {
			q.has(leaves, -1-value)
		}
		return int32(value)
	}
	for _, rec := range q.each(nodes) {
		q.has(q.planes, rec.int(0))
		q.Nodes = append(q.Nodes, movement.Node{Plane: int32(rec.int(0)), Front: child(rec.int(4)), Back: child(rec.int(8))})
	}
	for _, rec := range q.each(leaves) {
		leaf := movement.Leaf{Outside: rec.int(0) < 0}
		for from, to := q.span(leafBrushes, rec.int(40), rec.int(44)); from < to && q.has(q.brushes, leafBrushes.at(from).int(0)); from++ {
			leaf.Brushes = append(leaf.Brushes, int32(leafBrushes.at(from).int(0)))
		}
		for from, to := q.span(leafSurfaces, rec.int(32), rec.int(36)); from < to && q.has(q.surfaces, leafSurfaces.at(from).int(0)); from++ {
			leaf.Brushes = q.appendFacets(leaf.Brushes, leafSurfaces.at(from).int(0))
		}
		q.Leaves = append(q.Leaves, leaf)
	}
}
