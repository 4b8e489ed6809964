package coach

import (
	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
)

// MissedGate tells the player in a, if that is at a course, that they have just gone by the gate ahead without passing
// it. Otherwise it returns "".
func MissedGate(a *game.Attempt) string {
	const near, far = 96, 160     // units outside the gate
	const lately, stride = 2.5, 4 // seconds, and ticks
	next, samples := a.NextGate(), a.Samples()
	if !a.Level.IsCourse() || next == len(a.Level.Gates) {
		return ""
	}
	gate, since := &a.Level.Gates[next], 0.0
	if next > 0 {
		since, _ = a.GateSeconds(next - 1)
	}
	// Going back in time, the player is far from the gate, then near it, and then far again.
	wasNear := false
	for tick := a.Tick(); tick >= 0 && a.SecondsAt(tick) > since && !samples[tick].Teleported; tick -= stride {
		at, ago := samples[tick].Origin(), a.Seconds()-a.SecondsAt(tick)
		switch away, feet := outside(gate.Outline, at), at.Z-movement.FeetDepth; {
		case away < far && tick == a.Tick(), !wasNear && ago > lately, ago > 2*lately:
			return ""
		case away < near && feet >= gate.Above && feet <= gate.Below:
			wasNear = true
		case away >= far && wasNear && next == len(a.Level.Gates)-1:
			return "past the finish, but not through it"
		case away >= far && wasNear:
			return "past the checkpoint, but not through it"
		}
	}
	return ""
}

// outside returns how far at is from outline, on the line to its centre.
func outside(outline levels.Outline, at movement.Vec) float64 {
	centre := outline.Centre()
	enter, _ := outline.Clip(at, centre)
	return enter * centre.Sub(at).Len2D()
}
