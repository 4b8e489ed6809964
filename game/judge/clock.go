package judge

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A clock times a run by a map's own timers, in whole ticks.
type clock struct {
	running bool // also once it has been stopped
	from    int  // the position at which it started
	passed  uint64
	splits  [64]int32 // ticks after from, for each checkpoint in passed
	// deafMillis is how much longer each flag of a fast cap ignores the player who has taken it.
	deafMillis [movement.MostFlags]int16
}

// takesFlag reports whether t touched a flag that was not deaf.
func (c *clock) takesFlag(t *ledger.Tick) (took bool) {
	const deafFor = 1000
	for i := range c.deafMillis {
		if left := &c.deafMillis[i]; *left > 0 {
			*left -= int16(math.Round(1000 * t.Command.Seconds))
		} else if t.Report.Flags>>i&1 != 0 {
			*left, took = deafFor, true
		}
	}
	return took
}

// watch takes in t, which ended at the position tick, and reports whether it stopped the
// clock. A start comes before all else, so that no run is over as it begins.
func (c *clock) watch(t *ledger.Tick, tick int) (stopped bool) {
	r := &t.Report
	if c.takesFlag(t) || r.StartedClock {
		*c = clock{running: true, from: tick, deafMillis: c.deafMillis}
		return false
	}
	if !c.running {
		return false
	}
	for number, fresh := 0, r.Checkpoints&^c.passed; fresh != 0; number, fresh = number+1, fresh>>1 {
		if fresh&1 != 0 {
			c.splits[number] = int32(tick - c.from)
		}
	}
	c.passed |= r.Checkpoints
	return r.StoppedClock
}

// OnTheClock returns the judge of a run at level that begins as its map's clock starts.
func OnTheClock(level *levels.Level) Judge {
	j := New(level)
	j.clock.running = true
	return j
}

// Checkpoints returns a bit for each of the map's checkpoints that has been passed since the clock started.
func (j *Judge) Checkpoints() uint64 { return j.clock.passed }

// ClockStart returns the position at which a map's clock last started, and false if it has not.
func (j *Judge) ClockStart() (tick int, started bool) { return j.clock.from, j.clock.running }

// Split returns the ticks on a map's clock at checkpoint, and false if that has not been passed.
func (j *Judge) Split(checkpoint int) (ticks int, passed bool) {
	if checkpoint < 0 || j.clock.passed>>checkpoint&1 == 0 {
		return 0, false
	}
	return int(j.clock.splits[checkpoint]), true
}

// Forget moves every position back by ticks, which have been cut from the front of a run at level. A clock whose
// start line went with them is stopped, since a replay would not cross it.
func (j *Judge) Forget(level *levels.Level, ticks int) {
	if j.clock.from -= ticks; level.Timers.Start && j.clock.from <= 0 {
		j.clock = clock{}
	}
}
