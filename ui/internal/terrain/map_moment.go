package terrain

import (
	"cmp"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// playerHeight is the room that a player needs over a floor.
const playerHeight = movement.FeetDepth + movement.HeadHeight

// A moment is when a map's parts are shown: behind ticks before the state now, which came a tick after before.
type moment struct {
	world       *movement.World
	before, now *movement.State
	behind      float64
}

// unbegun has a map's parts as a run finds them. It is never changed.
var unbegun movement.State

func openingOf(world *movement.World) moment { return moment{world, &unbegun, &unbegun, 0} }

// momentOf returns the one that level has been given, or else its opening.
func momentOf(level *levels.Level) moment {
	if state := level.Moment(); state != nil {
		return moment{level.World, state, state, 0}
	}
	return openingOf(level.World)
}

// moment returns that of the pose.
func (v *Viewpoint) moment() moment {
	last := v.Attempt.Last()
	return moment{v.Attempt.Level.World, &last.Before, &last.After, v.Behind}
}

// A placedMover is one as it stands at a moment.
type placedMover struct {
	*mover
	movement.MoverState
	// at is the box round it.
	at             bounds
	moving, ridden bool
	// seen is the area of it that has been drawn solid, and seenAt the sum of that times its place.
	seen   float64
	seenAt movement.Vec
}

// place returns v as it stands at t.
func (t *moment) place(v *mover) placedMover {
	p := placedMover{mover: v, MoverState: t.world.MoverIn(t.now, v.Part), ridden: t.now.Riding() == v.Part}
	if p.moving = p.Heading != p.Offset; t.behind > 0 {
		if was := t.world.MoverIn(t.before, v.Part).Offset; !IsTeleport(was, p.Offset) {
			p.Offset = p.Offset.Lerp(was, t.behind)
		}
	}
	p.at = v.box.moved(p.Offset)
	return p
}

// placeMovers lists in g.placed those whose travel reaches into area, as they stand at t and from the lowest up.
func (g *mapView) placeMovers(t *moment, area bounds) {
	const most = 512 // far more than real maps have
	g.placed = g.placed[:0]
	for i := 0; i < len(g.movers) && len(g.placed) < most; i++ {
		if v := &g.movers[i]; v.swept.meets(&area) {
			if p := t.place(v); !p.Gone {
				g.placed = append(g.placed, p)
			}
		}
	}
	slices.SortFunc(g.placed, func(a, b placedMover) int {
		return cmp.Or(cmp.Compare(a.deck+a.Offset.Z, b.deck+b.Offset.Z), int(a.Part)-int(b.Part))
	})
}

// moverUnder returns the height of the highest top of a placed mover that is at place or straight below it, and false if there is none.
func (g *mapView) moverUnder(place movement.Vec) (height float64, found bool) {
	for offset, t := range g.topsAt(place) {
		if z := t.heightAt(place.Sub(offset)) + offset.Z; z <= place.Z && (!found || z > height) {
			height, found = z, true
		}
	}
	return height, found
}

// isInMover reports whether place is inside a placed mover that does not get out of a player's way.
func (g *mapView) isInMover(place movement.Vec) bool {
	return slices.ContainsFunc(g.placed, func(p placedMover) bool { return !p.OpensByItself && p.at.distanceTo(place) == 0 })
}

// isCovered reports whether a placed mover lies on the floor at place, or hides it from a cut at the height cut.
func (g *mapView) isCovered(place movement.Vec, cut float64) bool {
	for offset, t := range g.topsAt(place) {
		if t.height+offset.Z > place.Z && t.bottom+offset.Z < cut {
			return true
		}
	}
	return false
}

// topsAt yields each top of a placed mover that is over or under place, with its offset.
func (g *mapView) topsAt(place movement.Vec) func(yield func(movement.Vec, *top) bool) {
	return func(yield func(movement.Vec, *top) bool) {
		spot := bounds{place, place}
		for i := range g.placed {
			p := &g.placed[i]
			for j := 0; j < len(p.tops) && p.at.meets(&spot); j++ {
				if t := &p.tops[j]; t.holds(place.Sub(p.Offset)) && !yield(p.Offset, t) {
					return
				}
			}
		}
	}
}
