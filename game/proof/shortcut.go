package proof

import (
	"math"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/internal/route"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// A stint is a part of a way round a drill: what is done, and until when.
type stint struct {
	play func(*shortcutPlayer) (control.Keys, float64)
	done func(d *shortcutPlayer, seconds float64) bool // nil for the last
}

// shortcuts lists the tries at each way round. They see at once and never shake, so a
// drill that stops them stops a person.
var shortcuts = func() map[levels.Shortcut][][]stint {
	after := func(limit float64) func(*shortcutPlayer, float64) bool {
		return func(_ *shortcutPlayer, seconds float64) bool { return seconds >= limit }
	}
	walk, hop := stint{play: (*shortcutPlayer).onFoot}, stint{play: (*shortcutPlayer).hop}
	circleJump := stint{(*shortcutPlayer).circleJump, func(d *shortcutPlayer, _ float64) bool { return !d.State().OnGround }}
	walkToFinish := stint{(*shortcutPlayer).onFoot, (*shortcutPlayer).isNearFinish}
	spin, spinWithForward := (*shortcutPlayer).spin, (*shortcutPlayer).spinWithForward
	return map[levels.Shortcut][][]stint{
		levels.OneCircleJump: {{walk}},
		levels.ForwardAndHop: {{hop}, {circleJump, hop}},
		levels.Spinning: {
			{{play: spin}}, {{play: spinWithForward}},
			{{spin, after(6)}, hop}, {walkToFinish, {spin, after(6)}, hop}, {walkToFinish, {spinWithForward, after(6)}, hop},
		},
		levels.OnTheSpot: {{{play: (*shortcutPlayer).hopOnTheSpot}}, {{(*shortcutPlayer).hopOnTheSpot, after(12)}, walk}},
	}
}()

// botFlaws are the ways round that the expert tries too, since it can plan its jumps.
var botFlaws = map[levels.Shortcut]levels.Flaw{levels.ForwardAndHop: levels.NoStrafing, levels.OneSide: levels.OneSideOnly}

// tryShortcut returns the best attempt that a way round a drill makes.
func tryShortcut(level *levels.Level, way levels.Shortcut) (best *game.Attempt) {
	terms := game.TermsOf(level, level.Ruleset.Rules())
	keep := func(a *game.Attempt) {
		if best == nil || a.Result().Beats(level.File, best.Result()) {
			best = a
		}
	}
	if flaw, has := botFlaws[way]; has {
		a := game.Demonstrate(plainRoute(level), terms.Rules, bot.Expert().Without(flaw), 0, nil)
		keep(a)
	}
	for _, plan := range shortcuts[way] {
		keep(playShortcut(game.NewSession(level, terms), plan))
	}
	return best
}

// plainRoute returns the level with the special techniques of its route made plain hops.
func plainRoute(level *levels.Level) *levels.Level {
	plain := *level
	plain.File = new(*level.File)
	plain.Route = nil
	for _, leg := range level.Route {
		if leg.How != levels.Stop && leg.How != levels.Drift {
			leg.How = levels.Hop
		}
		plain.Route = append(plain.Route, leg)
	}
	return &plain
}

func playShortcut(s *game.Session, plan []stint) *game.Attempt {
	d := &shortcutPlayer{Attempt: s.Attempt(), route: route.Follower{Level: s.Level}, yaw: s.Yaw(), side: 1, moves: bot.Pin(control.StandardMoves(), s.Level.Drill.Moves)}
	dt, since := d.Rules().TickSeconds(), 0.0
	for now := 0.0; d.Outcome() == judge.Playing && now < 2*judge.TimeLimit(s.Level); now += dt {
		if plan[0].done != nil && plan[0].done(d, now-since) {
			plan, since = plan[1:], now
		}
		d.follow()
		keys, yaw := plan[0].play(d)
		keys.Run = !d.moves.AlwaysRun
		d.yaw = s.Tick(d.moves, keys, yaw)
	}
	return d.Attempt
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

func (d *shortcutPlayer) follow() {
	if d.Samples()[d.Tick()].PutBack() {
		d.route.Locate(d.State().Origin)
	}
	if next := d.NextGate(); next > d.passed && d.Level.Gates[next-1].IsStop() && d.route.Current().How == levels.Stop {
		d.route.Leg++
	}
	d.passed = d.NextGate()
	for !d.route.Done() && !d.isStopping() && d.route.Remaining(d.route.Leg, d.State().Origin) <= 8 {
		d.route.Leg++
	}
}

func (d *shortcutPlayer) isStopping() bool {
	return d.gate().IsStop() && d.route.Current().How == levels.Stop
}

func (d *shortcutPlayer) gate() *levels.Gate { return &d.Level.Gates[d.GateAhead()] }

func (d *shortcutPlayer) heading() float64 {
	if d.isStopping() {
		return d.gate().Outline.Centre().Sub(d.State().Origin).Yaw()
	}
	return d.route.Bearing(d.State().Origin, 120, func(levels.Leg) bool { return false })
}

func (d *shortcutPlayer) isInGate() bool {
	return d.gate().Outline.Touches(d.State().Origin, d.State().Origin)
}

func (d *shortcutPlayer) isNearFinish(float64) bool {
	here, finish := d.State().Origin, len(d.Level.Gates)-1
	return d.GateAhead() == finish && d.gate().Outline.Touches(here, here.Add(movement.Direction(d.heading()).Scale(450)))
}

func (d *shortcutPlayer) hasFloorAhead(distance float64) bool {
	z, found := d.Level.World.GroundBelow(d.State().Origin.Add(movement.Direction(d.heading()).Scale(distance)))
	return found && z >= d.Level.FallZ
}

func (d *shortcutPlayer) mayJump() bool { return d.State().OnGround && !d.State().JumpLatched }

// onFoot runs, with a circle jump wherever a gap or a gate needs a jump.
func (d *shortcutPlayer) onFoot() (control.Keys, float64) {
	wantsJump := d.gate().When == levels.TakingOff || d.gate().When == levels.TakingOffCleanly
	switch {
	case !d.State().OnGround:
		d.windUp = 0
		if d.hasFloorAhead(0) { // only a gap is worth strafing over
			return control.Keys{Forward: true}, d.heading()
		}
		return d.weave(false)
	case d.gate().IsStop() && d.isInGate():
		return control.Keys{}, d.yaw
	case wantsJump && d.isInGate():
		return d.circleJump()
	case !d.gate().IsStop() && !(d.hasFloorAhead(180) && d.hasFloorAhead(90) && d.hasFloorAhead(24)):
		keys, yaw := d.weave(true)
		keys.Jump = d.mayJump() && !d.hasFloorAhead(24)
		return keys, yaw
	}
	return control.Keys{Forward: true}, d.heading()
}

func (d *shortcutPlayer) circleJump() (control.Keys, float64) {
	keys, yaw := d.weave(true)
	d.windUp += d.Rules().TickSeconds()
	keys.Jump = d.mayJump() && d.windUp > 0.45 && math.Abs(movement.WrapAngle(d.heading()-d.State().Velocity.Yaw())) < 4
	return keys, yaw
}

// weave strafes at the best angle, in swings that are short enough to hold the line.
func (d *shortcutPlayer) weave(onGround bool) (control.Keys, float64) {
	const swing = 20 // degrees
	rules, velocity := d.Rules(), d.State().Velocity
	if velocity.Speed() < 200 {
		return control.Keys{Forward: true}, d.heading()
	}
	if d.side*movement.WrapAngle(d.heading()-velocity.Yaw()) < -swing {
		d.side = -d.side
	}
	keys := control.Keys{Forward: onGround || rules.Ruleset().IsQuake3(), Left: d.side > 0, Right: d.side < 0, Run: !d.moves.AlwaysRun}
	cmd, speed, footing := d.moves.Command(rules, keys, 0), velocity.Speed(), movement.InAir
	if onGround {
		speed, footing = rules.Coast(speed, rules.TickSeconds()), movement.OnFloor
	}
	return keys, velocity.Yaw() + d.side*rules.Thrust(cmd, footing).BestAngle(speed) - cmd.WishOffset()
}

func (d *shortcutPlayer) hop() (control.Keys, float64) {
	return control.Keys{Forward: true, Jump: d.mayJump() && d.State().Velocity.Speed() > 300}, d.heading()
}

func (d *shortcutPlayer) hopOnTheSpot() (control.Keys, float64) {
	return control.Keys{Jump: d.mayJump()}, d.yaw
}

func (d *shortcutPlayer) spin() (control.Keys, float64) {
	const rate = 220 // degrees a second
	return control.Keys{Left: true, Jump: d.mayJump() && d.State().Velocity.Speed() > 250}, d.yaw + rate*d.Rules().TickSeconds()
}

func (d *shortcutPlayer) spinWithForward() (control.Keys, float64) {
	keys, yaw := d.spin()
	keys.Forward = true
	return keys, yaw
}
