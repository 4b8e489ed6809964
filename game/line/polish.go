package line

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// editsPerRound is how many edits of one plan are tried side by side. It must not depend on the number of cores.
	editsPerRound = 24
	// straightenings is how many of those are made by [straighten].
	straightenings = 2
	// snapshotEvery is the number of ticks between the runners from which edits are played.
	snapshotEvery = 8
)

// A solution is a plan that arrives on its last tick.
type solution struct {
	plan plan
	cost float64
}

// An edited plan differs from the one that it was made from at the tick first, and not before.
type edited struct {
	solution
	first int
}

// polish tries small edits of s, keeps those that are faster, and returns the result. It goes on until the crew has
// played limit ticks, or the edits have long stopped helping.
func polish(w *crew, s solution, limit int, random *rand.Rand) solution {
	const patience = 60 // rounds
	var edits [editsPerRound]edited
	snapshots := w.players[0].snapshots(s.plan, nil, 0)
	for idle := 0; idle < patience && w.mayPlay(limit); idle++ {
		for i := range edits {
			e := &edits[i]
			if e.plan = append(e.plan[:0], s.plan...); i < straightenings {
				e.first = straighten(e.plan, snapshots, random)
			} else {
				e.plan, e.first = edit(e.plan, random)
			}
		}
		played := w.each(len(edits), func(p *player, i int) {
			e := &edits[i]
			e.solution = p.finish(snapshots[e.first/snapshotEvery], e.plan)
		})
		best := &edits[0]
		for i := range edits {
			if edits[i].cost < best.cost {
				best = &edits[i]
			}
		}
		if played && best.cost < s.cost {
			if best.cost < s.cost-0.002 {
				idle = 0
			}
			s = solution{slices.Clone(best.plan), best.cost}
			snapshots = w.players[0].snapshots(s.plan, snapshots, best.first)
		}
	}
	return s
}

// snapshots returns the runner before every snapshotEvery-th tick of moves. Those of known hold up to the tick first.
func (p *player) snapshots(moves plan, known []runner, first int) []runner {
	if len(known) == 0 {
		known = append(known, p.start())
	}
	known = known[:first/snapshotEvery+1]
	for r := known[len(known)-1]; int(r.ticks) < len(moves); {
		if p.step(&r, moves[r.ticks]); r.ticks%snapshotEvery == 0 {
			known = append(known, r)
		}
	}
	return known
}

// finish plays the rest of moves from r, and returns them as far as they were needed. The cost is infinite unless they arrive.
func (p *player) finish(r runner, moves plan) solution {
	for r.fate == running && int(r.ticks) < len(moves) {
		p.step(&r, moves[r.ticks])
	}
	if r.fate != arrived {
		return solution{moves, math.Inf(1)}
	}
	return solution{moves[:r.ticks], p.costOf(&r)}
}
