package menus

import (
	"strings"

	"wishdir/game/coach"
	"wishdir/game/practice"
	"wishdir/movement"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// techniqueDays is how many days of play each figure is plotted over.
const techniqueDays = 30

// techniqueTrends are the days of each figure in one ruleset.
type techniqueTrends struct {
	ruleset  movement.Ruleset
	revision int // the book's, when the work began
	work     *shell.Job
	ready    bool
	// The days of practice here, and of demos from the real game.
	here, real [coach.FigureCount][]practice.Day
}

func (p *progressPage) layOutTechnique(f *widget.Form, body *paint.Rect) {
	var titles []string
	for _, ruleset := range movement.Rulesets() {
		titles = append(titles, ruleset.Title())
	}
	h := &p.technique
	ruleset, changed := widget.Choice(f, widget.NextRow(body), "Every drill in", h.ruleset, titles...)
	if revision := p.career.Book.Revision(); changed || h.work == nil || revision != h.revision {
		h.ruleset, h.revision, h.ready = ruleset, revision, h.ready && !changed
		p.workOutTechnique()
	}
	const columns = 2
	var row paint.Rect
	for figure := range coach.FigureCount {
		if figure%columns == 0 {
			row = body.CutTop(max(140, (f.Viewport.H-88)/3), widget.RowGap)
		}
		p.drawFigure(f, row.Column(int(figure%columns), columns, widget.RowGap), figure)
	}
	note := row.Column(1, columns, widget.RowGap).Inset(14, 10)
	f.Flow(&note, paint.Small, f.Theme.Quiet, "A dot is a day's median, and its bar the range. A violet ring is the same for your demos from the real game. Runs in slow motion or on changed physics are left out, "+
		"and so is whatever an assist did. Help defines each figure.", 0)
}

// workOutTechnique goes through the whole book, and so is a job.
func (p *progressPage) workOutTechnique() {
	h, ruleset, catalog := &p.technique, p.technique.ruleset, *p.career.Catalog
	h.work.Cancel()
	h.work = p.env.Jobs.Start(func(monitor slow.Monitor) func() {
		var here, real [coach.FigureCount][]practice.Day
		played, fromDemos := practice.SplitByPlace(practice.ResultsIn(p.career, &catalog, ruleset))
		for figure := range coach.FigureCount {
			if monitor.Report(float64(figure)/float64(coach.FigureCount)) != nil {
				return nil
			}
			here[figure], real[figure] = practice.DaysOf(played, figure.OfEntry, techniqueDays), practice.DaysOf(fromDemos, figure.OfEntry, techniqueDays)
		}
		return func() {
			h.here, h.real, h.ready = here, real, true
			p.env.Display.Redraw()
		}
	})
}

func (p *progressPage) drawFigure(f *widget.Form, r paint.Rect, figure coach.Figure) {
	f.Panel(r)
	r = r.Inset(14, 10)
	head, here, real := r.CutTop(18, 6), p.technique.here[figure], p.technique.real[figure]
	f.Label(head, paint.Left, paint.Small, f.Theme.Quiet, strings.ToUpper(figure.Title()))
	if !p.technique.ready {
		return
	}
	if len(here)+len(real) == 0 {
		f.Label(r, paint.Centre, paint.Body, f.Theme.Quiet, "No run has shown this yet.")
		return
	}
	if len(here) > 0 {
		head.CutRight(f.Label(head, paint.Right, paint.Strong, f.Theme.Text, figure.Format(here[len(here)-1].Median)), 10)
	}
	if len(real) > 0 {
		f.Label(head, paint.Right, paint.Small, f.Theme.Ghost, "real game "+figure.Format(real[len(real)-1].Median))
	}
	chart := widget.RangeChart{Format: figure.Format}
	for len(here)+len(real) > 0 {
		isReal := len(here) == 0 || len(real) > 0 && real[0].Date.Before(here[0].Date)
		next := &here
		if isReal {
			next = &real
		}
		day := (*next)[0]
		*next = (*next)[1:]
		chart.Ranges = append(chart.Ranges, widget.Range{Label: day.Name(p.env.Today()), Low: day.Low, Middle: day.Median, High: day.High, Lit: len(here) == 0, Apart: isReal})
	}
	if figure == coach.KeyTiming {
		chart.Levels = []widget.Level{{Name: "together", Color: f.Theme.Quiet}}
	}
	chart.Draw(f.Canvas, r)
}
