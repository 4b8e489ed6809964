package scene

import (
	"strings"

	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
)

// labelGate writes the name of the gate at index, or marks it as passed or missed.
func labelGate(f *instrument.Frame, index int, state gateState, at paint.Point, align paint.Align, color paint.Color) {
	gates := f.Attempt.Level.Gates
	gate := &gates[index]
	if state == passedGate || state == missedGate {
		at.X += 8 - 16*float64(align)
		if color = color.Fade(1.6 * f.LabelOpacity(at, 0)); state == missedGate {
			f.Canvas.Cross(at, 6, 2.5, color)
		} else {
			f.Canvas.Stroke(false, 2.5, color, at.Add(paint.Pt(-7, 0)), at.Add(paint.Pt(-2, 5)), at.Add(paint.Pt(8, -6)))
		}
		return
	}
	width := f.Canvas.Width(paint.Strong, gate.Label)
	if !gate.Respawns || strings.HasPrefix(gate.Label, "Checkpoint") {
		f.Labels.Text(at, align, paint.Strong, color.Fade(f.LabelOpacity(at.Add(paint.Pt(-width*float64(align), 0)), width)), gate.Label)
		return
	}
	const format = "Checkpoint %.0f"
	number := 0.0
	for i := range index + 1 {
		if gates[i].Respawns {
			number++
		}
	}
	width = max(width, f.Canvas.FiguresWidth(paint.Strong, format, number))
	color = color.Fade(f.LabelOpacity(at.Add(paint.Pt(-width*float64(align), 0)), width))
	f.Labels.Figure(at, align, paint.Strong, color, format, number)
	f.Labels.Text(at.Add(paint.Pt(0, -20)), align, paint.Strong, color, gate.Label)
}
