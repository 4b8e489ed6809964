package overlay

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/ui/internal/overlay/internal/floorplan"
)

// A chart is a real map, prepared for drawing. Every level on one stage may share it.
type chart struct {
	atlas *floorplan.Atlas
	// whole shows all of the map at once, between low and high. Most floors lie between their heights.
	whole     *floorplan.Plan
	low, high movement.Vec
	fixtures  []fixture
	// terraces are the places at which a height may be written.
	terraces []movement.Vec
	storey   storey // of the latest run that was shown

	tones tones

	// These are only buffers.
	edges   []shownEdge
	tiles   []int
	marked  []*floorplan.Cell
	outline levels.Outline
}

// surveyMap returns nil if the monitor ends it.
func (s *surveyor) surveyMap() *Terrain {
	stage := s.level.Stage
	m := &chart{atlas: floorplan.New(stage, s.level.Ruleset, s.monitor.Part(0, 0))}
	if m.atlas == nil {
		return nil
	}
	m.measure(stage)
	m.terraces = findTerraces(stage)
	heights := make([]float64, len(stage.Starts))
	for i, start := range stage.Starts {
		heights[i] = start.Origin.Z - movement.FeetDepth
	}
	slices.Sort(heights)
	m.whole = m.atlas.NewPlan(floorplan.Cut{Height: cutAbove(heights[len(heights)/2]), Whole: true})
	low, high := m.atlas.Bounds()
	tiles := m.atlas.AppendTiles(nil, low, high, func(movement.Vec, float64) bool { return true })
	for i, tile := range tiles {
		if s.done = float64(i) / float64(len(tiles)); !s.spend(3 * m.whole.Make(tile)) {
			return nil
		}
	}
	if m.fixtures = s.findFixtures(); s.ended {
		return nil
	}
	s.chart = m
	return s.Terrain
}

// measure finds the box round the floors, leaving out the highest and lowest twentieth of their area.
func (m *chart) measure(stage *maps.Stage) {
	// One vast floor, such as that of a pit under everything, must not outweigh the rest.
	const largest = 128 * 128
	weigh := func(f *maps.Face) float64 { return min((f.High.X-f.Low.X)*(f.High.Y-f.Low.Y), largest) }
	m.low, m.high = stage.Starts[0].Origin, stage.Starts[0].Origin
	total, below := 0.0, 0.0
	for i := range stage.Faces {
		if f := &stage.Faces[i]; !f.Invisible {
			m.low.X, m.low.Y, m.high.X, m.high.Y = min(m.low.X, f.Low.X), min(m.low.Y, f.Low.Y), max(m.high.X, f.High.X), max(m.high.Y, f.High.Y)
			total += weigh(f)
		}
	}
	for i := range stage.Faces {
		if f := &stage.Faces[i]; !f.Invisible {
			if below <= 0.05*total {
				m.low.Z = f.Low.Z
			}
			if below <= 0.95*total {
				m.high.Z = f.High.Z
			}
			below += weigh(f)
		}
	}
	m.high.Z = math.Max(m.high.Z, m.low.Z+shadeSpan)
}

// For returns the terrain of another level on the same stage of a real map, at no cost.
func (t *Terrain) For(level *levels.Level) *Terrain {
	other := *t
	other.level, other.base = level, baseOf(level)
	return &other
}

// baseOf returns the height of the floor at a level's start.
func baseOf(level *levels.Level) float64 {
	feet := level.Spots[0].Feet
	if ground, ok := level.World.GroundBelow(feet.Add(movement.Vec{Z: movement.StepHeight})); ok {
		return math.Round(ground)
	}
	return feet.Z
}

// frame returns the box to show: the whole map, or else what is wanted with enough round it to know the place by.
func (m *chart) frame(low, high movement.Vec, onlyThat bool) (_, _ movement.Vec) {
	const border, least = 96, 768
	if !onlyThat {
		return m.low, m.high
	}
	size := high.Sub(low)
	spare := movement.Vec{X: max(border, (least-size.X)/2), Y: max(border, (least-size.Y)/2)}
	return low.Sub(spare), high.Add(spare)
}
