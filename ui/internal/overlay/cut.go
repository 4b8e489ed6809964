package overlay

import (
	"math"
	"slices"

	"wishdir/game"
	"wishdir/movement"
	"wishdir/ui/internal/overlay/internal/floorplan"
	"wishdir/ui/internal/paint"
)

// cutAbove returns the height at which a map is cut for feet at another. It is just under the
// top of the head and over that of a hop, so that hopping never changes the picture, and
// never a whole number, at which floors lie.
func cutAbove(feet float64) float64 {
	const every, above = 4, hopHeight + 3.5
	return every*math.Floor((feet+0.5)/every) + above
}

// DrawCut draws a real map as it is for a player whose feet are at a height, with its
// triggers and starts. Any other level is shaded as it is from there.
func (t *Terrain) DrawCut(c *paint.Canvas, view *paint.View, feet float64) {
	p := painter{Terrain: t, c: c, view: view, detail: true, from: standingAt(feet)}
	if t.chart == nil {
		p.draw(make([]*piece, 0, 256))
	} else {
		p.drawCut()
	}
}

func (p *painter) drawCut() {
	var names labels
	c, plan := p.c, p.chart.atlas.Plan(floorplan.Cut{Height: cutAbove(p.from.height)})
	outlined, scrolling := c.Outlined, c.Scrolling
	p.drawPlan(plan)
	p.drawFixtures(plan, &names)
	c.Outlined, c.Scrolling = true, true
	names.draw(c)
	c.Outlined, c.Scrolling = outlined, scrolling
}

// DrawUnder is [Terrain.Draw] without detail, as the ground for a run's path: a real map
// shows the storeys that the run is on. The run may be nil.
func (t *Terrain) DrawUnder(c *paint.Canvas, view *paint.View, run *game.Attempt) {
	p := painter{Terrain: t, c: c, view: view, from: standingAt(t.base)}
	if t.chart == nil {
		p.draw(make([]*piece, 0, 256))
	} else {
		p.drawWhole(run)
	}
}

func (p *painter) drawWhole(run *game.Attempt) {
	plan := p.chart.whole
	if run != nil {
		plan = p.chart.atlas.Plan(floorplan.Cut{Height: cutAbove(p.chart.storey.of(run)), Whole: true})
	} else if len(p.level.Gates) > 0 {
		plan = p.chart.atlas.Plan(floorplan.Cut{Height: cutAbove(p.base), Whole: true})
	}
	p.drawPlan(plan)
	p.drawFixtures(plan, nil)
}

// A storey is the height at which a run was mostly on the ground.
type storey struct {
	run     *game.Attempt
	samples int
	height  float64
}

func (s *storey) of(run *game.Attempt) float64 {
	samples := run.Samples()
	if s.run == run && s.samples == len(samples) {
		return s.height
	}
	heights := []float64{samples[0].Origin().Z}
	for i := 1; i < len(samples); i++ {
		// A hop counts for as long as it lasts, at the height that it left from.
		height := heights[i-1]
		if samples[i].OnGround || samples[i].Respawned {
			height = samples[i].Origin().Z
		} else if samples[i].Jumped {
			height = samples[i-1].Origin().Z
		}
		heights = append(heights, height)
	}
	slices.Sort(heights)
	// A little above the middle, since a cut shows what is below it better than what is above.
	*s = storey{run, len(samples), heights[2*len(heights)/3] - movement.FeetDepth}
	return s.height
}
