package play

import (
	"strings"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
)

// drawLesson draws a drill's idea until the player first moves. It stands under
// the goal, where it hides none of the way ahead.
func (p *Screen) drawLesson(c *paint.Canvas) {
	drill, h := p.level.Drill, &p.hud
	if drill == nil || p.lesson.Read {
		return
	}
	r, _, _ := overlay.Columns(c.Bounds())
	r.CutTop(goalHeight(c, r.W, h.goal, p.level), 8)
	r.W = max(r.W, min(460, c.Bounds().W/2-90))
	idea, step := p.env.Keys.Fill(drill.Idea), p.env.Keys.Fill(drill.Steps[p.lesson.Step].Text)
	width := r.W - 36
	r.H = 104 + c.Height(paint.Small, width, h.cardKeys) + c.Height(paint.Body, width, idea) + c.Height(paint.Small, width, step) + c.Height(paint.Small, width, drill.Quote) + c.Height(paint.Small, width, h.terms)
	r.Y = max(0, min(r.Y, c.Bounds().H-r.H))
	c.Round(r, 10, c.Theme.Control)
	r = r.Inset(18, 14)
	c.Flow(&r, paint.Body, c.Theme.Text, idea, 0)
	c.Flow(&r, paint.Small, c.Theme.Quiet, drill.Quote, 0)
	c.Flow(&r, paint.Small, c.Theme.Cap, h.terms, 0)
	r.CutTop(8, 0)
	c.Label(r.CutTop(22, 0), paint.Left, paint.Strong, c.Theme.Gain, h.stepLine)
	c.Flow(&r, paint.Small, c.Theme.Text, step, 0)
	r.CutTop(10, 0)
	drawMarks(c, r.CutTop(22, 12), &h.marks)
	c.Flow(&r, paint.Small, c.Theme.Quiet, h.cardKeys, 0)
}

func (p *Screen) drawFailure(c *paint.Canvas, r paint.Rect) {
	failure, fill := p.lesson.Failure, p.env.Keys.Fill
	verdict, reason, keys := fill(failure.Verdict), fill(failure.Reason), fill(failure.Keys)
	r = r.Centred(560, r.H)
	width := r.W - 36
	r.H = 36 + c.Height(paint.Strong, width, verdict) + c.Height(paint.Body, width, reason) + c.Height(paint.Small, width, keys)
	c.Round(r, 10, c.Theme.Control)
	r = r.Inset(18, 14)
	c.Flow(&r, paint.Strong, c.Theme.Loss, verdict, 2)
	c.Flow(&r, paint.Body, c.Theme.Text, reason, 6)
	c.Flow(&r, paint.Small, c.Theme.Quiet, keys, 0)
}

// termsOf says what a drill does for the player, or fixes for them.
func termsOf(drill *levels.Drill) string {
	var terms []string
	for _, assist := range drill.Assists.Members() {
		terms = append(terms, [...]string{
			levels.AutoHop: "the jumps are done for you", levels.AutoKeys: "the keys are pressed for you", levels.AutoTurn: "the view turns for you",
		}[assist])
	}
	switch drill.Moves {
	case levels.WalkMoves:
		terms = append(terms, "you walk unless you hold {run}")
	case levels.PowerMoves:
		terms = append(terms, "{forward} asks for 400 u/s and a side key for 700, whatever your settings")
	}
	if terms == nil {
		return ""
	}
	return "In this drill " + strings.Join(terms, " and ") + ". Medals still count."
}

// drawMarks draws the three medals with their scores along a row.
func drawMarks(c *paint.Canvas, r paint.Rect, marks *[3]string) {
	for i, mark := range marks {
		c.Medal(r.CutLeft(18, 6).Centre(), 9, i+1)
		r.CutLeft(c.Label(r, paint.Left, paint.Small, c.Theme.Text, mark), 18)
	}
}

func marksOf(drill *levels.Drill) (marks [3]string) {
	for i, mark := range drill.Marks {
		marks[i] = game.FormatScore(drill.Score, mark)
	}
	return marks
}
