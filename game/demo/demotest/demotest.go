// Package demotest writes small demos of played ticks, for tests. It shares no layout with the
// readers, so that a slip in either shows.
package demotest

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/movement"
)

// A Demo is some play, to be written in any format. Its first sample is the state before the
// first tick, and its last is that after the last. A tick that ends far from the one before is
// announced as a teleport.
type Demo struct {
	Rules     movement.Rules
	Map, Name string
	Ticks     []ledger.Tick // at least one
	Every     int           // ticks to a sample; 0 is 1
	// Chat and Address are put where a real file would hold them.
	Chat, Address string

	// Timed adds a DeFRaG run to the last sample. It is from the one with the index TimedFrom, or from the second, which is
	// the first that can show a start.
	Timed     bool
	TimedFrom int
	// Online has DeFRaG played on a server.
	Online bool
	// Crouch writes Quake III's jump key as the crouch key while it is held in the air.
	Crouch bool
	// Settings, as \key\value, overrule the server's settings in Quake III and QuakeWorld.
	Settings string
	// Voice is the item of ioquake3's voice chat, to follow each snapshot and to have a block of its own.
	Voice int
	// Ping is how many samples late acknowledgements arrive, in Quake III and in a .qwd.
	Ping int

	// FTEX and MVD1 are the flags of QuakeWorld's extensions.
	FTEX, MVD1 uint32
	// CommandOffset is added to a .qwd's acknowledgement to give the command that was played.
	CommandOffset int
	Spectator     bool // the recorder of a .qwd

	Protocol int    // of a .dem; 0 is 15
	Flags    uint32 // of protocol 999
	JoeQuake bool   // a .dem has the keys
}

const (
	// The sounds are listed in this order, after one other.
	jumpSound, rocketSound, grenadeSound = "player/plyrjmp8.wav", "weapons/sgun1.wav", "weapons/grenade.wav"

	health = 100
	// teleportSlack is how much further than its speed allows a tick may move.
	teleportSlack = 40
)

// A moment is what a sample is written from.
type moment struct {
	*movement.State
	played   []ledger.Tick    // since the moment before
	command  movement.Command // the last of them
	seconds  float64          // since the first moment
	inAir    bool             // for all of the last tick
	jumps    int              // among the ticks played
	sounds   []int            // of its jumps and shots, by their numbers
	burst    movement.Burst   // the last that hurt
	teleport bool
}

func (m *moment) millis() int { return millis(m.seconds) }

func millis(seconds float64) int { return int(math.Round(seconds * 1000)) }

func (d Demo) moments() []moment {
	first := &d.Ticks[0]
	all := []moment{{State: &first.Before, command: movement.Command{Seconds: first.Command.Seconds, Yaw: first.Command.Yaw}}}
	for i, every := 0, max(1, d.Every); i < len(d.Ticks); i += every {
		before := &all[len(all)-1]
		m := moment{State: before.State, seconds: before.seconds, played: d.Ticks[i:min(i+every, len(d.Ticks))]}
		for k := range m.played {
			t := &m.played[k]
			reach := teleportSlack + t.Command.Seconds*max(t.Before.Velocity.Len(), t.After.Velocity.Len())
			m.teleport = m.teleport || t.After.Origin.Sub(m.Origin).Len() > reach
			m.State, m.command, m.inAir = &t.After, t.Command, !t.Before.OnGround && !t.Report.Jumped
			m.seconds += t.Command.Seconds
			if t.Report.Jumped {
				m.jumps, m.sounds = m.jumps+1, append(m.sounds, 2)
			}
			if t.Report.Fired != movement.NoWeapon {
				m.sounds = append(m.sounds, 3+when(t.Report.Fired == movement.GrenadeLauncher, 1))
			}
			if t.Blasted() {
				m.burst = t.Report.Burst
			}
		}
		all = append(all, m)
	}
	return all
}

// when returns the value if the condition holds, and otherwise 0.
func when(condition bool, value int) int {
	if condition {
		return value
	}
	return 0
}

func components(v movement.Vec) [3]float64 { return [3]float64{v.X, v.Y, v.Z} }
