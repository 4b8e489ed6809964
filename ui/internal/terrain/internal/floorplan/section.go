package floorplan

import (
	"math"

	"wishdir/movement"
)

// section returns what is solid, and what is liquid, at the height of the cut.
func (c *cutter) section(tile int, square []Point) tree {
	if c.height = c.plan.Height; c.quake == nil {
		t := solid
		if len(c.quake3.Nodes) > 0 {
			t = c.descend(c.quake3.Planes, c.quake3.Nodes, 0, movement.Vec{}, square, open)
		}
		return c.markBrushes(t, tile, square)
	}
	return c.markBodies(c.descend(c.quake.Planes, c.quake.PointNodes, c.quake.Models[0].PointRoot, movement.Vec{}, square, open), tile, square)
}

// markBodies returns t, which covers polygon, with wall wherever a body of tile is solid in the section.
func (c *cutter) markBodies(t tree, tile int, polygon []Point) tree {
	bounds := boxRound(polygon)
	c.work += len(c.bodiesIn[tile]) / 16
	for _, i := range c.bodiesIn[tile] {
		b := &c.bodies[i]
		if !b.spans(c.height) || !b.meets(&bounds) || !b.blocks() || c.work >= c.mostWork {
			continue
		} else if b.brush != nil {
			c.brush[0] = c.stencilOf(b)
		}
		t = c.refine(t, polygon, func(leaf tree, polygon []Point) tree {
			if bounds := boxRound(polygon); leaf == solid || !b.meets(&bounds) {
				return leaf
			} else if b.brush != nil {
				return c.trim(leaf, polygon, c.brush[0].sides, c.brush[:])
			}
			return c.descend(c.quake.Planes, c.quake.PointNodes, b.root, b.offset, polygon, leaf)
		})
	}
	return t
}

func (e *extent) spans(height float64) bool { return e.bottom < height && height < e.top }

// lineOf returns where plane, moved by offset, meets the section. If it is level, the normal is
// zero and the line is far away, with everything on the proper side of it.
func (c *cutter) lineOf(plane *movement.Plane, offset movement.Vec) line {
	const far = 1e9
	x, y, z := float64(plane.Normal[0]), float64(plane.Normal[1]), float64(plane.Normal[2])
	dist := float64(plane.Dist) + x*offset.X + y*offset.Y - z*(c.height-offset.Z)
	if z == 0 {
		return line{Point{x, y}, dist}
	} else if length := math.Sqrt(x*x + y*y); length > 1e-6 {
		return line{Point{x / length, y / length}, dist / length}
	}
	return line{dist: math.Copysign(far, dist)}
}

// descend divides polygon by one of the map's trees, from the node at down. Where the map is
// empty, it keeps the leaf was.
func (c *cutter) descend(planes []movement.Plane, nodes []movement.Node, at int32, offset movement.Vec, polygon []Point, was tree) tree {
	for at >= 0 {
		if c.work++; c.work > c.mostWork {
			return was
		}
		node := &nodes[at]
		l := c.lineOf(&planes[node.Plane], offset)
		switch inFront, behind := l.sides(polygon); {
		case inFront && behind:
			stack := len(c.points)
			front, back, _, _ := c.split(polygon, l)
			t := c.join(l, c.descend(planes, nodes, node.Front, offset, front, was), c.descend(planes, nodes, node.Back, offset, back, was))
			c.points = c.points[:stack]
			return t
		case behind:
			at = node.Back
		default:
			at = node.Front
		}
	}
	if c.quake == nil {
		if c.quake3.Leaves[-1-at].Outside {
			return solid
		}
		return was
	}
	switch at {
	case movement.QuakeSolid, movement.QuakeSky:
		return solid
	case movement.QuakeWater:
		return was.under(movement.Water)
	case movement.QuakeSlime:
		return was.under(movement.Slime)
	case movement.QuakeLava:
		return was.under(movement.Lava)
	}
	return was
}

func (c *cutter) markBrushes(t tree, tile int, square []Point) tree {
	c.stencils, c.lines = c.stencils[:0], c.lines[:0]
	for _, i := range c.bodiesIn[tile] {
		if b := &c.bodies[i]; b.spans(c.height) && !b.brush.Facet {
			c.stencils = append(c.stencils, c.stencilOf(b))
		}
	}
	return c.refine(t, square, c.markOpen)
}

// stencilOf returns the section of b, which is a brush.
func (c *cutter) stencilOf(b *body) stencil {
	first := len(c.lines)
	for j := range b.brush.Sides {
		c.lines = append(c.lines, c.lineOf(&b.brush.Sides[j].Plane, b.offset))
	}
	if !b.brush.Blocks {
		return stencil{box: b.box, sides: c.lines[first:], liquid: b.brush.Liquid}
	}
	return stencil{box: b.box, sides: c.lines[first:], bits: solid}
}

func (c *cutter) markOpen(leaf tree, polygon []Point) tree {
	if leaf.has(solid) {
		return leaf
	}
	return c.mark(leaf, polygon, c.stencils)
}

// addCurves adds a wall wherever a steep piece of a patch crosses the cut in the open. Patches have no inside.
func (c *cutter) addCurves(floors tree, tile int) {
	const floorNormalZ, slack = 0.7, 0.1
	square := c.boxOf(tile)
	c.height = c.plan.Height
	for _, i := range c.bodiesIn[tile] {
		b := &c.bodies[i]
		if b.brush == nil || !b.brush.Facet || !b.spans(c.plan.Height) || len(b.brush.Sides) < 2 {
			continue
		}
		sides := b.brush.Sides
		front := c.lineOf(&sides[0].Plane, b.offset)
		if sides[0].Normal[2] >= floorNormalZ || front.normal == (Point{}) {
			continue
		}
		// The line is start + t × along.
		start, along := Point{front.normal.X * front.dist, front.normal.Y * front.dist}, Point{front.normal.Y, -front.normal.X}
		enter, leave := math.Inf(-1), math.Inf(1)
		keepBehind := func(l line) {
			switch rate, beyond := l.normal.X*along.X+l.normal.Y*along.Y, l.to(start); {
			case rate > 1e-4:
				leave = min(leave, -beyond/rate)
			case rate < -1e-4:
				enter = max(enter, -beyond/rate)
			case beyond+rate*(enter+leave)/2 > slack:
				leave = math.Inf(-1)
			}
		}
		for _, bounds := range [...]box{square, b.box} {
			keepBehind(line{Point{1, 0}, bounds.high.X})
			keepBehind(line{Point{-1, 0}, -bounds.low.X})
			keepBehind(line{Point{0, 1}, bounds.high.Y})
			keepBehind(line{Point{0, -1}, -bounds.low.Y})
		}
		for j := 1; j < len(sides)-1; j++ {
			keepBehind(c.lineOf(&sides[j].Plane, b.offset))
		}
		if !(leave-enter > sliver) {
			continue
		}
		from, to := Point{start.X + enter*along.X, start.Y + enter*along.Y}, Point{start.X + leave*along.X, start.Y + leave*along.Y}
		if middle := from.lerp(to, 0.5); square.holds(middle) {
			c.follow(floors, from, to, func(leaf tree, from, to Point) {
				if !leaf.has(solid) {
					c.addEdge(Edge{From: from, To: to, Kind: Wall, Floor: c.floorOf(leaf)})
				}
			})
		}
	}
}
