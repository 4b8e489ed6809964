package demo

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"iter"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
)

// mostStudied judged hops at the end of a demo are what its advice is about.
const mostStudied = 400

// observe returns hops, which are judged ones, as evidence about a. The circle jump is sought
// between the positions from and to.
func (f *Track) observe(a *game.Attempt, hops []Hop, from, to int) *coach.Observation {
	hops = hops[max(0, len(hops)-mostStudied):]
	mean := f.MeanHop()
	o := &coach.Observation{
		Rules: &f.ticks.Rules, Length: a.Tick(), Ticks: f.ticksOf(hops), Title: func(cause levels.Cause) string { return f.Title(cause, &mean) },
		CircleJump: f.circleJump(a.Samples(), from, to), Crouched: mean.Crouched, OnlyPushes: f.seesOnlyPushes(), NoAdvice: f.noAdvice(),
	}
	for i := range hops {
		o.Account.Add(&hops[i].Account)
	}
	return o
}

func (f *Track) ticksOf(hops []Hop) iter.Seq[coach.ObservedTick] {
	return func(yield func(coach.ObservedTick) bool) {
		for i, hop := range hops {
			afterStop := i > 0 && slices.ContainsFunc(f.Hops[hops[i-1].Number:hop.Number-1], endsChain)
			from, afterGap := hop.From, i == 0 || hops[i-1].To != hop.From
			if afterGap {
				from-- // its take-off
			}
			for tick := from; tick < hop.To; tick++ {
				t := f.ticks.Tick(tick)
				if !yield(coach.ObservedTick{
					Index: tick, Rules: f.ticks.RulesAt(tick), Whole: &t, Known: f.ticks.Observed(&t),
					AfterGap: afterGap && tick == from, AfterStop: afterStop && tick == from,
				}) {
					return
				}
			}
		}
	}
}

// circleJump looks at every take-off between two positions, since the hop that follows
// one often turns too far to be judged.
func (f *Track) circleJump(samples []game.Sample, from, to int) float64 {
	var best coach.RunUp
	for tick := from; tick < to && f.Keys != NoKeys; tick++ {
		before, after := &samples[tick], &samples[tick+1]
		if f.ticks.Event(tick) >= rebuild.JumpPad || !before.OnGround {
			best.Interrupt()
			continue
		}
		best.Add(after.Speed(), f.ticks.RulesAt(tick).Get(movement.MaxSpeed), f.ticks.Command(tick).Seconds, after.Jumped)
	}
	return best.Best
}

// noAdvice says why there can be none, or returns "".
func (f *Track) noAdvice() string {
	switch judged := len(f.Judged()); {
	case len(f.Hops) == 0:
		return "This demo has no hops to coach."
	case f.Keys == NoKeys:
		return "This demo shows speeds and no causes, so there is no advice. One that the player recorded in their own game would show more."
	case judged < leastJudged:
		return fmt.Sprintf("Advice needs %d hops of plain strafing, and this demo has %d.", leastJudged, judged)
	}
	return ""
}

// Is reports whether both are of one player in the same file.
func (f *Track) Is(other *Track) bool { return f.Print() == other.Print() }

// Print tells a player of one demo from all others.
func (f *Track) Print() uint64 {
	hash := fnv.New64a()
	hash.Write(binary.LittleEndian.AppendUint64([]byte{byte(f.File.Players[f.Player].Slot)}, f.File.hash))
	return hash.Sum64()
}

// Results returns a demo's figures as results for [Career.Claim]: one for about every drill's
// length of judged hops, so that a match weighs more than a single run. There are none if
// there is too little to judge, or the attempt is not from a demo.
func Results(a *game.Attempt) (results []progress.Entry) {
	const hopsEach, mostResults = 8, 8
	f := TrackOf(a)
	if f == nil || f.noAdvice() != "" {
		return nil
	}
	judged, from := f.Judged(), 0
	parts := min(max(len(judged)/hopsEach, 1), mostResults)
	for i := range parts {
		hops := judged[len(judged)*i/parts : len(judged)*(i+1)/parts]
		to := min(hops[len(hops)-1].To, a.Tick())
		s := f.observe(a, hops, from, to).Study(a.GaugeTerms)
		e := progress.Entry{Level: progress.Key(a.Level.File, a.Rules().Ruleset()), Print: f.Print(), Technique: s.Technique().Technique}
		e.Habit, e.Worth = s.Habit()
		results, from = append(results, e), to
	}
	return results
}

// IsResult reports whether a result is from the real game.
func IsResult(e *progress.Entry) bool { return strings.HasPrefix(e.Level, LevelID+".") }
