package way

import (
	"slices"

	"wishdir/movement/slow"
)

// A trail is the nodes of a way.
type trail struct {
	nodes []node
	// passed counts the goals that it gets through.
	passed int
	// outlooks has the one at its start, and the one after each errand.
	outlooks []*outlook
}

// trail returns the one from start through as many of goals as can be passed, and then towards the next. before is
// how many of the finder's own have been passed. Each leg tries grains in turn.
func (f *Finder) trail(start node, before int, goals []Goal, grains []grain, monitor slow.Monitor) (trail, error) {
	l := leg{Finder: f.under(f.outlook), trails: [][]node{{start}}, known: map[uint64]int32{}, carries: map[uint64]float32{}}
	t := trail{outlooks: []*outlook{f.outlook}}
	for ; t.passed < len(goals); t.passed++ {
		goal, isLast, part := goals[t.passed].inset(clearance), t.passed == len(goals)-1, monitor.Step(t.passed, len(goals))
		l.later = f.later(before + t.passed)
		l.aimAt(goal, isLast)
		arrivals, err := l.pursue(grains, part)
		if err != nil {
			return t, err
		}
		if len(arrivals) == 0 {
			t.nodes = l.trailTo(l.nearest)
			outlooks, err := l.runErrands(grains, part.Part(1, 1))
			if err != nil || outlooks == nil {
				return t, err
			}
			l.aimAt(goal, isLast)
			if arrivals, err = l.pursue(grains, part.Part(1, 1)); len(arrivals) == 0 {
				return t, err
			}
			t.outlooks = append(t.outlooks, outlooks...)
		}
		l.goOnFrom(arrivals)
	}
	t.nodes = l.trails[0]
	return t, nil
}

// runErrands goes to the handles that the goal, which has just been missed, needs. It returns the outlook after each, or nil if they
// are of no help.
func (l *leg) runErrands(grains []grain, monitor slow.Monitor) (outlooks []*outlook, err error) {
	errands, err := l.errandsFor(grains, monitor)
	for i := range errands {
		l.aimAt(Goal{handle: &errands[i].Handle}, false)
		arrivals, err := l.pursue(grains, monitor)
		if len(arrivals) == 0 {
			return nil, err
		}
		for _, arrival := range arrivals {
			l.nodes[arrival].arrived, l.nodes[arrival].works = false, true
		}
		l.goOnFrom(arrivals)
		l.outlook = l.outlookAfter(partsOf(l.worked, errands[i:i+1]))
		outlooks = append(outlooks, l.outlook)
	}
	return outlooks, err
}

func (l *leg) aimAt(goal Goal, isLast bool) {
	l.goal, l.isLast, l.beacons = goal, isLast, beaconsOf(l.level, goal)
}

// pursue searches with each of grains in turn, until one arrives or runs out of places before it runs out of nodes.
func (l *leg) pursue(grains []grain, monitor slow.Monitor) (arrivals []int32, err error) {
	for try := range grains {
		l.grain = grains[try]
		if arrivals, err = l.search(monitor.Step(try, len(grains))); err != nil || len(arrivals) > 0 || len(l.nodes) < l.mostNodes {
			break
		}
	}
	return arrivals, err
}

// trailTo returns all the nodes from the finder's start to the one with the index i.
func (l *leg) trailTo(i int32) []node {
	var back []node
	for ; l.nodes[i].parent >= 0; i = l.nodes[i].parent {
		back = append(back, l.nodes[i])
	}
	slices.Reverse(back)
	return slices.Concat(l.trails[i], back)
}

// goOnFrom makes arrivals the starts of the next search.
func (l *leg) goOnFrom(arrivals []int32) {
	next := make([][]node, len(arrivals))
	for i, arrival := range arrivals {
		next[i] = l.trailTo(arrival)
	}
	l.trails = next
}
