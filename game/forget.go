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

// limitMemory forgets the front of a's recording once that is long, unless a run that may yet count
// needs it.
func limitMemory(a *Attempt) {
	if len(a.Level.Gates) > 0 || a.now.Tick < freePlayMemory {
		return
	}
	const half = freePlayMemory / 2
	from, running := a.now.Judge.ClockStart()
	racing := running && a.ClockSeconds() < levels.LongestRun && a.now.Tick < replay.MaxTicks
	last := a.now.Tick - half/2                  // what is left must be enough to coach and to rewind in
	if racing && a.now.Tick%snapshotEvery != 0 { // seeking a standstill is too slow for every tick
		return
	} else if racing {
		last = min(last, from-1)
	}
	if a.Level.Timers.Start { // from a standstill, what follows can still count
		for i := last / snapshotEvery; i*snapshotEvery >= half/8; i-- {
			if s := &a.snapshots[i].Last.After; a.Aids.Practice && isStandstill(*s) || isFairStandstill(a, s) {
				forget(a, i*snapshotEvery)
				return
			}
		}
	}
	if !racing {
		forget(a, half)
	}
}

// forget drops the first ticks of a's recording. ticks is a multiple of snapshotEvery.
func forget(a *Attempt, ticks int) {
	a.snapshots = slices.Delete(a.snapshots, 0, ticks/snapshotEvery)
	for i := range a.snapshots {
		a.snapshots[i].forget(a.Level, ticks)
	}
	a.now.forget(a.Level, ticks)
	first := &a.snapshots[0]
	a.run.Start = first.Last.After
	a.run.Inputs = slices.Delete(a.run.Inputs, 0, ticks)
	a.run.Checks = slices.Delete(a.run.Checks, 0, ticks/replay.CheckEvery)
	a.samples = slices.Delete(a.samples, 0, ticks)
	a.hops = slices.DeleteFunc(a.hops, func(h ledger.Hop) bool { return h.Number < first.Ledger.Last.Number })
	a.landings = slices.DeleteFunc(a.landings, func(l ledger.Landing) bool { return l.Number < first.Ledger.Landing.Number })
	a.forgotten, a.handOver = a.forgotten+ticks, max(0, a.handOver-ticks)
	a.Aids.Practice = a.Aids.Practice || a.Level.Kind == levels.Timed && !(a.Level.Timers.Start && startsFairly(a))
}

func (now *Moment) forget(level *levels.Level, ticks int) {
	now.Tick -= ticks
	now.Judge.Forget(level, ticks)
}
