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

// endsChain reports whether the speed after h owes little to the speed before it.
func endsChain(h Hop) bool {
	return !h.IsPlain() && h.doubt != rebuild.Cornered && h.doubt != rebuild.Touched
}

// leastJudged is the fewest plain hops that say anything of a player's habits.
const leastJudged = 3

// Chains returns the track's chains, the best first.
func (t *Track) Chains() (chains []Chain) {
	for from := 0; from < len(t.Hops); from++ {
		to, sum := from, Hop{}
		for ; to < len(t.Hops) && !endsChain(t.Hops[to]); to++ {
			if t.Hops[to].IsPlain() {
				sum.Add(&t.Hops[to].Account)
			}
		}
		if chain := (Chain{Hops: t.Hops[from:to]}); to-from >= 2 && slices.ContainsFunc(chain.Hops, func(h Hop) bool { return h.IsPlain() }) {
			if t.Keys != NoKeys {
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
func (t *Track) BestRun() (TimedRun, bool) {
	if len(t.TimedRuns) == 0 {
		return TimedRun{}, false
	}
	return slices.MinFunc(t.TimedRuns, func(a, b TimedRun) int { return a.Millis - b.Millis }), true
}

// Highlight returns the positions between which a demo is most worth comparing: its best
// timed run, or a long one's best chain, or else all from its first take-off.
func (t *Track) Highlight() (from, to int) {
	const long = 60 // seconds
	if run, timed := t.BestRun(); timed {
		return run.From, run.To
	}
	if chains := t.Chains(); t.Seconds > long && len(chains) > 0 {
		return chains[0].Hops[0].From, chains[0].Hops[len(chains[0].Hops)-1].To
	}
	if len(t.Hops) > 0 {
		from = t.Hops[0].From
	}
	return from, t.ticks.Len()
}
