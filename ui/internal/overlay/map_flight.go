package overlay

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// isTeleport reports whether two places are further apart than one tick of flight.
func isTeleport(from, to movement.Vec) bool {
	const longestTick = 96 // units
	return to.Sub(from).Len() > longestTick
}

// teleportIn returns the index of the first place that a path from an origin is teleported to, or −1.
func teleportIn(origin movement.Vec, path []movement.Vec) int {
	for i, place := range path {
		if isTeleport(origin, place) {
			return i
		}
		origin = place
	}
	return -1
}

// drawFlight dots the way to the landing, which on a real map bends at walls and pads and
// breaks at teleporters. The dots are counted from the landing, and so stand still.
func (s *Scene) drawFlight(color paint.Color) {
	const apart, length, clear, longest = 10, 3, 20, 2400
	path := s.forecast.Path[:s.forecast.end+1]
	flown, next := 0.0, float64(clear)
	for i := len(path) - 1; i > 0 && next < longest; i-- {
		from, to := s.view.Show(path[i]), s.view.Show(path[i-1])
		if isTeleport(path[i-1], path[i]) {
			if s.view.Clip.Inset(8, 8).Holds(to) {
				s.c.Ring(to, 6, 2, s.c.Theme.Ghost.Fade(2*float64(color.A)))
			}
			continue
		}
		way, step := to.Sub(from).Unit(), to.Sub(from).Len()
		for ; next < flown+step; next += apart {
			if at := from.Step(way, next-flown); at.Sub(s.player).Len() > ringRadius && s.view.Clip.Holds(at) {
				s.c.Line(at, at.Step(way, length), 2, color)
			}
		}
		flown += step
	}
}

// labelLanding writes how far the landing is above or below where the player last stood.
func (s *Scene) labelLanding(at paint.Point, color paint.Color) {
	const least = 4
	f := &s.forecast
	if rise := f.Path[f.end].Z - movement.FeetDepth - s.standpoint.ground; math.Abs(rise) >= least && s.view.Clip.Inset(40, 8).Holds(at) {
		color.A = max(color.A, 0.8)
		s.labels.figure(at, paint.Left, paint.Strong, color.Fade(s.clearOfPlayer(at, 36)), "%+.0f", rise)
	}
}

// groundUnder returns the height of the ground under a player who might be anywhere. In a
// real map's wall, it is infinite.
func (s *Scene) groundUnder(origin movement.Vec) (float64, bool) {
	level := s.Attempt.Level
	if level.Stage != nil && !level.World.Blocked(s.Attempt.Rules().Ruleset(), origin.Add(movement.Vec{Z: 0.1})) {
		return level.World.GroundBelow(origin) // the head may be touching a ceiling
	}
	ground, found := level.World.GroundBelow(origin.Add(movement.Vec{Z: movement.HeadHeight}))
	if level.Stage != nil && !found {
		return math.Inf(1), true
	}
	return ground, found
}
