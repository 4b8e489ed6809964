package line

import (
	"cmp"
	"math"
	"slices"

	"wishdir/movement"
)

// findFastest plays ever wider passes, and polishes what they find, until the crew has played limit ticks. enough is
// as in [Budget].
func (h *hunt) findFastest(limit, enough int) {
	const (
		firstWidth, widest, growth = 40, 6000, 1.4
		// A line is polished if it takes no more than promising times as long as the fastest.
		promising = 1.06
	)
	h.fastest.cost = math.Inf(1)
	h.noteMiss(nil)
	for i, width, atWidest := 0, float64(firstWidth), 0; h.crew.mayPlay(limit) && atWidest < len(tastes); i++ {
		terms := pass{compass: h.compassFor(i), width: int(width), layer: h.hold, taste: tastes[i%len(tastes)], limit: limit, ducks: h.scout.ducks, throws: h.throwsIn(i)}
		terms.toBeat = int32(min(float64(h.fastest.cost*promising)+1, math.MaxInt32))
		before := h.crew.played()
		found, missed := h.beam.search(terms)
		spent := h.crew.played() - before
		if h.scout.note(terms.compass, found, missed); h.fastest.plan == nil {
			h.noteMiss(missed)
		}
		if found != nil {
			h.offer(found[0])
			h.offer(polish(h.crew, found[0], min(limit, h.crew.played()+spent/3), h.random))
			limit = min(limit, cmp.Or(enough, limit))
		}
		// The next pass is no wider than can be paid for, with some left over to polish it.
		affordable := 0.7 * float64(limit-h.crew.played()) / float64(spent+1)
		if affordable < 0.5 && h.fastest.plan != nil {
			break
		}
		if width = clamp(width*min(growth, affordable), firstWidth, widest); width == widest {
			atWidest++
		}
	}
	if h.fastest.plan != nil {
		h.offer(polish(h.crew, h.fastest, limit, h.random))
	}
}

// compassFor returns the compass for the pass with index. Once there is a line, every other pass follows that.
func (h *hunt) compassFor(index int) compass {
	if h.fastest.plan == nil || index%2 == 0 {
		return h.scout.next()
	}
	if h.alongFastest == nil {
		h.alongFastest = h.newStiledPath(h.result.Fastest.Path, 0)
	}
	return h.alongFastest
}

// throwsIn reports whether the pass with index tries grenades where it also has rockets. Those need no wait, so that is only
// while nothing else gives a line.
func (h *hunt) throwsIn(index int) bool {
	if h.fastest.plan == nil {
		return index%2 == 1
	}
	return slices.ContainsFunc(h.fastest.plan, func(m move) bool { return m.shot.weapon == movement.GrenadeLauncher })
}

// offer makes s the fastest line if it is.
func (h *hunt) offer(s solution) {
	if s.cost < h.fastest.cost {
		h.fastest, h.alongFastest = s, nil
		h.result.Fastest, h.result.Nearest = h.crew.players[0].lineOf(s.plan), nil
		h.publish()
	}
}

// noteMiss makes moves the nearest try if they pass more targets, or end nearer to the next.
func (h *hunt) noteMiss(moves plan) {
	p, r := h.crew.players[0], h.start()
	for _, m := range moves {
		p.step(&r, m)
	}
	stage := h.stage(&r)
	next := &h.targets[stage]
	away, old := next.away(r.state.Origin), h.result.Nearest
	if old == nil || len(old.Commands) == 0 || stage > h.nearestStage || stage == h.nearestStage && away < old.Away {
		h.result.Nearest, h.nearestStage = &Miss{*p.lineOf(moves), next.name, away, h.scout.barred || h.isAtShutDoor(&r.state, next.at)}, stage
		h.publish()
	}
}
