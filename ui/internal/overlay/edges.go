package overlay

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// drawBands marks a piece's edges, unless it is out of reach, or a rail far below.
func (p *painter) drawBands(piece *piece) {
	rise, opacity := p.from.rise(piece.lowestTop), p.c.Opacity
	if piece.isNarrow() && piece.kind == wall {
		rise = math.Abs(rise)
	}
	p.c.Opacity *= 1 - between(rise, jumpReach, outOfReach)
	for _, r := range piece.rims {
		if r.drop > p.band.Depth && p.c.Opacity > 0 {
			p.drawBand(r, p.band)
		}
	}
	p.c.Opacity = opacity
}

// drawBand marks where the player's centre meets edge friction. Stripes that
// would be too fine to follow give way to a plain tint.
func (p *painter) drawBand(r rim, band *movement.EdgeBand) {
	const period = 20 // world units from stripe to stripe
	red := p.c.Theme.Loss
	striped := min(max((p.view.Scale*period-7)/4, 0), 1)
	tint := red.Fade(0.26 - 0.18*striped)
	p.strip(r, -band.Inside, band.Outside, tint, tint.Fade(0.4))

	enter, leave := p.view.Clip.Inset(-32, -32).ClipLine(p.view.Show(r.from), p.view.Show(r.to))
	length := r.to.Sub(r.from).Len()
	along := r.to.Sub(r.from).Scale(1 / length)
	inner, outer := r.outward.Scale(-band.Inside), r.outward.Scale(band.Outside)
	if band.Inside > 0 {
		outer = movement.Vec{} // beyond the edge the tint is enough
	}
	for at := math.Floor(enter*length/period) * period; striped > 0 && at < leave*length && at+period/2 < length; at += period {
		from := r.from.Add(along.Scale(at + 1))
		p.c.Line(p.view.Show(from.Add(inner)), p.view.Show(from.Add(outer).Add(along.Scale(period/2))), 5*p.view.Scale, red.Fade(0.4*striped))
	}
}

// strip fills the ground between two distances outside a rim, fading from one colour to another.
func (p *painter) strip(r rim, near, far float64, nearColor, farColor paint.Color) {
	corner := func(at movement.Vec, distance float64, color paint.Color) paint.Corner {
		return paint.Corner{At: p.view.Show(at.Add(r.outward.Scale(distance))), Color: color}
	}
	p.c.Shade(p.view.Clip, corner(r.from, near, nearColor), corner(r.to, near, nearColor), corner(r.to, far, farColor), corner(r.from, far, farColor))
}

// drawEdgeCue flashes round the player when the edge probe has just found a drop.
func (s *Scene) drawEdgeCue() {
	const showSeconds = 0.5
	samples, dt := s.Attempt.Samples(), s.Attempt.Rules().TickSeconds()
	for age := 0; float64(age)*dt < showSeconds && age < len(samples); age++ {
		if samples[len(samples)-1-age].AtEdge {
			faded := float64(age) * dt / showSeconds
			red, spread := s.c.Theme.Loss.Fade(1-faded), 16*faded
			if s.Settings.ReducedMotion {
				spread = 0
			}
			s.c.Ring(s.player, s.playerRadius()+10+spread, 2.5, red)
			s.labels.text(s.player.Add(paint.Pt(-28, speedPlace.Y)), paint.Right, paint.Strong, red, "edge friction")
			return
		}
	}
}
