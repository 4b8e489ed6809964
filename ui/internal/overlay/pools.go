package overlay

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
	// mostMarks bounds the patterns of a frame in which many liquids overlap.
	mostMarks = 5000
)

// poolColor returns the colour of a liquid.
func poolColor(theme *paint.Theme, liquid movement.Liquid) paint.Color {
	switch liquid {
	case movement.Slime:
		return theme.Slime
	case movement.Lava:
		return theme.Lava
	}
	return theme.Water
}

// depthColor is pale and clear in the shallows, and dark and thick where it is deep. Lava hides its floor.
func depthColor(theme *paint.Theme, liquid movement.Liquid, depth float64) paint.Color {
	color, deep := poolColor(theme, liquid), math.Sqrt(between(depth, 0, darkestDepth))
	if liquid == movement.Lava {
		return color.Mix(theme.Shadow, 0.15+0.15*deep).Fade(0.9)
	}
	return color.Mix(theme.Text, 0.3*(1-deep)).Mix(theme.Shadow, 0.42*deep*deep).Fade(0.36 + 0.36*deep)
}

// drawPools lays the liquids over the terrain: they have been cut to what it leaves open.
func (p *painter) drawPools() {
	if len(p.sheets) == 0 {
		return
	}
	low, high := p.view.Reach()
	opacity := p.c.Opacity
	each := func(draw func(*sheet)) {
		for i := range p.sheets {
			s, shown := &p.sheets[i], 1.0
			if s.cover != nil {
				shown -= p.solidity(s.cover)
			}
			if shown > 0 && s.overlaps(low, high, 0) {
				p.c.Opacity = opacity * shown
				draw(s)
			}
		}
	}
	marks := mostMarks
	each(func(s *sheet) { p.drawSheet(s, &marks) })
	each(p.drawShores)
	p.c.Opacity = opacity
}

func (p *painter) drawSheet(s *sheet, marksLeft *int) {
	var buffer [64]paint.Corner
	corners := buffer[:0]
	for i := range s.outline {
		at := s.outline.Corner(i)
		corners = append(corners, paint.Corner{At: p.view.Show(at), Color: depthColor(&p.c.Theme, s.Liquid, s.depth(at))})
	}
	if len(p.c.Shade(p.view.Clip, corners...)) > 0 && *marksLeft > 0 {
		*marksLeft -= p.drawPattern(s)
	}
}

func (p *painter) drawShores(s *sheet) {
	color, width := rimColor(poolColor(&p.c.Theme, s.Liquid)), 1.0
	if p.detail {
		width = 2
	}
	for _, shore := range s.shores {
		// It lies just inside, so that the bank's own rim still shows.
		inward := shore.outward.Scale(-width / p.view.Scale)
		p.line(shore.from.Add(inward), shore.to.Add(inward), width, color.Fade(0.85))
	}
}

// drawPattern marks the surface on a staggered grid that is fixed in the world. It returns
// how many places it tried.
func (p *painter) drawPattern(s *sheet) (tried int) {
	closest, size := 14.0, 3.5 // on the screen
	if p.detail {
		closest, size = 44, 8
	}
	spacing := float64(gridUnits)
	for spacing*p.view.Scale < closest {
		spacing *= 2
	}
	low, high := p.view.Reach()
	color, clip := rimColor(poolColor(&p.c.Theme, s.Liquid)).Fade(0.42), p.view.Clip.Inset(size, size)
	if s.Liquid == movement.Lava {
		color = p.c.Theme.Shadow.Fade(0.5)
	}
	for row := math.Floor(max(low.Y, s.low.Y) / spacing); row*spacing < min(high.Y, s.high.Y); row++ {
		shift := 0.25 + 0.5*float64(int64(row)&1)
		for column := math.Floor(max(low.X, s.low.X) / spacing); column*spacing < min(high.X, s.high.X); column++ {
			at := movement.Vec{X: (column + shift) * spacing, Y: (row + 0.5) * spacing}
			tried++
			if place := p.view.Show(at); clip.Holds(place) && s.holds(at, size/p.view.Scale) {
				drawLiquidSign(p.c, place, size, s.Liquid, p.detail && s.depth(at) > wadingDepth, color)
			}
		}
	}
	return tried
}

// holds reports whether a place is on the sheet, and at least so far from its shores.
func (s *sheet) holds(at movement.Vec, clear float64) bool {
	for _, shore := range s.shores {
		if shore.from.Sub(at).Dot(shore.outward) < clear {
			return false
		}
	}
	return s.outline.Touches(at, at)
}

// drawLiquidSign draws a wave for water, a bubble for slime or a flame for lava. Where one must swim, there are two.
func drawLiquidSign(c *paint.Canvas, at paint.Point, size float64, liquid movement.Liquid, deep bool, color paint.Color) {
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

// depthFormats are indexed by liquid.
var depthFormats = [...]string{movement.Water: "water, %.0f deep", movement.Slime: "slime, %.0f deep"}

// labelPools writes on each liquid what it is, and how deep where it has a floor.
func (s *Scene) labelPools() {
	for i := range s.Terrain.sheets {
		sheet := &s.Terrain.sheets[i]
		if !sheet.named {
			continue
		}
		centre := sheet.outline.Centre()
		at := s.view.Show(centre)
		color := s.c.Theme.Text.Fade(0.8 * between(s.view.Scale, 0.3, 0.4) * between(at.Sub(s.player).Len(), 45, 70))
		switch {
		case !s.view.Clip.Inset(60, 8).Holds(at):
		case sheet.floor == nil || sheet.Liquid == movement.Lava:
			s.labels.text(at, paint.Centre, paint.Small, color, sheet.Liquid.String())
		default:
			s.labels.figure(at, paint.Centre, paint.Small, color, depthFormats[sheet.Liquid], sheet.depth(centre))
		}
	}
}
