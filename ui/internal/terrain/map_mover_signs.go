package terrain

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// nearness returns how much the words and lines of something in box matter: wholly within near of the player, and not at all from twice that.
// With no player they always do.
func (m *mapPainter) nearness(box *bounds, near float64) float64 {
	if m.player == nil {
		return 1
	}
	return 1 - paint.Between(box.distanceTo(m.player.Pose.Origin), near, 2*near)
}

// drawTravel shows where the placed movers go, of those that travel over the plan and may be ridden or met: a dotted path, and the
// outline at either end.
func (m *mapPainter) drawTravel() {
	const near = 400
	for i := range m.placed {
		p := &m.placed[i]
		if p.isUpright && p.Kind != movement.Train || p.isStill() || !p.isFloor && (p.Kind == movement.Door || p.Kind == movement.Button) {
			continue
		}
		storey := max(p.swept.low.Z-m.from.height-cutHeight, m.from.height-p.swept.high.Z)
		color := m.c.Theme.Text.Fade(0.45 * m.nearness(&p.swept, near) * (1 - paint.Between(storey, 96, 192)))
		if !m.detail {
			color = m.c.Theme.Text.Fade(0.45)
		}
		if color.A == 0 {
			continue
		}
		m.drawPath(p, color)
		if m.detail && p.Kind != movement.Train {
			m.drawBerth(p, p.stops[0], color)
			m.drawBerth(p, p.stops[1], color)
		}
	}
}

// drawPath draws the way that the middle of p takes, with a dot at each stop. A door's is plain from its ends.
func (m *mapPainter) drawPath(p *placedMover, color paint.Color) {
	middle := p.box.middle()
	leg := func(from, to movement.Vec) {
		m.dash(middle.Add(from), middle.Add(to), 12, min(m.rimWidth(), 1.5), color)
		for _, stop := range [...]movement.Vec{from, to} {
			if at := m.view.Show(middle.Add(stop)); m.detail && m.view.Clip.Inset(4, 4).Holds(at) {
				m.c.Disc(at, 2.5, color)
			}
		}
	}
	if p.Kind == movement.Bobber {
		leg(p.stops[0], p.stops[1])
	}
	for _, corner := range p.Path {
		if corner.Next >= 0 {
			leg(corner.Offset, p.Path[corner.Next].Offset)
		}
	}
}

// drawBerth dashes the outline that p would have at stop, where that would be seen. It fades as p arrives.
func (m *mapPainter) drawBerth(p *placedMover, stop movement.Vec, color paint.Color) {
	if color = color.Fade(paint.Between(stop.Sub(p.Offset).Len2D(), 4, 32)); color.A == 0 {
		return
	}
	m.findCells(m.plan, p.box.moved(stop))
	for i := range p.tops {
		m.cutIntoPieces(p, &p.tops[i], stop)
		for j := range m.pieces {
			m.dashRim(&p.tops[i], stop, &m.pieces[j], 12, color.Fade(m.pieces[j].clarity))
		}
	}
}

// goal returns the offset that p is on its way to or, at rest, that it goes to next. It reports false if it has come to stay.
func (p *placedMover) goal(quake3 bool) (movement.Vec, bool) {
	switch {
	case p.moving:
		return p.Heading, true
	case p.isStill():
	case p.Kind == movement.Train:
		for _, corner := range p.Path {
			if corner.Offset.Sub(p.Heading).Len() < 1 && corner.Next >= 0 && (quake3 || corner.Wait >= 0) {
				return p.Path[corner.Next].Offset, true
			}
		}
	case p.AtHome:
		return p.Away, true
	case quake3 || p.Wait >= 0 || p.Toggles:
		return p.Home, true
	}
	return p.Offset, false
}

// signPlace returns where the sign of p belongs, and how plainly it shows there. That is on what is seen of it, or for a
// lift, in its shaft.
func (m *mapPainter) signPlace(p *placedMover) (movement.Vec, float64) {
	const reach = 12 // out of the wall that a button is set in
	switch size := p.box.size(); {
	case p.Kind == movement.Button:
		home := p.box.moved(p.Home)
		around := home.grown(reach)
		return home.middle(), paint.Between(m.visibility(around.low, around.high), 0.3, 0.8)
	case p.isFloor && p.isUpright:
		low, high := p.at.low, p.at.high
		low.Z, high.Z = p.swept.low.Z+p.deck-p.box.low.Z, p.swept.high.Z+playerHeight
		return p.at.middle(), paint.Between(m.visibility(low, high), 0.3, 0.7)
	case p.seen > 0:
		return p.seenAt.Scale(1 / p.seen), paint.Between(p.seen/min(size.X*size.Y, 128*128), 0.3, 0.55)
	}
	return movement.Vec{}, 0
}

// drawMoverSigns marks each placed mover with what it is and where it is going. It adds the words to names.
func (m *mapPainter) drawMoverSigns(names *paint.Labels) {
	const near, reach = 750, 12
	for i := range m.placed {
		p := &m.placed[i]
		if p.ridden || p.name == "" || !p.isFloor && p.Kind == movement.Door && p.Group[0] != p.Part && !p.mustBeShot() {
			continue
		}
		place, opacity := m.signPlace(p)
		at := m.view.Show(place)
		if opacity *= paint.Between(m.view.Scale, 0.08, 0.14); opacity == 0 || !m.view.Clip.Inset(reach, reach).Holds(at) {
			continue
		}
		color := m.c.Theme.Text.Fade(opacity)
		goal, goes := p.goal(m.level.Stage.Map.Quake3)
		hasSign := m.drawMoverSign(p, at, goal.Sub(p.Offset), goes, color)
		if hasSign || !p.isFloor {
			at.Y += 20
		}
		if m.view.Clip.Inset(52, 26).Holds(at) {
			m.nameMover(names, p, at, goal, goes, color.Fade(0.9*m.nearness(&p.at, near)*paint.Between(m.view.Scale, 0.2, 0.3)))
		}
	}
}

// drawMoverSign draws the sign of p at at, and reports whether it has one. If p goes anywhere, it is by way.
func (m *mapPainter) drawMoverSign(p *placedMover, at paint.Point, way movement.Vec, goes bool, color paint.Color) bool {
	c, backing := m.c, m.c.Theme.Void.Fade(0.7*float64(color.A))
	switch {
	case p.mustBeShot() && p.AtHome:
		c.Disc(at, 11, backing)
		drawSights(c, at, c.Theme.Shot.Fade(float64(color.A)))
	case p.Kind == movement.Button && p.AtHome:
		c.Disc(at, 10, backing)
		c.Ring(at, 7.5, 1.5, color)
		c.Disc(at, 4.5, color)
	case p.Kind == movement.Button:
		c.Disc(at, 10, backing)
		c.Ring(at, 7.5, 1.5, color.Fade(0.6))
	case p.Shut && !p.isFloor:
		c.Disc(at, 9, backing)
		c.Cross(at, 4, 2, color.Fade(0.8))
	case !goes || !p.isFloor && !(p.moving && p.isUpright):
		return false
	case math.Abs(way.Z) > way.Len2D():
		c.Round(paint.BoxRound(at).Inset(-10, -11), 5, backing)
		drawRise(c, at, way.Z > 0, p.moving, color)
	default:
		c.Disc(at, 11, backing)
		drawHeading(c, at, m.view.Along(way).Unit(), p.moving, color)
	}
	return true
}

// drawSights marks something that must be shot.
func drawSights(c *paint.Canvas, at paint.Point, color paint.Color) {
	c.Ring(at, 6, 1.5, color)
	for _, way := range [...]paint.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		c.Line(at.Step(way, 3), at.Step(way, 10), 1.5, color)
	}
}

// drawRise draws a triangle that points up or down from a floor, seen from the side. It is hollow unless moving.
func drawRise(c *paint.Canvas, at paint.Point, up, moving bool, color paint.Color) {
	way := paint.Pt(0, 1)
	if up {
		way.Y = -1
	}
	base, floor := at.Step(way, -2), at.Step(way, -6)
	triangle := [...]paint.Point{at.Step(way, 7), base.Add(paint.Pt(6, 0)), base.Add(paint.Pt(-6, 0))}
	c.Line(floor.Add(paint.Pt(-6.5, 0)), floor.Add(paint.Pt(6.5, 0)), 2, color)
	if c.Stroke(true, 1.25, color, triangle[:]...); moving {
		c.Polygon(color, triangle[:]...)
	}
}

// drawHeading draws an arrow along way. It is thin and dim unless moving.
func drawHeading(c *paint.Canvas, at, way paint.Point, moving bool, color paint.Color) {
	width := 2.5
	if !moving {
		width, color = 1, color.Fade(0.6)
	}
	c.Arrow(at.Step(way, -8), at.Step(way, 9), width, color)
}

// nameMover writes what p is at at, with its height if it is a floor, and under that the height of goal if it goes there.
func (m *mapPainter) nameMover(names *paint.Labels, p *placedMover, at paint.Point, goal movement.Vec, goes bool, color paint.Color) {
	const line, level = 15, 4
	rise := p.deck + p.Offset.Z - m.from.ground
	switch {
	case p.mustBeShot() && p.AtHome:
		names.Text(at, paint.Centre, paint.Small, m.c.Theme.Shot.Fade(float64(color.A)), "shoot")
	case p.Kind == movement.Button && !p.AtHome:
		names.Text(at, paint.Centre, paint.Small, color.Fade(0.7), "pressed")
	case p.isFloor && (math.Abs(rise) > movement.StepHeight+1 || p.isUpright && math.Abs(rise) >= 1):
		names.Figure(at, paint.Centre, paint.Small, color, p.withHeight, rise)
	default:
		names.Text(at, paint.Centre, paint.Small, color, p.name)
	}
	if !p.isFloor || !goes || math.Abs(goal.Z-p.Offset.Z) < level && !p.isUpright {
		return
	}
	at.Y += line
	if end := p.deck + goal.Z - m.from.ground; math.Abs(end) < level {
		names.Text(at, paint.Centre, paint.Small, color, "to your floor")
	} else {
		names.Figure(at, paint.Centre, paint.Small, color, "to %+.0f", end)
	}
}
