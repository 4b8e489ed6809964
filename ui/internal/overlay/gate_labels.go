package overlay

import (
	"math"
	"strings"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// labelGate writes a gate's name, or marks it as passed or missed.
func (s *Scene) labelGate(index int, state gateState, at paint.Point, align paint.Align, color paint.Color) {
	gates := s.Attempt.Level.Gates
	gate := &gates[index]
	if state == passedGate || state == missedGate {
		at.X += 8 - 16*float64(align)
		if color = color.Fade(1.6 * s.clearOfPlayer(at, 0)); state == missedGate {
			s.c.Cross(at, 6, 2.5, color)
		} else {
			s.c.Stroke(false, 2.5, color, at.Add(paint.Pt(-7, 0)), at.Add(paint.Pt(-2, 5)), at.Add(paint.Pt(8, -6)))
		}
		return
	}
	width := s.c.Width(paint.Strong, gate.Label)
	if !gate.Respawns || strings.HasPrefix(gate.Label, "Checkpoint") {
		s.labels.text(at, align, paint.Strong, color.Fade(s.clearOfPlayer(at.Add(paint.Pt(-width*float64(align), 0)), width)), gate.Label)
		return
	}
	const format = "Checkpoint %.0f"
	number := 0.0
	for i := range index + 1 {
		if gates[i].Respawns {
			number++
		}
	}
	width = max(width, s.c.FiguresWidth(paint.Strong, format, number))
	color = color.Fade(s.clearOfPlayer(at.Add(paint.Pt(-width*float64(align), 0)), width))
	s.labels.figure(at, align, paint.Strong, color, format, number)
	s.labels.text(at.Add(paint.Pt(0, -20)), align, paint.Strong, color, gate.Label)
}

// clearOfPlayer returns the opacity of a label that begins at a point: it gives way to
// the player, the arrows and the figures beside them.
func (s *Scene) clearOfPlayer(at paint.Point, width float64) float64 {
	const side, figures, fadesOver = ringRadius / 2, 130, 24
	from := at.Sub(s.player)
	fromPlayer := max(from.X-side, -side-from.X-width, math.Abs(from.Y)-side)
	fromFigures := max(from.X-speedPlace.X-figures, speedPlace.X-from.X-width, speedPlace.Y-26-from.Y, from.Y-hopPlace.Y-16)
	return min(max(min(fromPlayer, fromFigures)/fadesOver, 0), 1)
}

// labelAlong returns where a label begins at the left end of a line, or of as much of
// it as lies between the panels.
func (s *Scene) labelAlong(a, b paint.Point) (at paint.Point, inSight bool) {
	if b.X < a.X {
		a, b = b, a
	}
	_, middle, _ := Columns(s.view.Clip)
	enter, leave := middle.ClipLine(a, b)
	return a.Step(b.Sub(a), enter).Step(b.Sub(a).Unit(), 26), enter <= leave
}

// isSigned reports whether the level has a sign within a distance of a place.
func (s *Scene) isSigned(place movement.Vec, within float64) bool {
	for _, sign := range s.Attempt.Level.Signs {
		if sign.At.Sub(place).Len2D() <= within {
			return true
		}
	}
	return false
}
