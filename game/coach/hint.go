package coach

import (
	"math"

	"wishdir/game"
	"wishdir/levels"
)

// GateHint returns the hint of the gate ahead in a, which may be "". The level's words assume that the player is
// heading the right way, so one who is not is told that first.
func GateHint(a *game.Attempt) string {
	if a.GateAhead() >= len(a.Level.Gates) {
		return ""
	}
	gate, side := &a.Level.Gates[a.GateAhead()], a.Last().Command.Side
	switch {
	case gate.Hint == "":
	case gate.IsStop() && isBehind(a, gate):
		return "the green mark is behind you: turn round with {turn}"
	case gate.Keys == levels.LeftAlone && side > 0:
		return "the other way: turn left"
	case gate.Keys == levels.RightAlone && side < 0:
		return "the other way: turn right"
	}
	return gate.Hint
}

// isBehind reports whether the player in a is outside gate, and has their back to it.
func isBehind(a *game.Attempt, gate *levels.Gate) bool {
	const leastTurn = 135 // degrees
	at := a.State().Origin
	to := gate.Outline.Centre().Sub(at)
	turn := math.Remainder(math.Atan2(to.Y, to.X)*180/math.Pi-a.Last().Command.Yaw, 360)
	return a.Tick() > 0 && math.Abs(turn) > leastTurn && !gate.Outline.Touches(at, at)
}
