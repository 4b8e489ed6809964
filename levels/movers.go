package levels

import (
	"math"

	"wishdir/levels/maps"
	"wishdir/movement"
)

// MoverUnder returns the mover on which a player at origin stands, or nil.
func (l *Level) MoverUnder(origin movement.Vec) *maps.Mover {
	const touching = 2
	if l.Stage == nil || len(l.Stage.Movers) == 0 {
		return nil
	}
	rules := l.Ruleset.Rules()
	id := l.Body().Sweep(&rules, origin, origin.Sub(movement.Vec{Z: touching})).Mover
	for i := range l.Stage.Movers {
		if m := &l.Stage.Movers[i]; m.Part == id {
			return m
		}
	}
	return nil
}

// MayReach reports whether m, anywhere on its way, comes within spare of the box of a player at origin.
func MayReach(m *maps.Mover, origin movement.Vec, spare float64) bool {
	const halfWidth = 16
	low, high := m.Home, m.Home
	for _, stop := range m.Stops() {
		low = movement.Vec{X: min(low.X, stop.X), Y: min(low.Y, stop.Y), Z: min(low.Z, stop.Z)}
		high = movement.Vec{X: max(high.X, stop.X), Y: max(high.Y, stop.Y), Z: max(high.Z, stop.Z)}
	}
	low, high = low.Add(m.Low).Sub(origin), high.Add(m.High).Sub(origin)
	return max(low.X, low.Y, -high.X, -high.Y) <= halfWidth+spare && low.Z <= movement.HeadHeight+spare && -high.Z <= movement.FeetDepth+spare
}

// Bring takes a mover along its way in state until it is the floor at feet, and returns it. If none can be, or the floor there
// does not move, it changes nothing and returns nil. It is not for every frame.
func (l *Level) Bring(state *movement.State, feet movement.Vec) (brought *maps.Mover) {
	const reach, there = movement.StepHeight, 0.5
	if l.Stage == nil || len(l.Stage.Movers) == 0 {
		return nil
	}
	rules, origin := l.Ruleset.Rules(), feet.Add(movement.Vec{Z: l.Ruleset.RestHeight()})
	floorIn := func(s *movement.State) (_ movement.PartID, gap float64) {
		for _, lift := range [...]float64{reach, there} { // the ceiling may be low
			if hit := l.World.Around(s).Sweep(&rules, origin.Add(movement.Vec{Z: lift}), origin.Sub(movement.Vec{Z: reach})); hit.Normal.Z > 0 {
				return hit.Mover, math.Abs(hit.End.Z - origin.Z)
			}
		}
		return 0, math.Inf(1)
	}
	id, least := floorIn(state)
	if id != 0 && least < there {
		return l.At(state).MoverUnder(origin.Add(movement.Vec{Z: 2 * there}))
	} else if id != 0 {
		least = math.Inf(1)
	}
	best := *state
	for i := range l.Stage.Movers {
		m, trial := &l.Stage.Movers[i], *state
		if m.Kind == movement.Wall || m.Shut || !MayReach(m, origin, reach) {
			continue
		}
		for range m.RoundSteps() {
			l.World.Hasten(&rules, &trial, m.Part)
			if id, gap := floorIn(&trial); id == m.Part {
				if cost := gap + awkwardness(m, l.World.MoverIn(&trial, id), feet); cost < least {
					best, brought, least = trial, m, cost
				}
			}
		}
	}
	*state = best
	return brought
}

// awkwardness ranks the places of m that are equally near to the height of feet: it is best at rest, and squarely under them.
func awkwardness(m *maps.Mover, at movement.MoverState, feet movement.Vec) float64 {
	const ofMoving, ofEachUnit = 4, 1.0 / 256
	cost := ofEachUnit * m.Low.Lerp(m.High, 0.5).Add(at.Offset).Sub(feet).Len2D()
	if at.Heading != at.Offset {
		cost += ofMoving
	}
	return cost
}

// WithFloorAt returns spot with the works in which a mover is the floor at feet, if that takes one.
func (l *Level) WithFloorAt(spot Spot, feet movement.Vec) Spot {
	if !l.World.Moves() {
		return spot
	}
	state := movement.State{}
	spot.Gear.Give(&state, l.Ruleset)
	if l.Suits(spot) {
		state.Works = l.Spawn(l.Ruleset, spot).Works
	}
	if before := state.Works; l.Bring(&state, feet) != nil && state.Works != before {
		spot.Works = l.WorksText(&state)
	}
	return spot
}

// Holding is [Level.AsFrom] start, with any mover that can be the floor at feet brought there.
func (l *Level) Holding(start Spot, feet movement.Vec) *Level {
	return l.AsFrom(l.WithFloorAt(start, feet))
}
