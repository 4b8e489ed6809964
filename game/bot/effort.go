package bot

import "wishdir/movement/slow"

// Planning draws on a budget of simulated ticks that play refills, so that a bot
// with no good way ahead cannot search in full before every jump.
const (
	mostEffort      = 300_000
	effortPerSecond = 3000
)

// An effort is the planning that a bot may still do. Copies of the bot share it.
type effort struct {
	left float64 // simulated ticks

	monitor     slow.Monitor
	every, next int // simulated ticks between calls of monitor, and until the next
	stopped     bool
}

// refill adds the effort that seconds of play earn.
func (e *effort) refill(seconds float64) { e.left = min(e.left+effortPerSecond*seconds, mostEffort) }

func (e *effort) isSpent() bool { return e.stopped || e.left <= 0 }

// spend counts one simulated tick.
func (e *effort) spend() {
	e.left--
	if e.next--; e.next <= 0 && !e.stopped {
		e.next, e.stopped = e.every, e.monitor.Report(0) != nil
	}
}
