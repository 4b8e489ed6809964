package game

import (
	"fmt"
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// A clock times a run by a map's own timers, in whole ticks.
type clock struct {
	running bool // also once it has been stopped
	from    int  // the position at which it started
	passed  uint64
	splits  [64]int32 // ticks after from, for each checkpoint in passed
}

// watch takes in the report of the tick that ended at a position, and reports whether it
// stopped the clock. A start comes before all else, so that no run is over as it begins.
func (c *clock) watch(r *movement.Report, tick int) (stopped bool) {
	if r.StartedClock {
		*c = clock{running: true, from: tick}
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

// Timers returns those of the attempt's level, without looking for them again.
func (a *Attempt) Timers() levels.Timers { return a.timers }

// ClockStart returns the position at which the clock last started, and 0 and false if it is still
// waiting for a map's start line. Without such a line it starts with the attempt.
func (a *Attempt) ClockStart() (int, bool) {
	if !a.timers.Start {
		return 0, true
	}
	return a.now.judge.clock.from, a.now.judge.clock.running
}

// ClockSeconds returns the time on the clock, which differs from [Attempt.Seconds] only on a
// map with a start line.
func (a *Attempt) ClockSeconds() float64 {
	from, started := a.ClockStart()
	switch {
	case !a.timers.Start:
		return a.Seconds()
	case !started:
		return 0
	}
	return float64(a.now.tick-from) * a.run.Rules.TickSeconds()
}

// Checkpoints has a bit for each of a map's that has been passed since the clock started.
func (a *Attempt) Checkpoints() uint64 { return a.now.judge.clock.passed }

// Split returns the clock's time at one of a map's checkpoints, and false if it has not been passed.
func (a *Attempt) Split(checkpoint int) (float64, bool) {
	c := &a.now.judge.clock
	if checkpoint < 0 || c.passed>>checkpoint&1 == 0 {
		return 0, false
	}
	return float64(c.splits[checkpoint]) * a.run.Rules.TickSeconds(), true
}

// TimeDecimals returns to how many places a level's times are kept and shown. DeFRaG's are milliseconds.
func TimeDecimals(level *levels.Level) int {
	if level.IsTimed() && level.Ruleset.IsQuake3() {
		return 3
	}
	return 2
}

// FormatTime writes a time at a level, with its unit.
func FormatTime(level *levels.Level, seconds float64) string {
	return fmt.Sprintf("%.*f s", TimeDecimals(level), seconds)
}

func roundTime(level *levels.Level, seconds float64) float64 {
	scale := math.Pow10(TimeDecimals(level))
	return math.Round(seconds*scale) / scale
}

// startsFairly reports whether a run from the attempt's first state may count. Where a start
// line starts the clock, that is any standstill as well as the level's own start.
func (a *Attempt) startsFairly() bool {
	level, start := a.Level, a.run.Start
	return level.IsFreePlay() || a.timers.Start && isStandstill(start) || start == level.Spawn(a.run.Rules.Ruleset(), level.Spots[0])
}

func isStandstill(s movement.State) bool {
	return s.OnGround && s.Velocity == movement.Vec{} && s.LandingMillis == 0 && s.JumpMillis == 0 && !s.KnockedBack
}
