package line

import (
	"math"
	"slices"

	"wishdir/game/line/way"
	"wishdir/movement"
)

// mostLeads bounds the ways that a scout works out.
const mostLeads = 6

// A scout gives each pass of a search its compass. Without a guide it works out a way, and another for each that a pass
// fails on: with a run-up to the leap that was missed, or else without that leap.
type scout struct {
	*course
	crew   *crew
	finder *way.Finder // nil if there is a guide, or no other way
	leads  []lead
	// passes counts those that have been given a compass, and latest is the index of the last one's lead.
	passes, latest int
	// fastest is the index of the lead that has given the line of the least cost, or −1.
	fastest int
	least   float64
	// ducks says that the start, the guide or the only way needs a crouch.
	ducks bool
	// barred says that there is a way only through a door that stays shut.
	barred bool
}

// A lead is a compass, and how the passes on it have fared.
type lead struct {
	compass
	way      way.Way
	tries    int
	arrived  bool
	shortCut bool
	// missed is the index of the leap at which its latest pass failed, or −1.
	missed int
	// ranUp and doubted say that a way has been worked out with a run-up to that leap, and one without it.
	ranUp, doubted bool
}

// newScout returns the scout for the course of w.
func newScout(w *crew) *scout {
	c := w.players[0].course
	s := &scout{course: c, crew: w, fastest: -1, least: math.Inf(1), ducks: c.Start.Crouched}
	guide := c.Guide
	if len(guide) == 0 && c.Landing == nil && c.Tick == 0 {
		guide = c.routeGuide()
	}
	if len(guide) > 0 {
		s.leads = []lead{{compass: c.newStiledPath(guide, 0)}}
		s.ducks = s.ducks || c.passesLow(c.newPath(guide))
		return s
	}
	goals := way.Goals(c.Level, c.Judge.NextGate(), !c.hasRunUp)
	if c.Landing != nil {
		goals = []way.Goal{way.Near(*c.Landing, LandingReach)}
	}
	s.finder = way.New(c.Level, c.Rules, c.Start, goals)
	first, _ := s.finder.Find(s.monitor)
	if !first.Whole && c.Rules.Ruleset().IsQuake3() && !c.Start.Crouched {
		crouching := s.finder.Crouching()
		if low, _ := crouching.Find(s.monitor); low.Whole {
			s.finder, first, s.ducks = crouching, low, true
		}
	}
	if s.follow(first); !first.Whole {
		s.follow(way.Way{})
		s.barred, _ = s.finder.IsBarred(s.monitor)
		s.finder = nil
	}
	return s
}

// monitor lets the search's own pause and stop the finder. The crew keeps the error.
func (s *scout) monitor(float64) error {
	s.crew.report()
	return s.crew.err
}

// next returns the compass for a pass.
func (s *scout) next() compass {
	if s.passes == 1 {
		s.cutShort()
	}
	if s.fastest < 0 && s.passes > 0 && s.passes%2 == 0 {
		s.branch()
	}
	switch rival := s.rival(); {
	case s.fastest < 0:
		s.latest = s.leastTried()
	case rival >= 0 && s.latest != rival:
		s.latest = rival
	default:
		s.latest = s.fastest
	}
	s.passes++
	s.leads[s.latest].tries++
	return s.leads[s.latest].compass
}

// rival returns the index of a short cut that has yet to give a line and is worth another pass, or −1.
func (s *scout) rival() int {
	const mostTries = 3
	return slices.IndexFunc(s.leads, func(l lead) bool { return l.shortCut && !l.arrived && l.tries < mostTries })
}

// cutShort adds a bolder way if that is much shorter than the first, which may have gone round the very jump that was meant.
func (s *scout) cutShort() {
	const much = 0.8
	if s.finder == nil || len(s.targets) > 1 || len(s.leads[0].way.Points) == 0 {
		return
	}
	first := &s.leads[0].way
	enough := float64(much * first.Length())
	if first.Points[len(first.Points)-1].Origin.Sub(s.Start.Origin).Len2D() > enough {
		return
	}
	if bold, _ := s.finder.Bolder().Find(s.monitor); bold.Whole && bold.Length() < enough && s.follow(bold) {
		s.leads[len(s.leads)-1].shortCut = true
	}
}

// leastTried returns the index of the lead whose turn it is. The earlier leads, which are the shorter, get more turns.
func (s *scout) leastTried() (index int) {
	for i := range s.leads {
		if s.leads[i].tries*(i+2) < s.leads[index].tries*(index+2) {
			index = i
		}
	}
	return index
}

// note takes in the latest pass, if it was on one of the scout's compasses: the lines that it found, the best first, and the
// moves that came nearest.
func (s *scout) note(on compass, found []solution, moves plan) {
	l := &s.leads[s.latest]
	if on != l.compass {
		return
	}
	if len(found) > 0 && found[0].cost < s.least {
		s.fastest, s.least = s.latest, found[0].cost
	}
	if l.arrived = l.arrived || len(found) > 0; s.fastest >= 0 || s.finder == nil {
		return
	}
	tried := s.crew.players[0].lineOf(moves).Path
	nearest, end := 0, tried[len(tried)-1]
	for i, point := range l.way.Points {
		if point.Origin.Sub(end).Len() <= l.way.Points[nearest].Origin.Sub(end).Len() {
			nearest = i
		}
	}
	missed := -1
	for i, leap := range l.way.Leaps {
		if leap.First <= nearest+1 {
			missed = i
		}
	}
	if missed != l.missed {
		l.missed, l.ranUp, l.doubted = missed, l.way.Turn != 0, false
	}
}

// branch adds a lead that may get past a leap that has been missed, if there is one.
func (s *scout) branch() {
	for i := 0; i < len(s.leads) && s.finder != nil && len(s.leads) < mostLeads; i++ {
		l := &s.leads[i]
		if l.missed < 0 {
			continue
		}
		if !l.ranUp {
			l.ranUp = true
			if longer, found, _ := s.finder.WithRunUp(l.way, l.missed, s.monitor); found && s.follow(longer) {
				return
			}
		}
		if !l.doubted && l.way.Turn == 0 {
			l.doubted = true
			s.finder.Doubt(l.way.Leaps[l.missed])
			if other, _ := s.finder.Find(s.monitor); other.Whole {
				s.follow(other)
			}
			return
		}
	}
	if s.finder != nil {
		s.follow(way.Way{}) // the straight line
	}
}

// follow adds the lead along w, and reports false if there is one already.
func (s *scout) follow(w way.Way) bool {
	if slices.ContainsFunc(s.leads, func(l lead) bool { return slices.Equal(l.way.Points, w.Points) }) {
		return false
	}
	guide := make([]movement.Vec, len(w.Points))
	for i, point := range w.Points {
		guide[i] = point.Origin
	}
	s.leads = append(s.leads, lead{compass: s.newStiledPath(guide, w.Turn), way: w, missed: -1})
	return true
}
