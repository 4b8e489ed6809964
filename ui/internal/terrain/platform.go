package terrain

import (
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// DrawPlatform tints all that counts as the landing of a jump, and draws its rim with width.
func DrawPlatform(c *paint.Canvas, view *paint.View, platform *levels.Platform, width float64, color paint.Color) {
	for _, patch := range platform.Patches {
		corners := patch.Corners()
		view.FillPolygon(c, corners[:], color.Fade(0.2))
	}
	for _, line := range platform.Rim {
		view.DrawLine(c, line[0], line[1], width, color)
	}
}
