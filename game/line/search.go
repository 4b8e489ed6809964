package line

import (
	"errors"
	"math"
	"math/rand/v2"
	"sync/atomic"

	"wishdir/game/judge"
	"wishdir/movement/slow"
)

// Why a problem cannot be searched.
var (
	ErrNoFinish = errors.New("the level has no finish to find a line to")
	ErrOver     = errors.New("the run is already over at that point")
)

// A Search looks for the lines of one problem.
type Search struct {
	problem Problem
	best    atomic.Pointer[Result]
}

// New returns a search of p that has not begun.
func New(p Problem) *Search {
	s := &Search{problem: p}
	s.best.Store(&Result{})
	return s
}

// Best returns what has been found so far. Any goroutine may call it, at any time.
func (s *Search) Best() Result { return *s.best.Load() }

// Budget returns the usual budget for p, which grows with its length.
func (p *Problem) Budget() Budget {
	const perUnit, least, most = 6000, 6_000_000, 60_000_000
	c := newCourse(p)
	if len(c.targets) == 0 {
		return Budget{}
	}
	ticks := int(clamp(perUnit*c.newPath(p.Guide).points[0].left, least, most))
	return Budget{Fastest: ticks, Easiest: ticks / 2}
}

// Run searches on every core until budget is spent, and returns the result. If monitor stops it, it returns that
// error with the best so far.
func (s *Search) Run(budget Budget, monitor slow.Monitor) (Result, error) {
	c := newCourse(&s.problem)
	switch {
	case c.Landing == nil && c.Judge.Outcome() != judge.Playing:
		return Result{}, ErrOver
	case len(c.targets) == 0:
		return Result{}, ErrNoFinish
	}
	w := newCrew(c, budget.Fastest+budget.Easiest, monitor)
	h := hunt{course: c, crew: w, beam: beam{course: c, crew: w}, best: &s.best, random: rand.New(rand.NewPCG(1, 2)), scout: newScout(w)}
	if h.findFastest(budget.Fastest); h.fastest.plan != nil && budget.Easiest > 0 && w.err == nil {
		h.result.Easiest = h.result.Fastest
	}
	h.publish()
	return h.result, w.err
}

// A hunt is a search in progress.
type hunt struct {
	*course
	crew   *crew
	beam   beam
	scout  *scout
	random *rand.Rand

	fastest solution
	result  Result
	best    *atomic.Pointer[Result]
}

// publish lets other goroutines see the result.
func (h *hunt) publish() {
	h.result.Ticks = h.crew.played()
	h.best.Store(new(h.result))
}

// findFastest plays ever wider passes, and polishes what they find, until the crew has played limit ticks.
func (h *hunt) findFastest(limit int) {
	const firstWidth, widest, growth = 40, 6000, 2.5
	h.fastest.cost = math.Inf(1)
	nearest := math.Inf(1)
	for i, width := 0, firstWidth; h.crew.mayPlay(limit); i++ {
		terms := pass{compass: h.scout.next(), width: width, layer: h.hold, taste: tastes[i%len(tastes)], toBeat: math.MaxInt32, limit: limit}
		if h.fastest.plan != nil {
			terms.toBeat = int32(h.fastest.cost*1.1) + 1
		}
		before := h.crew.played()
		found, missed := h.beam.search(terms)
		spent := h.crew.played() - before
		h.scout.note(found != nil, missed)
		if found != nil {
			s := solution{found, h.beam.arrival.cost}
			h.offer(s)
			h.offer(polish(h.crew, s, min(limit, h.crew.played()+spent/2), h.random))
		} else if h.fastest.plan == nil && h.beam.nearest.cost < nearest {
			nearest = h.beam.nearest.cost
			h.noteMiss(missed)
		}
		affordable := float64(limit-h.crew.played()) / float64(spent+1) * 0.7
		if affordable < 0.5 && h.fastest.plan != nil {
			break
		}
		width = int(clamp(float64(width)*min(h.scout.growth(growth), affordable), firstWidth, widest))
	}
	if h.fastest.plan != nil {
		h.offer(polish(h.crew, h.fastest, limit, h.random))
	}
}

// offer makes s the fastest line if it is.
func (h *hunt) offer(s solution) {
	if s.cost < h.fastest.cost {
		h.fastest, h.result.Fastest, h.result.Nearest = s, h.crew.players[0].lineOf(s.plan), nil
		h.publish()
	}
}

// noteMiss makes moves the nearest try.
func (h *hunt) noteMiss(moves plan) {
	p, r := h.crew.players[0], h.start()
	for _, m := range moves {
		p.step(&r, m)
	}
	next := &h.targets[h.stage(&r)]
	h.result.Nearest = &Miss{*p.lineOf(moves), next.name, next.away(r.state.Origin)}
	h.publish()
}
