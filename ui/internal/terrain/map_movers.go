package terrain

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// moverBuffers are those of the drawing of movers.
type moverBuffers struct {
	placed        []placedMover
	tilesUnder    []int
	cellsUnder    []*floorplan.Cell
	pieces        []moverPiece
	pieceCorners  levels.Outline
	cutting, kept levels.Outline
	surface       floorplan.Surface
}

// drawMovers lays the placed movers over the plan.
func (m *mapPainter) drawMovers() {
	// Eased tones stay with their heights, which a mover does not.
	opacity, table, height := m.c.Opacity, m.table, m.from.height
	m.table = &m.tones.toneTable
	for i := range m.placed {
		p := &m.placed[i]
		if m.from.height = height; p.ridden { // it is the player's own floor, however far the easing lags
			m.from.height += m.lag
		}
		// Either plan is opaque for half of a fade, so that what they share never dims.
		if m.old != nil {
			m.c.Opacity = opacity * min(2*(1-m.share), 1)
			m.drawMover(m.old, p, 1-m.share)
			m.c.Opacity = opacity * min(2*m.share, 1)
			m.drawMover(m.plan, p, m.share)
		} else {
			m.drawMover(m.plan, p, 1)
		}
	}
	m.c.Opacity, m.table, m.from.height = opacity, table, height
	for i := 0; m.hasBand && i < len(m.placed); i++ {
		m.drawMoversBands(&m.placed[i])
	}
}

// drawMover draws p on plan, which is share of the picture.
func (m *mapPainter) drawMover(plan *floorplan.Plan, p *placedMover, share float64) {
	m.findCells(plan, p.at)
	for i := range p.tops {
		t := &p.tops[i]
		m.cutIntoPieces(p, t, p.Offset)
		for j := range m.pieces {
			if one := &m.pieces[j]; one.look == filled {
				m.view.FillPolygon(m.c, one.outline, one.color)
				area := share * one.clarity * areaOf(one.outline)
				p.seen, p.seenAt = p.seen+area, p.seenAt.Add(centroidOf(one.outline).Scale(area))
			}
		}
		for j := range m.pieces {
			m.drawLines(p, t, &m.pieces[j])
		}
	}
}

// centroidOf returns the middle of the area of outline, which unlike that of its corners moves smoothly as it is cut.
func centroidOf(outline levels.Outline) movement.Vec {
	var sum movement.Vec
	total := 0.0
	for i := 2; i < len(outline); i++ {
		triangle := [...][2]float64{outline[0], outline[i-1], outline[i]}
		area := areaOf(triangle[:])
		sum, total = sum.Add(levels.Outline(triangle[:]).Centre().Scale(area)), total+area
	}
	return sum.Scale(1 / total)
}

// drawLines draws the ribs and the rim of one, a piece of t, which is a top of p. Both are opaque, so that they can be drawn twice.
func (m *mapPainter) drawLines(p *placedMover, t *top, one *moverPiece) {
	bright := m.c.Theme.Text
	if p.isStill() {
		bright = RimColor(one.color)
	} else if p.Forbidden && p.isFloor {
		bright = m.c.Theme.Loss
	}
	if one.look == overhead {
		m.dashRim(t, p.Offset, one, 16, m.c.Theme.Text.Fade(0.55*one.clarity))
		return
	}
	if m.detail && !p.isStill() && p.Kind != movement.Button {
		m.drawRibs(p, one.outline, one.color.Mix(bright, 0.24*one.clarity))
	}
	for _, side := range t.rim {
		if from, to, inside := clipSide(side, p.Offset, one.outline); inside {
			m.line(from, to, min(m.rimWidth(), m.wallWidth()), one.color.Mix(bright, 0.9*one.clarity))
		}
	}
}

// dashRim dashes the rim of t, at offset, where it lies in one.
func (m *mapPainter) dashRim(t *top, offset movement.Vec, one *moverPiece, period float64, color paint.Color) {
	for _, side := range t.rim {
		if from, to, inside := clipSide(side, offset, one.outline); inside {
			m.dash(from, to, period, min(m.rimWidth(), 1.25), color)
		}
	}
}

// clipSide returns the part of side, at offset, that is inside outline.
func clipSide(side [2]movement.Vec, offset movement.Vec, outline levels.Outline) (from, to movement.Vec, inside bool) {
	from, to = side[0].Add(offset.Flat()), side[1].Add(offset.Flat())
	enter, leave := outline.Clip(from, to)
	return from.Lerp(to, enter), from.Lerp(to, leave), enter < leave
}

// drawRibs rules outline with the ribs of p. They go with it, and are what tells a mover from the rest of the map.
func (m *mapPainter) drawRibs(p *placedMover, outline levels.Outline, color paint.Color) {
	const closest = 6 // on the screen
	spacing := 16.0
	for spacing*m.view.Scale < closest {
		spacing *= 2
	}
	first, least, most := p.at.low.Dot(p.ribsAcross), math.Inf(1), math.Inf(-1)
	for i := range outline {
		along := outline.Corner(i).Dot(p.ribsAcross) - first
		least, most = min(least, along), max(most, along)
	}
	size := p.at.size().Flat()
	length := size.Sub(p.ribsAcross.Scale(size.Dot(p.ribsAcross)))
	for at := spacing * (math.Ceil(least/spacing-0.5) + 0.5); at < most; at += spacing {
		from := p.at.low.Add(p.ribsAcross.Scale(at))
		if from, to, inside := clipSide([2]movement.Vec{from, from.Add(length)}, movement.Vec{}, outline); inside {
			m.line(from, to, 1.5, color)
		}
	}
}

// DrawMoverIn dashes, in color, the outline that the mover with id has in state.
func (t *Terrain) DrawMoverIn(v *Viewpoint, state *movement.State, id movement.PartID, color paint.Color) {
	g, isMap := t.ground.(*mapView)
	if !isMap || g.moverOf[id] == nil {
		return
	}
	p, offset := pen{c: v.Canvas, view: &v.View}, t.level.World.MoverIn(state, id).Offset.Flat()
	for _, top := range g.moverOf[id].tops {
		v.View.FillPolygon(v.Canvas, g.outlineAt(top.outline, offset), color.Fade(0.14))
		for _, side := range top.rim {
			p.dash(side[0].Add(offset), side[1].Add(offset), 16, 2, color)
		}
	}
}

// outlineAt returns outline moved by offset, in a buffer that the next call uses again.
func (g *mapView) outlineAt(outline levels.Outline, offset movement.Vec) levels.Outline {
	g.outline = g.outline[:0]
	for _, corner := range outline {
		g.outline = append(g.outline, [2]float64{corner[0] + offset.X, corner[1] + offset.Y})
	}
	return g.outline
}
