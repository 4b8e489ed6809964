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
	KillZone  // a map's trigger that kills
	Slime     // in a race
	Forbidden // a pad or a teleporter that the run may not use
)

// String says what happened to the player, as a phrase.
func (h Hazard) String() string {
	return [...]string{"", "you fell", "you touched lava", "you hit a kill zone", "you touched slime", "you touched a forbidden pad or teleporter"}[h]
}

func hazardOf(level *levels.Level, t *ledger.Tick) Hazard {
	switch {
	case t.After.Liquid == movement.Lava && t.After.Immersion > movement.Dry:
		return Lava
	case t.After.Liquid == movement.Slime && t.After.Immersion > movement.Dry && level.Race != nil:
		return Slime
	case t.Report.Forbidden:
		return Forbidden
	case t.Report.Killed:
		return KillZone
	case t.After.Origin.Z-movement.FeetDepth < level.FallZ:
		return Pit
	}
	return NoHazard
}

// Hazard returns the latest hazard that the player has met.
func (j *Judge) Hazard() Hazard { return j.hazard }

// Falls counts the falls that put the player back.
func (j *Judge) Falls() int { return j.falls }
