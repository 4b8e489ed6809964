package floorplan

import (
	"cmp"

	"wishdir/movement"
)

const (
	// sliver is the width below which nothing is split off. Quake III's faces miss their brushes by up to half of it.
	sliver = 0.25
	// These bound the work on a tile and on a plan, at twenty times what real maps take or
	// more. What is left of a tile then stays as it is, and later tiles get only leastTileWork.
	mostTileWork, mostPlanWork, leastTileWork = 100_000, 4_000_000, 300
)

type box struct{ low, high Point }

func boxRound(polygon []Point) box {
	b := box{polygon[0], polygon[0]}
	for _, p := range polygon[1:] {
		// These are several times faster than min and max, which mind NaN.
		if p.X < b.low.X {
			b.low.X = p.X
		} else if p.X > b.high.X {
			b.high.X = p.X
		}
		if p.Y < b.low.Y {
			b.low.Y = p.Y
		} else if p.Y > b.high.Y {
			b.high.Y = p.Y
		}
	}
	return b
}

func (b *box) holds(p Point) bool {
	return p.X >= b.low.X && p.X < b.high.X && p.Y >= b.low.Y && p.Y < b.high.Y
}

func (b *box) meets(c *box) bool {
	return b.low.X < c.high.X && b.high.X > c.low.X && b.low.Y < c.high.Y && b.high.Y > c.low.Y
}

// with returns the box round b and c.
func (b box) with(c box) box {
	return box{Point{min(b.low.X, c.low.X), min(b.low.Y, c.low.Y)}, Point{max(b.high.X, c.high.X), max(b.high.Y, c.high.Y)}}
}

// A line has its front where its unit normal points.
type line struct {
	normal Point
	dist   float64
}

// to returns how far p is in front of l.
func (l line) to(p Point) float64 { return l.normal.X*p.X + l.normal.Y*p.Y - l.dist }

// sides reports on which sides of l there is more than a sliver of polygon.
func (l line) sides(polygon []Point) (front, back bool) {
	for _, p := range polygon {
		if d := l.to(p); d > sliver {
			front = true
		} else if d < -sliver {
			back = true
		}
	}
	return front, back
}

// A tree divides a tile by lines. It is an index of a fork, or if negative a leaf, whose bits say what is there.
type tree int64

const (
	open  tree = -1 << 63
	solid tree = open | 1
	// roofed is solid at the cut, and has its floor and its liquid below that.
	roofed tree = solid | 2

	// The floor and the liquid's top are each 1 + the index of a surface, or 0.
	liquidShift, floorShift, topShift = 2, 4, 33
)

func (t tree) isLeaf() bool            { return t < 0 }
func (t tree) has(flag tree) bool      { return t&flag == flag }
func (t tree) liquid() movement.Liquid { return movement.Liquid(t >> liquidShift & 3) }

// isUnderCut reports whether what the leaf t shows is below the cut.
func (t tree) isUnderCut() bool { return !t.has(solid) || t.has(roofed) }

// under returns the leaf t with liquid, unless it has a liquid already.
func (t tree) under(liquid movement.Liquid) tree {
	if t.liquid() != movement.NoLiquid {
		return t
	}
	return t | tree(liquid)<<liquidShift
}

type fork struct {
	line
	front, back tree
}

// A cutter holds what is needed only while a tile is made.
type cutter struct {
	*Atlas
	plan           *Plan
	work, mostWork int
	// height is that of the section being taken.
	height float64
	forks  []fork
	// points is a stack of the polygons being worked on.
	points []Point

	stencils []stencil
	tops     []stencil // those of stencils that are over the cut
	lines    []line
	nearest  []int32
	brush    [1]stencil
	look     float64 // of the tile so far
	stamp    uint64  // of the latest tile
	// firstEdge is the index in the plan's edges at which this tile's begin.
	firstEdge int
}

func (c *cutter) floorOf(leaf tree) *Surface { return c.surfaceOf(leaf >> floorShift) }

// uppermostOf returns the top of the liquid of leaf, or failing that its floor. It may be nil.
func (c *cutter) uppermostOf(leaf tree) *Surface {
	return cmp.Or(c.surfaceOf(leaf>>topShift), c.floorOf(leaf))
}

func (c *cutter) surfaceOf(bits tree) *Surface {
	if index := bits & (1<<(topShift-floorShift) - 1); index > 0 {
		return &c.surfaces[index-1]
	}
	return nil
}

// join returns a fork at l between front and back, or just one of them if they are the same.
func (c *cutter) join(l line, front, back tree) tree {
	if front == back {
		return front
	}
	c.forks = append(c.forks, fork{l, front, back})
	return tree(len(c.forks) - 1)
}

// split cuts polygon, which lies across l, and pushes its two parts on c.points. The chord between
// them has the ends from and to, and has front on its left.
func (c *cutter) split(polygon []Point, l line) (front, back []Point, from, to Point) {
	const on = 1e-6
	c.work += 2
	start, room := len(c.points), len(polygon)+2
	for cap(c.points) < start+2*room {
		c.points = append(c.points[:cap(c.points)], Point{})
	}
	c.points = c.points[:start+2*room]
	front, back = c.points[start:start:start+room], c.points[start+room:start+room:start+2*room]
	a := polygon[len(polygon)-1]
	before := l.to(a)
	for _, b := range polygon {
		after := l.to(b)
		if (before > 0) != (after > 0) {
			crossing := a.lerp(b, before/(before-after))
			if after > 0 {
				to = crossing
			} else {
				from = crossing
			}
			// A corner on the line is not listed twice.
			if max(before, after) > on {
				front = append(front, crossing)
			}
			if min(before, after) < -on {
				back = append(back, crossing)
			}
		}
		if after > 0 {
			front = append(front, b)
		} else {
			back = append(back, b)
		}
		a, before = b, after
	}
	return front, back, from, to
}

// refine returns t, which covers polygon, with each leaf changed by replace. t itself stays valid.
func (c *cutter) refine(t tree, polygon []Point, replace func(leaf tree, polygon []Point) tree) tree {
	if len(polygon) < 3 {
		return t
	} else if t.isLeaf() {
		return replace(t, polygon)
	}
	f, stack := c.forks[t], len(c.points)
	front, back, _, _ := c.split(polygon, f.line)
	t = c.join(f.line, c.refine(f.front, front, replace), c.refine(f.back, back, replace))
	c.points = c.points[:stack]
	return t
}

// A stencil is a convex shape that marks the leaves under it.
type stencil struct {
	box
	sides []line // which face outwards
	// A liquid lets later stencils mark the leaf too. Anything else adds its bits, and is the last.
	liquid movement.Liquid
	bits   tree
	// deep is for a floor that is wanted only under a liquid.
	deep bool
}

// suits reports whether s may mark leaf. Once a roofed liquid has marked it, only its bed may.
func (s *stencil) suits(leaf tree) bool {
	if leaf.has(roofed) {
		return s.bits.has(roofed)
	}
	return !s.deep
}

// mark divides leaf, which covers polygon, between stencils, of which the first counts most.
func (c *cutter) mark(leaf tree, polygon []Point, stencils []stencil) tree {
	if len(polygon) < 3 || c.work > c.mostWork {
		return leaf
	}
	bounds := boxRound(polygon)
	c.work += 1 + len(stencils)/16
next:
	for i := range stencils {
		s := &stencils[i]
		if !s.meets(&bounds) || !s.suits(leaf) {
			continue
		}
		c.work++
		for _, side := range s.sides {
			if outside, inside := side.sides(polygon); outside && !inside {
				continue next
			}
		}
		return c.trim(leaf, polygon, s.sides, stencils[i:])
	}
	return leaf
}

// trim cuts off what of polygon is outside sides, which belong to the first of stencils. That
// stencil marks the inside, and the others the rest.
func (c *cutter) trim(leaf tree, polygon []Point, sides []line, stencils []stencil) tree {
	for i, side := range sides {
		switch outside, inside := side.sides(polygon); {
		case outside && inside:
			stack := len(c.points)
			front, back, _, _ := c.split(polygon, side)
			t := c.join(side, c.mark(leaf, front, stencils[1:]), c.trim(leaf, back, sides[i+1:], stencils))
			c.points = c.points[:stack]
			return t
		case outside:
			return c.mark(leaf, polygon, stencils[1:])
		}
	}
	if s := &stencils[0]; s.liquid != movement.NoLiquid {
		if leaf.liquid() == movement.NoLiquid {
			leaf = leaf.under(s.liquid) | s.bits
		}
		return c.mark(leaf, polygon, stencils[1:])
	}
	if stencils[0].bits == solid {
		return solid
	}
	return leaf | stencils[0].bits
}

// follow calls visit in order for each stretch of the line between from and to, with the leaf of t that it is in.
func (c *cutter) follow(t tree, from, to Point, visit func(leaf tree, from, to Point)) {
	const on = 0.01
	for !t.isLeaf() {
		f := &c.forks[t]
		switch a, b := f.to(from), f.to(to); {
		case a > -on && b > -on:
			t = f.front
		case a < on && b < on:
			t = f.back
		default:
			near, far, crossing := f.front, f.back, from.lerp(to, a/(a-b))
			if a < 0 {
				near, far = far, near
			}
			c.follow(near, from, crossing, visit)
			t, from = far, crossing
		}
	}
	c.work++
	visit(t, from, to)
}
