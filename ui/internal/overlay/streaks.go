package overlay

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// The view widens in step with speed, so the ground crosses the screen at much
// the same rate at any speed. Streaks do not zoom, and so show the true one.

// rush is how fast the player feels: 0 at a run or under reduced motion, and 1 at 1,500 u/s.
func (s *Scene) rush() float64 {
	if s.Settings.ReducedMotion {
		return 0
	}
	return between(s.Pose.Velocity.Speed(), 330, 1500)
}

// A swarm is a repeating field of motes that the player flies through. Where each
// is depends only on where the player is, so replays and stills need no state.
type swarm struct {
	first  int     // the number of the first mote
	count  float64 // the last fades in with the fraction
	pace   float64 // interface units that the fastest moves for each world unit
	length float64 // of a streak at that pace
	width  float64
	color  paint.Color
	// lane is how far either side of the player's line stays clear.
	lane float64
}

// drawDust draws motes in the void, which stretch into streaks with speed.
func (s *Scene) drawDust() {
	if rush := s.rush(); !s.Settings.ReducedMotion && s.Terrain.chart == nil {
		color := rimColor(floorColor(&s.c.Theme, s.Terrain.level)).Fade(0.55 + 0.25*rush)
		s.drawSwarm(swarm{count: 260, pace: 0.45, length: 6 + s.Pose.Velocity.Speed()*(0.035+0.05*rush), width: 1.5, color: color})
	}
}

// drawWind draws streaks over the floor, to either side of the instruments and the way ahead.
func (s *Scene) drawWind() {
	if rush := s.rush(); rush > 0 {
		color := s.c.Theme.Text.Fade(0.7 * math.Sqrt(rush))
		s.drawSwarm(swarm{first: 1000, count: 300 * math.Sqrt(rush), pace: 1.1, length: 30 + 280*rush, width: 1.6 + 0.6*rush, color: color, lane: 110})
	}
}

func (s *Scene) drawSwarm(m swarm) {
	area := s.view.Clip
	// The field turns with the world about the player, so it must reach the furthest corner.
	tile := 1.2 * paint.Pt(area.W, area.H).Len()
	way := s.view.Facing(s.Pose.Yaw)
	if s.Pose.Velocity.Speed() > 1 {
		way = s.view.Along(s.Pose.Velocity).Unit()
	}
	across, near := way.Right(), area.Inset(-m.length/2*math.Abs(way.X), -m.length/2*math.Abs(way.Y))
	flown := s.Pose.Origin.Scale(m.pace / tile)
	for i := range int(math.Ceil(m.count)) {
		x, y, depth := scatter(m.first + i)
		nearness := 0.45 + 0.55*depth
		x, y = x-flown.X*nearness, y-flown.Y*nearness
		offset := s.view.Along(movement.Vec{X: (x - math.Floor(x) - 0.5) * tile, Y: (y - math.Floor(y) - 0.5) * tile})
		at := s.player.Add(offset)
		if !near.Holds(at) {
			continue
		}
		color := m.color.Fade(nearness * min(m.count-float64(i), 1))
		if m.lane > 0 {
			color = color.Fade(between(math.Abs(offset.X*across.X+offset.Y*across.Y), m.lane, 2.5*m.lane))
		}
		if half, clear := m.length*nearness/2, color.Fade(0); color.A > 0.02 {
			// A spindle that is bright only in its middle needs no smoothing.
			tip := paint.Corner{At: at.Step(way, half), Color: clear}
			s.c.Shade(area, paint.Corner{At: at, Color: color}, tip, paint.Corner{At: at.Step(across, m.width), Color: clear},
				paint.Corner{At: at.Step(way, -half), Color: clear}, paint.Corner{At: at.Step(across, -m.width), Color: clear}, tip)
		}
	}
}

// scatter returns three numbers from 0 to 1 that look random, and depend only on i.
func scatter(i int) (x, y, z float64) {
	h := uint64(i+1) * 0x9E3779B97F4A7C15
	h = (h ^ h>>31) * 0xD6E8FEB86659FD93
	h ^= h >> 29
	const unit = 1 << 20
	return float64(h%unit) / unit, float64(h>>20%unit) / unit, float64(h>>40%unit) / unit
}
