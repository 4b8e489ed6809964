package movement

import (
	"math"
	"slices"
)

// WithoutBroadPhase returns the same world with every solid in one cell.
func (w *World) WithoutBroadPhase() *World {
	return &World{hulls: w.hulls, all: w.all, tree: []cell{{hulls: w.all}}}
}

// WithoutGrids returns the same map with no shortcut: every sweep walks the whole tree, and tries every brush in its leaves, and every entity.
func (w *World) WithoutGrids() *World {
	plain := *w
	plain.lattice = &lattice{}
	if w.quake != nil {
		m, trees := *w.quake, *w.quake.quakeTrees
		trees.lattice, m.quakeTrees = lattice{}, &trees
		plain.quake = &m
		return &plain
	}
	m, brushes := *w.quake3, *w.quake3.quake3Brushes
	brushes.lattice, m.quake3Brushes = lattice{}, &brushes
	brushes.hulls = slices.Clone(brushes.hulls)
	for i := range brushes.hulls {
		const far = math.MaxFloat32
		brushes.hulls[i].reach = box32{vec32{-far, -far, -far}, vec32{far, far, far}}
	}
	m.alwaysWalks, m.wetEntities = true, true
	plain.quake3 = &m
	return &plain
}
