package terrain

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const (
	// deepestSide is what [sideHeight] tends to.
	deepestSide  = 420
	widestShadow = 44
	// cliffDepth is how far below the lowest floor a side fades into the void.
	cliffDepth = 260
)

// sunlight is the way that shadows fall on the screen.
var sunlight = paint.Pt(0.6, 0.8)

// sideHeight returns how tall a side of depth is drawn. A tall one is shortened, or it would hide too much.
func sideHeight(depth float64) float64 { return deepestSide * depth / (deepestSide + depth) }

// lean returns where on the screen the place is that lies depth under the point at.
func (p *prismPainter) lean(at paint.Point, depth float64) paint.Point {
	depth = p.view.Scale * sideHeight(depth)
	if !p.hasEye {
		return paint.Pt(at.X, at.Y+0.4*depth)
	}
	way := p.eye.Sub(at)
	return at.Step(way, depth/(0.55*p.view.Clip.H+0.5*way.Len()+depth))
}

// A side is the upright face under a rim, on the screen.
type side struct {
	top, foot [2]paint.Point
	outward   paint.Point
	// inSight is false if the side faces away, and lies under its own top.
	inSight bool
}

// sideOf returns the side under r, down to the ground beside it or the bottom of piece.
func (p *prismPainter) sideOf(piece *piece, r *rim) (s side) {
	s.outward = p.view.Along(r.outward)
	s.top = [2]paint.Point{p.view.Show(r.from), p.view.Show(r.to)}
	s.inSight = s.outward.Y > 0
	if p.hasEye {
		way := p.eye.Sub(s.top[0])
		s.inSight = way.X*s.outward.X+way.Y*s.outward.Y > 0
	}
	from, to := piece.top(r.from), piece.top(r.to)
	ground := max((from+to)/2-r.drop, piece.Bottom, min(p.lowest, piece.lowestTop)-cliffDepth)
	s.foot = [2]paint.Point{p.lean(s.top[0], max(from-ground, 0)), p.lean(s.top[1], max(to-ground, 0))}
	return s
}

// drawCliffs draws the sides that stand in the void.
func (p *prismPainter) drawCliffs(piece *piece) { p.drawSides(piece, true) }

// drawFaces draws the sides that stand on a lower floor.
func (p *prismPainter) drawFaces(piece *piece) { p.drawSides(piece, false) }

func (p *prismPainter) drawSides(piece *piece, inVoid bool) {
	theme := &p.c.Theme
	for i := range piece.rims {
		r := &piece.rims[i]
		if math.IsInf(r.drop, 1) != inVoid {
			continue
		}
		s := p.sideOf(piece, r)
		if !s.inSight {
			continue
		}
		shaded := s.outward.X*sunlight.X + s.outward.Y*sunlight.Y
		upper := p.shade(piece, piece.top(r.from.Lerp(r.to, 0.5))).Mix(theme.Shadow, 0.3+0.09*shaded)
		lower := upper.Mix(theme.Shadow, 0.25)
		if inVoid && piece.Bottom < p.lowest-cliffDepth {
			upper, lower = lower, theme.Void
		}
		p.c.Shade(p.view.Clip, paint.Corner{At: s.top[0], Color: upper}, paint.Corner{At: s.top[1], Color: upper},
			paint.Corner{At: s.foot[1], Color: lower}, paint.Corner{At: s.foot[0], Color: lower})
	}
}

// drawShadows darkens the ground below each rim, further out the higher it is.
func (p *prismPainter) drawShadows(piece *piece) {
	dark, clear := p.c.Theme.Shadow.Fade(0.42), p.c.Theme.Shadow.Fade(0)
	for i := range piece.rims {
		r := &piece.rims[i]
		if math.IsInf(r.drop, 1) {
			continue
		}
		s := p.sideOf(piece, r)
		fringe := p.shadowFringe(&s, r.drop)
		p.c.Shade(p.view.Clip, paint.Corner{At: s.foot[0], Color: dark}, paint.Corner{At: s.foot[1], Color: dark},
			paint.Corner{At: fringe[1], Color: clear}, paint.Corner{At: fringe[0], Color: clear})
		if next := &piece.rims[(i+1)%len(piece.rims)]; next.drop == r.drop && next.from.Sub(r.to).Len2D() < 0.01 {
			after := p.sideOf(piece, next)
			p.c.Shade(p.view.Clip, paint.Corner{At: s.foot[1], Color: dark},
				paint.Corner{At: fringe[1], Color: clear}, paint.Corner{At: p.shadowFringe(&after, r.drop)[0], Color: clear})
		}
	}
}

// shadowFringe returns the line at which the shadow of s, which is drop high, has faded out.
// Even a side that faces away shows some, since that is all there is to see of a drop ahead.
func (p *prismPainter) shadowFringe(s *side, drop float64) [2]paint.Point {
	from, out, width := s.top, s.outward.Step(sunlight, 0.5), p.view.Scale*min(6+drop/4, widestShadow)
	if s.inSight {
		from = s.foot
	}
	return [2]paint.Point{from[0].Step(out, width), from[1].Step(out, width)}
}

// drawRims draws a bright line at each ledge, and a faint one at each step.
func (p *prismPainter) drawRims(piece *piece) {
	if p.hasBand {
		p.drawBands(piece)
	}
	for i := range piece.rims {
		r := &piece.rims[i]
		color, width := RimColor(p.shade(piece, piece.top(r.from.Lerp(r.to, 0.5)))), p.rimWidth()
		if r.drop <= movement.StepHeight {
			color, width = color.Fade(0.6), 1
		}
		// The ends run on to close the corners.
		on := movement.Vec{X: -r.outward.Y, Y: r.outward.X}.Scale(0.4 * width / p.view.Scale)
		p.line(r.from.Sub(on), r.to.Add(on), width, color)
	}
}

// drawBands marks the edge friction round piece, unless it is out of reach, or a rail far below.
func (p *prismPainter) drawBands(piece *piece) {
	rise, opacity := p.from.rise(piece.lowestTop), p.c.Opacity
	if piece.isNarrow() && piece.kind == wallPiece {
		rise = math.Abs(rise)
	}
	p.c.Opacity *= 1 - paint.Between(rise, jumpReach, outOfReach)
	for _, r := range piece.rims {
		if r.drop > p.band.Depth && p.c.Opacity > 0 {
			p.drawBand(r)
		}
	}
	p.c.Opacity = opacity
}

// drawOverhead shows piece, which the player can pass under, by a dashed outline, which hides nothing.
func (p *prismPainter) drawOverhead(piece *piece, opacity float64) {
	color, period := RimColor(p.c.Theme.Wall).Fade(opacity), 16.0
	for period*p.view.Scale < 5*p.rimWidth() {
		period *= 2
	}
	p.view.FillPolygon(p.c, piece.outline, p.c.Theme.Wall.Fade(0.13*opacity))
	for _, r := range piece.rims {
		enter, leave := p.view.Clip.ClipLine(p.view.Show(r.from), p.view.Show(r.to))
		length := r.to.Sub(r.from).Len()
		for at := math.Floor(enter*length/period) * period; at < leave*length; at += period {
			p.line(r.from.Lerp(r.to, at/length), r.from.Lerp(r.to, min((at+0.55*period)/length, 1)), p.rimWidth(), color)
		}
	}
}
