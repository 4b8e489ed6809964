package overlay

import (
	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// Overview draws a whole level from above, with its start and gates, and the
// paths of a run and a rival, either of which may be nil.
func (t *Terrain) Overview(c *paint.Canvas, r paint.Rect, run, rival *game.Attempt) {
	low, high := t.extent(run, rival)
	view := paint.Overview(r.Inset(6, 6), low, high)
	view.Clip = r
	c.Fill(r, c.Theme.Void)
	t.DrawUnder(c, &view, run)
	for i := range t.level.Gates {
		drawGate(c, &view, &t.level.Gates[i], c.Theme.Gain.Fade(0.55))
	}
	if rival != nil {
		strokeWay(c, &view, rival.Samples(), c.Theme.Ghost.Fade(0.8), nil)
	}
	if run != nil {
		drawPath(c, &view, run.Samples(), 2.5, false, nil)
		if footage := demo.TrackOf(run); footage != nil {
			for _, mark := range footage.Marks {
				if mark.Kind == demo.TeleportMark || mark.Kind == demo.PadMark {
					drawMark(c, &view, mark, 4)
				}
			}
		}
		if end := view.Show(run.State().Origin); run.Outcome() == judge.Fell {
			c.Cross(end, 4, 2, c.Theme.Loss)
		}
	}
	start := t.level.Spots[0]
	if at, way := view.Show(start.Feet), view.Facing(start.Yaw); r.Holds(at) {
		c.Arrowhead(at.Step(way, 5), way, 10, c.Theme.Text)
	}
}

// extent returns the box round all that is worth showing: the paths, the start
// and gates, and every solid that is not just open ground.
func (t *Terrain) extent(run, rival *game.Attempt) (low, high movement.Vec) {
	const openGround, border = 40000, 60
	low, high = t.level.Spots[0].Feet, t.level.Spots[0].Feet
	include := func(p movement.Vec) {
		low.X, low.Y, high.X, high.Y = min(low.X, p.X-border), min(low.Y, p.Y-border), max(high.X, p.X+border), max(high.Y, p.Y+border)
	}
	if run != nil && t.level.Kind == levels.FreePlay {
		low, high, rival = run.State().Origin, run.State().Origin, nil
	}
	for i := range t.pieces {
		if p := &t.pieces[i]; p.high.Sub(p.low).Len2D() < openGround && (run == nil || t.level.Kind != levels.FreePlay) {
			include(p.low)
			include(p.high)
		}
	}
	for _, gate := range t.level.Gates {
		include(gate.Outline.Centre())
	}
	for _, path := range [...]*game.Attempt{run, rival} {
		if path != nil {
			for _, sample := range path.Samples() {
				include(sample.Origin())
			}
		}
	}
	if t.chart != nil {
		return t.chart.frame(low, high, run != nil || len(t.level.Gates) > 0)
	}
	return low, high
}
