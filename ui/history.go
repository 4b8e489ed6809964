package ui

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
)

// history plots a player's results, and what has been costing them speed.
type history struct {
	*app
	subjects []subject
	chosen   int
	byDay    int
}

// A subject is a level under one ruleset that has been played.
type subject struct {
	key, title string
	level      *levels.Level
}

func (a *app) openProgress() {
	a.complain(a.career.Book.Refresh())
	a.push(a.menu(&history{app: a}))
}

// findSubjects lists what has been played, the latest first.
func (h *history) findSubjects() {
	catalog, known := h.career.Catalog, map[string]subject{}
	for _, level := range slices.Concat(catalog.Drills(), catalog.Own(), []*levels.Level{h.builtIn(levels.FieldID), h.builtIn(levels.GapsID)}) {
		for _, ruleset := range movement.Rulesets() {
			if key := game.Key(level, ruleset); !level.FixedRuleset || ruleset == level.Ruleset {
				known[key] = subject{key, level.Title + " · " + ruleset.Title(), level}
			}
		}
	}
	h.subjects = h.subjects[:0]
	for _, e := range slices.Backward(h.career.Book.Entries()) {
		if s, ok := known[e.Level]; ok {
			h.subjects = append(h.subjects, s)
			delete(known, e.Level)
		}
	}
}

func (h *history) lay(f *form) {
	h.findSubjects()
	f.page("Progress", 960, func(body *paint.Rect) {
		h.drawTally(f, body.CutTop(28, 12))
		if len(h.subjects) == 0 {
			f.Flow(body, paint.Body, f.Theme.Text, "Play anything, and your results and the causes of your lost speed are plotted here.", 16)
		} else {
			h.layPlots(f, body)
		}
		offers := []offer{{"Export progress", h.export}}
		if h.host.traits().browser {
			offers = append(offers, offer{"Import progress", h.host.pickFiles})
		}
		row := next(body)
		f.buttons(row.CutLeft(190*float64(len(offers)), 16), false, offers...)
		f.Label(row, paint.Left, paint.Small, f.Theme.Quiet, "Drop an exported file on any menu to add its results.")
	})
}

func (h *history) export() {
	where, err := h.host.giveFile("wishdir-progress-"+h.today().Format("20060102-150405")+".json", h.career.Book.Export())
	if h.complain(err); err == nil {
		h.notify(where)
	}
}

func (h *history) drawTally(f *form, r paint.Rect) {
	var medals [levels.Gold + 1]int
	for _, level := range h.career.Catalog.Drills() {
		medals[h.career.Standing(level, level.Ruleset).Medal]++
	}
	for medal, count := range slices.Backward(medals[:]) {
		f.Medal(r.CutLeft(22, 8).Centre(), 11, medal)
		name := map[bool]string{true: "to go", false: levels.Medal(medal).String()}[medal == 0]
		r.CutLeft(f.Label(r, paint.Left, paint.Body, f.Theme.Text, fmt.Sprintf("%d %s", count, name)), 24)
	}
}

func (h *history) layPlots(f *form, body *paint.Rect) {
	var titles []string
	for _, s := range h.subjects {
		titles = append(titles, s.title)
	}
	row := next(body)
	h.chosen, _ = choice(f, row.CutLeft(row.W*0.64, rowGap), "Level", min(h.chosen, len(titles)-1), titles...)
	h.byDay, _ = choice(f, row, "Plot by", h.byDay, "attempt", "day")

	s := h.subjects[h.chosen]
	var groups [][]*progress.Entry
	for _, e := range h.career.Book.Entries() {
		if last := len(groups) - 1; e.Level == s.key && h.byDay == 1 && last >= 0 && groups[last][0].Day() == e.Day() {
			groups[last] = append(groups[last], e)
		} else if e.Level == s.key {
			groups = append(groups, []*progress.Entry{e})
		}
	}
	const mostShown = 60
	groups = groups[max(0, len(groups)-mostShown):]
	height := max(170, (f.viewport.H-190)/2)
	if !s.level.IsFreePlay() {
		h.drawScores(f, h.plot(f, body.CutTop(height, rowGap), "RESULTS · filled: counted for a medal · ring: assisted or practice · cross: no result", groups), s.level, groups)
	}
	drawCauses(f, h.plot(f, body.CutTop(height, 12), "LOST SPEED, AS A SHARE OF WHAT WAS POSSIBLE", groups), groups)
}

// plot draws a panel with its title and dates, and returns the room for the data.
func (h *history) plot(f *form, r paint.Rect, title string, groups [][]*progress.Entry) paint.Rect {
	f.Panel(r)
	r = r.Inset(14, 10)
	f.Label(r.CutTop(18, 10), paint.Left, paint.Small, f.Theme.Quiet, title)
	dates := r.CutBottom(16, 6)
	dates.CutLeft(52, 0)
	dates.CutRight(legendWidth, 0)
	f.Label(dates, paint.Left, paint.Small, f.Theme.Quiet, groups[0][0].Day())
	if len(groups) > 1 {
		f.Label(dates, paint.Right, paint.Small, f.Theme.Quiet, groups[len(groups)-1][0].Day())
	}
	return r
}

const legendWidth = 140

func (h *history) drawScores(f *form, r paint.Rect, level *levels.Level, groups [][]*progress.Entry) {
	kind := game.ScoreOf(level)
	low, high := math.Inf(1), math.Inf(-1)
	var marks []float64
	if level.Drill != nil {
		marks = level.Drill.Marks[:]
		low, high = slices.Min(marks), slices.Max(marks)
	}
	shown := make([]*progress.Entry, len(groups))
	for i, group := range groups {
		for _, e := range group {
			if best := shown[i]; e.Score != nil && (best == nil || e.Counts && !best.Counts || e.Counts == best.Counts && kind.Better(*e.Score, *best.Score)) {
				shown[i] = e
			}
		}
		if shown[i] != nil {
			low, high = min(low, *shown[i].Score), max(high, *shown[i].Score)
		}
	}
	axis, legend := r.CutLeft(52, 0), r.CutRight(legendWidth, 0)
	y := func(score float64) float64 { // better is always higher
		share := (score - low) / max(high-low, 1e-9)
		if kind == levels.Time {
			share = 1 - share
		}
		return r.Bottom() - 14 - (r.H-18)*share
	}
	for i, mark := range marks {
		f.Fill(paint.Box(r.X, y(mark), r.W, 1), f.Theme.Medals[i+1].Fade(0.5))
		f.Medal(paint.Pt(legend.X+14+18*float64(i), y(mark)), 7, i+1)
	}
	for _, score := range [...]float64{low, high} {
		if low <= high {
			f.Text(paint.Pt(axis.X, y(score)), paint.Left, paint.Small, f.Theme.Quiet, fmt.Sprintf("%.4g", score))
		}
	}
	for i, e := range shown {
		switch x := r.X + r.W*(float64(i)+0.5)/float64(len(groups)); {
		case e == nil:
			f.Cross(paint.Pt(x, r.Bottom()-2), 3, 1.5, f.Theme.Loss)
		case e.Counts:
			f.Disc(paint.Pt(x, y(*e.Score)), 4.5, f.Theme.Gain)
		default:
			f.Ring(paint.Pt(x, y(*e.Score)), 4, 1.5, f.Theme.Quiet)
		}
	}
}

// drawCauses gives each of the costliest causes a row of bars.
func drawCauses(f *form, r paint.Rect, groups [][]*progress.Entry) {
	const mostCauses = 4
	shares := make([][levels.CauseCount]float64, len(groups))
	var totals [levels.CauseCount]float64
	var causes []levels.Cause
	for cause := range levels.CauseCount {
		for i, group := range groups {
			lost, possible := 0.0, 1.0
			for _, e := range group {
				lost, possible = lost+e.Lost[cause.String()], possible+e.Possible
			}
			shares[i][cause] = min(max(lost/max(possible, 1), 0), 1)
			totals[cause] += shares[i][cause]
		}
		if totals[cause] > 0 {
			causes = append(causes, cause)
		}
	}
	slices.SortStableFunc(causes, func(a, b levels.Cause) int { return cmp.Compare(totals[b], totals[a]) })
	if causes = causes[:min(len(causes), mostCauses)]; len(causes) == 0 {
		f.Label(r, paint.Centre, paint.Body, f.Theme.Quiet, "No hops have cost anything here.")
		return
	}
	tallest := 0.1
	for i := range groups {
		for _, cause := range causes {
			tallest = max(tallest, shares[i][cause])
		}
	}
	height := r.H / float64(len(causes))
	for _, cause := range causes {
		row := r.CutTop(height, 0).Inset(0, 2)
		f.Figures(row.CutLeft(52, 0).At(0, 0.5), paint.Left, paint.Small, f.Theme.Quiet, "≤ %.0f%%", 100*tallest)
		legend := row.CutRight(legendWidth-8, 8)
		f.Figures(legend.CutRight(32, 2).At(1, 0.5), paint.Right, paint.Small, f.Theme.Text, "%.0f%%", 100*shares[len(groups)-1][cause])
		f.Label(legend, paint.Left, paint.Small, f.Theme.Text, coach.Title(cause))
		f.Fill(paint.Box(row.X, row.Bottom(), row.W, 1), f.Theme.Grid)
		for i := range groups {
			bar := row.Column(i, len(groups), 0)
			bar = bar.Centred(min(bar.W*0.7, 28), bar.H)
			f.Fill(bar.CutBottom(bar.H*shares[i][cause]/tallest, 0), overlay.CauseColor(&f.Theme, cause))
		}
	}
}
