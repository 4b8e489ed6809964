package game

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/levels"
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
)

// A judge follows an attempt through the level's gates.
type judge struct {
	outcome Outcome
	next    int // the gate to pass
	passed  int
	scored  int // of those passed
	respawn int // 1 + the index of the gate to come back to after a fall, or 0

	firstGateTick int
	slowest       float64  // of the speeds at scored gates
	lastSpeed     float64  // at the latest gate that was reached
	keys          keyTally // on the way to the next gate
	chain         chain
	clock         clock // on a timed map
	jump          jumpJudge
}

// watch takes in a tick, and returns the index of the gate that it passed, or −1.
func (j *judge) watch(level *levels.Level, t *ledger.Tick, tick int) int {
	if level.IsTimed() && j.clock.watch(&t.Report, tick) {
		j.outcome = Finished
	}
	if len(level.Gates) == 0 {
		return -1
	}
	if level.Landing() != nil {
		return j.watchJump(level, t, tick)
	}
	if next := &level.Gates[j.next]; next.Hops == 0 {
		j.keys.watch(next.Keys, t)
		if j.keys.broken {
			j.outcome = WrongKeys
			return -1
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
	if float64(tick)*t.Command.Seconds >= timeLimit(level) {
		j.outcome = OutOfTime
	}
	return -1
}

func (j *judge) admits(gate *levels.Gate, t *ledger.Tick) bool {
	if gate.Waits && j.chain.hops < gate.Hops || gate.When == levels.TakingOffCleanly && !j.chain.isClean() {
		return false
	}
	before := t.Before
	if t.Report.Teleported { // nothing on the way between has been passed
		before = t.After
	}
	return gate.Admits(before, t.After, t.Report.Jumped)
}

func timeLimit(level *levels.Level) float64 {
	if level.Drill != nil {
		return level.Drill.TimeLimit
	}
	return levels.LongestRun
}

func (j *judge) arrive(level *levels.Level, index int, speed float64, tick int) int {
	gate := &level.Gates[index]
	// The screen shows whole numbers, and the verdict must agree with it.
	j.lastSpeed = math.Round(speed)
	if j.chain.hops < gate.Hops {
		j.lastSpeed = min(j.lastSpeed, runningSpeed)
	}
	if j.lastSpeed < gate.MinSpeed {
		j.outcome, j.next = TooSlow, index
		return -1
	}
	if gate.Hops == 0 && j.keys.lacksSideKey(gate.Keys) {
		j.outcome, j.next = WrongKeys, index
		return -1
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

// GateAhead is [Attempt.NextGate], but for optional gates that the player has left behind.
func (a *Attempt) GateAhead() int {
	gates, i := a.Level.Gates, a.NextGate()
	for ; i+1 < len(gates) && gates[i].Optional; i++ {
		outline, onward := gates[i].Outline, gates[len(gates)-1].Outline.Centre()
		if i+2 < len(gates) { // two gates on: the very next may stand off to one side
			onward = gates[i+2].Outline.Centre()
		}
		onward = onward.Sub(outline.Centre())
		for corner := range outline {
			if a.State().Origin.Sub(outline.Corner(corner)).Flat().Dot(onward) <= 0 {
				return i
			}
		}
	}
	return i
}
