package ledger

import "wishdir/levels"

// AddSpeedOnly enters t, of which only the speeds and the footing are known, as in some demos. A change in the air is
// taken to be all that was possible. One on the ground is the landing's friction, unless countsLate says that the
// ticks there are real ones, and there is more than one: the whole stay is then a late jump.
func (l *Ledger) AddSpeedOnly(t *Tick, countsLate bool) {
	s, seconds := &l.stay, t.Command.Seconds
	change := t.After.Velocity.Speed() - t.Before.Velocity.Speed()
	if t.Grounded() {
		lines := &s.account.Lines
		lines[levels.LandingFriction] -= change
		if countsLate && s.ticks > 0 {
			lines[levels.LateJump], lines[levels.LandingFriction] = lines[levels.LateJump]+lines[levels.LandingFriction], 0
		}
		if !t.Report.Jumped {
			s.ticks, s.seconds = s.ticks+1, s.seconds+seconds
		}
		if s.afterFlight && !l.Landing.Stayed {
			l.Landing.Friction -= change
			l.Landing.Ticks, l.Landing.Stayed = s.ticks, s.seconds > LongestStay
		}
	}
	if t.Report.Jumped || !t.Grounded() {
		l.endStay(t.Report.Jumped)
	}
	if !t.Grounded() {
		l.charge(&Account{Possible: change})
		l.Open.AirGain, l.Total.AirGain, l.flight.seconds = l.Open.AirGain+change, l.Total.AirGain+change, l.flight.seconds+seconds
	}
	l.endTick(t)
}
