package review

import (
	"fmt"
	"math"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A demoHopsPage lists every hop of a demo, with the reason for each that is not judged.
type demoHopsPage struct {
	env  *shell.Env
	run  *game.Attempt
	mean demo.Hop
}

func (p *demoHopsPage) Layout(f *widget.Form) {
	track := demo.TrackOf(p.run)
	f.Page("Every hop in detail", 1040, func(body *paint.Rect) {
		f.Flow(body, paint.Body, f.Theme.Gain, track.Coverage(), 12)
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
	f.Heading(column, "The average judged hop, in u/s")
	rows := float64(len(p.mean.Ranked(0.5, nil)) + 2)
	instrument.DrawDemoLedger(f.Canvas, column.CutTop(rows*instrument.LedgerRow, 0), p.run, &p.mean)
	f.Figures(column.CutTop(30, 12).At(1, 0.5), paint.Right, paint.Strong, f.Theme.Text, "%+.0f a hop", p.mean.Net())
	f.Flow(column, paint.Small, f.Theme.Quiet, "Possible is what perfect keys and aim would have added on open ground, which a route or a fight may forbid. "+
		"A demo does not say why its player turned or stopped, or what they touched, so only hops of plain strafing are judged.", 0)
}

func (p *demoHopsPage) layOutHops(f *widget.Form, column *paint.Rect) {
	const rowHeight = 24
	track, titles := demo.TrackOf(p.run), []string{"hop", "at", "from", "air", "landing", "to"}
	if !track.ShowsLandings() {
		titles = []string{"hop", "at", "from", "gain", "to"}
	}
	cell := func(row paint.Rect, i int) paint.Rect { return row.CutLeft(row.W*0.64, 0).Column(i, len(titles), 0) }
	head := column.CutTop(rowHeight, 4)
	for i, title := range titles {
		f.Label(cell(head, i), paint.Right, paint.Small, f.Theme.Quiet, title)
	}
	for i := range track.Hops {
		hop, row := &track.Hops[i], column.CutTop(rowHeight, 0)
		touched := f.Interact(row)
		if touched.Activated {
			watchFrom(p.env, game.Opened{Attempt: p.run, Who: track.Name()}, hop.From)
		}
		if row.Bottom() < 0 || row.Y > f.Bounds().H {
			continue
		}
		if f.Fill(paint.Box(row.X, row.Y, row.W, 1), f.Theme.Control); touched.Focused {
			f.Round(row, 5, f.Theme.Grid)
		}
		ink, net := f.Theme.Text, math.Round(hop.EndSpeed)-math.Round(hop.StartSpeed)
		if !hop.IsPlain() {
			ink = f.Theme.Quiet
			f.Label(paint.Box(row.X+row.W*0.67, row.Y, row.W*0.33, row.H), paint.Left, paint.Small, ink, hop.Doubt)
		}
		changes := []string{fmt.Sprintf("%+.0f", net)}
		if air := math.Round(hop.AirGain); track.ShowsLandings() && !hop.IsPlain() {
			changes = []string{"", ""}
		} else if track.ShowsLandings() {
			changes = []string{fmt.Sprintf("%+.0f", air), fmt.Sprintf("%+.0f", net-air)}
		} else if hop.IsDisturbed() {
			changes = []string{""}
		}
		texts := append([]string{fmt.Sprint(hop.Number), clockText(p.run.SecondsAt(hop.From)), fmt.Sprintf("%.0f", hop.StartSpeed)}, changes...)
		for j, text := range append(texts, fmt.Sprintf("%.0f", hop.EndSpeed)) {
			f.Label(cell(row, j), paint.Right, paint.Small, ink, text)
		}
	}
}
