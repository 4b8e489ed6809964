package movement

// A quakeMap answers a tick's questions from a map's own trees. Points and their distances
// from planes have 32 bits, as in the games: those decide the close cases.
type quakeMap struct {
	*QuakeMap
	reaches []box // of each model: an origin outside it is clear of the model
}

// NewQuakeWorld returns a world for the Quake and QuakeWorld rulesets. To the others it is empty.
func NewQuakeWorld(m *QuakeMap) *World {
	const spare = 2
	w := emptyWorld()
	w.quake, w.triggers, w.hasLiquid, w.bottom = &quakeMap{QuakeMap: m}, m.Triggers, true, m.Models[0].Low.Z-HeadHeight
	for _, model := range m.Models {
		w.quake.reaches = append(w.quake.reaches, reachOf(model.Low.Add(model.Offset), model.High.Add(model.Offset), spare))
	}
	return w
}

func (p *Plane) normal() vec32 { return vec32{p.Normal[0], p.Normal[1], p.Normal[2]} }

func (p *Plane) distanceTo(point vec32) float32 { return point.dot(p.normal()) - p.Dist }

// descend returns the negative child that holds a point.
func descend(planes []Plane, nodes []Node, child int32, point vec32) int32 {
	for child >= 0 {
		node := &nodes[child]
		if child = node.Back; planes[node.Plane].distanceTo(point) >= 0 {
			child = node.Front
		}
	}
	return child
}

func (m *quakeMap) contentsAt(point Vec) contents {
	switch descend(m.Planes, m.PointNodes, m.Models[0].PointRoot, point.narrow()) {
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
	for i := range m.Models {
		model := &m.Models[i]
		if (i == 0 || !m.reaches[i].misses(origin, origin)) && descend(m.Planes, m.BoxNodes, model.BoxRoot, origin.Sub(model.Offset).narrow()) == QuakeSolid {
			return true
		}
	}
	return false
}

// nudgeFree tries the places that each game does. Where QuakeWorld would leave the player
// stuck for good, it goes on to Quake's.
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

// sweep goes through the world and then each entity. In QuakeWorld one that begins inside gets nowhere.
func (m *quakeMap) sweep(from, to Vec, grown, quakeWorld bool) quakeHit {
	hit := quakeHit{fraction: 1, end: to}
	for i := range m.Models {
		if i > 0 && m.reaches[i].misses(from, to) {
			continue
		}
		model := &m.Models[i]
		s := treeSweep{planes: m.Planes, nodes: m.PointNodes, root: model.PointRoot, fraction: 1}
		if grown {
			s.nodes, s.root = m.BoxNodes, model.BoxRoot
		}
		s.visit(s.root, 0, 1, from.Sub(model.Offset).narrow(), to.Sub(model.Offset).narrow())
		if s.fraction < hit.fraction {
			hit.fraction, hit.end, hit.normal = s.fraction, s.end.widen().Add(model.Offset), s.normal.widen()
		}
		hit.startedInside, hit.trapped = hit.startedInside || s.beganInside, hit.trapped || !s.sawOpen
	}
	if quakeWorld && hit.startedInside {
		hit.fraction, hit.end, hit.trapped = 0, from, true
	}
	return hit
}

// A treeSweep is a point on its way through one tree.
type treeSweep struct {
	planes []Plane
	nodes  []Node
	root   int32

	fraction             float64
	end, normal          vec32
	beganInside, sawOpen bool
}

// visit follows the piece of the path from p to q, which are so far along the whole, and
// reports whether the sweep goes on.
func (s *treeSweep) visit(child int32, atP, atQ float64, p, q vec32) bool {
	for child >= 0 {
		node := &s.nodes[child]
		plane := &s.planes[node.Plane]
		a, b := plane.distanceTo(p), plane.distanceTo(q)
		near, far, gap, normal := node.Front, node.Back, contactGap, plane.normal()
		if a < 0 {
			near, far, gap, normal = far, near, -gap, vec32{}.sub(normal)
		}
		if (a < 0) == (b < 0) {
			child = near
			continue
		}
		t := clamp((float64(a)-gap)/(float64(a)-float64(b)), 0, 1)
		cut := func() (float64, vec32) { return atP + float64((atQ-atP)*t), p.widen().Lerp(q.widen(), t).narrow() }
		atM, m := cut()
		if !s.visit(near, atP, atM, p, m) {
			return false
		}
		if descend(s.planes, s.nodes, far, m) != QuakeSolid {
			child, atP, p = far, atM, m
			continue
		}
		if s.sawOpen {
			const backOff = 0.1
			for t >= backOff && descend(s.planes, s.nodes, s.root, m) == QuakeSolid {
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
