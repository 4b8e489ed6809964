// Package demofile reads the demos of Quake, QuakeWorld and Quake III into samples of a
// player's movement. It steps over everything else, so no chat or address leaves it.
package demofile

import "wishdir/movement"

// A Format is a kind of demo.
type Format uint8

// The formats.
const (
	Quake3 Format = iota + 1 // .dm_66 to .dm_68, and ioquake3's .dm_71
	QWD
	MVD
	DEM
)

// A File is what a demo says of movement.
type File struct {
	Format Format
	// Mod is Quake III's game name in lower case, such as "defrag", or "".
	Mod string
	// HasKeys says that the samples' Keys, or the Commands, were recorded.
	HasKeys bool
	Levels  []Level // there is at least one
	// Players has at least one, and the first is the one to show unless another is asked for.
	Players []Player
	// Commands are those of a .qwd, in the order of their numbers.
	Commands []Command
	// TimedRuns are DeFRaG's.
	TimedRuns []TimedRun
	// Online says that a DeFRaG demo was played on a server.
	Online bool
	// Protocol is that of a .dem.
	Protocol int
	// Fault says why not all of the file was read, and is nil if it was.
	Fault error
}

// A Level is one map's part of a demo.
type Level struct {
	Map string // without a folder or an extension
	// Rules are as far as the demo tells, and otherwise the game's defaults.
	Rules movement.Rules
	// Switches are those that a QuakeWorld server had on while anyone moved. Rules leave them out.
	Switches Switches
	// TickMillis is how long Quake III's ticks are taken to be.
	TickMillis int
	// CommandOffset is that of a .qwd. The samples' Command already allows for it.
	CommandOffset int
}

// A Player is someone whose movement a demo shows.
type Player struct {
	Slot    int
	Name    string // plain text, without colours; it may be ""
	Samples []Sample
	// JumpSounds counts the player's own. Quake III has none.
	JumpSounds int
	// Hits and Explosions are in order, each with at most one for a sample. Quake III has none.
	Hits       []Hit
	Explosions []Explosion
}

// A Hit is damage that a player took, to the armour and the health together.
type Hit struct {
	// Sample is the index of the first to show it, which may be one past the last.
	Sample, Damage int32
}

// An Explosion is the nearest to a player at some moment, if it was anywhere near.
type Explosion struct {
	Sample int32 // as in a Hit
	Origin [3]float32
	// Several says that there were others near, whose damage comes as one.
	Several bool
}

// Position returns the origin.
func (e *Explosion) Position() movement.Vec { return widen(e.Origin) }

// A TimedRun is from a start line to a finish.
type TimedRun struct {
	Start, Finish float64 // as a sample's Time
	Millis        int
	// About says that Millis may be out, as it was worked out from samples that skip the tick of the start or the finish.
	About bool
}

// A Command is one tick's input in a .qwd.
type Command struct {
	Yaw, Pitch       float32 // as the server saw them
	Forward, Side    int16
	Millis           uint8
	Jump, Fire, Down bool
}

// A Sample is a player just after a tick.
type Sample struct {
	// Time is in seconds on the format's own clock. It may go back at a Cut.
	Time float64
	// Velocity is as it was sent, and zero in an .mvd.
	Origin, Velocity [3]float32
	// Pitch is positive downwards.
	Yaw, Pitch float32
	// Gravity and MaxSpeed are those in force.
	Gravity, MaxSpeed float32
	// Command is the index of the one that led here in a .qwd. It is −1 if any command since
	// the sample before is missing, and in the other formats.
	Command int32
	Level   uint16 // an index into the file's
	Marks   Marks
	Keys    Keys
	// Direction is Quake III's key direction, from 0 to 7.
	Direction uint8
	// Fired is the weapon that has shot since the sample before.
	Fired movement.Weapon
}

// Marks say what a demo tells of a sample.
type Marks uint16

// The marks.
const (
	OnGround   Marks = 1 << iota // never in a .qwd or an .mvd
	Jumped                       // since the sample before
	NotPlaying                   // dead, spectating, paused or finished
	Teleported                   // as announced: a teleport, a respawn or a saved position
	Cut                          // a new level or player, or the clock went back
	JumpPad
	KnockedBack
	InWater
	Flying // or on a grapple
	Crouched
	JumpLatched
	JumpSound // in a .dem, where a blast at once can hide a jump from Jumped
	Dead      // or, in Quake III, in any mode but ordinary play; always with NotPlaying
)

// Has reports whether any of marks is set in m.
func (m Marks) Has(marks Marks) bool { return m&marks != 0 }

// Keys are those down on a tick, with DeFRaG's bits.
type Keys uint8

// The keys.
const (
	ForwardKey Keys = 1
	BackKey    Keys = 2
	LeftKey    Keys = 8
	RightKey   Keys = 16
	JumpKey    Keys = 32
	CrouchKey  Keys = 64
)

// Position returns the origin.
func (s *Sample) Position() movement.Vec { return widen(s.Origin) }

// Motion returns the velocity.
func (s *Sample) Motion() movement.Vec { return widen(s.Velocity) }

func widen(v [3]float32) movement.Vec {
	return movement.Vec{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])}
}
