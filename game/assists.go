package game

import (
	"wishdir/game/ledger"
	"wishdir/levels"
)

// Assists returns the assists that the player has used, and the drill's own.
func (a *Attempt) Assists() levels.Set[levels.Assist] {
	if drill := a.Level.Drill; drill != nil {
		return a.Aids.Assists | drill.Assists
	}
	return a.Aids.Assists
}

// routeSetsTurn reports whether level's route dictates the rate of turn, as it does round a circle.
func routeSetsTurn(level *levels.Level) bool {
	return level.Drill != nil && level.RouteShare(func(leg levels.Leg) bool {
		return leg.Weave == 0 || leg.How == levels.SideKey || leg.How == levels.AirControl || leg.How == levels.Drift
	}) > 0.5
}

// TurnIsSet reports whether the turn is not the player's to choose: an assist makes it,
// or the route sets it.
func (a *Attempt) TurnIsSet() bool { return a.turnIsSet || a.Assists().Has(levels.AutoTurn) }

// Gauge returns the turn gauge. It has no verdict where the turn is set.
func (a *Attempt) Gauge() ledger.Gauge {
	gauge := a.now.Gauge
	if a.TurnIsSet() {
		gauge.Verdict = ledger.Idle
	}
	return gauge
}
