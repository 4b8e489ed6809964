package levels

import (
	"wishdir/levels/maps"
	"wishdir/movement"
)

// Timers says what a map has for timing a run. A level has none unless its kind is Timed.
type Timers struct {
	// Start says that it has a start line. Without one, the clock runs from the first key.
	Start bool
	// Stop says that it has a finish line or an exit.
	Stop bool
	// Checkpoints has bit n set if it has a checkpoint with the number n.
	Checkpoints uint64
}

func timersOf(stage *maps.Stage) (timers Timers) {
	for i := range stage.Triggers {
		for _, effect := range stage.Triggers[i].Effects {
			switch effect.Kind {
			case movement.StartClock:
				timers.Start = true
			case movement.StopClock:
				timers.Stop = true
			case movement.Checkpoint:
				timers.Checkpoints |= 1 << effect.Number
			}
		}
	}
	return timers
}
