package movement

import (
	"math"

	"wishdir/movement/slow"
)

// A quake3Map answers a tick's questions from a map's brushes.
type quake3Map struct {
	*quake3Brushes
	entities []quake3Entity
	nearby   grid[[]int32]
	// wetEntities is true if any entity has a liquid.
	wetEntities bool
	hasBobbers  bool
	alwaysWalks bool // for tests of the shortcut
}

type quake3Entity struct {
	brushes []int32
	placement
}

// quake3Brushes holds all of a map's brushes and the world's tree, and for each cube the world's brushes that are
// near it.
type quake3Brushes struct {
	brushes []Brush
	hulls   []brushHull // one for each brush
	tree    nodeList
	leaves  []Leaf
	lattice
	world grid[brushesNear]
}

// A brushHull is a brush as the centre of a box meets it.
type brushHull struct {
	// reach is the box in which the standing box's centre is in the brush, and so holds that of every shape. A facet's
	// has a unit to spare, as it has no exact bounds.
	reach         box32
	blocks, facet bool
	planes        grownPlanes
}

// brushesNear lists the world's brushes that are within reach of a cube.
type brushesNear struct{ blocking, liquid []int32 }

// Prepare does the slow part of [NewQuake3World] ahead of it. Copies of m
// that are made afterwards share the result, and may be given other entities and triggers.
func (m *Quake3Map) Prepare(monitor slow.Monitor) error {
	const side, longest, few = 48, StepHeight + 2, 2
	q := &quake3Brushes{brushes: m.Brushes, hulls: make([]brushHull, len(m.Brushes)), leaves: m.Leaves}
	q.tree.add(m.Planes, m.Nodes)
	inWorld := m.worldBrushes()
	var whole brushesNear
	var bounds box
	for i := range m.Brushes {
		if i%1024 == 0 {
			if err := monitor.Report(0); err != nil {
				return err
			}
		}
		b := &m.Brushes[i]
		q.hulls[i] = newBrushHull(b)
		if inWorld[i] && b.Liquid != NoLiquid {
			whole.liquid = append(whole.liquid, int32(i))
		}
		if inWorld[i] && b.Blocks {
			if whole.blocking == nil {
				bounds = box{b.Low, b.High}
			}
			whole.blocking, bounds = append(whole.blocking, int32(i)), bounds.including(b.Low, b.High)
		}
	}
	var lists listFilter
	q.lattice = newLattice(bounds, side, longest)
	var err error
	q.world, err = newGrid(&q.lattice, whole, few, func(near brushesNear, area box) (brushesNear, int) {
		within := box32{area.low.narrow(), area.high.narrow()}
		reaches := func(i int32) bool { return q.hulls[i].reach.meets(&within) }
		kept := brushesNear{lists.keep(near.blocking, reaches), lists.keep(near.liquid, reaches)}
		return kept, len(kept.blocking) + len(kept.liquid)
	}, monitor)
	if err == nil {
		m.prepared = q
	}
	return err
}

// worldBrushes reports, for each brush, whether the tree leads to it. A file may have leaves for its entities' brushes too.
func (m *Quake3Map) worldBrushes() []bool {
	inWorld, seenNodes, seenLeaves := make([]bool, len(m.Brushes)), make([]bool, len(m.Nodes)), make([]bool, len(m.Leaves))
	for ahead := []int32{0}; len(ahead) > 0; {
		child := ahead[len(ahead)-1]
		switch ahead = ahead[:len(ahead)-1]; {
		case child >= 0 && !seenNodes[child]:
			seenNodes[child], ahead = true, append(ahead, m.Nodes[child].Front, m.Nodes[child].Back)
		case child < 0 && !seenLeaves[-1-child]:
			seenLeaves[-1-child] = true
			for _, i := range m.Leaves[-1-child].Brushes {
				inWorld[i] = true
			}
		}
	}
	return inWorld
}

func newBrushHull(b *Brush) brushHull {
	reach := halfSizes[standingBox].widen()
	if b.Facet {
		reach = reach.Add(Vec{1, 1, 1})
	}
	h := brushHull{box32{b.Low.Sub(reach).narrow(), b.High.Add(reach).narrow()}, b.Blocks, b.Facet, newGrownPlanes(len(b.Sides))}
	for i := range b.Sides {
		h.planes.set(i, plane32{b.Sides[i].normal(), b.Sides[i].Dist})
	}
	return h
}

// NewQuake3World returns the world of m for the Quake III rulesets. To the others it is empty.
func NewQuake3World(m *Quake3Map) *World {
	if m.prepared == nil {
		_ = m.Prepare(nil) // only a monitor can fail it
	}
	w, q := emptyWorld(), &quake3Map{quake3Brushes: m.prepared}
	w.quake3, w.bottom, w.machinery = q, math.Inf(1), newMachinery(m.Parts)
	for i := range q.hulls {
		w.hasLiquid, w.bottom = w.hasLiquid || q.brushes[i].Liquid != NoLiquid, min(w.bottom, float64(q.hulls[i].reach.low.z))
	}
	reaches := make([]box, len(m.Models))
	for e, model := range m.Models {
		entity := quake3Entity{model.Brushes, placement{model.Offset, w.machinery.part(model.Mover)}}
		var reach box32
		for n, i := range model.Brushes {
			if n == 0 {
				reach = q.hulls[i].reach
			}
			reach, q.wetEntities = reach.including(&q.hulls[i].reach), q.wetEntities || q.brushes[i].Liquid != NoLiquid
		}
		q.entities, reaches[e] = append(q.entities, entity), entity.swept(box{reach.low.widen(), reach.high.widen()})
		q.hasBobbers = q.hasBobbers || entity.mover != nil && entity.mover.mover.Kind == Bobber
		if len(model.Brushes) > 0 {
			w.bottom = min(w.bottom, reaches[e].low.Z)
		}
	}
	q.nearby, w.bottom = gridOfBoxes(&q.lattice, reaches), max(w.bottom-1, -MaxCoordinate)
	w.setTriggers(m.Triggers, &q.lattice)
	if w.machinery != nil {
		w.machinery.wind(w, VQ3)
	}
	return w
}

func (m *quake3Map) liquidAt(point vec32, works *Works) Liquid {
	for _, i := range m.world.in(m.cubeAt(point)).liquid {
		if m.encloses(i, point) {
			return m.contentsAt(point, works).liquid
		}
	}
	if m.wetEntities {
		return m.contentsAt(point, works).liquid
	}
	return NoLiquid
}

func (m *quake3Map) contentsAt(point vec32, works *Works) (c contents) {
	add := func(brushes []int32, point vec32) {
		for _, i := range brushes {
			if b := &m.brushes[i]; m.encloses(i, point) {
				c = contents{max(c.liquid, b.Liquid), c.solid || b.Solid, c.any || b.HasContents}
			}
		}
	}
	add(m.leaves[-1-m.tree.descend(0, point)].Brushes, point)
	for _, i := range *m.nearby.in(m.cubeAt(point)) {
		if offset, there := m.entities[i].at(works); there {
			add(m.entities[i].brushes, point.sub(offset.narrow()))
		}
	}
	return c
}

func (m *quake3Map) encloses(brush int32, point vec32) bool {
	if h := &m.hulls[brush]; h.facet || !h.reach.meets(&box32{point, point}) {
		return false
	}
	sides := m.brushes[brush].Sides
	for i := range sides {
		if point.dot(sides[i].normal()) > sides[i].Dist {
			return false
		}
	}
	return true
}

// touches reports whether a box of shape, with its middle at centre, is in any of brushes.
func (m *quake3Map) touches(brushes []int32, shape shape, centre vec32) bool {
	for _, i := range brushes {
		if holds(m.hulls[i].planes.of(shape), centre) {
			return true
		}
	}
	return false
}

// blocks reports whether a box of shape, with its middle at centre, is in a brush or a facet that blocks.
func (m *quake3Map) blocks(shape shape, centre vec32, works *Works) bool {
	inAny := func(brushes []int32, centre vec32) bool {
		for _, i := range brushes {
			if h := &m.hulls[i]; h.blocks && h.reach.meets(&box32{centre, centre}) && holds(h.planes.of(shape), centre) {
				return true
			}
		}
		return false
	}
	cube := m.cubeAt(centre)
	for _, i := range *m.nearby.in(cube) {
		if offset, solid := m.entities[i].at(works); solid && inAny(m.entities[i].brushes, centre.sub(offset.narrow())) {
			return true
		}
	}
	return inAny(m.world.in(cube).blocking, centre)
}
