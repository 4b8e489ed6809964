package ledger

import (
	"wishdir/levels"
	"wishdir/movement"
)

// Habits count things that explain a line of the ledger.
type Habits struct {
	UnreleasedJumps int     // landings with the jump key still held from the last jump
	DefeatedTaps    int     // landing ticks on which forward outweighed the side key
	Braked          float64 // u/s lost to a wish that points well back against the motion
	FellShort       float64 // u/s lost to a wall below the floor that the flight began on
	RanUp           float64 // u/s lost on foot between a lone jump and a fresh circle jump
}

func (h *Habits) add(more Habits) {
	h.UnreleasedJumps += more.UnreleasedJumps
	h.DefeatedTaps += more.DefeatedTaps
	h.Braked += more.Braked
	h.FellShort += more.FellShort
	h.RanUp += more.RanUp
}

func (l *Ledger) note(habits Habits) {
	l.Open.Habits.add(habits)
	l.Total.Habits.add(habits)
}

// endsRunUp reports whether the tick is a circle jump that follows a lone jump:
// someone who practises those is on foot by choice.
func (l *Ledger) endsRunUp(rules *movement.Rules, t *Tick) bool {
	const circleJump = 1.1 // of running speed
	return t.Report.Jumped && l.chain == 1 && l.stay.seconds > 3*LongestStay &&
		t.After.Velocity.Speed() > circleJump*rules.Get(movement.MaxSpeed)
}

func (l *Ledger) airHabits(t *Tick, a *Account, aim levels.Cause) Habits {
	var habits Habits
	if t.Report.Along < -t.Before.Velocity.Speed()/3 {
		habits.Braked = a.Lines[aim]
	}
	if t.Report.HitWall && t.After.Origin.Z < l.flight.startZ {
		habits.FellShort = a.Lines[levels.Contact]
	}
	return habits
}
