package report

import (
	"fmt"
	"slices"

	"wishdir/game/coach"
	"wishdir/game/coach/circle"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

const circleTitle = "The circle jump"

// A circlePage gives a whole screen to one of the run-ups in a report's run.
type circlePage struct {
	report *View
	all    []circle.RunUp
	shown  int // an index into all

	panel    circlePanel
	advice   coach.Advice
	subtitle string
}

// showCircle opens the page of the run-up that the advice has.
func (r *View) showCircle() {
	first := r.advice.RunUp
	// Of a match's hundreds of jumps, only the circle jumps are worth paging through.
	others := func(from, to int) []circle.RunUp {
		return slices.DeleteFunc(circle.Find(r.run, from, to), func(other circle.RunUp) bool { return !other.IsCircle() && r.run.Level.Drill == nil })
	}
	earlier := others(0, first.To-1)
	p := &circlePage{report: r, all: slices.Concat(earlier, []circle.RunUp{*first}, others(first.To, r.run.Tick()))}
	p.show(len(earlier))
	r.env.Show(p)
}

// show turns to the run-up with that index, counted round.
func (p *circlePage) show(index int) {
	run := p.report.run
	p.shown = (index + len(p.all)) % len(p.all)
	study := circle.StudyOf(run, p.all[p.shown])
	p.panel, p.advice = circlePanel{study, p.report.chart.name}, coach.AdviceOn(study, p.report.env.Career.Catalog)
	p.subtitle = fmt.Sprintf("%s · at %.1f s, after a run-up of %.2f s", run.Level.Title, run.SecondsAt(study.To), study.Seconds)
	if len(p.all) > 1 {
		p.subtitle += fmt.Sprintf(" · %d of %d", p.shown+1, len(p.all))
	}
}

func (p *circlePage) Layout(f *widget.Form) {
	env, area := p.report.env, f.Bounds().Inset(24, 16).Centred(1152, 760)
	head, speed := area.CutTop(68, 8), fmt.Sprintf("%.0f u/s", p.panel.study.Speed)
	f.Label(CutScore(f, &head, speed), paint.Right, paint.Huge, f.Theme.Text, speed)
	f.Label(head.CutTop(38, 0), paint.Left, paint.Heading, f.Theme.Text, circleTitle)
	f.Label(head.CutTop(24, 0), paint.Left, paint.Body, f.Theme.Quiet, p.subtitle)
	row := area.CutBottom(44, 16)
	DrawAdvice(f, &area, &env.Keys, &p.advice)
	p.panel.draw(f.Canvas, area, env.Terrain(p.report.run.Level))
	f.Buttons(row, true, p.actions()...)
}

func (p *circlePage) actions() []widget.Action {
	r := p.report
	actions := []widget.Action{{Label: "Watch it", Do: func() { r.watchFrom(p.panel.study.From) }}}
	if len(p.all) > 2 {
		actions = append(actions, widget.Action{Label: "Earlier", Do: func() { p.show(p.shown - 1) }}, widget.Action{Label: "Later", Do: func() { p.show(p.shown + 1) }})
	} else if len(p.all) == 2 {
		actions = append(actions, widget.Action{Label: "The other jump", Do: func() { p.show(p.shown + 1) }})
	}
	if drill := p.advice.Drill; drill != nil && drill.ID != r.run.Level.ID {
		actions = append(actions, widget.Action{Label: "Practise", Do: func() { r.env.Play(drill) }})
	}
	return append(actions, widget.Action{Label: "Back · Esc", Do: r.env.Screens.Pop})
}

// layOutCircle lays out the panels of a report that leads with its circle jump in area. The others have what is left.
func (r *View) layOutCircle(f *widget.Form, area paint.Rect) {
	const gap, sideWidth, leastWidth = 12, 340, 700
	if area.W >= leastWidth+gap+sideWidth {
		r.drawSide(f, area.CutRight(sideWidth, gap))
	}
	panel := circlePanel{r.advice.Circle, r.chart.name}
	panel.draw(f.Canvas, area, r.env.Terrain(r.run.Level))
}
