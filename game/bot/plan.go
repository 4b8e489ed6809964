package bot

import (
	"math"
	"slices"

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
	planBudget  = 15000 // imagined ticks for each pass

	longestFlight = 12 // seconds: no more of one is imagined
)

// choices lists the plans for the next jump, the least costly first.
func (s *search) choices(b *Bot, state movement.State) []plan {
	if b.technique() == levels.Leap {
		return []plan{{}, {early: 16}, {early: -16}, {coastAt: 1}, {early: 36}, {early: -36}, {early: 64}, {early: 100}}
	}
	speed := state.Velocity.Speed()
	cheap := []plan{{}, {atOnce: true}, {weave: 0.5}, {weave: 1.6}, {coastAt: speed + 50}, {coastAt: 1}, {brakeTo: 0.92 * speed}}
	if s.thrifty {
		return cheap
	}
	return append(cheap, []plan{
		{delay: 0.02}, {weave: 2.2}, {delay: 0.05}, {delay: 0.09}, {toEdge: true}, {toEdge: true, weave: 0.5}, {toEdge: true, weave: 1.6},
		{delay: 0.15}, {brakeTo: 0.8 * speed}, {delay: 0.24}, {delay: 0.36}, {delay: 0.5}, {brakeTo: 0.6 * speed},
	}...)
}

// A search imagines hops. It does not know the errors that the bot will really make.
type search struct {
	goal    float64 // the distance along the route that a plan must reach alive
	margin  float64 // the room that a landing must have on every side
	thrifty bool    // it tries only plans that stay off the ground
	budget  int
}

// choosePlan looks for a plan that is cheap and safe, then for one that is safe,
// and failing that for one that just makes it.
func (b *Bot) choosePlan(state movement.State) plan {
	simulated := *b
	simulated.random.Seed(simulated.random.Uint64(), 1)
	if isCircle(b.technique()) {
		return simulated.planCircle(state)
	}
	goal := b.progress(state.Origin) + b.horizon()*max(state.Velocity.Speed(), 400)
	margin := b.edgeMargin()
	if b.aimError > 0 || b.steady {
		margin += 12
	}
	chosen, furthest := plan{}, math.Inf(-1)
	for _, s := range [...]search{{margin: margin, thrifty: true}, {margin: margin}, {margin: math.Inf(-1)}} {
		s.goal, s.budget = goal, planBudget
		if p, reached := s.best(&simulated, state, planHops); reached > furthest {
			chosen, furthest = p, reached
		}
		if furthest >= goal || b.effort.isSpent() {
			break
		}
	}
	return chosen
}

// horizon returns how many seconds ahead to plan. Where hops are short, planHops
// of them could never last planSeconds, and every search would run to its end.
func (b *Bot) horizon() float64 {
	const jumpSpeed = 270
	hop := max(2*jumpSpeed/b.rules.Get(movement.Gravity)-2*b.dt, b.dt) // a landing is found a little early
	return min(planSeconds, 0.7*planHops*hop)
}

// best returns the first plan that reaches the goal within so many hops, or else
// the one that gets furthest.
func (s *search) best(b *Bot, state movement.State, hops int) (chosen plan, reached float64) {
	here := b.progress(state.Origin)
	if how := b.technique(); here >= s.goal || b.route.Done() || !b.jumps(how) || isCircle(how) {
		return plan{}, s.goal
	}
	if hops == 0 {
		return plan{}, here
	}
	reached = math.Inf(-1)
	for _, p := range s.choices(b, state) {
		next := *b
		next.plan = p
		end, landed := s.imagine(&next, state)
		// A near miss is worth a little: the real hop may go better than imagined.
		got := here + (next.progress(end.Origin)-here)/1000
		if landed {
			_, got = s.best(&next, end, hops-1)
		}
		if got > reached {
			chosen, reached = p, got
		}
		if reached >= s.goal || s.budget < 0 || b.effort.isSpent() {
			break
		}
	}
	return chosen, reached
}

// imagine plays to the next landing, and reports whether all went well.
func (s *search) imagine(b *Bot, state movement.State) (movement.State, bool) {
	from, jumped := state, false
	for seconds := 0.0; seconds < longestFlight && !b.route.Done() && !b.effort.ended; seconds += b.dt {
		speed := state.Velocity.Speed()
		var report movement.Report
		state, report = b.imagineTick(state)
		s.budget--
		jumped = jumped || report.Jumped
		switch {
		case b.crashed(state, report, speed):
			return state, false
		case report.Landed && jumped && (b.landsTooSlowly(from, state) || b.skipsTakeOff(from, state)):
			return state, false
		case report.Landed && jumped:
			return state, math.IsInf(s.margin, -1) || b.hasRoom(state, s.margin)
		}
	}
	return state, true
}

// imagineTick plays a tick of the present plan.
func (b *Bot) imagineTick(state movement.State) (movement.State, movement.Report) {
	state, report := movement.Step(b.rules, b.level.World, state, b.act(state))
	b.observe(state)
	b.effort.spend()
	return state, report
}

// crashed reports whether a tick that began at a speed ended in a fall, in deep water or lava, or hard against a wall.
func (b *Bot) crashed(state movement.State, report movement.Report, speed float64) bool {
	return state.Origin.Z-movement.FeetDepth < b.level.FallZ || report.Swam || state.Liquid == movement.Lava ||
		report.HitWall && state.Velocity.Speed() < 0.85*speed
}

// landsTooSlowly reports whether a hop has come into a gate that needs more speed.
func (b *Bot) landsTooSlowly(from, state movement.State) bool {
	return slices.ContainsFunc(b.level.Gates, func(gate levels.Gate) bool {
		return !gate.Waits && state.Velocity.Speed() < gate.MinSpeed && gate.Admits(state, state, false) && !gate.Admits(from, from, false)
	})
}

// skipsTakeOff reports whether a hop has flown over a gate that would score a take-off.
func (b *Bot) skipsTakeOff(from, state movement.State) bool {
	return slices.ContainsFunc(b.level.Gates, func(gate levels.Gate) bool {
		enter, leave := gate.Outline.Clip(from.Origin, state.Origin)
		return gate.When == levels.TakingOff && gate.Optional && 0 < enter && enter <= leave && leave < 1
	})
}

// hasRoom reports whether a landing has floor on every side.
func (b *Bot) hasRoom(state movement.State, margin float64) bool {
	for turn := 0.0; turn < 360; turn += 90 {
		probe := state
		probe.Velocity = movement.Direction(state.Velocity.Yaw() + turn)
		if !b.groundAhead(probe, margin) {
			return false
		}
	}
	return true
}
