package replay

import (
	"math"
	"slices"
	"time"

	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/movement"
)

const (
	// MaxTicks bounds a run: ten minutes at the fastest tick rate.
	MaxTicks = 200000
	// CheckEvery is the number of ticks between two checksums of the state.
	CheckEvery = 64
)

// A Run is a recorded attempt: all that is needed to play it again, and to
// notice if it no longer plays the same.
type Run struct {
	LevelID          string
	LevelFingerprint uint64 // the level's fingerprint
	// LevelSource is the level's file. A link to a built-in level leaves it out.
	LevelSource string

	// Edition is the earliest under which the level plays as it did.
	Edition edition.Edition
	// ToPlatform says that the run is at a jump, and was judged by its platform. The first release went by the mark alone.
	ToPlatform bool

	Rules  movement.Rules
	Start  movement.State
	Inputs []Input
	// Checks holds a checksum after every CheckEvery ticks, and Final one after
	// the last tick.
	Checks []uint32
	Final  uint32

	Aids Aids
	When time.Time
}

// Aids are whatever set a run apart from a plain one.
type Aids struct {
	Assists    levels.Set[levels.Assist] // beyond the level's own
	SlowMotion bool
	Practice   bool // rewound, resumed from a spot or begun away from the start
	Slowed     bool // the computer could not keep up, and dropped too many ticks
	Bot        bool
}

// Clone returns a copy that shares nothing with r.
func (r *Run) Clone() *Run {
	clone := *r
	clone.Inputs, clone.Checks = slices.Clone(r.Inputs), slices.Clone(r.Checks)
	return &clone
}

// Seconds returns the run's length in game time.
func (r *Run) Seconds() float64 { return float64(len(r.Inputs)) * r.Rules.TickSeconds() }

// An Input is a command that a client could send, in little space.
type Input struct {
	Forward, Side      int16
	Yaw, Pitch         int16 // in steps of movement.YawStep
	Jump, Crouch, Fire bool
	Weapon             movement.Weapon
}

// InputOf packs cmd, which was made by [movement.Rules.Command] or [movement.Rules.Sent], without loss.
func InputOf(cmd movement.Command) Input {
	return Input{int16(cmd.Forward), int16(cmd.Side), steps(cmd.Yaw), steps(cmd.Pitch), cmd.Jump, cmd.Crouch, cmd.Fire, cmd.Weapon}
}

func steps(degrees float64) int16 {
	return int16(int32(math.Round(movement.WrapAngle(degrees) / movement.YawStep)))
}

// Command unpacks the input for a tick that lasts seconds.
func (in Input) Command(seconds float64) movement.Command {
	return movement.Command{
		Seconds: seconds, Forward: float64(in.Forward), Side: float64(in.Side),
		Yaw: float64(in.Yaw) * movement.YawStep, Pitch: float64(in.Pitch) * movement.YawStep,
		Jump: in.Jump, Crouch: in.Crouch, Fire: in.Fire, Weapon: in.Weapon,
	}
}

// Checksum hashes the position and the velocity of s, to the last bit.
func Checksum(s movement.State) uint32 {
	sum := uint64(0)
	for _, x := range [...]float64{s.Origin.X, s.Origin.Y, s.Origin.Z, s.Velocity.X, s.Velocity.Y, s.Velocity.Z} {
		sum = (sum ^ math.Float64bits(x+0)) * 0x9E3779B97F4A7C15 // adding 0 makes −0 and 0 alike
		sum ^= sum >> 29
	}
	return uint32(sum >> 16)
}
