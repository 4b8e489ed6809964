package overlay

import (
	"math"

	"wishdir/game"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// hopHeight is more than any ruleset's plain jump rises.
const hopHeight = 50

// A standpoint is the height from which the ground is shaded and labelled.
type standpoint struct {
	// ground is where the feet last stood.
	ground float64
	// height eases to the ground, and so holds still during a hop. A fall or a
	// higher jump carries it along.
	height float64
	feet   float64
	// climbs says that a jump can end with a step up in mid-air, as in Quake III.
	climbs bool
}

func standingAt(height float64) standpoint {
	return standpoint{ground: height, height: height, feet: height}
}

// rise returns how far above the player a height is, on a scale on which the
// highest ledge that they can get onto is at jumpReach.
func (s *standpoint) rise(height float64) float64 {
	rise := height - s.height
	if s.climbs && rise > 0 {
		return rise * jumpReach / (jumpReach + movement.StepHeight)
	}
	return rise
}

// follow moves on by so many seconds, to a pose that comes after the samples.
// With no time passed it eases nothing, as a still picture needs.
func (s *standpoint) follow(samples []game.Sample, pose game.Pose, seconds float64) {
	const easeSeconds = 0.06
	s.feet, s.ground = pose.Origin.Z-movement.FeetDepth, lastStood(samples)-movement.FeetDepth
	target, left := min(max(s.ground, s.feet-hopHeight), s.feet), 0.0
	if seconds > 0 {
		left = math.Exp(-seconds / easeSeconds)
	}
	s.height = min(max(target+(s.height-target)*left, s.feet-hopHeight), s.feet+movement.StepHeight)
}

// lastStood returns the height of the origin when the player last stood, jumped or was placed.
func lastStood(samples []game.Sample) float64 {
	i := len(samples) - 1
	for ; i > max(0, len(samples)-forecastTicks) && !samples[i].OnGround && !samples[i].Respawned; i-- {
		if samples[i].Jumped {
			return samples[i-1].Origin().Z
		}
	}
	return samples[i].Origin().Z
}

// solidity is 0 for a piece that the player can pass under, and 1 for one that is
// in the way or underfoot.
func (s *standpoint) solidity(p *piece) float64 {
	const headroom = movement.FeetDepth + movement.HeadHeight - 1
	return 1 - between(p.Bottom-min(s.height, s.feet), 40, headroom)
}

// shownSamples leaves out the ticks that the pose has not reached yet.
func (s *Scene) shownSamples() []game.Sample {
	samples := s.Attempt.Samples()
	return samples[:max(1, len(samples)-int(s.Behind+0.999))]
}

// labelHeights writes on the floors how far they are above or below where the player last stood.
func (s *Scene) labelHeights() {
	color := s.c.Theme.Text.Fade(0.9 * between(s.view.Scale, 0.18, 0.24))
	for _, piece := range s.Terrain.labelled {
		rise := piece.Top - s.standpoint.ground
		// In a wide view the label moves in, to stay clear of the rim.
		inward := s.view.Along(piece.low.Lerp(piece.high, 0.5).Sub(piece.labelAt))
		at := s.view.Show(piece.labelAt).Step(inward.Unit(), min(max(30-60*s.view.Scale, 0), inward.Len()*s.view.Scale))
		if math.Abs(rise) > levelWithin && s.view.Clip.Inset(20, 8).Holds(at) {
			s.labels.figure(at, paint.Centre, paint.Small, color.Fade(s.standpoint.solidity(piece)), "%+.0f", rise)
		}
	}
}
