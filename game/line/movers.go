package line

import (
	"math"

	"wishdir/game/line/way"
	"wishdir/levels/maps"
	"wishdir/movement"
)

const (
	// waitingRoom is how far from a mover's range a runner may be waiting for it.
	waitingRoom = 160
	// longestWait is the most seconds for which a pass waits for one.
	longestWait = 30
)

// findMovers notes the movers that p goes through or over, and how long each point may have to wait for them.
func (p *path) findMovers() {
	if p.Level.Stage == nil {
		return
	}
	for i := range p.Level.Stage.Movers {
		m := &p.Level.Stage.Movers[i]
		var within target
		within.low, within.high = way.Range(m.Mover)
		within.high.Z += jumpHeight
		if m.Kind == movement.Button || within.away(p.points[nearestTo(&within, p.points)].at) > pathSpacing {
			continue
		}
		p.movers = append(p.movers, m)
		wait := min(way.Round(m.Mover), longestWait)
		for j := range p.points {
			if point := &p.points[j]; within.away(point.at) < waitingRoom {
				point.wait = max(point.wait, wait)
			}
		}
	}
}

// isPassing reports whether the floor under origin, which rests on it, is one that never stays there.
func (p *path) isPassing(origin movement.Vec) bool {
	if len(p.movers) == 0 {
		return false
	}
	floor := p.Level.World.Sweep(&p.Rules, origin, origin.Sub(movement.Vec{Z: 2})).Mover
	for _, m := range p.movers {
		if m.Part == floor {
			return m.Kind == movement.Train || m.Kind == movement.Bobber
		}
	}
	return false
}

// missOf returns by how much a runner in the air, in state, will miss the top of m, however it steers, if m keeps on its way. It is
// infinite if the runner does not get that high.
func (p *path) missOf(m *maps.Mover, state *movement.State) float64 {
	now := p.Level.World.MoverIn(state, m.Part)
	offset, seconds, reaches := now.Offset, 0.0, !now.Gone
	for i := 0; i < 2 && reaches; i++ { // where it will be depends on when, and that on how high it is by then
		if seconds, reaches = p.fallTime(state, m.High.Z+offset.Z+movement.FeetDepth); now.Heading != now.Offset {
			offset = now.Offset.Lerp(now.Heading, min(1, speedOf(m)*seconds/now.Heading.Sub(now.Offset).Len()))
		}
	}
	if !reaches {
		return math.Inf(1)
	}
	top := target{low: m.Low.Add(offset).Flat(), high: m.High.Add(offset).Flat()}
	return top.away(state.Origin.Add(state.Velocity.Scale(seconds)).Flat()) - float64(p.swerve*seconds*seconds) - p.Rules.Ruleset().HalfWidth()
}

// speedOf returns about how fast m moves.
func speedOf(m *maps.Mover) float64 {
	if m.Kind == movement.Bobber {
		return 4 * m.Away.Sub(m.Home).Len() / max(float64(m.Period), 0.001)
	}
	return float64(m.Speed)
}

// around returns the box of a player in state, crouched or not, among the movers as that has them.
func (c *course) around(state *movement.State, crouched bool) movement.Body {
	return c.Level.World.Around(state).Stooping(crouched)
}

// isAtShutDoor reports whether a player in state stands before a door that does not open by itself, and is shut, on the way towards goal.
func (c *course) isAtShutDoor(state *movement.State, goal movement.Vec) bool {
	const reach = 64
	struck := c.sweep(state, levelUnit(goal.Sub(state.Origin)).Scale(reach)).Mover
	for i := 0; struck != 0 && i < len(c.Level.Stage.Movers); i++ {
		if m := &c.Level.Stage.Movers[i]; m.Part == struck {
			return m.Kind == movement.Door && !m.OpensByItself && c.Level.World.MoverIn(state, struck).AtHome
		}
	}
	return false
}
