package overlay

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// drawCapVector lays the limit in force along the wish direction. At the
// velocity's scale 30 u/s would be a speck, so it is magnified.
func (s *Scene) drawCapVector() {
	thrust, held := s.thrust()
	if !held {
		return
	}
	way, from := s.wishWay(), s.playerRadius()*1.45
	to := min(from+5.5*math.Sqrt(thrust.Limit), ringRadius-10)
	s.c.Line(s.player.Step(way, from), s.player.Step(way, to), 6, s.c.Theme.Cap)
	below := way.Right()
	if below.Y < 0 || math.Abs(below.Y) < 0.2 && below.X < 0 {
		below = paint.Point{}.Sub(below)
	}
	s.labels.figure(s.player.Step(way, (from+to)/2+4).Step(below, 14+8*math.Abs(below.X)), paint.Centre, paint.Small, s.c.Theme.Cap, "%.0f", thrust.Limit)
}

// A capPanel remembers which way it faces while no side key is held.
type capPanel struct{ toLeft bool }

// drawCapPanel magnifies the speed along the wish: what the player has, the cap,
// and the push that fits between them.
func (s *Scene) drawCapPanel(r paint.Rect) {
	c, theme, tick := s.c, &s.c.Theme, s.Attempt.Last()
	report := &tick.Report
	title := "AIR CAP"
	if report.Footing != movement.InAir {
		title = "GROUND CAP"
	}
	inside, note := s.panel(r, title)
	if inside.W > 230 {
		c.Text(note, paint.Right, paint.Small, theme.Quiet, "speed along the wish")
	}
	thrust, held := s.thrust()
	foot := inside.CutBottom(22, 0)
	if tick.Command.Side != 0 {
		s.capPanel.toLeft = tick.Command.Side < 0
	}

	// The window reaches from two and a half pushes below the cap to one above.
	reach := max(min(thrust.Most, thrust.Limit), 12)
	low, high, y := thrust.Limit-2.5*reach, thrust.Limit+reach, inside.At(0, 0.5).Y
	x := func(speed float64) float64 {
		share := (min(max(speed, low), high) - low) / (high - low)
		if s.capPanel.toLeft {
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

	color := s.aimColor()
	c.Line(paint.Pt(x(0), y), paint.Pt(x(report.Along), y), 5, theme.Text)
	c.Disc(paint.Pt(x(report.Along), y), 4, theme.Text)
	if from, to := x(report.Along), x(report.Along+report.Push); math.Abs(to-from) > 2 {
		c.Arrow(paint.Pt(from, y), paint.Pt(to, y), 4, color)
	}
	haveAt, pushAt := paint.Left, paint.Right
	if s.capPanel.toLeft {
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
