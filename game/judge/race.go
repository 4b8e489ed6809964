package judge

import (
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// watchRace follows a KTX race through t, which ended at the position tick. As on a server, the nodes are tested only
// where a tick ends, and before any teleporter acts. It returns the index of the last gate that t passed, or NoGate.
func (j *Judge) watchRace(level *levels.Level, t *ledger.Tick, tick int) int {
	at, last := &t.After, NoGate
	if t.Report.Teleported {
		at = &movement.State{Origin: t.Report.Left, Velocity: at.Velocity, OnGround: at.OnGround}
	}
	for i := j.next; i < len(level.Gates) && j.outcome == Playing; i++ {
		switch touched := level.Gates[i].Admits(at.Origin, at, false); {
		case touched && i == j.next:
			last = j.arrive(level, i, at.Velocity.Speed(), tick)
		case touched:
			j.outcome = OutOfTurn
		}
	}
	switch {
	case j.outcome != Playing:
	case t.Report.StoppedClock: // a finishing teleporter, whatever nodes are left
		j.outcome, j.next, j.lastSpeed = Finished, len(level.Gates), at.Velocity.Speed()
	case float64(tick)*t.Command.Seconds >= TimeLimit(level):
		j.outcome = OutOfTime
	}
	return last
}
