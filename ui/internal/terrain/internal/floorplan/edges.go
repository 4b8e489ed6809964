package floorplan

import (
	"math"

	"wishdir/movement"
)

// lowestStep is the least difference of height that gets a line.
const lowestStep = 3

// walk calls visit for each leaf of t, which covers polygon, and meet for each stretch along
// which two different leaves meet.
func (c *cutter) walk(t tree, polygon []Point, visit func(tree, []Point), meet func(left, right tree, from, to Point)) {
	if len(polygon) < 3 {
		return
	} else if t.isLeaf() {
		visit(t, polygon)
		return
	}
	f, stack := c.forks[t], len(c.points)
	front, back, from, to := c.split(polygon, f.line)
	if from != to && c.work < 2*c.mostWork {
		c.follow(f.front, from, to, func(left tree, from, to Point) {
			c.follow(f.back, from, to, func(right tree, from, to Point) {
				if left != right {
					meet(left, right, from, to)
				}
			})
		})
	}
	c.walk(f.front, front, visit, meet)
	c.walk(f.back, back, visit, meet)
	c.points = c.points[:stack]
}

func (c *cutter) addCell(leaf tree, polygon []Point) {
	const reach = 0.2
	outward := func(a, b Point) Point {
		x, y := b.Y-a.Y, a.X-b.X
		scale := 1 / math.Sqrt(x*x+y*y+1e-12)
		return Point{x * scale, y * scale}
	}
	plan, first := c.plan, len(c.plan.corners)
	area := 0.0
	before := outward(polygon[len(polygon)-1], polygon[0])
	for i, p := range polygon {
		next := polygon[(i+1)%len(polygon)]
		area += (p.X - next.X) * (p.Y + next.Y) / 2
		after := outward(p, next)
		out := reach / max(1+before.X*after.X+before.Y*after.Y, 0.25)
		plan.corners = append(plan.corners, Point{p.X + (before.X+after.X)*out, p.Y + (before.Y+after.Y)*out})
		before = after
	}
	c.work += 2
	const scatter = 0x9E3779B97F4A7C15 // gives each leaf a weight of its own, from 0 to 1
	c.look += area * float64(uint64(leaf)*scatter>>40) / (1 << 24)
	cell := Cell{
		Corners: plan.corners[first:], Floor: c.floorOf(leaf), Solid: leaf.has(solid), Roofed: leaf.has(roofed),
		Liquid: leaf.liquid(), Top: c.surfaceOf(leaf >> topShift),
	}
	plan.cells = append(plan.cells, cell)
}

// hidesMore reports whether the leaf a is roofed, and b either is not or shows something higher at p.
func (c *cutter) hidesMore(a, b tree, p Point) bool {
	return a.has(roofed) && (!b.has(roofed) || dropAt(c.uppermostOf(a), c.uppermostOf(b), p) < 0)
}

// opensInto reports whether a player could pass from the surface left to the roofed surface right, across
// the line between from and to. If not, right is another storey, behind a wall.
func (c *cutter) opensInto(left, right *Surface, from, to Point) bool {
	middle := from.lerp(to, 0.5)
	drop := dropAt(left, right, middle)
	if math.Abs(drop) <= movement.StepHeight {
		return true
	} else if drop < 0 {
		left = right
	}
	along := to.Vec().Sub(from.Vec())
	feet := middle.Vec().Add(movement.Vec{X: along.Y, Y: -along.X}.Scale(1 / max(along.Len2D(), sliver)))
	feet.Z = left.At(middle)
	return c.fitsOver(feet)
}

// addBoundary adds whatever lines belong between the leaves left and right.
func (c *cutter) addBoundary(left, right tree, from, to Point) {
	if left == solid || right != solid && c.hidesMore(left, right, from.lerp(to, 0.5)) {
		left, right, from, to = right, left, to, from
	}
	upper, lower := c.floorOf(left), c.floorOf(right)
	if right == solid || right.has(roofed) && !c.opensInto(c.uppermostOf(left), c.uppermostOf(right), from, to) {
		c.addEdge(Edge{From: from, To: to, Kind: Wall, Floor: upper, Roofed: left.has(roofed)})
		return
	}
	if right.has(roofed) && !left.has(solid) {
		c.addEdge(Edge{From: from, To: to, Kind: Roof, Floor: c.uppermostOf(right)})
	}
	first, last := dropAt(upper, lower, from), dropAt(upper, lower, to)
	if math.Abs(first) <= lowestStep && math.Abs(last) <= lowestStep {
		if left.liquid() != right.liquid() && left.isUnderCut() && right.isUnderCut() {
			c.addEdge(Edge{From: from, To: to, Kind: Shore, Liquid: max(left.liquid(), right.liquid()), Floor: upper, Roofed: left.has(roofed)})
		}
		return
	}
	// Beside a ramp the drop changes along the edge, and with it the kind.
	limits := [...]float64{-movement.StepHeight, -lowestStep, lowestStep, movement.StepHeight}
	for _, limit := range limits {
		if first > last {
			limit = -limit
		}
		if min(first, last) < limit-sliver && limit+sliver < max(first, last) {
			at := from.lerp(to, (limit-first)/(last-first))
			c.addDrop(left, right, from, at, (first+limit)/2)
			from, first = at, limit
		}
	}
	c.addDrop(left, right, from, to, (first+last)/2)
}

// dropAt returns how far upper is above lower at p. A nil floor is infinitely low.
func dropAt(upper, lower *Surface, p Point) float64 {
	switch {
	case upper == lower:
		return 0
	case lower == nil:
		return math.Inf(1)
	case upper == nil:
		return math.Inf(-1)
	}
	return upper.At(p) - lower.At(p)
}

// addDrop adds a step or a ledge. A negative drop says that the floor on the right is the higher.
func (c *cutter) addDrop(left, right tree, from, to Point, drop float64) {
	if drop < 0 {
		left, from, to, drop = right, to, from, -drop
	}
	e := Edge{From: from, To: to, Kind: Step, Floor: c.floorOf(left), Drop: drop, Roofed: left.has(roofed)}
	if e.Drop > movement.StepHeight {
		e.Kind = Ledge
	}
	if e.Drop > lowestStep && (e.Kind == Ledge || !e.Roofed) { // under a roof, steps would only be clutter
		c.addEdge(e)
	}
}

// addOverhead adds the outline of what hangs over open space. Its steps get no lines.
func (c *cutter) addOverhead(left, right tree, from, to Point) {
	if left.has(solid) || right.has(solid) {
		return
	}
	switch drop := dropAt(c.floorOf(left), c.floorOf(right), from.lerp(to, 0.5)); {
	case math.IsInf(drop, 1):
		c.addEdge(Edge{From: from, To: to, Kind: Overhead, Floor: c.floorOf(left)})
	case math.IsInf(drop, -1):
		c.addEdge(Edge{From: to, To: from, Kind: Overhead, Floor: c.floorOf(right)})
	}
}

// addEdge adds e to the plan, or lengthens the last edge if e carries straight on from it.
func (c *cutter) addEdge(e Edge) {
	edges := c.plan.edges
	if len(edges) > c.firstEdge {
		last := &edges[len(edges)-1]
		along, on := e.To.Vec().Sub(e.From.Vec()), last.To.Vec().Sub(last.From.Vec())
		if last.Kind == e.Kind && last.Floor == e.Floor && last.Drop == e.Drop && last.Liquid == e.Liquid && last.Roofed == e.Roofed && math.Abs(along.X*on.Y-along.Y*on.X) < 1e-6 {
			if last.To == e.From {
				last.To = e.To
				return
			} else if last.From == e.To {
				last.From = e.From
				return
			}
		}
	}
	c.plan.edges = append(edges, e)
}
