package timesheet

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// An aim is what the keys and the mouse cost on a step in the air, in u/s. Each cost stands where a cure would win it back,
// which is not always its line in the ledger of speed.
type aim struct {
	cause levels.Cause
	// cost is that of cause, and the others are those of a held jump and of weaker keys.
	cost, held, weak float64
	pushes           bool
}

// aimOf explains t, the tick in the air that watch has just followed.
func aimOf(watch *ledger.AimWatch, t *Tick, autoKeys bool) aim {
	account, cause := watch.Explain(t.Rules, t.Tick, autoKeys)
	report, ruleset, lines := &t.Report, t.Rules.Ruleset(), &account.Lines
	a := aim{cause: cause, cost: lines[cause], held: lines[levels.JumpHeldDown], pushes: report.Push > 0}
	if cause != levels.WeakerKeys {
		a.weak = lines[levels.WeakerKeys]
	}
	if released := t.Command; a.held > 0 {
		// A held jump also narrows the aim that gains, so it shares the cost of an aim that letting go would have mended.
		released.Jump = false
		speed := report.Coasting.Speed()
		won := t.Rules.Thrust(released, movement.InAir).SpeedAfter(speed, report.Along) - report.Thrust.SpeedAfter(speed, report.Along)
		narrowed := min(max(won-a.held, 0), a.cost) / 2
		a.held, a.cost = a.held+narrowed, a.cost-narrowed
	}
	const sideways = 80 // degrees from the motion, where only a side key that is made for it can gain
	isTurn := cause == levels.UnderTurn || cause == levels.OverTurn
	switch sideAlone := t.Command.Forward == 0 && t.Command.Side != 0; {
	case !sideAlone || !ruleset.IsQuake3():
	case ruleset.Has(movement.StrafeAccelerate) && report.Along < 0:
		a.cause = levels.Corner // the mouse is ahead of the path
	case !isTurn:
	case ruleset.Has(movement.StrafeAccelerate), math.Abs(t.WishAngle()) > sideways:
		a.cause = levels.WeakerKeys
	}
	return a
}

// markSwitches gives each change of sides in steps the aim just before it. In Quake III it also has what follows until the
// keys push again.
func markSwitches(steps []step) {
	const longestSwing = 1 // seconds
	for i := range steps {
		if !steps[i].switched {
			continue
		}
		for j := i - 1; j >= 0 && steps[i-1].clock-steps[j].clock < ledger.SwitchSeconds; j-- {
			if a := &steps[j].aim; a.cost > 0 && a.cause != levels.ForwardHeld && a.cause != levels.Corner {
				a.cause = levels.Switch
			}
		}
		for j := i; j < len(steps) && steps[j].rules.Ruleset().IsQuake3() && steps[j].clock-steps[i].clock < longestSwing; j++ {
			if a := &steps[j].aim; a.cause != levels.Switch && (a.pushes || a.cause != levels.UnderTurn && a.cause != levels.WrongKey) {
				break
			}
			steps[j].aim.cause = levels.Switch
		}
	}
}

// aimLines sums the costs of a flight of steps, leaving out any turn that was forced. A switch keeps only what it lost
// beyond the turn's usual loss. Where strafing is the only way to turn, too much of it in a bend is the corner's.
func aimLines(steps []step, hasSideKey bool) (lines [levels.CauseCount]float64) {
	var switching, steady float64
	for i := range steps {
		s := &steps[i]
		cause := s.aim.cause
		switch {
		case s.forced:
			continue
		case cause == levels.Switch:
			switching++
		case cause == levels.OverTurn && s.bends && !hasSideKey:
			cause = levels.Corner
			fallthrough
		default:
			steady++
		}
		lines[cause] += s.aim.cost
		lines[levels.JumpHeldDown] += s.aim.held
		lines[levels.WeakerKeys] += s.aim.weak
	}
	if turn := lines[levels.UnderTurn] + lines[levels.OverTurn]; turn > 0 {
		usual := min(turn*switching/steady, lines[levels.Switch])
		lines[levels.Switch] -= usual
		lines[levels.UnderTurn] *= 1 + usual/turn
		lines[levels.OverTurn] *= 1 + usual/turn
	}
	return lines
}
