package report

import (
	"slices"
	"strconv"

	"wishdir/game/coach"
	"wishdir/game/coach/timesheet"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
	"wishdir/ui/internal/widget"
)

// A timeLine is one row of the panel that says where a run's time went.
type timeLine struct {
	title   string
	seconds float64
	// number is that of its mark on the path, which is at place. It is 0 if the cause has no place.
	number int
	place  timesheet.Loss
}

const mostRows = 6

// timeLinesOf returns the rows for sheet, the costliest first. The smallest share a row, so that all add up.
func timeLinesOf(sheet *timesheet.Sheet) (lines []timeLine) {
	ranked, rest, marks := sheet.Ranked(), sheet.Lost, 0
	for _, cause := range ranked[:min(len(ranked), mostRows-1)] {
		line := timeLine{title: coach.LineTitle(cause), seconds: sheet.Lines[cause]}
		if place, found := sheet.Place(cause); found {
			marks++
			line.number, line.place = marks, place
		}
		lines, rest = append(lines, line), rest-line.seconds
	}
	if rest >= 0.005 {
		lines = append(lines, timeLine{title: "the rest", seconds: rest})
	}
	return lines
}

const timeRow, noteGap, markRadius = 26, 4, 9

// layOutTimed lays out the panels of a run that is coached in seconds. The path gets the most room, and the speed what is left.
func (r *View) layOutTimed(f *widget.Form, area paint.Rect) {
	const gap, handsWidth, leastPath, strip = 12, 262, 200, 130
	left, hands := area.CutLeft(min(380, area.W*0.34), gap), TechniqueHeight(r.technique)+panelFrame
	handsFit := left.H >= r.timeHeight(f, left.W)+gap+hands
	if handsFit && hands > panelFrame {
		r.drawHands(f, left.CutBottom(hands, gap))
	}
	r.layOutTime(f, TitledPanel(f.Canvas, left, r.timeTitle))
	if area.H >= leastPath+gap+strip {
		below := area.CutBottom(strip, gap)
		if len(r.days.Ranges) > 0 {
			r.days.Draw(f.Canvas, TitledPanel(f.Canvas, below.CutRight(below.W*0.45, gap), "DAY BY DAY · median and range"))
		}
		r.chart.draw(f.Canvas, TitledPanel(f.Canvas, below, "SPEED"))
	}
	if !handsFit && hands > panelFrame {
		r.drawHands(f, area.CutRight(handsWidth, gap))
	}
	r.layOutPath(f, TitledPanel(f.Canvas, area, r.PanelPrefix+"PATH"))
}

// timeHeight returns the height that the panel of lines wants, if it has width.
func (r *View) timeHeight(f *widget.Form, width float64) float64 {
	return panelFrame + float64(len(r.timeLines))*timeRow + noteGap + f.Height(paint.Small, width-32, r.timeNote)
}

// layOutTime gives each line a row in place, and opens the viewer on one that is chosen.
func (r *View) layOutTime(f *widget.Form, place paint.Rect) {
	const titleWidth, figureWidth = 118, 56
	height, longest := min(timeRow, place.H/float64(max(len(r.timeLines), 1))), 0.0
	for _, line := range r.timeLines {
		longest = max(longest, line.seconds)
	}
	for _, line := range r.timeLines {
		row, color := place.CutTop(height, 0), f.Theme.Quiet
		if line.number > 0 {
			touched := f.Interact(row)
			if color = f.Theme.Loss; touched.Focused {
				f.Round(row.Inset(-6, 0), 5, f.Theme.Grid)
			}
			if touched.Activated {
				r.watchFrom(line.place.From)
			}
		}
		if mark := row.CutLeft(2*markRadius, 6); line.number > 0 {
			drawMark(f.Canvas, mark.Centre(), line.number)
		}
		f.Figures(row.CutRight(figureWidth, 0).At(1, 0.5), paint.Right, paint.Body, f.Theme.Text, "%.2f s", line.seconds)
		f.Label(row.CutLeft(titleWidth, 0), paint.Left, paint.Body, f.Theme.Text, line.title)
		if bar := row.Centred(row.W, 10); bar.W >= 24 {
			f.Round(bar.CutLeft(max(4, bar.W*line.seconds/longest), 0), 2, color)
		}
	}
	if place.CutTop(noteGap, 0); f.Height(paint.Small, place.W, r.timeNote) <= place.H {
		f.Flow(&place, paint.Small, f.Theme.Quiet, r.timeNote, 0)
	}
}

// layOutPath draws the run in place with its marks, and opens the viewer on one that is clicked.
func (r *View) layOutPath(f *widget.Form, place paint.Rect) {
	sheet := r.advice.Sheet
	view := r.env.Terrain(r.run.Level).OverviewOf(f.Canvas, place, terrain.Part{Run: r.run, From: sheet.From, To: sheet.To}, r.rival)
	for _, line := range r.timeLines {
		if line.number > 0 {
			r.path = terrain.DrawPlainPath(f.Canvas, &view, r.run.Samples()[line.place.From:line.place.To+1], 5, f.Theme.Loss, r.path)
		}
	}
	marks := make([]paint.Point, 0, mostRows)
	for _, line := range r.timeLines {
		at := view.Show(r.run.Samples()[(line.place.From+line.place.To)/2].Origin())
		mark, fits := placeMark(at, place.Inset(markRadius, markRadius), marks)
		if line.number == 0 || !fits {
			continue
		}
		marks = append(marks, mark)
		f.Stroke(false, 1.5, f.Theme.Loss, at, mark)
		drawMark(f.Canvas, mark, line.number)
		if f.Interact(paint.Box(mark.X-markRadius, mark.Y-markRadius, 2*markRadius, 2*markRadius)).Activated {
			r.watchFrom(line.place.From)
		}
	}
}

// placeMark returns where the mark for the point at can stand: beside it, within room, and clear of those taken.
func placeMark(at paint.Point, room paint.Rect, taken []paint.Point) (paint.Point, bool) {
	for _, away := range [...]float64{1.5 * markRadius, 3.5 * markRadius} {
		for _, way := range [...]paint.Point{{X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			mark := at.Add(paint.Pt(away*way.X, away*way.Y))
			if room.Holds(mark) && !slices.ContainsFunc(taken, func(other paint.Point) bool { return other.Sub(mark).Len() < 2.5*markRadius }) {
				return mark, true
			}
		}
	}
	return at, false
}

func drawMark(c *paint.Canvas, at paint.Point, number int) {
	c.Disc(at, markRadius, c.Theme.Loss)
	c.Text(at, paint.Centre, paint.Small, c.Theme.Void, strconv.Itoa(number))
}

// watchWorst returns the action that shows where the advice's cause cost most, or none if it has no place.
func (r *View) watchWorst() []widget.Action {
	if r.advice.Sheet == nil || !r.advice.Blames || r.advice.IsOnRunUp() {
		return nil
	}
	place, found := r.advice.Sheet.Place(r.advice.Cause)
	if !found {
		return nil
	}
	label := "Watch the place"
	if r.advice.Cause == levels.SlowStart {
		label = "Watch the start"
	}
	return []widget.Action{{Label: label, Do: func() { r.watchFrom(place.From) }}}
}
