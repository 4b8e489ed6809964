package movement

import "slices"

// A brushSweep is the centre of a box on its way through a map.
type brushSweep struct {
	*quake3Map
	first    strike // so far
	from, to vec32
	path     box32
	probing  bool
}

// A strike is how far a sweep gets. Its side is nil if the fraction is 1, or if it is 0 and the box is stuck.
type strike struct {
	fraction float32
	side     *Side
}

func (s strike) stuck() bool { return s.fraction == 0 && s.side == nil }

// isLike reports whether two strikes at one fraction have the same effect, down to the signs of zeros.
func (s strike) isLike(other strike) bool {
	if s.side == nil || other.side == nil {
		return s.side == other.side
	}
	return s.side.Slick == other.side.Slick && s.side.normal().bits() == other.side.normal().bits()
}

func (m *quake3Map) sweep(from, to vec32, probing bool) strike {
	const mostListed = 200 // the tree is quicker than a longer list
	var s brushSweep
	s.quake3Map, s.probing = m, probing
	s.aim(from, to)
	cube := m.cubeFor(from, to)
	if near := m.world.in(cube).blocking; len(near) > mostListed || m.alwaysWalks || !s.settle(near) {
		s.first = strike{fraction: 1}
		s.walk(0)
	}
	for _, i := range *m.nearby.in(cube) {
		offset := m.entities[i].Offset.narrow()
		s.aim(from.sub(offset), to.sub(offset))
		s.meet(m.entities[i].Brushes)
	}
	return s.first
}

// aim makes the path reach past its end by more than the skin. It need not reach behind its
// start: a box that is outside a plane and comes no closer to it strikes nothing.
func (s *brushSweep) aim(from, to vec32) {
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

// try returns what one brush within reach would do to the sweep.
func (s *brushSweep) try(brush int32) strike {
	h := &s.hulls[brush]
	planes := h.player
	if s.probing {
		planes = h.probe
	}
	switch side, entry, stuck := enter(planes, s.from, s.to); {
	case stuck && !h.facet:
		return strike{}
	case side >= 0 && !(h.facet && side == len(planes)-1):
		return strike{entry, &s.brushes[brush].Sides[side]}
	}
	return strike{fraction: 1}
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

// walk goes through the leaves in the game's order. That defines the result, and is slow,
// since it takes both sides of nearly every plane that does not lie along an axis.
func (s *brushSweep) walk(child int32) {
	for child >= 0 && s.first.fraction > 0 {
		node := &s.tree[child]
		a, b, margin := node.distanceTo(s.from), node.distanceTo(s.to), node.margin()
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

// margin is how near to a node's plane a sweep must come for both sides to be visited.
func (f *fork) margin() float32 {
	switch {
	case f.normal.x == 1 || f.normal.y == 1:
		return quake3HalfWidth + 1
	case f.normal.z == 1:
		return quake3HalfHeight + 1
	}
	return 2049
}

// settle finds what a walk would, from a list of all the brushes within reach, or reports
// that it cannot: the order may matter, or the walk may never come to the brush that is struck.
func (s *brushSweep) settle(near []int32) bool {
	s.first = strike{fraction: 1}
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
	return len(struck) == 0 || !disputed && s.comesTo(0, struck, s.inside(struck[0]))
}

// inside returns a point close to where a brush was struck, in a leaf that is likely to list it.
func (s *brushSweep) inside(brush int32) vec32 {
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

// comesTo reports whether a walk would come to any of some brushes. It looks round a point first.
func (s *brushSweep) comesTo(child int32, brushes []int32, likely vec32) bool {
	for child >= 0 {
		node := &s.tree[child]
		a, b, margin := node.distanceTo(s.from), node.distanceTo(s.to), node.margin()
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
			if s.comesTo(near, brushes, likely) {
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
