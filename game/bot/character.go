package bot

import "wishdir/levels"

// A Character is how well a bot plays.
type Character struct {
	turnSkill
	flaw levels.Flaw
}

// A turnSkill is how well a bot turns.
type turnSkill struct {
	turnRate float64 // the fastest turn, in degrees a second
	aimError float64 // the spread of a drifting error in the aim, in degrees
	keyDelay float64 // seconds by which the side key follows the turn
	steady   bool    // turns at one pace in the air, whatever the best angle is
	onKeys   bool    // turns at the full rate or not at all
}

// Expert aims perfectly, and turns at most 360° a second.
func Expert() Character { return Character{turnSkill: turnSkill{turnRate: 360}} }

// Learner is the expert with a drifting aim error of 2°.
func Learner() Character { return Character{turnSkill: turnSkill{turnRate: 360, aimError: 2}} }

// Novice turns at a steady 90 to 140° a second, presses keys 100 ms late and
// knows no circle jump.
func Novice() Character {
	return Character{turnSkill{turnRate: noviceFastest, keyDelay: 0.1, steady: true}, levels.NoCircleJump}
}

const noviceSlowest, noviceFastest = 90, 140

// OnTurnKeys returns c turning with the arrow keys, at 140° a second.
func (c Character) OnTurnKeys() Character {
	c.turnRate, c.onKeys = noviceFastest, true
	return c
}

// Without returns c with skill taken away, in place of any flaw that it had.
func (c Character) Without(skill levels.Flaw) Character {
	c.flaw = skill
	return c
}
