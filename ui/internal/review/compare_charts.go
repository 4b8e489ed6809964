package review

import (
	"math"

	"wishdir/game/compare"
	"wishdir/ui/internal/paint"
)

// A chart has values at even steps of run A's clock.
type chart struct {
	// series has the gap, or the speed of each run at the same place.
	series    [][]float64
	isGap     bool
	low, high float64
}

const chartPoints = 240

// sampled returns value at even steps of run A's clock in c.
func sampled(c *compare.Comparison, value func(seconds float64) float64) []float64 {
	values := make([]float64, chartPoints+1)
	for i := range values {
		values[i] = value(c.Tracks[0].End().Seconds * float64(i) / chartPoints)
	}
	return values
}

func gapChart(c *compare.Comparison) chart {
	ch := chart{series: [][]float64{sampled(c, c.GapAt)}, isGap: true, high: 0.02}
	for _, gap := range ch.series[0] {
		ch.low, ch.high = min(ch.low, gap+compare.Noticeable), max(ch.high, gap)
	}
	return ch
}

func speedChart(c *compare.Comparison) chart {
	const settles = 0.6 // seconds: the start from rest is left below the plot
	ch := chart{low: math.Inf(1), high: 360, series: [][]float64{
		sampled(c, func(seconds float64) float64 { return c.Tracks[0].AtTime(seconds).Speed }),
		sampled(c, func(seconds float64) float64 { return c.Tracks[1].AtTime(seconds - c.GapAt(seconds)).Speed }),
	}}
	for _, speeds := range ch.series {
		for i, speed := range speeds {
			if ch.high = max(ch.high, speed); c.Tracks[0].End().Seconds*float64(i)/chartPoints > settles {
				ch.low = min(ch.low, speed)
			}
		}
	}
	ch.low = min(ch.low, ch.high-60)
	return ch
}

// roundStep returns the smallest of 1, 2 and 5 times a power of ten that is not under least, or under a hundredth.
func roundStep(least float64) float64 {
	for power := 0.01; ; power *= 10 {
		for _, times := range [...]float64{1, 2, 5} {
			if !(times*power < least) {
				return times * power
			}
		}
	}
}

// formatFor returns the format of the multiples of step.
func formatFor(step float64) string {
	if step < 0.099 {
		return "%.2f"
	} else if step < 0.99 {
		return "%.1f"
	}
	return "%.0f"
}

// draw draws the chart in r, with the sections of p.
func (ch *chart) draw(c *paint.Canvas, r paint.Rect, p *comparePage) {
	const rowHeight, columnWidth = 22, 64 // the least, between two labels
	r.CutTop(6, 0)
	foot, axis := r.CutBottom(16, 8), r.CutLeft(36, 6)
	step := roundStep((ch.high - ch.low) / min(max(math.Floor(r.H/rowHeight)-1, 1.5), 5))
	first, last := math.Floor(ch.low/step), math.Ceil(ch.high/step)
	length := max(p.comparison.Tracks[0].End().Seconds, 1e-3)
	x := func(seconds float64) float64 { return r.X + r.W*seconds/length }
	y := func(value float64) float64 { return r.Bottom() - r.H*max(value/step-first, 0)/(last-first) }

	for i := range p.comparison.Sections {
		leg := &p.comparison.Sections[i].Legs[0]
		if i == p.marked {
			c.Fill(paint.Box(x(leg.From.Seconds), r.Y, x(leg.To.Seconds)-x(leg.From.Seconds), r.H), c.Theme.Grid.Fade(0.55))
		}
		c.Fill(paint.Box(x(leg.From.Seconds), r.Y, 1, r.H), c.Theme.Grid)
	}
	for n := first; n <= last; n++ {
		color := c.Theme.Grid
		if n == 0 {
			n, color = 0, c.Theme.Quiet.Fade(0.6) // and never −0
		}
		c.Fill(paint.Box(r.X, y(n*step), r.W, 1), color)
		c.Figures(paint.Pt(axis.Right(), y(n*step)), paint.Right, paint.Small, c.Theme.Quiet, formatFor(step), n*step)
	}
	every := roundStep(length * columnWidth / max(r.W, columnWidth))
	for seconds := 0.0; x(seconds) < r.Right()-20; seconds += every {
		c.Figures(paint.Pt(x(seconds), foot.Centre().Y), paint.Centre, paint.Small, c.Theme.Quiet, formatFor(every), seconds)
	}
	c.Label(foot, paint.Right, paint.Small, c.Theme.Quiet, "s")
	for run := len(ch.series) - 1; run >= 0; run-- {
		for i, value := range ch.series[run][1:] {
			from, to := length*float64(i)/chartPoints, length*float64(i+1)/chartPoints
			color := runColor(&c.Theme, run)
			if ch.isGap {
				color = gainColor(&c.Theme, p.comparison.LosingAt(to))
			}
			c.Line(paint.Pt(x(from), y(ch.series[run][i])), paint.Pt(x(to), y(value)), 2, color)
		}
	}
}
