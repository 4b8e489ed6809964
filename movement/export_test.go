package movement

// WithoutBroadPhase returns the same world with every solid in one cell.
func (w *World) WithoutBroadPhase() *World {
	return &World{hulls: w.hulls, all: w.all, tree: []cell{{hulls: w.all}}}
}
