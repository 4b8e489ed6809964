package instrument

import "wishdir/ui/internal/paint"

// An edgeWarning flashes round the player when edge friction has just applied. The terrain
// draws the bands along the edges.
type edgeWarning struct{ noParts }

func (edgeWarning) drawAround(f *Frame) {
	const showSeconds = 0.5
	samples, dt := f.Attempt.Samples(), f.Attempt.Rules().TickSeconds()
	for age := 0; float64(age)*dt < showSeconds && age < len(samples); age++ {
		if samples[len(samples)-1-age].AtEdge {
			faded := float64(age) * dt / showSeconds
			red, spread := f.Canvas.Theme.Loss.Fade(1-faded), 16*faded
			if f.ReducedMotion {
				spread = 0
			}
			f.Canvas.Ring(f.Player, f.Radius+10+spread, 2.5, red)
			f.Labels.Text(f.Player.Add(paint.Pt(-28, speedPlace.Y)), paint.Right, paint.Strong, red, "edge friction")
			return
		}
	}
}
