package bot

import "wishdir/movement/slow"

// Planning draws on a store of imagined ticks that play refills, so that a bot
// with no good way ahead cannot search in full before every jump.
const (
	mostEffort      = 300_000
	effortPerSecond = 3000
)

// An effort is the planning that a bot may still do. The bots that it imagines share it.
type effort struct {
	left float64 // imagined ticks

	monitor     slow.Monitor
	every, next int // imagined ticks between calls of monitor, and until the next
	ended       bool
}

// Watch has the bot call monitor while it plans, with no share done. Once that has stopped it,
// the bot plans no more, and so plays badly.
func (b *Bot) Watch(monitor slow.Monitor) {
	// A tick among solids that all overlap costs in proportion to them.
	b.effort.monitor, b.effort.every = monitor, min(100, 1+1000/max(len(b.level.Solids), 1))
}

func (e *effort) rest(seconds float64) { e.left = min(e.left+effortPerSecond*seconds, mostEffort) }

func (e *effort) isSpent() bool { return e.ended || e.left <= 0 }

// spend counts one imagined tick.
func (e *effort) spend() {
	e.left--
	if e.next--; e.next <= 0 && !e.ended {
		e.next, e.ended = e.every, e.monitor.Report(0) != nil
	}
}
