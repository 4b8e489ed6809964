package bot

import (
	"cmp"
	"math"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
)

// stopRadius is how near its mark a bot must come to rest.
const stopRadius = 32

// decide returns what the present technique calls for.
func (b *Bot) decide(state movement.State) intent {
	how := b.technique()
	switch {
	case b.water.afloat:
		return b.swim(state)
	case how == levels.Drift:
		return b.drift(state)
	case how == levels.Drop || how == levels.Bounce:
		return b.fall(state, how)
	case !state.OnGround && !b.walks(how):
		return b.fly(state, how)
	}
	switch how {
	case levels.Run:
		return b.run(state)
	case levels.Stop:
		return b.stop(state)
	case levels.ZigZag:
		return b.zigZag(state)
	case levels.WallLeft:
		return b.strafeGround(state, b.route.Direction(b.route.Leg).Yaw(), 1)
	case levels.WallRight:
		return b.strafeGround(state, b.route.Direction(b.route.Leg).Yaw(), -1)
	case levels.Skate:
		return b.weaveOnGround(state)
	case levels.Leap:
		want := b.run(state)
		want.keys.Jump = b.route.Remaining(b.route.Leg, state.Origin) <= b.plan.early+state.Velocity.Speed()*b.dt && b.mayJump(state)
		return want
	case levels.CircleLeft, levels.CircleRight:
		return b.circle(state, circleSide(how))
	}
	return b.land(state, how)
}

// walks reports whether a technique keeps to the ground, bumps aside.
func (b *Bot) walks(how levels.LegStyle) bool {
	switch how {
	case levels.ZigZag, levels.WallLeft, levels.WallRight, levels.Skate:
		return b.inAir < 0.1
	case levels.Run, levels.Stop, levels.Leap:
		return true
	}
	return false
}

// jumps reports whether a technique leaves the ground by a jump.
func (b *Bot) jumps(how levels.LegStyle) bool {
	return how == levels.Leap || !b.walks(how) && how != levels.Drift && how != levels.Drop && how != levels.Bounce
}

// run holds forward. It looks past its mark by as much as it is sliding sideways.
func (b *Bot) run(state movement.State) intent {
	heading := b.bearing(state.Origin, max(60, 0.3*state.Velocity.Speed()))
	if slip := movement.WrapAngle(heading - state.Velocity.Yaw()); state.Velocity.Speed() > 100 && math.Abs(slip) < 60 && !b.steady && b.flaw != levels.NoStrafing {
		heading += slip / 2
	}
	facing := !b.started || math.Abs(movement.WrapAngle(heading-b.yaw)) < 50
	return intent{control.Keys{Forward: facing || !state.OnGround}, heading}
}

func (b *Bot) stop(state movement.State) intent {
	want, coasts := b.run(state), 0.0
	for speed, ticks := state.Velocity.Speed(), 0; speed > 0 && ticks < 1000; ticks++ {
		speed = b.rules.Coast(speed, b.dt)
		coasts += speed * b.dt
	}
	if b.route.Done() || b.route.Current().To.Sub(state.Origin).Len2D() < coasts+stopRadius/2 {
		want = intent{yaw: b.route.Direction(b.route.Leg + 1).Yaw()}
	}
	return want
}

// zigZag looks straight ahead and changes side keys about as fast as fingers can.
func (b *Bot) zigZag(state movement.State) intent {
	const shortestPress = 0.08 // seconds
	heading := b.bearing(state.Origin, 300)
	if b.onSide >= shortestPress && b.side*movement.WrapAngle(state.Velocity.Yaw()-heading) > 0 {
		b.turnTo(-b.side)
	}
	keys := sideKeys(b.side, true)
	// A fresh key counts half, and so wishes less far out. The view makes up what it can.
	full := b.moves.Command(b.rules, b.running(keys), 0)
	return intent{keys, heading + full.WishOffset() - b.send(keys).WishOffset()}
}

// strafeGround holds forward and a side key at the best angle from a heading.
func (b *Bot) strafeGround(state movement.State, heading, side float64) intent {
	speed, keys := state.Velocity.Speed(), sideKeys(side, true)
	if speed < 200 {
		return b.run(state)
	}
	footing := movement.OnFloor
	if b.technique() == levels.Skate && b.rules.Ruleset().IsQuake3() {
		footing = movement.OnSlick
	} else {
		speed = b.rules.Coast(speed, b.dt)
	}
	cmd := b.send(keys)
	return intent{keys, heading + side*b.rules.Thrust(cmd, footing).BestAngle(speed) - cmd.WishOffset()}
}

func (b *Bot) weaveOnGround(state movement.State) intent {
	if top := b.route.Current().TopSpeed; top > 0 && state.Velocity.Speed() > top {
		return intent{yaw: state.Velocity.Yaw()}
	}
	b.chooseSide(state, 0.5, b.route.Current().Weave)
	return b.strafeGround(state, state.Velocity.Yaw(), b.side)
}

func circleSide(how levels.LegStyle) float64 {
	if how == levels.CircleLeft {
		return 1
	}
	return -1
}

// circle runs off to one side, swings round at the best angle, and jumps as it
// comes to face the next leg.
func (b *Bot) circle(state movement.State, side float64) intent {
	exit := b.route.Direction(b.route.Leg + 1)
	if way := b.plan.via.Sub(state.Origin); way.Dot(b.plan.approach) > 0 {
		b.onGround = 0 // the run-up has yet to begin
		heading := way.Add(b.plan.approach.Scale(stopRadius / b.plan.approach.Len())).Yaw()
		return intent{control.Keys{Forward: !b.started || math.Abs(movement.WrapAngle(heading-b.yaw)) < 60}, heading}
	}
	b.plan.approach = movement.Vec{}
	if b.plan.windUp && side*movement.WrapAngle(exit.Yaw()-state.Velocity.Yaw()) < b.plan.sweep {
		b.onGround = 0
		return b.strafeGround(state, state.Velocity.Yaw(), -side)
	}
	b.plan.windUp = false
	if b.onGround < b.plan.runUp {
		heading := exit.Yaw() - side*b.plan.sweep
		return intent{control.Keys{Forward: !b.started || math.Abs(movement.WrapAngle(heading-b.yaw)) < 60}, heading}
	}
	toTurn := side * movement.WrapAngle(exit.Yaw()-state.Velocity.Yaw())
	toGo := b.route.Current().To.Sub(state.Origin.Flat()).Dot(exit) - state.Velocity.Dot(exit)*b.dt
	lead := b.weave() / 2 // the flight goes on turning the same way
	if b.flaw == levels.JumpsAtTheLip && toTurn <= lead {
		want := intent{control.Keys{Forward: true}, exit.Yaw()} // it straightens out to time the edge
		want.keys.Jump = b.mayJump(state)
		return want
	}
	want := b.strafeGround(state, state.Velocity.Yaw(), side)
	want.keys.Jump = (toTurn <= lead && toTurn > -90 || toGo <= 0 && math.Abs(toTurn) < 40) && b.mayJump(state)
	return want
}

// land plays a ground tick of a hopping technique.
func (b *Bot) land(state movement.State, how levels.LegStyle) intent {
	const runningSpeed = 0.95 // of the top speed: it runs up before a first hop
	slow := state.Velocity.Speed() < runningSpeed*b.rules.Get(movement.MaxSpeed) && b.onGround < 0.5 && !b.plan.atOnce
	astray := b.flaw == levels.SteersOnFoot && math.Abs(b.offCourse(state, 0.6)) > 10
	waits := b.onGround < b.plan.delay || b.plan.toEdge && b.onGround < 2 && b.groundAhead(state, b.edgeMargin())
	switch {
	case slow || astray || !b.mayJump(state):
		return b.run(state)
	case waits && (b.steady || b.flaw == levels.NoStrafing || how == levels.StraightHop):
		return b.run(state)
	case waits || b.onGround > 0 && (b.plan.toEdge || b.plan.delay > 0) && !b.steady && b.flaw != levels.NoStrafing:
		b.chooseSide(state, 0.6, 20*cmp.Or(b.plan.weave, 1))
		want := b.strafeGround(state, state.Velocity.Yaw(), b.side)
		want.keys.Jump = !waits
		return want
	}
	want := b.fly(state, how)
	if b.taps(how) {
		want = b.strafeGround(state, state.Velocity.Yaw(), b.side)
	} else if b.steady && b.onGround > 0 && b.rules.Ruleset().HopsCostSpeed() {
		want = b.run(state) // as is taught: run, jump, and then let go
	}
	want.keys.Jump = true
	return want
}

// taps reports whether the bot lands with the forward tap.
func (b *Bot) taps(how levels.LegStyle) bool {
	return how == levels.PowerHop && b.flaw != levels.NoForwardTap && !b.steady && b.rules.Ruleset().HopsCostSpeed()
}

// landsWith reports whether a command is the last of a flight.
func (b *Bot) landsWith(state movement.State, cmd movement.Command) bool {
	if state.OnGround || state.Velocity.Z > 0 {
		return false
	}
	after, _ := movement.Step(b.rules, b.level.World, state, cmd)
	return after.OnGround
}

// mayJump is false while the key needs releasing, or a flaw holds the bot back.
func (b *Bot) mayJump(state movement.State) bool {
	const lateness = 0.07 // seconds
	switch {
	case state.JumpLatched || !state.OnGround:
		return false
	case b.flaw == levels.LateJumps:
		return b.onGround >= lateness
	case b.flaw == levels.NoDoubleJump:
		return state.JumpMillis == 0
	case b.flaw == levels.JumpsAtTheLip:
		return b.groundAhead(state, 400) || !b.groundAhead(state, -b.rules.Ruleset().HalfWidth()+4)
	}
	return true
}

// edgeMargin is how far short of an edge a careful player takes off.
func (b *Bot) edgeMargin() float64 {
	band, _ := b.rules.Ruleset().EdgeBand()
	return band.Inside
}

// groundAhead reports whether there is floor so far beyond where the next tick
// ends, and on the way there.
func (b *Bot) groundAhead(state movement.State, distance float64) bool {
	const stride, dropOff = 48, 34
	way := movement.Direction(state.Velocity.Yaw())
	for distance += state.Velocity.Speed() * b.dt; ; distance -= stride {
		probe := state.Origin.Add(way.Scale(distance))
		probe.Z += max(0, distance) // above any ramp
		if z, ok := b.level.World.GroundBelow(probe); !ok || z < state.Origin.Z-movement.FeetDepth-dropOff {
			return false
		}
		if distance <= stride {
			return true
		}
	}
}

// fall walks off a ledge and keeps its hands off the keys for the landing. On
// the way up from a bounce it heads for the leg's end.
func (b *Bot) fall(state movement.State, how levels.LegStyle) intent {
	want := intent{yaw: b.route.Current().To.Sub(state.Origin).Yaw()}
	switch {
	case how == levels.Bounce:
		want.keys.Forward = !state.OnGround || b.onGround > 0.1
	case state.OnGround:
		want = b.run(state)
		want.keys.Jump = b.flaw == levels.JumpsOffLedges && !b.groundAhead(state, 0)
	default:
		want.yaw = b.route.Direction(b.route.Leg + 1).Yaw()
	}
	return want
}

// sideKeys holds left for a side of 1 and right for −1.
func sideKeys(side float64, forward bool) control.Keys {
	return control.Keys{Forward: forward, Left: side > 0, Right: side < 0}
}

// send returns the command that the keys would make, for asking what they could do.
func (b *Bot) send(keys control.Keys) movement.Command {
	return b.moves.CommandAfter(b.rules, b.held, b.running(keys), 0)
}

func (b *Bot) running(keys control.Keys) control.Keys {
	keys.Run = !b.moves.AlwaysRun
	return keys
}
