package line

import (
	"errors"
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

// Budget returns the usual budget for p, which grows with its length and its tick rate.
func (p *Problem) Budget() Budget {
	const perUnit, least, most, usualTick = 3000, 5_000_000, 40_000_000, 0.013
	c := newCourse(p)
	if len(c.targets) == 0 {
		return Budget{}
	}
	ticks := int(min(max(perUnit*c.newPath(p.Guide).points[0].left, least)*max(1, usualTick/c.dt), most))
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
	if h.findFastest(budget.Fastest, budget.Enough); h.fastest.plan != nil && budget.Easiest > 0 && w.err == nil {
		h.findEasiest(budget.Easiest)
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
	// alongFastest is a compass that follows it, or nil until one is needed.
	alongFastest compass
	// nearestStage is the index of the target that the nearest miss had next.
	nearestStage int

	result Result
	best   *atomic.Pointer[Result]
}

// publish lets other goroutines see the result.
func (h *hunt) publish() {
	h.result.Ticks = h.crew.played()
	h.best.Store(new(h.result))
}
