// Package bot plays: it follows a level's route for demonstrations and for proof
// that a drill can be done, and it does part of a player's work as an assist.
//
// A bot has only a player's controls. Its pilot plays each tick by the style of the route's present leg.
// Before each jump, its planner plays the next few hops on copies of the pilot, to find a way that does not
// end in a gap.
package bot

import (
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A Bot follows one level's route. A copy is a snapshot, but for the effort
// of planning, which the two share.
type Bot struct {
	pilot   pilot
	planner planner
}

// New returns a bot that plays level under rules as character, from the start of its route. seed decides its errors.
func New(level *levels.Level, rules movement.Rules, character Character, seed uint64) *Bot {
	w := &world{level: level, rules: &rules, dt: rules.TickSeconds()}
	return &Bot{newPilot(w, character, seed), planner{w, &effort{left: mostEffort}}}
}

// Command returns the bot's next command. Call it once a tick, with the state
// that the last command led to.
func (b *Bot) Command(state movement.State) movement.Command {
	p := &b.pilot
	p.observe(&state)
	b.planner.effort.refill(p.world.dt)
	if !p.planned && state.OnGround && !p.water.afloat && p.jumps(p.route.style()) {
		p.plan, p.planned = b.planner.choosePlan(*p, state), true
	}
	return p.act(&state)
}

// Watch has the bot call monitor while it plans, with no share done. Once that has stopped it,
// the bot plans no more, and so plays badly.
func (b *Bot) Watch(monitor slow.Monitor) {
	// A tick among solids that all overlap costs in proportion to them.
	e, solids := b.planner.effort, len(b.planner.world.level.Solids)
	e.monitor, e.every = monitor, min(100, 1+1000/max(solids, 1))
}

// Done reports whether the bot has reached the end of the route.
func (b *Bot) Done() bool { return b.pilot.started && b.pilot.route.Done() }

// Progress returns the index of the leg that the bot was on at its last command,
// how far along the route it was, and the route's length.
func (b *Bot) Progress() (leg int, covered, length float64) {
	route := &b.pilot.route
	if b.pilot.started {
		covered = route.covered(b.pilot.last.Origin)
	}
	last := len(route.distances) - 1
	return min(route.Leg, last), covered, route.distances[last]
}

// Pin returns the moves that a drill plays with: those that pinned names, or else own.
func Pin(own control.Moves, pinned levels.Pinned) control.Moves {
	switch pinned {
	case levels.WalkMoves:
		return control.Moves{Forward: 200, Back: 200, Side: 350, RunFactor: 2}
	case levels.PowerMoves:
		return control.Moves{Forward: 400, Back: 400, Side: 700, RunFactor: 1}
	}
	return own
}
