package terrain

import (
	"math"
	"slices"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// A mapView is the ground of a real map. Every level on one stage may share it.
type mapView struct {
	atlas *floorplan.Atlas
	// whole shows all of the map at once, between low and high. Most floors lie between their heights.
	whole     *floorplan.Plan
	low, high movement.Vec
	fixtures  []fixture
	items     []item
	movers    []mover
	moverOf   map[movement.PartID]*mover
	links     []link
	footholds []floorplan.Foothold
	// labelPlaces are the places at which a height may be written.
	labelPlaces []movement.Vec

	storey storey // of the latest run that was shown
	tones  tones

	// These are only buffers.
	edges         []shownEdge
	inSight       []int
	same, changed []int // tiles, as one plan fades into another
	lit           []litFoothold
	marked        []*floorplan.Cell
	outline       levels.Outline
	arc           []movement.Vec
	moverBuffers
}

// cutAbove returns the height at which a map is cut for a player whose feet are at feet. It is
// just under the top of the head and over the top of a hop, so that hopping never changes the
// picture. It is never a whole number, since floors lie at those.
func cutAbove(feet float64) float64 {
	const every = 4
	return every*math.Floor((feet+0.5)/every) + cutHeight
}

// cutHeight is about how far the cut is above the feet.
const cutHeight = hopHeight + 3.5

// planAbove returns the plan for a player whose feet are at feet.
func (g *mapView) planAbove(feet float64) *floorplan.Plan {
	return g.atlas.Plan(floorplan.Cut{Height: cutAbove(feet)})
}

// drawAround draws the map cut at the player's head.
func (g *mapView) drawAround(p pen, v *Viewpoint) {
	p.from.height = v.cut.follow(g, v)
	m := g.painter(p, v.cut.planPair, v.moment())
	m.player, m.lag = v, v.standpoint.target-v.standpoint.height
	if v.tones == nil {
		v.tones = new(easedTones)
	}
	m.table = v.tones.follow(&g.tones, p.from.height, v.Elapsed, v.cut.jumped)
	m.drawPlan()
	if v.RaiseCut == 0 {
		m.drawHiddenGround(v)
		m.drawFootholds(v)
	}
	m.drawMovers()
	m.labelHeights(v)
	first := v.Labels.Len()
	m.drawTravel()
	m.drawLinks(&v.Labels)
	m.drawMoverSigns(&v.Labels)
	m.drawItems(&v.Labels, func(at paint.Point) float64 { return max(0.9*GiveWay(paint.BoxRound(at), v.Foothold), 0.4) })
	m.drawFixtures(&v.Labels)
	v.Labels.FadeFrom(p.c, first, v.LabelOpacity)
}

func (g *mapView) drawCut(p pen) {
	var names paint.Labels
	c, m := p.c, g.painter(p, planPair{plan: g.planAbove(p.from.height)}, momentOf(p.level))
	outlined, scrolling := c.Outlined, c.Scrolling
	m.drawPlan()
	m.drawMovers()
	m.drawTravel()
	m.drawLinks(&names)
	m.drawMoverSigns(&names)
	m.drawItems(&names, func(paint.Point) float64 { return 1 })
	m.drawFixtures(&names)
	c.Outlined, c.Scrolling = true, true
	names.Draw(c)
	c.Outlined, c.Scrolling = outlined, scrolling
}

func (g *mapView) drawWhole(p pen, run *game.Attempt) {
	plan := g.whole
	if run != nil {
		plan = g.atlas.Plan(floorplan.Cut{Height: cutAbove(g.storey.of(run)), Whole: true})
	} else if len(p.level.Gates) > 0 {
		plan = g.atlas.Plan(floorplan.Cut{Height: cutAbove(p.from.height), Whole: true})
	}
	m := g.painter(p, planPair{plan: plan}, openingOf(p.level.World))
	m.drawPlan()
	m.drawMovers()
	m.drawTravel()
	m.drawFixtures(nil)
}

// extent is the whole map, or with a run or gates, wanted and enough round it to know the place by.
func (g *mapView) extent(level *levels.Level, wanted bounds, hasRun bool) bounds {
	const border, least = 96, 768
	if !hasRun && len(level.Gates) == 0 {
		return bounds{g.low, g.high}
	}
	size := wanted.high.Sub(wanted.low)
	spare := movement.Vec{X: max(border, (least-size.X)/2), Y: max(border, (least-size.Y)/2)}
	return bounds{wanted.low.Sub(spare), wanted.high.Add(spare)}
}

func (g *mapView) floorShown(level *levels.Level, place movement.Vec) (z float64, found bool) {
	plan := g.planAbove(place.Z)
	cell := plan.At(place)
	if found = cell.Floor != nil; found {
		z = cell.Floor.At(pointOf(place))
	}
	if cell.Solid && !found {
		return 0, false
	}
	now, spot := momentOf(level), bounds{place, place}
	g.placeMovers(&now, spot)
	for i := range g.placed {
		p := &g.placed[i]
		for _, t := range p.tops {
			at := place.Sub(p.Offset)
			height, bottom := t.heightAt(at)+p.Offset.Z, t.bottom+p.Offset.Z
			if p.isFloor && t.holds(at) && height < plan.Height+floorplan.Headroom && lookIn(&cell, pointOf(place), bottom, height, plan.Height) == filled {
				z, found = height, true
			}
		}
	}
	return z, found
}

func (g *mapView) shores() []Shore { return nil }

// tilesIn returns the tiles that may show in view, in a buffer that the next call uses again.
func (g *mapView) tilesIn(view *paint.View) []int {
	low, high := view.Reach()
	g.inSight = g.atlas.AppendTiles(g.inSight[:0], low, high, func(centre movement.Vec, radius float64) bool { return mayShow(view, centre, radius) })
	return g.inSight
}

// mayShow reports whether the circle of radius round centre may reach into view.
func mayShow(view *paint.View, centre movement.Vec, radius float64) bool {
	reach := -radius * view.Scale
	return view.Clip.Inset(reach, reach).Holds(view.Show(centre))
}

// A storey remembers the height at which a run was mostly on the ground.
type storey struct {
	run     *game.Attempt
	samples int
	height  float64
}

// of returns that height for run.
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
