package way

import (
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// reach has the world act on n, which has come from the origin from, and keeps what is left of it. It reports whether
// that is nothing out of the ordinary: no hazard, pad or teleporter.
func (l *leg) reach(from movement.Vec, n node) (plain bool) {
	state := movement.State{Origin: n.at}
	l.touched = movement.Report{}
	l.level.World.Touch(&l.rules, &state, &l.touched)
	n.arrived = l.goal.passed(from, n.at, n.medium == onGround, &l.touched)
	if l.isFatal(from, &n) || l.missesLanding(&n) {
		return false
	}
	switch {
	case l.touched.Teleported:
		if l.level.World.Blocked(l.rules.Ruleset(), state.Origin) {
			state.Origin, _ = l.level.World.Free(&l.rules, state.Origin)
		}
		n.at, n.by = state.Origin, Teleport
	case l.touched.Launched:
		n.by = Pad
	default:
		if n.rise <= 0 && l.isDeep(n.at) {
			n.medium, n.rise, n.speed = inWater, 0, 0
		} else if n.medium == inWater {
			n.medium = inAir
		}
		l.keep(n)
		return true
	}
	n.lingers, n.homes = n.lingers && !l.touched.Teleported, false
	n.medium, n.takeOff, n.speed, n.rise = inAir, n.parent, state.Velocity.Speed(), state.Velocity.Z
	if n.speed > 0 {
		n.heading = state.Velocity.Flat().Scale(1 / n.speed)
	}
	l.keep(n)
	return false
}

// isFatal reports whether the run ends at n, which has come from the origin from and touched l.touched.
func (l *leg) isFatal(from movement.Vec, n *node) bool {
	if l.touched.Killed || l.touched.Forbidden || n.at.Z-movement.FeetDepth < l.level.FallZ {
		return true
	}
	liquid := l.level.World.LiquidAt(n.at.Add(movement.Vec{Z: 1 - movement.FeetDepth}))
	if liquid == movement.Lava || liquid == movement.Slime && l.level.Race != nil {
		return true
	}
	return !n.arrived && l.isOutOfTurn(from, n.at)
}

// isOutOfTurn reports whether the move between the origins from and to meets a later goal, or enters the margin round one.
// Nodes may overlap, so it is not if it meets the leg's own goal as well.
func (l *leg) isOutOfTurn(from, to movement.Vec) bool {
	meets := func(gate *levels.Gate, to movement.Vec) bool {
		return gate != nil && Goal{Gate: gate}.passed(from, to, true, &l.touched)
	}
	return slices.ContainsFunc(l.later, func(g Goal) bool {
		return meets(g.Gate, to) && (meets(g.exact, to) || !meets(g.Gate, from)) && !meets(l.goal.exact, to)
	})
}

// isDeep reports whether a player at origin swims.
func (l *leg) isDeep(origin movement.Vec) bool {
	const waist = 4
	return l.level.World.LiquidAt(origin.Add(movement.Vec{Z: waist})) != movement.NoLiquid
}

// missesLanding reports whether n, which has touched l.touched, ends an attempt at a marked jump: it swims, or has fallen
// far below both the start and the landing, or into a pit that sends it back.
func (l *leg) missesLanding(n *node) bool {
	const hopeless = 64
	platform := l.goal.platform
	if platform == nil || n.arrived {
		return false
	}
	if n.medium == inAir && n.rise < 0 && n.at.Z < l.nodes[n.takeOff].at.Z-movement.StepHeight {
		landing := platform.Height + movement.FeetDepth
		if n.at.Z < min(l.start.at.Z, landing-l.athlete.climb)-hopeless || l.touched.Teleported && n.at.Z < landing-movement.StepHeight {
			return true
		}
	}
	return l.isDeep(n.at) && !l.isDeep(l.start.at)
}
