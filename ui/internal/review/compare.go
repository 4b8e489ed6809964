package review

import (
	"fmt"
	"math"
	"strings"

	"wishdir/game"
	"wishdir/game/compare"
	"wishdir/game/demo"
	"wishdir/game/practice"
	"wishdir/game/showme"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/report"
	"wishdir/ui/internal/runview"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A comparePage puts two runs together: their paths, the gap along the way, and where the time went.
type comparePage struct {
	env        *shell.Env
	runs       [2]game.Opened
	comparison *compare.Comparison
	// subject is the index of the run whose ground is shown, and from which sections are watched and practised.
	subject int
	// level is where the subject can be played. It is nil for a demo whose map is not at hand.
	level *levels.Level
	// marked is the section that the map and the charts pick out. It is the one that
	// made most difference, until the player points at another.
	marked int

	headline, notes string
	findings        []string
	techniques      [2]report.NamedTechnique
	paths           pathPicture
	gaps, speeds    chart
}

func newComparePage(env *shell.Env, runs [2]game.Opened, c *compare.Comparison) *comparePage {
	p := &comparePage{env: env, runs: runs, comparison: c, marked: c.Decisive(), headline: c.Headline(), findings: c.Findings(), notes: strings.Join(c.Notes(), " ")}
	if !isOwn(env, runs[0]) && isOwn(env, runs[1]) {
		p.subject = 1
	}
	for i := range runs {
		p.techniques[i] = report.TechniqueOf(runs[i].Attempt, compare.Letters[i], runColor(&env.Display.Canvas.Theme, i))
	}
	p.gaps, p.speeds = gapChart(c), speedChart(c)
	return p
}

// isOwn reports whether run is known to be the player's.
func isOwn(env *shell.Env, run game.Opened) bool {
	if track := demo.TrackOf(run.Attempt); track != nil {
		return env.Career.HasClaimed(track)
	}
	return !run.Keepable && !run.Attempt.Aids.Bot && run.Who != game.SharedRun
}

// runColor tells the two runs apart, as their letters and the width of their lines do too.
func runColor(theme *paint.Theme, run int) paint.Color {
	return [...]paint.Color{theme.Text, theme.Ghost}[run]
}

// lossColor is the colour of seconds that run A lost, which are negative if it won them.
func lossColor(theme *paint.Theme, seconds float64) paint.Color {
	if seconds > compare.Noticeable {
		return theme.Loss
	} else if seconds < -compare.Noticeable {
		return theme.Gain
	}
	return theme.Quiet
}

func (p *comparePage) Layout(f *widget.Form) {
	const gap, wide, chartHeight = 10, 700, 140
	f.Page("Compare · "+p.runs[0].Attempt.Level.Title, 1240, func(body *paint.Rect) {
		// Each pair of panels shares a row, unless the screen is too narrow.
		pair := func(height float64) (left, right paint.Rect) {
			right = body.CutTop(height, gap)
			if body.W < wide {
				return right, body.CutTop(height, gap)
			}
			return right.CutLeft((right.W-gap)/2, gap), right
		}
		a, b := pair(52)
		p.drawRun(f, a, 0)
		p.drawRun(f, b, 1)
		f.Flow(body, paint.Strong, f.Theme.Text, p.headline, 0)
		for _, finding := range p.findings {
			f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), finding, 0)
		}
		f.Flow(body, paint.Small, f.Theme.Quiet, p.notes, 0)
		body.CutTop(gap, 0)

		// The map is as tall as the sections and the gap beside it, which fill the screen if they can.
		needs := sectionsFrame + sectionHeight*float64(len(p.comparison.Sections))
		paths, side := pair(max(needs+gap+chartHeight, min(body.H-12, 640)))
		p.layOutSections(f, side.CutTop(needs, gap))
		p.drawPaths(f.Canvas, paths)
		p.gaps.draw(f.Canvas, comparePanel(f.Canvas, side, "A BEHIND B, IN SECONDS"), p)
		speeds, figures := pair(max(190, 46+report.TechniqueHeight(p.techniques[:]...)))
		p.speeds.draw(f.Canvas, comparePanel(f.Canvas, speeds, "SPEED AT EACH PLACE, IN U/S"), p)
		report.DrawTechnique(f, comparePanel(f.Canvas, figures, "HANDS"), p.techniques[:]...)
		f.Buttons(body.CutTop(widget.RowHeight, 0), false,
			widget.Action{Label: "Swap A and B", Do: p.swap},
			widget.Action{Label: "Report on A", Do: func() { p.env.Open.Report(p.runs[0]) }},
			widget.Action{Label: "Report on B", Do: func() { p.env.Open.Report(p.runs[1]) }})
	})
}

func (p *comparePage) swap() {
	p.env.Screens.Pop()
	Compare(p.env, p.runs[1], p.runs[0])
}

func (p *comparePage) drawRun(f *widget.Form, r paint.Rect, i int) {
	run, color := p.runs[i], runColor(&f.Theme, i)
	f.Panel(r)
	r = r.Inset(12, 6)
	badge := r.CutLeft(28, 10).Centred(28, 28)
	f.Round(badge, 6, color)
	f.Label(badge, paint.Centre, paint.Strong, f.Theme.Void, compare.Letters[i])
	head := r.CutTop(22, 0)
	if medal := p.env.Career.Earned(run.Attempt); medal > levels.NoMedal {
		f.Medal(head.CutRight(20, 8).Centre(), 10, int(medal))
	}
	about := []string{runview.DescribeRules(run.Attempt.Rules(), run.Attempt.IsStandard())}
	if demo.TrackOf(run.Attempt) != nil {
		about = []string{run.Attempt.Rules().Ruleset().Title(), "a demo"}
	} else if run.Attempt.Level.Title != p.runs[0].Attempt.Level.Title {
		about = append(about, run.Attempt.Level.Title)
	}
	if coached := p.env.Demos.Of(run.Attempt); coached != nil {
		about[1] = coached.File
	}
	if run.Who == showme.Who {
		about = append(about, "found by a program")
	} else if !run.When.IsZero() {
		about = append(about, run.When.Local().Format("2 Jan 2006, 15:04"))
	}
	if aids := practice.DescribeAids(run.Attempt.Aids); aids != "" {
		about = append(about, aids)
	}
	score := runview.ScoreOrLength(run.Attempt)
	if run.Who == showme.Who && !run.Attempt.Result().Scored { // it was asked only to go as far as the other
		score = runview.Length(run.Attempt)
	}
	head.CutRight(f.Label(head, paint.Right, paint.Strong, f.Theme.Text, score), 10)
	f.Label(head, paint.Left, paint.Strong, color, run.Who)
	f.Label(r, paint.Left, paint.Small, f.Theme.Quiet, strings.Join(about, " · "))
}

// comparePanel is [report.TitledPanel] with narrower margins, since several must fit.
func comparePanel(c *paint.Canvas, r paint.Rect, title string) paint.Rect {
	c.Panel(r)
	r = r.Inset(12, 8)
	c.Label(r.CutTop(20, 6), paint.Left, paint.Small, c.Theme.Quiet, title)
	return r
}

// The table of sections has sectionHeight for each, and sectionsFrame for its head and foot.
const sectionHeight, sectionsFrame = 23, 104

// layOutSections gives each section a row that plays it, with a bar to the right for time lost and to the left for time won.
func (p *comparePage) layOutSections(f *widget.Form, r paint.Rect) {
	const figureWidth, lostWidth = 50, 78
	head, sections := r.Inset(12, 8), p.comparison.Sections
	head.H = 20
	r = comparePanel(f.Canvas, r, "WHERE TIME WENT")
	barWidth := max(r.W-150-2*figureWidth-lostWidth, 0)
	columns := func(row paint.Rect) (name, line, speed, bar, lost paint.Rect) {
		lost, bar, speed, line = row.CutRight(lostWidth, 0), row.CutRight(barWidth, 0), row.CutRight(figureWidth, 0), row.CutRight(figureWidth, 0)
		return row, line, speed, bar, lost
	}
	_, line, speed, _, lost := columns(head)
	f.Label(line, paint.Right, paint.Small, f.Theme.Quiet, "line")
	f.Label(speed, paint.Right, paint.Small, f.Theme.Quiet, "speed")
	f.Label(lost, paint.Right, paint.Small, f.Theme.Quiet, "for A")
	most := max(math.Abs(sections[p.comparison.Decisive()].Lost()), compare.Noticeable)
	for i := range sections {
		s, row := &sections[i], r.CutTop(sectionHeight, 0)
		touched := f.Interact(row.Inset(-6, 0))
		if touched.Focused {
			p.marked = i
		}
		if touched.Activated {
			p.env.Show(newSectionPage(p, i))
		}
		if i == p.marked {
			f.Round(row.Inset(-6, 0), 5, f.Theme.Grid)
		}
		name, line, speed, bar, lost := columns(row)
		f.Label(name, paint.Left, paint.Small, f.Theme.Text, fmt.Sprintf("%d · %s", i+1, s.Legs[0].When()))
		drawLoss(f.Canvas, line, s.Line)
		drawLoss(f.Canvas, speed, s.Speed)
		color := lossColor(&f.Theme, s.Lost())
		f.Label(lost, paint.Right, paint.Small, color, lossWords(s.Lost()))
		if bar.CutLeft(16, 0); bar.W > 24 {
			middle, reach := bar.Centre().X, bar.W/2*s.Lost()/most
			f.Fill(paint.Box(middle+min(reach, 0), bar.Y+7, math.Abs(reach), bar.H-14), color)
			f.Fill(paint.Box(middle, bar.Y, 1, bar.H), f.Theme.Quiet)
		}
	}
	r.CutTop(6, 0)
	f.Label(r.CutBottom(18, 0), paint.Left, paint.Small, f.Theme.Quiet, "Choose a section to watch it and practise it.")
	f.Paragraph(r, paint.Left, paint.Small, f.Theme.Text, sections[p.marked].Why())
}

// drawLoss writes the seconds that run A lost at the right of r.
func drawLoss(c *paint.Canvas, r paint.Rect, seconds float64) {
	if math.Abs(seconds) <= compare.Noticeable {
		c.Label(r, paint.Right, paint.Small, c.Theme.Quiet, "0")
	} else {
		c.Figures(r.At(1, 0.5), paint.Right, paint.Small, lossColor(&c.Theme, seconds).Mix(c.Theme.Text, 0.45), "%+.2f", seconds)
	}
}

// lossWords says what became of the seconds that run A lost.
func lossWords(seconds float64) string {
	if seconds > compare.Noticeable {
		return fmt.Sprintf("lost %.2f", seconds)
	} else if seconds < -compare.Noticeable {
		return fmt.Sprintf("won %.2f", -seconds)
	}
	return "level"
}
