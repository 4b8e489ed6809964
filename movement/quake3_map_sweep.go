package movement

import "slices"

// A brushSweep is the centre of a box on its way through a map.
type brushSweep struct {
	*quake3Map
	first    brushHit // so far
	from, to vec32
	path     box32
	shape    shape
}

// A brushHit is how far a sweep gets. Its side is nil if the fraction is 1, or if it is 0 and the box is stuck.
type brushHit struct {
	fraction float32
	mover    PartID
	side     *Side
}

func (s brushHit) stuck() bool { return s.fraction == 0 && s.side == nil }

// isLike reports whether s and other, which are at one fraction, have the same effect, down to the signs of zeros.
func (s brushHit) isLike(other brushHit) bool {
	if s.side == nil || other.side == nil {
		return s.side == other.side
	}
	return s.side.Slick == other.side.Slick && s.side.normal().bits() == other.side.normal().bits()
}

func (m *quake3Map) sweep(shape shape, from, to vec32, works *Works) brushHit {
	const mostListed = 200 // the tree is quicker than a longer list
	var s brushSweep
	s.quake3Map, s.shape = m, shape
	s.setPath(from, to)
	cube := m.cubeFor(from, to)
	// Which facet a point strikes depends on the order, so it always walks.
	if near := m.world.in(cube).blocking; shape == barePoint || len(near) > mostListed || m.alwaysWalks || !s.sweepListed(near) {
		s.first = brushHit{fraction: 1}
		s.walk(0)
	}
	for _, i := range *m.nearby.in(cube) {
		e := &m.entities[i]
		offset, solid := e.at(works)
		if !solid {
			continue
		}
		s.setPath(from.sub(offset.narrow()), to.sub(offset.narrow()))
		soFar := s.first
		s.first = brushHit{fraction: 1}
		s.meet(e.brushes)
		if s.first.fraction >= soFar.fraction {
			s.first = soFar
		} else {
			s.first.mover = e.id()
		}
	}
	return s.first
}

// setPath sets the sweep's ends to from and to. Its path reaches past to by more than the skin. It need not reach
// behind from: a box that is outside a plane and comes no closer to it strikes nothing.
func (s *brushSweep) setPath(from, to vec32) {
	const spare = 1
	span := func(from, to float32) (low, high float32) {
		if to > from {
			return from, to + spare
		} else if to < from {
			return to - spare, from
		}
		return from, from
	}
	s.from, s.to = from, to
	s.path.low.x, s.path.high.x = span(from.x, to.x)
	s.path.low.y, s.path.high.y = span(from.y, to.y)
	s.path.low.z, s.path.high.z = span(from.z, to.z)
}

// try returns what brush, which is within reach, would do to the sweep.
func (s *brushSweep) try(brush int32) brushHit {
	h := &s.hulls[brush]
	if s.shape == barePoint {
		if b := &s.brushes[brush]; !b.Solid {
			return brushHit{fraction: 1}
		} else if b.Facet {
			return pierce(b.Sides, s.from, s.to, s.first.fraction)
		}
	}
	planes := h.planes.of(s.shape)
	switch side, entry, stuck := enter(planes, s.from, s.to); {
	case stuck && !h.facet:
		return brushHit{}
	case side >= 0 && !(h.facet && side == len(planes)-1):
		return brushHit{fraction: entry, side: &s.brushes[brush].Sides[side]}
	}
	return brushHit{fraction: 1}
}

// meet tests brushes in their order. The first wins a tie.
func (s *brushSweep) meet(brushes []int32) {
	for _, i := range brushes {
		if h := &s.hulls[i]; s.first.fraction > 0 && h.blocks && h.reach.meets(&s.path) {
			if hit := s.try(i); hit.fraction < s.first.fraction {
				s.first = hit
			}
		}
	}
}

// walk goes through the leaves under child in the game's order. That defines the result, and is slow, since it
// takes both sides of nearly every plane that does not lie along an axis.
func (s *brushSweep) walk(child int32) {
	for child >= 0 && s.first.fraction > 0 {
		node := &s.tree[child]
		a, b, margin := node.distanceTo(s.from), node.distanceTo(s.to), node.margin(s.shape)
		switch {
		case a >= margin && b >= margin:
			child = node.front
		case a < -margin && b < -margin:
			child = node.back
		case a < b:
			s.walk(node.back)
			child = node.front
		default:
			s.walk(node.front)
			child = node.back
		}
	}
	if child < 0 {
		s.meet(s.leaves[-1-child].Brushes)
	}
}

// margin is how near to a node's plane a sweep of shape must come for both sides to be visited.
func (n *treeNode) margin(shape shape) float32 {
	switch {
	case shape == barePoint:
		return 1
	case n.normal.x == 1 || n.normal.y == 1:
		return quake3HalfWidth + 1
	case n.normal.z == 1 && shape == crouchedBox:
		return crouchedHalfHeight + 1
	case n.normal.z == 1:
		return quake3HalfHeight + 1
	}
	return 2049
}

// sweepListed finds what [brushSweep.walk] would from near, which lists all the brushes within reach. It reports
// false if it cannot: the order may matter, or the walk may never come to the brush that is struck.
func (s *brushSweep) sweepListed(near []int32) bool {
	s.first = brushHit{fraction: 1}
	var buffer [8]int32
	struck, disputed := buffer[:0], false // the brushes that are struck soonest
	for _, i := range near {
		if !s.hulls[i].reach.meets(&s.path) {
			continue
		}
		switch hit := s.try(i); {
		case hit.fraction == 1 || hit.fraction > s.first.fraction:
		case hit.fraction < s.first.fraction:
			s.first, struck, disputed = hit, append(struck[:0], i), false
		case !hit.isLike(s.first):
			disputed = true
		case len(struck) < len(buffer):
			struck = append(struck, i)
		}
	}
	return len(struck) == 0 || !disputed && s.walkReaches(0, struck, s.pointInside(struck[0]))
}

// pointInside returns a point close to where brush was struck, in a leaf that is likely to list it.
func (s *brushSweep) pointInside(brush int32) vec32 {
	at, b := s.from.add(s.to.sub(s.from).scale(s.first.fraction)), &s.hulls[brush].reach
	var normal vec32
	if !s.first.stuck() {
		normal = s.first.side.normal()
	}
	within := func(x, normal, half, low, high float32) float32 {
		const depth = 0.5
		x, low, high = x-float32(normal*(half+depth)), low+half+depth, high-half-depth
		if x < low {
			return low
		} else if x > high {
			return high
		}
		return x
	}
	return vec32{
		within(at.x, normal.x, quake3HalfWidth, b.low.x, b.high.x),
		within(at.y, normal.y, quake3HalfWidth, b.low.y, b.high.y),
		within(at.z, normal.z, quake3HalfHeight, b.low.z, b.high.z),
	}
}

// walkReaches reports whether a walk from child would come to any of brushes. It looks round the point likely
// first.
func (s *brushSweep) walkReaches(child int32, brushes []int32, likely vec32) bool {
	for child >= 0 {
		node := &s.tree[child]
		a, b, margin := node.distanceTo(s.from), node.distanceTo(s.to), node.margin(s.shape)
		switch {
		case a >= margin && b >= margin:
			child = node.front
		case a < -margin && b < -margin:
			child = node.back
		default:
			near, far := node.front, node.back
			if node.distanceTo(likely) < 0 {
				near, far = far, near
			}
			if s.walkReaches(near, brushes, likely) {
				return true
			}
			child = far
		}
	}
	for _, i := range s.leaves[-1-child].Brushes {
		if slices.Contains(brushes, i) {
			return true
		}
	}
	return false
}
