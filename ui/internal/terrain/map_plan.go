package terrain

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// A mapPainter draws a plan of a real map, or one as it fades into another.
type mapPainter struct {
	pen
	*mapView
	planPair
	table *toneTable
	tiles []int
	rock  paint.Color // the colour of solid with no floor on it
	// A place is shown at origin + x × east + y × north.
	origin, east, north paint.Point
	// sight holds all that is in view.
	sight bounds

	moment moment
	player *Viewpoint // or nil
	// lag is how far the height that is shaded from has still to ease.
	lag float64
	// cuts counts the work on movers.
	cuts int
}

// painter returns a painter of plans, which are g's, and of the map's parts at when.
func (g *mapView) painter(p pen, plans planPair, when moment) mapPainter {
	theme := &p.c.Theme
	p.floor, p.ice = shadesOf(theme, floorColor(theme, p.level).Mix(theme.HighFloor, 0.1)), shadesOf(theme, theme.Ice)
	m := mapPainter{
		pen: p, mapView: g, planPair: plans, table: &g.tones.toneTable, tiles: g.tilesIn(p.view), rock: theme.Void, origin: p.view.Show(movement.Vec{}),
		east: p.view.Along(movement.Vec{X: p.view.Scale}), north: p.view.Along(movement.Vec{Y: p.view.Scale}), moment: when,
	}
	m.sight.low, m.sight.high = p.view.Reach()
	g.placeMovers(&when, m.sight)
	if p.detail {
		m.rock = theme.Void.Mix(theme.Wall, 0.11).Mix(theme.Quiet, 0.03)
		g.tones.prepare(toneTerms{p.floor, p.ice, m.rock, theme.Void, p.from.stepsInAir})
	}
	return m
}

func (m *mapPainter) drawPlan() {
	if m.detail {
		m.c.Gradient(m.view.Clip, m.rock, m.rock)
	}
	if m.old == nil {
		m.drawCells(m.plan, m.tiles)
		m.drawEdges(m.plan, m.tiles, 1, 1)
		return
	}
	// Only the tiles that differ are drawn twice.
	m.same, m.changed = m.same[:0], m.changed[:0]
	for _, tile := range m.tiles {
		if m.plan.Tile(tile).LooksLike(m.old.Tile(tile)) {
			m.same = append(m.same, tile)
		} else {
			m.changed = append(m.changed, tile)
			m.plan.Tile(tile).MarkShared(m.old.Tile(tile))
		}
	}
	m.drawCells(m.old, m.tiles)
	opacity := m.c.Opacity
	m.c.Opacity *= m.share
	for i := range m.changed {
		m.drawCells(m.plan, m.changed[i:i+1])
	}
	m.c.Opacity = opacity
	m.drawEdges(m.plan, m.same, 1, 1)
	m.drawEdges(m.old, m.changed, 1-m.share, 0)
	m.drawEdges(m.plan, m.changed, m.share, 1)
}

// drawCells fills and marks the cells of plan in tiles.
func (m *mapPainter) drawCells(plan *floorplan.Plan, tiles []int) {
	// The grid is ruled across everything, and then covered where it does not belong.
	m.marked = m.marked[:0]
	if m.fillCells(plan, tiles, true) && m.detail {
		m.ruleGrid(tiles)
	}
	m.fillCells(plan, tiles, false)
	for _, cell := range m.marked {
		m.mark(cell)
	}
}

func (m *mapPainter) show(p floorplan.Point) paint.Point {
	return paint.Pt(m.origin.X+p.X*m.east.X+p.Y*m.north.X, m.origin.Y+p.X*m.east.Y+p.Y*m.north.Y)
}

// fillCells fills the cells of plan in tiles that show the grid or, unless ruled, all the others. It
// lists those that need marks in m.marked, and reports whether there were any to fill.
func (m *mapPainter) fillCells(plan *floorplan.Plan, tiles []int, ruled bool) (filled bool) {
	var buffer [32]paint.Corner
	// Neighbours often share their colour.
	var last *floorplan.Cell
	var color paint.Color
	for _, tile := range tiles {
		cells := plan.Tile(tile).Cells
		for i := range cells {
			cell := &cells[i]
			floor := cell.Floor
			isRuled := floor != nil && !cell.Solid && !floor.Steep && !floor.Slick && cell.Top == nil
			if isRuled != ruled || !m.detail && floor == nil && cell.Liquid == movement.NoLiquid {
				continue
			}
			corners := buffer[:0]
			for _, at := range cell.Corners {
				corners = append(corners, paint.Corner{At: m.show(at)})
			}
			if m.view.Clip.Misses(corners) {
				continue
			}
			sloped := floor != nil && !floor.IsLevel()
			if !sloped && (last == nil || !cell.LooksLike(last)) {
				last, color = cell, m.cellColor(cell, cell.Corners[0])
			}
			for i, at := range cell.Corners {
				if corners[i].Color = color; sloped {
					corners[i].Color = m.cellColor(cell, at)
				}
			}
			filled = true
			m.c.Shade(m.view.Clip, corners...)
			if m.detail && !cell.Roofed && (sloped || floor != nil && floor.Slick || cell.Top != nil) {
				m.marked = append(m.marked, cell)
			}
		}
	}
	return filled
}

// mark gives cell the signs of a liquid, the glints of ice or the chevrons of a ramp.
func (m *mapPainter) mark(cell *floorplan.Cell) {
	// Gentler ground is rough, and no ramp. Anything smaller on the screen is trim.
	const gentlest, smallest = 0.15, 14
	low, high := cell.Corners[0].Vec(), cell.Corners[0].Vec()
	outline := m.outline[:0]
	for _, at := range cell.Corners {
		outline = append(outline, [2]float64{at.X, at.Y})
		low.X, low.Y, high.X, high.Y = min(low.X, at.X), min(low.Y, at.Y), max(high.X, at.X), max(high.Y, at.Y)
	}
	m.outline = outline
	if cell.Top != nil {
		m.drawSigns(cell, outline, low, high)
		return
	}
	slope, opacity := cell.Floor.Slope.Vec(), m.c.Opacity
	m.c.Opacity *= 1 - 0.6*paint.Between(m.from.height-cell.Floor.At(cell.Corners[0]), 64, 256)
	if cell.Floor.Slick {
		m.drawGlints(outline, low, high)
	} else if slope.Len2D() > gentlest && min(high.X-low.X, high.Y-low.Y)*m.view.Scale > smallest {
		m.drawUphill(outline, slope, low, high)
	}
	m.c.Opacity = opacity
}

// drawSigns draws the signs of the liquid in cell on a staggered grid that is fixed in the
// world. The cell has outline, and lies in the box from low to high.
func (m *mapPainter) drawSigns(cell *floorplan.Cell, outline levels.Outline, low, high movement.Vec) {
	const closest, size = 44, 6 // on the screen
	spacing := float64(gridUnits)
	for spacing*m.view.Scale < closest/2 {
		spacing *= 2
	}
	color, clip := RimColor(m.c.Theme.OfLiquid(cell.Liquid)).Fade(0.26), m.view.Clip.Inset(size, size)
	if cell.Liquid == movement.Lava {
		color = m.c.Theme.Shadow.Fade(0.5)
	}
	for row := math.Ceil(low.Y/spacing - 0.45); (row+0.45)*spacing < high.Y; row++ {
		for column := math.Ceil(low.X/spacing - 0.45); (column+0.45)*spacing < high.X; column++ {
			at := floorplan.Point{X: (column + 0.45) * spacing, Y: (row + 0.45) * spacing}
			if place := m.show(at); int64(row+column)&1 == 0 && clip.Holds(place) && outline.Touches(at.Vec(), at.Vec()) {
				DrawLiquidSign(m.c, place, size, cell.Liquid, depthAt(cell, at) > wadingDepth, color)
			}
		}
	}
}

// ruleGrid rules the box round tiles.
func (m *mapPainter) ruleGrid(tiles []int) {
	from, to := m.atlas.BoxRound(tiles)
	m.outline = append(m.outline[:0], [2]float64{from.X, from.Y}, [2]float64{to.X, from.Y}, [2]float64{to.X, to.Y}, [2]float64{from.X, to.Y})
	m.drawGrid(m.outline, from, to)
}

// drawHiddenGround marks the ground under the player of v where the plan lacks it. Quake's
// invisible floors have no faces, and only a sweep finds them.
func (m *mapPainter) drawHiddenGround(v *Viewpoint) {
	const reach, dashes = 1.9, 5
	if !v.OverFloor {
		return
	}
	ground, shown := v.Pose.Origin.Z-movement.FeetDepth-v.Height, math.Inf(-1)
	half := v.Attempt.Rules().Ruleset().HalfWidth()
	for i := range 25 {
		at := v.Pose.Origin.Add(movement.Vec{X: half * float64(i%5-2) / 2, Y: half * float64(i/5-2) / 2})
		if floor := m.plan.At(at).Floor; floor != nil {
			shown = max(shown, floor.At(pointOf(at)))
		}
		if top, found := m.moverUnder(at); found {
			shown = max(shown, top)
		}
		if shown > ground-movement.StepHeight {
			return
		}
	}
	color, patch := m.floor.at(m.from.rise(ground)), v.PlayerBox(v.Player, reach*v.Radius)
	opacity := paint.Between(ground-shown, movement.StepHeight, 2*movement.StepHeight)
	m.c.Polygon(color.Fade(0.85*opacity), patch[:]...)
	for i, from := range patch {
		way := patch[(i+1)%len(patch)].Sub(from)
		for dash := range dashes {
			at := float64(dash) / dashes
			m.c.Line(from.Step(way, at), from.Step(way, at+0.5/dashes), 1.5, RimColor(color).Fade(opacity))
		}
	}
}
