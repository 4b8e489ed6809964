package terrain

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// The view widens in step with speed, so the ground crosses the screen at much
// the same rate at any speed. Streaks do not zoom, and so show the true one.

// SpeedEffect returns how strongly speed is shown: from 0 at a run to 1 at 1,500 u/s.
// With reduced motion it is always 0.
func (v *Viewpoint) SpeedEffect() float64 {
	if v.ReducedMotion {
		return 0
	}
	return paint.Between(v.Pose.Velocity.Speed(), 330, 1500)
}

// particles is a repeating field of specks that the player flies through. Where each
// is depends only on where the player is, so replays and stills need no state.
type particles struct {
	first  int     // the number of the first speck
	count  float64 // the last fades in with the fraction
	pace   float64 // interface units that the fastest moves for each world unit
	length float64 // of a streak at that pace
	width  float64
	color  paint.Color
	// lane is how far either side of the player's line stays clear.
	lane float64
}

// drawDust draws specks of color in the void, which stretch into streaks with speed.
func drawDust(v *Viewpoint, color paint.Color) {
	if effect := v.SpeedEffect(); !v.ReducedMotion {
		length := 6 + v.Pose.Velocity.Speed()*(0.035+0.05*effect)
		particles{count: 260, pace: 0.45, length: length, width: 1.5, color: color.Fade(0.55 + 0.25*effect)}.draw(v)
	}
}

// DrawWind draws streaks over the floor, to either side of the instruments and the way ahead.
func DrawWind(v *Viewpoint) {
	if effect := v.SpeedEffect(); effect > 0 {
		color := v.Canvas.Theme.Text.Fade(0.7 * math.Sqrt(effect))
		particles{first: 1000, count: 300 * math.Sqrt(effect), pace: 1.1, length: 30 + 280*effect, width: 1.6 + 0.6*effect, color: color, lane: 110}.draw(v)
	}
}

func (p particles) draw(v *Viewpoint) {
	if v.Canvas.Plain {
		return
	}
	area := v.View.Clip
	// The field turns with the world about the player, so it must reach the furthest corner.
	tile := 1.2 * paint.Pt(area.W, area.H).Len()
	way := v.View.Facing(v.Pose.Yaw)
	if v.Pose.Velocity.Speed() > 1 {
		way = v.View.Along(v.Pose.Velocity).Unit()
	}
	across, near := way.Right(), area.Inset(-p.length/2*math.Abs(way.X), -p.length/2*math.Abs(way.Y))
	flown := v.Pose.Origin.Scale(p.pace / tile)
	for i := range int(math.Ceil(p.count)) {
		x, y, depth := scatter(p.first + i)
		nearness := 0.45 + 0.55*depth
		x, y = x-flown.X*nearness, y-flown.Y*nearness
		offset := v.View.Along(movement.Vec{X: (x - math.Floor(x) - 0.5) * tile, Y: (y - math.Floor(y) - 0.5) * tile})
		at := v.Player.Add(offset)
		if !near.Holds(at) {
			continue
		}
		color := p.color.Fade(nearness * min(p.count-float64(i), 1))
		if p.lane > 0 {
			color = color.Fade(paint.Between(math.Abs(offset.X*across.X+offset.Y*across.Y), p.lane, 2.5*p.lane))
		}
		if half, clear := p.length*nearness/2, color.Fade(0); color.A > 0.02 {
			// A spindle that is bright only in its middle needs no smoothing.
			tip := paint.Corner{At: at.Step(way, half), Color: clear}
			v.Canvas.Shade(area, paint.Corner{At: at, Color: color}, tip, paint.Corner{At: at.Step(across, p.width), Color: clear},
				paint.Corner{At: at.Step(way, -half), Color: clear}, paint.Corner{At: at.Step(across, -p.width), Color: clear}, tip)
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
