package overlay

import (
	"wishdir/movement"
	"wishdir/ui/internal/overlay/internal/floorplan"
)

// FloorShown returns the height of the floor that [Terrain.DrawCut] shows at a place on a real
// map, for feet at that place's height. It reports false in a wall, and over the void.
func (t *Terrain) FloorShown(place movement.Vec) (z float64, found bool) {
	if t.chart == nil {
		return 0, false
	}
	floor := t.chart.atlas.Plan(floorplan.Cut{Height: cutAbove(place.Z)}).At(place).Floor
	if floor == nil {
		return 0, false
	}
	return floor.At(floorplan.Point{X: place.X, Y: place.Y}), true
}
