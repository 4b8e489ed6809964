package instrument

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// An airCap shows the speed along the wish, and the limit up to which the game adds to it.
type airCap struct {
	noParts
	// toLeft is the way that the panel faces. It stays so while no side key is held.
	toLeft bool
}

func (*airCap) hasData(f *Frame) bool { return f.hasWish() }

// drawAround lays the limit in force along the wish direction. At the
// velocity's scale 30 u/s would be a speck, so it is magnified.
func (*airCap) drawAround(f *Frame) {
	thrust, held := f.thrust()
	if !held || f.Swim.Afloat {
		return
	}
	way, from := f.wishWay(), f.Radius*1.45
	to := min(from+5.5*math.Sqrt(thrust.Limit), RingRadius-10)
	f.Canvas.Line(f.Player.Step(way, from), f.Player.Step(way, to), 6, f.Canvas.Theme.Cap)
	below := way.Right()
	if below.Y < 0 || math.Abs(below.Y) < 0.2 && below.X < 0 {
		below = paint.Point{}.Sub(below)
	}
	f.Labels.Figure(f.Player.Step(way, (from+to)/2+4).Step(below, 14+8*math.Abs(below.X)), paint.Centre, paint.Small, f.Canvas.Theme.Cap, "%.0f", thrust.Limit)
}

// drawPanel magnifies the speed along the wish: what the player has, the cap,
// and the push that fits between them.
func (a *airCap) drawPanel(f *Frame, r paint.Rect) {
	c, theme, tick := f.Canvas, &f.Canvas.Theme, f.Attempt.Last()
	if f.Swim.Afloat {
		inside, _ := drawTitledPanel(c, r, "NO AIR CAP")
		c.Paragraph(inside.Inset(0, 8), paint.Left, paint.Body, theme.Quiet, "Swimming has a top speed of its own. Look where you want to go: strafing does not help.")
		return
	}
	report := &tick.Report
	title := "AIR CAP"
	if report.Footing != movement.InAir {
		title = "GROUND CAP"
	}
	inside, note := drawTitledPanel(c, r, title)
	if inside.W > 230 {
		c.Text(note, paint.Right, paint.Small, theme.Quiet, "speed along the wish")
	}
	thrust, held := f.thrust()
	foot := inside.CutBottom(22, 0)
	if tick.Command.Side != 0 {
		a.toLeft = tick.Command.Side < 0
	}

	// The window reaches from two and a half pushes below the cap to one above.
	reach := max(min(thrust.Most, thrust.Limit), 12)
	low, high, y := thrust.Limit-2.5*reach, thrust.Limit+reach, inside.At(0, 0.5).Y
	x := func(speed float64) float64 {
		share := (min(max(speed, low), high) - low) / (high - low)
		if a.toLeft {
			share = 1 - share
		}
		return inside.X + share*inside.W
	}
	c.Fill(paint.Box(inside.X, y-1, inside.W, 2), theme.Grid)
	if low < 0 {
		c.Fill(paint.Box(x(0)-1, y-10, 2, 22), theme.Quiet.Fade(0.6))
		c.Text(paint.Pt(x(0), y+24), paint.Centre, paint.Small, theme.Quiet, "0")
	}
	c.Fill(paint.Box(x(thrust.Limit)-1, y-14, 2, 28), theme.Cap)
	c.Figures(paint.Pt(x(thrust.Limit), y+24), paint.Centre, paint.Small, theme.Cap, "cap %.0f", thrust.Limit)
	if !held {
		c.Label(foot, paint.Left, paint.Body, theme.Quiet, "no key, no push")
		return
	}

	color := f.aimColor()
	c.Line(paint.Pt(x(0), y), paint.Pt(x(report.Along), y), 5, theme.Text)
	c.Disc(paint.Pt(x(report.Along), y), 4, theme.Text)
	if from, to := x(report.Along), x(report.Along+report.Push); math.Abs(to-from) > 2 {
		c.Arrow(paint.Pt(from, y), paint.Pt(to, y), 4, color)
	}
	haveAt, pushAt := paint.Left, paint.Right
	if a.toLeft {
		haveAt, pushAt = pushAt, haveAt
	}
	c.Figures(paint.Pt(inside.X+inside.W*float64(haveAt), y-26), haveAt, paint.Small, theme.Text, "have %.0f", report.Along)
	c.Figures(paint.Pt(inside.X+inside.W*float64(pushAt), y-26), pushAt, paint.Small, color, "push %.1f", report.Push)

	speed := report.Coasting.Speed()
	gain, best := report.Pushed.Speed()-speed, thrust.BestSpeed(speed)-speed
	if inside.W > 230 {
		c.Figures(foot.At(0, 0.5), paint.Left, paint.Strong, theme.Text, "%+.2f this tick", gain)
	} else {
		c.Figures(foot.At(0, 0.5), paint.Left, paint.Strong, theme.Text, "%+.2f", gain)
	}
	c.Figures(foot.At(1, 0.5), paint.Right, paint.Small, theme.Quiet, "of %.2f possible", best)
}
