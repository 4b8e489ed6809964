package report

import (
	"wishdir/game/coach/circle"
	"wishdir/game/ledger"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// A circlePanel shows one run-up: from above, over time, and among real players'.
type circlePanel struct {
	study *circle.Study
	// name is that of the run-up as it went, in the legend.
	name string
}

// A placing says where the point with the index i of line is on the screen.
type placing func(line circle.Line, i int) paint.Point

// draw draws the panel at place, with ground under the run-up. If place is low, the charts give way first.
func (p *circlePanel) draw(c *paint.Canvas, place paint.Rect, ground *terrain.Terrain) {
	const gap, legendHeight, bothChartsNeed, chartNeeds = 14, 18, 170, 70
	r := TitledPanel(c, place, "THE RUN-UP")
	p.drawLegend(c, paint.Pt(r.Right(), r.Y-15))
	plan := r.CutLeft(min(0.45*r.W, max(1.3*r.H, 250)), gap+6)
	drawPaceLegend(c, plan.CutBottom(legendHeight, 4))
	p.drawPlan(c, plan, ground)
	if p.study.Players != nil {
		p.drawStanding(c, r.CutBottom(standingHeight(c, p.study, r.W), gap))
	}
	switch {
	case r.H >= bothChartsNeed:
		p.drawSpeeds(c, r.CutTop((r.H-timeAxisHeight-gap)/2, gap))
		p.drawTimeAxis(c, r.CutBottom(timeAxisHeight, 0))
		p.drawRates(c, r)
	case r.H >= chartNeeds:
		p.drawSpeeds(c, r.Column(0, 2, gap))
		p.drawRates(c, r.Column(1, 2, gap))
	}
}

// drawLegend names the lines, leftwards from at.
func (p *circlePanel) drawLegend(c *paint.Canvas, at paint.Point) {
	entry := func(name string, color paint.Color, width float64, dashed bool) {
		at.X -= c.Text(at, paint.Right, paint.Small, color, name) + 30
		for x := 6.0; x < 24; x += 6 {
			if !dashed || x != 12 {
				c.Line(at.Add(paint.Pt(x, 0)), at.Add(paint.Pt(x+6, 0)), width, color)
			}
		}
		at.X -= 12
	}
	entry("the best, on open ground", c.Theme.Ghost, 2, false)
	if p.study.Cured != nil {
		entry("with the change", c.Theme.Cap, 2, true)
	}
	entry(p.name, c.Theme.Text, 4, false)
}

// drawPaceLegend says in r what the colours of the run-up mean.
func drawPaceLegend(c *paint.Canvas, r paint.Rect) {
	r.CutLeft(c.Label(r, paint.Left, paint.Small, c.Theme.Quiet, "Turn:"), 10)
	for _, pace := range [...]struct {
		verdict ledger.Verdict
		name    string
	}{{ledger.TooLittle, "too slow"}, {ledger.OnTarget, "right"}, {ledger.TooMuch, "too fast"}} {
		c.Disc(r.CutLeft(8, 5).Centre(), 4, paceColor(&c.Theme, pace.verdict))
		r.CutLeft(c.Label(r, paint.Left, paint.Small, c.Theme.Quiet, pace.name), 10)
	}
}

// drawOthers draws the best line, and the cured one in dashes, as far as they are in clip.
func (p *circlePanel) drawOthers(c *paint.Canvas, clip paint.Rect, at placing) {
	const dash = 6
	for i := 1; i < len(p.study.Best); i++ {
		c.LineIn(clip, at(p.study.Best, i-1), at(p.study.Best, i), 2, c.Theme.Ghost)
	}
	along := 0.0
	for i := 1; i < len(p.study.Cured); i++ {
		from, to := at(p.study.Cured, i-1), at(p.study.Cured, i)
		way, left := to.Sub(from).Unit(), to.Sub(from).Len()
		for left > 0.01 {
			whole := int(along/dash + 1e-6)
			step := min(left, float64(whole+1)*dash-along)
			if whole%2 == 0 {
				c.LineIn(clip, from, from.Step(way, step), 2, c.Theme.Cap)
			}
			from, left, along = from.Step(way, step), left-step, along+step
		}
	}
}

// drawOwn draws the run-up as it went, in the colours of its turn, as far as it is in clip.
func (p *circlePanel) drawOwn(c *paint.Canvas, clip paint.Rect, width float64, at placing) {
	for i := 1; i < len(p.study.Line); i++ {
		color := paceColor(&c.Theme, p.study.PaceAt(i))
		from, to := at(p.study.Line, i-1), at(p.study.Line, i)
		if c.LineIn(clip, from, to, width, color); clip.Holds(to) {
			c.Disc(to, width/2, color)
		}
	}
}
