package terrain

import (
	"wishdir/game"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// Overview draws the whole level in r from above, with its start and gates, and the paths
// of run and rival. Either may be nil.
func (t *Terrain) Overview(c *paint.Canvas, r paint.Rect, run, rival *game.Attempt) {
	t.OverviewOf(c, r, whole(run), rival)
}

// A Part is a run between two positions. Its Run may be nil.
type Part struct {
	Run      *game.Attempt
	From, To int
}

func whole(run *game.Attempt) Part {
	if run == nil {
		return Part{}
	}
	return Part{run, 0, run.Tick()}
}

func (p Part) samples() []game.Sample {
	if p.Run == nil {
		return nil
	}
	return p.Run.Samples()[p.From : p.To+1]
}

// OverviewOf is [Terrain.Overview] for part of a run. It returns the view that it drew in.
func (t *Terrain) OverviewOf(c *paint.Canvas, r paint.Rect, part Part, rival *game.Attempt) paint.View {
	paths := t.pathsFor(&c.Theme, r, part, rival)
	view := paths.view
	c.Fill(r, c.Theme.Void)
	t.DrawUnder(c, &view, part.Run)
	for i := range t.level.Gates {
		drawPlainGate(c, &view, t.level.Gates[i].Outline, c.Theme.Gain.Fade(0.55))
	}
	paths.draw(c)
	start := t.level.Spots[0]
	if part.From > 0 {
		pose := part.samples()[0].Pose()
		start.Feet, start.Yaw = pose.Origin, pose.Velocity.Yaw()
	}
	if at, way := view.Show(start.Feet), view.Facing(start.Yaw); r.Holds(at) {
		c.Arrowhead(at.Step(way, 5), way, 10, c.Theme.Text)
	}
	return view
}

func drawPlainGate(c *paint.Canvas, view *paint.View, outline levels.Outline, color paint.Color) {
	for i := range outline {
		view.DrawLine(c, outline.Corner(i), outline.Corner(i+1), 1.5, color.Fade(0.75))
	}
	view.FillPolygon(c, outline, color.Fade(0.07))
}

// extent returns the box round all that is worth showing: the paths of part and rival, the
// start, the gates, and what the ground adds to those.
func (t *Terrain) extent(part Part, rival *game.Attempt) bounds {
	wanted := bounds{t.level.Spots[0].Feet, t.level.Spots[0].Feet}
	if part.Run != nil && t.level.Kind == levels.FreePlay {
		wanted, rival = bounds{part.samples()[0].Origin(), part.samples()[0].Origin()}, nil
	}
	for _, gate := range t.level.Gates {
		wanted.include(gate.Outline.Centre())
	}
	for _, path := range [...]Part{part, whole(rival)} {
		for _, sample := range path.samples() {
			wanted.include(sample.Origin())
		}
	}
	return t.ground.extent(t.level, wanted, part.Run != nil)
}
