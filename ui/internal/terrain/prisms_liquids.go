package terrain

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// mostSigns bounds the patterns of a frame in which many liquids overlap.
const mostSigns = 5000

// drawLiquids draws the liquids over the solids. They have been cut to what the solids leave open.
func (p *prismPainter) drawLiquids() {
	if len(p.patches) == 0 {
		return
	}
	low, high := p.view.Reach()
	opacity := p.c.Opacity
	each := func(draw func(*liquidPatch)) {
		for i := range p.patches {
			s, shown := &p.patches[i], 1.0
			if s.cover != nil {
				shown -= p.solidity(s.cover)
			}
			if shown > 0 && s.overlaps(low, high, 0) {
				p.c.Opacity = opacity * shown
				draw(s)
			}
		}
	}
	signs := mostSigns
	each(func(s *liquidPatch) { p.drawPatch(s, &signs) })
	each(p.drawShores)
	p.c.Opacity = opacity
}

func (p *prismPainter) drawPatch(s *liquidPatch, signsLeft *int) {
	var buffer [64]paint.Corner
	corners := buffer[:0]
	for i := range s.outline {
		at := s.outline.Corner(i)
		corners = append(corners, paint.Corner{At: p.view.Show(at), Color: depthColor(&p.c.Theme, s.Liquid, s.depth(at))})
	}
	if len(p.c.Shade(p.view.Clip, corners...)) > 0 && *signsLeft > 0 {
		*signsLeft -= p.drawPattern(s)
	}
}

func (p *prismPainter) drawShores(s *liquidPatch) {
	color, width := RimColor(p.c.Theme.OfLiquid(s.Liquid)), 1.0
	if p.detail {
		width = 2
	}
	for _, shore := range s.shores {
		// It lies just inside, so that the bank's own rim still shows.
		inward := shore.Outward.Scale(-width / p.view.Scale)
		p.line(shore.From.Add(inward), shore.To.Add(inward), width, color.Fade(0.85))
	}
}

// drawPattern draws the signs of s on a staggered grid that is fixed in the world. It returns
// how many places it tried.
func (p *prismPainter) drawPattern(s *liquidPatch) (tried int) {
	closest, size := 14.0, 3.5 // on the screen
	if p.detail {
		closest, size = 44, 8
	}
	spacing := float64(gridUnits)
	for spacing*p.view.Scale < closest {
		spacing *= 2
	}
	low, high := p.view.Reach()
	color, clip := RimColor(p.c.Theme.OfLiquid(s.Liquid)).Fade(0.42), p.view.Clip.Inset(size, size)
	if s.Liquid == movement.Lava {
		color = p.c.Theme.Shadow.Fade(0.5)
	}
	for row := math.Floor(max(low.Y, s.low.Y) / spacing); row*spacing < min(high.Y, s.high.Y); row++ {
		shift := 0.25 + 0.5*float64(int64(row)&1)
		for column := math.Floor(max(low.X, s.low.X) / spacing); column*spacing < min(high.X, s.high.X); column++ {
			at := movement.Vec{X: (column + shift) * spacing, Y: (row + 0.5) * spacing}
			tried++
			if place := p.view.Show(at); clip.Holds(place) && s.holds(at, size/p.view.Scale) {
				DrawLiquidSign(p.c, place, size, s.Liquid, p.detail && s.depth(at) > wadingDepth, color)
			}
		}
	}
	return tried
}

// holds reports whether the place at is on s, and at least clear from its shores.
func (s *liquidPatch) holds(at movement.Vec, clear float64) bool {
	for _, shore := range s.shores {
		if shore.From.Sub(at).Dot(shore.Outward) < clear {
			return false
		}
	}
	return s.outline.Touches(at, at)
}

// depthFormats are indexed by liquid.
var depthFormats = [...]string{movement.Water: "water, %.0f deep", movement.Slime: "slime, %.0f deep"}

// labelLiquids writes on each liquid what it is, and how deep where it has a floor.
func (g *prisms) labelLiquids(v *Viewpoint) {
	for i := range g.patches {
		patch := &g.patches[i]
		if !patch.labelled {
			continue
		}
		centre := patch.outline.Centre()
		at := v.View.Show(centre)
		color := v.Canvas.Theme.Text.Fade(0.8 * paint.Between(v.View.Scale, 0.3, 0.4) * paint.Between(at.Sub(v.Player).Len(), 45, 70))
		switch {
		case !v.View.Clip.Inset(60, 8).Holds(at):
		case patch.floor == nil || patch.Liquid == movement.Lava:
			v.Labels.Text(at, paint.Centre, paint.Small, color, patch.Liquid.String())
		default:
			v.Labels.Figure(at, paint.Centre, paint.Small, color, depthFormats[patch.Liquid], patch.depth(centre))
		}
	}
}
