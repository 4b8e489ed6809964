// Package game runs attempts at a level: it takes ticks from the physics or from a demo, and
// keeps their ledger, their verdict and their recording.
package game

import (
	"slices"

	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// snapshotEvery is the number of ticks between the snapshots that an attempt seeks from.
const snapshotEvery = 4 * replay.CheckEvery

// A Moment is all that changes from tick to tick. A copy is a snapshot.
type Moment struct {
	Tick   int         // how many have been played
	Last   ledger.Tick // Last.After is the player's state
	Ledger ledger.Ledger
	Gauge  ledger.Gauge
	Judge  judge.Judge
	Blasts Blasts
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
	source    Source
	now       Moment
	snapshots []Moment
	forgotten int // ticks dropped from the front of the recording
	handOver  int // the position at which an opening gave the player control

	// These cover the ticks up to now.
	samples  []Sample // samples[0] is the start
	hops     []ledger.Hop
	landings []ledger.Landing

	gateTicks []int // for each gate, the tick that passed it, or 0

	turnIsSet  bool // by the route
	hasCeiling bool
}

// NewAttempt begins an attempt on the physics from start, looking along yaw.
func NewAttempt(level *levels.Level, rules movement.Rules, start movement.State, yaw float64) *Attempt {
	const roomFor = 4096 // ticks: most attempts never need to grow
	a := &Attempt{Level: level, gateTicks: make([]int, len(level.Gates)), source: physics{}, turnIsSet: routeSetsTurn(level), hasCeiling: hasCeiling(level)}
	a.run = replay.Run{Rules: rules, Start: start, ToPlatform: level.Kind == levels.Jump, Inputs: make([]replay.Input, 0, roomFor)}
	a.now.Last = standstill(&rules, start, yaw)
	a.now.Judge = judge.New(level)
	a.snapshots = append(make([]Moment, 0, roomFor/snapshotEvery), a.now)
	a.samples = append(make([]Sample, 0, roomFor), sampleOf(&a.now.Last, false))
	return a
}

// NewPlayback returns an attempt whose ticks source makes from the recorded inputs. It is at their
// start, for [Attempt.Advance] to play. The other parameters are as for [NewAttempt].
func NewPlayback(level *levels.Level, rules movement.Rules, start movement.State, yaw float64, source Source, inputs []replay.Input) *Attempt {
	a := NewAttempt(level, rules, start, yaw)
	a.source, a.run.Inputs, a.samples = source, inputs, slices.Grow(a.samples, len(inputs))
	return a
}

// standstill returns a stand-in for the latest tick, for a player who has just been placed in state
// and looks along yaw. The instruments read the speed from it.
func standstill(rules *movement.Rules, state movement.State, yaw float64) ledger.Tick {
	v := state.Velocity
	return ledger.Tick{Before: state, After: state, Command: rules.Command(0, 0, yaw, false), Report: movement.Report{Coasting: v, Pushed: v, Moved: v}}
}

// Step plays and records cmd, and drops whatever was recorded after this
// point. It does nothing once the attempt has ended, or if its ticks are not the physics'.
func (a *Attempt) Step(cmd movement.Command) {
	if a.Outcome() == judge.Playing && a.Level.Kind == levels.Jump && !a.run.ToPlatform {
		a.run.ToPlatform = true // what is played from here on is played today
		a.judgeBy(judge.New(a.Level))
	}
	if a.Outcome() != judge.Playing || a.source != (physics{}) {
		return
	}
	limitMemory(a)
	tick := a.now.Tick
	a.run.Inputs = append(a.run.Inputs[:tick], replay.InputOf(cmd))
	a.run.Checks = a.run.Checks[:tick/replay.CheckEvery]
	a.snapshots = a.snapshots[:tick/snapshotEvery+1]
	a.advance()
}

// Advance plays the next recorded tick, and reports false if there is none.
func (a *Attempt) Advance() bool {
	more := a.now.Tick < len(a.run.Inputs) && a.Outcome() == judge.Playing
	if more {
		a.advance()
	}
	return more
}

func (a *Attempt) advance() {
	now := &a.now
	next := now.Judge.NextGate()
	gate, putElsewhere := a.source.Advance(a, now)
	for i := next; i <= gate; i++ { // in a race one tick can pass several
		if i == gate || !a.Level.Gates[i].Optional {
			a.gateTicks[i] = now.Tick
		}
	}
	now.Blasts.follow(&now.Last.Report.Burst)
	a.samples = append(a.samples, sampleOf(&now.Last, putElsewhere))
	a.updateLists()
	if now.Tick == replay.CheckEvery*(len(a.run.Checks)+1) {
		a.run.Checks = append(a.run.Checks, replay.Checksum(now.Last.After))
	}
	if now.Tick == snapshotEvery*len(a.snapshots) {
		a.snapshots = append(a.snapshots, *now)
	}
}

func (a *Attempt) updateLists() {
	a.hops = a.now.Ledger.Update(a.hops)
	latest := a.now.Ledger.Landing
	for len(a.landings) > 0 && a.landings[len(a.landings)-1].Number >= latest.Number {
		a.landings = a.landings[:len(a.landings)-1]
	}
	if latest.Number > 0 {
		a.landings = append(a.landings, latest)
	}
}

// Seek moves to the position tick in the recording, or to the nearer end if there is none.
func (a *Attempt) Seek(tick int) {
	if tick = max(tick, 0); tick < a.now.Tick {
		a.now = a.snapshots[tick/snapshotEvery]
		a.dropWhatIsAhead()
	}
	for a.now.Tick < tick && a.Advance() {
	}
}

// dropWhatIsAhead cuts the lists and the gates passed back to the present position.
func (a *Attempt) dropWhatIsAhead() {
	a.samples = a.samples[:a.now.Tick+1]
	a.updateLists()
	for i, passed := range a.gateTicks {
		if passed > a.now.Tick {
			a.gateTicks[i] = 0
		}
	}
}

// addAssists marks the attempt as played with assists. A recording does not say when an assist came
// on, so the ledger is rebuilt as if it had been on throughout, as it will be in a replay.
func (a *Attempt) addAssists(assists levels.Set[levels.Assist]) {
	hadKeys := a.Assists().Has(levels.AutoKeys)
	a.Aids.Assists |= assists
	if tick := a.now.Tick; hadKeys != a.Assists().Has(levels.AutoKeys) {
		a.Seek(0)
		a.snapshots = a.snapshots[:1]
		a.Seek(tick)
	}
}

// judgeBy has j follow the attempt from its start to the present position, or as far as j lets it go.
func (a *Attempt) judgeBy(j judge.Judge) {
	tick := a.now.Tick
	a.Seek(0)
	a.now.Judge = j
	a.snapshots = append(a.snapshots[:0], a.now)
	a.Seek(tick)
}

// Clone returns an independent copy.
func (a *Attempt) Clone() *Attempt {
	clone := *a
	clone.run = *a.run.Clone()
	clone.snapshots, clone.samples = slices.Clone(a.snapshots), slices.Clone(a.samples)
	clone.hops, clone.landings, clone.gateTicks = slices.Clone(a.hops), slices.Clone(a.landings), slices.Clone(a.gateTicks)
	return &clone
}

// The methods below are the view that screens draw from. What they return
// belongs to the attempt, and is valid until it next moves.

// GateAhead is [Attempt.NextGate], except that it skips optional gates that the player has left
// behind.
func (a *Attempt) GateAhead() int { return a.now.Judge.GateAhead(a.Level, a.State().Origin) }

// Start returns the player's state at the position 0.
func (a *Attempt) Start() movement.State { return a.run.Start }

// StartYaw returns where the player looked at the position 0.
func (a *Attempt) StartYaw() float64 { return a.snapshots[0].Last.Yaw() }

// Rules returns the rules in force.
func (a *Attempt) Rules() *movement.Rules { return &a.run.Rules }

// Tick returns the position in the recording.
func (a *Attempt) Tick() int { return a.now.Tick }

// Len returns the number of recorded ticks.
func (a *Attempt) Len() int { return len(a.run.Inputs) }

// Seconds returns the game time since the attempt began.
func (a *Attempt) Seconds() float64 { return a.SecondsAt(a.now.Tick) }

// SecondsAt returns the game time at the position tick.
func (a *Attempt) SecondsAt(tick int) float64 { return a.source.Seconds(a, tick) }

// Source returns what makes the ticks.
func (a *Attempt) Source() Source { return a.source }

// Judge returns the judge as it stands.
func (a *Attempt) Judge() *judge.Judge { return &a.now.Judge }

// State returns the player's state.
func (a *Attempt) State() movement.State { return a.now.Last.After }

// Last returns the latest tick.
func (a *Attempt) Last() *ledger.Tick { return &a.now.Last }

// Ledger returns the account of speed gained and lost so far.
func (a *Attempt) Ledger() *ledger.Ledger { return &a.now.Ledger }

// Samples returns the start and every tick since.
func (a *Attempt) Samples() []Sample { return a.samples }

// Inputs returns the commands so far.
func (a *Attempt) Inputs() []replay.Input { return a.run.Inputs[:a.now.Tick] }

// Hops returns the hops that have been completed.
func (a *Attempt) Hops() []ledger.Hop { return a.hops }

// Landings returns the landings so far.
func (a *Attempt) Landings() []ledger.Landing { return a.landings }

// Outcome returns how the attempt ended, or Playing.
func (a *Attempt) Outcome() judge.Outcome { return a.now.Judge.Outcome() }

// NextGate returns the index of the gate to pass, or the number of gates after the finish.
func (a *Attempt) NextGate() int { return a.now.Judge.NextGate() }

// GateSeconds returns when the gate with the index gate was passed, and false if it has not been.
func (a *Attempt) GateSeconds(gate int) (float64, bool) {
	return float64(a.gateTicks[gate]) * a.run.Rules.TickSeconds(), a.gateTicks[gate] > 0
}
