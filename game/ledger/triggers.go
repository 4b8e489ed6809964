package ledger

import (
	"wishdir/levels"
	"wishdir/movement"
)

// Thrown reports whether a teleport, a pad or a pusher set the velocity at the end of the tick, or a mover shoved the player.
func (t *Tick) Thrown() bool { return t.Report.Teleported || t.Report.Launched || t.Report.Shoved }

// IsPushedAside reports whether a mover shoved the player, or moved one who was not standing on it.
func (t *Tick) IsPushedAside() bool {
	return t.Report.Shoved || t.Report.Carried.Flat() != movement.Vec{} && t.Before.Riding() == 0 && t.After.Riding() == 0
}

// Yaw returns where the tick left the player looking.
func (t *Tick) Yaw() float64 {
	if t.Report.Teleported {
		return t.Report.Yaw
	}
	return t.Command.Yaw
}

// addThrown puts the whole change of speed in t on the triggers' line, or that of a shove on contact. It is used for the tick after a throw too,
// on which Quake trims a pusher's speed and QuakeWorld ignores the keys.
func (l *Ledger) addThrown(t *Tick) {
	l.input.yaw = t.Command.Yaw // a teleport's turn is not the player's
	l.input.follow(t.Command)
	l.endStay(t.Report.Jumped)
	speed := t.After.Velocity.Speed()
	var jolt Account
	if t.Thrown() {
		l.thrownBy = levels.Triggers
		if !t.Report.Teleported && !t.Report.Launched {
			l.thrownBy = levels.Contact
		}
	}
	jolt.Lines[l.thrownBy] = t.ownStart().Speed() - t.ownEnd().Speed()
	l.charge(&jolt)
	l.flight = flight{} // so that this is no landing
	l.endTick(t)
	l.flight, l.thrown = flight{startSpeed: speed}, t.Thrown()
}

// snapped returns the velocity that the tick's own movement ended with.
func (t *Tick) snapped() movement.Vec {
	if t.Thrown() {
		return t.Report.Moved
	}
	return t.ownEnd()
}
