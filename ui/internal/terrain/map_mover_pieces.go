package terrain

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// A plan has no movers, so that it need not be cut again as they move. Each is laid over it in pieces, one for every cell in which it
// would be seen: so a door slides into its wall, and a bridge under its floor.

// A moverPiece is the part of a mover's top that is in one cell.
type moverPiece struct {
	outline levels.Outline
	look    look
	color   paint.Color
	// clarity is how plainly its lines show.
	clarity float64
}

// A look is how a piece is shown.
type look uint8

const (
	hidden look = iota
	filled
	overhead
)

// findCells lists in m.cellsUnder those of plan that may reach into the part of box that is in sight.
func (m *mapPainter) findCells(plan *floorplan.Plan, box bounds) {
	m.cellsUnder = m.cellsUnder[:0]
	if !box.meets(&m.sight) {
		return
	}
	m.tilesUnder = m.atlas.AppendTiles(m.tilesUnder[:0], box.low, box.high, m.mayShow)
	for _, tile := range m.tilesUnder {
		cells := plan.Tile(tile).Cells
		for i := range cells {
			if cell := &cells[i]; (cell.Floor != nil || !cell.Solid || cell.Roofed) && cell.MayMeet(box.low, box.high) {
				m.cellsUnder = append(m.cellsUnder, cell)
			}
		}
	}
}

func (m *mapPainter) mayShow(centre movement.Vec, radius float64) bool {
	return mayShow(m.view, centre, radius)
}

// cutIntoPieces lists in m.pieces what shows, in m.cellsUnder, of t, a top of p, at offset.
func (m *mapPainter) cutIntoPieces(p *placedMover, t *top, offset movement.Vec) {
	const mostCuts, sliver = 100_000, 1 // in a frame, which is far more than real maps take; and an area
	m.pieces, m.pieceCorners = m.pieces[:0], m.pieceCorners[:0]
	if m.cuts += len(m.cellsUnder); m.cuts > mostCuts {
		return
	}
	m.surface = t.surface
	m.surface.Base = t.heightAt(offset.Scale(-1)) + offset.Z
	box := t.box.moved(offset).grown(-0.5) // cells reach a little into their neighbours
	for _, cell := range m.cellsUnder {
		// Most cells can be ruled out before the work of cutting.
		isLevel := t.surface.IsLevel() && (cell.Floor == nil || cell.Floor.IsLevel())
		if isLevel && lookIn(cell, cell.Corners[0], t.bottom+offset.Z, m.surface.Base, m.cutOfMovers()) == hidden || !cell.MayMeet(box.low, box.high) {
			continue
		}
		outline := m.partIn(cell, t.outline, offset)
		if len(outline) < 3 || areaOf(outline) < sliver {
			continue
		}
		if one := m.pieceIn(cell, pointOf(outline.Centre()), t.bottom+offset.Z); one.look != hidden {
			if one.look == overhead { // a lift can be waited for, however high it has gone
				lowest := t.bottom + offset.Z
				if p.isFloor {
					lowest = p.swept.low.Z
				}
				one.clarity = 1 - paint.Between(lowest-m.from.height, 128, 192)
			}
			first := len(m.pieceCorners)
			m.pieceCorners = append(m.pieceCorners, outline...)
			one.outline = m.pieceCorners[first:]
			m.pieces = append(m.pieces, one)
		}
	}
}

// partIn returns the part of cell that is inside outline at offset, in a buffer that the next call uses again.
func (m *mapPainter) partIn(cell *floorplan.Cell, outline levels.Outline, offset movement.Vec) levels.Outline {
	m.kept = m.kept[:0]
	for _, at := range cell.Corners {
		m.kept = append(m.kept, [2]float64{at.X, at.Y})
	}
	from := outline[len(outline)-1]
	for _, to := range outline {
		if len(m.kept) == 0 {
			break
		}
		outside := func(at [2]float64) float64 {
			return (at[0]-offset.X-from[0])*(to[1]-from[1]) - (at[1]-offset.Y-from[1])*(to[0]-from[0])
		}
		m.cutting, m.kept = m.kept, m.cutting[:0]
		last := m.cutting[len(m.cutting)-1]
		for _, next := range m.cutting {
			before, after := outside(last), outside(next)
			if before*after < 0 {
				share := before / (before - after)
				m.kept = append(m.kept, [2]float64{last[0] + share*(next[0]-last[0]), last[1] + share*(next[1]-last[1])})
			}
			if last = next; after <= 0 {
				m.kept = append(m.kept, next)
			}
		}
		from = to
	}
	return m.kept
}

// lookIn returns how something that reaches from bottom to height shows at the place at in cell, of a plan at the height cut.
func lookIn(cell *floorplan.Cell, at floorplan.Point, bottom, height, cut float64) look {
	const flush = 0.5
	floor := math.Inf(-1)
	if cell.Floor != nil {
		floor = cell.Floor.At(at)
	}
	standsOnFloor := bottom < floor+playerHeight
	switch {
	case height < floor-flush:
		return hidden
	case cell.Roofed && height > cut-playerHeight && !standsOnFloor: // it is in the roof, or on it
		return hidden
	case cell.Solid && !cell.Roofed && (!standsOnFloor || bottom > cut+floorplan.Headroom):
		return hidden
	case !cell.Solid && bottom > cut:
		return overhead
	}
	return filled
}

// cutOfMovers returns the height at which they are cut. Unlike a plan's, it is never behind the player.
func (m *mapPainter) cutOfMovers() float64 {
	if m.plan.Whole {
		return m.plan.Height
	}
	return m.from.height + cutHeight
}

// pieceIn returns how m.surface, the top of something that ends at bottom, shows at the place at in cell.
func (m *mapPainter) pieceIn(cell *floorplan.Cell, at floorplan.Point, bottom float64) moverPiece {
	height, cut := m.surface.At(at), m.cutOfMovers()
	if look := lookIn(cell, at, bottom, height, cut); look != filled {
		return moverPiece{look: look}
	}
	covered := *cell
	if covered.Floor = &m.surface; cell.Top != nil && height > cell.Top.At(at) || cell.Top == nil && height > cut {
		covered.Liquid, covered.Top = movement.NoLiquid, nil
	}
	one := moverPiece{look: filled, color: m.cellColor(&covered, at), clarity: 1 - 0.55*paint.Between(m.from.height-height, 64, 320)}
	if cell.Roofed {
		one.clarity = 0.4 * (1 - m.roofShade(height))
	} else if covered.Liquid == movement.Lava {
		one.clarity *= 0.25
	}
	if !m.detail {
		one.clarity = 0.7
	}
	return one
}
