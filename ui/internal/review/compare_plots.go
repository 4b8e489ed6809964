package review

import (
	"fmt"
	"math"

	"wishdir/game/compare"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// A reach is how far a run goes: the corners of its ground, and its least and greatest speed.
type reach struct {
	low, high        movement.Vec
	slowest, fastest float64
}

func reachOf(track *compare.Track) reach {
	const settles = 0.6 // seconds: the start from rest is left below the plot
	r := reach{low: track.Points[0].At, high: track.Points[0].At, slowest: math.Inf(1)}
	for _, point := range track.Points {
		r.low.X, r.low.Y, r.high.X, r.high.Y = min(r.low.X, point.At.X), min(r.low.Y, point.At.Y), max(r.high.X, point.At.X), max(r.high.Y, point.At.Y)
		if r.fastest = max(r.fastest, point.Speed); point.Seconds > settles {
			r.slowest = min(r.slowest, point.Speed)
		}
	}
	return r
}

// drawPaths gives runs in different places a map each.
func (p *comparePage) drawPaths(c *paint.Canvas, r paint.Rect) {
	r = comparePanel(c, r, "PATHS")
	if p.comparison.SamePlace {
		p.drawMap(c, r, 1, 0)
		return
	}
	for run := range p.runs {
		p.drawMap(c, r.Column(run, len(p.runs), 8), run)
	}
}

// drawMap draws the paths of the runs with the indices runs, the last on top.
func (p *comparePage) drawMap(c *paint.Canvas, r paint.Rect, runs ...int) {
	const border = 160 // units
	low := p.comparison.Tracks[runs[0]].Points[0].At
	high := low
	for _, run := range runs {
		reach := &p.reaches[run]
		low.X, low.Y = min(low.X, reach.low.X-border), min(low.Y, reach.low.Y-border)
		high.X, high.Y = max(high.X, reach.high.X+border), max(high.Y, reach.high.Y+border)
	}
	level, view := p.runs[runs[0]].Attempt.Level, paint.Overview(r, low, high)
	c.Fill(r, c.Theme.Void)
	p.env.Terrain(level).DrawUnder(c, &view, p.runs[runs[len(runs)-1]].Attempt)
	c.Fill(r, c.Theme.Void.Fade(0.45)) // so that both colours show on a floor of any hue
	for _, gate := range level.Gates {
		for i := range gate.Outline {
			from, to := view.Show(gate.Outline.Corner(i)), view.Show(gate.Outline.Corner((i+1)%len(gate.Outline)))
			if enter, leave := r.ClipLine(from, to); enter < leave {
				c.Line(from.Step(to.Sub(from), enter), from.Step(to.Sub(from), leave), 1, c.Theme.Gain.Fade(0.55))
			}
		}
	}
	place := func(point *compare.Point) paint.Point { return view.Show(point.At) }
	for _, run := range runs {
		p.strokeRun(c, &p.maps[run], r, run, place)
	}
	for _, run := range runs {
		c.Ring(place(&p.comparison.Tracks[run].Points[0]), 4, 1.5, runColor(&c.Theme, run))
	}
}

// A plot is a run's line in a panel, kept from frame to frame. Its points are measured from the
// panel's corner, so it lasts while the page scrolls.
type plot struct {
	size   paint.Point
	marked int
	color  paint.Color

	lines  paint.Sketch
	breaks []plotBreak
}

// A plotBreak is where a run fell or teleported.
type plotBreak struct {
	at         paint.Point
	color      paint.Color
	teleported bool
}

// strokeRun draws the run with the index run in r, wherever place puts its points. It works kept out again if that is outdated.
func (p *comparePage) strokeRun(c *paint.Canvas, kept *plot, r paint.Rect, run int, place func(*compare.Point) paint.Point) {
	corner := r.At(0, 0)
	if size, color := paint.Pt(math.Round(r.W), math.Round(r.H)), runColor(&c.Theme, run); kept.size != size || kept.marked != p.marked || kept.color != color {
		*kept = plot{size: size, marked: p.marked, color: color}
		kept.lines, kept.breaks = p.trace(&c.Theme, run, func(point *compare.Point) paint.Point { return place(point).Sub(corner) })
	}
	kept.lines.Draw(c, corner)
	for _, b := range kept.breaks {
		if b.teleported {
			c.Ring(corner.Add(b.at), 3, 1.5, b.color)
		} else {
			c.Cross(corner.Add(b.at), 4, 1.5, c.Theme.Loss)
		}
	}
}

// trace follows the run with the index run, wherever place puts its points, brighter in the marked stretch.
// The second run's line is wider, so that it shows from under the first.
func (p *comparePage) trace(theme *paint.Theme, run int, place func(*compare.Point) paint.Point) (lines paint.Sketch, breaks []plotBreak) {
	const closest = 2.5
	from, to := 0.0, math.Inf(1)
	if p.marked >= 0 {
		leg := &p.comparison.Stretches[p.marked].Legs[run]
		from, to = leg.From.Seconds, leg.To.Seconds
	}
	points, width := p.comparison.Tracks[run].Points, [...]float64{1.75, 3}[run]
	last := place(&points[0])
	for i := range points {
		point, color := &points[i], runColor(theme, run)
		at := place(point)
		if !point.PutBack && at.Sub(last).Len() < closest && i < len(points)-1 && !points[i+1].PutBack {
			continue
		}
		if point.Seconds < from || point.Seconds > to {
			color = color.Mix(theme.Panel, 0.35)
		}
		if point.Teleported || point.PutBack {
			breaks = append(breaks, plotBreak{last, color, point.Teleported})
		} else if at != last {
			lines = append(lines, paint.Segment{From: last, To: at, Width: width, Color: color})
		}
		last = at
	}
	return lines.Thinned(), breaks
}

func (p *comparePage) drawSpeeds(c *paint.Canvas, r paint.Rect) {
	r = comparePanel(c, r, "SPEED IN U/S, AGAINST UNITS TRAVELLED")
	low, high, farthest := 300.0, 360.0, 1.0
	for run, track := range p.comparison.Tracks {
		farthest, low, high = max(farthest, track.End().Distance), min(low, p.reaches[run].slowest), max(high, p.reaches[run].fastest)
	}
	step := compare.RoundStep((high - low) / 4)
	low, high = math.Floor(low/step)*step, math.Ceil(high/step)*step
	r.CutTop(6, 0)
	foot, axis := r.CutBottom(16, 8), r.CutLeft(36, 6)
	x := func(distance float64) float64 { return r.X + r.W*distance/farthest }
	y := func(speed float64) float64 { return r.Bottom() - r.H*(max(speed, low)-low)/(high-low) }
	if p.marked >= 0 {
		leg := &p.comparison.Stretches[p.marked].Legs[0]
		c.Fill(paint.Box(x(leg.From.Distance), r.Y, x(leg.To.Distance)-x(leg.From.Distance), r.H), c.Theme.Grid.Fade(0.55))
	}
	for speed := low; speed <= high; speed += step {
		c.Fill(paint.Box(r.X, y(speed), r.W, 1), c.Theme.Grid)
		c.Figures(paint.Pt(axis.Right(), y(speed)), paint.Right, paint.Small, c.Theme.Quiet, "%.0f", speed)
	}
	step = compare.RoundStep(farthest * 64 / max(r.W, 64))
	for distance := 0.0; x(distance) < r.Right()-20; distance += step {
		c.Text(paint.Pt(x(distance), foot.Centre().Y), paint.Centre, paint.Small, c.Theme.Quiet, fmt.Sprintf("%.0f", distance))
	}
	for _, run := range [...]int{1, 0} {
		p.strokeRun(c, &p.speeds[run], r, run, func(point *compare.Point) paint.Point { return paint.Pt(x(point.Distance), y(point.Speed)) })
	}
}
