// Package edition numbers the versions of the world's rules: which physics is standard, and how a map's entities
// behave. A level names one and a run records one, so that what was stored plays as it did.
package edition

import "wishdir/movement"

// An Edition is one version of the world's rules.
type Edition uint8

// The editions. Append-only: levels, traces and replays hold their numbers.
const (
	// First has id's QuakeWorld, and takes each of a Quake map's doors alone.
	First Edition = 1 + iota
	// Servers has QuakeWorld as today's servers play it. On a Quake map, doors that touch are one door, and KTX's own
	// teleporters and pushers work.
	Servers
	// Moving has a map's movers, items and chains work.
	Moving

	// Newest is what the game writes in the levels that it makes.
	Newest = Moving
	// Unnamed is that of a level or a trace that names none. It stays as it is when an edition is added.
	Unnamed = Servers
)

// Rules returns the standard physics of ruleset.
func (e Edition) Rules(ruleset movement.Ruleset) movement.Rules {
	rules := ruleset.Rules()
	if ruleset == movement.QuakeWorld && e >= Servers {
		_ = rules.Set(movement.ServerRules, 1) // the ruleset has it
	}
	return rules
}

// Earliest returns the first edition that plays just as e does in ruleset, on a map if onMap is set and otherwise among
// solids. Runs and results go by it, so an edition sets none aside that it does not affect.
func (e Edition) Earliest(ruleset movement.Ruleset, onMap bool) Edition {
	if e >= Moving && onMap {
		return Moving
	} else if e >= Servers && (ruleset == movement.QuakeWorld || ruleset == movement.Quake && onMap) {
		return Servers
	}
	return First
}
