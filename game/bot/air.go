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

// fly plays an air tick.
func (b *Bot) fly(state movement.State, how levels.LegStyle) intent {
	speed, heading := state.Velocity.Speed(), state.Velocity.Yaw()
	top := b.route.Current().TopSpeed
	var want intent
	switch {
	case b.plan.brakeTo > 0 && speed > b.plan.brakeTo && !state.OnGround:
		want = intent{control.Keys{Back: true}, heading}
	case b.flaw == levels.SteersOnFoot:
		want = intent{yaw: b.bearing(state.Origin, speed*0.6)}
	case how == levels.StraightHop || b.flaw == levels.NoStrafing || speed < 100:
		want = intent{control.Keys{Forward: true}, b.bearing(state.Origin, max(200, speed))}
	case how == levels.SpinLeft:
		want = b.spin(1)
	case how == levels.SpinRight:
		want = b.spin(-1)
	case how == levels.AirControl:
		want = b.airControl(state)
	case b.plan.coastAt > 0 && speed > b.plan.coastAt || top > 0 && speed > top || b.route.Current().Weave == 0 && !b.steady:
		want = b.holdCourse(state, how)
	default:
		want = b.strafe(state, how)
	}
	if b.flaw == levels.HoldsJump && !state.OnGround {
		want.keys.Jump = !state.JumpLatched || state.Velocity.Z > 0 // one release, at the top
	}
	return want
}

// turnsHard reports whether a technique strafes under the 30 u/s rule.
func (b *Bot) turnsHard(how levels.LegStyle) bool {
	ruleset := b.rules.Ruleset()
	return !ruleset.IsQuake3() || how == levels.SideKey && ruleset.Has(movement.StrafeAccelerate)
}

// weave returns how far the heading may swing to either side.
func (b *Bot) weave() float64 {
	weave := b.route.Current().Weave
	if b.steady || b.flaw == levels.PlainStrafing {
		weave = usualWeave // it knows no better
	}
	if b.plan.weave > 0 {
		weave *= b.plan.weave
	}
	if b.steady {
		weave *= 1.3
	} else if !b.turnsHard(b.technique()) {
		weave *= slowTurnWeave
	}
	return weave
}

// offCourse returns how far to the left the motion would have to turn to head
// for the route so many seconds ahead.
func (b *Bot) offCourse(state movement.State, seconds float64) float64 {
	return movement.WrapAngle(b.bearing(state.Origin, max(120, seconds*state.Velocity.Speed())) - state.Velocity.Yaw())
}

// chooseSide keeps turning one way until the heading is weave degrees past the
// route. It returns how far off course the motion is.
func (b *Bot) chooseSide(state movement.State, lookAhead, weave float64) float64 {
	off := b.offCourse(state, lookAhead)
	if b.steady { // it goes by the view, which in Quake III swings far wider than the motion
		off += movement.WrapAngle(state.Velocity.Yaw() - b.yaw)
	}
	if b.side*off < -weave {
		b.turnTo(-b.side)
	}
	if b.onSide >= b.keyDelay {
		b.keySide = b.side
	}
	return off
}

func (b *Bot) turnTo(side float64) {
	b.side, b.onSide = side, 0
	if b.steady {
		b.pace = b.between(noviceSlowest, noviceFastest)
	}
}

// swing returns a steady character's turn rate. A hand takes a moment to reverse,
// and the keys' delay counts from when it has.
func (b *Bot) swing() float64 {
	const reverseSeconds = 0.3
	most := 2 * b.pace / reverseSeconds * b.dt
	if b.turning += min(max(b.side*b.pace-b.turning, -most), most); b.turning*b.side <= 0 {
		b.onSide = 0
	}
	return b.turning
}

// airKeys returns the keys with which a technique strafes to one side.
func (b *Bot) airKeys(how levels.LegStyle, side float64) control.Keys {
	alone := b.turnsHard(how) || how == levels.HalfBeatLeft && side > 0 || how == levels.HalfBeatRight && side < 0
	return sideKeys(side, !alone)
}

func (b *Bot) strafe(state movement.State, how levels.LegStyle) intent {
	lookAhead, weave := 1.3, b.weave()
	if b.turnsHard(how) {
		lookAhead = 0.55
	}
	off := b.chooseSide(state, lookAhead, weave)
	if b.flaw == levels.OneSideOnly && b.side < 0 {
		return intent{yaw: state.Velocity.Yaw() + off}
	}
	want := intent{keys: b.airKeys(how, b.keySide)}
	switch {
	case b.steady:
		want.yaw = b.yaw + b.swing()*b.dt
	case b.flaw == levels.BlindToSnaps:
		want.yaw = aim(b.rules, state, b.send(want.keys), b.turnRate) + b.side*blindMargin
	case how == levels.SnapHop && b.rules.On(movement.SnapVelocity):
		want.yaw = b.snapAim(state, want.keys)
	default:
		// A narrow weave cannot use the whole push, unless the route bends.
		rate := 2 * max(weave, 1.2*b.side*off) / swingSeconds
		want.yaw = aim(b.rules, state, b.send(want.keys), rate)
	}
	want.keys.Forward = want.keys.Forward || b.flaw == levels.ForwardInAir
	return want
}

// spin strafes round and round to one side.
func (b *Bot) spin(side float64) intent {
	const rate = 240 // degrees a second
	if b.side != side {
		b.turnTo(side)
	}
	if b.onSide >= b.keyDelay {
		b.keySide = side
	}
	keys := b.airKeys(levels.Hop, b.keySide)
	if b.steady {
		return intent{keys, b.yaw + b.swing()*b.dt}
	}
	return intent{keys, b.yaw - b.aimOff + side*rate*b.dt}
}

// aim returns the yaw at which the command's keys gain the most in the air while
// the motion turns at no more than rate degrees a second.
func aim(rules *movement.Rules, state movement.State, cmd movement.Command, rate float64) float64 {
	speed, thrust := state.Velocity.Speed(), rules.Thrust(cmd, movement.InAir)
	thrust.Most = min(thrust.Most, speed*rate*cmd.Seconds*math.Pi/180)
	return state.Velocity.Yaw() - math.Copysign(thrust.BestAngle(speed), cmd.Side) - cmd.WishOffset()
}

// holdCourse steers without seeking speed.
func (b *Bot) holdCourse(state movement.State, how levels.LegStyle) intent {
	off := b.offCourse(state, 0.6)
	if math.Abs(off) < 2 {
		return intent{yaw: state.Velocity.Yaw()}
	}
	b.side = math.Copysign(1, off)
	b.keySide = b.side
	if b.turnsHard(how) {
		keys := sideKeys(b.side, false)
		return intent{keys, aim(b.rules, state, b.send(keys), 8*math.Abs(off))}
	}
	keys := sideKeys(b.side, true)
	return intent{keys, state.Velocity.Yaw() + b.side*90 - b.send(keys).WishOffset()}
}

// airControl holds forward alone, and leads the motion round with the view.
func (b *Bot) airControl(state movement.State) intent {
	lead := 35.0 // degrees: where CPM turns fastest
	if speed, wish := state.Velocity.Speed(), b.rules.Get(movement.MaxSpeed); b.rules.Ruleset() == movement.ProMode && speed > wish {
		lead = max(10, math.Acos(wish/speed)*180/math.Pi-4) // it steers only while the speed along the wish is enough
	}
	off := b.offCourse(state, 0.55)
	return intent{control.Keys{Forward: true}, state.Velocity.Yaw() + min(max(3*off, -lead), lead)}
}

// snapAim finds the run of angles that gains the most after the velocity is
// rounded, and aims well inside it, where a small error costs nothing.
func (b *Bot) snapAim(state movement.State, keys control.Keys) float64 {
	const step, inset = 1, 4 // degrees
	cmd, velocity := b.send(keys), state.Velocity.Flat()
	thrust, heading := b.rules.Thrust(cmd, movement.InAir), velocity.Yaw()
	near, _ := thrust.GainBand(velocity.Speed())
	best, from, to := 0.0, 0.0, 0.0
	for angle := near; angle < 92; angle += step {
		dir := movement.Direction(heading + b.side*angle)
		speed := b.rules.Snap(velocity.Add(dir.Scale(thrust.Push(velocity.Dot(dir))))).Speed()
		if speed > best+1e-6 {
			best, from, to = speed, angle, angle
		} else if speed > best-1e-6 {
			to = angle
		}
	}
	return heading + b.side*min((from+to)/2, from+inset) - cmd.WishOffset()
}

// drift keeps the view still, and lets the side keys carry it across to the route.
func (b *Bot) drift(state movement.State) intent {
	view := b.level.Spots[0].Yaw
	across := b.route.Current().To.Sub(state.Origin).Dot(movement.Direction(view + 90))
	if b.flaw == levels.NoStrafing {
		return intent{control.Keys{Forward: true}, b.route.Current().To.Sub(state.Origin).Yaw()}
	}
	if across*b.side < -1 {
		b.turnTo(-b.side)
	}
	if b.onSide >= b.keyDelay {
		b.keySide = b.side
	}
	return intent{sideKeys(b.keySide, false), view}
}
