package game

import (
	"math"

	"wishdir/game/coach"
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

// keyGrace is how long, in seconds, keys may break a gate's rule: changing from
// one pair to another takes a moment.
const keyGrace = 0.3

// A judge follows an attempt through the level's gates.
type judge struct {
	outcome Outcome
	next    int // the gate to pass
	passed  int
	scored  int // of those passed
	respawn int // 1 + the index of the gate to come back to after a fall, or 0

	firstGateTick int
	slowest       float64 // of the speeds at scored gates
	lastSpeed     float64 // at the latest gate that was reached
	// Seconds in the air, on the way to the next gate, with keys that its rule
	// forbids and with a side key alone that it asks for.
	wrongKeys, loneKey float64
	chain              chain
	spoilt             bool // this hop has broken the rule of a gate that counts hops
}

// watch takes in a tick, and returns the index of the gate that it passed, or −1.
func (j *judge) watch(level *levels.Level, t *coach.Tick, tick int) int {
	if level.IsFreePlay() {
		return -1
	}
	j.chain.watch(t)
	if next := &level.Gates[j.next]; j.breaksRule(next.Keys, t) {
		if next.Hops == 0 {
			j.outcome = WrongKeys
			return -1
		}
		j.spoilt = true
	}
	if t.Report.Jumped {
		j.takeOff(level, t)
	}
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

func (j *judge) admits(gate *levels.Gate, t *coach.Tick) bool {
	if gate.Waits && j.chain.hops < gate.Hops || gate.When == levels.TakingOffCleanly && !j.chain.isClean() {
		return false
	}
	return gate.Admits(t.Before, t.After, t.Report.Jumped)
}

// takeOff counts a hop, unless it is against the rule of a gate that counts them.
func (j *judge) takeOff(level *levels.Level, t *coach.Tick) {
	next, kept := &level.Gates[j.next], true
	if next.Hops > 0 {
		tapped := j.chain.flown && t.Command.Forward > 0 && t.Command.Side != 0
		kept = !j.spoilt && !j.lacksLoneKey(next.Keys) && (next.Keys != levels.TapsForward || tapped)
		j.spoilt, j.wrongKeys, j.loneKey = false, 0, 0
	}
	goal := j.next
	for level.Gates[goal].Optional && goal+1 < len(level.Gates) {
		goal++
	}
	if kept {
		j.chain.count(t.Before.Origin, level.Gates[goal].Outline)
	}
}

func (j *judge) lacksLoneKey(rule levels.KeyRule) bool {
	return (rule == levels.LeftAlone || rule == levels.RightAlone) && j.loneKey < keyGrace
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
	if gate.Hops == 0 && j.lacksLoneKey(gate.Keys) {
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
	j.next, j.passed, j.wrongKeys, j.loneKey = index+1, j.passed+1, 0, 0
	j.spoilt, j.chain.nearest = false, 0
	if gate.Waits && gate.Hops > 0 {
		j.chain.hops = 0 // the next such gate wants hops of its own
	}
	if j.next == len(level.Gates) {
		j.outcome = Finished
	}
	return index
}

func (j *judge) breaksRule(rule levels.KeyRule, t *coach.Tick) bool {
	cmd, wrong := t.Command, false
	switch rule {
	case levels.NoJump:
		return t.Report.Jumped
	case levels.NoSideKeys:
		wrong = cmd.Side != 0
	case levels.LeftAlone, levels.RightAlone:
		held := cmd.Side < 0 && rule == levels.LeftAlone || cmd.Side > 0 && rule == levels.RightAlone
		wrong = held && cmd.Forward != 0
		if held && !wrong && !t.Before.OnGround {
			j.loneKey += cmd.Seconds
		}
	case levels.JumpReleased:
		wrong = cmd.Jump
	case levels.TapsForward:
		wrong = cmd.Forward != 0
	}
	if wrong && !t.Before.OnGround {
		j.wrongKeys += cmd.Seconds
	} else {
		j.wrongKeys = max(0, j.wrongKeys-cmd.Seconds/2)
	}
	return j.wrongKeys > keyGrace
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
