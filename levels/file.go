package levels

import (
	"slices"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// A File is one level as its text states it, which is enough to list it and to keep its results.
// [Catalog.Load] makes the [Level] that can be played. It does not change once it is parsed.
type File struct {
	ID, Title, About string
	Kind             Kind
	// Source is the whole text, which may state other levels too.
	Source string
	// Note is a warning for the author that does not stop the level from being played, or "".
	Note string

	// Ruleset is the one to play under if FixedRuleset is set. Otherwise the
	// player chooses.
	Ruleset      movement.Ruleset
	FixedRuleset bool
	Physics      Physics
	// Edition is the version of the world's rules under which it is played.
	Edition edition.Edition

	Solids []movement.Solid
	Pools  []movement.Pool
	// Map names the real map that takes the place of solids, and is nil if there is none.
	Map *MapRef
	// Race is nil unless the gates are the nodes of a KTX race.
	Race *Race
	// FastCap is zero unless the map's flags give the clock.
	FastCap maps.FastCap
	// FallZ is the height of the feet below which a player has fallen. See also [Level.FallZ].
	FallZ float64

	// Spots are the places to start from. The first is the level's start.
	Spots []Spot
	// Gates are passed in order, and the last is the finish.
	Gates []Gate
	// ToBeat is nil unless the level states a time to beat.
	ToBeat *ToBeat
	Signs  []Sign
	// Route is the way that bots take.
	Route []Leg
	// Drill is nil if the level teaches nothing in particular.
	Drill *Drill

	fingerprint, identity uint64
	outdated              Outdated
	frozen                *File  // see [File.Succeeding]; usually nil
	ready                 *Level // nil if it needs a map
}

// A Kind says how a level ends.
type Kind uint8

// The kinds of level.
const (
	FreePlay Kind = iota // it has no finish
	Gated                // at the last of its gates
	Jump                 // on its landing, which is its only gate
	Timed                // by its map's own timers, exit or flags, in place of gates
)

func (f *File) findKind() Kind {
	switch {
	case f.Map != nil && f.Map.Timed, f.FastCap.Take != maps.NoTeam:
		return Timed
	case len(f.Gates) == 1 && f.Gates[0].When == Landing:
		return Jump
	case len(f.Gates) > 0:
		return Gated
	}
	return FreePlay
}

// A Spot is a place to start from.
type Spot struct {
	Name       string
	Feet       movement.Vec
	Yaw, Speed float64
	Airborne   bool // start at this height, and not on the floor below
	Gear       Gear
	// Works is the state of the map's movers and items, as [Level.WorksText] writes it, or "" for how a run finds them.
	Works string
}

// A Sign is a few words written on the ground.
type Sign struct {
	At   movement.Vec
	Text string
}

// Ready returns the level of f if it has its own solids, and always the same one. It returns nil if f needs a map.
func (f *File) Ready() *Level { return f.ready }

// WithID returns a copy of f whose ID is id.
func (f *File) WithID(id string) *File {
	renamed := f.clone()
	renamed.ID = id
	return renamed
}

func (f *File) clone() *File {
	clone := *f
	if f.ready != nil {
		clone.ready = newLevel(&clone, f.ready.World, f.FallZ)
	}
	return &clone
}

// IsTimeTrial reports whether the level is a race with checkpoints to come back to.
func (f *File) IsTimeTrial() bool {
	return (f.Drill == nil || f.Drill.Score == Time) && slices.ContainsFunc(f.Gates, func(g Gate) bool { return g.Respawns })
}

// IsCourse reports whether the level is a race through gates on a map.
func (f *File) IsCourse() bool { return f.Kind == Gated && f.Map != nil && f.Drill == nil }

// Rules returns base, or the rules of the level's own ruleset if it has one, with the level's settings on top. A
// drill ignores the settings in base.
func (f *File) Rules(base movement.Rules) movement.Rules {
	if f.FixedRuleset && (f.Drill != nil || base.Ruleset() != f.Ruleset) {
		base = f.Edition.Rules(f.Ruleset)
	}
	if f.Edition == edition.First && base.On(movement.ServerRules) {
		_ = base.Set(movement.ServerRules, 0) // the ruleset has it
	}
	return f.Physics.Apply(base)
}

// Standard returns the physics under which a run in ruleset counts, or in the level's own ruleset if it has one.
func (f *File) Standard(ruleset movement.Ruleset) movement.Rules {
	return f.Rules(f.Edition.Rules(ruleset))
}
