package floorplan

import (
	"cmp"
	"math"
	"slices"

	"wishdir/movement"
)

// overlap is how far past the cut a slope is taken, so that its two parts surely meet.
const overlap = 1

// make adds tile to plan, and returns the work that took.
func (c *cutter) make(plan *Plan, tile int) int {
	c.plan, c.work, c.forks, c.firstEdge = plan, 1+len(c.facesIn[tile])/4, c.forks[:0], len(plan.edges)
	c.mostWork = mostTileWork
	if plan.work > mostPlanWork {
		c.mostWork = leastTileWork
	}
	b, firstCell := c.boxOf(tile), len(plan.cells)
	c.points = append(c.points[:0], b.low, Point{b.high.X, b.low.Y}, b.high, Point{b.low.X, b.high.Y})
	square := c.points[:4:4]

	section := c.section(tile, square)
	c.listBelow(tile)
	floors := c.refine(section, square, c.markOpen)
	if plan.Whole {
		c.listNearest(tile)
	} else {
		c.listAbove(tile)
		c.listUnderWalls(tile)
	}
	floors = c.refine(floors, square, func(leaf tree, polygon []Point) tree {
		if leaf == solid || leaf == open && plan.Whole {
			return c.mark(leaf, polygon, c.stencils)
		}
		return leaf
	})
	c.walk(floors, square, c.addCell, c.addBoundary)
	c.addCurves(floors, tile)

	c.stencils = slices.DeleteFunc(c.stencils, func(s stencil) bool {
		floor := c.floorOf(s.bits)
		return plan.Whole || floor == nil || floor.Steep || floor.Invisible
	})
	if len(c.stencils) > 0 {
		c.walk(c.refine(section, square, c.markOpen), square, func(tree, []Point) {}, c.addOverhead)
	}
	plan.tiles[tile] = Tile{plan.cells[firstCell:], plan.edges[c.firstEdge:], true}
	plan.work += c.work
	return c.work
}

// listBelow makes stencils of what is under the cut, from the highest down.
func (c *cutter) listBelow(tile int) {
	c.stencils, c.lines = c.stencils[:0], c.lines[:0]
	for _, i := range slices.Backward(c.facesIn[tile]) {
		if f := &c.faces[i]; f.bottom < c.plan.Height {
			c.addStencil(f, math.Inf(-1), c.plan.Height+overlap)
		}
	}
}

// listAbove makes stencils of the floors within the headroom, from the lowest up.
func (c *cutter) listAbove(tile int) {
	c.stencils, c.lines = c.stencils[:0], c.lines[:0]
	for _, i := range c.facesIn[tile] {
		if f := &c.faces[i]; f.top > c.plan.Height && f.bottom < c.plan.Height+Headroom && f.liquid == movement.NoLiquid {
			c.addStencil(f, c.plan.Height-overlap, c.plan.Height+Headroom)
		}
	}
}

// listUnderWalls adds stencils of the floors that may lie under a wall, from the highest down.
func (c *cutter) listUnderWalls(tile int) {
	for _, i := range slices.Backward(c.facesIn[tile]) {
		f, highest := &c.faces[i], c.plan.Height-movement.FeetDepth-movement.HeadHeight
		if s := &c.surfaces[f.surface]; f.bottom < highest && f.top > c.plan.Height-DepthBelow && !s.Steep && !s.Invisible {
			c.stencils = append(c.stencils, stencil{box: f.box, sides: f.sides, bits: tree(f.surface+1) << topShift})
		}
	}
}

// listNearest makes stencils of all the faces, nearest first to the feet of a player whose head is at the cut.
func (c *cutter) listNearest(tile int) {
	c.stencils, c.lines, c.nearest = c.stencils[:0], c.lines[:0], append(c.nearest[:0], c.facesIn[tile]...)
	away := func(i int32) float64 {
		return math.Abs((c.faces[i].bottom+c.faces[i].top)/2 - (c.plan.Height - movement.FeetDepth - movement.HeadHeight))
	}
	slices.SortFunc(c.nearest, func(a, b int32) int { return cmp.Or(cmp.Compare(away(a), away(b)), int(a-b)) })
	for _, i := range c.nearest {
		if f := &c.faces[i]; !c.surfaces[f.surface].Invisible {
			c.addStencil(f, math.Inf(-1), math.Inf(1))
		}
	}
}

// addStencil adds the part of f that is between the heights low and high.
func (c *cutter) addStencil(f *face, low, high float64) {
	s, surface := stencil{box: f.box, sides: f.sides, liquid: f.liquid, bits: tree(f.surface+1) << floorShift}, &c.surfaces[f.surface]
	if f.liquid != movement.NoLiquid {
		s.bits = tree(f.surface+1) << topShift
	}
	if (f.bottom < low || f.top > high) && !surface.IsLevel() {
		steepness, first := surface.Slope.Vec().Len2D(), len(c.lines)
		up := Point{surface.Slope.X / steepness, surface.Slope.Y / steepness}
		c.lines = append(c.lines, f.sides...)
		if f.top > high {
			c.lines = append(c.lines, line{up, (high - surface.Base) / steepness})
		}
		if f.bottom < low {
			c.lines = append(c.lines, line{Point{-up.X, -up.Y}, (surface.Base - low) / steepness})
		}
		s.sides = c.lines[first:]
	}
	c.stencils = append(c.stencils, s)
}
