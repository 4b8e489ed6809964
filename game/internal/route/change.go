package route

import (
	"slices"

	"wishdir/levels"
)

// Changed returns a copy of level in which change has been applied to each leg of the route, with its index.
func Changed(level *levels.Level, change func(i int, leg *levels.Leg)) *levels.Level {
	changed := *level
	changed.File = new(*level.File)
	changed.Route = slices.Clone(level.Route)
	for i := range changed.Route {
		change(i, &changed.Route[i])
	}
	return &changed
}

// Cut returns level with the corners of its route cut, whatever stands in them: each point is moved half way
// to the middle of its two neighbours.
func Cut(level *levels.Level) *levels.Level {
	f := Follower{Level: level}
	return Changed(level, func(i int, leg *levels.Leg) {
		if before, _ := f.Ends(i); i+1 < len(level.Route) {
			leg.To = leg.To.Lerp(before.Lerp(level.Route[i+1].To, 0.5), 0.5)
		}
	})
}
