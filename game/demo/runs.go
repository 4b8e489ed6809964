package demo

import (
	"cmp"
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/movement"
)

// A Run is a part of a demo that is coached by itself: one that DeFRaG timed, or, in a demo with none, a stretch of
// unbroken hopping.
type Run struct {
	// Number counts from 1, in the order of the demo.
	Number int
	Stretch
	// Timed is nil for a stretch of hopping.
	Timed *TimedRun
	// Began is the demo's time at From, and Seconds how long the run lasts.
	Began, Seconds float64
	Jumps          int
	TopSpeed       float64

	merit float64 // by which the best is chosen
}

// Title says what kind of run r is, and how long.
func (r Run) Title() string {
	if r.Timed != nil {
		return "Timed run of " + r.Timed.Time()
	}
	return fmt.Sprintf("%s in %.1f s", game.Count(float64(r.Jumps), "jump"), r.Seconds)
}

// About says where in its demo r is, and how fast.
func (r Run) About() string {
	return fmt.Sprintf("at %s · up to %.0f u/s", FormatClock(r.Began), r.TopSpeed)
}

// FormatClock writes seconds from the start of a demo, as in "1:05".
func FormatClock(seconds float64) string {
	return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60)
}

// Holds reports whether any of hop is in r.
func (r Run) Holds(hop *Hop) bool { return hop.To > r.From && hop.From < r.To }

// WhyNotJudged says in a few words why hop has no part in the judgement of any of runs, or returns "" if it has.
func (t *Track) WhyNotJudged(hop *Hop, runs ...Run) string {
	switch {
	case t.Keys == NoKeys, hop.IsDisturbed():
		return hop.Doubt
	case !slices.ContainsFunc(runs, func(r Run) bool { return r.Holds(hop) }):
		return "outside the run"
	}
	return ""
}

// HopsIn returns the hops that run holds, or all of them for the zero Run.
func (t *Track) HopsIn(run Run) []Hop {
	return slices.DeleteFunc(slices.Clone(t.Hops), func(h Hop) bool { return run.Number > 0 && !run.Holds(&h) })
}

// JudgedHops returns the hops that have a part in the judgement of any of runs.
func (t *Track) JudgedHops(runs ...Run) []Hop {
	return slices.DeleteFunc(slices.Clone(t.Hops), func(h Hop) bool { return t.WhyNotJudged(&h, runs...) != "" })
}

// MainRun returns the run that is coached unless another is chosen: the quickest that was timed, or the longest
// and fastest stretch. It is the zero Run if the track has none.
func (t *Track) MainRun() Run {
	if len(t.Runs) == 0 {
		return Run{}
	}
	return slices.MaxFunc(t.Runs, func(a, b Run) int { return cmp.Compare(a.merit, b.merit) })
}

// mostStretches is how many of an untimed demo's stretches are kept, the best ones.
const mostStretches = 20

// findRuns fills in the runs from samples, which are those of the whole track.
func (t *Track) findRuns(samples []game.Sample) {
	for i := range t.TimedRuns {
		timed := &t.TimedRuns[i]
		run := t.runOver(samples, Stretch{timed.From, timed.To})
		run.Timed, run.merit = timed, -float64(timed.Millis)
		t.Runs = append(t.Runs, run)
	}
	if len(t.Runs) == 0 && t.Keys != NoKeys {
		for _, s := range t.hoppingStretches(samples) {
			t.Runs = append(t.Runs, t.runOver(samples, s))
		}
		slices.SortStableFunc(t.Runs, func(a, b Run) int { return cmp.Compare(b.merit, a.merit) })
		t.Runs = slices.Clone(t.Runs[:min(len(t.Runs), mostStretches)])
		slices.SortFunc(t.Runs, func(a, b Run) int { return a.From - b.From })
	}
	for i := range t.Runs {
		t.Runs[i].Number = i + 1
	}
}

// runOver measures s in samples. Its merit is the ground that the player covered by themselves, with what they gained on a runner counted again.
func (t *Track) runOver(samples []game.Sample, s Stretch) Run {
	const ofWeapons = 0.01 // so that the longer of two such stretches is the better
	run := Run{Stretch: s, Began: t.ticks.Seconds(s.From), Seconds: t.ticks.Seconds(s.To) - t.ticks.Seconds(s.From)}
	pushes, thrown := t.watchPushes(s.From), false
	for tick := s.From; tick < s.To; tick++ {
		if samples[tick].Jumped {
			run.Jumps++
		}
		speed, seconds, event := samples[tick+1].Speed(), t.ticks.Command(tick).Seconds, t.ticks.Event(tick)
		run.TopSpeed = max(run.TopSpeed, speed)
		if thrown = pushes.isNear(tick) || event >= rebuild.JumpPad && event != rebuild.Lag || thrown && !samples[tick].OnGround; thrown {
			run.merit += ofWeapons * speed * seconds
		} else {
			run.merit += (speed + max(0, speed-t.ticks.RulesAt(tick).Get(movement.MaxSpeed))) * seconds
		}
	}
	return run
}

// hoppingStretches returns each stretch of samples from a take-off to the last landing before a stop. With no clock to say
// that the player was in a hurry, time on foot is taken to be meant.
func (t *Track) hoppingStretches(samples []game.Sample) (stretches []Stretch) {
	const longestStay, slowest, shortest = 0.3, 100, 0.2 // seconds, u/s and seconds
	from, landed := -1, 0
	end := func() {
		if from >= 0 && t.ticks.Seconds(landed)-t.ticks.Seconds(from) >= shortest {
			stretches = append(stretches, Stretch{from, landed})
		}
		from = -1
	}
	for at := 1; at < len(samples); at++ {
		s, event := &samples[at], t.ticks.Event(at-1)
		switch {
		case event > rebuild.Lag, s.Speed() < slowest && samples[at-1].Speed() >= slowest && !s.Jumped:
			end()
		case s.Jumped:
			if s.Speed() < slowest {
				end()
			}
			if landed = at; from < 0 {
				from = at
			}
		case !samples[at-1].OnGround && event != rebuild.Water:
			landed = at
		case t.ticks.Seconds(at)-t.ticks.Seconds(landed) > longestStay:
			end()
		}
	}
	end()
	return stretches
}

// Run returns the run with number, or an error that lists them.
func (t *Track) Run(number int) (Run, error) {
	if number < 1 || number > len(t.Runs) {
		return Run{}, fmt.Errorf("it has no run %d: it has %s", number, game.Count(float64(len(t.Runs)), "run"))
	}
	return t.Runs[number-1], nil
}
