package scene

import (
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
)

// drawPlayer shows the player's height by their size, and by their distance from a shadow.
// The arrow on the box is the aim, exactly as the mouse has it.
func drawPlayer(f *instrument.Frame) {
	c, theme := f.Canvas, &f.Canvas.Theme
	lift := min(max(f.Height/44, -1.5), 2.5)
	radius := f.Radius * (1 + 0.18*lift)
	if f.OverFloor && f.Shown.Has(levels.JumpArc) {
		shadow := f.PlayerBox(f.Player.Step(paint.Pt(0.6, 0.8), 3+11*lift), f.Radius)
		c.Polygon(theme.Shadow.Fade(0.6-0.1*lift), shadow[:]...)
	}
	body, aim := f.PlayerBox(f.Player, radius), f.View.Facing(f.Pose.Yaw)
	for step := 1.6; step < 5; step += 0.7 {
		c.Disc(f.Player.Step(aim, f.Radius*step), 1.4, theme.Text.Fade(0.9-step/7))
	}
	edge := f.PlayerBox(f.Player, radius+2)
	c.Polygon(theme.Void.Fade(0.7), edge[:]...)
	if f.Attempt.Last().After.Crouched { // a smaller body, in a box that is as wide as ever
		c.Stroke(true, 1.5, theme.Text, body[:]...)
		radius *= 0.68
		body = f.PlayerBox(f.Player, radius)
	}
	c.Polygon(theme.Text, body[:]...)
	drawAim(c, f.Player, aim, radius*0.85, theme.Void)
}

// drawAim draws a triangle round centre that points along aim. It is narrow, so that it has only one tip.
func drawAim(c *paint.Canvas, centre, aim paint.Point, reach float64, color paint.Color) {
	base := centre.Step(aim, -reach*0.7)
	c.Polygon(color, centre.Step(aim, reach), base.Step(aim.Right(), reach*0.48), base.Step(aim.Right(), -reach*0.48))
}

func drawGhost(f *instrument.Frame) {
	pose := f.Ghost.At(f.Attempt.Seconds() - f.Behind*f.Attempt.Rules().TickSeconds())
	at, color := f.View.Show(pose.Origin), f.Canvas.Theme.Ghost
	if !f.View.Clip.Holds(at) {
		return
	}
	color = color.Fade(storeyOpacity(f, pose.Origin))
	body, aim := f.PlayerBox(at, f.Radius), f.View.Facing(pose.Yaw)
	f.Canvas.Stroke(true, 2, color, body[:]...)
	drawAim(f.Canvas, at, aim, f.Radius*0.7, color.Fade(0.7))
	if at.Sub(f.Player).Len() > instrument.RingRadius+24 {
		f.Labels.Text(at.Add(paint.Pt(f.Radius+12, 0)), paint.Left, paint.Small, color, f.Ghost.Name)
	}
}
