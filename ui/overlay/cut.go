package overlay

import "wishdir/ui/paint"

// DrawCut draws a real map as it is for a player whose feet are at a height.
func (t *Terrain) DrawCut(c *paint.Canvas, view *paint.View, feet float64) {
	t.Draw(c, view, true, nil)
}
