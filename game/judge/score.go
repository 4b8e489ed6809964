package judge

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"wishdir/levels"
	"wishdir/movement"
)

// Speed returns the least speed at the scored gates, or else the speed at the finish. Until there is either, it
// returns the speed of velocity. It is a whole number.
func (j *Judge) Speed(velocity movement.Vec) float64 {
	switch {
	case j.scored > 0:
		return j.slowest
	case j.outcome == Finished:
		return j.lastSpeed
	}
	return math.Round(velocity.Speed())
}

// GateSpeed returns the speed that was credited at the latest gate reached.
func (j *Judge) GateSpeed() float64 { return j.lastSpeed }

// GatesPassed counts the gates passed, and only the scored ones if level has any.
func (j *Judge) GatesPassed(level *levels.Level) int {
	if slices.ContainsFunc(level.Gates, func(g levels.Gate) bool { return g.Scored }) {
		return j.scored
	}
	return j.passed
}

// AverageSpeed returns the average speed since the first gate, in straight lines between gates, of a player who is
// at origin at the position tick.
func (j *Judge) AverageSpeed(level *levels.Level, origin movement.Vec, tick int, tickSeconds float64) float64 {
	if j.passed == 0 || tick == j.firstGateTick {
		return 0
	}
	gates, distance := level.Gates, 0.0
	for i := 1; i < j.next; i++ {
		distance += gates[i].Outline.Centre().Sub(gates[i-1].Outline.Centre()).Len2D()
	}
	if j.outcome != Finished {
		distance += origin.Sub(gates[j.next-1].Outline.Centre()).Len2D()
	}
	return distance / (float64(tick-j.firstGateTick) * tickSeconds)
}

// Verdict says in a few words how a run at level ended.
func (j *Judge) Verdict(level *levels.Level) string {
	switch j.outcome {
	case Finished:
		if level.Kind == levels.Timed {
			return "Finished"
		}
		return cmp.Or(j.chain.shortOf(&level.Gates[j.next-1]), "Finished")
	case Fell:
		if level.Kind == levels.Jump {
			return j.jump.verdict()
		}
		words := max(j.hazard, Pit).String()
		return strings.ToUpper(words[:1]) + words[1:]
	case OutOfTime:
		return "Out of time"
	case OutOfTurn:
		return "You missed " + strings.ToLower(cmp.Or(level.Gates[j.next].Label, "a checkpoint"))
	case TooSlow:
		gate := &level.Gates[j.next]
		return cmp.Or(j.chain.shortOf(gate), fmt.Sprintf("Too slow: %.0f u/s, and the gate needs %.0f", j.lastSpeed, gate.MinSpeed))
	case WrongKeys:
		return [...]string{
			levels.NoJump:       "No jumping in this one",
			levels.NoSideKeys:   "No side keys in the air here",
			levels.LeftAlone:    "Use {left} here, and without {forward}",
			levels.JumpReleased: "You held {jump} through the flight",
			levels.WallShots:    "Fire at the wall here, not at the floor",
			levels.RightAlone:   "Use {right} here, and without {forward}",
		}[level.Gates[j.next].Keys]
	}
	return "Stopped"
}
