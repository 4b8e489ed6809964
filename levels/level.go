// Package levels embeds, parses and checks the places to play: free play,
// courses and drills. docs/reference/level-file.md describes the file format.
package levels

import (
	"fmt"
	"slices"

	"wishdir/levels/maps"
	"wishdir/movement"
)

// A Level is a place to play. It does not change once it is parsed.
type Level struct {
	ID, Title, About string
	// Source is the text of the level's file.
	Source string

	// Ruleset is the one to play under if FixedRuleset is set. Otherwise the
	// player chooses.
	Ruleset      movement.Ruleset
	FixedRuleset bool
	Physics      Physics

	Solids []movement.Solid
	Pools  []movement.Pool
	World  *movement.World
	// Map names the real map that takes the place of solids, and is nil if there is none.
	// Stage is nil, and World empty, until [Level.On] has put the level on that map.
	Map   *MapRef
	Stage *maps.Stage
	// FallZ is the height of the feet below which a player has fallen.
	FallZ float64

	// Spots are the places to start from. The first is the level's start.
	Spots []Spot
	// Gates are passed in order, and the last is the finish. Free play has none.
	Gates []Gate
	Signs []Sign
	// Route is the way that bots take.
	Route []Leg
	// Drill is nil if the level teaches nothing in particular.
	Drill *Drill

	fingerprint, identity uint64
	retired               bool
	timers                Timers
	unplaced              *Level // the one that [Level.On] copied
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

// IsFreePlay reports whether the level has no finish.
func (l *Level) IsFreePlay() bool { return len(l.Gates) == 0 && !l.IsTimed() }

// IsTimeTrial reports whether the level is a race with checkpoints to come back to.
func (l *Level) IsTimeTrial() bool {
	return (l.Drill == nil || l.Drill.Score == Time) && slices.ContainsFunc(l.Gates, func(g Gate) bool { return g.Respawns })
}

// Rules returns base, or the level's own ruleset if it has one, with the
// level's settings on top. A drill ignores the settings in base.
func (l *Level) Rules(base movement.Rules) movement.Rules {
	if l.FixedRuleset && (l.Drill != nil || base.Ruleset() != l.Ruleset) {
		base = l.Ruleset.Rules()
	}
	return l.Physics.Apply(base)
}

// Spawn returns a player at the spot.
func (l *Level) Spawn(ruleset movement.Ruleset, spot Spot) movement.State {
	state, _ := l.spawn(ruleset, spot)
	return state
}

func (l *Level) spawn(ruleset movement.Ruleset, spot Spot) (movement.State, error) {
	state := movement.State{
		Origin:   spot.Feet.Add(movement.Vec{Z: ruleset.RestHeight()}),
		Velocity: movement.Direction(spot.Yaw).Scale(spot.Speed),
	}
	// A step's worth of lift lets a spot on a ramp be written at a round height.
	lifted := state.Origin.Add(movement.Vec{Z: movement.StepHeight})
	if !spot.Airborne && l.World.Blocked(ruleset, state.Origin) {
		state.Origin = lifted
	}
	if l.World.Blocked(ruleset, state.Origin) {
		return state, fmt.Errorf("a player at [%g, %g] with feet at z = %g is inside a solid: move it, or raise z", spot.Feet.X, spot.Feet.Y, spot.Feet.Z)
	}
	if spot.Airborne {
		return state, nil
	}
	state.Origin.Z += 1.0 / 16 // so that even a player already at rest finds the floor
	state.Origin, state.OnGround = l.World.Drop(ruleset, state.Origin)
	if !state.OnGround || state.Origin.Z-movement.FeetDepth < l.FallZ {
		return state, fmt.Errorf("there is no floor under [%g, %g] at or below z = %g: move it, or raise z", spot.Feet.X, spot.Feet.Y, spot.Feet.Z)
	}
	return state, nil
}
