package line

import (
	"wishdir/game/internal/route"
	"wishdir/levels"
	"wishdir/movement"
)

// routeGuide returns the level's route, at the height of its floors. It goes straight up the face of any ledge that takes a shot.
func (c *course) routeGuide() (guide []movement.Vec) {
	const mostRise, mostClimb = 64, 1024
	world, ruleset, at := c.Level.World, c.Rules.Ruleset(), c.Start.Origin
	climbs := c.Level.RouteHasTricks()
	for _, leg := range c.Level.Route {
		from, rise := at, float64(mostRise)
		at.X, at.Y = leg.To.X, leg.To.Y
		for climbs && rise < mostClimb && world.Blocked(ruleset, at.Add(movement.Vec{Z: rise})) {
			rise += mostRise
		}
		if floor, found := world.Drop(ruleset, at.Add(movement.Vec{Z: rise})); found {
			at = floor
		}
		if climbs && at.Z > from.Z+jumpHeight {
			foot := world.Sweep(&c.Rules, from, movement.Vec{X: at.X, Y: at.Y, Z: from.Z}).End
			guide = append(guide, foot, movement.Vec{X: foot.X, Y: foot.Y, Z: at.Z})
		}
		guide = append(guide, at)
	}
	return guide
}

// A routeShot is a shot that the level's route makes near a place.
type routeShot struct {
	move
	at movement.Vec
}

// findRouteShots lists the shots of the level's route.
func (c *course) findRouteShots() (shots []routeShot) {
	const flatter = 6 // degrees: a ride along a wall trades its lift for speed
	f := route.Follower{Level: c.Level}
	_, down := c.Rules.Ruleset().PitchRange()
	for i, leg := range c.Level.Route {
		_, next := f.Ends(i + 1)
		onward, pitch := yawOf(next.Sub(leg.To)), min(leg.Pitch, down)
		add := func(s shot) { shots = append(shots, routeShot{s.towards(onward + leg.Lean()), leg.To}) }
		s := aimed(leg.How.Weapon(), onward+leg.Look, pitch)
		switch leg.How {
		case levels.GrenadeJump:
			add(c.grenadeAt(onward+leg.Look, pitch))
		case levels.RocketJump:
			add(s)
		case levels.TwoRockets:
			add(s)
			fallthrough
		case levels.WallRocket, levels.PlasmaRide:
			s.inFlight = true
			add(s)
			for flattest := s.pitch - 2*flatter; leg.Lean() != 0 && s.pitch > flattest; {
				s.pitch -= flatter
				add(s)
			}
		}
	}
	return shots
}

// routeShotsFrom appends to moves the route's shots that r is placed for.
func (c *course) routeShotsFrom(r *runner, moves []move) []move {
	const near = 220 // units
	for _, s := range c.routeShots {
		if s.at.Sub(r.state.Origin).Len2D() > near || len(moves) == mostShots {
			continue
		}
		if _, hasWall := c.wallBy(&r.state); s.shot.inFlight && hasWall || !s.shot.inFlight && c.isNearFloor(&r.state) {
			moves = append(moves, s.move)
		}
	}
	return moves
}
