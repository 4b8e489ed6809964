package terrain

import (
	"math"

	"wishdir/game"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// A litFoothold is one that matters from where the player is, with how much, from 0 to 1.
type litFoothold struct {
	*floorplan.Foothold
	strength float64
}

// drawFootholds lights the footholds near the player of v, and frames the next. Seen from above,
// a pillar is otherwise a few pixels of the same colour as any floor.
func (m *mapPainter) drawFootholds(v *Viewpoint) {
	m.lit = m.lit[:0]
	for i := range m.footholds {
		if strength := m.strengthOf(&m.footholds[i], v.Pose.Origin); strength > 0 {
			m.lit = append(m.lit, litFoothold{&m.footholds[i], strength})
		}
	}
	theme, halfWidth := &m.c.Theme, v.Attempt.Rules().Ruleset().HalfWidth()
	v.nextFoothold = m.nextFoothold(v)
	for _, h := range m.lit {
		if h.Foothold != v.nextFoothold {
			// Those ahead matter most, and a long one shows well enough already.
			ahead, long := paint.Between(aheadness(v, h.Foothold), 0.3, 0.8), paint.Between(h.High.Sub(h.Low).Len2D(), 128, 192)
			m.fillFoothold(h.Foothold, halfWidth, theme.HighFloor.Fade(h.strength*(0.15+0.6*ahead)*(1-0.5*long)))
		}
	}
	if v.nextFoothold != nil {
		m.fillFoothold(v.nextFoothold, halfWidth, theme.Text.Mix(theme.Gain, 0.3))
		v.Foothold = m.frame(m.roomOn(v.nextFoothold, halfWidth))
		v.Labels.Reserve(v.Foothold)
	}
}

// strengthOf returns how much h matters to a player at origin. It must be near, within reach and
// on the plan, and stand over a gap: a crate on the player's own floor is only in the way.
func (m *mapPainter) strengthOf(h *floorplan.Foothold, origin movement.Vec) float64 {
	const near, far, deep, deepest, fadesOver = 900, 1300, 160, 240, 8
	rise := m.from.rise(h.Low.Z)
	if rise < -deepest || rise > jumpReach+fadesOver {
		return 0
	}
	strength := min(
		1-paint.Between(distanceTo(h, origin), near, far), 1-paint.Between(-rise, deep, deepest), 1-paint.Between(rise, jumpReach, jumpReach+fadesOver),
		paint.Between(m.from.height-h.Beside, movement.StepHeight, movement.StepHeight+fadesOver))
	if strength == 0 {
		return 0
	}
	middle := h.Middle()
	if m.isCovered(middle, m.plan.Height) {
		return 0
	}
	return strength * m.blend(func(plan *floorplan.Plan) float64 { return showsDryFloor(plan, middle) })
}

// distanceTo returns how far place is from the box of h, seen from above.
func distanceTo(h *floorplan.Foothold, place movement.Vec) float64 {
	return movement.Vec{X: max(h.Low.X-place.X, place.X-h.High.X, 0), Y: max(h.Low.Y-place.Y, place.Y-h.High.Y, 0)}.Len2D()
}

// aheadness returns the cosine of the angle between h and the way that the player of v is going, or
// if they are slow, looking.
func aheadness(v *Viewpoint, h *floorplan.Foothold) float64 {
	const lookCounts = 100 // u/s
	way := v.Pose.Velocity.Flat().Add(movement.Direction(v.Pose.Yaw).Scale(lookCounts))
	toward := h.Low.Lerp(h.High, 0.5).Sub(v.Pose.Origin).Flat()
	return toward.Dot(way) / max(toward.Len()*way.Len(), 1)
}

// carries reports whether a player who stands at origin is on h.
func carries(h *floorplan.Foothold, origin movement.Vec) bool {
	const corner, slack = 23, 8 // of the player's box; and for a demo's samples, which miss the ground
	feet := origin.Z - movement.FeetDepth
	return feet > h.Low.Z-slack && feet < h.High.Z+slack && distanceTo(h, origin) < corner
}

// nextFoothold returns the lit foothold that the player of v is making for, or nil.
func (m *mapPainter) nextFoothold(v *Viewpoint) *floorplan.Foothold {
	if len(m.lit) == 0 {
		return nil
	}
	stood := lastStood(v.Samples())
	var left *floorplan.Foothold
	for _, h := range m.lit {
		if carries(h.Foothold, stood) {
			left = h.Foothold
		}
	}
	if landing, found := nextLanding(v.Ahead, v.Attempt.Rules().TickSeconds()); found {
		for _, h := range m.lit {
			if h.Foothold != left && carries(h.Foothold, landing) {
				return h.Foothold
			}
		}
		if landing.Z > stood.Z-movement.StepHeight { // it did not fall, so it was making for no foothold
			return nil
		}
	}
	return m.likeliestFoothold(v, left)
}

// nextLanding returns the origin at the end of the first flight in samples, which are tickSeconds
// apart. It reports false if that does not come soon, or the player is moved first.
func nextLanding(samples []game.Sample, tickSeconds float64) (origin movement.Vec, found bool) {
	const soon = 1.5 // seconds
	for i := 1; i < min(len(samples), int(soon/tickSeconds)) && !samples[i].Respawned; i++ {
		switch before := &samples[i-1]; {
		case before.OnGround:
		case samples[i].OnGround:
			return samples[i].Origin(), true
		case samples[i].Jumped:
			return before.Origin(), true
		}
	}
	return origin, false
}

// likeliestFoothold returns the lit foothold ahead that the flight of v comes down nearest to, or
// nil. The player has just left the foothold left, which may be nil.
func (m *mapPainter) likeliestFoothold(v *Viewpoint, left *floorplan.Foothold) (best *floorplan.Foothold) {
	// The present choice counts as nearer, so that two do not take turns.
	const furthest, favour, faintest = 320, 0.7, 0.5
	least := math.Inf(1)
	for _, h := range m.lit {
		if h.Foothold == left || h.strength < faintest {
			continue
		}
		down, falls := sinksTo(v.Pose.Origin, v.Flight.Path, h.Low.Z)
		miss := distanceTo(h.Foothold, down)
		if h.Foothold == v.nextFoothold {
			miss *= favour
		}
		// Someone who will land well on a wide floor needs no foothold.
		wanted := (falls || left != nil) && miss < furthest && aheadness(v, h.Foothold) > 0.5
		if miss < least && (carries(h.Foothold, down) || wanted && m.isOpenTo(h.Foothold, v.Pose.Origin)) {
			best, least = h.Foothold, miss
		}
	}
	return best
}

// sinksTo returns where a flight from origin along path ends, or brings the feet down past height,
// and whether it goes on down from there. A teleporter counts as a fall.
func sinksTo(origin movement.Vec, path []movement.Vec, height float64) (place movement.Vec, falls bool) {
	for _, next := range path {
		if next.Z < origin.Z && next.Z-movement.FeetDepth < height-1 || IsTeleport(origin, next) {
			return origin, true
		}
		origin = next
	}
	return origin, false
}

// IsTeleport reports whether from and to are further apart than one tick of flight.
func IsTeleport(from, to movement.Vec) bool {
	const longestTick = 96 // units
	return to.Sub(from).Len() > longestTick
}

// isOpenTo reports whether no wall or shut door stands between origin and a player on h.
func (m *mapPainter) isOpenTo(h *floorplan.Foothold, origin movement.Vec) bool {
	const stride = 15 // less than walls are thick
	to := h.Middle()
	to.Z = h.High.Z + movement.FeetDepth
	origin.Z = max(origin.Z, to.Z)
	length := to.Sub(origin).Len2D()
	for along := float64(stride); along < length; along += stride {
		if at := origin.Lerp(to, along/length); m.atlas.IsSolid(at) || m.isInMover(at) {
			return false
		}
	}
	return true
}

// roomOn returns the corners, on the screen, of where the centre of a player of halfWidth may be to land on h.
func (m *mapPainter) roomOn(h *floorplan.Foothold, halfWidth float64) [4]paint.Point {
	low, high := h.Low.Sub(movement.Vec{X: halfWidth, Y: halfWidth}), h.High.Add(movement.Vec{X: halfWidth, Y: halfWidth})
	return [...]paint.Point{m.view.Show(low), m.view.Show(movement.Vec{X: high.X, Y: low.Y}), m.view.Show(high), m.view.Show(movement.Vec{X: low.X, Y: high.Y})}
}

// fillFoothold fills h, more faintly if it is wide. One that is narrower than a player of halfWidth is too small to see at
// speed, so the room that they have on it is filled too.
func (m *mapPainter) fillFoothold(h *floorplan.Foothold, halfWidth float64, color paint.Color) {
	var buffer [32]paint.Corner
	width := min(h.High.X-h.Low.X, h.High.Y-h.Low.Y)
	if color = color.Fade(1 - 0.55*paint.Between(width, 64, 160)); width < 2*halfWidth {
		corners := buffer[:0]
		for _, at := range m.roomOn(h, halfWidth) {
			corners = append(corners, paint.Corner{At: at, Color: color.Fade(0.8)})
		}
		m.c.Shade(m.view.Clip, corners...)
	}
	for _, face := range h.Faces {
		corners := buffer[:0]
		for _, corner := range face.Corners {
			corners = append(corners, paint.Corner{At: m.view.Show(corner), Color: color})
		}
		m.c.Shade(m.view.Clip, corners...)
	}
}

// frame draws a bracket just outside each of the corners of a rectangle, and returns the box round them.
func (m *mapPainter) frame(corners [4]paint.Point) paint.Rect {
	const out, arm = 5, 8 // on the screen
	var brackets [len(corners)]paint.Point
	for i, at := range corners {
		before, after := corners[(i+3)%4].Sub(at).Unit(), corners[(i+1)%4].Sub(at).Unit()
		at = at.Step(before.Add(after), -out)
		if brackets[i] = at; m.view.Clip.Inset(arm, arm).Holds(at) {
			m.c.Stroke(false, 2.5, m.c.Theme.Text, at.Step(before, arm), at, at.Step(after, arm))
		}
	}
	return paint.BoxRound(brackets[:]...)
}
