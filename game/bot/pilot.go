package bot

import (
	"slices"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
)

// A pilot plays tick by tick, following a plan that it does not make. A copy is a snapshot.
type pilot struct {
	world *world
	flaw  levels.Flaw
	moves control.Moves

	route  course
	steer  steering
	assist Assistant
	water  swimmer

	plan    plan
	planned bool // the next jump has its plan

	started                   bool
	last                      glimpse
	held                      control.Keys // on the tick before
	groundSeconds, airSeconds float64
	spinHops                  int // take-offs on a leg of circles
}

func newPilot(w *world, character Character, seed uint64) pilot {
	p := pilot{
		world: w, flaw: character.flaw, moves: control.StandardMoves(),
		route: newCourse(w.level, character.flaw), steer: newSteering(character.turnSkill, seed),
	}
	p.moves.AlwaysRun = !slices.ContainsFunc(w.level.Route, func(leg levels.Leg) bool { return leg.How == levels.PowerHop })
	if drill := w.level.Drill; drill != nil {
		p.moves = Pin(p.moves, drill.Moves)
		p.assist.Assists = drill.Assists
	}
	return p
}

// An intent is what a pilot means to do on a tick, before its skill limits it.
type intent struct {
	keys control.Keys
	yaw  float64
}

// act returns the command for a tick that begins in state.
func (p *pilot) act(state *movement.State) movement.Command {
	want, rules := p.decide(state), p.world.rules
	if !p.started {
		p.steer.yaw, p.started = want.yaw, true // a player aims before the clock starts
	}
	p.steer.turnTowards(want.yaw, p.world.dt)
	want.keys.Right = want.keys.Right && p.flaw != levels.OneSideOnly
	want.keys, p.steer.yaw = p.assist.Help(rules, p.moves, state, p.withRunKey(want.keys), p.steer.yaw)
	cmd := p.moves.CommandAfter(rules, p.held, want.keys, p.steer.yaw)
	if p.taps(p.route.style()) && p.world.landsWith(state, cmd) {
		want.keys.Forward = true // a tick early, since a press counts only half
		cmd = p.moves.CommandAfter(rules, p.held, want.keys, p.steer.yaw)
	}
	p.held = want.keys
	return cmd
}

// observe brings the pilot's times and its place on the route up to date with state.
func (p *pilot) observe(state *movement.State) {
	const teleport = 64 // units beyond what a tick could cover
	dt := p.world.dt
	if !p.started || state.Origin.Sub(p.last.Origin).Len2D() > teleport+p.last.Velocity.Speed()*dt {
		p.route.Locate(state.Origin)
		p.last, p.plan, p.planned = glimpseOf(state), plan{}, false
	}
	if state.OnGround && !p.last.OnGround {
		p.groundSeconds, p.planned = 0, false
	} else if state.OnGround && p.started {
		p.groundSeconds += dt
	}
	p.water.observe(state)
	p.advance(state)
	p.airSeconds += dt
	if state.OnGround {
		p.airSeconds = 0
	}
	p.steer.sideSeconds += dt
	p.last = glimpseOf(state)
}

// A glimpse is what a pilot remembers of the tick before. Plans copy pilots, so a whole state would be too much.
type glimpse struct {
	Origin, Velocity      movement.Vec
	OnGround, JumpLatched bool
}

func glimpseOf(s *movement.State) glimpse {
	return glimpse{s.Origin, s.Velocity, s.OnGround, s.JumpLatched}
}

// advance moves on to the next leg if state finishes this one.
func (p *pilot) advance(state *movement.State) {
	if p.route.Done() {
		return
	}
	jumped := state.JumpLatched && !p.last.JumpLatched && p.last.OnGround
	finished := p.route.Remaining(p.route.Leg, state.Origin) <= 0
	switch how := p.route.style(); how {
	case levels.Stop:
		finished = p.route.Current().To.Sub(state.Origin).Len2D() < stopRadius && state.Velocity.Speed() < 5
	case levels.Leap, levels.CircleLeft, levels.CircleRight:
		finished = jumped
		if finished && how != levels.Leap {
			p.steer.side, p.steer.keySide = circleSide(how), circleSide(how)
		}
	case levels.Drop, levels.Bounce:
		finished = state.OnGround && p.airSeconds > 0.2
	case levels.SpinLeft, levels.SpinRight:
		if jumped {
			p.spinHops++
		}
		finished = p.spinHops > p.world.mostHops()
	}
	if finished {
		p.route.Leg, p.spinHops = p.route.Leg+1, 0
		if state.OnGround {
			p.plan, p.planned, p.groundSeconds = plan{}, false, 0
		}
	}
}

// decide returns what the present leg's style calls for in state.
func (p *pilot) decide(state *movement.State) intent {
	how := p.route.style()
	switch {
	case p.water.afloat:
		return p.swim(state)
	case how == levels.Drift:
		return p.drift(state)
	case how == levels.Drop || how == levels.Bounce:
		return p.fall(state, how)
	case !state.OnGround && !p.walks(how):
		return p.fly(state, how)
	}
	switch how {
	case levels.Run:
		return p.run(state)
	case levels.Stop:
		return p.stop(state)
	case levels.ZigZag:
		return p.zigZag(state)
	case levels.WallLeft:
		return p.strafeGround(state, p.route.Direction(p.route.Leg).Yaw(), 1)
	case levels.WallRight:
		return p.strafeGround(state, p.route.Direction(p.route.Leg).Yaw(), -1)
	case levels.Skate:
		return p.weaveOnGround(state)
	case levels.Leap:
		want := p.run(state)
		want.keys.Jump = p.route.Remaining(p.route.Leg, state.Origin) <= p.plan.early+state.Velocity.Speed()*p.world.dt && p.mayJump(state)
		return want
	case levels.CircleLeft, levels.CircleRight:
		return p.circle(state, circleSide(how))
	}
	return p.land(state, how)
}

// walks reports whether the style how keeps to the ground, bumps aside.
func (p *pilot) walks(how levels.LegStyle) bool {
	switch how {
	case levels.ZigZag, levels.WallLeft, levels.WallRight, levels.Skate:
		return p.airSeconds < 0.1
	case levels.Run, levels.Stop, levels.Leap:
		return true
	}
	return false
}

// jumps reports whether the style how leaves the ground by a jump.
func (p *pilot) jumps(how levels.LegStyle) bool {
	return how == levels.Leap || !p.walks(how) && how != levels.Drift && how != levels.Drop && how != levels.Bounce
}

// commandFor returns the command that keys would make, for asking what they could do.
func (p *pilot) commandFor(keys control.Keys) movement.Command {
	return p.moves.CommandAfter(p.world.rules, p.held, p.withRunKey(keys), 0)
}

// withRunKey returns keys with the run key as it must be for running.
func (p *pilot) withRunKey(keys control.Keys) control.Keys {
	keys.Run = !p.moves.AlwaysRun
	return keys
}

// sideKeys holds left for a side of 1 and right for −1.
func sideKeys(side float64, forward bool) control.Keys {
	return control.Keys{Forward: forward, Left: side > 0, Right: side < 0}
}
