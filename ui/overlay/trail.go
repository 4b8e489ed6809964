package overlay

import (
	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/ui/paint"
)

const trailSeconds = 3

// drawTrail draws the path behind the player, each tick in the colour of its aim.
func (s *Scene) drawTrail() {
	samples := s.Attempt.Samples()
	// Ticks that the pose has not reached yet are left out.
	samples = samples[:max(1, len(samples)-int(s.Behind+0.999))]
	count := int(trailSeconds / s.Attempt.Rules().TickSeconds())
	s.points = drawPath(s.c, &s.view, samples[max(0, len(samples)-count):], 3.5, true, s.points)
}

// drawPath strokes runs of samples with the same verdict, skipping points that
// are too close to see. It returns the buffer for use next time.
func drawPath(c *paint.Canvas, view *paint.View, samples []game.Sample, width float64, fades bool, buffer []paint.Point) []paint.Point {
	const closest, longestRun = 4, 10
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
func shownVerdict(sample *game.Sample) coach.Verdict {
	if sample.OnGround && sample.Speed() <= 321 {
		return coach.Idle
	}
	return sample.Verdict
}
