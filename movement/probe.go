package movement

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
