package coach

import "wishdir/game"

// LatestLanding returns the index in a's inputs of the first tick on the ground after the latest
// flight, and false if no such tick has been played lately.
func LatestLanding(a *game.Attempt) (int, bool) {
	for i := a.Tick() - 1; i > max(0, a.Tick()-game.LookBack); i-- {
		if a.Samples()[i].OnGround && !a.Samples()[i-1].OnGround {
			return i, true
		}
	}
	return 0, false
}

// ForwardTap says how the forward key met a's latest landing: 0 if it was down on the landing tick,
// and otherwise by how many ticks it was early (negative) or late. It reports false if the nearest
// tap is more than within ticks away.
func ForwardTap(a *game.Attempt, within int) (ticks int, tapped bool) {
	landing, ok := LatestLanding(a)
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

// JumpHeld returns for how many seconds of a's latest flight the jump key was down.
func JumpHeld(a *game.Attempt) float64 {
	takeOff, ok := a.LatestTakeOff()
	held := 0
	for i := takeOff + 1; ok && i < a.Tick() && !a.Samples()[i].OnGround; i++ {
		if a.Inputs()[i].Jump {
			held++
		}
	}
	return float64(held) * a.Rules().TickSeconds()
}
