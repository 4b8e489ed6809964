package movement

import "math"

// A quake3Map answers a tick's questions from a map's brushes, in the order of its tree.
type quake3Map struct {
	*Quake3Map
	hulls []brushHull // one for each brush
}

// A brushHull is a brush as the centre of a box meets it.
type brushHull struct {
	reach  box
	player []plane32
	probe  []plane32 // for a box so small that it stands for a point, but finds no crack between facets
}

// NewQuake3World returns a world for the Quake III rulesets. To the others it is empty.
func NewQuake3World(m *Quake3Map) *World {
	const spare = 1
	size := vec32{quake3HalfWidth, quake3HalfWidth, quake3HalfHeight}
	w := emptyWorld()
	w.quake3, w.triggers, w.bottom = &quake3Map{m, make([]brushHull, len(m.Brushes))}, m.Triggers, math.Inf(1)
	for i := range m.Brushes {
		b, h := &m.Brushes[i], &w.quake3.hulls[i]
		reach := size.widen().Add(Vec{spare, spare, spare})
		planes := make([]plane32, 2*len(b.Sides))
		*h = brushHull{box{b.Low.Sub(reach), b.High.Add(reach)}, planes[:len(b.Sides)], planes[len(b.Sides):]}
		for j := range b.Sides {
			side := &b.Sides[j]
			extent := side.normal().widen().abs().narrow()
			h.player[j] = plane32{side.normal(), side.Dist + extent.dot(size)}
			h.probe[j] = plane32{side.normal(), side.Dist + extent.dot(vec32{probeSize, probeSize, probeSize})}
		}
		w.hasLiquid, w.bottom = w.hasLiquid || b.Liquid != NoLiquid, min(w.bottom, h.reach.low.Z)
	}
	for _, model := range m.Models {
		for _, i := range model.Brushes {
			w.bottom = min(w.bottom, w.quake3.hulls[i].reach.low.Z+model.Offset.Z)
		}
	}
	w.bottom = max(w.bottom, -MaxCoordinate)
	return w
}

const probeSize = 0.25

func (m *quake3Map) contentsAt(point vec32) (c contents) {
	add := func(brushes []int32, point vec32) {
		wide := point.widen()
	next:
		for _, i := range brushes {
			b := &m.Brushes[i]
			if b.Facet || m.hulls[i].reach.misses(wide, wide) {
				continue
			}
			for j := range b.Sides {
				if point.dot(b.Sides[j].normal()) > b.Sides[j].Dist {
					continue next
				}
			}
			c = contents{max(c.liquid, b.Liquid), c.solid || b.Solid, c.any || b.HasContents}
		}
	}
	add(m.Leaves[-1-descend(m.Planes, m.Nodes, 0, point)].Brushes, point)
	for i := range m.Models {
		add(m.Models[i].Brushes, point.sub(m.Models[i].Offset.narrow()))
	}
	return c
}

// touches reports whether the player's box, by its centre, is in any of some brushes.
func (m *quake3Map) touches(brushes []int32, centre vec32) bool {
next:
	for _, i := range brushes {
		for _, p := range m.hulls[i].player {
			if centre.dot(p.normal)-p.dist > 0 {
				continue next
			}
		}
		return true
	}
	return false
}

// A brushSweep is the centre of a box on its way through a map.
type brushSweep struct {
	*quake3Map
	quake3Hit
	from, to vec32
	probing  bool
}

// sweep leaves the hit's end for the caller to work out.
func (m *quake3Map) sweep(from, to vec32, probing bool) quake3Hit {
	s := brushSweep{m, quake3Hit{fraction: 1}, from, to, probing}
	s.visit(0)
	for i := range m.Models {
		offset := m.Models[i].Offset.narrow()
		s.from, s.to = from.sub(offset), to.sub(offset)
		s.meet(m.Models[i].Brushes)
	}
	return s.quake3Hit
}

// visit goes through the leaves in the game's order, since the first brush wins a tie.
func (s *brushSweep) visit(child int32) {
	for child >= 0 && s.fraction > 0 {
		node := &s.Nodes[child]
		plane := &s.Planes[node.Plane]
		a, b, margin := plane.distanceTo(s.from), plane.distanceTo(s.to), plane.margin()
		switch {
		case a >= margin && b >= margin:
			child = node.Front
		case a < -margin && b < -margin:
			child = node.Back
		case a < b:
			s.visit(node.Back)
			child = node.Front
		default:
			s.visit(node.Front)
			child = node.Back
		}
	}
	if child < 0 {
		s.meet(s.Leaves[-1-child].Brushes)
	}
}

// margin is how near to a node's plane a sweep must come for both sides to be visited.
func (p *Plane) margin() float32 {
	switch {
	case p.Normal[0] == 1 || p.Normal[1] == 1:
		return quake3HalfWidth + 1
	case p.Normal[2] == 1:
		return quake3HalfHeight + 1
	}
	return 2049
}

func (s *brushSweep) meet(brushes []int32) {
	from, to := s.from.widen(), s.to.widen()
	for _, i := range brushes {
		b, h := &s.Brushes[i], &s.hulls[i]
		if s.fraction == 0 {
			return
		} else if h.reach.misses(from, to) || !b.Blocks {
			continue
		}
		planes := h.player
		if s.probing {
			planes = h.probe
		}
		switch side, entry, stuck := enter(planes, s.from, s.to); {
		case stuck && !b.Facet:
			s.quake3Hit = quake3Hit{stuck: true}
		case side >= 0 && entry < s.fraction && !(b.Facet && side == len(planes)-1):
			s.fraction, s.normal, s.slick = entry, planes[side].normal, b.Sides[side].Slick
		}
	}
}
