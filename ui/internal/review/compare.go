package review

import (
	"fmt"
	"math"
	"strings"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/compare"
	"wishdir/game/demo"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/report"
	"wishdir/ui/internal/runview"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A comparePage puts two runs together: their paths, speeds and technique, and where the time went.
type comparePage struct {
	env        *shell.Env
	runs       [2]game.Opened
	comparison *compare.Comparison
	techniques [2]report.NamedTechnique
	// marked is the stretch that the map and the chart pick out, or −1. It is the one that
	// made most difference, until the player points at another.
	marked int

	reaches [2]reach
	// maps and speeds are the runs as they were last drawn.
	maps, speeds [2]plot
}

// Compare opens the comparison of two runs, which need not share a level or rules.
func Compare(env *shell.Env, run, other game.Opened) {
	env.Prepare(run.Attempt.Level, func() {
		env.Prepare(other.Attempt.Level, func() {
			p := newComparePage(env, run, other)
			menu := shell.NewMenu(env, p)
			menu.Form.Focus(max(p.marked, 0))
			env.Screens.Push(menu)
		})
	})
}

func newComparePage(env *shell.Env, run, other game.Opened) *comparePage {
	p := &comparePage{env: env, runs: [...]game.Opened{run, other}, comparison: compare.Runs(run.Attempt, other.Attempt)}
	for i := range p.runs {
		p.reaches[i] = reachOf(p.comparison.Tracks[i])
		p.techniques[i] = report.TechniqueOf(p.runs[i].Attempt, compare.Letters[i], runColor(&env.Display.Canvas.Theme, i))
	}
	worst, best := p.comparison.Extremes()
	p.marked = worst
	if worst < 0 || best >= 0 && -p.comparison.Stretches[best].Lost() > p.comparison.Stretches[worst].Lost() {
		p.marked = best
	}
	return p
}

// runColor tells the two runs apart, as their letters and the width of their lines do too.
func runColor(theme *paint.Theme, run int) paint.Color {
	return [...]paint.Color{theme.Text, theme.Ghost}[run]
}

func (p *comparePage) Layout(f *widget.Form) {
	const gap, wide = 10, 700
	f.Page("Compare · "+p.runs[0].Attempt.Level.Title, 1240, func(body *paint.Rect) {
		// Each pair of panels shares a row, unless the screen is too narrow.
		pair := func(height float64) (left, right paint.Rect) {
			right = body.CutTop(height, gap)
			if body.W < wide {
				return right, body.CutTop(height, gap)
			}
			return right.CutLeft((right.W-gap)*0.46, gap), right
		}
		a, b := pair(52)
		p.drawRun(f, a, 0)
		p.drawRun(f, b, 1)
		f.Flow(body, paint.Strong, f.Theme.Text, p.comparison.Headline(), 0)
		for _, finding := range p.comparison.Findings() {
			f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), finding, 0)
		}
		body.CutTop(gap, 0)

		// The two rows of panels share out what is left of the screen, or else scroll.
		upper, lower := max(190, 46+stretchHeight*float64(len(p.comparison.Stretches))), max(190, 46+report.TechniqueHeight(p.techniques[:]...))
		spare := max(0, body.H-upper-lower-2*gap-12) / 2
		paths, table := pair(upper + spare)
		p.layOutStretches(f, table)
		p.drawPaths(f.Canvas, paths)
		speeds, figures := pair(lower + spare)
		p.drawSpeeds(f.Canvas, speeds)
		report.DrawTechnique(f, comparePanel(f.Canvas, figures, "HANDS"), p.techniques[:]...)
	})
}

func (p *comparePage) drawRun(f *widget.Form, r paint.Rect, i int) {
	run, color := p.runs[i], runColor(&f.Theme, i)
	f.Panel(r)
	r = r.Inset(12, 6)
	badge := r.CutLeft(28, 10).Centred(28, 28)
	f.Round(badge, 6, color)
	f.Label(badge, paint.Centre, paint.Strong, f.Theme.Void, compare.Letters[i])
	head, summary := r.CutTop(22, 0), career.SummaryOf(run.Attempt)
	if medal := summary.Medal(); medal > levels.NoMedal {
		f.Medal(head.CutRight(20, 8).Centre(), 10, int(medal))
	}
	score := summary.Score()

	var about []string
	if !p.comparison.SamePlace {
		about = append(about, run.Attempt.Level.Title)
	}
	if track := demo.TrackOf(run.Attempt); track != nil {
		from, to := track.Highlight()
		about = append(about, run.Attempt.Rules().Ruleset().Title(), fmt.Sprintf("%s to %s of a demo", demo.FormatClock(run.Attempt.SecondsAt(from)), demo.FormatClock(run.Attempt.SecondsAt(to))))
		score = demo.RunTime(track)
	} else {
		about = append(about, runview.DescribeRules(run.Attempt.Rules(), run.Attempt.IsStandard()))
	}
	if !run.When.IsZero() {
		about = append(about, run.When.Local().Format("2 Jan 2006, 15:04"))
	}
	if aids := practice.DescribeAids(run.Attempt.Aids); aids != "" {
		about = append(about, aids)
	}
	head.CutRight(f.Label(head, paint.Right, paint.Strong, f.Theme.Text, score), 10)
	f.Label(head, paint.Left, paint.Strong, color, run.Who)
	f.Label(r, paint.Left, paint.Small, f.Theme.Quiet, strings.Join(about, " · "))
}

// comparePanel is [report.TitledPanel] with narrower margins, since four must fit.
func comparePanel(c *paint.Canvas, r paint.Rect, title string) paint.Rect {
	c.Panel(r)
	r = r.Inset(12, 8)
	c.Label(r.CutTop(20, 6), paint.Left, paint.Small, c.Theme.Quiet, title)
	return r
}

const stretchHeight = 24

// layOutStretches gives each stretch a row, with a bar to the right for time lost and to the left for time won.
func (p *comparePage) layOutStretches(f *widget.Form, r paint.Rect) {
	head := r.Inset(12, 8)
	head.H = 20
	r = comparePanel(f.Canvas, r, "WHERE THE TIME WENT")
	if len(p.comparison.Stretches) == 0 {
		f.Label(r, paint.Centre, paint.Body, f.Theme.Quiet, "They have no way in common.")
		return
	}
	const timeWidth, lostWidth = 48, 84
	barWidth := max(r.W-176-2*timeWidth-lostWidth, 0)
	columns := func(row paint.Rect) (name, a, b, bar, lost paint.Rect) {
		lost, bar, b, a = row.CutRight(lostWidth, 0), row.CutRight(barWidth, 0), row.CutRight(timeWidth, 0), row.CutRight(timeWidth, 0)
		return row, a, b, bar, lost
	}
	_, a, b, _, lost := columns(head)
	f.Label(a, paint.Right, paint.Small, runColor(&f.Theme, 0), "A, s")
	f.Label(b, paint.Right, paint.Small, runColor(&f.Theme, 1), "B, s")
	f.Label(lost, paint.Right, paint.Small, f.Theme.Quiet, "for A")
	most := compare.Noticeable
	for i := range p.comparison.Stretches {
		most = max(most, math.Abs(p.comparison.Stretches[i].Lost()))
	}
	for i := range p.comparison.Stretches {
		s, row := &p.comparison.Stretches[i], r.CutTop(stretchHeight, 0)
		if f.Interact(row.Inset(-6, 0)).Focused {
			p.marked = i
		}
		if i == p.marked {
			f.Round(row.Inset(-6, 0), 5, f.Theme.Grid)
		}
		name, a, b, bar, lost := columns(row)
		f.Label(name, paint.Left, paint.Small, f.Theme.Text, s.Name)
		f.Figures(a.At(1, 0.5), paint.Right, paint.Small, runColor(&f.Theme, 0), "%.2f", game.RoundTime(s.Legs[0].Seconds(), game.UsualDecimals))
		f.Figures(b.At(1, 0.5), paint.Right, paint.Small, runColor(&f.Theme, 1), "%.2f", game.RoundTime(s.Legs[1].Seconds(), game.UsualDecimals))
		words, color := "level", f.Theme.Quiet
		if s.Lost() > compare.Noticeable {
			words, color = fmt.Sprintf("lost %.2f", s.Lost()), f.Theme.Loss
		} else if s.Lost() < -compare.Noticeable {
			words, color = fmt.Sprintf("won %.2f", -s.Lost()), f.Theme.Gain
		}
		f.Label(lost, paint.Right, paint.Small, color, words)
		if bar.CutLeft(16, 0); bar.W > 24 {
			middle, reach := bar.Centre().X, bar.W/2*s.Lost()/most
			f.Fill(paint.Box(middle+min(reach, 0), bar.Y+7, math.Abs(reach), bar.H-14), color)
			f.Fill(paint.Box(middle, bar.Y, 1, bar.H), f.Theme.Quiet)
		}
	}
}
