package overlay

import (
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/paint"
)

// gatesShown is how many gates ahead are drawn.
const gatesShown = 4

func (s *Scene) drawGates() {
	level, theme := s.Attempt.Level, &s.c.Theme
	for _, sign := range level.Signs {
		if at := s.view.Show(sign.At); s.view.Clip.Holds(at) {
			s.labels.text(at, paint.Centre, paint.Body, theme.Quiet, s.Words.Fill(sign.Text))
		}
	}
	next := s.Attempt.NextGate()
	for i := min(next+gatesShown, len(level.Gates)) - 1; i >= next; i-- {
		gate, color := &level.Gates[i], theme.Quiet.Fade(0.6)
		if i == next {
			color = theme.Gain
		}
		if i > next && sharesPlace(level.Gates[next:i], gate) {
			continue
		}
		drawGate(s.c, &s.view, gate, color)
		// The label gives way to the player and the arrows.
		if at := s.view.Show(gate.Outline.Centre()); s.view.Clip.Holds(at) {
			s.labels.text(at, paint.Centre, paint.Strong, color.Fade(min(max(2*at.Sub(s.player).Len()/ringRadius-1, 0), 1)), gate.Label)
		}
	}
	if next < len(level.Gates) {
		s.pointTo(level.Gates[next].Outline)
	}
}

func sharesPlace(gates []levels.Gate, gate *levels.Gate) bool {
	for i := range gates {
		if gates[i].Outline.Centre() == gate.Outline.Centre() {
			return true
		}
	}
	return false
}

func drawGate(c *paint.Canvas, view *paint.View, gate *levels.Gate, color paint.Color) {
	var buffer [64]paint.Corner
	corners, p := buffer[:0], painter{c: c, view: view}
	for i := range gate.Outline {
		corners = append(corners, paint.Corner{At: view.Show(gate.Outline.Corner(i)), Color: color.Fade(0.07)})
		p.line(gate.Outline.Corner(i), gate.Outline.Corner(i+1), 1.5, color.Fade(0.75))
	}
	c.Shade(view.Clip, corners...)
}

// pointTo shows the way to the next gate when it is out of sight, unless it lies ahead.
func (s *Scene) pointTo(outline levels.Outline) {
	toward := outline.Centre().Sub(s.Pose.Origin).Flat()
	way := s.view.Along(toward).Unit()
	inSight := s.view.Clip.Inset(0, 60).Holds(s.view.Show(outline.Centre()))
	if ahead := toward.Dot(movement.Direction(s.Pose.Yaw)) > 0.7*toward.Len(); !inSight && !ahead {
		s.c.Arrowhead(s.player.Step(way, ringRadius+64), way, 16, s.c.Theme.Gain.Fade(0.8))
	}
}
