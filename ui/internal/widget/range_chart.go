package widget

import (
	"math"
	"slices"

	"wishdir/ui/internal/paint"
)

// A Range is one column of a [RangeChart]: a dot, on a bar from Low to High.
type Range struct {
	Label             string
	Low, Middle, High float64
	Missing           bool // a cross takes its place
	Lit               bool // the dot is highlighted
	// Apart draws a ring in another colour, for a range that cannot be compared with the rest.
	Apart bool
}

// A Level is a line across a [RangeChart].
type Level struct {
	Name  string
	Value float64
	Color paint.Color
}

// A RangeChart shows ranges side by side.
type RangeChart struct {
	Ranges []Range
	Levels []Level
	// Inverted puts low values at the top, where they are the better.
	Inverted bool
	// Format writes the highest and the lowest value beside the chart, unless it is nil.
	Format func(float64) string
}

func (chart *RangeChart) bounds() (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, r := range chart.Ranges {
		if !r.Missing {
			low, high = min(low, r.Low), max(high, r.High)
		}
	}
	for _, level := range chart.Levels {
		low, high = min(low, level.Value), max(high, level.Value)
	}
	return low, high
}

// Draw draws the chart in place, and leaves out any label that would touch another.
func (chart *RangeChart) Draw(c *paint.Canvas, place paint.Rect) {
	const line = 15
	low, high := chart.bounds()
	labels, namesWidth, axisWidth := place.CutBottom(line, 10), 0.0, 0.0
	for _, level := range chart.Levels {
		namesWidth = max(namesWidth, c.Width(paint.Small, level.Name)+8)
	}
	hasAxis := chart.Format != nil && low <= high
	if hasAxis {
		axisWidth = max(c.Width(paint.Small, chart.Format(low)), c.Width(paint.Small, chart.Format(high))) + 8
	}
	axis, names := place.CutLeft(axisWidth, 0), place.CutRight(namesWidth, 0)
	place = place.Inset(0, 6)
	y := func(value float64) float64 {
		if high <= low {
			return place.Centre().Y
		}
		if chart.Inverted {
			return place.Y + place.H*(value-low)/(high-low)
		}
		return place.Bottom() - place.H*(value-low)/(high-low)
	}
	for i, value := range [...]float64{low, high} {
		if hasAxis && (i == 0 || math.Abs(y(high)-y(low)) >= line) {
			c.Text(paint.Pt(axis.X, y(value)), paint.Left, paint.Small, c.Theme.Quiet, chart.Format(value))
		}
	}
	var named []float64
	for _, level := range chart.Levels {
		at := y(level.Value)
		c.Fill(paint.Box(place.X, at, place.W, 1), level.Color.Fade(0.5))
		if !slices.ContainsFunc(named, func(other float64) bool { return math.Abs(other-at) < line }) {
			named = append(named, at)
			c.Text(paint.Pt(names.X+8, at), paint.Left, paint.Small, level.Color, level.Name)
		}
	}
	free := names.Right()
	for i, r := range slices.Backward(chart.Ranges) {
		column := place.Column(i, len(chart.Ranges), 0)
		x, radius, color := column.Centre().X, min(5, column.W/2-1), c.Theme.Text
		if r.Lit {
			color = c.Theme.Gain
		}
		if r.Missing {
			c.Cross(paint.Pt(x, place.Bottom()), 4, 1.5, c.Theme.Loss)
		} else {
			top, half := min(y(r.Low), y(r.High)), 0.8*radius
			c.Round(paint.Box(x-half, top-half, 2*half, math.Abs(y(r.High)-y(r.Low))+2*half), half, c.Theme.Quiet.Fade(0.4))
			if r.Apart {
				c.Ring(paint.Pt(x, y(r.Middle)), radius+1, 2.5, c.Theme.Ghost)
			} else {
				c.Disc(paint.Pt(x, y(r.Middle)), radius, color)
			}
		}
		width := c.Width(paint.Small, r.Label)
		if x = min(x, names.Right()-width/2); x+width/2 <= free && x-width/2 >= axis.X {
			c.Text(paint.Pt(x, labels.Centre().Y), paint.Centre, paint.Small, c.Theme.Quiet, r.Label)
			free = x - width/2 - 8
		}
	}
}
