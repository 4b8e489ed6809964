package play

import (
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

const ideaTitle = "Why it works"

// An ideaPage holds a drill's whole lesson: what to do, why it works and what earns a medal.
type ideaPage struct{ play *Screen }

func (p *Screen) showIdea() { p.env.Show(&ideaPage{p}) }

func (page *ideaPage) Layout(f *widget.Form) {
	p := page.play
	drill, fill := p.level.Drill, p.env.Keys.Fill
	f.Page(p.level.Title, 720, func(body *paint.Rect) {
		if text := drill.Steps[p.lesson.Step].Text; text != "" {
			f.Heading(body, fill(p.hud.stepLine()))
			f.Flow(body, paint.Heading, f.Theme.Text, fill(text), 24)
		}
		if drill.Idea != "" || drill.Quote != "" {
			f.Heading(body, ideaTitle)
			f.Flow(body, paint.Body, f.Theme.Text, fill(drill.Idea), 8)
			f.Flow(body, paint.Body, f.Theme.Quiet, fill(drill.Quote), 8)
			body.CutTop(16, 0)
		}
		f.Heading(body, "For a medal")
		f.Flow(body, paint.Body, f.Theme.Text, fill(drill.Goal), 8)
		p.medalScores().draw(f.Canvas, body.CutTop(medalScoresHeight, 8), paint.Left)
		f.Flow(body, paint.Body, f.Theme.Cap, fill(describeTerms(drill)), 0)
	})
}
