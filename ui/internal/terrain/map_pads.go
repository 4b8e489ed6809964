package terrain

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// appendArc appends to arc the origin at every few ticks of the flight from the pad in box, as far as the landing or a teleport. The
// map's parts begin as works have them. It appends nothing if the pad does not throw the player.
func appendArc(arc []movement.Vec, level *levels.Level, pad bounds, works *movement.Works) []movement.Vec {
	const every, longestSeconds = 6, 5
	rules, world := level.Standard(level.Ruleset), level.World
	state := movement.State{Origin: pad.middle(), Works: *works}
	state.Origin.Z = min(pad.high.Z+movement.FeetDepth-2, max(state.Origin.Z, pad.low.Z+movement.FeetDepth+movement.StepHeight))
	if world.Around(&state).Blocked(level.Ruleset, state.Origin) {
		return arc
	}
	var report movement.Report
	first, launched, origin, cmd := len(arc), false, state.Origin, movement.Command{Seconds: rules.TickSeconds()}
	for tick := 0; float64(tick)*cmd.Seconds < longestSeconds && origin.Z > level.Stage.FallZ; tick++ {
		state.Advance(&rules, world, &cmd, &report)
		if report.Teleported || report.Killed || launched && state.OnGround && !report.Launched {
			break
		}
		if launched = launched || report.Launched; tick%every == 0 {
			arc = append(arc, origin)
		}
		origin = state.Origin
	}
	if !launched {
		return arc[:first]
	}
	return append(arc, origin)
}

// meetsAny reports whether the flight along arc passes near where any of movers may be, but for doors that get out of the way.
func meetsAny(arc []movement.Vec, movers []mover, work *workMeter) bool {
	const near = 80 // the player's box, and half the way between two points of an arc
	for i := 0; i < len(movers) && work.spend(len(arc)); i++ {
		v := &movers[i]
		if !v.OpensByItself && !v.Shut && v.Kind != movement.Button && slices.ContainsFunc(arc, func(at movement.Vec) bool { return v.swept.distanceTo(at) < near }) {
			return true
		}
	}
	return false
}

// nearestChangingPad returns, of the pads whose flights depend on movers, the one nearest to the player, or nil.
func (m *mapPainter) nearestChangingPad() (nearest *fixture) {
	least := math.Inf(1)
	for i := 0; m.player != nil && i < len(m.fixtures); i++ {
		if f := &m.fixtures[i]; f.arcChanges && f.distanceTo(m.player.Pose.Origin) < least {
			nearest, least = f, f.distanceTo(m.player.Pose.Origin)
		}
	}
	return nearest
}

// arcOf returns the flight from f as it would be now. A frame has time to play only one, so of those that change it is empty unless
// f is nearest.
func (m *mapPainter) arcOf(f, nearest *fixture) []movement.Vec {
	switch {
	case !f.arcChanges || m.player == nil:
		return f.arc
	case f != nearest:
		return nil
	}
	m.arc = appendArc(m.arc[:0], m.level, f.bounds, &m.moment.now.Works)
	return m.arc
}

// drawPadArc draws a dot for each point of arc, larger the higher it is, and a diamond where the flight ends.
func (m *mapPainter) drawPadArc(arc []movement.Vec, color paint.Color) {
	const closest, reach = 9, 7
	if len(arc) == 0 {
		return
	}
	inSight, last := m.view.Clip.Inset(reach, reach), m.view.Show(arc[0])
	for _, place := range arc {
		if at := m.view.Show(place); at.Sub(last).Len() >= closest {
			if last = at; inSight.Holds(at) {
				m.c.Disc(at, 1.2+1.2*paint.Between(place.Z-arc[0].Z, 0, 384), color)
			}
		}
	}
	if at := m.view.Show(arc[len(arc)-1]); inSight.Holds(at) {
		m.c.Stroke(true, 1.5, color, at.Add(paint.Pt(0, -reach)), at.Add(paint.Pt(reach, 0)), at.Add(paint.Pt(0, reach)), at.Add(paint.Pt(-reach, 0)))
	}
}
