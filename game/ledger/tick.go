// Package ledger explains where a player's speed came from and where it went, tick by
// tick, and gauges their turn. All speeds are horizontal.
package ledger

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// A Tick is one step of the physics with all that went in and came out.
type Tick struct {
	Before, After movement.State
	Command       movement.Command
	Report        movement.Report

	bobs bool // at the surface of a liquid that is too deep to wade
	// earlyPush is the part of the burst's push that came before the player's move.
	earlyPush movement.Vec
}

// Play returns the tick that cmd makes from state.
func Play(rules *movement.Rules, world *movement.World, state movement.State, cmd movement.Command) (t Tick) {
	t.Play(rules, world, &state, cmd)
	return t
}

// Play overwrites t with the tick that cmd makes from state, which may be t.After. It spares a loop the copies of [Play].
func (t *Tick) Play(rules *movement.Rules, world *movement.World, state *movement.State, cmd movement.Command) {
	if t.Before, t.Command = *state, cmd; state != &t.After {
		t.After = *state
	}
	t.After.Advance(rules, world, &t.Command, &t.Report)
	t.finish(rules, world, &t.After)
}

// Advance plays cmd on state itself, and overwrites t with that tick but for the works of its two states. It is for a search,
// which cannot spare their copies.
func (t *Tick) Advance(rules *movement.Rules, world *movement.World, state *movement.State, cmd movement.Command) {
	t.Before.SetPlayer(state)
	t.Command = cmd
	state.Advance(rules, world, &t.Command, &t.Report)
	t.After.SetPlayer(state)
	t.finish(rules, world, state)
}

// finish works out the rest of t, which has led to the state after.
func (t *Tick) finish(rules *movement.Rules, world *movement.World, after *movement.State) {
	t.bobs = isBobbing(world, after)
	t.findEarlyPush(rules.Ruleset())
}

// Grounded reports whether the tick was spent on the ground. Quake's jumping
// tick is, and the other games' is not. Nor is a swimmer's, even on the bottom.
func (t *Tick) Grounded() bool {
	slowed := t.Before.OnGround && t.startingSpeed()-t.Report.Coasting.Speed() > 1
	return (t.Report.Footing != movement.InAir || slowed) && !t.Report.Swam
}

// startingSpeed returns the speed on which friction and the keys acted.
func (t *Tick) startingSpeed() float64 {
	return t.ownStart().Speed() + t.Report.SlopeGain
}

// WishAngle returns the angle from the motion to the wish, positive to the left.
func (t *Tick) WishAngle() float64 {
	return movement.WrapAngle(t.Report.WishDir.Yaw() - t.Report.Coasting.Yaw())
}

// A Verdict sums up a tick in one word.
type Verdict uint8

// The verdicts.
const (
	Idle      Verdict = iota // no key, simply running, or in a liquid
	OnTarget                 // most of the gain that these keys allow
	TooLittle                // the wish is too near the motion
	TooMuch                  // the wish is too far round
	Braking                  // so far round that it takes speed away
)

// OnTargetShare is the share of the best gain that counts as on target.
const OnTargetShare = 0.8

// Rate judges the aim of thrust on a player who moves at speed, of which along is along the wish, and who ends at
// the speed result.
func Rate(thrust movement.Thrust, speed, along, result float64) Verdict {
	gain, best := result-speed, thrust.BestSpeed(speed)-speed
	switch {
	case best <= 0:
		return Idle
	case gain >= OnTargetShare*best:
		return OnTarget
	case underTurned(thrust, along):
		return TooLittle
	case gain >= 0:
		return TooMuch
	}
	return Braking
}

func underTurned(thrust movement.Thrust, along float64) bool {
	return along > max(0, thrust.Limit-thrust.Most)
}

// Verdict rates the tick's aim. Whatever rounding the velocity adds counts: every
// angle in a snap zone is as good as its best.
func (t *Tick) Verdict() Verdict {
	r := &t.Report
	if t.Wet() {
		return Idle
	}
	return Rate(r.Thrust, r.Coasting.Speed(), r.Along, r.Coasting.Speed()+t.airGain())
}

// airGain returns what the push added to the speed.
func (t *Tick) airGain() float64 {
	r := &t.Report
	gain := r.Pushed.Speed() - r.Coasting.Speed()
	if r.Footing == movement.InAir && r.Push > 0 {
		gain += max(0, t.snapped().Speed()-r.Moved.Speed())
	}
	return gain
}

// backwards reports whether the player looks back the way they came. The left key
// then goes with a right turn.
func (t *Tick) backwards() bool {
	return movement.Direction(t.Command.Yaw).Dot(t.Report.Coasting) < -0.5*t.Report.Coasting.Speed()
}

// bestAirSpeed returns what speed becomes in an air tick of seconds, with the best keys at the best angle and the
// jump key down if jump is set. No ruleset has stronger keys than forward and a side together, unless it is the
// side key alone.
func bestAirSpeed(rules *movement.Rules, speed, seconds float64, jump bool) float64 {
	both := movement.Command{Seconds: seconds, Forward: math.MaxInt16, Side: math.MaxInt16, Jump: jump}
	best := rules.Thrust(both, movement.InAir).BestSpeed(speed)
	if rules.Ruleset().Has(movement.StrafeAccelerate) {
		both.Forward = 0
		best = max(best, rules.Thrust(both, movement.InAir).BestSpeed(speed))
	}
	return best
}

// An Account splits a change of speed: it equals Possible less all the Lines.
type Account struct {
	Possible float64
	Lines    [levels.CauseCount]float64
}

// Add adds b to a, line by line.
func (a *Account) Add(b *Account) {
	a.Possible += b.Possible
	for cause, loss := range b.Lines {
		a.Lines[cause] += loss
	}
}

// Net returns the change of speed.
func (a *Account) Net() float64 {
	net := a.Possible
	for _, loss := range a.Lines {
		net -= loss
	}
	return net
}

// addContactAndRounding fills in what t lost after its push, which gave the speed pushed.
func (a *Account) addContactAndRounding(t *Tick, pushed float64) {
	moved := t.Report.Moved.Speed()
	a.Lines[levels.Contact] = pushed - moved - t.Report.SlopeGain
	a.Lines[levels.Rounding] = moved - t.ownEnd().Speed()
}

// airAccount explains t, a tick in the air. It starts from the best possible tick and takes away one thing at a
// time, giving each difference its line. The cost of the aim goes on the line aim.
func airAccount(rules *movement.Rules, t *Tick, aim levels.Cause) Account {
	speed, thrust, seconds := t.startingSpeed(), t.Report.Thrust, t.Command.Seconds
	// Each step is at least the one below it, whatever the rounding.
	aimed := thrust.SpeedAfter(speed, t.Report.Along)
	keyed := max(aimed, thrust.BestSpeed(speed))
	held, heldKey := t.Command.Jump != t.Command.Crouch, levels.JumpHeldDown // either weakens the wish, and the two cancel
	if t.Command.Crouch {
		heldKey = levels.Crouch
	}
	jumped := max(keyed, bestAirSpeed(rules, speed, seconds, held))
	best := jumped
	if held && !t.Report.Jumped {
		best = max(best, bestAirSpeed(rules, speed, seconds, false))
	}

	a := Account{Possible: best - speed}
	a.Lines[heldKey] = best - jumped
	if thrust.WishSpeed == 0 {
		a.Lines[aim] = jumped - keyed
	} else {
		a.Lines[levels.WeakerKeys] = jumped - keyed
	}
	a.Lines[aim] += keyed - aimed
	a.addContactAndRounding(t, aimed)
	return a
}

// groundAccount explains t, a tick on the ground between two hops. first says that it is the first of its stay,
// which only Quake cannot avoid. Every other is late.
func groundAccount(rules *movement.Rules, t *Tick, first bool) Account {
	r, seconds := &t.Report, t.Command.Seconds
	speed, pushed := t.startingSpeed(), r.Pushed.Speed()
	coasting := r.Coasting.Speed() + r.EdgeLoss
	played := pushed // as it would be with ordinary friction
	if r.AtEdge {
		along := t.Before.Velocity.Flat().Dot(r.WishDir) * coasting / max(speed, 1e-9)
		played = max(pushed, r.Thrust.SpeedAfter(coasting, along))
	}

	var a Account
	if first && rules.Ruleset().HopsCostSpeed() {
		run := movement.Command{Seconds: seconds, Forward: math.MaxInt16}
		best := max(played, rules.Thrust(run, movement.OnFloor).BestSpeed(coasting))
		a.Possible = best - coasting
		a.Lines[levels.LandingFriction] = speed - coasting
		a.Lines[levels.LandingAim] = best - played
	} else {
		best := max(played, bestAirSpeed(rules, speed, seconds, false))
		a.Possible = best - speed
		a.Lines[levels.LateJump] = best - played
	}
	a.Lines[levels.EdgeFriction] = played - pushed
	a.addContactAndRounding(t, pushed)
	return a
}
