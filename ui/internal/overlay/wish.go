package overlay

import (
	"math"

	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// ringRadius is that of the ring of angles round the player.
const ringRadius = 72

// wishWay returns the wish direction on the screen. It goes by the view that is
// drawn, so that it turns with the aim between ticks.
func (s *Scene) wishWay() paint.Point {
	return s.view.Facing(s.Pose.Yaw + s.Attempt.Last().Command.WishOffset())
}

// drawWish draws the velocity, the wish, and on a ring the angles that gain speed.
func (s *Scene) drawWish() {
	c, theme, tick := s.c, &s.c.Theme, s.Attempt.Last()
	thrust, held := s.thrust()
	// The ring's bands change with every tick, as the strip does, and give way to the gauge with it.
	hasGauge := s.showsGauge()
	hasRing := (!hasGauge || s.Instruments.Has(levels.AngleStrip)) && !s.dip.afloat
	if hasRing {
		c.Ring(s.player, ringRadius, 1.5, theme.Quiet.Fade(0.28))
	}

	if speed := s.Pose.Velocity.Speed(); speed > 20 {
		// The angles count from the motion before this tick's push turned it.
		heading := s.Pose.Velocity.Yaw()
		before := heading - tick.After.Velocity.Yaw() + tick.Report.Coasting.Yaw()
		near, far := thrust.GainBand(tick.Report.Coasting.Speed())
		best := thrust.BestAngle(tick.Report.Coasting.Speed())
		for _, side := range [...]float64{1, -1} {
			if !hasRing {
				break
			}
			c.Arc(s.player, ringRadius, s.view.Facing(before+side*near), side*(far-near), 7, theme.Gain.Fade(0.5))
			mark := s.view.Facing(before + side*best)
			c.Line(s.player.Step(mark, ringRadius-8), s.player.Step(mark, ringRadius+8), 2, theme.Gain)
		}
		way := s.view.Facing(heading)
		length := s.playerRadius() + 10 + 4.5*math.Sqrt(min(speed, 900))
		if hasGauge {
			length = min(0.65*length, gaugeRadius-16)
		} else {
			s.tag(s.player.Step(way, length+4), way, theme.Quiet, "velocity")
		}
		c.Arrow(s.player, s.player.Step(way, length), 3, theme.Text)
	}
	if held {
		way, color := s.wishWay(), s.aimColor()
		tip := s.player.Step(way, ringRadius+14)
		c.Arrow(s.player, tip, 3, color)
		// Beside the velocity's own label there is no room for this one.
		if along := s.view.Along(s.Pose.Velocity).Unit(); along.Sub(way).Len() > 0.45 {
			s.tag(tip, way, color, "wish")
		}
	}
}

// tag writes a word just beyond the tip of an arrow.
func (s *Scene) tag(tip, way paint.Point, color paint.Color, word string) {
	at := paint.Pt(tip.X+way.X*(8+s.c.Width(paint.Small, word)/2), tip.Y+way.Y*12)
	s.labels.text(at, paint.Centre, paint.Small, color, word)
}
