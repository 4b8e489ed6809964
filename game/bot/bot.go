// Package bot plays: it follows a level's route for demonstrations and for proof
// that a drill can be done, and it lends a player a hand as an assist.
//
// A bot has only a player's controls. It steers by where it is, and before each
// jump it imagines the next few hops to find a way that does not end in a gap.
package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"wishdir/game/control"
	"wishdir/game/internal/route"
	"wishdir/levels"
	"wishdir/movement"
)

// A Character is how well a bot plays.
type Character struct {
	turnRate float64 // the fastest turn, in degrees a second
	aimError float64 // the spread of a drifting error in the aim, in degrees
	keyDelay float64 // seconds by which the side key follows the turn
	steady   bool    // turns at one pace in the air, whatever the best angle is
	onKeys   bool    // turns at the full rate or not at all
	flaw     levels.Flaw
}

// Expert aims perfectly, and turns at most 360° a second.
func Expert() Character { return Character{turnRate: 360} }

// Learner is the expert with a drifting aim error of 2°.
func Learner() Character { return Character{turnRate: 360, aimError: 2} }

// Novice turns at a steady 90 to 140° a second, presses keys 100 ms late and
// knows no circle jump.
func Novice() Character {
	return Character{turnRate: noviceFastest, keyDelay: 0.1, steady: true, flaw: levels.NoCircleJump}
}

const noviceSlowest, noviceFastest = 90, 140

// OnTurnKeys returns the character turning with the arrow keys, at 140° a second.
func (c Character) OnTurnKeys() Character {
	c.turnRate, c.onKeys = noviceFastest, true
	return c
}

// Without returns the character with one skill taken away.
func (c Character) Without(skill levels.Flaw) Character {
	c.flaw = skill
	return c
}

// A Bot follows one level's route. A copy is a snapshot, but for the effort
// of planning, which the two share.
type Bot struct {
	Character
	level *levels.Level
	// reach holds the distance along the route to the end of each leg.
	reach *[]float64
	rules *movement.Rules
	moves control.Moves
	dt    float64

	assist Assistant
	water  swimmer
	random rand.PCG
	route  route.Follower
	plan   plan
	effort *effort

	started bool
	yaw     float64
	aimOff  float64 // the present aim error
	pace    float64 // a steady character's turn rate for this swing
	turning float64 // and its rate right now, to the left
	side    float64 // the way it is turning: 1 is left, −1 right
	keySide float64 // the side key held, which may lag
	onSide  float64 // seconds since it changed sides

	last            movement.State
	held            control.Keys // on the tick before
	onGround, inAir float64      // seconds
	inSpin          int          // take-offs on a leg of circles
	planned         bool         // the next jump has its plan
}

// New returns a bot at the start of the level's route. The seed decides its errors.
func New(level *levels.Level, rules movement.Rules, character Character, seed uint64) *Bot {
	b := &Bot{Character: character, level: level, rules: &rules, moves: control.StandardMoves(), dt: rules.TickSeconds(), side: 1, keySide: 1}
	b.route.Level = level
	b.reach, b.effort = b.measureRoute(), &effort{left: mostEffort}
	b.random.Seed(seed, 0x9E3779B97F4A7C15)
	b.pace = b.between(noviceSlowest, noviceFastest)
	b.moves.AlwaysRun = !slices.ContainsFunc(level.Route, func(leg levels.Leg) bool { return leg.How == levels.PowerHop })
	if level.Drill != nil {
		b.moves = Pin(b.moves, level.Drill.Moves)
		b.assist.Assists = level.Drill.Assists
	}
	return b
}

// Pin returns the moves that a drill's terms make of a player's own.
func Pin(own control.Moves, pinned levels.Pinned) control.Moves {
	switch pinned {
	case levels.WalkMoves:
		return control.Moves{Forward: 200, Back: 200, Side: 350, RunFactor: 2}
	case levels.PowerMoves:
		return control.Moves{Forward: 400, Back: 400, Side: 700, RunFactor: 1}
	}
	return own
}

// An intent is what the bot means to do on a tick, before its hands limit it.
type intent struct {
	keys control.Keys
	yaw  float64
}

// Command returns the bot's next command. Call it once a tick, with the state
// that the last command led to.
func (b *Bot) Command(state movement.State) movement.Command {
	b.observe(state)
	b.effort.rest(b.dt)
	if !b.planned && state.OnGround && !b.water.afloat && b.jumps(b.technique()) {
		b.plan, b.planned = b.choosePlan(state), true
	}
	return b.act(state)
}

// act follows the present plan.
func (b *Bot) act(state movement.State) movement.Command {
	want := b.decide(state)
	if !b.started {
		b.yaw, b.started = want.yaw, true // a player aims before the clock starts
	}
	b.driftAim()
	reach := b.turnRate * b.dt
	turn := min(max(movement.WrapAngle(want.yaw+b.aimOff-b.yaw), -reach), reach)
	if b.onKeys {
		turn = reach * math.Round(turn/reach)
	}
	b.yaw += turn

	want.keys.Right = want.keys.Right && b.flaw != levels.OneSideOnly
	want.keys, b.yaw = b.assist.Help(b.rules, b.moves, state, b.running(want.keys), b.yaw)
	cmd := b.moves.CommandAfter(b.rules, b.held, want.keys, b.yaw)
	if b.taps(b.technique()) && b.landsWith(state, cmd) {
		want.keys.Forward = true // a tick early, since a press counts only half
		cmd = b.moves.CommandAfter(b.rules, b.held, want.keys, b.yaw)
	}
	b.held = want.keys
	return cmd
}

// observe keeps the bot's sense of time and place up to date.
func (b *Bot) observe(state movement.State) {
	const teleport = 64 // units beyond what a tick could cover
	if !b.started || state.Origin.Sub(b.last.Origin).Len2D() > teleport+b.last.Velocity.Speed()*b.dt {
		b.route.Locate(state.Origin)
		b.last, b.plan, b.planned = state, plan{}, false
	}
	if state.OnGround && !b.last.OnGround {
		b.onGround, b.planned = 0, false
	} else if state.OnGround && b.started {
		b.onGround += b.dt
	}
	b.water.observe(state)
	b.advance(state)
	b.inAir += b.dt
	if state.OnGround {
		b.inAir = 0
	}
	b.onSide += b.dt
	b.last = state
}

// driftAim moves the aim error as a random walk that is pulled back to zero.
func (b *Bot) driftAim() {
	const memory = 0.25 // seconds
	if b.aimError == 0 {
		return
	}
	keep := max(0, 1-b.dt/memory)
	normal := b.between(-1, 1) + b.between(-1, 1) + b.between(-1, 1) // variance 1
	b.aimOff = b.aimOff*keep + normal*b.aimError*math.Sqrt(1-keep*keep)
}

func (b *Bot) between(low, high float64) float64 {
	return low + (high-low)*float64(b.random.Uint64()>>11)/(1<<53)
}
