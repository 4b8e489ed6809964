package game

// This file measures the timing of keys in the latest hop, for the meters.

// lookBack bounds the search for the latest hop, in ticks.
const lookBack = 1000

// LatestLanding returns the index in Inputs of the first tick on the ground
// after the latest flight, and false if no such tick has been played lately.
func (a *Attempt) LatestLanding() (int, bool) {
	for i := a.Tick() - 1; i > max(0, a.Tick()-lookBack); i-- {
		if a.samples[i].OnGround && !a.samples[i-1].OnGround {
			return i, true
		}
	}
	return 0, false
}

// LatestTakeOff returns the index in Inputs of the latest jump, and false if
// there has been none lately.
func (a *Attempt) LatestTakeOff() (int, bool) {
	for i := a.Tick(); i > max(0, a.Tick()-lookBack); i-- {
		if a.samples[i].Jumped {
			return i - 1, true
		}
	}
	return 0, false
}

// ForwardTap says how the forward key met the latest landing: 0 if it was down
// on the landing tick, and otherwise by how many ticks it was early (negative)
// or late. It reports false if there was no tap within so many ticks.
func (a *Attempt) ForwardTap(within int) (ticks int, tapped bool) {
	landing, ok := a.LatestLanding()
	inputs := a.Inputs()
	for apart := 0; ok && apart <= within; apart++ {
		if i := landing - apart; i >= 0 && inputs[i].Forward > 0 {
			return -apart, true
		}
		if i := landing + apart; i < len(inputs) && inputs[i].Forward > 0 {
			return apart, true
		}
	}
	return 0, false
}

// JumpHeld returns for how many seconds of the latest flight the jump key was down.
func (a *Attempt) JumpHeld() float64 {
	takeOff, ok := a.LatestTakeOff()
	held := 0
	for i := takeOff + 1; ok && i < a.Tick() && !a.samples[i].OnGround; i++ {
		if a.run.Inputs[i].Jump {
			held++
		}
	}
	return float64(held) * a.run.Rules.TickSeconds()
}
