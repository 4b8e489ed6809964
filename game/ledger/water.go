package ledger

import (
	"wishdir/levels"
	"wishdir/movement"
)

// Wet reports whether a liquid affected the tick. The player's technique is not judged then.
func (t *Tick) Wet() bool { return t.Report.Wet || t.Afloat() }

// Afloat reports whether the player swam, or bobbed up between two strokes.
func (t *Tick) Afloat() bool { return t.Report.Swam || t.bobs }

// isBobbing reports whether state is one of the moments of a swim that the physics plays as flight.
func isBobbing(world *movement.World, state *movement.State) bool {
	const waist = movement.FeetDepth + 4
	if state.Immersion != movement.ToTheFeet || state.OnGround {
		return false
	}
	standing := state.Origin
	ground, found := world.Around(state).GroundBelow(standing)
	standing.Z = ground + waist
	return !found || world.LiquidAt(standing) != movement.NoLiquid
}

// addWet enters t, a tick in a liquid. The whole change of speed is the water's, but for the friction that a Quake
// landing has anywhere, and for a wader's gain, which was all that was possible.
func (l *Ledger) addWet(rules *movement.Rules, t *Tick) {
	s, seconds := &l.stay, t.Command.Seconds
	speed := t.ownStart().Speed()
	var a Account
	a.Lines[levels.Water] = speed - t.ownEnd().Speed()
	switch {
	case t.Afloat() || l.leaping: // which ends a chain of hops, and is no flight
		l.flight = flight{startSpeed: t.After.Velocity.Speed()}
	case !t.Grounded():
		l.flight.seconds += seconds
		a.creditGain()
		l.flight.startSpeed -= a.Lines[levels.Water] // so that it is no part of the air's gain
		l.Open.AirGain, l.Total.AirGain = l.Open.AirGain+a.Possible, l.Total.AirGain+a.Possible
	default:
		if s.ticks == 0 && s.afterFlight && rules.Ruleset().HopsCostSpeed() {
			friction := speed - rules.Coast(speed, seconds)
			a.Lines[levels.Water] -= friction
			s.account.Lines[levels.LandingFriction] += friction
			l.Landing.Friction = friction
		}
		a.creditGain()
		if !t.Report.Jumped {
			s.ticks, s.seconds, s.wetSeconds = s.ticks+1, s.seconds+seconds, s.wetSeconds+seconds
			l.Landing.Stayed = l.Landing.Stayed || s.afterFlight // and so is not shown as late
		}
	}
	l.charge(&a)
}

// creditGain gives the keys what they won in spite of the water.
func (a *Account) creditGain() {
	loss := a.Lines[levels.Water]
	a.Possible, a.Lines[levels.Water] = max(0, -loss), max(0, loss)
}
