package line

import (
	"slices"

	"wishdir/game/bot"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A course is a problem made ready to play. It does not change, so goroutines share it.
type course struct {
	*Problem
	// controls are those of the start.
	*controls
	plain, hasted controls
	dt            float64
	targets       []target
	// limitsKeys says that some gate has a rule for the keys.
	limitsKeys bool
	// hasRunUp says that the clock is still to be started.
	hasRunUp bool
	// wadesInLava says that the start or the guide is in lava, which then does not end a try at a Landing.
	wadesInLava bool
	// armed says that the start or the map has a weapon, which may be fired.
	armed bool
	// routeShots is nil unless the problem keeps to them.
	routeShots []routeShot
}

func newCourse(p *Problem) *course {
	level, moves := p.Level, p.Moves
	if level.Drill != nil {
		moves = bot.Pin(moves, level.Drill.Moves)
	}
	c := &course{Problem: p, plain: newControls(&p.Rules, moves), hasted: newControls(new(p.Rules.Hasted()), moves), dt: p.Rules.TickSeconds()}
	c.controls = c.controlsOf(&p.Start)
	c.armed = p.Flaw != levels.NoWeapon && (p.Start.Weapons != 0 || level.Stage != nil && level.Stage.Weapons != 0)
	if p.Landing == nil {
		_, running := p.Judge.ClockStart()
		c.hasRunUp = level.Timers.Start && !running
		c.limitsKeys = slices.ContainsFunc(level.Gates, func(g levels.Gate) bool { return g.Keys != levels.AnyKeys && g.Keys != levels.WallShots })
	}
	inLava := func(origin movement.Vec) bool {
		origin.Z -= movement.FeetDepth - 1
		return level.World.LiquidAt(origin) == movement.Lava
	}
	c.wadesInLava = inLava(p.Start.Origin) || slices.ContainsFunc(p.Guide, inLava)
	c.targets = c.findTargets()
	if p.KeepsToRoute {
		c.routeShots = c.findRouteShots()
	}
	return c
}

// controlsOf returns those of a player in state.
func (c *course) controlsOf(state *movement.State) *controls {
	if state.Haste {
		return &c.hasted
	}
	return &c.plain
}

// A fate is how a runner is getting on.
type fate uint8

const (
	running fate = iota
	arrived
	lost
)

// A runner is one try in progress. A copy is a snapshot.
type runner struct {
	state movement.State
	hand  hand
	fate  fate
	slick bool // the floor, when last stood on
	blown bool // a shot has pushed it since then
	// ticks counts from the problem's start, and runUp is how many of them came before the clock started.
	ticks, runUp int32
	// place is the compass's note of where it is.
	place int32
	// risk is what a careful pass holds against it, as a distance.
	risk  float32
	judge judge.Judge
}

func (c *course) start() runner {
	r := runner{state: c.Start, hand: c.handAt(c.Held, c.Yaw), judge: c.Judge}
	if c.armed && c.Start.Weapon == movement.GrenadeLauncher && c.Start.Weapons.Has(movement.RocketLauncher) {
		r.hand.draw = movement.RocketLauncher
	}
	return r
}

// clock returns the ticks that count against r.
func (r *runner) clock() int32 { return r.ticks - r.runUp }

// isRunningUp reports whether r's clock is still to start.
func (c *course) isRunningUp(r *runner) bool { return c.hasRunUp && r.runUp == 0 }

// A player plays ticks on a course. Each goroutine has its own.
type player struct {
	*course
	// controls are those of the runner whose tick is being played.
	*controls
	// last has no works.
	last   ledger.Tick
	played int
	// scratch saves allocating a runner for each try.
	scratch runner
	// beforeTry is a state from which a tick may have to be played again.
	beforeTry movement.State
	// slip is an error in the view, in degrees.
	slip float64
	// report, unless it is nil, is called every ticksPerReport.
	report func()
}

// step plays a tick of m.
func (p *player) step(r *runner, m move) {
	state, hand := &r.state, r.hand
	p.controls = p.controlsOf(state)
	canJump := state.OnGround && !state.JumpLatched
	jumps := m.jump == atOnce && (canJump || state.Immersion >= movement.ToTheWaist) ||
		m.jump == beforeEdge && canJump && !p.hasFloorAt(p.around(state, false), state.Origin.Add(state.Velocity.Flat().Scale(edgeSeconds)))
	looksForEdge := m.jump == atEdge && canJump
	if looksForEdge {
		p.beforeTry = *state
	}
	if p.try(r, m, jumps); looksForEdge && !state.OnGround {
		r.state, r.hand = p.beforeTry, hand
		p.try(r, m, true)
	}
	t := &p.last
	r.ticks++
	if t.Report.Footing != movement.InAir {
		r.slick = t.Report.Footing == movement.OnSlick
	}
	if p.armed {
		r.blown = !t.After.OnGround && (r.blown || t.Report.Burst.Push != movement.Vec{})
	}
	if t.Report.Found != movement.NoWeapon {
		r.hand.draw = t.Report.Found // as the game's client does
	}
	if t.Report.Teleported {
		r.hand.yaw, r.place = t.Report.Yaw, anywhere
	}
	if p.Landing != nil {
		r.fate = p.judgeLanding(t)
	} else {
		r.fate = p.judgeLevel(r, t)
	}
}

// try moves r's hand and its state on by a tick, which it leaves in p.last.
func (p *player) try(r *runner, m move, jump bool) {
	if m.crouch || m.shot.weapon != movement.NoWeapon || r.hand.trickHand != (trickHand{}) {
		p.last.Advance(&p.Rules, p.Level.World, &r.state, p.trickCommand(r, m, jump))
	} else {
		p.last.Advance(&p.Rules, p.Level.World, &r.state, p.command(&r.hand, m, r.state.Velocity, p.footingOf(r, jump), jump, p.slip))
	}
	if p.played++; p.played%ticksPerReport == 0 && p.report != nil {
		p.report()
	}
}

// footingOf returns the rule of acceleration for the next tick of r, in which it may jump.
func (c *course) footingOf(r *runner, jump bool) movement.Footing {
	switch {
	case !r.state.OnGround || jump && !c.Rules.Ruleset().HopsCostSpeed():
		return movement.InAir
	case r.slick:
		return movement.OnSlick
	}
	return movement.OnFloor
}

func (c *course) judgeLanding(t *ledger.Tick) fate {
	after := &t.After
	switch {
	case t.Report.Killed || t.Report.Forbidden || after.Origin.Z-movement.FeetDepth < c.Level.FallZ:
		return lost
	case after.Liquid == movement.Lava && after.Immersion > movement.Dry && !c.wadesInLava:
		return lost
	case after.OnGround && after.Origin.Sub(*c.Landing).Len() <= LandingReach-c.Doubt:
		return arrived
	}
	return running
}

// judgeLevel asks r's judge about t. A fall is the end, even where the level would put the player back.
func (c *course) judgeLevel(r *runner, t *ledger.Tick) fate {
	_, respawn := r.judge.Watch(c.Level, t, c.Tick+int(r.ticks))
	if from, started := r.judge.ClockStart(); c.hasRunUp && started {
		r.runUp = int32(from - c.Tick)
	}
	switch outcome := r.judge.Outcome(); {
	case outcome == judge.Finished:
		return arrived
	case outcome != judge.Playing || respawn != nil:
		return lost
	}
	return running
}

// lineOf plays moves from the start, and returns them as a line.
func (p *player) lineOf(moves plan) *Line {
	r := p.start()
	l := &Line{Path: []movement.Vec{r.state.Origin}}
	for _, m := range moves {
		p.step(&r, m)
		l.Commands, l.Path = append(l.Commands, p.last.Command), append(l.Path, r.state.Origin)
	}
	l.Seconds = float64(r.clock()) * p.dt
	return l
}
