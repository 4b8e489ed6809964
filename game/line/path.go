package line

import (
	"math"
	"slices"

	"wishdir/levels/maps"
	"wishdir/movement"
)

const (
	// pathSpacing is the distance between the points of a path.
	pathSpacing = 24
	// A runner is looked for this many points behind and ahead of its last place, and makes for the point lookAhead on.
	searchBehind, searchAhead, lookAhead = 3, 14, 8
	// jumpHeight is about how high a jump rises.
	jumpHeight = 45
)

// A path is a compass that follows a guide.
type path struct {
	*course
	points []pathPoint
	// limits has, for each stage, the last point that a runner is credited with until it reaches that target.
	limits []int32
	// movers are those that it goes through or over.
	movers []*maps.Mover
}

type pathPoint struct {
	at    movement.Vec
	along movement.Vec // a level unit vector, or zero
	ahead movement.Vec // where to make for
	// lowest is the height of a runner who is here and has not jumped.
	lowest float64
	left   float64
	// floor is the height of a runner on the ground under it, if that is footing, and no pit that the way crosses.
	floor   float64
	footing bool
	brink   float64 // how far short of it that floor begins
	// catches says that a runner who gets here needs no floor: it is in water, at a teleporter or in a target.
	catches bool
	leaves  bool // by a teleporter, to the next point
	// wait is the most seconds for which a mover may hold a runner up here.
	wait float64
}

// newPath returns the path from the start along guide, with a straight line to each target that guide does not reach.
func (c *course) newPath(guide []movement.Vec) *path {
	const nearEnough = 32
	var whole, p path
	c.extend(&whole, c.Start.Origin)
	for _, at := range guide {
		c.extend(&whole, at)
	}
	rest := whole.points
	for i := range c.targets {
		t := &c.targets[i]
		reached := nearestTo(t, rest)
		if i == len(c.targets)-1 && t.away(rest[len(rest)-1].at) <= nearEnough {
			reached = len(rest) - 1 // it may have flown over the landing before it came down there
		}
		if !t.optional || len(guide) == 0 {
			for _, point := range rest[:reached+1] {
				c.extend(&p, point.at)
			}
			if rest = rest[reached:]; t.away(rest[0].at) > 0 {
				c.extend(&p, t.at)
				p.points[len(p.points)-1].at = t.at
				rest[0].at = t.at
			}
		}
		p.limits = append(p.limits, int32(len(p.points)-1))
	}
	for i := len(c.targets) - 2; i >= 0; i-- {
		if c.targets[i].optional {
			p.limits[i] = p.limits[i+1]
		}
	}
	p.course = c
	p.survey()
	p.findMovers()
	p.findFooting()
	p.measure()
	return &p
}

// nearestTo returns the index of the first of points that is in t, or else of the nearest.
func nearestTo(t *target, points []pathPoint) (nearest int) {
	least := math.Inf(1)
	for i := 0; i < len(points) && least > 0; i++ {
		if away := t.away(points[i].at); away < least {
			nearest, least = i, away
		}
	}
	return nearest
}

// extend adds evenly spaced points to p, as far towards to as they go.
func (c *course) extend(p *path, to movement.Vec) {
	if len(p.points) == 0 {
		p.points = append(p.points, pathPoint{at: to})
	}
	last := &p.points[len(p.points)-1]
	if c.teleports(last.at, to) {
		last.leaves = true
		p.points = append(p.points, pathPoint{at: to})
		return
	}
	from, length := last.at, to.Sub(last.at).Len()
	for gone := float64(pathSpacing); gone <= length+1e-6; gone += pathSpacing {
		p.points = append(p.points, pathPoint{at: from.Lerp(to, gone/length)})
	}
}

// teleports reports whether a teleporter leads from about from to about to.
func (c *course) teleports(from, to movement.Vec) bool {
	const about = 96
	if c.Level.Stage == nil || to.Sub(from).Len() < about {
		return false
	}
	arrives := func(e movement.Effect) bool { return e.Kind == movement.Teleport && e.To.Sub(to).Len() < about }
	return slices.ContainsFunc(c.Level.Stage.Triggers, func(t movement.Trigger) bool {
		return (&target{low: t.Low, high: t.High}).away(from) < about && slices.ContainsFunc(t.Effects, arrives)
	})
}

// survey works out which way p leads at each point.
func (p *path) survey() {
	end := len(p.points) - 1 // of the stretch between teleporters
	for i := end; i >= 0; i-- {
		point := &p.points[i]
		if point.leaves {
			end = i
		} else if i < end {
			point.along = levelUnit(p.points[i+1].at.Sub(point.at))
		}
		point.ahead = p.points[min(i+lookAhead, end)].at
		if stop := &p.points[end]; stop.leaves && end > 0 && i+lookAhead > end { // on into the teleporter
			point.ahead = stop.at.Add(stop.at.Sub(p.points[end-1].at).Scale(2))
		}
	}
}

// measure works out how far each point of p is from the end. A climb counts for more than its height: it
// costs speed, and a runner who has made it must still be ahead of those who circle before it.
func (p *path) measure() {
	const climbLength = 2
	length, height := 0.0, p.points[0].lowest
	for i := 1; i < len(p.points); i++ {
		before, point := &p.points[i-1], &p.points[i]
		if !before.leaves {
			length += point.at.Sub(before.at).Len2D() + float64(climbLength*max(0, point.lowest-height))
		}
		if height = max(height, point.lowest); before.leaves || point.lowest == point.floor {
			height = point.lowest
		}
		point.left = -length
	}
	for i := range p.points {
		p.points[i].left += length
	}
}

func (p *path) read(state *movement.State, stage int, place int32, seconds float64, strict bool) bearing {
	const (
		belowCost  = 3
		aboveShare = 0.25 // of the height over a point, in choosing the nearest
	)
	origin, limit := state.Origin, p.limits[stage]
	freeWidth, asideCost, ahead := 64.0, 0.5, int32(searchAhead)
	if strict {
		freeWidth, asideCost, ahead = 20, 2, 1+int32(1.3*seconds*state.Velocity.Len()/pathSpacing)
	}
	first, last := max(min(place, limit)-searchBehind, 0), min(place+ahead, limit)
	if place == anywhere {
		last = limit
	}
	least := math.Inf(1)
	for i := first; i <= last; i++ {
		if i > first && origin.Z < p.points[i].lowest-jumpHeight-movement.StepHeight {
			continue // passing far under a place is not reaching it
		}
		off := origin.Sub(p.points[i].at)
		if off.Z > 0 {
			off.Z *= aboveShare
		}
		if squared := off.Dot(off); squared <= least {
			place, least = i, squared
		}
	}
	point := &p.points[place]
	off := origin.Sub(point.at).Flat()
	b := bearing{place: place, left: point.left, onward: levelUnit(point.ahead.Sub(origin)), height: point.ahead.Z, wait: point.wait}
	if (place == limit || point.leaves) && off.Len2D() > pathSpacing || int(place) == len(p.points)-1 {
		b.left, b.onward = b.left+off.Len2D(), levelUnit(off.Scale(-1))
	} else {
		b.left -= clamp(off.Dot(point.along), -pathSpacing, pathSpacing)
		b.astray = float64(asideCost * max(0, off.Len2D()-freeWidth))
	}
	b.astray += float64(belowCost * max(0, point.lowest-movement.StepHeight-origin.Z))
	if !state.OnGround && state.Immersion == movement.Dry {
		b.peril = p.peril(state, place)
	}
	return b
}
