package overlay

import (
	"math"

	"wishdir/game"
	"wishdir/game/ledger"
	"wishdir/ui/internal/paint"
)

// The trail lasts from shortestTrail seconds at a run to longestTrail at full rush.
const shortestTrail, longestTrail = 2.5, 6

// drawTrail draws the path behind the player, each tick in the colour of its aim.
func (s *Scene) drawTrail() {
	samples, rush := s.shownSamples(), s.rush()
	count := int((shortestTrail + (longestTrail-shortestTrail)*rush) / s.Attempt.Rules().TickSeconds())
	s.drawWake(samples, rush)
	s.points = drawPath(s.c, &s.view, samples[max(0, len(samples)-count):], 3.5+1.5*rush, true, s.points)
}

// drawWake draws a glow along the latest of the path, like a comet's tail.
func (s *Scene) drawWake(samples []game.Sample, rush float64) {
	const joints = 12
	ticks := (0.3 + 0.9*rush) / s.Attempt.Rules().TickSeconds()
	glow := s.c.Theme.Text.Fade(0.75 * math.Sqrt(rush))
	clear := glow.Fade(0)
	var last [3]paint.Corner
	next, way := len(samples)-1, s.view.Along(s.Pose.Velocity).Unit()
	for joint, at := 0, s.player; joint <= joints && rush > 0; joint++ {
		left := 1 - float64(joint)/joints
		side := paint.Point{}.Step(way.Right(), s.playerRadius()*(0.9+0.8*rush)*(0.3+0.7*left))
		row := [3]paint.Corner{{At: at.Sub(side), Color: clear}, {At: at, Color: glow.Fade(left * left)}, {At: at.Add(side), Color: clear}}
		if joint > 0 {
			s.c.Shade(s.view.Clip, last[1], last[0], row[0], row[1])
			s.c.Shade(s.view.Clip, last[1], last[2], row[2], row[1])
		}
		for until := len(samples) - 1 - int(ticks*float64(joint+1)/joints); next > until; next-- {
			if next == 0 || samples[next].Respawned {
				return
			}
		}
		behind := s.view.Show(samples[next].Origin())
		last, way, at = row, at.Sub(behind).Unit(), behind
	}
}

// drawPath strokes runs of samples with the same verdict, skipping points that
// are too close to see. It returns the buffer for use next time.
func drawPath(c *paint.Canvas, view *paint.View, samples []game.Sample, width float64, fades bool, buffer []paint.Point) []paint.Point {
	const closest, longestRun = 6, 10
	if len(samples) < 2 {
		return buffer
	}
	run := append(buffer[:0], view.Show(samples[0].Origin()))
	for i := 1; i < len(samples); i++ {
		sample, at := &samples[i], view.Show(samples[i].Origin())
		inSight := view.Clip.Holds(at) && view.Clip.Holds(run[0])
		ends := i == len(samples)-1 || shownVerdict(&samples[i+1]) != shownVerdict(sample) && fades
		if !sample.Respawned && inSight && (ends || at.Sub(run[len(run)-1]).Len() >= closest) {
			run = append(run, at)
			ends = ends || len(run) == longestRun || !fades
		}
		if ends || sample.Respawned || !inSight {
			color := verdictColor(&c.Theme, shownVerdict(sample))
			if fades {
				color = color.Fade(0.9 * float64(i) / float64(len(samples)))
			}
			c.Stroke(false, width, color, run...)
			run = append(run[:0], at)
		}
	}
	return run
}

// shownVerdict leaves plain running grey: nobody is trying to turn there.
func shownVerdict(sample *game.Sample) ledger.Verdict {
	if sample.OnGround && sample.Speed() <= 321 {
		return ledger.Idle
	}
	return sample.Verdict
}
