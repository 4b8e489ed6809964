package terrain

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// A rim is a stretch of a floor's edge that has lower ground, or none, beside it.
type rim struct {
	from, to movement.Vec
	outward  movement.Vec
	drop     float64 // infinite over the void
}

// drawBand marks where along r the player's centre meets edge friction. Stripes that
// would be too fine to follow give way to a plain tint.
func (p *pen) drawBand(r rim) {
	const period = 20 // world units from stripe to stripe
	band, red := &p.band, p.c.Theme.Loss
	striped := min(max((p.view.Scale*period-7)/4, 0), 1)
	tint := red.Fade(0.26 - 0.18*striped)
	p.fillBeside(r, -band.Inside, band.Outside, tint, tint.Fade(0.4))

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

// fillBeside fills the ground between the distances near and far outside r.
func (p *pen) fillBeside(r rim, near, far float64, nearColor, farColor paint.Color) {
	corner := func(at movement.Vec, distance float64, color paint.Color) paint.Corner {
		return paint.Corner{At: p.view.Show(at.Add(r.outward.Scale(distance))), Color: color}
	}
	p.c.Shade(p.view.Clip, corner(r.from, near, nearColor), corner(r.to, near, nearColor), corner(r.to, far, farColor), corner(r.from, far, farColor))
}
