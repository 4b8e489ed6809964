package movement

// sweep goes between from and to through the world and then each entity, with the player's box if grown is set.
// Except in Quake, a sweep that begins inside gets nowhere.
func (m *quakeMap) sweep(from, to Vec, grown bool, engine quakeEngine) quakeHit {
	a, b := from.narrow(), to.narrow()
	hit := quakeHit{fraction: 1, end: b.widen()}
	cube := m.cubeFor(a, b)
	m.clip(&hit, m.world.in(cube).of(grown), a, b, Vec{}, engine)
	for _, i := range *m.nearby.in(cube) {
		if e := &m.entities[i]; !m.reaches[i].misses(from, to) {
			m.clip(&hit, e.of(grown), from.Sub(e.offset).narrow(), to.Sub(e.offset).narrow(), e.offset, engine)
		}
	}
	if engine != idQuake && hit.startedInside {
		hit.fraction, hit.end, hit.trapped = 0, from, true
	}
	return hit
}

func (r *quakeRoots) of(grown bool) int32 {
	if grown {
		return r.box
	}
	return r.point
}

// clip shortens hit by the tree under root, which stands at offset. The sweep's ends, from and to, are relative to
// offset.
func (m *quakeMap) clip(hit *quakeHit, root int32, from, to vec32, offset Vec, engine quakeEngine) {
	first := m.firstCrossed(root, from, to)
	if first == QuakeEmpty {
		return
	}
	s := treeSweep{nodeList: m.nodeList, root: root, fraction: 1}
	if engine == todaysServer {
		s.beganInside = s.visitExactly(first, 0, 1, from, to) == pieceInSolid
		s.sawOpen = !s.beganInside
	} else {
		s.visit(first, 0, 1, from, to)
	}
	if s.fraction < hit.fraction {
		hit.fraction, hit.end, hit.normal = s.fraction, s.end.widen().Add(offset), s.normal.widen()
	}
	hit.startedInside, hit.trapped = hit.startedInside || s.beganInside, hit.trapped || !s.sawOpen
}

// A treeSweep is a point on its way through one tree.
type treeSweep struct {
	nodeList
	root int32

	fraction             float64
	end, normal          vec32
	beganInside, sawOpen bool
}

// A crossing is a piece of the path that has its ends on different sides of a node.
type crossing struct {
	near, far int32
	normal    vec32 // towards the near side
	// onPlane is the share of the piece that lies before the plane, and short the share that keeps the gap from it.
	onPlane, short float64
}

func (n *treeNode) crossedBy(p, q vec32) crossing {
	a, b := float64(n.distanceTo(p)), float64(n.distanceTo(q))
	c, gap := crossing{near: n.front, far: n.back, normal: n.normal, onPlane: a / (a - b)}, contactGap
	if a < 0 {
		c.near, c.far, c.normal, gap = n.back, n.front, vec32{}.sub(n.normal), -gap
	}
	c.short = clamp((a-gap)/(a-b), 0, 1)
	return c
}

// cut returns the point that lies share of the way from p to q, and its fraction of the whole path.
func cut(share, atP, atQ float64, p, q vec32) (at float64, point vec32) {
	return atP + float64((atQ-atP)*share), p.widen().Lerp(q.widen(), share).narrow()
}

// visit follows the piece of the path from p to q through the tree under child, and reports whether the sweep goes
// on. atP and atQ are the fractions of the whole path at which p and q lie.
func (s *treeSweep) visit(child int32, atP, atQ float64, p, q vec32) bool {
	for child = s.firstCrossed(child, p, q); child >= 0; child = s.firstCrossed(child, p, q) {
		c := s.nodeList[child].crossedBy(p, q)
		atM, m := cut(c.short, atP, atQ, p, q)
		if !s.visit(c.near, atP, atM, p, m) {
			return false
		}
		if s.descend(c.far, m) != QuakeSolid {
			child, atP, p = c.far, atM, m
			continue
		}
		if s.sawOpen {
			const backOff = 0.1
			for share := c.short; share >= backOff && s.descend(s.root, m) == QuakeSolid; {
				share -= backOff
				atM, m = cut(share, atP, atQ, p, q)
			}
			s.fraction, s.end, s.normal = atM, m, c.normal
		}
		return false
	}
	s.beganInside, s.sawOpen = s.beganInside || child == QuakeSolid, s.sawOpen || child != QuakeSolid
	return true
}

// A pieceFate is what became of a piece of the path.
type pieceFate uint8

const (
	pieceIsOpen  pieceFate = iota
	pieceInSolid           // from its very start
	pieceHit
)

// visitExactly is how today's servers do [treeSweep.visit]: they cut on the planes themselves, and keep the gap only at
// the hit.
func (s *treeSweep) visitExactly(child int32, atP, atQ float64, p, q vec32) pieceFate {
	if child = s.firstCrossed(child, p, q); child == QuakeSolid {
		return pieceInSolid
	} else if child < 0 {
		return pieceIsOpen
	}
	c := s.nodeList[child].crossedBy(p, q)
	atM, m := cut(c.onPlane, atP, atQ, p, q)
	if fate := s.visitExactly(c.near, atP, atM, p, m); fate != pieceIsOpen {
		return fate
	}
	if fate := s.visitExactly(c.far, atM, atQ, m, q); fate != pieceInSolid {
		return fate
	}
	s.fraction, s.end = cut(c.short, atP, atQ, p, q)
	s.normal = c.normal
	return pieceHit
}
