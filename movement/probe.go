package movement

// Touch has the triggers that a player in state touches under rules act on state at once, delayed effects included, and
// notes in report what they did. A chain counts for all that it may come to, and no part changes.
func (w *World) Touch(rules *Rules, state *State, report *Report) {
	if len(w.triggers) == 0 {
		return
	}
	state.Resting, state.RestMillis = 0, 0
	f := frame{State: state, rules: rules, world: w, cmd: &Command{}, report: report, flat: true}
	f.touchTriggers()
	if state.Resting > 0 {
		w.triggers[state.Resting-1].act(rules, state, report, 0, state.RestMillis)
	}
}
