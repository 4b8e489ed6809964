package demo

import (
	"fmt"
	"iter"
	"slices"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// mostStudied is how many judged hops at the end of a demo its advice is about.
const mostStudied = 400

// observe returns hops, which are judged ones, as evidence about a. The circle jump is sought
// between the positions from and to.
func (t *Track) observe(a *game.Attempt, hops []Hop, from, to int) *coach.Observation {
	hops = hops[max(0, len(hops)-mostStudied):]
	mean := t.MeanHop()
	o := &coach.Observation{
		Rules: &t.ticks.Rules, Length: a.Tick(), Ticks: t.ticksOf(hops), Title: func(cause levels.Cause) string { return t.Title(cause, &mean) },
		CircleJump: t.circleJump(a.Samples(), from, to), Crouched: mean.Crouched, OnlyPushes: t.seesOnlyPushes(), NoAdvice: t.noAdvice(),
	}
	for i := range hops {
		o.Account.Add(&hops[i].Account)
	}
	return o
}

func (t *Track) ticksOf(hops []Hop) iter.Seq[coach.ObservedTick] {
	return func(yield func(coach.ObservedTick) bool) {
		var played ledger.Tick // allocated once for them all
		for i, hop := range hops {
			afterStop := i > 0 && slices.ContainsFunc(t.Hops[hops[i-1].Number:hop.Number-1], endsChain)
			from, afterGap := hop.From, i == 0 || hops[i-1].To != hop.From
			if afterGap {
				from-- // its take-off
			}
			for tick := from; tick < hop.To; tick++ {
				played = t.ticks.Tick(tick)
				if !yield(coach.ObservedTick{
					Index: tick, Rules: t.ticks.RulesAt(tick), Whole: &played, Known: t.ticks.Observed(&played),
					AfterGap: afterGap && tick == from, AfterStop: afterStop && tick == from,
				}) {
					return
				}
			}
		}
	}
}

// circleJump returns the speed of the best circle jump between the positions from and to of
// samples, or 0. It looks at every take-off, since the hop that follows one often turns too far to
// be judged.
func (t *Track) circleJump(samples []game.Sample, from, to int) float64 {
	var best coach.RunUp
	for tick := from; tick < to && t.Keys != NoKeys; tick++ {
		before, after := &samples[tick], &samples[tick+1]
		if t.ticks.Event(tick) >= rebuild.JumpPad || !before.OnGround {
			best.Interrupt()
			continue
		}
		best.Add(after.Speed(), t.ticks.RulesAt(tick).Get(movement.MaxSpeed), t.ticks.Command(tick).Seconds, after.Jumped)
	}
	return best.Best
}

// noAdvice says why the track can get no advice, or returns "".
func (t *Track) noAdvice() string {
	switch judged := len(t.Judged()); {
	case len(t.Hops) == 0:
		return "This demo has no hops to coach."
	case t.Keys == NoKeys:
		return "This demo shows speeds and no causes, so there is no advice. One that the player recorded in their own game would show more."
	case judged < leastJudged:
		return fmt.Sprintf("Advice needs %d hops of plain strafing, and this demo has %d.", leastJudged, judged)
	}
	return ""
}
