package judge

import (
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// keyGrace is how long, in seconds, keys may break a gate's rule: changing from
// one pair to another takes a moment.
const keyGrace = 0.3

// A keyTally holds seconds in the air: with keys that a rule forbids, and with the side
// key that it asks for.
type keyTally struct {
	wrong, side float64
	broken      bool
}

// watch takes in t, which was played under rule.
func (k *keyTally) watch(rule levels.KeyRule, t *ledger.Tick) {
	if t.Afloat() { // the rules are for the air, and here jump is a swimming stroke
		return
	}
	cmd, wrong, side := t.Command, false, false
	switch rule {
	case levels.NoJump:
		k.broken = k.broken || t.Report.Jumped
	case levels.NoSideKeys:
		wrong = cmd.Side != 0
	case levels.LeftAlone, levels.RightAlone:
		held := cmd.Side < 0 && rule == levels.LeftAlone || cmd.Side > 0 && rule == levels.RightAlone
		wrong, side = held && cmd.Forward != 0, held && cmd.Forward == 0
	case levels.JumpReleased:
		wrong = cmd.Jump
	case levels.TapsForward:
		wrong = cmd.Forward != 0
	case levels.Strafes, levels.BothSides:
		side = cmd.Side != 0
	}
	if side && !t.Before.OnGround {
		k.side += cmd.Seconds
	}
	if wrong && !t.Before.OnGround {
		k.wrong += cmd.Seconds
	} else {
		k.wrong = max(0, k.wrong-cmd.Seconds/2)
	}
	k.broken = k.broken || k.wrong > keyGrace
}

// lacksSideKey reports whether rule asks for a side key that has hardly been used.
func (k *keyTally) lacksSideKey(rule levels.KeyRule) bool {
	switch rule {
	case levels.LeftAlone, levels.RightAlone, levels.Strafes, levels.BothSides:
		return k.side < keyGrace
	}
	return false
}

// isFloorShot reports whether burst pushed the player from a floor of level.
func isFloorShot(level *levels.Level, burst *movement.Burst) bool {
	const near = 4 // units: a burst is set back from what it strikes
	if burst.Push == (movement.Vec{}) {
		return false
	}
	floor, found := level.World.GroundBelow(burst.At.Add(movement.Vec{Z: near}))
	return found && burst.At.Z-floor < near
}
