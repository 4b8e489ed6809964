package line

import (
	"cmp"
	"slices"

	"wishdir/game/line/way"
	"wishdir/movement"
)

// toll is the distance that passing a pad, a teleporter or a handle is worth. Each may take a runner's speed, so those that keep theirs
// by going past would otherwise crowd out those that go through.
const toll = 2000

// A stile is a point of a path that a runner has to go through, before it is credited with what comes after.
type stile struct {
	at   int32
	kind stileKind
	// launch is the velocity that a pad gives.
	launch movement.Vec
	// handle is what is to be worked at a call.
	handle movement.Handle
	// upTo is the path as far as here.
	upTo *path
}

type stileKind uint8

const (
	hairpin stileKind = iota // where a run-up begins
	pad
	teleporter
	call // at a button, a trigger or an item
)

// isPassedBy reports whether a runner in state, whose last bearing was at place, has just gone through s, in world. A teleporter
// needs no test, as it puts the runner beyond.
func (s *stile) isPassedBy(world *movement.World, state *movement.State, place int32) bool {
	const nearTurn, nearPad, sameLaunch = 2, 8, 220 // in points, in points, and in u/s
	switch s.kind {
	case hairpin:
		return place >= s.at-nearTurn
	case pad:
		return place >= s.at-nearPad && !state.OnGround && state.Velocity.Sub(s.launch).Len() < sameLaunch
	case call:
		return place >= s.at-nearPad && !world.IsWaiting(state, s.handle.Part)
	}
	return false
}

// leadIn has b, the bearing of a runner at origin who has yet to pass s, a call, lead into its handle and not on along the path.
func (s *stile) leadIn(b *bearing, origin movement.Vec) {
	const near = 2 // points
	point, reach := &s.upTo.points[s.at], target{low: s.handle.Low, high: s.handle.High}
	switch {
	case b.place >= s.at-near:
		b.left, b.onward = point.left+reach.away(origin), levelUnit(reach.low.Lerp(reach.high, 0.5).Sub(origin))
	case b.place > s.at-lookAhead:
		b.onward = levelUnit(point.at.Sub(origin))
	}
}

// A stiledPath is a compass that follows a guide through its stiles.
type stiledPath struct {
	whole  *path
	stiles []stile // in order
}

// newStiledPath returns the compass along guide. turn is the index of the point of guide at which it doubles back, or 0.
func (c *course) newStiledPath(guide []movement.Vec, turn int) compass {
	p := &stiledPath{whole: c.newPath(guide)}
	points, from, launched := p.whole.points, 0, false
	// reach returns the index of the next point that is at origin.
	reach := func(origin movement.Vec) int32 {
		near := &target{low: origin, high: origin}
		if i := slices.IndexFunc(points[from:], func(point pathPoint) bool { return near.away(point.at) < pathSpacing }); i >= 0 {
			from += i + nearestTo(near, points[from+i:min(from+i+3, len(points))])
			return int32(from)
		}
		return anywhere
	}
	calls := way.CallsOf(c.Level, &c.Rules, &c.Start, guide)
	for i, origin := range guide {
		for _, made := range calls {
			if made.Index == i {
				p.add(stile{at: reach(origin), kind: call, handle: made.Handle})
			}
		}
		state, report := movement.State{Origin: origin}, movement.Report{}
		c.Level.World.Touch(&c.Rules, &state, &report)
		if i > 0 && i == turn {
			p.add(stile{at: reach(origin), kind: hairpin})
		} else if report.Launched && !launched {
			p.add(stile{at: reach(origin), kind: pad, launch: state.Velocity})
		}
		launched = report.Launched
	}
	for i := range points {
		if points[i].leaves {
			p.add(stile{at: int32(i), kind: teleporter})
		}
	}
	if len(p.stiles) == 0 {
		return p.whole
	}
	slices.SortStableFunc(p.stiles, func(a, b stile) int { return cmp.Compare(a.at, b.at) })
	return p
}

// add adds s, unless the path does not go on past it.
func (p *stiledPath) add(s stile) {
	points := p.whole.points
	if s.at == anywhere || int(s.at) >= len(points)-1 {
		return
	}
	s.upTo = new(*p.whole)
	s.upTo.limits = nil
	for _, limit := range p.whole.limits {
		s.upTo.limits = append(s.upTo.limits, min(limit, s.at))
	}
	for i := max(s.at-lookAhead, 0); i < s.at && s.kind == hairpin; i++ {
		points[i].ahead = points[s.at].at
	}
	if s.kind == teleporter {
		s.upTo = p.whole // which leads on into it
	}
	p.stiles = append(p.stiles, s)
}

func (p *stiledPath) read(state *movement.State, stage int, place int32, seconds float64, strict bool) bearing {
	along, least := p.whole, int32(0)
	var next *stile
	for i := 0; i < len(p.stiles) && place != anywhere; i++ {
		s := &p.stiles[i]
		if place <= s.at && (s.at >= p.whole.limits[stage] || !s.isPassedBy(p.whole.Level.World, state, place)) {
			along, next = s.upTo, s
			break
		}
		least = s.at + 1
		place = max(place, least)
	}
	b := along.read(state, stage, place, seconds, strict)
	if b.place = max(b.place, least); next != nil && next.kind == call && next.at < p.whole.limits[stage] {
		next.leadIn(&b, state.Origin)
	}
	for i := range p.stiles {
		if s := &p.stiles[i]; b.place <= s.at && s.kind != hairpin {
			b.left += toll
		}
	}
	return b
}
