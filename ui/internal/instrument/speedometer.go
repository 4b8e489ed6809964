package instrument

import "wishdir/ui/internal/paint"

// A speedometer writes the speed beside the player.
type speedometer struct{ noParts }

func (speedometer) drawAround(f *Frame) {
	c, at := f.Canvas, f.Player.Add(speedPlace)
	speed := f.Attempt.State().Velocity.Speed()
	f.Labels.Text(at.Add(paint.Pt(c.FiguresWidth(paint.Large, "%.0f", speed)+6, 8)), paint.Left, paint.Body, c.Theme.Text.Fade(0.8), "u/s")
	f.Labels.Figure(at, paint.Left, paint.Large, c.Theme.Text, "%.0f", speed)
}
