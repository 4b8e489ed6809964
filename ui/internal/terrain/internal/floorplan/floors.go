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
		c.listInSolid(tile)
		c.tops = slices.DeleteFunc(append(c.tops[:0], c.stencils...), func(s stencil) bool { return s.bits.has(roofed) })
	}
	floors = c.refine(floors, square, func(leaf tree, polygon []Point) tree {
		if leaf == solid || leaf == open && plan.Whole {
			return c.mark(leaf, polygon, c.stencils)
		}
		return leaf
	})
	// What stands on a roofed floor may have a floor of its own on top.
	floors = c.refine(floors, square, func(leaf tree, polygon []Point) tree {
		standing := c.markStanding(leaf, tile, polygon)
		if standing == leaf {
			return leaf
		}
		return c.refine(standing, polygon, c.markTop)
	})
	c.look = 0
	c.walk(floors, square, c.addCell, c.addBoundary)
	c.addCurves(floors, tile)

	c.stencils = slices.DeleteFunc(c.stencils, func(s stencil) bool {
		floor := c.floorOf(s.bits)
		return plan.Whole || s.bits.has(roofed) || floor == nil || floor.Steep || floor.Invisible
	})
	if len(c.stencils) > 0 {
		c.walk(c.refine(section, square, c.markOpen), square, func(tree, []Point) {}, c.addOverhead)
	}
	c.stamp++
	plan.tiles[tile] = Tile{Cells: plan.cells[firstCell:], Edges: plan.edges[c.firstEdge:], look: c.look, stamp: c.stamp}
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

// listInSolid makes stencils of what may be shown where the cut passes through something: the floors
// on top of it, and those that it roofs over. Those near the player's own come first.
func (c *cutter) listInSolid(tile int) {
	const near = 104
	cut := c.plan.Height
	feet, deepest := cut-playerHeight, cut-DepthBelow
	c.stencils, c.lines = c.stencils[:0], c.lines[:0]
	c.listAbove(tile, math.Inf(-1), feet+near)
	wet := c.listRoofed(tile, feet-near, math.Inf(1))
	c.listAbove(tile, feet+near, cut+Headroom)
	if c.listRoofed(tile, deepest, feet-near) || wet {
		first := len(c.stencils)
		c.listRoofed(tile, math.Inf(-1), deepest)
		for i := range c.stencils[first:] {
			c.stencils[first+i].deep = true
		}
	}
}

// listAbove adds stencils of the floors over the cut whose bottoms are from low to high, from the lowest up.
func (c *cutter) listAbove(tile int, low, high float64) {
	for _, i := range c.facesIn[tile] {
		if f := &c.faces[i]; f.top > c.plan.Height && f.bottom >= low && f.bottom < high && f.liquid == movement.NoLiquid && c.hasRoom(f) {
			c.addStencil(f, c.plan.Height-overlap, c.plan.Height+Headroom)
		}
	}
}

// listRoofed adds stencils of the faces with room for a player under the cut whose tops are from low to
// high, from the highest down. It reports whether any is a liquid's.
func (c *cutter) listRoofed(tile int, low, high float64) (wet bool) {
	highest := c.plan.Height - playerHeight
	for _, i := range slices.Backward(c.facesIn[tile]) {
		f := &c.faces[i]
		if f.bottom >= highest || f.top < low || f.top >= high || c.surfaces[f.surface].Invisible {
			continue
		}
		if isLiquid := f.liquid != movement.NoLiquid; isLiquid || c.hasRoom(f) {
			c.addStencil(f, math.Inf(-1), highest)
			c.stencils[len(c.stencils)-1].bits |= roofed
			wet = wet || isLiquid
		}
	}
	return wet
}

// markStanding returns leaf, which covers polygon in tile, with wall wherever something stands on its
// roofed floor, or just over its liquid. Faces run on under doors, and under Quake III's pillars.
func (c *cutter) markStanding(leaf tree, tile int, polygon []Point) tree {
	if !leaf.has(roofed) {
		return leaf
	}
	surface := c.uppermostOf(leaf)
	c.height = math.Inf(-1)
	for _, p := range polygon {
		c.height = max(c.height, surface.At(p)+movement.FeetDepth+0.5)
	}
	if c.quake != nil && surface.IsLevel() { // this also finds the water in a flooded passage
		c.height += movement.FeetDepth
		leaf = c.descend(c.quake.Planes, c.quake.PointNodes, c.quake.Models[0].PointRoot, movement.Vec{}, polygon, leaf)
	}
	return c.markBodies(leaf, tile, polygon)
}

// markTop gives leaf, which covers polygon, the floor over the cut if it is a wall.
func (c *cutter) markTop(leaf tree, polygon []Point) tree {
	if leaf != solid {
		return leaf
	}
	return c.mark(leaf, polygon, c.tops)
}

// listNearest makes stencils of all the faces, nearest first to the feet of a player whose head is at the cut.
func (c *cutter) listNearest(tile int) {
	c.stencils, c.lines, c.nearest = c.stencils[:0], c.lines[:0], append(c.nearest[:0], c.facesIn[tile]...)
	away := func(i int32) float64 {
		return math.Abs((c.faces[i].bottom+c.faces[i].top)/2 - (c.plan.Height - playerHeight))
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
