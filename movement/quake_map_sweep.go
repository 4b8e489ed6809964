package movement

// sweep goes between from and to through the world and then each entity, with the player's box if grown is set.
// Except in Quake, a sweep that begins inside gets nowhere.
func (m *quakeMap) sweep(from, to Vec, grown bool, engine quakeEngine, works *Works) quakeHit {
	a, b := from.narrow(), to.narrow()
	hit := quakeHit{fraction: 1, end: b.widen()}
	cube := m.cubeFor(a, b)
	m.clip(&hit, m.world.in(cube).of(grown), a, b, Vec{}, engine)
	for _, i := range *m.nearby.in(cube) {
		e := &m.entities[i]
		offset, solid := e.at(works)
		if from, to, soFar := from.Sub(offset), to.Sub(offset), hit.fraction; solid && !e.reach.misses(from, to) {
			m.clip(&hit, e.of(grown), from.narrow(), to.narrow(), offset, engine)
			if hit.fraction < soFar {
				hit.mover = e.id()
			}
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

// sides returns the child of n that holds a point at distance from its plane, and then the other.
func (n *treeNode) sides(distance float32) (near, far int32) {
	if distance < 0 {
		return n.back, n.front
	}
	return n.front, n.back
}

// normalTowards returns the normal of n on the side of a point at distance.
func (n *treeNode) normalTowards(distance float32) vec32 {
	if distance < 0 {
		return vec32{}.sub(n.normal)
	}
	return n.normal
}

// shortOfPlane returns the share of a piece, whose ends are at the distances a and b from a plane, that keeps the gap from it.
func shortOfPlane(a, b float32) float64 {
	gap := contactGap
	if a < 0 {
		gap = -gap
	}
	return clamp((float64(a)-gap)/(float64(a)-float64(b)), 0, 1)
}

// between returns the number that lies share of the way from a to b.
func between(a, b, share float64) float64 { return a + float64((b-a)*share) }

// visit follows the piece of the path from p to q through the tree under child, and reports whether the sweep goes
// on. atP and atQ are the fractions of the whole path at which p and q lie.
func (s *treeSweep) visit(child int32, atP, atQ float64, p, q vec32) bool {
	for child = s.firstCrossed(child, p, q); child >= 0; child = s.firstCrossed(child, p, q) {
		node := &s.nodeList[child]
		a := node.distanceTo(p)
		near, far := node.sides(a)
		share := shortOfPlane(a, node.distanceTo(q))
		cut := func() (float64, vec32) { return between(atP, atQ, share), p.widen().Lerp(q.widen(), share).narrow() }
		atM, m := cut()
		if !s.visit(near, atP, atM, p, m) {
			return false
		}
		if s.descend(far, m) != QuakeSolid {
			child, atP, p = far, atM, m
			continue
		}
		if s.sawOpen {
			const backOff = 0.1
			for share >= backOff && s.descend(s.root, m) == QuakeSolid {
				share -= backOff
				atM, m = cut()
			}
			s.fraction, s.end, s.normal = atM, m, node.normalTowards(a)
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
// the hit. crossed is from [nodeList.firstCrossed].
func (s *treeSweep) visitExactly(crossed int32, atP, atQ float64, p, q vec32) pieceFate {
	if crossed == QuakeSolid {
		return pieceInSolid
	} else if crossed < 0 {
		return pieceIsOpen
	}
	node := &s.nodeList[crossed]
	a, b := node.distanceTo(p), node.distanceTo(q)
	near, far := node.sides(a)
	share := float64(a) / (float64(a) - float64(b))
	atM, m := between(atP, atQ, share), p.widen().Lerp(q.widen(), share).narrow()
	if fate := s.visitExactly(s.firstCrossed(near, p, m), atP, atM, p, m); fate != pieceIsOpen {
		return fate
	}
	if fate := s.visitExactly(s.firstCrossed(far, m, q), atM, atQ, m, q); fate != pieceInSolid {
		return fate
	}
	share = shortOfPlane(a, b)
	s.fraction, s.end, s.normal = between(atP, atQ, share), p.widen().Lerp(q.widen(), share).narrow(), node.normalTowards(a)
	return pieceHit
}
