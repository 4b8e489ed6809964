// Package judge follows a run through its level's gates, clock, landing and hazards.
package judge

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// An Outcome is how an attempt ended.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Finished
	Fell
	OutOfTime
	TooSlow   // for the next gate
	WrongKeys // against the next gate's rule
	OutOfTurn // at a later node of a race than the next
)

// NoGate is the index of the gate that a tick passed, if it passed none.
const NoGate = -1

// A Judge is the state of one run. It is a small plain value, so a copy is a snapshot.
type Judge struct {
	outcome Outcome
	next    int // the gate to pass
	passed  int
	scored  int // of those passed
	respawn int // 1 + the index of the gate to come back to after a fall, or 0

	falls  int
	hazard Hazard // the latest

	firstGateTick int
	slowest       float64  // of the speeds at scored gates
	lastSpeed     float64  // at the latest gate that was reached
	keys          keyTally // on the way to the next gate
	chain         chain
	clock         clock // on a timed map
	jump          jumpJudge
}

// New returns the judge of a run that begins at level.
func New(level *levels.Level) Judge {
	return Judge{clock: clock{running: level.Kind == levels.Timed && !level.Timers.Start}, jump: jumpJudge{platform: level.Platform()}}
}

// Watch takes in t, which ended at the position tick. It returns the index of the last gate that t
// passed, or NoGate, and the spot at which to put the player after a fall, or nil.
func (j *Judge) Watch(level *levels.Level, t *ledger.Tick, tick int) (gate int, respawn *levels.Spot) {
	gate = j.watchGates(level, t, tick)
	hazard := hazardOf(level, t)
	if hazard == NoHazard || j.outcome == Finished {
		return gate, nil
	}
	j.hazard = hazard
	switch {
	case j.outcome != Playing:
	case j.respawn == 0:
		j.outcome = Fell
	default:
		j.chain, j.falls = chain{}, j.falls+1
		return gate, &level.Gates[j.respawn-1].Respawn
	}
	return gate, nil
}

func (j *Judge) watchGates(level *levels.Level, t *ledger.Tick, tick int) int {
	if level.Kind == levels.Timed && j.clock.watch(t, tick) {
		j.outcome = Finished
	}
	if len(level.Gates) == 0 {
		return NoGate
	}
	if level.Kind == levels.Jump {
		return j.watchJump(level, t, tick)
	}
	if level.Race != nil {
		return j.watchRace(level, t, tick)
	}
	if next := &level.Gates[j.next]; next.Hops == 0 {
		j.keys.watch(next.Keys, t)
		if j.keys.broken || next.Keys == levels.WallShots && isFloorShot(level, &t.Report.Burst) {
			j.outcome = WrongKeys
			return NoGate
		}
	}
	j.chain.watch(level.Gates[j.next:], t)
	for i := j.next; i < len(level.Gates); i++ {
		gate := &level.Gates[i]
		if j.admits(gate, t) {
			return j.arrive(level, i, t.After.Velocity.Speed(), tick)
		}
		if !gate.Optional {
			break
		}
	}
	if float64(tick)*t.Command.Seconds >= TimeLimit(level) {
		j.outcome = OutOfTime
	}
	return NoGate
}

func (j *Judge) admits(gate *levels.Gate, t *ledger.Tick) bool {
	if gate.Waits && j.chain.hops < gate.Hops || gate.When == levels.TakingOffCleanly && !j.chain.isClean() {
		return false
	}
	from := t.Before.Origin
	if t.Report.Teleported { // nothing on the way between has been passed
		from = t.After.Origin
	}
	return gate.Admits(from, &t.After, t.Report.Jumped)
}

// TimeLimit returns the seconds that a run through level's gates may take.
func TimeLimit(level *levels.Level) float64 {
	if level.Drill != nil {
		return level.Drill.TimeLimit
	} else if level.Race != nil {
		return level.Race.Timeout
	}
	return levels.LongestRun
}

// arrive judges a player who reaches the gate at index with speed, at the position tick. It returns index, or
// NoGate if they fail there.
func (j *Judge) arrive(level *levels.Level, index int, speed float64, tick int) int {
	gate := &level.Gates[index]
	// The screen shows whole numbers, and the verdict must agree with it.
	j.lastSpeed = math.Round(speed)
	if j.chain.hops < gate.Hops {
		j.lastSpeed = min(j.lastSpeed, RunningSpeed)
	}
	if j.lastSpeed < gate.MinSpeed {
		j.outcome, j.next = TooSlow, index
		return NoGate
	}
	if gate.Hops == 0 && j.keys.lacksSideKey(gate.Keys) {
		j.outcome, j.next = WrongKeys, index
		return NoGate
	}
	if j.passed == 0 {
		j.firstGateTick = tick
	}
	if gate.Scored {
		if j.scored++; j.scored == 1 || j.lastSpeed < j.slowest {
			j.slowest = j.lastSpeed
		}
	}
	if gate.Respawns {
		j.respawn = index + 1
	}
	j.next, j.passed, j.keys, j.chain.nearest = index+1, j.passed+1, keyTally{}, 0
	if gate.Waits && gate.Hops > 0 {
		j.chain.hops = 0 // the next such gate wants hops of its own
	}
	if j.next == len(level.Gates) {
		j.outcome = Finished
	}
	return index
}

// Outcome returns how the run ended, or Playing.
func (j *Judge) Outcome() Outcome { return j.outcome }

// NextGate returns the index of the gate to pass, or the number of gates after the finish.
func (j *Judge) NextGate() int { return j.next }

// GateAhead is [Judge.NextGate], but skips the optional gates of level that a player at origin has left behind.
func (j *Judge) GateAhead(level *levels.Level, origin movement.Vec) int {
	gates, i := level.Gates, j.next
	for ; i+1 < len(gates) && gates[i].Optional; i++ {
		outline, onward := gates[i].Outline, gates[len(gates)-1].Outline.Centre()
		if i+2 < len(gates) { // two gates on: the very next may stand off to one side
			onward = gates[i+2].Outline.Centre()
		}
		onward = onward.Sub(outline.Centre())
		for corner := range outline {
			if origin.Sub(outline.Corner(corner)).Flat().Dot(onward) <= 0 {
				return i
			}
		}
	}
	return i
}
