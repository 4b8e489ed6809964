package movement

import "math"

// A Command is a player's input for one tick.
type Command struct {
	// Seconds is the length of the tick, from 0 to 1. QuakeWorld cuts it to
	// whole milliseconds and Quake III rounds it to them.
	Seconds float64
	// Forward and Side (positive to the right) are in units a second in Quake
	// and QuakeWorld, and whole numbers up to ±[FullMove] in Quake III.
	Forward, Side float64
	// Yaw is where the player looks. Quake III rounds it to a [YawStep].
	Yaw  float64
	Jump bool
}

// The moves that a Quake III client sends for a key.
const (
	FullMove = 127
	WalkMove = 64
)

// WishOffset returns the angle from the view to the direction that the keys
// ask for: 90 for the left key alone, and 0 if there is no key.
func (c Command) WishOffset() float64 { return Vec{c.Forward, 0 - c.Side, 0}.Yaw() }

// Command returns what the game's client would send for one tick of forward, side, yaw
// and jump: each game rounds the moves and the yaw in its own way. [TickRate] and
// [CoarseYaw] act here, and not in [Step].
func (r *Rules) Command(forward, side, yaw float64, jump bool) Command {
	if r.On(CoarseYaw) {
		yaw = coarseYaw(WrapAngle(yaw))
	} else {
		yaw = roundYaw(yaw)
	}
	return Command{r.TickSeconds(), r.sentMove(forward), r.sentMove(side), yaw, jump}
}

func (r *Rules) sentMove(move float64) float64 {
	switch {
	case r.ruleset.IsQuake3():
		return quake3Move(move)
	case r.ruleset == QuakeWorld:
		return clamp(math.Floor(move/4)*4, -508, 508)
	}
	return clamp(math.Trunc(move), -math.MaxInt16, math.MaxInt16)
}

func quake3Move(move float64) float64 { return clamp(math.Trunc(move), -FullMove, FullMove) }

// coarseYaw cuts yaw, counted from 0 to 360, to whole degrees and then to a 256th of a turn.
func coarseYaw(yaw float64) float64 {
	const step = 360.0 / 256
	if yaw < 0 {
		yaw += 360
	}
	return WrapAngle(float64(math.Trunc(math.Trunc(yaw)/step) * step))
}

func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}
