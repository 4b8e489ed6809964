package terrain

import (
	"math"

	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// A shownEdge is the part of an edge that is in sight.
type shownEdge struct {
	*floorplan.Edge
	from, to paint.Point
	opacity  float64
}

// drawEdges draws the edges of plan in tiles: the shadows, then the lines of floors, and over those
// the lines of walls. Those that are shared with another plan have the opacity shared, and the rest own.
func (m *mapPainter) drawEdges(plan *floorplan.Plan, tiles []int, own, shared float64) {
	const shortest, shortestShadow = 0.4, 4 // on the screen
	shown, opacity := m.edges[:0], m.c.Opacity
	for _, tile := range tiles {
		edges := plan.Tile(tile).Edges
		for i := range edges {
			e, share := &edges[i], own
			if e.Shared {
				share = shared
			}
			if share == 0 {
				continue
			}
			from, to := m.show(e.From), m.show(e.To)
			way := to.Sub(from)
			length := math.Abs(way.X) + math.Abs(way.Y)
			if enter, leave := m.view.Clip.ClipLine(from, to); enter < leave && length > shortest {
				from, to = from.Step(way, enter), from.Step(way, leave)
				// Two plans may have one line in different pieces, and it must not dim half way.
				shown = append(shown, shownEdge{e, from, to, opacity * share * (2 - share)})
				if m.detail && e.Kind == floorplan.Ledge && !e.Roofed && length > shortestShadow {
					m.c.Opacity = opacity * share
					m.drawBeside(e, from, to)
				}
			}
		}
	}
	m.edges = shown
	for i := range shown {
		if e := &shown[i]; e.Kind == floorplan.Ledge || m.detail && e.Kind != floorplan.Wall {
			m.c.Opacity = e.opacity
			m.drawEdge(e.Edge, e.from, e.to)
		}
	}
	for i := range shown {
		if e := &shown[i]; e.Kind == floorplan.Wall {
			m.c.Opacity = e.opacity
			m.drawWall(e.Edge, e.from, e.to)
		}
	}
	m.c.Opacity = opacity
}

func middleOf(e *floorplan.Edge) floorplan.Point {
	return floorplan.Point{X: (e.From.X + e.To.X) / 2, Y: (e.From.Y + e.To.Y) / 2}
}

// drawBeside draws the shadow of the ledge e, and its band of edge friction.
func (m *mapPainter) drawBeside(e *floorplan.Edge, from, to paint.Point) {
	height := e.Floor.At(middleOf(e))
	if !math.IsInf(e.Drop, 1) && !e.Floor.Invisible {
		dark, out := m.c.Theme.Shadow.Fade(0.42), to.Sub(from).Unit().Right()
		clear, width := dark.Fade(0), m.view.Scale*min(6+e.Drop/8, widestShadow/2)
		m.c.Shade(m.view.Clip, paint.Corner{At: from, Color: dark}, paint.Corner{At: to, Color: dark},
			paint.Corner{At: to.Step(out, width), Color: clear}, paint.Corner{At: from.Step(out, width), Color: clear})
	}
	if !m.hasBand || e.Drop <= m.band.Depth || e.Floor.Steep {
		return
	}
	opacity := m.c.Opacity
	if m.c.Opacity *= m.bandOpacity(height); m.c.Opacity > 0 {
		r := rim{from: e.From.Vec(), to: e.To.Vec(), drop: e.Drop}
		r.outward = InwardOf(r.to, r.from)
		m.drawBandUnlessBridged(r, height, m.placed)
	}
	m.c.Opacity = opacity
}

// clarityOf returns how plainly e shows. Under a roof it is faint, and fades with its floor.
func (m *mapPainter) clarityOf(e *floorplan.Edge) float64 {
	if !e.Roofed {
		return 1
	} else if e.Floor == nil {
		return 0
	}
	return 0.5 * (1 - m.roofShade(e.Floor.At(middleOf(e))))
}

// drawEdge draws a faint line at a step, a bright one at a ledge, and dashes round what is overhead or invisible.
func (m *mapPainter) drawEdge(e *floorplan.Edge, from, to paint.Point) {
	switch e.Kind {
	case floorplan.Shore:
		m.c.Line(from, to, 1, RimColor(m.c.Theme.OfLiquid(e.Liquid)).Fade(0.5*m.clarityOf(e)))
		return
	case floorplan.Roof:
		m.dash(e.From.Vec(), e.To.Vec(), 24, 1.2, m.wallColor().Fade(0.45))
		if buried := m.buried(e.Floor.At(middleOf(e))); buried > 0 { // so far up, the roof is a wall
			m.c.Line(from, to, m.wallWidth(), m.wallColor().Fade(buried))
		}
		return
	}
	middle := middleOf(e)
	color := RimColor(m.tone(e.Floor, middle))
	width := min(max(3*m.view.Scale, 1), 1.75)
	if m.detail {
		color = color.Fade(m.clarityOf(e) * (1 - 0.25*paint.Between(m.from.height-e.Floor.At(middle), 24, 192)))
	}
	switch {
	case !m.detail:
		m.c.Line(from, to, 0.8, color.Fade(0.6))
	case e.Kind == floorplan.Overhead:
		m.dash(e.From.Vec(), e.To.Vec(), 16, min(width, 1.5), RimColor(m.c.Theme.Wall).Fade(0.6*(1-paint.Between(e.Floor.At(middle)-m.from.height, 128, 160))))
	case e.Floor.Invisible:
		m.dash(e.From.Vec(), e.To.Vec(), 8, width, color.Fade(0.8))
	case e.Kind == floorplan.Step:
		m.c.Line(from, to, 1, color.Fade(0.5*paint.Between(m.view.Scale, 0.03, 0.3)))
	default:
		m.c.Line(from, to, width, color)
	}
}

func (m *mapPainter) wallColor() paint.Color { return m.c.Theme.Text.Mix(m.c.Theme.Quiet, 0.2) }
func (m *mapPainter) wallWidth() float64     { return min(max(4*m.view.Scale, 1.2), 2.25) }

// drawWall draws the brightest line in the picture, which is dimmer round high ground and under a roof.
func (m *mapPainter) drawWall(e *floorplan.Edge, from, to paint.Point) {
	color, width := m.wallColor(), m.wallWidth()
	if !m.detail {
		if e.Floor != nil {
			m.c.Line(from, to, 1, m.c.Theme.HighFloor)
		}
		return
	} else if e.Roofed {
		color, width = color.Mix(m.rock, 1-m.clarityOf(e)), 1.2
	} else if e.Floor != nil {
		color = color.Mix(m.rock, 0.4*paint.Between(e.Floor.At(middleOf(e))-m.from.height, 64, 128))
	} else { // it is the sky, or a room that is only scenery
		color = color.Mix(m.rock, 0.6)
	}
	m.c.Line(from, to, width, color)
}
