// Package rebuild works out the ticks between the samples of a demo, without its map. A
// tick's horizontal velocity depends only on the keys, the yaw and the footing, unless
// something is hit. So each interval is played afresh from its first sample. If it does not
// arrive at the second, the difference belongs to the world, and never to the player.
package rebuild

import (
	"math"
	"slices"

	"wishdir/game/ledger"
	"wishdir/movement"
)

// MaxTicks is the most ticks that are rebuilt: two hours at Quake III's rate.
const MaxTicks = 2 * 60 * 60 * 125

// A Detail is how much a demo shows of why the speed changed.
type Detail uint8

// The levels of detail, each showing more than the one before.
const (
	SpeedsOnly Detail = iota
	Landings          // and what each landing took
	Flights           // and the ticks in the air
	EveryTick
)

// An Event is something other than the player's own movement.
type Event uint8

// The events. Those from JumpPad on keep a hop from being judged, and those from Lag on break the run.
const (
	NoEvent    Event = iota
	MouseFlick       // between two samples
	Contact
	JumpPad
	Knockback
	Water
	Flight
	Pushed
	Lag
	NotPlaying
	Teleport
	Cut
)

// Breaks reports whether nothing is known of the movement meanwhile.
func (e Event) Breaks() bool { return e >= Lag }

// Ticks is a player's whole demo as ticks. It does not change once it is made.
type Ticks struct {
	// Rules are those of the start.
	Rules  movement.Rules
	Detail Detail
	// Inferred says that the keys were worked out, and not recorded.
	Inferred bool
	// Air is the seconds spent in the air, and Explained the part that the rebuilt ticks account
	// for.
	Air, Explained float64
	// Hindered is the part of the rest that needs no other physics to account for it: it was slower than a hop, or had a pad, a hit or water.
	Hindered float64
	// Shortened says that the demo goes on past [MaxTicks].
	Shortened bool

	frames     []frame // the first is the start, and each other a tick
	rules      []movement.Rules
	hastes     []*movement.Rules // for each of rules, what it is without haste, or nil if it has none
	blasts     []blast           // in order
	sampleEnds []int32           // for each sample, how many ticks have ended with it
}

// A frame is a tick in little space: enough to play it again.
type frame struct {
	move
	vx, vy      float64 // after it
	vz          float32
	origin      [3]float32
	at          float32 // seconds from the start
	rules       uint16
	event       Event
	unseen      bool // only the speeds and the footing are known
	unexplained bool // the real velocity is not where the tick would have led
	showsGround bool // for the picture alone, where the footing is not known
	arms
}

// A move is what a tick is played with.
type move struct {
	seconds, yaw  float32
	forward, side int16
	jump, crouch  bool
	stance        stance
}

func (f *frame) state() movement.State {
	return movement.State{
		Origin:   movement.Vec{X: float64(f.origin[0]), Y: float64(f.origin[1]), Z: float64(f.origin[2])},
		Velocity: movement.Vec{X: f.vx, Y: f.vy, Z: float64(f.vz)},
		Crouched: f.crouched, Weapon: f.weapon, Wanted: f.weapon, Weapons: movement.WeaponsOf(f.weapon),
	}
}

// Len returns the number of ticks.
func (ts *Ticks) Len() int { return len(ts.frames) - 1 }

// Start returns the player before the first tick, and their yaw.
func (ts *Ticks) Start() (movement.State, float64) {
	return ts.stateAfter(0), float64(ts.frames[0].yaw)
}

// Seconds returns the time at the position ticks.
func (ts *Ticks) Seconds(ticks int) float64 { return float64(ts.frames[ticks].at) }

// Origin returns where the player is at the position ticks.
func (ts *Ticks) Origin(ticks int) movement.Vec {
	at := &ts.frames[ticks].origin
	return movement.Vec{X: float64(at[0]), Y: float64(at[1]), Z: float64(at[2])}
}

// Velocity returns the player's at the position ticks.
func (ts *Ticks) Velocity(ticks int) movement.Vec {
	fr := &ts.frames[ticks]
	return movement.Vec{X: fr.vx, Y: fr.vy, Z: float64(fr.vz)}
}

// IsOnGround reports whether the player is on the ground at the position ticks, as far as the demo shows.
func (ts *Ticks) IsOnGround(ticks int) bool {
	next := &ts.frames[min(ticks+1, ts.Len())]
	return next.stance != air && ticks < ts.Len() || next.stance.stays() || next.showsGround
}

// Sighting returns the player at the position ticks, for a map to follow.
func (ts *Ticks) Sighting(ticks int) movement.Sighting {
	fr := &ts.frames[ticks]
	return movement.Sighting{Origin: ts.Origin(ticks), Yaw: float64(fr.yaw), Pitch: float64(fr.pitch), Seconds: float64(fr.seconds), Crouched: fr.crouched}
}

// TicksAt returns how many ticks have ended by the time seconds.
func (ts *Ticks) TicksAt(seconds float64) int {
	after, _ := slices.BinarySearchFunc(ts.frames, seconds, func(fr frame, seconds float64) int {
		return int(math.Copysign(1, float64(fr.at)-seconds-1e-6))
	})
	return max(after-1, 0)
}

// TicksTo returns how many ticks have ended with the sample of that index, or all of them if they
// stop before it.
func (ts *Ticks) TicksTo(sample int) int {
	if sample >= len(ts.sampleEnds) {
		return ts.Len()
	}
	return int(ts.sampleEnds[sample])
}

// SampleAt returns the index of the first sample at or after the position ticks.
func (ts *Ticks) SampleAt(ticks int) int {
	sample, _ := slices.BinarySearch(ts.sampleEnds, int32(ticks))
	return min(sample, len(ts.sampleEnds)-1)
}

// The methods below take the index of a tick, from 0.

// Command returns what was sent on tick. A crouch in the air is played as a jump, which weakens the
// wish just as much.
func (ts *Ticks) Command(tick int) movement.Command {
	fr := &ts.frames[tick+1]
	cmd := fr.command()
	cmd.Pitch, cmd.Fire = float64(fr.pitch), fr.fire
	return cmd
}

// Sent is [Ticks.Command] with a crouch as a crouch, and with the request for the weapon in hand.
func (ts *Ticks) Sent(tick int) movement.Command {
	fr, cmd := &ts.frames[tick+1], ts.Command(tick)
	cmd.Jump, cmd.Crouch, cmd.Weapon = fr.jump || fr.stance == jumping, fr.crouch && fr.stance != jumping || fr.dives, fr.weapon
	return cmd
}

// Crouches reports whether the Jump flag of tick's command means crouch.
func (ts *Ticks) Crouches(tick int) bool {
	fr := &ts.frames[tick+1]
	return fr.crouch && !fr.jump
}

// Event returns what happened to the player on tick.
func (ts *Ticks) Event(tick int) Event { return ts.frames[tick+1].event }

// IsSeen reports whether the demo shows why the speed changed on tick. On the ground the speeds alone do.
func (ts *Ticks) IsSeen(tick int) bool {
	fr := &ts.frames[tick+1]
	return !fr.event.Breaks() && (!fr.unseen || fr.stance != air)
}

// Lift returns the upward speed that the ground gave between the two samples that tick lies between, or, on
// sloping ground, the speed up or down it.
func (ts *Ticks) Lift(tick int) float64 {
	sample := ts.SampleAt(tick + 1)
	from, to := &ts.frames[ts.TicksTo(max(sample-1, 0))], &ts.frames[ts.TicksTo(sample)]
	if ts.frames[tick+1].stance.stays() {
		return math.Abs(float64(to.vz))
	}
	return max(0, float64(to.vz-from.vz)+ts.RulesAt(tick).Get(movement.Gravity)*float64(to.at-from.at))
}

// RulesAt returns the rules in force on tick, which haste or a map may have changed.
func (ts *Ticks) RulesAt(tick int) *movement.Rules { return &ts.rules[ts.frames[tick+1].rules] }

func (ts *Ticks) stateAfter(ticks int) movement.State {
	state := ts.frames[ticks].state()
	state.OnGround = ts.IsOnGround(ticks)
	return state
}

// Tick plays tick again, and gives it the real positions and velocities.
func (ts *Ticks) Tick(tick int) ledger.Tick {
	fr := &ts.frames[tick+1]
	t := ledger.Tick{Before: ts.stateAfter(tick), After: ts.stateAfter(tick + 1), Command: ts.Command(tick)}
	if fr.unseen {
		t.Report = movement.Report{Coasting: t.Before.Velocity, Pushed: t.After.Velocity, Moved: t.After.Velocity, Jumped: fr.stance == jumping}
		if ts.Detail > SpeedsOnly && fr.stance != air {
			t.Report.Footing = movement.OnFloor
		}
	} else {
		_, t.Report = fr.play(ts.RulesAt(tick), t.Before.Velocity)
	}
	if t.Report.Fired = fr.fired; fr.blasted {
		t.Report.Burst = ts.burstAt(tick)
	}
	if fr.unexplained {
		t.Report.Moved, t.Report.HitWall = t.After.Velocity.Sub(t.Report.Burst.Push), fr.event == Contact && !fr.blasted
	}
	t.Report.Landed = t.After.OnGround && !fr.stance.stays() && ts.Detail > SpeedsOnly
	return t
}

// Observed returns t without any inferred key that gave no push: such a key leaves no trace, so it
// is only a guess.
func (ts *Ticks) Observed(t *ledger.Tick) *ledger.Tick {
	if ts.Detail != Flights || !ts.Inferred || t.Report.Push > 0 || t.Grounded() {
		return t
	}
	bare := *t
	bare.Command.Forward, bare.Command.Side = 0, 0
	bare.Report.Thrust, bare.Report.WishDir, bare.Report.Along = movement.Thrust{}, movement.Vec{}, 0
	return &bare
}

// AddTo adds t, which [Ticks.Tick] gave for tick, to the ledger into.
func (ts *Ticks) AddTo(into *ledger.Ledger, tick int, t *ledger.Tick) {
	switch fr := &ts.frames[tick+1]; {
	case fr.event.Breaks() && ts.Detail > SpeedsOnly:
		into.Interrupt(t.After.Velocity.Speed())
		if t.Report.Jumped {
			into.AddSpeedOnly(&ledger.Tick{Before: t.After, After: t.After, Report: movement.Report{Coasting: t.After.Velocity, Jumped: true}}, false)
		}
	case fr.unseen:
		into.AddSpeedOnly(t, ts.Detail == Flights)
	default:
		into.Add(ts.RulesAt(tick), ts.Observed(t))
	}
}
