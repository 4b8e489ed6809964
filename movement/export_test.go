package movement

// WithoutBroadPhase returns the same world with every solid in one cell.
func (w *World) WithoutBroadPhase() *World {
	return &World{hulls: w.hulls, all: w.all, tree: []cell{{hulls: w.all}}}
}

// WithoutGrids returns the same map with no shortcut: every sweep walks the whole tree, and tries every entity.
func (w *World) WithoutGrids() *World {
	plain := *w
	plain.nearTriggers = &boxIndex{grid[[]int32]{parts: w.nearTriggers.parts}}
	if w.quake != nil {
		m, trees := *w.quake, *w.quake.quakeTrees
		trees.world.size, m.nearby.size, m.quakeTrees = vec32{}, vec32{}, &trees
		plain.quake = &m
		return &plain
	}
	m, brushes := *w.quake3, *w.quake3.quake3Brushes
	brushes.world.size, m.nearby.size, m.quake3Brushes = vec32{}, vec32{}, &brushes
	m.alwaysWalks, m.wetEntities = true, true
	plain.quake3 = &m
	return &plain
}
