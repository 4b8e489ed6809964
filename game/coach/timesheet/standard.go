package timesheet

import (
	"math"

	"wishdir/movement"
)

// The ghost wins these shares of the possible gain. Each is the 90th percentile of real players' hops.
const (
	quake3Share    = 0.85
	quakeShare     = 0.78 // measured in QuakeWorld
	cornerShare    = 0.55 // where there is a side key to corner with
	grippingShare  = 0.58 // on slick that pushes as hard as the floor
	airySlickShare = 0.9  // on slick that pushes as the air does
)

// A reach is what the best keys can do in one tick. Gains are in speed², and pushes in u/s.
type reach struct {
	gain, push float64
	// sideGain and sidePush are those of the side key alone, where that turns harder. Otherwise they are gain and push.
	sideGain, sidePush float64
}

// reachOf returns what could be done on s, with footing.
func reachOf(s *step, footing movement.Footing) reach {
	best := func(cmd movement.Command) (gain, push float64) {
		thrust := s.rules.Thrust(cmd, footing)
		speed := thrust.BestSpeed(s.before)
		return speed*speed - s.before*s.before, min(thrust.Most, thrust.Limit)
	}
	var r reach
	r.gain, r.push = best(movement.Command{Seconds: s.seconds, Forward: math.MaxInt16, Side: math.MaxInt16})
	r.sideGain, r.sidePush = r.gain, r.push
	if footing == movement.InAir && s.rules.Ruleset().Has(movement.StrafeAccelerate) {
		if gain, push := best(movement.Command{Seconds: s.seconds, Side: math.MaxInt16}); push > r.push {
			r.gain, r.sideGain, r.sidePush = max(r.gain, gain), gain, push
		}
	}
	return r
}

// hasSideKey reports whether a sharper turn can be had for a smaller gain.
func (r reach) hasSideKey() bool { return r.sidePush > r.push }

// gainWhileTurning returns the best gain that comes with the sideways push.
func (r reach) gainWhileTurning(push float64) float64 {
	switch {
	case !r.hasSideKey() || push <= r.push:
		return r.gain
	case push > r.sidePush:
		return 0
	}
	return r.gain + (r.sideGain-r.gain)*(push-r.push)/(r.sidePush-r.push)
}

func airShare(ruleset movement.Ruleset) float64 {
	if ruleset.IsQuake3() {
		return quake3Share
	}
	return quakeShare
}

// slickGain returns what the ghost gains on s, a step on slick.
func slickGain(s *step) float64 {
	gain := reachOf(s, movement.OnSlick).gain
	if gain > reachOf(s, movement.InAir).gain {
		return grippingShare * gain
	}
	return airySlickShare * gain
}
