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
	Yaw float64
	// Pitch is positive downwards, and within [Ruleset.PitchRange]. Quake III rounds it as it does Yaw.
	Pitch float64
	Jump  bool
	// Crouch also swims down, and in Quake and QuakeWorld does nothing else.
	Crouch bool
	Fire   bool
	// Weapon is the one asked for. With [NoWeapon] the last request stands.
	Weapon Weapon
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
	return Command{Seconds: r.TickSeconds(), Forward: r.sentMove(forward), Side: r.sentMove(side), Yaw: yaw, Jump: jump}
}

// Sent returns cmd as the game's client would send it: [Rules.Command], with [Rules.SentPitch] and the other keys.
func (r *Rules) Sent(cmd Command) Command {
	sent := r.Command(cmd.Forward, cmd.Side, cmd.Yaw, cmd.Jump)
	sent.Pitch, sent.Crouch, sent.Fire, sent.Weapon = r.SentPitch(cmd.Pitch), cmd.Crouch, cmd.Fire, cmd.Weapon
	return sent
}

// PitchRange returns how far the client of r looks up, which is negative, and down.
func (r Ruleset) PitchRange() (up, down float64) {
	if r.IsQuake3() {
		return -16000 * YawStep, 16000 * YawStep
	}
	return -70, 80
}

// SentPitch returns what the game's client would send for pitch: a multiple of [YawStep] within [Ruleset.PitchRange].
// Quake III takes the nearest, and the others round towards level.
func (r *Rules) SentPitch(pitch float64) float64 {
	up, down := r.ruleset.PitchRange()
	pitch = clamp(pitch, up, down)
	switch {
	case r.ruleset.IsQuake3():
		return roundYaw(pitch)
	case r.On(CoarseYaw):
		pitch = math.Trunc(math.Trunc(pitch)/coarseStep) * coarseStep
	}
	return float64(math.Trunc(pitch/YawStep)*YawStep) + 0 // never −0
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

const coarseStep = 360.0 / 256

// coarseYaw cuts yaw, counted from 0 to 360, to whole degrees and then to a 256th of a turn.
func coarseYaw(yaw float64) float64 {
	if yaw < 0 {
		yaw += 360
	}
	return WrapAngle(float64(math.Trunc(math.Trunc(yaw)/coarseStep) * coarseStep))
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
