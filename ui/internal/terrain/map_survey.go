package terrain

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// surveyMap prepares the stage of level for drawing. It reports false if the monitor of work stops it.
func surveyMap(level *levels.Level, work *workMeter) (ground, bool) {
	stage := level.Stage
	g := &mapView{atlas: floorplan.New(stage, level.Ruleset, work.monitor.Part(0, 0))}
	if g.atlas == nil {
		return nil, false
	}
	g.measure(stage)
	if g.movers = findMovers(stage, g.atlas, work); work.stopped {
		return nil, false
	}
	g.moverOf = map[movement.PartID]*mover{}
	for i := range g.movers {
		g.moverOf[g.movers[i].Part] = &g.movers[i]
	}
	g.labelPlaces, g.items, g.links = findLabelPlaces(stage), findItems(stage, g.movers), findLinks(stage, g.moverOf)
	footholds, finished := g.atlas.Footholds(stage.World, level.Ruleset, work.monitor.Part(0, 0))
	if !finished {
		return nil, false
	}
	g.footholds = footholds
	heights := make([]float64, len(stage.Starts))
	for i, start := range stage.Starts {
		heights[i] = start.Origin.Z - movement.FeetDepth
	}
	slices.Sort(heights)
	g.whole = g.atlas.NewPlan(floorplan.Cut{Height: cutAbove(heights[len(heights)/2]), Whole: true})
	low, high := g.atlas.Bounds()
	tiles := g.atlas.AppendTiles(nil, low, high, func(movement.Vec, float64) bool { return true })
	for i, tile := range tiles {
		if work.done = float64(i) / float64(len(tiles)); !work.spend(3 * g.whole.Make(tile)) {
			return nil, false
		}
	}
	g.fixtures = findFixtures(level, g.movers, work)
	return g, !work.stopped
}

// measure finds the box round the floors of stage. Its heights leave out the highest and
// the lowest twentieth of their area.
func (g *mapView) measure(stage *maps.Stage) {
	// One vast floor, such as that of a pit under everything, must not outweigh the rest.
	const largest = 128 * 128
	weigh := func(f *maps.Face) float64 { return min((f.High.X-f.Low.X)*(f.High.Y-f.Low.Y), largest) }
	g.low, g.high = stage.Starts[0].Origin, stage.Starts[0].Origin
	total, below := 0.0, 0.0
	for i := range stage.Faces {
		if f := &stage.Faces[i]; !f.Invisible {
			g.low.X, g.low.Y, g.high.X, g.high.Y = min(g.low.X, f.Low.X), min(g.low.Y, f.Low.Y), max(g.high.X, f.High.X), max(g.high.Y, f.High.Y)
			total += weigh(f)
		}
	}
	for i := range stage.Faces {
		if f := &stage.Faces[i]; !f.Invisible {
			if below <= 0.05*total {
				g.low.Z = f.Low.Z
			}
			if below <= 0.95*total {
				g.high.Z = f.High.Z
			}
			below += weigh(f)
		}
	}
	g.high.Z = math.Max(g.high.Z, g.low.Z+shadeSpan)
}
