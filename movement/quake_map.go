package movement

import "wishdir/movement/slow"

// A quakeMap answers a tick's questions from a map's own trees. Points and their distances
// from planes have 32 bits, as in the games: those decide the close cases.
type quakeMap struct {
	*quakeTrees
	entities []quakeEntity
	reaches  []box // of each entity: an origin outside it is clear of the entity
	nearby   grid[[]int32]
}

// quakeTrees holds all of a map's trees, and for each cube the part of the world's trees that passes through it.
type quakeTrees struct {
	nodeList
	pointRoot, boxRoot func(int32) int32 // turn a model's roots into indices in the list
	lattice
	world grid[quakeRoots]
}

type quakeRoots struct{ point, box int32 }

type quakeEntity struct {
	quakeRoots
	offset Vec
}

// Prepare does the slow part of [NewQuakeWorld] ahead of it. Copies of m
// that are made afterwards share the result, and may be given other entities and triggers.
func (m *QuakeMap) Prepare(monitor slow.Monitor) error {
	const side, longest, few = 96, edgeProbeDepth + 2, 12
	t := &quakeTrees{lattice: newLattice(box{m.Models[0].Low, m.Models[0].High}, side, longest)}
	t.pointRoot, t.boxRoot = t.add(m.Planes, m.PointNodes), t.add(m.Planes, m.BoxNodes)
	var err error
	t.world, err = newGrid(&t.lattice, t.rootsOf(&m.Models[0]), few, func(roots quakeRoots, area box) (quakeRoots, int) {
		pointRoot, pointNodes := t.prune(roots.point, area)
		boxRoot, boxNodes := t.prune(roots.box, area)
		return quakeRoots{pointRoot, boxRoot}, pointNodes + boxNodes
	}, monitor)
	if err == nil {
		m.prepared = t
	}
	return err
}

func (t *quakeTrees) rootsOf(model *QuakeModel) quakeRoots {
	return quakeRoots{t.pointRoot(model.PointRoot), t.boxRoot(model.BoxRoot)}
}

// NewQuakeWorld returns the world of m for the Quake and QuakeWorld rulesets. To the others it is empty.
func NewQuakeWorld(m *QuakeMap) *World {
	const spare = 2
	if m.prepared == nil {
		_ = m.Prepare(nil) // only a monitor can fail it
	}
	q := &quakeMap{quakeTrees: m.prepared}
	for _, model := range m.Models[1:] {
		q.entities = append(q.entities, quakeEntity{q.rootsOf(&model), model.Offset})
		q.reaches = append(q.reaches, reachOf(model.Low.Add(model.Offset), model.High.Add(model.Offset), spare))
	}
	q.nearby = gridOfBoxes(&q.lattice, q.reaches)
	w := emptyWorld()
	w.quake, w.hasLiquid, w.bottom = q, true, m.Models[0].Low.Z-HeadHeight
	w.setTriggers(m.Triggers, &q.lattice)
	return w
}

func (m *quakeMap) contentsAt(point Vec) contents {
	at := point.narrow()
	switch m.descend(m.world.in(m.cubeAt(at)).point, at) {
	case QuakeEmpty:
		return contents{}
	case QuakeSolid:
		return contents{solid: true, any: true}
	case QuakeSky:
		return contents{any: true}
	case QuakeSlime:
		return contents{liquid: Slime, any: true}
	case QuakeLava:
		return contents{liquid: Lava, any: true}
	}
	return contents{liquid: Water, any: true}
}

// holds reports whether the player's box at origin is inside anything.
func (m *quakeMap) holds(origin Vec) bool {
	at := origin.narrow()
	cube := m.cubeAt(at)
	if m.descend(m.world.in(cube).box, at) == QuakeSolid {
		return true
	}
	for _, i := range *m.nearby.in(cube) {
		if e := &m.entities[i]; !m.reaches[i].misses(origin, origin) && m.descend(e.box, origin.Sub(e.offset).narrow()) == QuakeSolid {
			return true
		}
	}
	return false
}

// nudgeFree returns a place near origin that is clear of solids, trying those that each game does. Where
// QuakeWorld would leave the player stuck for good, it goes on to Quake's.
func (m *quakeMap) nudgeFree(origin Vec, quakeWorld bool) (Vec, bool) {
	if !m.holds(origin) {
		return origin, true
	}
	eighths := [3]float64{0, -0.125, 0.125}
	for i := 1; i < 27 && quakeWorld; i++ {
		if at := origin.Add(Vec{eighths[i/3%3], eighths[i%3], eighths[i/9]}); !m.holds(at) {
			return at, true
		}
	}
	for i := range 9 * StepHeight {
		if at := origin.Add(Vec{float64(i/3%3 - 1), float64(i%3 - 1), float64(i / 9)}); !m.holds(at) {
			return at, true
		}
	}
	return origin, false
}

// sweep goes between from and to through the world and then each entity, with the player's box if grown is set. If
// quakeWorld is set, a sweep that begins inside gets nowhere.
func (m *quakeMap) sweep(from, to Vec, grown, quakeWorld bool) quakeHit {
	a, b := from.narrow(), to.narrow()
	hit := quakeHit{fraction: 1, end: b.widen()}
	cube := m.cubeFor(a, b)
	m.clip(&hit, m.world.in(cube).of(grown), a, b, Vec{})
	for _, i := range *m.nearby.in(cube) {
		if e := &m.entities[i]; !m.reaches[i].misses(from, to) {
			m.clip(&hit, e.of(grown), from.Sub(e.offset).narrow(), to.Sub(e.offset).narrow(), e.offset)
		}
	}
	if quakeWorld && hit.startedInside {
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
func (m *quakeMap) clip(hit *quakeHit, root int32, from, to vec32, offset Vec) {
	first := m.firstCrossed(root, from, to)
	if first == QuakeEmpty {
		return
	}
	s := treeSweep{nodeList: m.nodeList, root: root, fraction: 1}
	s.visit(first, 0, 1, from, to)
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

// visit follows the piece of the path from p to q through the tree under child, and reports whether the sweep goes
// on. atP and atQ are the fractions of the whole path at which p and q lie.
func (s *treeSweep) visit(child int32, atP, atQ float64, p, q vec32) bool {
	for child = s.firstCrossed(child, p, q); child >= 0; child = s.firstCrossed(child, p, q) {
		node := &s.nodeList[child]
		a, b := node.distanceTo(p), node.distanceTo(q)
		near, far, gap, normal := node.front, node.back, contactGap, node.normal
		if a < 0 {
			near, far, gap, normal = far, near, -gap, vec32{}.sub(normal)
		}
		t := clamp((float64(a)-gap)/(float64(a)-float64(b)), 0, 1)
		cut := func() (float64, vec32) { return atP + float64((atQ-atP)*t), p.widen().Lerp(q.widen(), t).narrow() }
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
			for t >= backOff && s.descend(s.root, m) == QuakeSolid {
				t -= backOff
				atM, m = cut()
			}
			s.fraction, s.end, s.normal = atM, m, normal
		}
		return false
	}
	s.beganInside, s.sawOpen = s.beganInside || child == QuakeSolid, s.sawOpen || child != QuakeSolid
	return true
}
