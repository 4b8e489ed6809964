package instrument

import (
	"math"

	"wishdir/game"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// A trail is the path behind the player, each tick in the colour of its aim.
type trail struct {
	noParts
	points []paint.Point // only a buffer
}

func (t *trail) drawOnFloor(f *Frame) {
	const shortestTrail, longestTrail = 2.5, 6 // seconds, at a run and at the highest speed
	samples, effect := f.Samples(), f.SpeedEffect()
	count := int((shortestTrail + (longestTrail-shortestTrail)*effect) / f.Attempt.Rules().TickSeconds())
	drawWake(f, samples, effect)
	t.points = terrain.DrawPath(f.Canvas, &f.View, samples[max(0, len(samples)-count):], 3.5+1.5*effect, t.points)
}

// drawWake draws a glow along the latest of samples. It grows with effect, from 0 to 1.
func drawWake(f *Frame, samples []game.Sample, effect float64) {
	const joints = 12
	ticks := (0.3 + 0.9*effect) / f.Attempt.Rules().TickSeconds()
	glow := f.Canvas.Theme.Text.Fade(0.75 * math.Sqrt(effect))
	clear := glow.Fade(0)
	var last [3]paint.Corner
	next, way := len(samples)-1, f.View.Along(f.Pose.Velocity).Unit()
	for joint, at := 0, f.Player; joint <= joints && effect > 0; joint++ {
		left := 1 - float64(joint)/joints
		side := paint.Point{}.Step(way.Right(), f.Radius*(0.9+0.8*effect)*(0.3+0.7*left))
		row := [3]paint.Corner{{At: at.Sub(side), Color: clear}, {At: at, Color: glow.Fade(left * left)}, {At: at.Add(side), Color: clear}}
		if joint > 0 {
			f.Canvas.Shade(f.View.Clip, last[1], last[0], row[0], row[1])
			f.Canvas.Shade(f.View.Clip, last[1], last[2], row[2], row[1])
		}
		for until := len(samples) - 1 - int(ticks*float64(joint+1)/joints); next > until; next-- {
			if next == 0 || samples[next].Respawned {
				return
			}
		}
		behind := f.View.Show(samples[next].Origin())
		last, way, at = row, at.Sub(behind).Unit(), behind
	}
}
