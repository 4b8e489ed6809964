package report

import (
	"math"

	"wishdir/game/coach/circle"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const (
	timeAxisHeight = 18
	// chartMargin is the room for figures at each side of a run-up's charts.
	chartMargin = 34
)

// seconds returns how far back from the take-off the charts reach.
func (p *circlePanel) seconds() float64 {
	seconds := max(p.study.Line.Seconds(), p.study.Best.Seconds())
	if p.study.Cured != nil {
		seconds = max(seconds, p.study.Cured.Seconds())
	}
	return seconds
}

// A runUpChart plots one figure of a run-up's lines against the time before the take-off.
type runUpChart struct {
	title     string
	low, high float64
	// mark has a line across the chart. own and best are the figures of the take-off.
	mark, own, best float64
	value           func(line circle.Line, i int) float64
}

func (p *circlePanel) drawSpeeds(c *paint.Canvas, r paint.Rect) {
	s, running := p.study, p.study.Rules.Get(movement.MaxSpeed)
	high := max(s.Best.Speed(), running+10)
	for _, point := range s.Line {
		high = max(high, point.Velocity.Speed())
	}
	p.drawChart(c, r, runUpChart{
		"SPEED, U/S", max(0, min(running-(high-running)/2, s.Speed-20)), high, running, s.Speed, s.Best.Speed(),
		func(line circle.Line, i int) float64 { return line[i].Velocity.Speed() },
	})
}

func (p *circlePanel) drawRates(c *paint.Canvas, r paint.Rect) {
	s, high := p.study, max(1.6*p.study.BestRate, 1.2*p.study.Rate, 10)
	p.drawChart(c, r, runUpChart{
		"PATH'S TURN, °/S", 0, high, 0, s.Rate, s.BestRate,
		func(line circle.Line, i int) float64 { return min(line.RateAt(i), high) },
	})
}

func (p *circlePanel) drawChart(c *paint.Canvas, r paint.Rect, chart runUpChart) {
	const apart = 15 // figures
	c.Label(r.CutTop(16, 8), paint.Left, paint.Small, c.Theme.Quiet, chart.title)
	r.CutBottom(6, 0)
	axis, ends, seconds := r.CutLeft(chartMargin-6, 6), r.CutRight(chartMargin-6, 6), p.seconds()
	y := func(value float64) float64 { return r.Bottom() - r.H*(value-chart.low)/(chart.high-chart.low) }
	c.Fill(paint.Box(r.X, y(chart.mark), r.W, 1), c.Theme.Grid)
	c.Fill(paint.Box(r.Right(), r.Y, 1, r.H), c.Theme.Grid)
	c.Figures(paint.Pt(axis.Right(), y(chart.mark)), paint.Right, paint.Small, c.Theme.Quiet, "%.0f", chart.mark)
	at := func(line circle.Line, i int) paint.Point {
		return paint.Pt(r.Right()+r.W*line[i].At/seconds, y(chart.value(line, i)))
	}
	p.drawOthers(c, r.Inset(-2, -4), at)
	p.drawOwn(c, r.Inset(-2, -4), 3, at)
	own, best := y(chart.own), y(chart.best)
	if short := apart - math.Abs(own-best); short > 0 {
		push := math.Copysign(short/2, own-best)
		own, best = own+push, best-push
	}
	c.Figures(paint.Pt(ends.X, best), paint.Left, paint.Small, c.Theme.Ghost, "%.0f", chart.best)
	c.Figures(paint.Pt(ends.X, own), paint.Left, paint.Small, c.Theme.Text, "%.0f", chart.own)
}

func (p *circlePanel) drawTimeAxis(c *paint.Canvas, r paint.Rect) {
	r = r.Inset(chartMargin, 0)
	c.Figures(r.At(0, 0.6), paint.Left, paint.Small, c.Theme.Quiet, "%.1f s before", p.seconds())
	c.Text(r.At(1, 0.6), paint.Right, paint.Small, c.Theme.Quiet, "the jump")
}

// scaleHeight is that of the scale of real players, with the figures over and under it.
const scaleHeight = 50

func standingHeight(c *paint.Canvas, s *circle.Study, width float64) float64 {
	return c.Height(paint.Small, width, s.Standing()) + scaleHeight
}

// drawStanding marks the take-off on a scale of real players' in r.
func (p *circlePanel) drawStanding(c *paint.Canvas, r paint.Rect) {
	s, marks := p.study, p.study.Players.Speed
	c.Flow(&r, paint.Small, c.Theme.Text, s.Standing(), 0)
	r = r.Inset(16, 0)
	spread := marks.High - marks.Low
	low, high := marks.Low-0.6*spread, marks.High+0.4*spread
	x := func(speed float64) float64 { return r.X + r.W*paint.Between(speed, low, high) }
	bar := paint.Box(r.X, r.Y+24, r.W, 8)
	c.Round(bar, 4, c.Theme.Grid)
	c.Fill(paint.Box(x(marks.Low), bar.Y, x(marks.High)-x(marks.Low), bar.H), c.Theme.Quiet.Fade(0.6))
	for _, mark := range [...]struct {
		format string
		speed  float64
	}{{"slow %.0f", marks.Low}, {"usual %.0f", marks.Median}, {"fast %.0f", marks.High}} {
		at := x(mark.speed)
		c.Fill(paint.Box(at-1, bar.Y-2, 2, bar.H+4), c.Theme.Text.Fade(0.8))
		align := paint.Centre
		if r.W < 480 && mark.speed != marks.Median { // the outer two lean outwards, to keep clear of the middle one
			align = paint.Align(0.5 - math.Copysign(0.5, mark.speed-marks.Median))
		}
		c.Figures(paint.Pt(at, bar.Bottom()+12), align, paint.Small, c.Theme.Quiet, mark.format, mark.speed)
	}
	own := paint.Pt(x(s.Speed), bar.Centre().Y)
	c.Disc(own, 8, c.Theme.Panel)
	c.Disc(own, 6, c.Theme.Text)
	c.Figures(own.Add(paint.Pt(0, -17)), paint.Centre, paint.Strong, c.Theme.Text, "%.0f", s.Speed)
}
