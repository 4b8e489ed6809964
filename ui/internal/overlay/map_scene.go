package overlay

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/overlay/internal/floorplan"
	"wishdir/ui/internal/paint"
)

// A slicer keeps a scene's cut up with the player. A new plan is made over a few frames,
// and shown only when all that is in sight is ready.
type slicer struct {
	chart       *chart
	shown, next float64
	// raised eases to [Scene.RaiseCut].
	raised  float64
	ceiling ceiling
	// level eases to the height from which a swimmer sees the map.
	level float64
	// plan is that of the latest frame.
	plan *floorplan.Plan
	band movement.EdgeBand // only a buffer
}

// follow moves on by so many seconds, towards the cut for feet at a height.
func (s *slicer) follow(m *chart, view *paint.View, feet, seconds float64) {
	const (
		workAFrame = 2500
		// Any further from where it should be, as after a teleport, the cut does not wait.
		furthest = 96
	)
	wanted := cutAbove(feet)
	if s.chart != m || seconds == 0 || math.Abs(wanted-s.shown) > furthest {
		s.chart, s.shown, s.next = m, wanted, wanted
	}
	if s.next == s.shown || wanted == s.shown {
		s.next = wanted
	}
	if s.next != s.shown {
		// It hurries as it falls behind.
		left := int(workAFrame * (1 + math.Abs(wanted-s.shown)/32))
		plan, ready := m.atlas.Plan(floorplan.Cut{Height: s.next}), true
		for _, tile := range m.tilesIn(view) {
			if ready = left > 0 || plan.Has(tile); !ready {
				break
			}
			left -= plan.Make(tile)
		}
		if ready {
			s.shown = s.next
		}
	}
	s.plan = m.atlas.Plan(floorplan.Cut{Height: s.shown})
}

// tilesIn returns the tiles that may show, in a buffer that the next call uses again.
func (m *chart) tilesIn(view *paint.View) []int {
	low, high := view.Reach()
	m.tiles = m.atlas.AppendTiles(m.tiles[:0], low, high, func(centre movement.Vec, radius float64) bool {
		reach := -radius * view.Scale
		return view.Clip.Inset(reach, reach).Holds(view.Show(centre))
	})
	return m.tiles
}

// drawMap draws a real map, cut at the player's head.
func (s *Scene) drawMap(banded bool) {
	const easeSeconds = 0.06
	left := 0.0
	if s.seconds > 0 {
		left = math.Exp(-s.seconds / easeSeconds)
	}
	s.slicer.raised = s.RaiseCut + (s.slicer.raised-s.RaiseCut)*left
	p := painter{Terrain: s.Terrain, c: s.c, view: &s.view, detail: true, from: s.standpoint}
	if banded {
		s.slicer.band, _ = s.Attempt.Rules().Ruleset().EdgeBand()
		p.band = &s.slicer.band
	}
	height, feet := min(s.standpoint.height, s.flightCeiling(left)), s.standpoint.feet
	if level, floats := s.floatingLevel(left); floats {
		height, feet = level, level
	}
	p.from.height = height + s.slicer.raised
	s.slicer.follow(s.Terrain.chart, &s.view, min(height, feet)+s.RaiseCut, s.seconds)
	p.drawPlan(s.slicer.plan)
	if s.RaiseCut == 0 {
		s.drawHiddenGround(&p)
	}
	s.labelFloors()
	first := len(s.labels.waiting)
	p.drawFixtures(s.slicer.plan, &s.labels)
	for i := first; i < len(s.labels.waiting); i++ {
		name := &s.labels.waiting[i]
		width := s.c.Width(name.font, name.text)
		name.color = name.color.Fade(s.clearOfPlayer(name.at.Add(paint.Pt(-width/2, 0)), width))
	}
}

// A ceiling is the height above which a flight does not carry the picture.
type ceiling struct {
	// ground is where the flight began, and highest the highest floor that has mattered since.
	ground, highest float64
	eased           float64
}

// flightCeiling returns that height, with so much left of the way that it had to ease. A cut
// that rode to the top of a pad's arc would flash through every storey, and hide the landing
// under the roofs. So it rises only to the floors that the player is over, or is to land on.
func (s *Scene) flightCeiling(left float64) float64 {
	c, from, f := &s.slicer.ceiling, &s.standpoint, &s.forecast
	if c.ground != from.ground || from.height <= from.ground+1 || s.seconds == 0 {
		c.ground, c.highest, c.eased = from.ground, from.ground, from.height
	}
	if s.Attempt.State().OnGround || s.Attempt.State().Immersion != movement.Dry {
		c.highest, c.eased = max(c.highest, from.height), from.height
	}
	if height, overFloor := s.heightOf(s.Pose); overFloor {
		c.highest = max(c.highest, from.feet-height)
	}
	if f.Lands && !f.from.OnGround {
		c.highest = max(c.highest, f.Path[f.end].Z-movement.FeetDepth)
	}
	c.eased = c.highest + (c.eased-c.highest)*left
	return c.eased
}

// floatingLevel returns that height, and false for a player who is not afloat. It stays at the
// surface while they bob, and goes down with them when they dive or pass under something.
func (s *Scene) floatingLevel(left float64) (float64, bool) {
	const deepestBob = 96
	feet, level := s.standpoint.feet, &s.slicer.level
	if !s.dip.afloat {
		*level = s.standpoint.height
		return 0, false
	}
	target := s.dip.surface - wadingDepth
	if feet < s.dip.surface-deepestBob || s.Terrain.chart.atlas.Plan(floorplan.Cut{Height: cutAbove(target)}).At(s.Pose.Origin).Solid {
		target = feet
	}
	*level = target + (*level-target)*left
	return *level, true
}

// drawHiddenGround marks the ground under the player where the plan lacks it. Quake's
// invisible floors have no faces, and only a sweep finds them.
func (s *Scene) drawHiddenGround(p *painter) {
	const reach, dashes = 1.9, 5
	height, overFloor := s.heightOf(s.Pose)
	if !overFloor {
		return
	}
	ground, shown := s.Pose.Origin.Z-movement.FeetDepth-height, math.Inf(-1)
	half := s.Attempt.Rules().Ruleset().HalfWidth()
	for i := range 25 {
		at := s.Pose.Origin.Add(movement.Vec{X: half * float64(i%5-2) / 2, Y: half * float64(i/5-2) / 2})
		if floor := s.slicer.plan.At(at).Floor; floor != nil {
			if shown = max(shown, floor.At(floorplan.Point{X: at.X, Y: at.Y})); shown > ground-movement.StepHeight {
				return
			}
		}
	}
	color, patch := p.floor.at(p.from.rise(ground)), s.box(s.player, reach*s.playerRadius())
	opacity := between(ground-shown, movement.StepHeight, 2*movement.StepHeight)
	s.c.Polygon(color.Fade(0.85*opacity), patch[:]...)
	for i, from := range patch {
		way := patch[(i+1)%len(patch)].Sub(from)
		for dash := range dashes {
			at := float64(dash) / dashes
			s.c.Line(from.Step(way, at), from.Step(way, at+0.5/dashes), 1.5, rimColor(color).Fade(opacity))
		}
	}
}
