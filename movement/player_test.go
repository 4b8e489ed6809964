package movement_test

import (
	"math"
	"testing"

	"wishdir/game/replay"
	. "wishdir/movement"
)

// A player is a state with its rules and world, for tests that read as play.
type player struct {
	State
	rules  Rules
	world  *World
	report Report
	dt     float64
}

func block(x0, y0, x1, y1, bottom, top float64) Solid {
	return Solid{Outline: [][2]float64{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}, Bottom: bottom, Top: top}
}

func ground() Solid { return block(-20000, -20000, 20000, 20000, -64, 0) }

func mustWorld(t testing.TB, solids ...Solid) *World {
	t.Helper()
	world, err := NewWorld(solids)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

// standing returns a player who stands at the origin among solids, or on open ground if there are none.
func standing(t testing.TB, ruleset Ruleset, solids ...Solid) *player {
	if len(solids) == 0 {
		solids = []Solid{ground()}
	}
	p := &player{rules: ruleset.Rules(), world: mustWorld(t, solids...)}
	p.State = State{Origin: Vec{Z: ruleset.RestHeight()}, OnGround: true}
	p.dt = p.rules.TickSeconds()
	return p
}

func (p *player) set(t testing.TB, s Setting, value float64) *player {
	t.Helper()
	if err := p.rules.Set(s, value); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *player) every(seconds float64) *player { p.dt = seconds; return p }

func (p *player) moving(speed float64) *player { p.Velocity.X = speed; return p }

func (p *player) motion() replay.Motion { return replay.MotionOf(p.State) }

// command scales keys of −1, 0 or 1 to a run.
func (p *player) command(forward, side, yaw float64, jump bool) Command {
	full := 400.0
	if p.rules.Ruleset().IsQuake3() {
		full = FullMove
	}
	return Command{Seconds: p.dt, Forward: forward * full, Side: side * full, Yaw: yaw, Jump: jump}
}

func (p *player) tick(forward, side, yaw float64, jump bool) {
	p.State, p.report = Step(&p.rules, p.world, p.State, p.command(forward, side, yaw, jump))
}

// bestTick holds forward at the angle that the package says is best.
func (p *player) bestTick(jump bool) {
	speed, footing := p.speed(), InAir
	if p.OnGround {
		speed, footing = p.rules.Coast(speed, p.dt), OnFloor
	}
	angle := p.rules.Thrust(p.command(1, 0, 0, jump), footing).BestAngle(speed)
	p.tick(1, 0, p.Velocity.Yaw()+angle, jump)
}

// ticksUntil holds forward (1) or nothing (0) until done.
func (p *player) ticksUntil(forward float64, done func() bool) int {
	ticks := 0
	for ; !done() && ticks < 10000; ticks++ {
		p.tick(forward, 0, 0, false)
	}
	return ticks
}

// hop jumps with no keys, and returns the ticks until grounded and the height gained.
func (p *player) hop() (ticks int, height float64) {
	floor := p.Origin.Z
	p.tick(0, 0, 0, true)
	ticks = 1 + p.ticksUntil(0, func() bool {
		height = max(height, p.Origin.Z-floor)
		return p.OnGround
	})
	return ticks, height
}

func (p *player) speed() float64 { return p.Velocity.Speed() }

// figure checks got against want, to as many decimal places as decimals says.
func figure(t *testing.T, what string, got, want float64, decimals int) {
	t.Helper()
	if !(math.Abs(got-want) <= 0.5001*math.Pow10(-decimals)) {
		t.Errorf("%s = %.*f, want %.*f", what, decimals+2, got, decimals, want)
	}
}

func count(t *testing.T, what string, got, want int) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %d, want %d", what, got, want)
	}
}
