// Package route measures a player's way along a level's route.
package route

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// A Follower is on one leg of a route. A copy is a snapshot.
type Follower struct {
	Level *levels.Level
	// Leg is the index of the present leg, or the number of legs once the route is done.
	Leg int
}

// Done reports whether the last leg is finished.
func (f *Follower) Done() bool { return f.Leg >= len(f.Level.Route) }

// Current returns the leg that it is on, or the last.
func (f *Follower) Current() levels.Leg {
	if len(f.Level.Route) == 0 {
		return levels.Leg{How: levels.Stop}
	}
	return f.Level.Route[min(f.Leg, len(f.Level.Route)-1)]
}

// Ends returns where the leg with the index leg begins and ends.
func (f *Follower) Ends(leg int) (from, to movement.Vec) {
	route, from := f.Level.Route, f.Level.Spots[0].Feet.Flat()
	if len(route) == 0 {
		return from, from
	}
	if leg = min(leg, len(route)-1); leg > 0 {
		from = route[leg-1].To
	}
	return from, route[leg].To
}

// Direction returns the unit vector along leg.
func (f *Follower) Direction(leg int) movement.Vec {
	from, to := f.Ends(leg)
	if along := to.Sub(from); along != (movement.Vec{}) {
		return along.Scale(1 / along.Len())
	}
	return movement.Direction(f.Level.Spots[0].Yaw)
}

// Remaining returns how far origin is short of the end of leg.
func (f *Follower) Remaining(leg int, origin movement.Vec) float64 {
	_, to := f.Ends(leg)
	return to.Sub(origin.Flat()).Dot(f.Direction(leg))
}

// Locate moves to the leg that is nearest to origin, preferring an early one.
func (f *Follower) Locate(origin movement.Vec) {
	const same = 100 // units
	nearest := math.Inf(1)
	for leg := range f.Level.Route {
		from, to := f.Ends(leg)
		back := min(max(f.Remaining(leg, origin), 0), to.Sub(from).Len())
		if distance := to.Sub(f.Direction(leg).Scale(back)).Sub(origin).Len2D(); distance < nearest-same {
			f.Leg, nearest = leg, distance
		}
	}
}

// Bearing returns the heading from origin to the point that is ahead units further on the route. It looks no
// further than the end of a leg for which isExact is true.
func (f *Follower) Bearing(origin movement.Vec, ahead float64, isExact func(levels.Leg) bool) float64 {
	leg := f.Leg
	ahead -= f.Remaining(leg, origin)
	for ahead > 0 && leg+1 < len(f.Level.Route) && !isExact(f.Level.Route[leg]) {
		leg++
		from, to := f.Ends(leg)
		ahead -= to.Sub(from).Len()
	}
	_, to := f.Ends(leg)
	if f.Current().How == levels.Stop && !f.Done() {
		ahead = min(ahead, 0)
	}
	return to.Add(f.Direction(leg).Scale(ahead)).Sub(origin).Yaw()
}
