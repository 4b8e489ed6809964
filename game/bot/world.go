package bot

import (
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// A world answers a bot's questions about its level and its rules. It does not change.
type world struct {
	level *levels.Level
	rules *movement.Rules
	dt    float64 // seconds in a tick
}

// turnsHard reports whether the style how strafes under the 30 u/s rule.
func (w *world) turnsHard(how levels.LegStyle) bool {
	ruleset := w.rules.Ruleset()
	return !ruleset.IsQuake3() || how == levels.SideKey && ruleset.Has(movement.StrafeAccelerate)
}

// mostHops returns the most hops that any gate of the level wants.
func (w *world) mostHops() (hops int) {
	for i := range w.level.Gates {
		hops = max(hops, w.level.Gates[i].Hops)
	}
	return hops
}

// landsWith reports whether cmd ends the flight of a player in state.
func (w *world) landsWith(state *movement.State, cmd movement.Command) bool {
	if state.OnGround || state.Velocity.Z > 0 {
		return false
	}
	after := *state
	after.Advance(w.rules, w.level.World, &cmd, &movement.Report{})
	return after.OnGround
}

// edgeMargin returns how far short of an edge a careful player takes off.
func (w *world) edgeMargin() float64 {
	band, _ := w.rules.Ruleset().EdgeBand()
	return band.Inside
}

// groundAhead reports whether there is floor all the way from state to distance beyond where the next tick ends.
func (w *world) groundAhead(state *movement.State, distance float64) bool {
	const stride, dropOff = 48, 34
	way := movement.Direction(state.Velocity.Yaw())
	for distance += state.Velocity.Speed() * w.dt; ; distance -= stride {
		probe := state.Origin.Add(way.Scale(distance))
		probe.Z += max(0, distance) // above any ramp
		if z, ok := w.level.World.GroundBelow(probe); !ok || z < state.Origin.Z-movement.FeetDepth-dropOff {
			return false
		}
		if distance <= stride {
			return true
		}
	}
}

// hasRoom reports whether a player who lands in state has margin units of floor on every side.
func (w *world) hasRoom(state *movement.State, margin float64) bool {
	probe := &movement.State{Origin: state.Origin}
	for turn := 0.0; turn < 360; turn += 90 {
		probe.Velocity = movement.Direction(state.Velocity.Yaw() + turn)
		if !w.groundAhead(probe, margin) {
			return false
		}
	}
	return true
}

// fell reports whether a tick that gave state and report ended in a fall, in deep water or in lava.
func (w *world) fell(state *movement.State, report movement.Report) bool {
	return state.Origin.Z-movement.FeetDepth < w.level.FallZ || report.Swam || state.Liquid == movement.Lava
}

// crashed reports whether a tick that began at speed, and gave state and report, ended in a fall or hard against a wall.
func (w *world) crashed(state *movement.State, report movement.Report, speed float64) bool {
	return w.fell(state, report) || report.HitWall && state.Velocity.Speed() < 0.85*speed
}

// landsTooSlowly reports whether the hop between from and to has come into a gate that needs more speed.
func (w *world) landsTooSlowly(from, to *movement.State) bool {
	return slices.ContainsFunc(w.level.Gates, func(gate levels.Gate) bool {
		return !gate.Waits && to.Velocity.Speed() < gate.MinSpeed && gate.Admits(to.Origin, to, false) && !gate.Admits(from.Origin, from, false)
	})
}

// skipsTakeOff reports whether the hop between from and to has flown over a gate that would score a take-off.
func (w *world) skipsTakeOff(from, to *movement.State) bool {
	return slices.ContainsFunc(w.level.Gates, func(gate levels.Gate) bool {
		enter, leave := gate.Outline.Clip(from.Origin, to.Origin)
		return gate.When == levels.TakingOff && gate.Optional && 0 < enter && enter <= leave && leave < 1
	})
}
