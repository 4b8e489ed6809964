package instrument

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// drawSwimmer rings a player who is in a liquid, and shows beside them how far up it reaches.
func drawSwimmer(f *Frame) {
	swim := &f.Swim
	if swim.Liquid == movement.NoLiquid {
		return
	}
	const rippleSeconds = 1.2
	color, rings := terrain.RimColor(f.Canvas.Theme.OfLiquid(swim.Liquid)), 1
	if swim.Afloat {
		rings = 2
	}
	for ring := range rings {
		age := 0.25 + 0.35*float64(ring)
		if !f.ReducedMotion {
			_, age = math.Modf(f.Attempt.Seconds()/rippleSeconds + 0.25 + float64(ring)/2)
		}
		f.Canvas.Ring(f.Player, f.Radius*1.5+26*age, 2, color.Fade(0.8*(1-age)))
	}
	if f.Shown != 0 && swim.Liquid != movement.Lava {
		drawWaterline(f, color)
	}
}

// drawWaterline shows the player from the side, across from the speed, with the surface where it is.
func drawWaterline(f *Frame, color paint.Color) {
	const scale = 0.42 // of the screen to the world
	c, swim := f.Canvas, &f.Swim
	box := paint.Box(f.Player.X-speedPlace.X-34, f.Player.Y+speedPlace.Y-20, 30, 44)
	feet := box.At(0.5, 1).Add(paint.Pt(0, -5))
	f.Labels.Reserve(box)
	c.Round(box, 6, c.Theme.Void.Fade(0.75))
	depth := swim.Surface - f.Pose.Origin.Z + movement.FeetDepth
	line := min(max(feet.Y-scale*depth, box.Y+3), box.Bottom()-3)
	c.Round(paint.Box(box.X+2, line, box.W-4, box.Bottom()-2-line), 3, c.Theme.OfLiquid(swim.Liquid).Fade(0.75))
	head := feet.Add(paint.Pt(0, -scale*(movement.FeetDepth+movement.HeadHeight)+3.5))
	hips := feet.Add(paint.Pt(0, -9))
	c.Disc(head, 3.5, c.Theme.Text)
	c.Line(head, hips, 2.5, c.Theme.Text)
	c.Line(head.Add(paint.Pt(-6, 6.5)), head.Add(paint.Pt(6, 6.5)), 2, c.Theme.Text)
	c.Stroke(false, 2, c.Theme.Text, feet.Add(paint.Pt(-4, 0)), hips, feet.Add(paint.Pt(4, 0)))
	c.Line(paint.Pt(box.X+2, line), paint.Pt(box.Right()-2, line), 1.5, color)

	word := "wading"
	switch {
	case f.Attempt.State().WaterJump:
		word = "jumping out"
	case swim.Afloat && f.headIsUnder() && swim.Liquid == movement.Slime:
		word = "under slime"
	case swim.Afloat && f.headIsUnder():
		word = "under water"
	case swim.Afloat:
		word = "swimming"
	}
	f.Labels.Text(box.At(0, 0.5).Add(paint.Pt(-8, 0)), paint.Right, paint.Strong, color, word)
}
