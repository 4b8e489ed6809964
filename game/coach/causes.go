package coach

import (
	"wishdir/game"
	"wishdir/levels"
)

var (
	turnCauses = levels.SetOf(levels.UnderTurn, levels.OverTurn)
	keyCauses  = levels.SetOf(levels.NoKey, levels.WeakerKeys, levels.ForwardHeld, levels.Switch, levels.WrongKey, levels.LandingAim)
	jumpCauses = levels.SetOf(levels.LateJump, levels.JumpHeldDown)
	// terrainCauses are the concern of a drill only if it has prompts for them.
	terrainCauses = levels.SetOf(levels.Contact, levels.EdgeFriction, levels.Water)
	// routeCauses cost time on a route wherever there is strafing.
	routeCauses = levels.SetOf(levels.Contact, levels.Corner, levels.Slick, levels.SlowStart)
	// StrafingCauses are in play wherever there is strafing.
	StrafingCauses = (turnCauses|keyCauses|jumpCauses).With(levels.LandingAim, false).With(levels.OnFoot, true)
)

// Excused returns the causes that the player in a is not to be blamed for: those that the drill is
// not about, those of keys that it says to hold, and whatever an assist did for them.
func Excused(a *game.Attempt) levels.Set[levels.Cause] {
	const everyCause levels.Set[levels.Cause] = 1<<levels.CauseCount - 1
	return everyCause&^evidenceOf(a).Blamable() | assistedCauses(a)
}

// assistedCauses returns those that an assist took out of the hands of the player in a.
func assistedCauses(a *game.Attempt) (excused levels.Set[levels.Cause]) {
	if a.Assists().Has(levels.AutoKeys) {
		excused |= keyCauses
	}
	if a.Assists().Has(levels.AutoHop) {
		excused |= jumpCauses
	}
	if a.Assists().Has(levels.AutoTurn) {
		excused |= turnCauses.With(levels.Switch, true).With(levels.WrongKey, true)
	}
	return excused
}

func promptedCauses(drill *levels.Drill) (causes levels.Set[levels.Cause]) {
	for cause, prompt := range drill.Prompts {
		causes = causes.With(levels.Cause(cause), prompt != "")
	}
	return causes
}

// taughtCauses returns the causes that level is about. A drill about strafing is about all that
// makes strafing go wrong, whatever it has prompts for.
func taughtCauses(level *levels.Level) levels.Set[levels.Cause] {
	causes := StrafingCauses | terrainCauses
	if level.Drill != nil && (level.Drill.HasPrompts() || len(level.Route) > 0 && level.RouteShare(isHopping) == 0) {
		causes = promptedCauses(level.Drill)
		if causes.Has(levels.UnderTurn) && level.RouteShare(isHopping) > 0.5 {
			causes |= StrafingCauses
		}
	}
	if level.RouteShare(func(leg levels.Leg) bool { return leg.How == levels.PowerHop }) > 0 {
		causes = causes.With(levels.LandingAim, true)
	}
	if len(level.Route) > 0 && level.Drill != nil && level.RouteShare(isHopping)+level.RouteShare(holdsForwardAlone) == 0 {
		causes = causes.With(levels.OnFoot, false)
	}
	// Keeping to a speed, as onto a small pad, means letting go of the keys.
	if level.RouteShare(func(leg levels.Leg) bool { return holdsForwardAlone(leg) || leg.TopSpeed > 0 }) > 0.25 {
		cuesForward := level.Drill != nil && level.Drill.Prompts[levels.ForwardHeld] != "" && level.RouteShare(holdsForwardAlone) == 0
		causes &^= levels.SetOf(levels.NoKey, levels.WeakerKeys).With(levels.ForwardHeld, !cuesForward)
	}
	return causes
}

// isRace reports whether the time at level is made by strafing, and not by one trick.
func isRace(level *levels.Level) bool {
	return level.Drill == nil || len(level.Route) == 0 || level.RouteShare(isHopping) > 0.5
}

// timedCauses returns the causes that can cost time at level, whatever it has prompts for.
func timedCauses(level *levels.Level) levels.Set[levels.Cause] {
	causes := taughtCauses(level).With(levels.Fall, true)
	if isRace(level) {
		causes |= StrafingCauses&^levels.SetOf(levels.NoKey, levels.WeakerKeys) | routeCauses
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

// needsHops reports whether most of level's route is hopped.
func needsHops(level *levels.Level) bool {
	return level.RouteShare(func(leg levels.Leg) bool { return isHopping(leg) || leg.How == levels.StraightHop }) > 0.5
}
