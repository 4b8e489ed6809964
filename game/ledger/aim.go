package ledger

import (
	"wishdir/levels"
	"wishdir/movement"
)

// An AimWatch explains ticks in the air one at a time, for a caller who sums them in its own way. The zero AimWatch is
// ready to use.
type AimWatch struct{ input recentInput }

// Follow takes in cmd, that of the next tick, and reports whether it changed sides. The [SwitchSeconds] before
// then belong to the switch too, though they have been explained already.
func (w *AimWatch) Follow(cmd movement.Command) (switched bool) { return w.input.follow(cmd) }

// Explain returns the account of t, the tick last followed, which is in the air under the rules [InForce], and the line of it that has
// the cost of the aim. autoKeys is as in [Ledger].
func (w *AimWatch) Explain(rules *movement.Rules, t *Tick, autoKeys bool) (Account, levels.Cause) {
	return w.input.explain(rules, t, autoKeys)
}

func (r *recentInput) explain(rules *movement.Rules, t *Tick, autoKeys bool) (Account, levels.Cause) {
	aim := r.label(rules.Ruleset(), t)
	if autoKeys && (aim == levels.NoKey || aim == levels.WrongKey) {
		aim = levels.UnderTurn
	}
	return airAccount(rules, t, aim), aim
}
