package overlay

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/paint"
)

const (
	// wadingDepthOnMap is about the most that anyone stands in without swimming.
	wadingDepthOnMap = 26
	// darkestDepthOnMap is where a liquid stops looking deeper.
	darkestDepthOnMap = 192
)

// poolColorOnMap returns the colour of a liquid.
func poolColorOnMap(theme *paint.Theme, liquid movement.Liquid) paint.Color {
	switch liquid {
	case movement.Slime:
		return theme.Slime
	case movement.Lava:
		return theme.Lava
	}
	return theme.Water
}

// depthColorOnMap is pale and clear in the shallows, and dark and thick where it is deep. Lava hides its floor.
func depthColorOnMap(theme *paint.Theme, liquid movement.Liquid, depth float64) paint.Color {
	color, deep := poolColorOnMap(theme, liquid), math.Sqrt(between(depth, 0, darkestDepthOnMap))
	if liquid == movement.Lava {
		return color.Mix(theme.Shadow, 0.15+0.15*deep).Fade(0.9)
	}
	return color.Mix(theme.Text, 0.3*(1-deep)).Mix(theme.Shadow, 0.42*deep*deep).Fade(0.36 + 0.36*deep)
}

// drawLiquidSignOnMap draws a wave for water, a bubble for slime or a flame for lava. Where one must swim, there are two.
func drawLiquidSignOnMap(c *paint.Canvas, at paint.Point, size float64, liquid movement.Liquid, deep bool, color paint.Color) {
	width := max(1, size/5)
	stroke := func(down float64, heights ...float64) {
		var points [9]paint.Point
		for i, height := range heights {
			points[i] = at.Step(paint.Pt(2*float64(i)/float64(len(heights)-1)-1, down-height), size)
		}
		c.Stroke(false, width, color, points[:len(heights)]...)
	}
	wave := func(down float64) { stroke(down, 0, 0.16, 0.22, 0.16, 0, -0.16, -0.22, -0.16, 0) }
	switch {
	case liquid == movement.Lava:
		stroke(0.5, 0, 0.7, 0.2, 1.2, 0.2, 0.7, 0)
	case liquid == movement.Slime && deep:
		c.Ring(at.Step(paint.Pt(-0.35, 0.25), size), 0.55*size, width, color)
		c.Ring(at.Step(paint.Pt(0.6, -0.5), size), 0.3*size, width, color)
	case liquid == movement.Slime:
		c.Ring(at, 0.5*size, width, color)
	case deep:
		wave(-0.32)
		wave(0.32)
	default:
		wave(0)
	}
}
