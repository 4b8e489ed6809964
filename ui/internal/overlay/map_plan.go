package overlay

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/overlay/internal/floorplan"
	"wishdir/ui/internal/paint"
)

// A planPainter draws one plan of a real map.
type planPainter struct {
	painter
	plan  *floorplan.Plan
	tiles []int
	rock  paint.Color // what the cut passes through, with nothing on top
	// A place is shown at origin + x × east + y × north.
	origin, east, north paint.Point
}

func (p *painter) drawPlan(plan *floorplan.Plan) {
	theme := &p.c.Theme
	p.floor, p.ice = shadesOf(theme, floorColor(theme, p.level).Mix(theme.HighFloor, 0.1)), shadesOf(theme, theme.Ice)
	m := planPainter{
		painter: *p, plan: plan, tiles: p.chart.tilesIn(p.view), rock: theme.Void, origin: p.view.Show(movement.Vec{}),
		east: p.view.Along(movement.Vec{X: p.view.Scale}), north: p.view.Along(movement.Vec{Y: p.view.Scale}),
	}
	if p.detail {
		m.rock = theme.Void.Mix(theme.Wall, 0.11).Mix(theme.Quiet, 0.03)
		p.c.Gradient(p.view.Clip, m.rock, m.rock)
		p.chart.tones.prepare(&m)
	}
	// The grid is ruled across everything, and then covered where it does not belong.
	p.chart.marked = p.chart.marked[:0]
	m.fillCells(true)
	m.ruleGrid()
	m.fillCells(false)
	for _, cell := range p.chart.marked {
		m.mark(cell)
	}
	m.drawEdges()
}

func (m *planPainter) show(p floorplan.Point) paint.Point {
	return paint.Pt(m.origin.X+p.X*m.east.X+p.Y*m.north.X, m.origin.Y+p.X*m.east.Y+p.Y*m.north.Y)
}

func (m *planPainter) cellColor(cell *floorplan.Cell, at floorplan.Point) paint.Color {
	color := m.c.Theme.Void
	if cell.Floor != nil {
		if color = m.tone(cell.Floor, at); cell.Solid && m.plan.Whole && m.plan != m.chart.whole {
			color = color.Mix(m.rock, 0.45) // it is another storey than the one that matters
		}
	} else if cell.Under != nil { // a passage that goes down under a low roof must not look shut
		return m.rock.Mix(deepFloor, 0.6*between(cell.Under.At(at)-m.from.height-hopHeight+floorplan.Cellar, 8, 128))
	} else if cell.Solid {
		return m.rock
	}
	if cell.Liquid == movement.NoLiquid {
		return color
	}
	// A swimmer must see the ground through it.
	tint := poolColor(&m.c.Theme, cell.Liquid).Fade(0.3)
	if cell.Top != nil {
		tint = depthColor(&m.c.Theme, cell.Liquid, depthAt(cell, at))
		if m.detail { // it sinks into the dark, as floors do
			tint = tint.Mix(deepFloor.Fade(float64(tint.A)), 0.5*math.Sqrt(between(m.from.height-cell.Top.At(at), 32, 384)))
		}
	}
	share := float64(tint.A)
	tint.A = 1
	return color.Mix(tint, share)
}

func depthAt(cell *floorplan.Cell, at floorplan.Point) float64 {
	if cell.Floor == nil || cell.Top == nil {
		return darkestDepth
	}
	return cell.Top.At(at) - cell.Floor.At(at)
}

func (m *planPainter) fillCells(ruled bool) {
	var buffer [32]paint.Corner
	for _, tile := range m.tiles {
		cells := m.plan.Tile(tile).Cells
		for i := range cells {
			cell := &cells[i]
			floor := cell.Floor
			isRuled := floor != nil && !cell.Solid && !floor.Steep && !floor.Slick && cell.Top == nil
			if isRuled != ruled || !m.detail && floor == nil && cell.Liquid == movement.NoLiquid {
				continue
			}
			corners, color, sloped := buffer[:0], m.cellColor(cell, cell.Corners[0]), floor != nil && !floor.IsLevel()
			shaded := sloped || cell.Under != nil && !cell.Under.IsLevel()
			for _, at := range cell.Corners {
				if shaded {
					color = m.cellColor(cell, at)
				}
				corners = append(corners, paint.Corner{At: m.show(at), Color: color})
			}
			if len(m.c.Shade(m.view.Clip, corners...)) > 0 && m.detail && (sloped || floor != nil && floor.Slick || cell.Top != nil) {
				m.chart.marked = append(m.chart.marked, cell)
			}
		}
	}
}

// mark gives a cell the signs of a liquid, the glints of ice or the chevrons of a ramp.
func (m *planPainter) mark(cell *floorplan.Cell) {
	// Gentler ground is rough, and no ramp. Anything smaller on the screen is trim.
	const gentlest, smallest = 0.15, 14
	low, high := cell.Corners[0].Vec(), cell.Corners[0].Vec()
	outline := m.chart.outline[:0]
	for _, at := range cell.Corners {
		outline = append(outline, [2]float64{at.X, at.Y})
		low.X, low.Y, high.X, high.Y = min(low.X, at.X), min(low.Y, at.Y), max(high.X, at.X), max(high.Y, at.Y)
	}
	m.chart.outline = outline
	if cell.Top != nil {
		m.drawSigns(cell, &piece{outline: outline}, low, high)
		return
	}
	solid := movement.Solid{Slope: [2]float64{cell.Floor.Slope.X, cell.Floor.Slope.Y}}
	patch, rise := piece{Solid: &solid, outline: outline}, cell.Floor.At(cell.Corners[0])-m.from.height
	opacity := m.c.Opacity
	m.c.Opacity *= m.presence(rise+m.from.height) * (1 - 0.6*between(-rise, 64, 256))
	if cell.Floor.Slick {
		glint := m.c.Theme.Text.Fade(0.16)
		m.hatch(&patch, low, high, movement.Direction(45), gridUnits/2, 16, glint, glint)
	} else if cell.Floor.Slope.Vec().Len2D() > gentlest && min(high.X-low.X, high.Y-low.Y)*m.view.Scale > smallest {
		m.drawUphill(&patch, low, high)
	}
	m.c.Opacity = opacity
}

// drawSigns marks a liquid on a staggered grid that is fixed in the world.
func (m *planPainter) drawSigns(cell *floorplan.Cell, patch *piece, low, high movement.Vec) {
	const closest, size = 44, 6 // on the screen
	spacing := float64(gridUnits)
	for spacing*m.view.Scale < closest/2 {
		spacing *= 2
	}
	color, clip := rimColor(poolColor(&m.c.Theme, cell.Liquid)).Fade(0.36), m.view.Clip.Inset(size, size)
	if cell.Liquid == movement.Lava {
		color = m.c.Theme.Shadow.Fade(0.5)
	}
	for row := math.Ceil(low.Y/spacing - 0.45); (row+0.45)*spacing < high.Y; row++ {
		for column := math.Ceil(low.X/spacing - 0.45); (column+0.45)*spacing < high.X; column++ {
			at := floorplan.Point{X: (column + 0.45) * spacing, Y: (row + 0.45) * spacing}
			if place := m.show(at); int64(row+column)&1 == 0 && clip.Holds(place) && patch.outline.Touches(at.Vec(), at.Vec()) {
				drawLiquidSign(m.c, place, size, cell.Liquid, depthAt(cell, at) > wadingDepth, color)
			}
		}
	}
}

func (m *planPainter) ruleGrid() {
	if !m.detail {
		return
	}
	from, to := m.chart.atlas.Bounds()
	low, high := m.view.Reach()
	m.chart.outline = append(m.chart.outline[:0], [2]float64{from.X, from.Y}, [2]float64{to.X, from.Y}, [2]float64{to.X, to.Y}, [2]float64{from.X, to.Y})
	m.drawGrid(&piece{outline: m.chart.outline}, low, high)
}
