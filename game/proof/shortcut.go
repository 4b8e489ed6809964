package proof

import (
	"math"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/internal/route"
	"wishdir/game/judge"
	"wishdir/game/line"
	"wishdir/levels"
	"wishdir/movement"
)

// A phase is a part of a try at a shortcut: what is done, and until when.
type phase struct {
	play func(*shortcutPlayer) (control.Keys, float64)
	done func(p *shortcutPlayer, seconds float64) bool // nil for the last
}

// shortcuts lists the tries at each shortcut. They react at once and never wobble, so a drill that
// stops them stops a person.
var shortcuts = func() map[levels.Shortcut][][]phase {
	after := func(limit float64) func(*shortcutPlayer, float64) bool {
		return func(_ *shortcutPlayer, seconds float64) bool { return seconds >= limit }
	}
	walk, hop := phase{play: (*shortcutPlayer).onFoot}, phase{play: (*shortcutPlayer).hop}
	circleJump := phase{(*shortcutPlayer).circleJump, func(p *shortcutPlayer, _ float64) bool { return !p.State().OnGround }}
	walkToFinish := phase{(*shortcutPlayer).onFoot, (*shortcutPlayer).isNearFinish}
	spin, spinWithForward := (*shortcutPlayer).spin, (*shortcutPlayer).spinWithForward
	return map[levels.Shortcut][][]phase{
		levels.OneCircleJump: {{walk}},
		levels.ForwardAndHop: {{hop}, {circleJump, hop}},
		levels.Spinning: {
			{{play: spin}}, {{play: spinWithForward}},
			{{spin, after(6)}, hop}, {walkToFinish, {spin, after(6)}, hop}, {walkToFinish, {spinWithForward, after(6)}, hop},
		},
		levels.OnTheSpot: {{{play: (*shortcutPlayer).hopOnTheSpot}}, {{(*shortcutPlayer).hopOnTheSpot, after(12)}, walk}},
	}
}()

// botFlaws are the shortcuts that the expert tries too, since it can plan its jumps.
var botFlaws = map[levels.Shortcut]levels.Flaw{levels.ForwardAndHop: levels.NoStrafing, levels.OneSide: levels.OneSideOnly}

// tryShortcut returns the best attempt that shortcut makes at level.
func tryShortcut(level *levels.Level, shortcut levels.Shortcut) (best *game.Attempt) {
	if shortcut == levels.Unarmed {
		return line.Foil(level, levels.NoWeapon)
	}
	terms := game.TermsOf(level, level.Standard(level.Ruleset))
	keep := func(a *game.Attempt) {
		if best == nil || a.Result().Beats(level.File, best.Result()) {
			best = a
		}
	}
	if flaw, has := botFlaws[shortcut]; has {
		a := game.Demonstrate(plainRoute(level), terms.Rules, bot.Expert().Without(flaw), 0, nil)
		keep(a)
	}
	for _, plan := range shortcuts[shortcut] {
		keep(playShortcut(game.NewSession(level, terms), plan))
	}
	return best
}

// plainRoute returns level with the special techniques of its route made plain hops.
func plainRoute(level *levels.Level) *levels.Level {
	return route.Changed(level, func(_ int, leg *levels.Leg) {
		if leg.How != levels.Stop && leg.How != levels.Drift {
			leg.How = levels.Hop
		}
	})
}

func playShortcut(s *game.Session, plan []phase) *game.Attempt {
	p := &shortcutPlayer{Attempt: s.Attempt(), route: route.Follower{Level: s.Level}, yaw: s.Yaw(), side: 1, moves: bot.Pin(control.StandardMoves(), s.Level.Drill.Moves)}
	dt, since := p.Rules().TickSeconds(), 0.0
	for now := 0.0; p.Outcome() == judge.Playing && now < 2*judge.TimeLimit(s.Level); now += dt {
		if plan[0].done != nil && plan[0].done(p, now-since) {
			plan, since = plan[1:], now
		}
		p.follow()
		keys, yaw := plan[0].play(p)
		keys.Run = !p.moves.AlwaysRun
		p.yaw = s.Tick(p.moves, keys, yaw)
	}
	return p.Attempt
}

// A shortcutPlayer plays a drill without learning what it teaches.
type shortcutPlayer struct {
	*game.Attempt
	route     route.Follower
	moves     control.Moves
	yaw, side float64
	passed    int     // gates
	windUp    float64 // seconds spent on a circle jump
}

func (p *shortcutPlayer) follow() {
	if p.Samples()[p.Tick()].PutBack() {
		p.route.Locate(p.State().Origin)
	}
	if next := p.NextGate(); next > p.passed && p.Level.Gates[next-1].IsStop() && p.route.Current().How == levels.Stop {
		p.route.Leg++
	}
	p.passed = p.NextGate()
	for !p.route.Done() && !p.isStopping() && p.route.Remaining(p.route.Leg, p.State().Origin) <= 8 {
		p.route.Leg++
	}
}

func (p *shortcutPlayer) isStopping() bool {
	return p.gate().IsStop() && p.route.Current().How == levels.Stop
}

func (p *shortcutPlayer) gate() *levels.Gate { return &p.Level.Gates[p.GateAhead()] }

func (p *shortcutPlayer) heading() float64 {
	if p.isStopping() {
		return p.gate().Outline.Centre().Sub(p.State().Origin).Yaw()
	}
	return p.route.Bearing(p.State().Origin, 120, func(levels.Leg) bool { return false })
}

func (p *shortcutPlayer) isInGate() bool {
	return p.gate().Outline.Touches(p.State().Origin, p.State().Origin)
}

func (p *shortcutPlayer) isNearFinish(float64) bool {
	here, finish := p.State().Origin, len(p.Level.Gates)-1
	return p.GateAhead() == finish && p.gate().Outline.Touches(here, here.Add(movement.Direction(p.heading()).Scale(450)))
}

func (p *shortcutPlayer) hasFloorAhead(distance float64) bool {
	z, found := p.Level.World.GroundBelow(p.State().Origin.Add(movement.Direction(p.heading()).Scale(distance)))
	return found && z >= p.Level.FallZ
}

func (p *shortcutPlayer) mayJump() bool { return p.State().OnGround && !p.State().JumpLatched }

// onFoot runs, with a circle jump wherever a gap or a gate needs a jump.
func (p *shortcutPlayer) onFoot() (control.Keys, float64) {
	wantsJump := p.gate().When == levels.TakingOff || p.gate().When == levels.TakingOffCleanly
	switch {
	case !p.State().OnGround:
		p.windUp = 0
		if p.hasFloorAhead(0) { // only a gap is worth strafing over
			return control.Keys{Forward: true}, p.heading()
		}
		return p.weave(false)
	case p.gate().IsStop() && p.isInGate():
		return control.Keys{}, p.yaw
	case wantsJump && p.isInGate():
		return p.circleJump()
	case !p.gate().IsStop() && !(p.hasFloorAhead(180) && p.hasFloorAhead(90) && p.hasFloorAhead(24)):
		keys, yaw := p.weave(true)
		keys.Jump = p.mayJump() && !p.hasFloorAhead(24)
		return keys, yaw
	}
	return control.Keys{Forward: true}, p.heading()
}

func (p *shortcutPlayer) circleJump() (control.Keys, float64) {
	keys, yaw := p.weave(true)
	p.windUp += p.Rules().TickSeconds()
	keys.Jump = p.mayJump() && p.windUp > 0.45 && math.Abs(movement.WrapAngle(p.heading()-p.State().Velocity.Yaw())) < 4
	return keys, yaw
}

// weave strafes at the best angle, in swings that are short enough to hold the line.
func (p *shortcutPlayer) weave(onGround bool) (control.Keys, float64) {
	const swing = 20 // degrees
	rules, velocity := p.Rules(), p.State().Velocity
	if velocity.Speed() < 200 {
		return control.Keys{Forward: true}, p.heading()
	}
	if p.side*movement.WrapAngle(p.heading()-velocity.Yaw()) < -swing {
		p.side = -p.side
	}
	keys := control.Keys{Forward: onGround || rules.Ruleset().IsQuake3(), Left: p.side > 0, Right: p.side < 0, Run: !p.moves.AlwaysRun}
	cmd, speed, footing := p.moves.Command(rules, keys, 0), velocity.Speed(), movement.InAir
	if onGround {
		speed, footing = rules.Coast(speed, rules.TickSeconds()), movement.OnFloor
	}
	return keys, velocity.Yaw() + p.side*rules.Thrust(cmd, footing).BestAngle(speed) - cmd.WishOffset()
}

func (p *shortcutPlayer) hop() (control.Keys, float64) {
	return control.Keys{Forward: true, Jump: p.mayJump() && p.State().Velocity.Speed() > 300}, p.heading()
}

func (p *shortcutPlayer) hopOnTheSpot() (control.Keys, float64) {
	return control.Keys{Jump: p.mayJump()}, p.yaw
}

func (p *shortcutPlayer) spin() (control.Keys, float64) {
	const rate = 220 // degrees a second
	return control.Keys{Left: true, Jump: p.mayJump() && p.State().Velocity.Speed() > 250}, p.yaw + rate*p.Rules().TickSeconds()
}

func (p *shortcutPlayer) spinWithForward() (control.Keys, float64) {
	keys, yaw := p.spin()
	keys.Forward = true
	return keys, yaw
}
