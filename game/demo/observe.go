package demo

import (
	"iter"
	"slices"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/coach/timesheet"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/game/ledger"
	"wishdir/movement"
)

// mostStudied is how many plain hops at the end of a run its figures are about.
const mostStudied = 400

// A demo with no keys is about its shots if it has at most hopsToAShot hops for each.
const hopsToAShot = 3

// Study analyses run, which is one of the track's in a, or the zero Run if it has none.
func (t *Track) Study(a *game.Attempt, run Run) coach.Study {
	var sheet *timesheet.Sheet
	if t.Keys != NoKeys && run.Number > 0 {
		sheet = t.sheetOf(a, run)
	}
	hops := slices.DeleteFunc(t.PlainHopsIn(run), func(h Hop) bool { return h.To > a.Tick() || h.Note(sheet) != "" })
	runUp, launches := runUpOf(a, run)
	first := run.From
	if launches {
		first = min(first, runUp.To)
	}
	o := t.observe(a, hops, max(first-1, 0), min(run.To, a.Tick()))
	o.Sheet, o.Timed, o.NoAdvice = sheet, run.Timed != nil, "This demo has no hops to coach."
	if t.Keys == NoKeys && len(t.Hops) > 0 {
		o.NoAdvice = "This demo shows speeds and no causes, so there is no advice. One that the player recorded in their own game would show more."
	}
	o.Attempt, o.Shots = a, t.shotsIn(a, run)
	o.ShotsAreAside, o.OtherPhysics = t.Keys == NoKeys && len(t.Hops) > hopsToAShot*len(o.Shots.All), t.doubtsPhysics()
	o.RunUp, o.Launches = runUp, launches
	return o.Study(a.GaugeTerms)
}

// observe returns hops, which are plain ones, as evidence about a. The circle jump is sought
// between the positions from and to.
func (t *Track) observe(a *game.Attempt, hops []Hop, from, to int) *coach.Observation {
	hops = hops[max(0, len(hops)-mostStudied):]
	o := &coach.Observation{
		Rules: &t.ticks.Rules, Length: a.Tick(), Ticks: t.ticksOf(hops),
		CircleJumps: t.circleJumps(a.Samples(), from, to), Crouched: meanOf(hops).Crouched, OnlyPushes: t.seesOnlyPushes(),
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

// circleJumps measures those that take off between the positions from and to of
// samples. It looks at every take-off, since the hop that follows one often turns too far to
// be judged.
func (t *Track) circleJumps(samples []game.Sample, from, to int) coach.CircleJumpMeter {
	var best coach.CircleJumpMeter
	for tick := t.ticks.TicksAt(t.ticks.Seconds(from) - timesheet.LeadIn); tick < to && t.Keys != NoKeys; tick++ {
		before, after := &samples[tick], &samples[tick+1]
		if t.ticks.Event(tick) >= rebuild.JumpPad || !before.OnGround || after.Jumped && tick < from {
			best.Interrupt()
			continue
		}
		best.Add(after.Speed(), t.ticks.RulesAt(tick).Get(movement.MaxSpeed), t.ticks.Command(tick).Seconds, after.Jumped)
	}
	return best
}
