package levels

import "wishdir/movement"

// Timers says what a map has for timing a run.
type Timers struct {
	// Start says that it has a start line. Without one, the clock runs from the first key.
	Start bool
	// Stop says that it has a finish line or an exit.
	Stop bool
	// Checkpoints has a bit for the number of each.
	Checkpoints uint64
}

// IsTimed reports whether a map's timers give the level its clock and its finish, in place
// of gates. It does not need the map.
func (l *Level) IsTimed() bool { return l.Map != nil && l.Map.Timed }

// Timers returns none unless the level is timed, and on its map.
func (l *Level) Timers() Timers { return l.timers }

func (l *Level) findTimers() (timers Timers) {
	if !l.IsTimed() || l.Stage == nil {
		return timers
	}
	for i := range l.Stage.Triggers {
		for _, effect := range l.Stage.Triggers[i].Effects {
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
