package overview

import "wishdir/ui/internal/paint"

// drawCourse draws the gates with their numbers, the way between them, and the way of any demo that they came from.
func (v *mapView) drawCourse(c *paint.Canvas, view *paint.View, names *mapNames) {
	m, course := v.marks, v.marks.course()
	if m.rival != nil {
		drawTrail(c, view, m.rival)
	}
	for i, gate := range m.gates {
		from, ink, width := course.LegStart(m.level, i), v.inkOf(c, i), 1.5
		drawDashes(c, view, from, gate.Floor, 1.5, ink.Fade(0.8))
		if a, b := view.Show(from), view.Show(gate.Floor); b.Sub(a).Len() > 60 {
			c.Arrowhead(a.Step(b.Sub(a), 0.5).Step(b.Sub(a).Unit(), 5), b.Sub(a).Unit(), 11, ink)
		}
		if i == m.chosen {
			width = 3
		}
		drawSquare(c, view, gate.Floor, gate.Size, width, ink)
	}
	v.drawNextLeg(c, view)
	if _, chosen := m.chosenGate(); chosen {
		c.Disc(v.sizeHandle(view), 5, c.Theme.Gain)
		v.nameGate(c, view, names, m.chosen) // it has the first claim on the room
	}
	v.drawStart(c, view, names)
	for i := range m.gates {
		if i != m.chosen {
			v.nameGate(c, view, names, i)
		}
	}
}

// inkOf returns the colour of the gate with that index, which is faint on another storey.
func (v *mapView) inkOf(c *paint.Canvas, gate int) paint.Color {
	if v.shows(v.marks.gates[gate]) {
		return c.Theme.Gain
	}
	return c.Theme.Gain.Fade(0.45)
}

// nameGate puts a handle in the middle of the gate with that index, with its number if there is room. An arrow beside it
// points to the gate's storey if that is another.
func (v *mapView) nameGate(c *paint.Canvas, view *paint.View, names *mapNames, index int) {
	const radius = 10
	gate := v.marks.gates[index]
	at, ink, face, figures := view.Show(gate.Floor), v.inkOf(c, index), c.Theme.Void, c.Theme.Text
	if index == v.marks.chosen {
		face, figures = c.Theme.Gain, c.Theme.Void
	}
	if !names.take(paint.Box(at.X-radius, at.Y-radius, 2*radius, 2*radius)) {
		c.Disc(at, 3, ink)
		return
	}
	c.Disc(at, radius, face)
	c.Ring(at, radius, 1.5, ink)
	if !v.shows(gate) {
		way := paint.Pt(0, 1)
		if gate.Floor.Z > v.frame.Centre.Z {
			way.Y = -1
		}
		c.Arrowhead(at.Add(paint.Pt(-radius-7, 0)).Step(way, 5), way, 10, c.Theme.Text)
	}
	c.Outlined = false
	if index < v.marks.course().Checkpoints() {
		c.Figures(at, paint.Centre, paint.Small, figures, "%.0f", float64(index+1))
	} else {
		c.Fill(paint.Box(at.X-5, at.Y-5, 5, 5), figures) // a chequered flag
		c.Fill(paint.Box(at.X, at.Y, 5, 5), figures)
		names.put(at, max(radius+1, gate.Size/2*view.Scale), c.Theme.Gain, "Finish")
	}
	c.Outlined = true
}

// drawNextLeg shows where in the order a click would put a checkpoint.
func (v *mapView) drawNextLeg(c *paint.Canvas, view *paint.View) {
	m := v.marks
	if _, onGate := v.gateAt(view, view.Show(v.aim)); m.tool != checkpointTool || !v.aims || onGate || v.drag.moved {
		return
	}
	next, from, ink := m.nextCheckpoint(), m.start.Feet, c.Theme.Text.Fade(0.35)
	if next > 0 {
		from = m.gates[next-1].Floor
	}
	view.DrawLine(c, from, v.aim, 1.25, ink)
	if next < len(m.gates) {
		view.DrawLine(c, v.aim, m.gates[next].Floor, 1.25, ink)
	}
}

func drawTrail(c *paint.Canvas, view *paint.View, r *rival) {
	const shortest = 6 // interface units
	from := r.Points[0].Feet
	for i := range r.Points {
		if to := &r.Points[i]; to.Teleported {
			from = to.Feet
		} else if to.Feet.Sub(from).Len2D()*view.Scale >= shortest {
			view.DrawLine(c, from, to.Feet, 2, c.Theme.Ghost.Fade(0.8))
			from = to.Feet
		}
	}
}
