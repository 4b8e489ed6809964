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

// run holds forward. It looks past its mark by as much as it is sliding sideways.
func (p *pilot) run(state *movement.State) intent {
	heading := p.route.bearingAhead(state.Origin, max(60, 0.3*state.Velocity.Speed()))
	if slip := movement.WrapAngle(heading - state.Velocity.Yaw()); state.Velocity.Speed() > 100 && math.Abs(slip) < 60 && !p.steer.steady && p.flaw != levels.NoStrafing {
		heading += slip / 2
	}
	facing := !p.started || math.Abs(movement.WrapAngle(heading-p.steer.yaw)) < 50
	return intent{control.Keys{Forward: facing || !state.OnGround}, heading}
}

func (p *pilot) stop(state *movement.State) intent {
	want, coasts := p.run(state), 0.0
	for speed, ticks := state.Velocity.Speed(), 0; speed > 0 && ticks < 1000; ticks++ {
		speed = p.world.rules.Coast(speed, p.world.dt)
		coasts += speed * p.world.dt
	}
	if p.route.Done() || p.route.Current().To.Sub(state.Origin).Len2D() < coasts+stopRadius/2 {
		want = intent{yaw: p.route.Direction(p.route.Leg + 1).Yaw()}
	}
	return want
}

// zigZag looks straight ahead and changes side keys about as fast as fingers can.
func (p *pilot) zigZag(state *movement.State) intent {
	const shortestPress = 0.08 // seconds
	heading := p.route.bearingAhead(state.Origin, 300)
	if p.steer.sideSeconds >= shortestPress && p.steer.side*movement.WrapAngle(state.Velocity.Yaw()-heading) > 0 {
		p.steer.turnTo(-p.steer.side)
	}
	keys := sideKeys(p.steer.side, true)
	// A fresh key counts half, and so wishes less far out. The view makes up what it can.
	full := p.moves.Command(p.world.rules, p.withRunKey(keys), 0)
	return intent{keys, heading + full.WishOffset() - p.commandFor(keys).WishOffset()}
}

// strafeGround holds forward and the key for side, at the best angle from heading.
func (p *pilot) strafeGround(state *movement.State, heading, side float64) intent {
	speed, keys := state.Velocity.Speed(), sideKeys(side, true)
	if speed < 200 {
		return p.run(state)
	}
	footing := movement.OnFloor
	if p.route.style() == levels.Skate && p.world.rules.Ruleset().IsQuake3() {
		footing = movement.OnSlick
	} else {
		speed = p.world.rules.Coast(speed, p.world.dt)
	}
	cmd := p.commandFor(keys)
	return intent{keys, heading + side*p.world.rules.Thrust(cmd, footing).BestAngle(speed) - cmd.WishOffset()}
}

func (p *pilot) weaveOnGround(state *movement.State) intent {
	if top := p.route.Current().TopSpeed; top > 0 && state.Velocity.Speed() > top {
		return intent{yaw: state.Velocity.Yaw()}
	}
	p.chooseSide(state, 0.5, p.route.Current().Weave)
	return p.strafeGround(state, state.Velocity.Yaw(), p.steer.side)
}

func circleSide(how levels.LegStyle) float64 {
	if how == levels.CircleLeft {
		return 1
	}
	return -1
}

// circle runs off away from side, swings round to it at the best angle, and jumps as it comes to face the next
// leg.
func (p *pilot) circle(state *movement.State, side float64) intent {
	exit := p.route.Direction(p.route.Leg + 1)
	if way := p.plan.via.Sub(state.Origin); way.Dot(p.plan.approach) > 0 {
		p.groundSeconds = 0 // the run-up has yet to begin
		heading := way.Add(p.plan.approach.Scale(stopRadius / p.plan.approach.Len())).Yaw()
		return intent{control.Keys{Forward: !p.started || math.Abs(movement.WrapAngle(heading-p.steer.yaw)) < 60}, heading}
	}
	p.plan.approach = movement.Vec{}
	if p.plan.windUp && side*movement.WrapAngle(exit.Yaw()-state.Velocity.Yaw()) < p.plan.sweep {
		p.groundSeconds = 0
		return p.strafeGround(state, state.Velocity.Yaw(), -side)
	}
	p.plan.windUp = false
	if p.groundSeconds < p.plan.runUp {
		heading := exit.Yaw() - side*p.plan.sweep
		return intent{control.Keys{Forward: !p.started || math.Abs(movement.WrapAngle(heading-p.steer.yaw)) < 60}, heading}
	}
	toTurn := side * movement.WrapAngle(exit.Yaw()-state.Velocity.Yaw())
	toGo := p.route.Current().To.Sub(state.Origin.Flat()).Dot(exit) - state.Velocity.Dot(exit)*p.world.dt
	lead := p.weave() / 2 // the flight goes on turning the same way
	if p.flaw == levels.JumpsAtTheLip && toTurn <= lead {
		want := intent{control.Keys{Forward: true}, exit.Yaw()} // it straightens out  to time the edge
		want.keys.Jump = p.mayJump(state)
		return want
	}
	want := p.strafeGround(state, state.Velocity.Yaw(), side)
	want.keys.Jump = (toTurn <= lead && toTurn > -90 || toGo <= 0 && math.Abs(toTurn) < 40) && p.mayJump(state)
	return want
}

// land plays a tick on the ground in the style how, which is one that hops.
func (p *pilot) land(state *movement.State, how levels.LegStyle) intent {
	const runningSpeed = 0.95 // of the top speed: it runs up before a first hop
	slow := state.Velocity.Speed() < runningSpeed*p.world.rules.Get(movement.MaxSpeed) && p.groundSeconds < 0.5 && !p.plan.atOnce
	astray := p.flaw == levels.SteersOnFoot && math.Abs(p.offCourse(state, 0.6)) > 10
	waits := p.groundSeconds < p.plan.delay || p.plan.toEdge && p.groundSeconds < 2 && p.world.groundAhead(state, p.world.edgeMargin())
	switch {
	case slow || astray || !p.mayJump(state):
		return p.run(state)
	case waits && (p.steer.steady || p.flaw == levels.NoStrafing || how == levels.StraightHop):
		return p.run(state)
	case waits || p.groundSeconds > 0 && (p.plan.toEdge || p.plan.delay > 0) && !p.steer.steady && p.flaw != levels.NoStrafing:
		p.chooseSide(state, 0.6, 20*cmp.Or(p.plan.weave, 1))
		want := p.strafeGround(state, state.Velocity.Yaw(), p.steer.side)
		want.keys.Jump = !waits
		return want
	}
	want := p.fly(state, how)
	if p.taps(how) {
		want = p.strafeGround(state, state.Velocity.Yaw(), p.steer.side)
	} else if p.steer.steady && p.groundSeconds > 0 && p.world.rules.Ruleset().HopsCostSpeed() {
		want = p.run(state) // as is taught: run, jump, and then let go
	}
	want.keys.Jump = true
	return want
}

// taps reports whether the pilot lands with the forward tap in the style how.
func (p *pilot) taps(how levels.LegStyle) bool {
	return how == levels.PowerHop && p.flaw != levels.NoForwardTap && !p.steer.steady && p.world.rules.Ruleset().HopsCostSpeed()
}

// mayJump reports whether the pilot can jump from state. It cannot while the key needs releasing, or a flaw holds
// it back.
func (p *pilot) mayJump(state *movement.State) bool {
	const lateness = 0.07 // seconds
	switch {
	case state.JumpLatched || !state.OnGround:
		return false
	case p.flaw == levels.LateJumps:
		return p.groundSeconds >= lateness
	case p.flaw == levels.NoDoubleJump:
		return state.JumpMillis == 0
	case p.flaw == levels.JumpsAtTheLip:
		return p.world.groundAhead(state, 400) || !p.world.groundAhead(state, -p.world.rules.Ruleset().HalfWidth()+4)
	}
	return true
}

// fall walks off a ledge and holds no key for the landing. On the way up from a bounce it heads for the leg's end.
func (p *pilot) fall(state *movement.State, how levels.LegStyle) intent {
	want := intent{yaw: p.route.Current().To.Sub(state.Origin).Yaw()}
	switch {
	case how == levels.Bounce:
		want.keys.Forward = !state.OnGround || p.groundSeconds > 0.1
	case state.OnGround:
		want = p.run(state)
		want.keys.Jump = p.flaw == levels.JumpsOffLedges && !p.world.groundAhead(state, 0)
	default:
		want.yaw = p.route.Direction(p.route.Leg + 1).Yaw()
	}
	return want
}
