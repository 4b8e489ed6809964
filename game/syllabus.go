package game

import (
	"wishdir/game/ledger"
	"wishdir/levels"
)

// This file says what the coach may speak of in an attempt.

var (
	turnCauses = levels.SetOf(levels.UnderTurn, levels.OverTurn)
	keyCauses  = levels.SetOf(levels.NoKey, levels.WeakerKeys, levels.ForwardHeld, levels.Switch, levels.WrongKey, levels.LandingAim)
	jumpCauses = levels.SetOf(levels.LateJump, levels.JumpHeldDown)
	// mapCauses are the concern of a drill only if it has prompts for them.
	mapCauses = levels.SetOf(levels.Contact, levels.EdgeFriction, levels.Water)
	// strafingCauses are in play wherever there is strafing.
	strafingCauses = (turnCauses|keyCauses|jumpCauses).With(levels.LandingAim, false).With(levels.OnFoot, true)
)

// assists returns those that the player has used, and the drill's own.
func (a *Attempt) assists() levels.Set[levels.Assist] {
	if drill := a.Level.Drill; drill != nil {
		return a.Aids.Assists | drill.Assists
	}
	return a.Aids.Assists
}

// Excused returns the causes that the player is not to be blamed for: those that
// the drill is not about, those of keys that it says to hold, and whatever an assist
// did for them.
func (a *Attempt) Excused() levels.Set[levels.Cause] {
	const everyCause levels.Set[levels.Cause] = 1<<levels.CauseCount - 1
	if a.footage != nil {
		return everyCause &^ footageCauses
	}
	excused := everyCause &^ taught(a.Level)
	if a.assists().Has(levels.AutoKeys) {
		excused |= keyCauses
	}
	if a.assists().Has(levels.AutoHop) {
		excused |= jumpCauses
	}
	if a.assists().Has(levels.AutoTurn) {
		excused |= turnCauses.With(levels.Switch, true).With(levels.WrongKey, true)
	}
	return excused
}

func prompted(drill *levels.Drill) (causes levels.Set[levels.Cause]) {
	for cause, prompt := range drill.Prompts {
		causes = causes.With(levels.Cause(cause), prompt != "")
	}
	return causes
}

// taught returns the causes that a level is about. A drill about strafing is about
// all that makes strafing go wrong, whatever it has prompts for.
func taught(level *levels.Level) levels.Set[levels.Cause] {
	causes := strafingCauses | mapCauses
	if level.Drill != nil && (level.Drill.HasPrompts() || len(level.Route) > 0 && routeShare(level, isHopping) == 0) {
		causes = prompted(level.Drill)
		if causes.Has(levels.UnderTurn) && routeShare(level, isHopping) > 0.5 {
			causes |= strafingCauses
		}
	}
	if routeShare(level, func(leg levels.Leg) bool { return leg.How == levels.PowerHop }) > 0 {
		causes = causes.With(levels.LandingAim, true)
	}
	if len(level.Route) > 0 && level.Drill != nil && routeShare(level, isHopping)+routeShare(level, holdsForwardAlone) == 0 {
		causes = causes.With(levels.OnFoot, false)
	}
	// Keeping to a speed, as onto a small pad, means letting go of the keys.
	if routeShare(level, func(leg levels.Leg) bool { return holdsForwardAlone(leg) || leg.TopSpeed > 0 }) > 0.25 {
		causes &^= levels.SetOf(levels.NoKey, levels.ForwardHeld, levels.WeakerKeys)
	}
	return causes
}

func isHopping(leg levels.Leg) bool {
	switch leg.How {
	case levels.Hop, levels.PowerHop, levels.HalfBeatLeft, levels.HalfBeatRight, levels.SnapHop, levels.SideKey, levels.SpinLeft, levels.SpinRight:
		return true
	}
	return false
}

func holdsForwardAlone(leg levels.Leg) bool {
	return leg.How == levels.AirControl || leg.How == levels.StraightHop
}

// routeSetsTurn reports whether the way itself says how fast to turn, as round a circle.
func routeSetsTurn(level *levels.Level) bool {
	return level.Drill != nil && routeShare(level, func(leg levels.Leg) bool {
		return leg.Weave == 0 || leg.How == levels.SideKey || leg.How == levels.AirControl || leg.How == levels.Drift
	}) > 0.5
}

// routeShare returns how much of a drill's route is made of some kind of leg. Elsewhere
// the route binds nobody, and the share is 0.
func routeShare(level *levels.Level, counts func(levels.Leg) bool) float64 {
	if level.Drill == nil {
		return 0
	}
	part, whole, from := 0.0, 1e-9, level.Spots[0].Feet.Flat()
	for _, leg := range level.Route {
		length := leg.To.Sub(from).Len()
		whole, from = whole+length, leg.To
		if counts(leg) {
			part += length
		}
	}
	return part / whole
}

// TurnIsSet reports whether the turn is not the player's to choose: an assist makes it,
// or the route sets it.
func (a *Attempt) TurnIsSet() bool { return a.turnIsSet || a.assists().Has(levels.AutoTurn) }

// Gauge returns the turn gauge. It has no verdict where the turn is set.
func (a *Attempt) Gauge() ledger.Gauge {
	gauge := a.now.gauge
	if a.TurnIsSet() {
		gauge.Verdict = ledger.Idle
	}
	return gauge
}
