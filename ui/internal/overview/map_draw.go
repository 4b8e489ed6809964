package overview

import "wishdir/ui/internal/paint"

func (v *mapView) draw(c *paint.Canvas, area paint.Rect, focused bool) {
	view := v.projection(area)
	c.Scrolling, c.Outlined = true, true
	v.terrain().DrawCut(c, &view, v.frame.Centre.Z)
	v.drawMarks(c, &view, area)
	if middle := area.Centre(); focused && v.byKeys {
		for _, way := range [...]paint.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			c.Line(middle.Step(way, 5), middle.Step(way, 17), 4, c.Theme.Void)
			c.Line(middle.Step(way, 6), middle.Step(way, 16), 2, c.Theme.Text)
		}
	}
	c.Scrolling, c.Outlined = false, false
}
