package terrain

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// edgeProbe is how far beyond an edge the ground is looked for.
const edgeProbe = 8

// bandOpacity returns that of edge friction on a floor at height. A map has ledges on every storey, and only those near the player's
// own are marked.
func (m *mapPainter) bandOpacity(height float64) float64 {
	rise := m.from.rise(height)
	return (1 - paint.Between(rise, jumpReach, outOfReach)) * (1 - paint.Between(-rise, 64, 128))
}

// drawBandUnlessBridged draws the band of r, an edge at height, but not where one of movers takes its drop away.
func (m *mapPainter) drawBandUnlessBridged(r rim, height float64, movers []placedMover) {
	if r.to.Sub(r.from).Len2D() < 1 {
		return
	}
	out := r.outward.Scale(edgeProbe)
	for i := range movers {
		p := &movers[i]
		if p.at.high.Z < height-m.band.Depth || p.at.low.Z > height+movement.StepHeight {
			continue
		}
		corners := p.at.corners()
		if enter, leave := levels.Outline(corners[:]).Clip(r.from.Add(out), r.to.Add(out)); enter < leave {
			before, after := r, r
			before.to, after.from = r.from.Lerp(r.to, enter), r.from.Lerp(r.to, leave)
			m.drawBandUnlessBridged(before, height, movers[i+1:])
			m.drawBandUnlessBridged(after, height, movers[i+1:])
			return
		}
	}
	m.drawBand(r)
}

// drawMoversBands marks edge friction along the rim of p, wherever that is in the open and has a drop beside it.
func (m *mapPainter) drawMoversBands(p *placedMover) {
	const stretch = 40 // a whole number of stripes
	if !p.isFloor || p.seen == 0 {
		return
	}
	opacity := m.c.Opacity
	for i := range p.tops {
		t := &p.tops[i]
		height := t.height + p.Offset.Z
		if m.c.Opacity = opacity * m.bandOpacity(height); m.c.Opacity == 0 || t.surface.Steep {
			continue
		}
		for _, side := range t.rim {
			from, to := side[0].Add(p.Offset), side[1].Add(p.Offset)
			outward, length := InwardOf(to, from), to.Sub(from).Len2D()
			first, last := m.view.Clip.ClipLine(m.view.Show(from), m.view.Show(to))
			for along := stretch * math.Floor(first*length/stretch); first < last && along < last*length; along += stretch {
				r := rim{from: from.Lerp(to, along/length), to: from.Lerp(to, min(along+stretch, length)/length), outward: outward}
				if m.hasDropBeside(r, height) {
					m.drawBandUnlessBridged(r, height, m.placed)
				}
			}
		}
	}
	m.c.Opacity = opacity
}

// hasDropBeside reports whether the plan is open on both sides of r, an edge at height, and has a drop beyond it that raises friction.
func (m *mapPainter) hasDropBeside(r rim, height float64) bool {
	isClear := func(out, depth float64) bool {
		at := r.from.Lerp(r.to, 0.5).Add(r.outward.Scale(out))
		cell := m.plan.At(at)
		return !cell.Solid && (cell.Floor == nil || cell.Floor.At(pointOf(at)) <= height-depth)
	}
	return isClear(edgeProbe, m.band.Depth) && isClear(-edgeProbe, 0)
}
