package terrain

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// A cutTracker moves the cut through a real map up and down with the player. A new plan is made
// over a few frames, and fades in over the old one once all of it that is in sight is ready.
type cutTracker struct {
	of *mapView
	planPair
	// The new plan is cut at the height shown, and the old one at left. The one at next is being made.
	left, shown, next float64
	origin            movement.Vec // of the player, in the last frame
	// jumped says that this frame does not follow from the last, so that nothing should ease.
	jumped bool

	raised   float64 // eases to [Viewpoint.RaiseCut]
	ceiling  flightCeiling
	swimming float64 // eases to the height from which a swimmer sees the map
}

// A planPair is a plan, and the one that it is taking the place of.
type planPair struct {
	plan *floorplan.Plan
	old  *floorplan.Plan // nil once it has gone
	// share is how much of the picture is plan's.
	share float64
}

// blend returns what value gives for each plan of p, mixed as the picture mixes them.
func (p *planPair) blend(value func(*floorplan.Plan) float64) float64 {
	if p.old == nil {
		return value(p.plan)
	}
	return p.share*value(p.plan) + (1-p.share)*value(p.old)
}

// follow chooses the plans of g for this frame of v. It returns the height to shade them from.
func (t *cutTracker) follow(g *mapView, v *Viewpoint) float64 {
	const easeSeconds, longestStride = 0.06, 96
	moved := v.Pose.Origin.Sub(t.origin).Len() - 2*v.Elapsed*v.Attempt.State().Velocity.Len()
	t.jumped, t.of, t.origin = t.of != g || v.Elapsed == 0 || moved > longestStride, g, v.Pose.Origin

	left := easeLeft(v.Elapsed, easeSeconds)
	t.raised = v.RaiseCut + (t.raised-v.RaiseCut)*left
	t.ceiling.follow(v, left)
	height, target := min(v.standpoint.height, t.ceiling.eased), min(v.standpoint.target, t.ceiling.highest)
	if v.Swim.Afloat {
		target = swimmersHeight(g, v)
		t.swimming = target + (t.swimming-target)*left
		height = t.swimming
	} else {
		t.swimming = v.standpoint.height
	}
	t.moveTowards(g, v, cutAbove(target+v.RaiseCut+leadOfRide(v)))
	return height + t.raised
}

// leadOfRide returns how far ahead of the player of v, who may be on a lift, the cut is made. By the time that it has faded in, they
// are there.
func leadOfRide(v *Viewpoint) float64 {
	const furthest = 32
	state := &v.Attempt.Last().After
	if state.Riding() == 0 || v.Elapsed == 0 {
		return 0
	}
	mover := v.Attempt.Level.World.MoverIn(state, state.Riding())
	return min(max(mover.Heading.Z-mover.Offset.Z, -furthest), furthest)
}

// moveTowards does a frame's work on bringing the cut to the height wanted: it fades a plan in, or
// makes the next.
func (t *cutTracker) moveTowards(g *mapView, v *Viewpoint, wanted float64) {
	const fadeSeconds, workAFrame = 0.4, 2500
	hurry := 1 + math.Abs(wanted-t.shown)/12 // as it falls behind, so that stairs do not outrun it
	switch {
	case t.jumped:
		t.shown, t.next, t.share = wanted, wanted, 1
	case t.share < 1:
		t.share = min(t.share+hurry*v.Elapsed/fadeSeconds, 1)
	case wanted == t.shown:
		t.next = wanted
	default:
		if t.next == t.shown {
			t.next = wanted
		}
		if g.makeInSight(t.next, &v.View, int(hurry*workAFrame)) {
			t.left, t.shown, t.share = t.shown, t.next, 0
		}
	}
	t.plan, t.old = g.atlas.Plan(floorplan.Cut{Height: t.shown}), nil
	if t.share < 1 {
		t.old = g.atlas.Plan(floorplan.Cut{Height: t.left})
	}
}

// makeInSight spends up to about work on the tiles in view of the plan that is cut at height. It
// reports whether all are ready.
func (g *mapView) makeInSight(height float64, view *paint.View, work int) bool {
	plan := g.atlas.Plan(floorplan.Cut{Height: height})
	for _, tile := range g.tilesIn(view) {
		if work <= 0 && !plan.Has(tile) {
			return false
		}
		work -= plan.Make(tile)
	}
	return true
}

// swimmersHeight returns the height from which the swimmer of v sees g. It stays at the surface
// while they bob, and goes down with them when they dive or pass under something.
func swimmersHeight(g *mapView, v *Viewpoint) float64 {
	const deepestBob = 96
	feet, floating := v.standpoint.feet, v.Swim.Surface-wadingDepth
	if feet < v.Swim.Surface-deepestBob || g.planAbove(floating).At(v.Pose.Origin).Solid {
		return feet
	}
	return floating
}

// A flightCeiling limits how high a flight carries the cut. A cut that rode to the top of a
// pad's arc would flash through every storey, and hide the landing under the roofs. So it rises
// only to the floors that the player is over, or is to land on.
type flightCeiling struct {
	// ground is where the flight began, and highest the highest floor that has mattered since.
	ground, highest float64
	eased           float64
}

// follow brings the limit up to this frame of v. It eases until the share left of its way remains.
func (c *flightCeiling) follow(v *Viewpoint, left float64) {
	from, state := &v.standpoint, v.Attempt.State()
	if c.ground != from.ground || from.height <= from.ground+1 || v.Elapsed == 0 {
		c.ground, c.highest, c.eased = from.ground, from.ground, from.height
	}
	if state.OnGround || state.Immersion != movement.Dry {
		c.highest, c.eased = max(c.highest, from.target), from.height
	}
	if v.OverFloor {
		c.highest = max(c.highest, from.feet-v.Height)
	}
	if v.Flight.Lands && !state.OnGround {
		c.highest = max(c.highest, v.Flight.Path[len(v.Flight.Path)-1].Z-movement.FeetDepth)
	}
	c.eased = c.highest + (c.eased-c.highest)*left
}
