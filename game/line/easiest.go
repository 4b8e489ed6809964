package line

import (
	"math"
	"slices"
)

// rocketBurden is how much more slack a line needs for each rocket or grenade, to be as easy: there is more to learn.
const rocketBurden = 0.4

// An ease is how well the modelled hand plays a plan.
type ease struct {
	// slack is the share of its tries that arrive. merit also gives a little for how far the others get, which tells
	// long lines apart.
	slack, merit float64
}

// add takes in one of tries at l, which was made or got through share of it.
func (e *ease) add(l *lesson, made bool, share float64, tries int) {
	const partCredit = 0.3
	worth := 1 / (1 + float64(rocketBurden*float64(l.rockets)))
	if made {
		e.slack += 1 / float64(tries)
		e.merit += worth / float64(tries)
	} else {
		e.merit += partCredit * share * worth / float64(tries)
	}
}

// Each use of the hand has its own luck, so that a line is not rated by the tries for which it was chosen.
const (
	choosingLuck = iota << 32
	easingLuck
	confirmingLuck
	ratingLuck
)

// findEasiest spends budget on the line with most slack. It chooses among the fastest and those of careful passes, and
// then edits that one.
func (h *hunt) findEasiest(budget int) {
	const firstWidth, growth, mostFromPass, fewestTries, mostTries = 50, 1.25, 5, 8, 100
	began := h.crew.played()
	tries := min(max(budget/len(h.fastest.plan)/40, fewestTries), mostTries)
	best, bestEase := h.fastest.plan, h.easeOf(h.fastest.plan, tries, choosingLuck)
	limit := began + budget*6/10
	for i, width := 0, float64(firstWidth); h.crew.mayPlay(limit) && bestEase.slack < 0.999; i, width = i+1, width*growth {
		terms := pass{compass: h.compassFor(i), width: int(width), layer: h.hold * int32(2-i%2), taste: tastes[i%len(tastes)], toBeat: h.slowest(), limit: limit}
		terms.careful, terms.ducks, terms.throws = true, h.scout.ducks, h.throwsIn(i)
		found, _ := h.beam.search(terms)
		for _, s := range found[:min(len(found), mostFromPass)] {
			// A few tries weed most of them out.
			if h.easeOf(s.plan, fewestTries, choosingLuck).merit < 0.7*bestEase.merit {
				continue
			}
			if e := h.easeOf(s.plan, tries, choosingLuck); e.merit > bestEase.merit {
				best, bestEase = s.plan, e
			}
		}
	}
	if eased := h.easePlan(best, max(tries/4, fewestTries), began+budget-4*tries*len(best)); !slices.Equal(eased, best) &&
		h.easeOf(eased, tries, confirmingLuck).merit > h.easeOf(best, tries, confirmingLuck).merit {
		best = eased
	}
	fastest, easiest := *h.result.Fastest, h.crew.players[0].lineOf(best)
	fastest.Slack, easiest.Slack = h.easeOf(h.fastest.plan, tries, ratingLuck).slack, h.easeOf(best, tries, ratingLuck).slack
	if fastest.Slack > easiest.Slack || slices.Equal(best, h.fastest.plan) {
		easiest = &fastest
	}
	if h.crew.err == nil {
		h.result.Fastest, h.result.Easiest = &fastest, easiest
	}
}

// slowest returns the most ticks on the clock that the easiest line may take.
func (h *hunt) slowest() int32 {
	const share, seconds = 1.3, 1.5
	return int32(float64(share*h.fastest.cost) + seconds/h.dt)
}

// easeOf has the modelled hand make tries at moves, with luck.
func (h *hunt) easeOf(moves plan, tries int, luck uint64) (e ease) {
	l := h.crew.players[0].learn(moves)
	made, shares := make([]bool, tries), make([]float64, tries)
	h.crew.each(tries, func(p *player, i int) { made[i], shares[i] = p.tryOut(l, luck+uint64(i)) })
	for i := range tries {
		e.add(l, made[i], shares[i], tries)
	}
	e.slack = math.Round(e.slack*float64(tries)) / float64(tries)
	return e
}

// easePlan tries small edits of moves, and keeps each that wins the hand another of its tries, until the crew has played limit ticks.
func (h *hunt) easePlan(moves plan, tries, limit int) plan {
	const editsPerRound, spareTicks = 8, 8
	var edits [editsPerRound]struct {
		plan plan
		ease
	}
	for best := h.easeOf(moves, tries, easingLuck); best.slack < 1 && h.crew.mayPlay(limit); {
		for i := range edits {
			edits[i].plan, _ = edit(slices.Clone(moves), h.random)
			edits[i].plan, edits[i].ease = append(edits[i].plan, slices.Repeat(moves[len(moves)-1:], spareTicks)...), ease{}
		}
		h.crew.each(len(edits), func(p *player, i int) {
			e := &edits[i]
			s := p.finish(p.start(), e.plan)
			if e.plan = s.plan; s.cost > float64(min(h.slowest(), int32(len(s.plan)+1))) {
				return
			}
			l := p.learn(s.plan)
			for try := 0; try < tries && e.merit+float64(tries-try)/float64(tries) > best.merit; try++ {
				made, share := p.tryOut(l, easingLuck+uint64(try))
				e.add(l, made, share, tries)
			}
		})
		for _, e := range edits {
			if e.merit > best.merit+0.5/float64(tries) {
				moves, best = e.plan, e.ease
			}
		}
	}
	return moves
}
