package route

import "wishdir/movement"

// A real map has a floor under nearly everything, and walls and ceilings round it.
const (
	// deepestDip is the most that a floor may fall and still be followed.
	deepestDip = 64
	// widestGap is more than a jump clears at any usual speed. Beyond it there is only a drop.
	widestGap = 640
	// widestBand is how far a band reaches to each side. An edge seldom runs straight for longer.
	widestBand = 64
)

// isFooting reports whether floor, a point on a real map, carries on from a floor at the height from.
func (w *Way) isFooting(floor movement.Vec, from float64) bool {
	const waist = 28
	world := w.level.World
	return floor.Z >= from-deepestDip && world.LiquidAt(floor.Add(movement.Vec{Z: 1})) != movement.Lava &&
		world.LiquidAt(floor.Add(movement.Vec{Z: waist})) == movement.NoLiquid
}

// isWalled reports whether a player who comes from a floor at the height floor can neither run nor jump to at.
func (w *Way) isWalled(at movement.Vec, floor float64) bool {
	for _, rise := range [...]float64{1, movement.StepHeight + 1, jumpHeight} {
		if at.Z = floor + movement.FeetDepth + rise; !w.level.World.Blocked(w.level.Ruleset, at) {
			return false
		}
	}
	return true
}
