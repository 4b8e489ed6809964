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
	before := outward(polygon[len(polygon)-1], polygon[0])
	for i, p := range polygon {
		after := outward(p, polygon[(i+1)%len(polygon)])
		out := reach / max(1+before.X*after.X+before.Y*after.Y, 0.25)
		plan.corners = append(plan.corners, Point{p.X + (before.X+after.X)*out, p.Y + (before.Y+after.Y)*out})
		before = after
	}
	c.work += 2
	cell := Cell{Corners: plan.corners[first:], Floor: c.floorOf(leaf), Solid: leaf.has(solid), Liquid: leaf.liquid(), Top: c.surfaceOf(leaf >> topShift)}
	if cell.Liquid == movement.NoLiquid {
		cell.Under, cell.Top = cell.Top, nil
	}
	plan.cells = append(plan.cells, cell)
}

func (c *cutter) isWall(leaf tree) bool { return leaf.has(solid) && c.floorOf(leaf) == nil }

// addBoundary adds whatever lines belong between the leaves left and right.
func (c *cutter) addBoundary(left, right tree, from, to Point) {
	if c.isWall(left) && c.isWall(right) {
		return
	} else if c.isWall(left) {
		left, right, from, to = right, left, to, from
	}
	upper, lower := c.floorOf(left), c.floorOf(right)
	if c.isWall(right) {
		c.addEdge(Edge{From: from, To: to, Kind: Wall, Floor: upper})
		return
	}
	first, last := dropAt(upper, lower, from), dropAt(upper, lower, to)
	if math.Abs(first) <= lowestStep && math.Abs(last) <= lowestStep {
		if left.liquid() != right.liquid() && !left.has(solid) && !right.has(solid) {
			c.addEdge(Edge{From: from, To: to, Kind: Shore, Liquid: max(left.liquid(), right.liquid()), Floor: upper})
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
			c.addDrop(upper, lower, from, at, (first+limit)/2)
			from, first = at, limit
		}
	}
	c.addDrop(upper, lower, from, to, (first+last)/2)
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
func (c *cutter) addDrop(left, right *Surface, from, to Point, drop float64) {
	e := Edge{From: from, To: to, Kind: Step, Floor: left, Drop: drop}
	if drop < 0 {
		e = Edge{From: to, To: from, Kind: Step, Floor: right, Drop: -drop}
	}
	if e.Drop > movement.StepHeight {
		e.Kind = Ledge
	}
	if e.Drop > lowestStep {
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
		if last.Kind == e.Kind && last.Floor == e.Floor && last.Drop == e.Drop && last.Liquid == e.Liquid && math.Abs(along.X*on.Y-along.Y*on.X) < 1e-6 {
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
