package levels

import (
	"slices"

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

	Solids []movement.Solid
	Pools  []movement.Pool
	// Map names the real map that takes the place of solids, and is nil if there is none.
	Map *MapRef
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
	retired               bool
	ready                 *Level // nil if it needs a map
}

// A Kind says how a level ends.
type Kind uint8

// The kinds of level.
const (
	FreePlay Kind = iota // it has no finish
	Gated                // at the last of its gates
	Jump                 // on its landing, which is its only gate
	Timed                // by its map's own timers or exit, in place of gates
)

func (f *File) findKind() Kind {
	switch {
	case f.Map != nil && f.Map.Timed:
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
	renamed := *f
	renamed.ID = id
	if f.ready != nil {
		renamed.ready = &Level{File: &renamed, World: f.ready.World, FallZ: f.FallZ}
	}
	return &renamed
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
		base = f.Ruleset.Rules()
	}
	return f.Physics.Apply(base)
}
