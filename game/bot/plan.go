package bot

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// A plan adjusts one jump and its flight. The zero plan is the fastest way.
type plan struct {
	delay   float64 // seconds to stay on the ground first
	toEdge  bool    // stay until just short of an edge
	atOnce  bool    // jump even from below running speed
	early   float64 // units before a leap's mark
	weave   float64 // multiplies the leg's weave, unless it is 0
	coastAt float64 // gain nothing above this speed, unless it is 0
	brakeTo float64 // shed speed down to this, unless it is 0

	runUp, sweep float64 // of a circle jump, in seconds and degrees
	// To reach its mark, a circle jump may first run along approach to via, and
	// there wind up by swinging the other way. Each is cleared when it is done.
	via, approach movement.Vec
	windUp        bool
}

const (
	planSeconds = 1.8   // how far ahead a plan must survive, at the present speed
	planHops    = 4     // and the most hops that it may take over it
	planBudget  = 15000 // simulated ticks for each pass

	longestFlight = 12 // seconds: no more of one is simulated
)

// A planner chooses plans by playing them on copies of a pilot.
type planner struct {
	world  *world
	effort *effort
}

// A search simulates hops. It does not know the errors that the bot will really make.
type search struct {
	planner
	goal    float64 // the distance along the route that a plan must reach alive
	margin  float64 // the room that a landing must have on every side
	thrifty bool    // it tries only plans that stay off the ground
	budget  int     // simulated ticks
}

// choosePlan returns the plan for the next jump of p from state. It looks for one that is cheap and safe, then
// for one that is safe, and failing that for one that just makes it.
func (pl planner) choosePlan(p pilot, state movement.State) plan {
	p.steer.random.Seed(p.steer.random.Uint64(), 1)
	if isCircle(p.route.style()) {
		return pl.planCircle(&p, state)
	}
	goal := p.route.covered(state.Origin) + pl.horizon()*max(state.Velocity.Speed(), 400)
	margin := pl.world.edgeMargin()
	if p.steer.aimError > 0 || p.steer.steady {
		margin += 12
	}
	chosen, furthest := plan{}, math.Inf(-1)
	for _, s := range [...]search{{margin: margin, thrifty: true}, {margin: margin}, {margin: math.Inf(-1)}} {
		s.planner, s.goal, s.budget = pl, goal, planBudget
		if best, reached := s.best(&p, state, planHops); reached > furthest {
			chosen, furthest = best, reached
		}
		if furthest >= goal || pl.effort.isSpent() {
			break
		}
	}
	return chosen
}

// horizon returns how many seconds ahead to plan. Where hops are short, planHops
// of them could never last planSeconds, and every search would run to its end.
func (pl planner) horizon() float64 {
	const jumpSpeed = 270
	hop := max(2*jumpSpeed/pl.world.rules.Get(movement.Gravity)-2*pl.world.dt, pl.world.dt) // a landing is found a little early
	return min(planSeconds, 0.7*planHops*hop)
}

// best returns the first plan that takes p from state to the goal with at most hops more jumps, or else the
// one that gets furthest. reached is a distance along the route.
func (s *search) best(p *pilot, state movement.State, hops int) (chosen plan, reached float64) {
	here := p.route.covered(state.Origin)
	if how := p.route.style(); here >= s.goal || p.route.Done() || !p.jumps(how) || isCircle(how) {
		return plan{}, s.goal
	}
	if hops == 0 {
		return plan{}, here
	}
	reached = math.Inf(-1)
	for _, choice := range s.choices(p.route.style(), state.Velocity.Speed()) {
		next := *p
		next.plan = choice
		end, landed := s.simulateHop(&next, state)
		// A near miss is worth a little: the real hop may go better than the simulated one.
		got := here + (next.route.covered(end.Origin)-here)/1000
		if landed {
			_, got = s.best(&next, end, hops-1)
		}
		if got > reached {
			chosen, reached = choice, got
		}
		if reached >= s.goal || s.budget < 0 || s.effort.isSpent() {
			break
		}
	}
	return chosen, reached
}

// choices lists the plans for a jump from speed in the style how, the least costly first.
func (s *search) choices(how levels.LegStyle, speed float64) []plan {
	if how == levels.Leap {
		return []plan{{}, {early: 16}, {early: -16}, {coastAt: 1}, {early: 36}, {early: -36}, {early: 64}, {early: 100}}
	}
	cheap := []plan{{}, {atOnce: true}, {weave: 0.5}, {weave: 1.6}, {coastAt: speed + 50}, {coastAt: 1}, {brakeTo: 0.92 * speed}}
	if s.thrifty {
		return cheap
	}
	return append(cheap, []plan{
		{delay: 0.02}, {weave: 2.2}, {delay: 0.05}, {delay: 0.09}, {toEdge: true}, {toEdge: true, weave: 0.5}, {toEdge: true, weave: 1.6},
		{delay: 0.15}, {brakeTo: 0.8 * speed}, {delay: 0.24}, {delay: 0.36}, {delay: 0.5}, {brakeTo: 0.6 * speed},
	}...)
}

// simulateHop has p play from state to its next landing, and reports whether all went well.
func (s *search) simulateHop(p *pilot, state movement.State) (movement.State, bool) {
	from, jumped := state, false
	for seconds := 0.0; seconds < longestFlight && !p.route.Done() && !s.effort.stopped; seconds += s.world.dt {
		speed := state.Velocity.Speed()
		report := s.simulateTick(p, &state)
		s.budget--
		jumped = jumped || report.Jumped
		switch {
		case s.world.fell(&state, report), p.flaw != levels.CutsCorners && s.world.crashed(&state, report, speed):
			return state, false
		case report.Landed && jumped && (s.world.landsTooSlowly(&from, &state) || s.world.skipsTakeOff(&from, &state)):
			return state, false
		case report.Landed && jumped:
			return state, math.IsInf(s.margin, -1) || s.world.hasRoom(&state, s.margin)
		}
	}
	return state, true
}

// simulateTick has p play one tick on state.
func (pl planner) simulateTick(p *pilot, state *movement.State) (report movement.Report) {
	cmd := p.act(state)
	state.Advance(pl.world.rules, pl.world.level.World, &cmd, &report)
	p.observe(state)
	pl.effort.spend()
	return report
}
