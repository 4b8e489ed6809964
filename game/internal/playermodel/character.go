// Package playermodel models a person at the mouse, for proving that the teaching can be
// used. A hand sees late, wobbles, runs out of mouse pad and never plans by simulating
// ahead. It has only a player's controls, and knows only what the screen shows.
package playermodel

import (
	"math/rand/v2"

	"wishdir/levels"
	"wishdir/movement"
)

// A Character is how a hand plays. Times are in seconds and angles in degrees.
type Character struct {
	Delay  float64 // it sees the screen this late
	Rate   float64 // of its turn, in degrees a second
	Wobble float64 // the spread of that, as a share
	Easing float64 // how long the mouse takes to follow a decision
	// The key follows the decision to reverse by KeyLag, give or take KeyJitter.
	KeyLag, KeyJitter float64
	JumpNoise         float64
	Pad               float64 // how far it can turn before it must lift the mouse

	// In Quake III it holds an angle in place of a rate.
	AimNoise float64
	AimBias  float64 // outwards, from the middle of the green
	Swing    float64 // its fastest turn from side to side, in degrees a second

	// A shot is out by PitchNoise and TriggerNoise, as standard deviations. By habit it is PitchBias lower, and comes TriggerBias
	// later, than is taught. With a grenade that is the jump.
	PitchNoise, TriggerNoise float64
	PitchBias, TriggerBias   float64

	// Lopsided is the share by which it turns less to one side: the left if it is positive.
	// In Quake III it looks less far out, by that share of 30°.
	Lopsided float64

	CircleJumps  bool // where the route has one
	Jumps        Jumping
	HoldsForward bool // in Quake's air
	Stalls       bool // its turn stops now and then
	DropsKey     bool // its side key comes up now and then

	// KeyGap is how long no side key is down for at a change of sides.
	KeyGap float64
	// TurnKeys, unless it is 0, is the rate of the keys that it turns with in place of a mouse.
	TurnKeys float64
	// These are things that it has not been told to do, or has not taken in.
	NeverRuns, NeverTurns, NoSideKeys, KeepsToTheLeft, StopsAtTheFirstMark bool
}

// Jumping is a way to work the jump key.
type Jumping uint8

// The ways to jump.
const (
	// Early presses again in the air, as is taught.
	Early Jumping = iota
	// Timed tries to press at the moment of landing.
	Timed
	// Held keeps the key down. In Quake it lets go only on seeing that it has stopped
	// hopping; in Quake III, for a moment in each flight.
	Held
	// OnSight presses only once it sees that it has landed.
	OnSight
	// Once jumps once, and Twice presses again in that flight and then keeps the key down.
	Once
	Twice
	// Never leaves the key alone.
	Never
)

const (
	liftSeconds   = 0.22
	wobbleSeconds = 0.15 // how long a wobble lasts
)

// Newcomer has 22 cm of pad, at 17.3 cm to a full turn.
func Newcomer() Character {
	return Character{Delay: 0.25, Rate: 180, Wobble: 0.25, Easing: 0.07, KeyLag: 0.09, KeyJitter: 0.06, JumpNoise: 0.08, Pad: 360 * 22 / 17.3, AimNoise: 4, Swing: 300,
		PitchNoise: 6, TriggerNoise: 0.04}
}

// Veteran has 35 cm of pad, at 25 cm to a full turn.
func Veteran() Character {
	return Character{Delay: 0.2, Rate: 190, Wobble: 0.12, Easing: 0.04, KeyLag: 0.035, KeyJitter: 0.02, JumpNoise: 0.025, Pad: 360 * 35 / 25, AimNoise: 1.5, Swing: 450, CircleJumps: true,
		PitchNoise: 3, TriggerNoise: 0.015}
}

// WithFaults returns c with a mix of the faults that are usual in ruleset, drawn from random.
func (c Character) WithFaults(ruleset movement.Ruleset, random *rand.Rand) Character {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	sometimes := func(chance float64) bool { return random.Float64() < chance }
	switch {
	case sometimes(0.35):
		c.Jumps = Timed
	case sometimes(0.25):
		c.Jumps = Held
	}
	if ruleset.IsQuake3() {
		c.AimBias, c.DropsKey = between(-12, 16), sometimes(0.25)
		if sometimes(0.3) {
			c.Swing, c.KeyLag = between(80, 140), between(0.15, 0.3)
		}
		return c
	}
	c.Rate, c.KeyLag = between(90, 360), between(0.05, 0.17)
	c.HoldsForward, c.Stalls = sometimes(0.25), sometimes(0.2)
	return c
}

// WithFault returns c with one plain fault, which is cause. For too little turn, side is 1 if that is only to the
// left, −1 if only to the right, and otherwise 0.
func (c Character) WithFault(cause levels.Cause, side float64) Character {
	switch {
	case cause == levels.LateJump:
		c.Jumps = Timed
	case cause == levels.JumpHeldDown:
		c.Jumps = Held
	case cause == levels.ForwardHeld:
		c.HoldsForward = true
	case cause == levels.NoKey:
		c.DropsKey = true
	case cause == levels.Switch:
		c.KeyLag, c.Swing = 0.16, 100
	case cause == levels.UnderTurn && side != 0:
		c.Lopsided = 0.5 * side
	case cause == levels.UnderTurn:
		c.Rate, c.AimBias = 90, -12
	case cause == levels.OverTurn:
		c.Rate, c.AimBias = 340, 16
	case cause == levels.Shot:
		c.TriggerBias = 0.12
	}
	return c
}

// weakness returns the share by which c turns less to side, where 1 is left.
func (c *Character) weakness(side float64) float64 { return max(0, side*c.Lopsided) }

// Obeying returns c after advice or a cue about cause: it changes a rate or a lag by 15% or its aim by 2°, or ends
// a habit.
func (c Character) Obeying(cause levels.Cause) Character {
	const change, degrees = 0.15, 2
	switch cause {
	case levels.LateJump, levels.OnFoot, levels.JumpHeldDown:
		c.Jumps = Early
	case levels.ForwardHeld:
		c.HoldsForward = false
	case levels.NoKey:
		c.DropsKey, c.NoSideKeys = false, false
	case levels.Switch, levels.WrongKey:
		c.KeyLag, c.KeyJitter, c.KeyGap, c.Swing = c.KeyLag*(1-change), c.KeyJitter*(1-change), c.KeyGap*(1-change), c.Swing*(1+change)
	case levels.UnderTurn:
		c.Rate, c.AimBias = c.Rate*(1+change), c.AimBias+degrees
	case levels.OverTurn:
		c.Rate, c.AimBias = c.Rate*(1-change), c.AimBias-degrees
	}
	return c
}
