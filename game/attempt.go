// Package game runs attempts at a level: it steps the physics, has the coach
// explain it, records it and judges it.
package game

import (
	"slices"

	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// snapshotEvery ticks, an attempt saves a moment to seek from.
const snapshotEvery = 4 * replay.CheckEvery

// A moment is all that changes from tick to tick. A copy is a snapshot.
type moment struct {
	tick   int
	last   ledger.Tick // last.After is the player's state
	ledger ledger.Ledger
	gauge  ledger.Gauge
	judge  judge
	falls  int
	hazard Hazard // the latest
}

// An Attempt is one run at a level, live or played back. It has a position in its
// own recording, which is the end unless [Attempt.Seek] has moved it.
type Attempt struct {
	Level *levels.Level
	// Aids is written into the recording.
	Aids replay.Aids
	// GaugeTerms are the player's own, and are not recorded.
	GaugeTerms ledger.GaugeTerms

	run       replay.Run
	footage   *Footage // nil unless the ticks are a demo's
	now       moment
	snapshots []moment
	forgotten int // ticks dropped from the front of the recording
	handOver  int // the position at which an opening gave the player control
	timers    levels.Timers

	// These reach as far as now.
	samples  []Sample // samples[0] is the start
	hops     []ledger.Hop
	landings []ledger.Landing

	gateTicks []int // for each gate, the tick that passed it, or 0

	turnIsSet bool // by the route
	cue       cueMemo
	zone      zoneMemo
	studied   *study // of the ticks up to now, or nil
}

// NewAttempt begins an attempt from a state, looking along yaw.
func NewAttempt(level *levels.Level, rules movement.Rules, start movement.State, yaw float64) *Attempt {
	const roomFor = 4096 // ticks: most attempts never need to grow
	a := &Attempt{Level: level, gateTicks: make([]int, len(level.Gates)), timers: level.Timers(), turnIsSet: routeSetsTurn(level)}
	a.run = replay.Run{Rules: rules, Start: start, Inputs: make([]replay.Input, 0, roomFor)}
	a.now.last = standstill(&rules, start, yaw)
	a.now.judge.clock.running = level.IsTimed() && !a.timers.Start
	a.snapshots = append(make([]moment, 0, roomFor/snapshotEvery), a.now)
	a.samples = append(make([]Sample, 0, roomFor), sampleOf(&a.now.last, false))
	return a
}

// standstill stands in for the latest tick where a player has just been put, so
// that the instruments have their speed to go by.
func standstill(rules *movement.Rules, state movement.State, yaw float64) ledger.Tick {
	v := state.Velocity
	return ledger.Tick{Before: state, After: state, Command: rules.Command(0, 0, yaw, false), Report: movement.Report{Coasting: v, Pushed: v, Moved: v}}
}

// Step plays and records a command, and drops whatever was recorded after this
// point. It does nothing once the attempt has ended, or to a demo.
func (a *Attempt) Step(cmd movement.Command) {
	if a.Outcome() != Playing || a.footage != nil {
		return
	}
	a.limitMemory()
	tick := a.now.tick
	a.run.Inputs = append(a.run.Inputs[:tick], replay.InputOf(cmd))
	a.run.Checks = a.run.Checks[:tick/replay.CheckEvery]
	a.snapshots = a.snapshots[:tick/snapshotEvery+1]
	a.advance()
}

// Advance plays the next recorded tick, and reports false if there is none.
func (a *Attempt) Advance() bool {
	more := a.now.tick < len(a.run.Inputs) && a.Outcome() == Playing
	if more {
		a.advance()
	}
	return more
}

func (a *Attempt) advance() {
	now, play := &a.now, a.advancePhysics
	if a.footage != nil {
		play = a.advanceFootage
	}
	putElsewhere := play()
	a.samples, a.studied = append(a.samples, sampleOf(&now.last, putElsewhere)), nil
	a.updateLists()
	if now.tick == replay.CheckEvery*(len(a.run.Checks)+1) {
		a.run.Checks = append(a.run.Checks, replay.Checksum(now.last.After))
	}
	if now.tick == snapshotEvery*len(a.snapshots) {
		a.snapshots = append(a.snapshots, *now)
	}
}

func (a *Attempt) advancePhysics() (putElsewhere bool) {
	now, rules := &a.now, &a.run.Rules
	now.last = ledger.Play(rules, a.Level.World, now.last.After, a.run.Inputs[now.tick].Command(rules.TickSeconds()))
	now.tick++
	now.ledger.AutoKeys = a.assists().Has(levels.AutoKeys)
	now.ledger.Add(rules, &now.last)
	now.gauge.Add(a.GaugeTerms, &now.last)
	if gate := now.judge.watch(a.Level, &now.last, now.tick); gate >= 0 {
		a.gateTicks[gate] = now.tick
	}
	if hazard := hazardOf(a.Level, &now.last); hazard != NoHazard && a.Outcome() != Finished {
		now.hazard = hazard
		if a.Outcome() == Playing && a.fall() {
			return true
		}
	}
	return now.last.Report.Teleported
}

// fall ends the attempt, or reports that a gate has put the player back.
func (a *Attempt) fall() (respawned bool) {
	now := &a.now
	if now.judge.respawn == 0 {
		now.judge.outcome = Fell
		return false
	}
	now.respawn(a.Level, &a.run.Rules)
	return true
}

func (now *moment) respawn(level *levels.Level, rules *movement.Rules) {
	spot := level.Gates[now.judge.respawn-1].Respawn
	state := level.Spawn(rules.Ruleset(), spot)
	state.JumpLatched = now.last.Command.Jump // a jump key still held must not jump
	now.last, now.gauge = standstill(rules, state, spot.Yaw), ledger.Gauge{}
	now.ledger.Interrupt(state.Velocity.Speed())
	now.judge.chain = chain{}
	now.falls++
}

func (a *Attempt) updateLists() {
	a.hops = a.now.ledger.Update(a.hops)
	latest := a.now.ledger.Landing
	for len(a.landings) > 0 && a.landings[len(a.landings)-1].Number >= latest.Number {
		a.landings = a.landings[:len(a.landings)-1]
	}
	if latest.Number > 0 {
		a.landings = append(a.landings, latest)
	}
}

// Seek moves to just after so many ticks of the recording, or to its nearer end.
func (a *Attempt) Seek(tick int) {
	if tick = max(tick, 0); tick < a.now.tick {
		a.now, a.studied = a.snapshots[tick/snapshotEvery], nil
		a.samples = a.samples[:a.now.tick+1]
		a.updateLists()
		for i, passed := range a.gateTicks {
			if passed > a.now.tick {
				a.gateTicks[i] = 0
			}
		}
	}
	for a.now.tick < tick && a.Advance() {
	}
}

// addAssists marks the attempt as assisted. A recording does not say when an assist
// came on, so the coach takes it to have been on throughout, here as in a replay.
func (a *Attempt) addAssists(assists levels.Set[levels.Assist]) {
	hadKeys := a.assists().Has(levels.AutoKeys)
	a.Aids.Assists |= assists
	if tick := a.now.tick; hadKeys != a.assists().Has(levels.AutoKeys) {
		a.Seek(0)
		a.snapshots = a.snapshots[:1]
		a.Seek(tick)
	}
}

// Clone returns an independent copy.
func (a *Attempt) Clone() *Attempt {
	clone := *a
	clone.cue, clone.studied = cueMemo{}, nil
	clone.run = *a.run.Clone()
	clone.snapshots, clone.samples = slices.Clone(a.snapshots), slices.Clone(a.samples)
	clone.hops, clone.landings, clone.gateTicks = slices.Clone(a.hops), slices.Clone(a.landings), slices.Clone(a.gateTicks)
	return &clone
}

// The methods below are the view that screens draw from. What they return
// belongs to the attempt, and is valid until it next moves.

// Rules returns the rules in force.
func (a *Attempt) Rules() *movement.Rules { return &a.run.Rules }

// Tick returns the position in the recording.
func (a *Attempt) Tick() int { return a.now.tick }

// Len returns the number of recorded ticks.
func (a *Attempt) Len() int { return len(a.run.Inputs) }

// Seconds returns the game time since the attempt began.
func (a *Attempt) Seconds() float64 { return a.SecondsAt(a.now.tick) }

// SecondsAt returns that time at a position. A demo's ticks are not all of one length.
func (a *Attempt) SecondsAt(tick int) float64 {
	if a.footage != nil {
		return a.footage.film.Seconds(min(max(tick, 0), a.Len()))
	}
	return float64(a.forgotten+tick) * a.run.Rules.TickSeconds()
}

// State returns the player's state.
func (a *Attempt) State() movement.State { return a.now.last.After }

// Last returns the latest tick.
func (a *Attempt) Last() *ledger.Tick { return &a.now.last }

// Ledger returns the coach's books.
func (a *Attempt) Ledger() *ledger.Ledger { return &a.now.ledger }

// Samples returns the start and every tick since.
func (a *Attempt) Samples() []Sample { return a.samples }

// Inputs returns the commands so far.
func (a *Attempt) Inputs() []replay.Input { return a.run.Inputs[:a.now.tick] }

// Hops returns the finished hops.
func (a *Attempt) Hops() []ledger.Hop { return a.hops }

// Landings returns the landings.
func (a *Attempt) Landings() []ledger.Landing { return a.landings }

// Outcome returns how the attempt ended, or Playing.
func (a *Attempt) Outcome() Outcome { return a.now.judge.outcome }

// NextGate returns the index of the gate to pass, or the number of gates after the finish.
func (a *Attempt) NextGate() int { return a.now.judge.next }

// GateSeconds returns when a gate was passed, and false if it has not been.
func (a *Attempt) GateSeconds(gate int) (float64, bool) {
	return float64(a.gateTicks[gate]) * a.run.Rules.TickSeconds(), a.gateTicks[gate] > 0
}

// Falls counts the falls that put the player back.
func (a *Attempt) Falls() int { return a.now.falls }
