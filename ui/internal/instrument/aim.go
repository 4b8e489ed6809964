package instrument

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// drawPitch draws the aim from eye, reach long and pitch degrees below a level line that points right.
func drawPitch(c *paint.Canvas, eye paint.Point, reach, pitch float64) {
	const pieces = 8
	way := func(degrees float64) paint.Point {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return paint.Pt(cos, sin)
	}
	var wedge [pieces + 2]paint.Point
	wedge[0] = eye
	for i := range pieces + 1 {
		wedge[i+1] = eye.Step(way(pitch*float64(i)/pieces), reach*0.8)
	}
	if math.Abs(pitch) > 1 {
		c.Polygon(c.Theme.Text.Fade(0.25), wedge[:]...)
	}
	c.Line(eye, eye.Step(way(0), reach), 1, c.Theme.Quiet)
	c.Line(eye, eye.Step(way(pitch), reach), 2, c.Theme.Text)
	c.Disc(eye, 2.5, c.Theme.Text)
}

// pitchFormat returns the words for the size of pitch.
func pitchFormat(pitch float64) string {
	switch {
	case pitch >= 0.5:
		return "%.0f° down"
	case pitch <= -0.5:
		return "%.0f° up"
	}
	return "%.0f° level"
}

func drawPitchFigure(c *paint.Canvas, left paint.Point, pitch float64) {
	c.Figures(left, paint.Left, paint.Small, c.Theme.Text, pitchFormat(pitch), math.Abs(pitch))
}

// drawPitchDial shows the pitch of a player who is armed or swims beside them, across from the speed. It stands in for the horizon, so no
// setting hides it. withFigure adds the angle, for when no panel has it.
func drawPitchDial(f *Frame, withFigure bool) {
	if !f.isArmed() && !f.Attempt.Reach().Aims() {
		return
	}
	box := paint.Box(f.Player.X-speedPlace.X-38, f.Player.Y+speedPlace.Y-24, 34, 52)
	if f.Swim.Liquid != movement.NoLiquid { // whose waterline has this place
		box.Y -= box.H
	}
	f.Labels.Reserve(box)
	f.Canvas.Round(box, 6, f.Canvas.Theme.Void.Fade(0.75))
	drawPitch(f.Canvas, box.At(0, 0.5).Add(paint.Pt(7, 0)), 22, f.Pose.Pitch)
	if withFigure {
		f.Labels.Figure(box.At(0, 0.5).Add(paint.Pt(-8, 0)), paint.Right, paint.Strong, f.Canvas.Theme.Text, pitchFormat(f.Pose.Pitch), math.Abs(f.Pose.Pitch))
	}
}

// drawShotOnFloor marks where the shot would burst, and where the flight that it gives would end.
func drawShotOnFloor(f *Frame) {
	c, shot, color := f.Canvas, &f.shot, f.Canvas.Theme.Shot
	if at := f.View.Show(shot.burst.At); shot.bursts() && !shot.reloads && f.View.Clip.Inset(8, 8).Holds(at) {
		drawBurstMark(c, at, color.Fade(0.8))
	}
	at, shown := f.shotLanding()
	if !shown {
		return
	}
	flight := &shot.flight
	if floor, then := flight.movingFloor(); floor != 0 {
		f.Terrain.DrawMoverIn(&f.Viewpoint, then, floor, color.Fade(0.6))
	}
	drawFlight(f, flight, color.Fade(0.55))
	if flight.misses() {
		c.Cross(at, 8, 3, color)
		return
	}
	// It may lie under the player, so it is wider than they are.
	radius := max(16, 1.7*f.Radius*(1-paint.Between(at.Sub(f.Player).Len(), 0, 4*f.Radius)))
	c.Ring(at, radius, 5, c.Theme.Void.Fade(0.6))
	c.Ring(at, radius, 3, color)
	labelLanding(f, flight, at.Add(paint.Pt(radius+8, 0)), color)
}
