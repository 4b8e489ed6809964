package movement

// A Hit is where a sweep of the player's box ends.
type Hit struct {
	Fraction float64 // of the way; 1 if nothing was struck
	End      Vec
	Normal   Vec // of what was struck, or zero
}

// Sweep moves a player under rules along the straight line between the origins from and to, until the box strikes
// something. One who begins inside a solid gets nowhere.
func (w *World) Sweep(rules *Rules, from, to Vec) Hit {
	near := w.around(from)
	if rules.ruleset.IsQuake3() {
		hit := near.sweepQuake3(standingBox, from.narrow(), to.narrow())
		if hit.stuck {
			return Hit{End: from}
		}
		return Hit{float64(hit.fraction), hit.end.widen(), hit.normal.widen()}
	}
	near.engine = rules.engine()
	hit := near.sweepBox(from, to)
	if hit.startedInside {
		return Hit{End: from}
	}
	return Hit{hit.fraction, hit.end, hit.normal}
}

// Touch has the triggers that a player in state touches under rules act on state at once, delayed effects included, and
// notes in report what they did.
func (w *World) Touch(rules *Rules, state *State, report *Report) {
	if len(w.triggers) == 0 {
		return
	}
	state.Resting, state.RestMillis = 0, 0
	touchTriggers(rules, w, state, Command{}, report)
	if state.Resting > 0 {
		w.triggers[state.Resting-1].act(rules, state, report, 0, state.RestMillis)
	}
}
