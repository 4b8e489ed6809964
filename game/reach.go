package game

import (
	"slices"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
)

// Reach returns what the player can do now besides running and jumping. They look up and down with a weapon, or while
// they swim, except in a drill of the stroke: to look up would pass that without it. In Quake III they crouch
// wherever that may be of use.
func (a *Attempt) Reach() control.Reach {
	last, ruleset := a.Last(), a.Rules().Ruleset()
	state := &last.After
	reach := control.Reach{Weapons: state.Weapons}
	armed := reach.Weapons != 0
	teachesStroke := a.Level.Drill != nil && a.Level.Drill.Foil == levels.NoSwimStroke
	swims := (armed || !teachesStroke) && (state.Immersion >= movement.ToTheWaist || last.Afloat())
	if armed || swims {
		reach.Up, reach.Down = ruleset.PitchRange()
	}
	reach.Crouches = swims || ruleset.IsQuake3() && (armed || a.hasCeiling)
	return reach
}

// hasCeiling reports whether level may have something to crouch under.
func hasCeiling(level *levels.Level) bool {
	const crouchedHeight = movement.FeetDepth + movement.CrouchedHeadHeight
	return level.Map != nil || slices.ContainsFunc(level.Solids, func(s movement.Solid) bool {
		return s.Bottom >= level.Spots[0].Feet.Z+crouchedHeight
	})
}
