package line

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// findFooting works out what lies under each point of p.
func (p *path) findFooting() {
	const touching = 16 // a point that is this near its floor is where the guide stands or lands
	world := p.Level.World
	// stood has, for each point, the lower of the heights at which the guide last and next stands.
	stood := make([]float64, len(p.points))
	height := math.Inf(1)
	for i := range p.points {
		point := &p.points[i]
		point.floor = math.Inf(-1)
		if floor, found := world.Drop(p.Rules.Ruleset(), point.at.Add(movement.Vec{Z: 1})); found && !p.isPassing(floor) {
			point.floor = floor.Z
		}
		if point.at.Z-point.floor < touching {
			height = point.floor
		}
		stood[i], point.lowest = height, max(point.floor, point.at.Z-jumpHeight)
		point.catches = point.leaves || world.LiquidAt(point.at.Sub(movement.Vec{Z: movement.FeetDepth})) != movement.NoLiquid
	}
	height = math.Inf(1)
	for i := len(p.points) - 1; i >= 0; i-- {
		point := &p.points[i]
		if point.at.Z-point.floor < touching {
			height = point.floor
		}
		point.footing = point.floor >= min(stood[i], height)-movement.StepHeight
	}
	for i := range p.points {
		p.points[i].brink = p.brinkBefore(i)
	}
	if end := &p.points[len(p.points)-1]; !end.footing || p.Landing == nil && p.Level.Kind != levels.Jump {
		end.catches = true
	}
}

// brinkBefore returns how far the floor of the point with index reaches back along p, up to about the point before.
func (p *path) brinkBefore(index int) float64 {
	const stride = 4
	point := &p.points[index]
	if index == 0 || !point.footing || point.catches {
		return pathSpacing
	}
	before := &p.points[index-1]
	if before.footing && before.floor >= point.floor-movement.StepHeight {
		return pathSpacing
	}
	at, brink := movement.Vec{X: point.at.X, Y: point.at.Y, Z: point.floor}, float64(stride)
	for brink < pathSpacing && p.hasFloorAt(p.Level.World.Body(false), at.Sub(before.along.Scale(brink))) {
		brink += stride
	}
	return brink
}

// peril returns by how much a runner in the air, in state and at place, will miss the nearest footing or mover on p,
// however it steers. It is 0 if there is other floor where it is heading.
func (p *path) peril(state *movement.State, place int32) float64 {
	const (
		most    = 150
		leeway  = 28   // round a point, for the floor that the guide does not touch
		gain    = 1.02 // in speed, before it lands
		horizon = 60   // points
	)
	speed, least := state.Velocity.Speed(), float64(most)
	var heading movement.Vec // where it comes down on the level of the nearest miss
	for i := int(max(place-searchBehind, 0)); i < min(int(place)+horizon, len(p.points)); i++ {
		point := &p.points[i]
		height := point.floor
		if point.catches {
			height = point.at.Z - movement.FeetDepth - movement.HeadHeight
		} else if !point.footing {
			continue
		}
		seconds, reaches := p.fallTime(state, height)
		if !reaches {
			continue
		}
		way, drift := point.at.Sub(state.Origin).Flat(), state.Velocity.Flat().Scale(seconds)
		miss := way.Len2D() - float64(gain*speed*seconds) - point.brink
		if !point.catches {
			miss = max(miss, way.Sub(drift).Len2D()-float64(p.swerve*seconds*seconds)-leeway)
		}
		if miss <= 0 {
			return 0
		} else if miss < least || heading == (movement.Vec{}) {
			least, heading = min(miss, least), state.Origin.Add(drift)
			heading.Z = height
		}
	}
	if heading != (movement.Vec{}) && p.hasFloorAt(p.around(state, false), heading) {
		return 0
	}
	for i := 0; i < len(p.movers) && p.points[place].wait > 0; i++ {
		least = min(least, p.missOf(p.movers[i], state))
	}
	return max(least, 0)
}

// fallTime returns the seconds until a runner in the air, in state, comes down to height. It reports false if it does
// not get that high, even by a step.
func (c *course) fallTime(state *movement.State, height float64) (float64, bool) {
	gravity, rise := max(c.Rules.Get(movement.Gravity), 1), state.Velocity.Z
	climb, over := max(rise, 0), state.Origin.Z-height
	if over+float64(climb*climb)/(2*gravity) < -movement.StepHeight {
		return 0, false
	}
	return max(0, (rise+math.Sqrt(max(0, float64(rise*rise)+float64(2*gravity*over))))/gravity), true
}

// hasFloorAt reports whether a runner can stand within a step of origin, with the box body.
func (c *course) hasFloorAt(body movement.Body, origin movement.Vec) bool {
	ruleset, above := c.Rules.Ruleset(), origin.Add(movement.Vec{Z: movement.StepHeight})
	floor, found := body.Drop(ruleset, above)
	return found && floor.Z >= origin.Z-movement.StepHeight && !body.Blocked(ruleset, above)
}
