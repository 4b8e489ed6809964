package ledger

import (
	"wishdir/levels"
	"wishdir/movement"
)

// A shot owns the AimingSeconds before it is fired, and the PushSeconds after its push. Nobody's strafing is judged then.
const AimingSeconds, PushSeconds = 0.75, 0.3

// Fuse returns the seconds for which a player waits for the push of weapon.
func Fuse(weapon movement.Weapon) float64 {
	if weapon == movement.GrenadeLauncher {
		return 2.5
	}
	return 0
}

// InForce returns rules as they are for a player in state, who may have haste.
func InForce(rules *movement.Rules, state *movement.State) *movement.Rules {
	if state.Haste {
		return new(rules.Hasted())
	}
	return rules
}

// InForceOn returns a function that gives [InForce] for each tick of a run under rules, with the same address for the same rules.
func InForceOn(rules *movement.Rules) func(*Tick) *movement.Rules {
	var hasted *movement.Rules
	return func(t *Tick) *movement.Rules {
		if !t.Before.Haste {
			return rules
		} else if hasted == nil {
			hasted = new(rules.Hasted())
		}
		return hasted
	}
}

// Blasted reports whether a shot pushed the player.
func (t *Tick) Blasted() bool { return t.Report.Burst.Push != movement.Vec{} }

// ownStart returns the velocity after any push that came before the player's move.
func (t *Tick) ownStart() movement.Vec { return t.Before.Velocity.Add(t.earlyPush) }

// ownEnd returns the velocity before any push that came after it.
func (t *Tick) ownEnd() movement.Vec {
	return t.After.Velocity.Sub(t.Report.Burst.Push.Sub(t.earlyPush))
}

// findEarlyPush splits the push of a tick in ruleset. In QuakeWorld an old missile can burst before the move, and a
// new one after it.
func (t *Tick) findEarlyPush(ruleset movement.Ruleset) {
	t.earlyPush = movement.Vec{}
	switch r := &t.Report; {
	case !t.Blasted():
	case ruleset == movement.QuakeWorld && r.Fired != movement.NoWeapon && !t.Thrown():
		t.earlyPush = r.Burst.Push.Sub(t.After.Velocity.Sub(r.Moved))
	case r.Burst.Early:
		t.earlyPush = r.Burst.Push
	}
}

// addPush enters what the shots of t did to the speed, on either side of the player's own move.
func (l *Ledger) addPush(t *Tick) {
	var push Account
	gain := t.ownStart().Speed() - t.Before.Velocity.Speed() + t.After.Velocity.Speed() - t.ownEnd().Speed()
	push.Lines[levels.Shot] = -gain
	l.charge(&push)
	l.flight.startSpeed += gain // so that it is no part of the air's gain
	l.Open.Blasted = true
}
