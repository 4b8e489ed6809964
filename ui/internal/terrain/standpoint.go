package terrain

import (
	"math"

	"wishdir/game"
	"wishdir/movement"
)

// hopHeight is more than any ruleset's plain jump rises.
const hopHeight = 50

// LongestFlight is the ticks that a flight may last. It is enough for a jump at gravity 100.
const LongestFlight = 700

// A standpoint is the height from which the ground is shaded and labelled.
type standpoint struct {
	// ground is where the feet last stood.
	ground float64
	// height eases to the ground, and so holds still during a hop. A fall or a
	// higher jump carries it along.
	height float64
	// target is what height eases to.
	target float64
	feet   float64
	// stepsInAir says that a jump can end with a step up in mid-air, as in Quake III.
	stepsInAir bool
	// floating eases to the height of a swimmer's feet at the surface.
	floating float64
}

func standingAt(height float64) standpoint {
	return standpoint{ground: height, height: height, target: height, feet: height}
}

// rise returns how far height is above the player, scaled so that the highest ledge
// that they can get onto is at jumpReach.
func (s *standpoint) rise(height float64) float64 {
	rise := height - s.height
	if s.stepsInAir && rise > 0 {
		return rise * jumpReach / (jumpReach + movement.StepHeight)
	}
	return rise
}

// follow eases for seconds towards pose, which comes after samples.
func (s *standpoint) follow(samples []game.Sample, pose game.Pose, seconds float64) {
	const easeSeconds = 0.06
	s.feet, s.ground = pose.Origin.Z-movement.FeetDepth, lastStood(samples).Z-movement.FeetDepth
	s.target = min(max(s.ground, s.feet-hopHeight), s.feet)
	s.height = min(max(s.target+(s.height-s.target)*easeLeft(seconds, easeSeconds), s.feet-hopHeight), s.feet+movement.StepHeight)
}

// float eases for seconds to the surface of swim. From there a ledge that a swimmer can jump
// out onto looks within reach, and a higher one does not.
func (s *standpoint) float(swim *SwimState, seconds float64) {
	const easeSeconds = 0.1
	if swim.JustAfloat {
		s.floating = s.height
	}
	target := swim.Surface - wadingDepth
	s.floating = target + (s.floating-target)*easeLeft(seconds, easeSeconds)
	s.ground, s.height, s.stepsInAir = swim.Surface, s.floating, false
}

// easeLeft returns the share of its way that is left to a value that has eased for seconds with
// the time constant constant. For no seconds it is 0, so that a still picture shows the target.
func easeLeft(seconds, constant float64) float64 {
	if seconds > 0 {
		return math.Exp(-seconds / constant)
	}
	return 0
}

// lastStood returns the origin in samples when the player last stood, jumped or was placed.
func lastStood(samples []game.Sample) movement.Vec {
	i := len(samples) - 1
	for ; i > max(0, len(samples)-LongestFlight) && !samples[i].OnGround && !samples[i].Respawned; i-- {
		if samples[i].Jumped {
			return samples[i-1].Origin()
		}
	}
	return samples[i].Origin()
}
