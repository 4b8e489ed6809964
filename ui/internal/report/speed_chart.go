package report

import (
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// A speedChart plots a run between the positions from and to, beside its cured version, or else beside a rival.
type speedChart struct {
	run      *game.Attempt
	from, to int
	rival    *game.Attempt // may be nil
	cured    *coach.Cured  // may be nil
	// name is the run's in the legend, and curedPrefix begins that of the cured one.
	name, curedPrefix string
	line              []paint.Point
	// low and high bound the plotted speeds. They are 0 until the chart is first drawn.
	low, high float64
}

// A series is a speed after each of its ticks. NaN leaves a gap.
type series struct {
	name   string
	color  paint.Color
	dashed bool
	ticks  int
	dt     float64
	speed  func(tick int) float64
}

func seriesOf(run *game.Attempt, from, to int, name string, color paint.Color) series {
	return series{name, color, false, to - from, run.Rules().TickSeconds(), func(tick int) float64 { return run.Samples()[from+tick+1].Speed() }}
}

// firstTimed returns the tick at which run crossed a map's start line, or 0, so that two runs line up.
func firstTimed(run *game.Attempt) int {
	first, _ := run.ClockStart()
	return first
}

func (s *speedChart) series(theme *paint.Theme) []series {
	own := seriesOf(s.run, s.from, s.to, s.name, theme.Text)
	switch {
	case s.cured != nil:
		name := s.curedPrefix + s.cured.Name
		return []series{{name, theme.Gain, true, own.ticks, own.dt, func(tick int) float64 { return s.cured.Speeds[s.from+tick] }}, own}
	case s.rival != nil:
		return []series{seriesOf(s.rival, firstTimed(s.rival), s.rival.Tick(), "your best before this", theme.Ghost), own}
	}
	return []series{own}
}

// measure sets low and high from all, with room round the speed running.
func (s *speedChart) measure(all []series, running float64) {
	const settles = 0.6 // seconds: the start from rest is left below the plot
	s.low, s.high = running-20, running+40
	for _, one := range all {
		for tick := int(settles / one.dt); tick < one.ticks; tick++ {
			if speed := one.speed(tick); !math.IsNaN(speed) {
				s.low, s.high = min(s.low, speed), max(s.high, speed)
			}
		}
	}
}

func (s *speedChart) draw(c *paint.Canvas, r paint.Rect) {
	all, running := s.series(&c.Theme), s.run.Rules().Get(movement.MaxSpeed)
	if s.high == 0 {
		s.measure(all, running)
	}
	low, high, seconds := s.low, s.high, 1.0
	legend := paint.Pt(r.Right(), r.Y-15)
	for _, one := range all {
		seconds = max(seconds, float64(one.ticks)*one.dt)
		legend.X -= c.Text(legend, paint.Right, paint.Strong, one.color, one.name) + 30
		s.stroke(c, one, legend.Add(paint.Pt(6, 0)), legend.Add(paint.Pt(12, 0)), legend.Add(paint.Pt(18, 0)), legend.Add(paint.Pt(24, 0)))
		legend.X -= 12
	}
	marks := []speedMark{{running, "running"}}
	if drill := s.run.Level.Drill; drill != nil && drill.Score == levels.Speed {
		for i, speed := range drill.Marks[:min(s.run.Result().Medal+1, levels.Gold)] {
			marks, high = append(marks, speedMark{speed, levels.Medal(i + 1).String()}), max(high, speed+10)
		}
	}
	axis, names := r.CutLeft(36, 6), r.CutRight(50, 6)
	y := func(speed float64) float64 { return r.Bottom() - 12 - (r.H-20)*(max(speed, low)-low)/(high-low) }
	var labelled []float64
	for _, m := range append(marks, speedMark{speed: math.Floor(high)}, speedMark{speed: math.Ceil(low)}) {
		if slices.ContainsFunc(labelled, func(other float64) bool { return math.Abs(other-y(m.speed)) < 14 }) {
			continue
		}
		labelled = append(labelled, y(m.speed))
		c.Fill(paint.Box(r.X, y(m.speed), r.W, 1), c.Theme.Grid)
		c.Figures(paint.Pt(axis.Right(), y(m.speed)), paint.Right, paint.Small, c.Theme.Quiet, "%.0f", m.speed)
		c.Text(paint.Pt(names.X, y(m.speed)), paint.Left, paint.Small, c.Theme.Quiet, m.name)
	}
	for _, one := range all {
		stride := max(1, int(2*seconds/one.dt/r.W))
		s.line = s.line[:0]
		for tick := 0; tick < one.ticks; tick += stride {
			if speed := one.speed(tick); math.IsNaN(speed) {
				s.stroke(c, one, s.line...)
				s.line = s.line[:0]
			} else {
				s.line = append(s.line, paint.Pt(r.X+r.W*float64(tick)*one.dt/seconds, y(speed)))
			}
		}
		s.stroke(c, one, s.line...)
	}
}

type speedMark struct {
	speed float64
	name  string
}

func (s *speedChart) stroke(c *paint.Canvas, one series, points ...paint.Point) {
	const dash = 5 // units
	if !one.dashed {
		for i := range len(points) - 1 { // one by one, since a line thins at a sharp corner
			c.Stroke(false, 2.25, one.color, points[i:i+2]...)
		}
		return
	}
	inked, from := true, 0
	for i := range points {
		if points[i].Sub(points[from]).Len() < dash && i < len(points)-1 {
			continue
		}
		if inked {
			c.Stroke(false, 2, one.color, points[from:i+1]...)
		}
		inked, from = !inked, i
	}
}
