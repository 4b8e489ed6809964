package line

import (
	"runtime"
	"sync"
	"sync/atomic"

	"wishdir/movement/slow"
)

// ticksPerReport is how many ticks are played between two calls of the monitor: under a millisecond's worth.
const ticksPerReport = 256

// A crew shares work among the cores, and counts the ticks that it costs.
type crew struct {
	players []*player // the first is on the search's own goroutine, which alone calls the monitor
	monitor slow.Monitor
	budget  int
	settled int // the ticks played up to the end of the latest job
	err     error
}

func newCrew(c *course, budget int, monitor slow.Monitor) *crew {
	w := &crew{monitor: monitor, budget: budget}
	for range runtime.GOMAXPROCS(0) {
		w.players = append(w.players, &player{course: c, controls: c.controls})
	}
	w.players[0].report = w.report
	return w
}

// each calls job for every index below count, in no order, unless the monitor stops it. It reports whether it called them all.
func (w *crew) each(count int, job func(p *player, index int)) bool {
	var next atomic.Int64
	var others sync.WaitGroup
	take := func() int { return int(next.Add(1)) - 1 }
	for _, p := range w.players[1:max(1, min(count, len(w.players)))] {
		others.Go(func() {
			for i := take(); i < count; i = take() {
				job(p, i)
			}
		})
	}
	for i, own := take(), w.players[0]; i < count && w.err == nil; i = take() {
		job(own, i)
	}
	next.Store(int64(count))
	others.Wait()
	w.settled = w.played()
	return w.err == nil
}

// report calls the monitor, unless it has stopped the work.
func (w *crew) report() {
	if w.err == nil {
		w.err = w.monitor.Report(min(1, float64(w.settled)/float64(max(w.budget, 1))))
	}
}

// played returns the ticks so far. No job may be under way.
func (w *crew) played() (ticks int) {
	for _, p := range w.players {
		ticks += p.played
	}
	return ticks
}

// mayPlay reports whether the work has not been stopped, and has played fewer ticks than limit.
func (w *crew) mayPlay(limit int) bool { return w.err == nil && w.played() < limit }
