package movement

import "math"

// Footing names the acceleration rule of a tick.
type Footing uint8

// The acceleration rules. Only Quake III knows slick floors.
const (
	InAir Footing = iota
	OnFloor
	OnSlick
)

// A Thrust is what the keys held can do in one tick, wherever the player looks.
// It is zero if no direction key is held.
//
// Its methods hold on level ground and in the air. They take the horizontal
// speed after friction, and measure angles from the motion to the wish
// direction, to either side.
type Thrust struct {
	WishSpeed float64
	Limit     float64 // the cap on the speed along the wish direction
	Most      float64 // the greatest push of one tick
	Braking   float64 // takes the place of Most when the wish is against the motion
}

// Thrust returns what the keys of cmd can do with footing.
func (r *Rules) Thrust(cmd Command, footing Footing) Thrust {
	if r.ruleset.IsQuake3() {
		var in quake3Input
		in.read(&cmd, quake3Millis(cmd))
		if footing != InAir {
			in.ignoreJump()
		}
		wishSpeed := float32(vec32{in.forward, in.side, 0}.len() * in.scale(r.get32(MaxSpeed)))
		if in.up < 0 && footing != InAir {
			wishSpeed = min(wishSpeed, r.get32(MaxSpeed)*crouchedShare)
		}
		return r.quake3Thrust(&in, wishSpeed, footing)
	}
	if r.ruleset == Quake && cmd.Pitch != 0 {
		cmd.Forward *= Direction(cmd.Pitch / tiltOfPitch).X
	}
	return r.quakeThrust(Vec{cmd.Forward, cmd.Side, 0}.Speed(), cmd.Seconds, footing)
}

// Push returns the speed added along the wish, when the speed already in that direction is along.
func (t Thrust) Push(along float64) float64 {
	if along < 0 {
		return pushAlong(along, t.Limit, t.Braking)
	}
	return pushAlong(along, t.Limit, t.Most)
}

// SpeedAfter returns what the push makes of speed, of which along is in the direction of the wish.
func (t Thrust) SpeedAfter(speed, along float64) float64 {
	push := t.Push(along)
	return math.Sqrt(max(0, speed*speed+2*along*push+push*push))
}

// BestSpeed returns the speed after a push at the best angle.
func (t Thrust) BestSpeed(speed float64) float64 { return t.SpeedAfter(speed, t.bestAlong(speed)) }

// BestAngle returns the angle that gains most: the smallest that leaves room
// for the whole push, and never more than 90.
func (t Thrust) BestAngle(speed float64) float64 { return angleOf(t.bestAlong(speed), speed) }

// GainBand returns the angles between which the push adds speed. Below near the
// cap leaves no room; beyond far the push brakes more than it adds.
func (t Thrust) GainBand(speed float64) (near, far float64) {
	return angleOf(t.Limit, speed), angleOf(-min(t.Limit, t.Braking/2), speed)
}

func (t Thrust) bestAlong(speed float64) float64 { return clamp(t.Limit-t.Most, 0, speed) }

// angleOf returns the angle at which the part of speed in the direction of the wish is along.
func angleOf(along, speed float64) float64 {
	switch {
	case along >= speed:
		return 0
	case along <= -speed:
		return 180
	}
	return math.Acos(along/speed) / radiansPerDegree
}

// Snap returns velocity as a tick would leave it: rounded to whole numbers if [SnapVelocity] is on.
func (r *Rules) Snap(velocity Vec) Vec {
	if !r.On(SnapVelocity) {
		return velocity
	}
	return Vec{math.RoundToEven(velocity.X), math.RoundToEven(velocity.Y), math.RoundToEven(velocity.Z)}
}

// Coast returns what a tick of seconds of ordinary ground friction leaves of the horizontal speed, away from any
// edge.
func (r *Rules) Coast(speed, seconds float64) float64 {
	stopSpeed := r.values[StopSpeed]
	if r.ruleset.IsQuake3() {
		stopSpeed = quake3StopSpeed
	}
	return speed * frictionScale(speed, stopSpeed, r.values[Friction], seconds)
}
