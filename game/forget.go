package game

import (
	"slices"

	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
)

// freePlayMemory is how many ticks are kept of play that no time limit ends. At that length
// the older part is forgotten, so memory stays level.
const freePlayMemory = 128 * snapshotEvery

// limitMemory forgets the front of a long recording, unless a run that may yet count needs it.
func (a *Attempt) limitMemory() {
	if len(a.Level.Gates) > 0 || a.now.tick < freePlayMemory {
		return
	}
	const half = freePlayMemory / 2
	c := &a.now.judge.clock
	racing := c.running && a.ClockSeconds() < levels.LongestRun && a.now.tick < replay.MaxTicks
	last := a.now.tick - half/2 // what is left must be enough to coach and to rewind in
	if racing {
		last = min(last, c.from-1)
	}
	if a.timers.Start { // from a standstill, what follows can still count
		for i := last / snapshotEvery; i*snapshotEvery >= half/8; i-- {
			if isStandstill(a.snapshots[i].last.After) {
				a.forget(i * snapshotEvery)
				return
			}
		}
	}
	if !racing {
		a.forget(half)
	}
}

// forget drops the ticks before a snapshot.
func (a *Attempt) forget(ticks int) {
	a.snapshots = slices.Delete(a.snapshots, 0, ticks/snapshotEvery)
	for i := range a.snapshots {
		a.snapshots[i].forget(ticks, a.timers)
	}
	a.now.forget(ticks, a.timers)
	first := &a.snapshots[0]
	a.run.Start = first.last.After
	a.run.Inputs = slices.Delete(a.run.Inputs, 0, ticks)
	a.run.Checks = slices.Delete(a.run.Checks, 0, ticks/replay.CheckEvery)
	a.samples = slices.Delete(a.samples, 0, ticks)
	a.hops = slices.DeleteFunc(a.hops, func(h ledger.Hop) bool { return h.Number < first.ledger.Last.Number })
	a.landings = slices.DeleteFunc(a.landings, func(l ledger.Landing) bool { return l.Number < first.ledger.Landing.Number })
	a.forgotten, a.handOver = a.forgotten+ticks, max(0, a.handOver-ticks)
	a.Aids.Practice = a.Aids.Practice || a.Level.IsTimed() && !(a.timers.Start && a.startsFairly())
}

// forget stops a clock whose start line goes with the ticks, since a replay would not cross it.
func (now *moment) forget(ticks int, timers levels.Timers) {
	c := &now.judge.clock
	now.tick, c.from = now.tick-ticks, c.from-ticks
	if timers.Start && c.from <= 0 {
		*c = clock{}
	}
}
