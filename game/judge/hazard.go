package judge

import (
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A Hazard is what ends an attempt as [Fell], or puts the player back at a gate.
type Hazard uint8

// The hazards.
const (
	NoHazard Hazard = iota
	Pit             // below the level's FallZ
	Lava
	KillZone      // a map's trigger that kills
	Slime         // in a race
	Forbidden     // a pad or a teleporter that the run may not use
	Hurt          // by triggers that took the player's health bit by bit
	Crushed       // by a mover
	ForbiddenRide // on a mover that the run may not use
)

// String says what happened to the player, as a phrase.
func (h Hazard) String() string {
	return [...]string{
		Pit: "you fell", Lava: "you touched lava", KillZone: "you hit a kill zone", Slime: "you touched slime",
		Forbidden: "you touched a forbidden pad or teleporter", Hurt: "you ran out of health", Crushed: "you were crushed",
		ForbiddenRide: "you rode a forbidden lift or platform",
	}[h]
}

func hazardOf(level *levels.Level, t *ledger.Tick) Hazard {
	switch {
	case t.After.Liquid == movement.Lava && t.After.Immersion > movement.Dry:
		return Lava
	case t.After.Liquid == movement.Slime && t.After.Immersion > movement.Dry && level.Race != nil:
		return Slime
	case t.Report.Forbidden && t.Report.Carried != movement.Vec{}:
		return ForbiddenRide
	case t.Report.Forbidden:
		return Forbidden
	case t.Report.Killed:
		return killerOf(level, t)
	case t.After.Origin.Z-movement.FeetDepth < level.FallZ:
		return Pit
	}
	return NoHazard
}

// killerOf returns what killed the player in t.
func killerOf(level *levels.Level, t *ledger.Tick) Hazard {
	switch {
	case t.Before.HealthLost() > 0 && t.After.HealthLost() == level.Ruleset.FullHealth():
		return Hurt
	case level.World.Moves() && level.World.Around(&t.After).Blocked(level.Ruleset, t.After.Origin):
		return Crushed
	}
	return KillZone
}

// Hazard returns the latest hazard that the player has met.
func (j *Judge) Hazard() Hazard { return j.hazard }

// Falls counts the falls that put the player back.
func (j *Judge) Falls() int { return j.falls }
