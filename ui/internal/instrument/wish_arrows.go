package instrument

import (
	"math"

	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// wishArrows shows the velocity, the wish, and on a ring the angles that gain speed.
type wishArrows struct{ noParts }

func (wishArrows) drawAround(f *Frame) {
	c, theme, tick := f.Canvas, &f.Canvas.Theme, f.Attempt.Last()
	thrust, held := f.thrust()
	// The ring's bands change with every tick, like the angle strip. So beside the gauge, the ring
	// shows only if the strip does.
	hasGauge := f.showsGauge()
	hasRing := (!hasGauge || f.Shown.Has(levels.AngleStrip)) && !f.Swim.Afloat
	if hasRing {
		c.Ring(f.Player, RingRadius, 1.5, theme.Quiet.Fade(0.28))
	}

	if speed := f.Pose.Velocity.Speed(); speed > 20 {
		// The angles count from the motion before this tick's push turned it.
		heading := f.Pose.Velocity.Yaw()
		before := heading - tick.After.Velocity.Yaw() + tick.Report.Coasting.Yaw()
		near, far := thrust.GainBand(tick.Report.Coasting.Speed())
		best := thrust.BestAngle(tick.Report.Coasting.Speed())
		for _, side := range [...]float64{1, -1} {
			if !hasRing {
				break
			}
			c.Arc(f.Player, RingRadius, f.View.Facing(before+side*near), side*(far-near), 7, theme.Gain.Fade(0.5))
			mark := f.View.Facing(before + side*best)
			c.Line(f.Player.Step(mark, RingRadius-8), f.Player.Step(mark, RingRadius+8), 2, theme.Gain)
		}
		way := f.View.Facing(heading)
		length := f.Radius + 10 + 4.5*math.Sqrt(min(speed, 900))
		if hasGauge {
			length = min(0.65*length, gaugeRadius-16)
		} else {
			labelArrow(f, f.Player.Step(way, length+4), way, theme.Quiet, "velocity")
		}
		c.Arrow(f.Player, f.Player.Step(way, length), 3, theme.Text)
	}
	if held {
		way, color := f.wishWay(), f.aimColor()
		tip := f.Player.Step(way, RingRadius+14)
		c.Arrow(f.Player, tip, 3, color)
		// Beside the velocity's own label there is no room for this one.
		if along := f.View.Along(f.Pose.Velocity).Unit(); along.Sub(way).Len() > 0.45 {
			labelArrow(f, tip, way, color, "wish")
		}
	}
}

// labelArrow writes word just beyond tip, where an arrow along way ends.
func labelArrow(f *Frame, tip, way paint.Point, color paint.Color, word string) {
	at := paint.Pt(tip.X+way.X*(8+f.Canvas.Width(paint.Small, word)/2), tip.Y+way.Y*12)
	f.Labels.Text(at, paint.Centre, paint.Small, color, word)
}
