package review

import (
	"fmt"
	"math"

	"wishdir/game/demo"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A demoHopsPage lists the hops of a demo's run with the time that each cost, or all of its hops if it has no run.
type demoHopsPage struct {
	env  *shell.Env
	demo *demo.Report
	hops []demo.Hop
	mean demo.Hop
}

func newDemoHopsPage(env *shell.Env, coached *demo.Report) *demoHopsPage {
	return &demoHopsPage{env, coached, coached.Track().HopsIn(coached.Run), coached.Track().MeanHop(coached.Run, coached.Advice.Sheet)}
}

func (p *demoHopsPage) Layout(f *widget.Form) {
	f.Page("Every hop in detail", 1040, func(body *paint.Rect) {
		f.Flow(body, paint.Body, f.Theme.Gain, p.demo.Track().Coverage(p.demo.Run), 12)
		list, bottom := *body, body.Y
		if p.mean.Possible > 0 {
			average := list.CutLeft(list.W*0.34, 28)
			p.drawAverage(f, &average)
			bottom = average.Y
		}
		p.layOutHops(f, &list)
		body.Y = max(bottom, list.Y)
	})
}

func (p *demoHopsPage) drawAverage(f *widget.Form, column *paint.Rect) {
	f.Heading(column, "The average plain hop, in u/s")
	rows := float64(len(p.mean.Ranked(0.5, nil)) + 2)
	instrument.DrawDemoLedger(f.Canvas, column.CutTop(rows*instrument.LedgerRow, 0), p.demo.Attempt, &p.mean)
	f.Figures(column.CutTop(30, 12).At(1, 0.5), paint.Right, paint.Strong, f.Theme.Text, "%+.0f a hop", p.mean.Net())
	f.Flow(column, paint.Small, f.Theme.Quiet, "Possible is what perfect keys and aim would have added on open ground, which a route or a fight may forbid. "+
		"So corners, walls and time on foot are left out here. They are judged by the time that they lost, which includes what the lost speed cost later.", 0)
}

func (p *demoHopsPage) layOutHops(f *widget.Form, column *paint.Rect) {
	const rowHeight = 24
	track, titles := p.demo.Track(), []string{"hop", "at", "from", "air", "landing", "to"}
	if !track.ShowsLandings() {
		titles = []string{"hop", "at", "from", "gain", "to"}
	}
	sheet := p.demo.Advice.Sheet
	if sheet != nil {
		titles = append(titles, "lost, s")
	}
	cell := func(row paint.Rect, i int) paint.Rect { return row.CutLeft(row.W*0.64, 0).Column(i, len(titles), 0) }
	head := column.CutTop(rowHeight, 4)
	for i, title := range titles {
		f.Label(cell(head, i), paint.Right, paint.Small, f.Theme.Quiet, title)
	}
	for i := range p.hops {
		hop, row := &p.hops[i], column.CutTop(rowHeight, 0)
		touched := f.Interact(row)
		if touched.Activated {
			WatchFrom(p.env, p.demo.Opened, hop.From)
		}
		if row.Bottom() < 0 || row.Y > f.Bounds().H {
			continue
		}
		if f.Fill(paint.Box(row.X, row.Y, row.W, 1), f.Theme.Control); touched.Focused {
			f.Round(row, 5, f.Theme.Grid)
		}
		ink, net := f.Theme.Text, math.Round(hop.EndSpeed)-math.Round(hop.StartSpeed)
		if note := hop.Note(sheet); note != "" {
			ink = f.Theme.Quiet
			f.Label(paint.Box(row.X+row.W*0.67, row.Y, row.W*0.33, row.H), paint.Left, paint.Small, ink, note)
		}
		changes := []string{fmt.Sprintf("%+.0f", net)}
		if air := math.Round(hop.AirGain); track.ShowsLandings() && !hop.IsPlain() {
			changes = []string{"", ""}
		} else if track.ShowsLandings() {
			changes = []string{fmt.Sprintf("%+.0f", air), fmt.Sprintf("%+.0f", net-air)}
		} else if hop.IsDisturbed() {
			changes = []string{""}
		}
		texts := append([]string{fmt.Sprint(hop.Number), demo.FormatClock(p.demo.Attempt.SecondsAt(hop.From)), fmt.Sprintf("%.0f", hop.StartSpeed)}, changes...)
		if texts = append(texts, fmt.Sprintf("%.0f", hop.EndSpeed)); sheet != nil {
			texts = append(texts, fmt.Sprintf("%.2f", hop.Lost(sheet)))
		}
		for j, text := range texts {
			f.Label(cell(row, j), paint.Right, paint.Small, ink, text)
		}
	}
}
