package movement

import "wishdir/movement/slow"

// A quakeMap answers a tick's questions from a map's own trees. Points and their distances
// from planes have 32 bits, as in the games: those decide the close cases.
type quakeMap struct {
	*quakeTrees
	entities []quakeEntity
	nearby   grid[[]int32]
	ofMover  map[PartID]int // indices of entities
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
	placement
	reach box // an origin outside it, less the offset, is clear of the entity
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
	w, q := emptyWorld(), &quakeMap{quakeTrees: m.prepared, ofMover: map[PartID]int{}}
	w.quake, w.hasLiquid, w.bottom, w.machinery = q, true, m.Models[0].Low.Z-HeadHeight, newMachinery(m.Parts)
	var reaches []box
	for i, model := range m.Models[1:] {
		e := quakeEntity{q.rootsOf(&model), placement{model.Offset, w.machinery.part(model.Mover)}, reachOf(model.Low, model.High, spare)}
		q.entities, reaches, q.ofMover[model.Mover] = append(q.entities, e), append(reaches, e.swept(e.reach)), i
	}
	q.nearby = gridOfBoxes(&q.lattice, reaches)
	w.setTriggers(m.Triggers, &q.lattice)
	if w.machinery != nil {
		w.machinery.wind(w, Quake)
	}
	return w
}

func (m *quakeMap) entityOf(mover *part) *quakeEntity { return &m.entities[m.ofMover[mover.id]] }

// isIn reports whether the player's box at origin is inside e, or if grown is not set, the point origin.
func (m *quakeMap) isIn(e *quakeEntity, works *Works, origin Vec, grown bool) bool {
	offset, solid := e.at(works)
	at := origin.Sub(offset)
	return solid && !e.reach.misses(at, at) && m.descend(e.of(grown), at.narrow()) == QuakeSolid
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

func (m *quakeMap) isSky(point Vec) bool {
	at := point.narrow()
	return m.descend(m.world.in(m.cubeAt(at)).point, at) == QuakeSky
}

// holds reports whether the player's box at origin is inside anything.
func (m *quakeMap) holds(origin Vec, works *Works) bool {
	at := origin.narrow()
	cube := m.cubeAt(at)
	if m.descend(m.world.in(cube).box, at) == QuakeSolid {
		return true
	}
	for _, i := range *m.nearby.in(cube) {
		if m.isIn(&m.entities[i], works, origin, true) {
			return true
		}
	}
	return false
}

// inEntity reports whether point is inside a solid entity.
func (m *quakeMap) inEntity(point Vec, works *Works) bool {
	for _, i := range *m.nearby.in(m.cubeAt(point.narrow())) {
		if m.isIn(&m.entities[i], works, point, false) {
			return true
		}
	}
	return false
}

// nudgeFree returns a place near origin that is clear of solids, trying those that engine does. Where
// QuakeWorld would leave the player stuck for good, it goes on to Quake's.
func (m *quakeMap) nudgeFree(origin Vec, engine quakeEngine, works *Works) (Vec, bool) {
	if !m.holds(origin, works) {
		return origin, true
	}
	eighths := [3]float64{0, -0.125, 0.125}
	for i := 1; i < 27 && engine != idQuake; i++ {
		offset := Vec{eighths[i/3%3], eighths[i%3], eighths[i/9]}
		if engine == todaysServer {
			offset.X, offset.Y = offset.Y, offset.X
		}
		if at := origin.Add(offset); !m.holds(at, works) {
			return at, true
		}
	}
	for up := 1; up <= StepHeight && engine == todaysServer; up++ {
		if at := origin.raised(float64(up)); !m.holds(at, works) {
			return at, true
		}
	}
	for i := range 9 * StepHeight {
		if at := origin.Add(Vec{float64(i/3%3 - 1), float64(i%3 - 1), float64(i / 9)}); !m.holds(at, works) {
			return at, true
		}
	}
	return origin, false
}
