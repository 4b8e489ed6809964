package menus

import (
	"fmt"
	"math"
	"slices"

	"wishdir/game/career"
	"wishdir/game/ledger"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// progressPage plots a player's results, and what has been costing them speed.
type progressPage struct {
	env    *shell.Env
	career *career.Career
	title  string
	tab    int

	results   resultTrends
	chosen    int
	byDay     int
	technique techniqueTrends
}

// resultTrends are what the first tab plots. They are worked out again only when the book or a choice changes.
type resultTrends struct {
	revision int // the book's
	subjects []career.Subject
	titles   []string
	// trend is nil until it has been worked out for the present choices.
	trend practice.Trend
}

func (r *resultTrends) follow(player *career.Career) {
	if revision := player.Book.Revision(); revision != r.revision {
		*r = resultTrends{revision: revision, subjects: player.Subjects(player.Catalog)}
		for _, s := range r.subjects {
			r.titles = append(r.titles, s.Title)
		}
	}
}

// Progress returns the page of the player's results.
func Progress(env *shell.Env) shell.Page {
	env.RefreshBook()
	return ProgressOf(env, env.Career, "Progress")
}

// ProgressOf returns the page of player's results, under title. Export and import are offered only for the player's own.
func ProgressOf(env *shell.Env, player *career.Career, title string) shell.Page {
	p := &progressPage{env: env, career: player, title: title, byDay: 1, technique: techniqueTrends{ruleset: env.Config.Ruleset}}
	p.results.follow(player)
	if subjects := p.results.subjects; len(subjects) > 0 && subjects[0].HasRuleset {
		p.technique.ruleset = subjects[0].Ruleset
	}
	return p
}

func (p *progressPage) Layout(f *widget.Form) {
	f.TabbedPage(p.title, 960, []string{"Results", "Hands"}, &p.tab, func(body *paint.Rect) {
		if p.tab == 0 {
			p.layOutResults(f, body)
		} else {
			p.layOutTechnique(f, body)
		}
	})
}

func (p *progressPage) layOutResults(f *widget.Form, body *paint.Rect) {
	p.results.follow(p.career)
	p.drawTally(f, body.CutTop(28, 12))
	if len(p.results.subjects) == 0 {
		f.Flow(body, paint.Body, f.Theme.Text, "Play anything, and your results and what to change are plotted here.", 16)
	} else {
		p.layOutPlots(f, body)
	}
	if p.career != p.env.Career {
		return
	}
	actions := []widget.Action{{Label: "Export progress", Do: p.env.ExportProgress}, {Label: "Import progress", Do: p.env.Host.PickFiles}}
	row := widget.NextRow(body)
	f.Buttons(row.CutLeft(190*float64(len(actions)), 16), false, actions...)
	f.Label(row, paint.Left, paint.Small, f.Theme.Quiet, "Or drop an exported file on any menu.")
}

func (p *progressPage) drawTally(f *widget.Form, r paint.Rect) {
	medals := practice.Tally(p.career)
	for medal, count := range slices.Backward(medals[:]) {
		f.Medal(r.CutLeft(22, 8).Centre(), 11, medal)
		name := levels.Medal(medal).String()
		if medal == 0 {
			name = "to go"
		}
		r.CutLeft(f.Label(r, paint.Left, paint.Body, f.Theme.Text, fmt.Sprintf("%d %s", count, name)), 24)
	}
}

func (p *progressPage) layOutPlots(f *widget.Form, body *paint.Rect) {
	results, row := &p.results, widget.NextRow(body)
	var otherLevel, otherPoints bool
	p.chosen, otherLevel = widget.Choice(f, row.CutLeft(row.W*0.64, widget.RowGap), "Level", min(p.chosen, len(results.titles)-1), results.titles...)
	p.byDay, otherPoints = widget.Choice(f, row, "Plot by", p.byDay, "attempt", "day")
	s := results.subjects[p.chosen]
	if results.trend == nil || otherLevel || otherPoints {
		results.trend = practice.TrendOf(s, p.byDay == 1)
	}
	trend := results.trend
	height := max(170, (f.Viewport.H-220)/2)
	if s.HasScores() {
		line := body.CutTop(22, widget.RowGap).Inset(14, 0)
		line.CutLeft(f.Label(line, paint.Left, paint.Body, f.Theme.Text, practice.DescribeBests(p.career, s)), 16)
		if latest := trend.DescribeLatest(s); p.byDay == 1 && f.Width(paint.Small, latest) <= line.W {
			f.Label(line, paint.Right, paint.Small, f.Theme.Quiet, latest)
		}
		title := [...]string{"RESULTS · filled: counted for a medal · ring: assisted or practice · cross: no result", "RESULTS · each day's median, on a bar from its worst to its best"}[p.byDay]
		p.drawScores(f, drawPlot(f, body.CutTop(height, widget.RowGap), title, trend), s, trend)
	}
	drawCauses(f, drawPlot(f, body.CutTop(height, 12), "THE ONE THING TO CHANGE, AS A SHARE OF ATTEMPTS", trend), trend)
}

// drawPlot draws a panel with its title and dates, and returns the room for the data.
func drawPlot(f *widget.Form, r paint.Rect, title string, trend practice.Trend) paint.Rect {
	f.Panel(r)
	r = r.Inset(14, 10)
	f.Label(r.CutTop(18, 10), paint.Left, paint.Small, f.Theme.Quiet, title)
	dates := r.CutBottom(16, 6)
	dates.CutLeft(52, 0)
	dates.CutRight(legendWidth, 0)
	f.Label(dates, paint.Left, paint.Small, f.Theme.Quiet, trend[0].Day)
	if len(trend) > 1 {
		f.Label(dates, paint.Right, paint.Small, f.Theme.Quiet, trend[len(trend)-1].Day)
	}
	return r
}

const legendWidth = 140

func (p *progressPage) drawScores(f *widget.Form, r paint.Rect, s career.Subject, trend practice.Trend) {
	lowerIsBest := s.LowerIsBest()
	low, high := math.Inf(1), math.Inf(-1)
	var marks []float64
	if s.Level != nil {
		if all, has := p.career.Marks(s.Level, s.Ruleset); has {
			marks = all[:]
			low, high = slices.Min(marks), slices.Max(marks)
		}
	}
	for _, point := range trend {
		if point.Best != nil {
			low, high = min(low, *point.Best.Score), max(high, *point.Best.Score)
		}
		if spread, counted := point.Spread(); counted {
			low, high = min(low, spread.Low), max(high, spread.High)
		}
	}
	axis, legend := r.CutLeft(52, 0), r.CutRight(legendWidth, 0)
	y := func(score float64) float64 { // better is always higher
		share := (score - low) / max(high-low, 1e-9)
		if lowerIsBest {
			share = 1 - share
		}
		return r.Bottom() - 14 - (r.H-18)*share
	}
	for i, mark := range marks {
		f.Fill(paint.Box(r.X, y(mark), r.W, 1), f.Theme.Medals[i+1].Fade(0.5))
		// Each name has its own column, since two marks may be close.
		f.Text(paint.Pt(legend.X+8+48*float64(i), y(mark)), paint.Left, paint.Small, f.Theme.Quiet, levels.Medal(i+1).String())
	}
	for _, score := range [...]float64{low, high} {
		if low <= high {
			f.Text(paint.Pt(axis.X, y(score)), paint.Left, paint.Small, f.Theme.Quiet, fmt.Sprintf("%.4g", score))
		}
	}
	for i, point := range trend {
		e := point.Best
		spread, counted := point.Spread()
		switch x := r.X + r.W*(float64(i)+0.5)/float64(len(trend)); {
		case e == nil:
			f.Cross(paint.Pt(x, r.Bottom()-2), 3, 1.5, f.Theme.Loss)
		case counted:
			f.Round(paint.Box(x-3.5, min(y(spread.Low), y(spread.High))-3.5, 7, math.Abs(y(spread.High)-y(spread.Low))+7), 3.5, f.Theme.Quiet.Fade(0.4))
			f.Disc(paint.Pt(x, y(spread.Median)), 4.5, f.Theme.Gain)
		default:
			f.Ring(paint.Pt(x, y(*e.Score)), 4, 1.5, f.Theme.Quiet)
		}
	}
}

// drawCauses gives each of the costliest causes a row of bars.
func drawCauses(f *widget.Form, r paint.Rect, trend practice.Trend) {
	const mostCauses = 4
	causes := trend.Costliest(mostCauses)
	if len(causes) == 0 {
		f.Label(r, paint.Centre, paint.Body, f.Theme.Quiet, "The coach has named nothing to change here.")
		return
	}
	tallest := 0.1
	for i := range trend {
		for _, cause := range causes {
			tallest = max(tallest, trend[i].Share(cause))
		}
	}
	height := r.H / float64(len(causes))
	for _, cause := range causes {
		row := r.CutTop(height, 0).Inset(0, 2)
		f.Figures(row.CutLeft(52, 0).At(0, 0.5), paint.Left, paint.Small, f.Theme.Quiet, "≤ %.0f%%", 100*tallest)
		legend := row.CutRight(legendWidth-8, 8)
		f.Figures(legend.CutRight(32, 2).At(1, 0.5), paint.Right, paint.Small, f.Theme.Text, "%.0f%%", 100*trend[len(trend)-1].Share(cause))
		f.Label(legend, paint.Left, paint.Small, f.Theme.Text, ledger.Title(cause))
		f.Fill(paint.Box(row.X, row.Bottom(), row.W, 1), f.Theme.Grid)
		for i := range trend {
			bar := row.Column(i, len(trend), 0)
			bar = bar.Centred(min(bar.W*0.7, 28), bar.H)
			f.Fill(bar.CutBottom(bar.H*trend[i].Share(cause)/tallest, 0), instrument.CauseColor(&f.Theme, cause))
		}
	}
}
