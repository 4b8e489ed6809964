package movement

import "math"

const (
	airBrakingRate = 2.5
	crouchedShare  = 0.25 // of the running speed
	hasteFactor    = 1.3
)

// quake3Input is a command in Quake III's own terms.
type quake3Input struct {
	millis            int
	seconds           float32
	forward, side, up float32 // up is the part of the jump and crouch keys in the command scale
	yaw, pitch        float32
	jump, fire        bool
	weapon            Weapon
}

func quake3Millis(cmd Command) int { return int(math.Round(cmd.Seconds * 1000)) }

// read takes in cmd, or a piece of it that lasts millis.
func (in *quake3Input) read(cmd *Command, millis int) {
	in.millis, in.seconds = millis, float32(float32(millis)*0.001)
	in.forward, in.side, in.up = float32(quake3Move(cmd.Forward)), float32(quake3Move(cmd.Side)), 0
	in.yaw, in.pitch = float32(roundYaw(cmd.Yaw)), 0
	in.fire, in.weapon = cmd.Fire, cmd.Weapon
	if in.jump = cmd.Jump && !cmd.Crouch; in.jump { // together they count as both up
		in.up = FullMove
	} else if cmd.Crouch && !cmd.Jump {
		in.up = -FullMove
	}
	if cmd.Pitch != 0 {
		up, down := VQ3.PitchRange()
		in.pitch = float32(clamp(roundYaw(cmd.Pitch), up, down))
	}
}

// ignoreJump takes a held jump key out of the command scale, as the ground does. A crouch still counts.
func (in *quake3Input) ignoreJump() { in.up = min(in.up, 0) }

func (in *quake3Input) sideOnly() bool { return in.forward == 0 && in.side != 0 }

func (in *quake3Input) forwardOnly() bool { return in.forward != 0 && in.side == 0 }

// axes returns the direction of the view, and the level one to its right.
func (in *quake3Input) axes() (aim, right vec32) {
	const radians = 0.0174532924
	sin, cos := sincos(float64(float32(in.yaw * radians)))
	aim, right = vec32{float32(cos), float32(sin), 0}, vec32{float32(sin), float32(-cos), 0}
	if in.pitch != 0 {
		down, level := sincos(float64(float32(in.pitch * radians)))
		aim = aim.scale(float32(level)).raised(float32(-down))
	}
	return aim, right
}

func (r *Rules) quake3MaxSpeed(haste bool) float32 {
	if haste {
		return cut(r.get32(MaxSpeed) * hasteFactor)
	}
	return r.get32(MaxSpeed)
}

// Hasted returns r with the running speed that haste gives, for [Rules.Thrust] and the like. [Step] needs only
// [State.Haste].
func (r Rules) Hasted() Rules {
	r.values[MaxSpeed] = float64(r.quake3MaxSpeed(r.ruleset.IsQuake3()))
	return r
}

// scale makes two keys no faster than one. It counts a held jump or crouch key as a
// third, which is why holding it weakens the wish.
func (in *quake3Input) scale(maxSpeed float32) float32 {
	largest := max(in.forward, -in.forward, in.side, -in.side, in.up, -in.up)
	if largest == 0 {
		return 0
	}
	return maxSpeed * largest / (FullMove * vec32{in.forward, in.side, in.up}.len())
}

// quake3Thrust picks the acceleration rate for the keys and the footing.
func (r *Rules) quake3Thrust(in *quake3Input, wishSpeed float32, footing Footing) Thrust {
	has := r.ruleset.mechanisms()
	limit, rate := wishSpeed, r.get32(AirAccelerate)
	braking := rate
	switch {
	case footing == OnFloor || footing == OnSlick && has.gripOnSlick:
		rate = r.get32(Accelerate)
		braking = rate
	case footing == OnSlick:
	case has.sideKeyStrafing && in.sideOnly():
		limit, rate = min(limit, r.get32(AirWishSpeed)), r.get32(StrafeAccelerate)
		braking = rate
	case has.airBraking:
		braking = airBrakingRate
	}
	return Thrust{
		WishSpeed: float64(wishSpeed),
		Limit:     float64(limit),
		Most:      float64(float32(rate * in.seconds * limit)),
		Braking:   float64(float32(braking * in.seconds * limit)),
	}
}

// accelerate pushes along the wish that the keys make on the unit axes forward and right.
func (t *quake3Tick) accelerate(forward, right vec32, footing Footing) {
	r := t.report
	r.Footing, r.Coasting = footing, t.velocity.widen()
	wish := forward.scale(t.in.forward).add(right.scale(t.in.side))
	if length := wish.len(); length > 0 {
		dir, wishSpeed := wish.scale(1/length), float32(length*t.in.scale(t.maxSpeed))
		if t.Immersion != Dry && footing != InAir {
			wishSpeed = min(wishSpeed, t.wadingSpeed())
		}
		if t.Crouched && footing != InAir {
			wishSpeed = min(wishSpeed, t.maxSpeed*crouchedShare)
		}
		r.Thrust = t.rules.quake3Thrust(&t.in, wishSpeed, footing)
		along, most := t.velocity.dot(dir), r.Thrust.Most
		if along < 0 {
			most = r.Thrust.Braking
		}
		push := pushAlong(along, float32(r.Thrust.Limit), float32(most))
		t.velocity = t.velocity.add(dir.scale(push))
		if footing == InAir && t.in.forwardOnly() {
			t.steer(dir, wishSpeed)
		}
		r.WishDir, r.Along, r.Push = dir.widen(), float64(along), float64(push)
	}
	r.Pushed = t.velocity.widen()
}

// steer is air control: it turns the flight towards dir and keeps its speed.
func (t *quake3Tick) steer(dir vec32, wishSpeed float32) {
	level, strength := t.velocity.flat(), t.rules.get32(AirControl)
	speed := level.len()
	switch t.has.steering {
	case noSteering:
		return
	case fixedSteering: // by the tick, not by the second
		if t.velocity.dot(dir) < wishSpeed {
			return
		}
		level = level.add(dir.scale(speed).scale(strength)).unit()
	case alignedSteering:
		level = level.unit()
		if aligned := level.dot(dir); aligned > 0 {
			level = level.scale(speed).add(dir.scale(32 * strength * aligned * aligned * t.in.seconds)).unit()
		}
	}
	level = level.scale(speed)
	t.velocity.x, t.velocity.y = level.x, level.y
}
