package coach

import (
	"fmt"
	"math"

	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// breachAdvice returns what to do about the rule of a race, a fast cap or a gate for wall shots, or the part of a map, that ended a, and false if none did. No advice on
// strafing would help then.
func breachAdvice(a *game.Attempt) (Advice, bool) {
	switch hazard := a.Judge().Hazard(); {
	case a.Outcome() == judge.OutOfTurn:
		return Advice{Headline: "Touch the checkpoints in order: a later one ends the race.", Detail: describeNearest(a)}, true
	case a.Outcome() == judge.WrongKeys && a.Level.Gates[a.NextGate()].Keys == levels.WallShots:
		return plainAdvice("That shot struck a floor. Jump first, and fire once you are at the wall, steeply enough to strike it below you."), true
	case a.Outcome() != judge.Fell:
	case hazard == judge.Slime:
		return plainAdvice("Keep your feet out of the slime: it ends a race."), true
	case hazard == judge.Forbidden && a.Level.Race != nil:
		return plainAdvice("Keep clear of that teleporter: on this route it ends the race."), true
	case hazard == judge.Hurt:
		return plainAdvice("A dashed red box takes health for as long as you are in it. Cross it faster, or go round."), true
	case hazard == judge.Crushed:
		return plainAdvice("That platform does not stop for you. Keep out from between it and a floor or a wall."), true
	case hazard == judge.ForbiddenRide:
		return plainAdvice("Keep off lifts and moving platforms, or choose the fast cap with pads in the pause menu."), true
	case hazard == judge.Forbidden:
		return plainAdvice("Keep clear of pads and teleporters, or choose the fast cap with pads in the pause menu."), true
	}
	return Advice{}, false
}

// describeNearest says how near a came to the gate that it missed, since the one before.
func describeNearest(a *game.Attempt) string {
	gate, since := &a.Level.Gates[a.NextGate()], 0.0
	if a.NextGate() > 0 {
		since, _ = a.GateSeconds(a.NextGate() - 1)
	}
	least, samples := math.Inf(1), a.Samples()
	for tick := a.Tick(); tick >= 0 && a.SecondsAt(tick) >= since; tick-- {
		at := samples[tick].Origin()
		feet := at.Z - movement.FeetDepth
		least = min(least, math.Hypot(outside(gate.Outline, at), max(gate.Above-feet, feet-gate.Below, 0)))
	}
	return fmt.Sprintf("At your nearest you were %.0f units from the one that you missed.", max(least, 1))
}
