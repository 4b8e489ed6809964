// Package showme puts the search to a player's use: it shows how a level without a route is done, and
// how a run could have been done better. It decides what to ask the search, keeps what that finds,
// and words it. Its texts never call a thing impossible, or a line anyone's own.
package showme

import (
	"errors"
	"fmt"
	"math"
	"sync/atomic"

	"wishdir/game"
	"wishdir/game/line"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// Who is what a run that the search found is called.
const Who = "The search's line"

// Offers reports whether the search stands in for the expert at level: it has a finish, and no route.
func Offers(level *levels.File) bool { return level.Kind != levels.FreePlay && len(level.Route) == 0 }

var errStopped = errors.New("the player stopped the search")

// A searcher runs searches that another goroutine may stop.
type searcher struct {
	// Effort is the share of the usual budget to spend. At 0 it is all of it.
	Effort  float64
	stopped atomic.Bool
}

// Stop ends the search soon, with the best that it has. Any goroutine may call it.
func (s *searcher) Stop() { s.stopped.Store(true) }

// search runs the search of p, for its easiest line too if easiest is set, and calls improved with each new best. Being
// stopped by [searcher.Stop] is no error.
func (s *searcher) search(p line.Problem, easiest bool, monitor slow.Monitor, improved func(line.Result)) (line.Result, error) {
	budget, search := p.Budget(), line.New(p)
	if s.Effort > 0 {
		budget.Fastest, budget.Easiest = int(s.Effort*float64(budget.Fastest)), int(s.Effort*float64(budget.Easiest))
	}
	if !easiest {
		budget.Easiest = 0
	}
	var seen line.Result
	result, err := search.Run(budget, func(done float64) error {
		if best := search.Best(); best.Fastest != seen.Fastest || best.Nearest != seen.Nearest {
			seen = best
			improved(best)
		}
		if s.stopped.Load() {
			return errStopped
		}
		return monitor.Report(done)
	})
	if errors.Is(err, errStopped) {
		err = nil
	}
	return result, err
}

// playOn returns a copy of start on which l has been played, as a bot's run. It returns nil if l is, or if monitor stops it.
func playOn(start *game.Attempt, l *line.Line, monitor slow.Monitor) *game.Attempt {
	const reportEvery = 128 // ticks
	if l == nil {
		return nil
	}
	run := start.Clone()
	run.Aids = replay.Aids{Bot: true, Assists: start.Aids.Assists}
	for i, cmd := range l.Commands {
		if run.Step(cmd); i%reportEvery == 0 && monitor.Report(1) != nil {
			return nil
		}
	}
	return run
}

// bestOf returns the fastest line of result, or else its nearest try, or nil.
func bestOf(result line.Result) *line.Line {
	if result.Fastest == nil && result.Nearest != nil {
		return &result.Nearest.Line
	}
	return result.Fastest
}

// describeMiss says how near miss came, which may be nil.
func describeMiss(miss *line.Miss) string {
	switch {
	case miss == nil:
		return ""
	case miss.AtShutDoor:
		return fmt.Sprintf("A shut door is in the way to %s, and the search did not get it open.", miss.Target)
	case miss.Away < 1:
		return fmt.Sprintf("Its nearest try touched %s, but not in a way that counts.", miss.Target)
	}
	return fmt.Sprintf("Its nearest try came within %s of %s.", game.Count(math.Ceil(miss.Away), "unit"), miss.Target)
}
