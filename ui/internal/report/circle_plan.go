package report

import (
	"math"

	"wishdir/game/coach/circle"
	"wishdir/game/ledger"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// planView returns the view that fits the lines of s into r, with the jump going up the screen.
func planView(s *circle.Study, r paint.Rect) paint.View {
	const ahead, border, leastReach = 56, 22, 220 // units, interface units, units
	takeOff := s.Line.TakeOff()
	view := paint.View{Clip: r, Scale: 1, Centre: takeOff.Origin, Up: movement.Direction(takeOff.Velocity.Yaw())}
	low, high := paint.Pt(0, -ahead), paint.Point{}
	for _, line := range [...]circle.Line{s.Line, s.Best, s.Cured} {
		for i := range line {
			p := view.Show(line[i].Origin)
			low, high = paint.Pt(min(low.X, p.X), min(low.Y, p.Y)), paint.Pt(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	view.Centre = view.Place(low.Step(high.Sub(low), 0.5))
	view.Anchor, view.Scale = r.Centre(), min((r.W-2*border)/max(high.X-low.X, leastReach), (r.H-2*border)/max(high.Y-low.Y, leastReach))
	return view
}

// drawPlan draws the run-up from above in r, on ground, beside the best and the cured one.
func (p *circlePanel) drawPlan(c *paint.Canvas, r paint.Rect, ground *terrain.Terrain) {
	const arrow = 48 // units
	s, view := p.study, planView(p.study, r)
	takeOff := s.Line.TakeOff()
	c.Fill(r, c.Theme.Void)
	ground.DrawCut(c, &view, s.Line[len(s.Line)-2].Origin.Z-movement.FeetDepth)
	from := func(line circle.Line, i int) paint.Point { return view.Show(line[i].Origin) }
	p.drawOthers(c, r, from)
	for _, line := range [...]struct {
		circle.Line
		color paint.Color
	}{{s.Best, c.Theme.Ghost}, {s.Cured, c.Theme.Cap}} {
		if line.Line != nil {
			c.Disc(from(line.Line, 0), 3.5, line.color)
		}
	}
	for i := 1; i < len(s.Line); i++ {
		c.Line(from(s.Line, i-1), from(s.Line, i), 7, c.Theme.Void.Fade(0.6))
	}
	p.drawOwn(c, r, 4.5, from)
	c.Disc(from(s.Line, 0), 5.5, c.Theme.Text)
	at := view.Show(takeOff.Origin)
	c.Arrow(at, view.Show(takeOff.Origin.Add(view.Up.Scale(arrow))), 2, c.Theme.Text)
	c.Ring(at, 6, 2, c.Theme.Text)
	c.Outlined = true
	drawScale(c, r, view.Scale)
	label, align := at.Add(paint.Pt(14, -14)), paint.Left
	if at.X > r.Right()-60 {
		label, align = at.Add(paint.Pt(-14, -14)), paint.Right
	}
	c.Text(label, align, paint.Small, c.Theme.Text, "jump")
	c.Outlined = false
}

// drawScale draws a bar of a round length in the corner of r, which has scale interface units to a unit.
func drawScale(c *paint.Canvas, r paint.Rect, scale float64) {
	units := math.Exp2(math.Floor(math.Log2(r.W / 4 / scale)))
	bar := paint.Box(r.X+8, r.Y+12, units*scale, 2)
	c.Fill(bar, c.Theme.Text)
	c.Figures(bar.At(1, 0.5).Add(paint.Pt(6, 0)), paint.Left, paint.Small, c.Theme.Text, "%.0f u", units)
}

// paceColor returns the colour of a part of the run-up whose turn got verdict.
func paceColor(theme *paint.Theme, verdict ledger.Verdict) paint.Color {
	if verdict == ledger.Idle {
		return theme.Text
	}
	return theme.OfVerdict(verdict)
}
