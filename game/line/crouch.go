package line

import (
	"slices"

	"wishdir/movement"
)

// passesLow reports whether p goes where only a crouching player fits.
func (c *course) passesLow(p *path) bool {
	const doubt = 4 // in the height of a guide that only grazes a ceiling
	ruleset, world := c.Rules.Ruleset(), c.Level.World
	return ruleset.IsQuake3() && slices.ContainsFunc(p.points, func(point pathPoint) bool {
		at := point.at.Add(movement.Vec{Z: 1})
		return world.Blocked(ruleset, at) && world.Blocked(ruleset, at.Sub(movement.Vec{Z: doubt})) && !world.Body(true).Blocked(ruleset, at)
	})
}

// isLowAhead reports whether a player in state would get further along the yaw onward, within about a layer, by crouching.
func (c *course) isLowAhead(state *movement.State, onward float64) bool {
	const margin = 24
	to := state.Origin.Add(movement.Direction(onward).Scale(margin + float64(2*LeastHold*state.Velocity.Speed())))
	reach := func(crouched bool) float64 {
		return c.around(state, crouched).Sweep(&c.Rules, state.Origin, to).Fraction
	}
	return reach(true) > reach(false)
}
