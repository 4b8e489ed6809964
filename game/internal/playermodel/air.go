package playermodel

import (
	"wishdir/game/control"
	"wishdir/game/internal/route"
	"wishdir/levels"
	"wishdir/movement"
)

// fly returns the keys and the rate of turn for a hop in the style how, with the view at yaw.
func (h *Hand) fly(yaw float64, how levels.LegStyle) (keys control.Keys, rate float64) {
	switch {
	case how == levels.StraightHop:
		return h.run(yaw)
	case how == levels.AirControl:
		return control.Keys{Forward: true}, turnTowards(yaw, h.bearing(1), h.Rate)
	case h.rules.Ruleset().IsQuake3() && how != levels.SideKey:
		rate = h.holdAngle(yaw, how)
		if h.seen.Spacing != route.Shorter { // easing off is letting go
			keys = quake3Keys(how, h.heldKey())
		}
	default:
		rate = h.weave()
		keys = sideKeys(h.heldKey(), h.HoldsForward || how == levels.PowerHop && h.jump.taps(h.now))
	}
	if h.inLapse() && h.DropsKey {
		keys.Left, keys.Right = false, false
	} else if h.inLapse() && h.Stalls {
		rate = 0
	}
	return keys, rate
}

func quake3Keys(how levels.LegStyle, side float64) control.Keys {
	return sideKeys(side, !(how == levels.HalfBeatLeft && side > 0 || how == levels.HalfBeatRight && side < 0))
}

// heldKey returns the side key that is down, which follows the turn late.
func (h *Hand) heldKey() float64 {
	if h.now >= h.keyAt {
		h.key = h.side
	}
	return h.key
}

func (h *Hand) reverse() {
	if h.KeepsToTheLeft {
		return
	}
	h.key, h.side, h.turned = h.side, -h.side, h.now
	h.keyAt = h.now + max(0, h.KeyLag+h.KeyJitter*h.random.keys.NormFloat64())
}

// weave returns a rate of turn that goes one way until the hand sees its view cross the route. Seeing that late is
// what makes the swing. Told to go straighter it turns back sooner, and told to weave wider, later.
func (h *Hand) weave() float64 {
	const sooner, later, narrowWeave = 35, 25, 25 // degrees
	past := 0.0
	switch {
	case h.seen.Spacing == route.Shorter:
		past = later
	case h.seen.Spacing == route.Longer, h.route.Current().Weave < narrowWeave:
		past = -sooner
	}
	if side := h.sideAsked(); side != 0 {
		if side != h.side {
			h.reverse()
		}
	} else if h.now-h.turned > h.Delay+h.Easing && h.side*movement.WrapAngle(h.bearing(1)-h.seen.Yaw) < -past {
		h.reverse()
	}
	return h.side * h.Rate * (1 - h.weakness(h.side))
}

// sideAsked returns the side to which the lit gate says to keep turning, or 0.
func (h *Hand) sideAsked() float64 {
	if gates := h.route.Level.Gates; h.seen.Gate < len(gates) && gates[h.seen.Gate].Hops > 0 {
		switch gates[h.seen.Gate].Keys {
		case levels.LeftAlone:
			return 1
		case levels.RightAlone:
			return -1
		}
	}
	return 0
}

// holdAngle returns the rate of turn from yaw that keeps the wish outside the best angle as the hand last saw it.
// It changes sides about once a hop.
func (h *Hand) holdAngle(yaw float64, how levels.LegStyle) float64 {
	const (
		shortest = 0.6  // seconds on one side
		green    = 6    // degrees outside the best angle: the middle of the gauge's band
		settles  = 0.08 // seconds
	)
	seen := h.seen.State.Velocity
	if h.now-h.turned > shortest && h.side*movement.WrapAngle(h.bearing(1.5)-seen.Yaw()) < 0 {
		h.reverse()
	}
	cmd := h.rules.Command(0, -h.side*movement.FullMove, 0, false)
	if quake3Keys(how, h.side).Forward {
		cmd.Forward = movement.FullMove
	}
	thrust, speed := h.rules.Thrust(cmd, movement.InAir), max(seen.Speed(), 200)
	angle := thrust.BestAngle(speed)
	// Practice has taught it how far the motion turns before the view gets there.
	lead := movement.Vec{X: speed}.Add(movement.Direction(angle).Scale(thrust.Most * (h.Delay + settles) / h.dt)).Yaw()
	angle += lead + green + h.AimBias - 30*h.weakness(h.side) + h.AimNoise*h.mouse.drift
	return min(max(movement.WrapAngle(seen.Yaw()+h.side*angle-cmd.WishOffset()-yaw)/settles, -h.Swing), h.Swing)
}

// A lapse is a moment of inattention.
type lapse struct{ from, until float64 }

func (h *Hand) inLapse() bool {
	if h.now >= h.lapse.until {
		h.lapse.from = h.now + 0.3 + 0.9*h.random.lapses.Float64()
		h.lapse.until = h.lapse.from + 0.15 + 0.25*h.random.lapses.Float64()
	}
	return h.now >= h.lapse.from
}
