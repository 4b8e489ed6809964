package terrain

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// A cutTracker moves the cut through a real map up and down with the player. A new plan is
// made over a few frames, and shown only when all of it that is in sight is ready.
type cutTracker struct {
	of *mapView
	// plan is the one to draw, which is cut at the height shown. The one at next is being made.
	plan        *floorplan.Plan
	shown, next float64

	raised   float64 // eases to [Viewpoint.RaiseCut]
	ceiling  flightCeiling
	swimming float64 // eases to the height from which a swimmer sees the map
}

// follow chooses the plan of g for this frame of v. It returns the height to shade it from.
func (t *cutTracker) follow(g *mapView, v *Viewpoint) float64 {
	const easeSeconds = 0.06
	left := easeLeft(v.Elapsed, easeSeconds)
	t.raised = v.RaiseCut + (t.raised-v.RaiseCut)*left
	height, feet := min(v.standpoint.height, t.ceiling.follow(v, left)), v.standpoint.feet
	if v.Swim.Afloat {
		target := swimmersHeight(g, v)
		t.swimming = target + (t.swimming-target)*left
		height, feet = t.swimming, t.swimming
	} else {
		t.swimming = v.standpoint.height
	}
	t.moveTowards(g, v, cutAbove(min(height, feet)+v.RaiseCut))
	return height + t.raised
}

// moveTowards does a frame's work on a plan nearer the height wanted, and shows it if it is ready.
func (t *cutTracker) moveTowards(g *mapView, v *Viewpoint, wanted float64) {
	const (
		workAFrame = 2500
		// Any further from where it should be, as after a teleport, the cut does not wait.
		furthest = 96
	)
	if t.of != g || v.Elapsed == 0 || math.Abs(wanted-t.shown) > furthest {
		t.of, t.shown, t.next = g, wanted, wanted
	}
	if t.next == t.shown || wanted == t.shown {
		t.next = wanted
	}
	if t.next != t.shown {
		// It hurries as it falls behind.
		work := int(workAFrame * (1 + math.Abs(wanted-t.shown)/32))
		plan, ready := g.atlas.Plan(floorplan.Cut{Height: t.next}), true
		for _, tile := range g.tilesIn(&v.View) {
			if ready = work > 0 || plan.Has(tile); !ready {
				break
			}
			work -= plan.Make(tile)
		}
		if ready {
			t.shown = t.next
		}
	}
	t.plan = g.atlas.Plan(floorplan.Cut{Height: t.shown})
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

// follow returns the limit for this frame of v. It eases until the share left of its way remains.
func (c *flightCeiling) follow(v *Viewpoint, left float64) float64 {
	from, state := &v.standpoint, v.Attempt.State()
	if c.ground != from.ground || from.height <= from.ground+1 || v.Elapsed == 0 {
		c.ground, c.highest, c.eased = from.ground, from.ground, from.height
	}
	if state.OnGround || state.Immersion != movement.Dry {
		c.highest, c.eased = max(c.highest, from.height), from.height
	}
	if v.OverFloor {
		c.highest = max(c.highest, from.feet-v.Height)
	}
	if v.Flight.Lands && !state.OnGround {
		c.highest = max(c.highest, v.Flight.Path[len(v.Flight.Path)-1].Z-movement.FeetDepth)
	}
	c.eased = c.highest + (c.eased-c.highest)*left
	return c.eased
}
