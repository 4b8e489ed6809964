package demo

import (
	"cmp"
	"slices"

	"wishdir/game/demo/internal/rebuild"
)

// A Chain is two or more hops in a row that carry the speed on, of which some are plain strafing.
type Chain struct {
	Hops []Hop
	// Share is that of the possible gain which those won. It is 0 where a demo shows no causes.
	Share float64
}

// Gain returns the change of speed in an average hop.
func (c Chain) Gain() float64 {
	return (c.Hops[len(c.Hops)-1].EndSpeed - c.Hops[0].StartSpeed) / float64(len(c.Hops))
}

// endsChain reports whether the speed after a hop owes little to the speed before it.
func endsChain(h Hop) bool {
	return !h.IsPlain() && h.doubt != rebuild.Cornered && h.doubt != rebuild.Touched
}

// leastJudged hops say anything of a player's habits.
const leastJudged = 3

// Chains returns them all, the best first.
func (f *Track) Chains() (chains []Chain) {
	for from := 0; from < len(f.Hops); from++ {
		to, sum := from, Hop{}
		for ; to < len(f.Hops) && !endsChain(f.Hops[to]); to++ {
			if f.Hops[to].IsPlain() {
				sum.Add(&f.Hops[to].Account)
			}
		}
		if chain := (Chain{Hops: f.Hops[from:to]}); to-from >= 2 && slices.ContainsFunc(chain.Hops, func(h Hop) bool { return h.IsPlain() }) {
			if f.Keys != NoKeys {
				chain.Share = sum.Share()
			}
			chains = append(chains, chain)
		}
		from = to
	}
	slices.SortStableFunc(chains, func(a, b Chain) int { return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(b.Gain(), a.Gain())) })
	return chains
}

// BestRun returns the quickest of the timed runs, and false if there are none.
func (f *Track) BestRun() (TimedRun, bool) {
	if len(f.TimedRuns) == 0 {
		return TimedRun{}, false
	}
	return slices.MinFunc(f.TimedRuns, func(a, b TimedRun) int { return a.Millis - b.Millis }), true
}

// Highlight returns the positions between which a demo is most worth comparing: its best
// timed run, or a long one's best chain, or else all from its first take-off.
func (f *Track) Highlight() (from, to int) {
	const long = 60 // seconds
	if run, timed := f.BestRun(); timed {
		return run.From, run.To
	}
	if chains := f.Chains(); f.Seconds > long && len(chains) > 0 {
		return chains[0].Hops[0].From, chains[0].Hops[len(chains[0].Hops)-1].To
	}
	if len(f.Hops) > 0 {
		from = f.Hops[0].From
	}
	return from, f.ticks.Len()
}
