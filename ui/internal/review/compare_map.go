package review

import (
	"math"

	"wishdir/game/compare"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// A pathPicture is both runs from above, kept from frame to frame. Its points are measured from the
// panel's corner, so it lasts while the page scrolls.
type pathPicture struct {
	of     pathSubject
	view   paint.View
	lines  paint.Sketch
	breaks []pathBreak
}

// A pathSubject is what a pathPicture depends on.
type pathSubject struct {
	size  paint.Point
	theme paint.Theme
	// marked is the section that is picked out, and closeUp says that it fills the picture.
	marked  int
	closeUp bool
}

// A pathBreak is where a run fell or teleported.
type pathBreak struct {
	at    paint.Point
	color paint.Color
	fell  bool
}

// drawPaths draws the whole of both runs in r, with a key and the number of each section.
func (p *comparePage) drawPaths(c *paint.Canvas, r paint.Rect) {
	const keyWidth = 76
	title, key := "PATHS", r.Inset(12, 8)
	if p.level == nil && r.W > 540 {
		title += " · drop the map here to see it"
	}
	r, key.H = comparePanel(c, r, title), 20
	for i, name := range [...]string{"run B", "B gains", "A gains"} {
		entry := key.CutRight(keyWidth, 4)
		swatch := entry.CutLeft(14, 5)
		c.Line(swatch.At(0, 0.5), swatch.At(1, 0.5), pathWidths[1-min(i, 1)], [...]paint.Color{c.Theme.Ghost, c.Theme.Loss, c.Theme.Gain}[i])
		c.Label(entry, paint.Left, paint.Small, c.Theme.Quiet, name)
	}
	view := p.drawMap(c, r, &p.paths, p.marked, false)
	p.numberSections(c, &view)
}

// numberSections puts each section's number beside the middle of it, where there is room, the marked one first.
func (p *comparePage) numberSections(c *paint.Canvas, view *paint.View) {
	const radius, aside = 9, 17
	var buffer [8]paint.Point
	placed, track, sections := buffer[:0], p.comparison.Tracks[0], p.comparison.Sections
	for n := range sections {
		i := (p.marked + n) % len(sections)
		leg := &sections[i].Legs[0]
		middle := (leg.From.Seconds + leg.To.Seconds) / 2
		on := view.Show(track.AtTime(middle).At)
		at, isFree := on.Step(view.Show(track.AtTime(middle+0.1).At).Sub(on).Unit().Right(), aside), true
		for _, other := range placed {
			isFree = isFree && math.Max(math.Abs(other.X-at.X), math.Abs(other.Y-at.Y)) > 2*radius
		}
		if !isFree || !view.Clip.Inset(radius, radius).Holds(at) {
			continue
		}
		face, ink := c.Theme.Control, c.Theme.Text
		if i == p.marked {
			face, ink = c.Theme.Text, c.Theme.Void
		}
		placed = append(placed, at)
		c.Round(paint.Box(at.X-radius, at.Y-radius, 2*radius, 2*radius), radius, face)
		c.Figures(at, paint.Centre, paint.Small, ink, "%.0f", float64(i+1))
	}
}

// drawMap draws the ground and both paths in r, and returns its view. It works kept out again if that is outdated. The
// section with the index marked is picked out, and with closeUp it fills r.
func (p *comparePage) drawMap(c *paint.Canvas, r paint.Rect, kept *pathPicture, marked int, closeUp bool) paint.View {
	if of := (pathSubject{paint.Pt(math.Round(r.W), math.Round(r.H)), c.Theme, marked, closeUp}); kept.of != of {
		*kept = pictureOf(p.comparison, of)
	}
	corner, view, run := r.At(0, 0), kept.view, p.runs[p.subject].Attempt
	view.Clip, view.Anchor = r, view.Anchor.Add(corner)
	c.Fill(r, c.Theme.Void)
	if p.level == nil {
		drawGrid(c, &view)
	} else {
		p.env.Terrain(run.Level).DrawUnder(c, &view, run)
		c.Fill(r, c.Theme.Void.Fade(0.5)) // so that the colours show on a floor of any hue
	}
	for _, gate := range run.Level.Gates {
		for i := range gate.Outline {
			view.DrawLine(c, gate.Outline.Corner(i), gate.Outline.Corner((i+1)%len(gate.Outline)), 1, c.Theme.Quiet.Fade(0.55))
		}
	}
	kept.lines.Draw(c, corner)
	for _, b := range kept.breaks {
		if b.fell {
			c.Cross(corner.Add(b.at), 4, 1.5, c.Theme.Loss)
		} else {
			c.Ring(corner.Add(b.at), 3, 1.5, b.color)
		}
	}
	track := p.comparison.Tracks[0]
	if at := view.Show(track.Points[0].At); r.Inset(10, 10).Holds(at) {
		way := view.Show(track.AtTime(0.3).At).Sub(at).Unit()
		c.Arrowhead(at.Step(way, 6), way, 12, c.Theme.Text)
	}
	if at := view.Show(track.End().At); r.Inset(6, 6).Holds(at) {
		c.Ring(at, 5, 2, c.Theme.Text)
	}
	return view
}

// drawGrid gives a sense of scale where there is no ground to show.
func drawGrid(c *paint.Canvas, view *paint.View) {
	const closest = 32
	pitch, color := 256.0, c.Theme.Grid.Fade(0.45)
	for pitch*view.Scale < closest && pitch < movement.MaxCoordinate {
		pitch *= 2
	}
	low, high := view.Reach()
	for x := math.Ceil(low.X/pitch) * pitch; x < high.X; x += pitch {
		view.DrawLine(c, movement.Vec{X: x, Y: low.Y}, movement.Vec{X: x, Y: high.Y}, 1, color)
	}
	for y := math.Ceil(low.Y/pitch) * pitch; y < high.Y; y += pitch {
		view.DrawLine(c, movement.Vec{X: low.X, Y: y}, movement.Vec{X: high.X, Y: y}, 1, color)
	}
}

// pathWidths are those of the lines of run A and run B.
var pathWidths = [2]float64{3, 2}

func pictureOf(c *compare.Comparison, of pathSubject) pathPicture {
	const border = 160 // units
	legs := &c.Sections[of.marked].Legs
	low, high := legs[0].From.At, legs[0].From.At
	for run, track := range c.Tracks {
		for _, point := range track.Points {
			if !of.closeUp || legs[run].Holds(point.Seconds) {
				low.X, low.Y = min(low.X, point.At.X-border), min(low.Y, point.At.Y-border)
				high.X, high.Y = max(high.X, point.At.X+border), max(high.Y, point.At.Y+border)
			}
		}
	}
	area := paint.Box(0, 0, of.size.X, of.size.Y)
	picture := pathPicture{of: of, view: paint.Overview(area.Inset(8, 8), low, high)}
	picture.view.Clip = area
	picture.trace(c.Tracks[1], &legs[1], pathWidths[1], func(float64) paint.Color { return of.theme.Ghost })
	picture.trace(c.Tracks[0], &legs[0], pathWidths[0], func(seconds float64) paint.Color { return gainColor(&of.theme, c.LosingAt(seconds)) })
	picture.lines = picture.lines.Thinned()
	return picture
}

// gainColor is the colour of a place where run A is losing that many seconds a second.
func gainColor(theme *paint.Theme, losing float64) paint.Color {
	const least, full = 0.004, 0.04
	color := theme.Loss
	if losing < 0 {
		color = theme.Gain
	}
	return theme.Text.Mix(color, paint.Between(math.Abs(losing), least, full))
}

// trace adds the path of track, in the colours that colorAt gives the times on its clock. It is brighter and wider in marked.
func (p *pathPicture) trace(track *compare.Track, marked *compare.Leg, width float64, colorAt func(seconds float64) paint.Color) {
	const closest = 2.5
	points := track.Points
	last := p.view.Show(points[0].At)
	for i := range points {
		point := &points[i]
		at := p.view.Show(point.At)
		if !point.PutBack && at.Sub(last).Len() < closest && i < len(points)-1 && !points[i+1].PutBack {
			continue
		}
		line := paint.Segment{From: last, To: at, Width: width * 1.3, Color: colorAt(point.Seconds)}
		if !marked.Holds(point.Seconds) {
			line.Width, line.Color = width*0.85, line.Color.Mix(p.of.theme.Panel, 0.3)
		}
		switch inside := p.view.Clip.Inset(4, 4); {
		case !inside.Holds(last):
		case point.PutBack:
			p.breaks = append(p.breaks, pathBreak{last, line.Color, point.Fell})
		case at != last && inside.Holds(at):
			p.lines = append(p.lines, line)
		}
		last = at
	}
}
