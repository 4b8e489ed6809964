package terrain

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const (
	// wadingDepth is about the most that anyone stands in without swimming.
	wadingDepth = 26
	// darkestDepth is where a liquid stops looking deeper.
	darkestDepth = 192
)

// A Shore is a stretch of a liquid's edge that has no more of the liquid beside it.
type Shore struct {
	Liquid   movement.Liquid
	Surface  float64 // the height of the liquid's top
	From, To movement.Vec
	Outward  movement.Vec // towards the land
}

// depthColor returns the colour of liquid where it is depth deep: pale and clear in the
// shallows, dark and thick further down. Lava always hides its floor.
func depthColor(theme *paint.Theme, liquid movement.Liquid, depth float64) paint.Color {
	color, deep := theme.OfLiquid(liquid), math.Sqrt(paint.Between(depth, 0, darkestDepth))
	if liquid == movement.Lava {
		return color.Mix(theme.Shadow, 0.15+0.15*deep).Fade(0.9)
	}
	return color.Mix(theme.Text, 0.3*(1-deep)).Mix(theme.Shadow, 0.42*deep*deep).Fade(0.36 + 0.36*deep)
}

// DrawLiquidSign draws a wave for water, a bubble for slime or a flame for lava.
// With deep set it draws two waves or bubbles, which say that one must swim there.
func DrawLiquidSign(c *paint.Canvas, at paint.Point, size float64, liquid movement.Liquid, deep bool, color paint.Color) {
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
		c.Ring(at.Step(paint.Pt(-0.5, 0.1), size), 0.5*size, width, color)
		c.Ring(at.Step(paint.Pt(0.75, -0.2), size), 0.32*size, width, color)
	case liquid == movement.Slime:
		c.Ring(at, 0.5*size, width, color)
	case deep:
		wave(-0.32)
		wave(0.32)
	default:
		wave(0)
	}
}
