package report

import (
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/ledger"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// A ledgerPage explains a whole run: the average hop cause by cause, and then each hop.
type ledgerPage struct{ run *game.Attempt }

func (p *ledgerPage) Layout(f *widget.Form) {
	f.Page("Every hop in detail", 960, func(body *paint.Rect) {
		left, right := body.Column(0, 2, 32), body.Column(1, 2, 32)
		p.drawAverage(f, &left)
		p.drawHops(f, &right)
		body.Y = max(left.Y, right.Y)
	})
}

func (p *ledgerPage) drawAverage(f *widget.Form, column *paint.Rect) {
	mean := p.run.Ledger().Closed().MeanHop()
	account := mean.Shown()
	f.Heading(column, "The average hop, in u/s")
	f.Flow(column, paint.Body, f.Theme.Text, "Possible is what perfect keys and aim would have added. Each line under it is what one cause took away.", 12)
	rows := float64(len(account.Ranked(0.5, nil)) + 2)
	instrument.DrawLedger(f.Canvas, column.CutTop(rows*instrument.LedgerRow, 0), &account, coach.Excused(p.run))
	f.Figures(column.CutTop(30, 12).At(1, 0.5), paint.Right, paint.Strong, f.Theme.Text, "%+.0f a hop", account.Net())
	f.Flow(column, paint.Small, f.Theme.Quiet, "Faint lines are not yours to work on here: nobody can avoid them, or another drill teaches them. "+
		"The longest line is not always the best thing to change. The report finds that by replaying your run with each habit cured.", 0)
}

func (p *ledgerPage) drawHops(f *widget.Form, column *paint.Rect) {
	const rowHeight = 24
	ruleset := p.run.Rules().Ruleset()
	parts, count, _ := instrument.HopParts(&ledger.Hop{}, ruleset)
	cell := func(row paint.Rect, i int) paint.Point { return row.Column(i, count+3, 0).At(1, 0.5) }
	head := column.CutTop(rowHeight, 4)
	f.Label(head, paint.Left, paint.Small, f.Theme.Quiet, "HOP")
	for i, title := range slices.Concat([]instrument.HopPart{{Title: "from"}}, parts[:count], []instrument.HopPart{{Title: "to"}}) {
		f.Text(cell(head, i+1), paint.Right, paint.Small, f.Theme.Quiet, title.Title)
	}
	for _, hop := range p.run.Hops() {
		row := column.CutTop(rowHeight, 0)
		if row.Bottom() < 0 || row.Y > f.Bounds().H {
			continue
		}
		f.Fill(paint.Box(row.X, row.Y, row.W, 1), f.Theme.Control)
		f.Figures(row.At(0, 0.5), paint.Left, paint.Small, f.Theme.Quiet, "%.0f", float64(hop.Number))
		f.Figures(cell(row, 1), paint.Right, paint.Body, f.Theme.Text, "%.0f", math.Round(hop.StartSpeed))
		parts, _, _ := instrument.HopParts(&hop, ruleset)
		for i, part := range parts[:count] {
			f.Figures(cell(row, i+2), paint.Right, paint.Body, part.Color(&f.Theme), "%+.0f", part.Change)
		}
		f.Figures(cell(row, count+2), paint.Right, paint.Strong, f.Theme.Text, "%.0f", math.Round(hop.EndSpeed))
	}
}
