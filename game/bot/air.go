package bot

import (
	"math"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
)

const (
	// swingSeconds is the shortest sweep from one side to the other: two a hop.
	swingSeconds = 0.33
	// blindMargin is how far past the best angle a bot aims if it takes the gain
	// for a smooth hill, on which that would still give half.
	blindMargin = 8
	usualWeave  = 30
	// slowTurnWeave narrows the weave under Quake III's air rule, whose flights
	// bend so little that a wide one would take many hops.
	slowTurnWeave = 0.4
)

// fly plays a tick in the air, in the style how.
func (p *pilot) fly(state *movement.State, how levels.LegStyle) intent {
	speed, heading := state.Velocity.Speed(), state.Velocity.Yaw()
	top := p.route.Current().TopSpeed
	var want intent
	switch {
	case p.plan.brakeTo > 0 && speed > p.plan.brakeTo && !state.OnGround:
		want = intent{control.Keys{Back: true}, heading}
	case p.flaw == levels.SteersOnFoot:
		want = intent{yaw: p.route.bearingAhead(state.Origin, speed*0.6)}
	case how == levels.StraightHop || p.flaw == levels.NoStrafing || speed < 100:
		want = intent{control.Keys{Forward: true}, p.route.bearingAhead(state.Origin, max(200, speed))}
	case how == levels.SpinLeft:
		want = p.spin(1)
	case how == levels.SpinRight:
		want = p.spin(-1)
	case how == levels.AirControl:
		want = p.airControl(state)
	case p.plan.coastAt > 0 && speed > p.plan.coastAt || top > 0 && speed > top || p.route.Current().Weave == 0 && !p.steer.steady:
		want = p.holdCourse(state, how)
	default:
		want = p.strafe(state, how)
	}
	if p.flaw == levels.HoldsJump && !state.OnGround {
		want.keys.Jump = !state.JumpLatched || state.Velocity.Z > 0 // one release, at the top
	}
	return want
}

// weave returns how far the heading may swing to either side.
func (p *pilot) weave() float64 {
	weave := p.route.Current().Weave
	if p.steer.steady || p.flaw == levels.PlainStrafing {
		weave = usualWeave // it does not adapt to the leg
	}
	if p.plan.weave > 0 {
		weave *= p.plan.weave
	}
	if p.steer.steady {
		weave *= 1.3
	} else if !p.world.turnsHard(p.route.style()) {
		weave *= slowTurnWeave
	}
	return weave
}

// offCourse returns how far to the left the motion of state would have to turn to head for the point that is
// seconds ahead on the route.
func (p *pilot) offCourse(state *movement.State, seconds float64) float64 {
	return movement.WrapAngle(p.route.bearingAhead(state.Origin, max(120, seconds*state.Velocity.Speed())) - state.Velocity.Yaw())
}

// chooseSide keeps turning one way until the heading is weave degrees past the point that is lookAhead seconds
// ahead on the route. It returns how far off course the motion is.
func (p *pilot) chooseSide(state *movement.State, lookAhead, weave float64) float64 {
	off := p.offCourse(state, lookAhead)
	if p.steer.steady { // it goes by the view, which in Quake III swings far wider than the motion
		off += movement.WrapAngle(state.Velocity.Yaw() - p.steer.yaw)
	}
	if p.steer.side*off < -weave {
		p.steer.turnTo(-p.steer.side)
	}
	p.steer.followWithKey()
	return off
}

// airKeys returns the keys with which the style how strafes to side.
func (p *pilot) airKeys(how levels.LegStyle, side float64) control.Keys {
	alone := p.world.turnsHard(how) || how == levels.HalfBeatLeft && side > 0 || how == levels.HalfBeatRight && side < 0
	return sideKeys(side, !alone)
}

func (p *pilot) strafe(state *movement.State, how levels.LegStyle) intent {
	lookAhead, weave := 1.3, p.weave()
	if p.world.turnsHard(how) {
		lookAhead = 0.55
	}
	off := p.chooseSide(state, lookAhead, weave)
	if p.flaw == levels.OneSideOnly && p.steer.side < 0 {
		return intent{yaw: state.Velocity.Yaw() + off}
	}
	want := intent{keys: p.airKeys(how, p.steer.keySide)}
	switch {
	case p.steer.steady:
		want.yaw = p.steer.yaw + p.steer.swing(p.world.dt)*p.world.dt
	case p.flaw == levels.BlindToSnaps:
		want.yaw = aim(p.world.rules, state, p.commandFor(want.keys), p.steer.turnRate) + p.steer.side*blindMargin
	case how == levels.SnapHop && p.world.rules.On(movement.SnapVelocity):
		want.yaw = p.snapAim(state, want.keys)
	default:
		// A narrow weave cannot use the whole push, unless the route bends.
		rate := 2 * max(weave, 1.2*p.steer.side*off) / swingSeconds
		want.yaw = aim(p.world.rules, state, p.commandFor(want.keys), rate)
	}
	want.keys.Forward = want.keys.Forward || p.flaw == levels.ForwardInAir
	return want
}

// spin strafes round and round to side.
func (p *pilot) spin(side float64) intent {
	const rate = 240 // degrees a second
	if p.steer.side != side {
		p.steer.turnTo(side)
	}
	p.steer.followWithKey()
	keys := p.airKeys(levels.Hop, p.steer.keySide)
	if p.steer.steady {
		return intent{keys, p.steer.yaw + p.steer.swing(p.world.dt)*p.world.dt}
	}
	return intent{keys, p.steer.yaw - p.steer.aimOffset + side*rate*p.world.dt}
}

// aim returns the yaw at which the keys of cmd gain the most in the air from state, while the motion turns at no
// more than rate degrees a second.
func aim(rules *movement.Rules, state *movement.State, cmd movement.Command, rate float64) float64 {
	speed, thrust := state.Velocity.Speed(), rules.Thrust(cmd, movement.InAir)
	thrust.Most = min(thrust.Most, speed*rate*cmd.Seconds*math.Pi/180)
	return state.Velocity.Yaw() - math.Copysign(thrust.BestAngle(speed), cmd.Side) - cmd.WishOffset()
}

// holdCourse steers without seeking speed.
func (p *pilot) holdCourse(state *movement.State, how levels.LegStyle) intent {
	off := p.offCourse(state, 0.6)
	if math.Abs(off) < 2 {
		return intent{yaw: state.Velocity.Yaw()}
	}
	p.steer.side = math.Copysign(1, off)
	p.steer.keySide = p.steer.side
	if p.world.turnsHard(how) {
		keys := sideKeys(p.steer.side, false)
		return intent{keys, aim(p.world.rules, state, p.commandFor(keys), 8*math.Abs(off))}
	}
	keys := sideKeys(p.steer.side, true)
	return intent{keys, state.Velocity.Yaw() + p.steer.side*90 - p.commandFor(keys).WishOffset()}
}

// airControl holds forward alone, and leads the motion round with the view.
func (p *pilot) airControl(state *movement.State) intent {
	lead := 35.0 // degrees: where CPM turns fastest
	if speed, wish := state.Velocity.Speed(), p.world.rules.Get(movement.MaxSpeed); p.world.rules.Ruleset() == movement.ProMode && speed > wish {
		lead = max(10, math.Acos(wish/speed)*180/math.Pi-4) // it steers only while the speed along the wish is enough
	}
	off := p.offCourse(state, 0.55)
	return intent{control.Keys{Forward: true}, state.Velocity.Yaw() + min(max(3*off, -lead), lead)}
}

// snapAim returns a yaw for keys that is well inside the run of angles that gains the most after the velocity is
// rounded, where a small error costs nothing.
func (p *pilot) snapAim(state *movement.State, keys control.Keys) float64 {
	const step, inset = 1, 4 // degrees
	cmd, velocity := p.commandFor(keys), state.Velocity.Flat()
	thrust, heading := p.world.rules.Thrust(cmd, movement.InAir), velocity.Yaw()
	near, _ := thrust.GainBand(velocity.Speed())
	best, from, to := 0.0, 0.0, 0.0
	for angle := near; angle < 92; angle += step {
		dir := movement.Direction(heading + p.steer.side*angle)
		speed := p.world.rules.Snap(velocity.Add(dir.Scale(thrust.Push(velocity.Dot(dir))))).Speed()
		if speed > best+1e-6 {
			best, from, to = speed, angle, angle
		} else if speed > best-1e-6 {
			to = angle
		}
	}
	return heading + p.steer.side*min((from+to)/2, from+inset) - cmd.WishOffset()
}

// drift keeps the view still, and lets the side keys carry it across to the route.
func (p *pilot) drift(state *movement.State) intent {
	view := p.world.level.Spots[0].Yaw
	across := p.route.Current().To.Sub(state.Origin).Dot(movement.Direction(view + 90))
	if p.flaw == levels.NoStrafing {
		return intent{control.Keys{Forward: true}, p.route.Current().To.Sub(state.Origin).Yaw()}
	}
	if across*p.steer.side < -1 {
		p.steer.turnTo(-p.steer.side)
	}
	p.steer.followWithKey()
	return intent{sideKeys(p.steer.keySide, false), view}
}
