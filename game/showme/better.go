package showme

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"sync/atomic"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/game/judge"
	"wishdir/game/line"
	"wishdir/game/line/along"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// longestStretch is the most seconds that are searched of a run with no finish. They are its last.
const longestStretch = 30

// leastWay is the distance from its start within which a goal is not worth a search.
const leastWay = 2 * line.LandingReach

// CanImprove reports whether run, an attempt or a demo, is a player's on a map that is at hand, and has a path to search along.
func CanImprove(run *game.Attempt) bool {
	const shortest = 0.5 // seconds
	return run.Level.Stage != nil && !run.Aids.Bot && run.Seconds() >= shortest
}

// An Improver searches along the path of a run for a faster one.
type Improver struct {
	searcher
	// Stretch is the part of the run that it follows.
	Stretch demo.Stretch

	start   *game.Attempt // where the search takes over
	problem line.Problem
	// theirs is the run's time for what is searched. It is infinite if the run missed its jump.
	theirs    float64
	published atomic.Pointer[Improvement]
}

// An Improvement is what an improver knows at one moment.
type Improvement struct {
	// SoFar is the search's best, which need not arrive. It is nil before its first try.
	SoFar *game.Attempt
	// IsBetter says that SoFar is faster than the run, or makes the jump that it missed.
	IsBetter, IsDone bool
	Headline, Detail string
}

// Improve returns the improver of run, which was played here and is at its end, for a player with moves.
func Improve(run *game.Attempt, moves control.Moves) (*Improver, error) {
	from, _ := run.ClockStart()
	s, start := demo.Stretch{From: from, To: run.Tick()}, run.Clone()
	start.Seek(from)
	switch {
	case run.Outcome() == judge.Finished:
		return toFinish(s, start, along.GuideOf(run.Samples()[from:]), run.ClockSeconds(), moves), nil
	case run.Level.Kind == levels.Jump:
		return toFinish(s, start, QuestionOf(run, moves).guideAmong([]*game.Attempt{run}), math.Inf(1), moves), nil
	}
	return toLastStand(run, s, run.Level, moves)
}

// ImproveDemo returns the improver of the part s of the demo run, or of its best timed run if it has any. level is the whole of its map.
func ImproveDemo(run *game.Attempt, s demo.Stretch, level *levels.Level, moves control.Moves) (*Improver, error) {
	track := demo.TrackOf(run)
	timed, isTimed := track.BestRun()
	if isTimed {
		s = demo.Stretch{From: timed.From, To: timed.To}
	}
	for !isTimed && s.To < run.Tick() && !stands(run.Samples(), s.To) { // its last flight is part of it
		s.To++
	}
	if s.To = min(s.To, run.Tick()); !isTimed || !level.Timers.Start || !level.Timers.Stop {
		return toLastStand(run, s, level, moves)
	}
	// The lead-in crosses the start line as the demo did, so that the two clocks start alike.
	h, err := track.HandOver(level, s.From)
	if err != nil {
		return nil, errors.New("nobody can start where this run does: the player crouches, or is inside a door or a lift")
	}
	start := game.NewAttempt(level, h.Rules, h.Start, h.Yaw)
	for _, cmd := range h.LeadIn {
		start.Step(cmd)
	}
	return toFinish(s, start, along.GuideOf(run.Samples()[s.From:s.To+1]), float64(timed.Millis)/1000, moves), nil
}

// toFinish returns the improver that carries on from start to the finish along guide, against the time theirs.
func toFinish(s demo.Stretch, start *game.Attempt, guide []movement.Vec, theirs float64, moves control.Moves) *Improver {
	m := &Improver{Stretch: s, start: start, problem: line.FromHere(start, moves), theirs: theirs}
	m.problem.Guide = guide
	m.publish(line.Result{}, false)
	return m
}

// toLastStand returns the improver that goes on level to where run last stands within s. The run is timed to where it came as
// near to that as a line must.
func toLastStand(run *game.Attempt, s demo.Stretch, level *levels.Level, moves control.Moves) (*Improver, error) {
	s = lastOnGround(run, s)
	samples, arrives := run.Samples(), s.To
	if samples[s.From].Origin().Sub(samples[s.To].Origin()).Len() <= leastWay {
		return nil, errors.New("this run never stands far from where it began, so there is no way to search along")
	}
	p, err := along.ToLanding(run, level, moves, s.From, s.To)
	if err != nil {
		return nil, err
	}
	for arrives > s.From && samples[arrives-1].OnGround && samples[arrives-1].Origin().Sub(*p.Landing).Len() <= line.LandingReach {
		arrives--
	}
	m := &Improver{Stretch: s, start: game.NewAttempt(level, p.Rules, p.Start, p.Yaw), problem: p, theirs: run.SecondsAt(arrives) - run.SecondsAt(s.From)}
	if demo.TrackOf(run) == nil { // it keeps the gates that had been passed
		m.start = run.Clone()
		m.start.Seek(s.From)
	}
	m.publish(line.Result{}, false)
	return m, nil
}

// lastOnGround cuts s to end where run last stands, and to begin after any fall and at most [longestStretch] before that. If
// it would then end where it begins, it ends where the run stood furthest away.
func lastOnGround(run *game.Attempt, s demo.Stretch) demo.Stretch {
	samples := run.Samples()
	for s.To > s.From && !stands(samples, s.To) {
		s.To--
	}
	from := s.To
	for from > s.From && !samples[from].PutBack() && run.SecondsAt(s.To)-run.SecondsAt(from) < longestStretch {
		from--
	}
	away := func(tick int) float64 { return samples[tick].Origin().Sub(samples[from].Origin()).Len() }
	if s.From = from; away(s.To) <= leastWay {
		for tick := s.To; tick > from; tick-- {
			if stands(samples, tick) && away(tick) > away(s.To) {
				s.To = tick
			}
		}
	}
	return s
}

// stands reports whether the player of samples has come to a floor at the position tick, if only to hop from it.
func stands(samples []game.Sample, tick int) bool {
	return !samples[tick].PutBack() && (samples[tick].OnGround || tick+1 < len(samples) && samples[tick+1].Jumped)
}

// Improvement returns what is known so far, which does not change. Any goroutine may call it.
func (m *Improver) Improvement() *Improvement { return m.published.Load() }

// Run searches until its budget is spent, or until it is stopped.
func (m *Improver) Run(monitor slow.Monitor) error {
	result, err := m.search(m.problem, false, monitor, func(best line.Result) { m.publish(best, false) })
	if err == nil {
		m.publish(result, true)
	}
	return err
}

func (m *Improver) publish(result line.Result, isDone bool) {
	level := m.start.Level.File
	now := &Improvement{SoFar: playOn(m.start, bestOf(result), nil), IsDone: isDone, Headline: "Searching along this run's path", Detail: describeMiss(result.Nearest)}
	if result.Fastest != nil {
		seconds := result.Fastest.Seconds
		if m.problem.Landing == nil {
			seconds = now.SoFar.ClockSeconds()
		}
		now.IsBetter, now.Detail = true, "The search's best makes the jump in "+game.FormatTime(level, seconds)+"."
		if !math.IsInf(m.theirs, 1) {
			now.IsBetter = game.SecondsBehind(level, m.theirs, seconds) > 0
			now.Detail = fmt.Sprintf("The search's best takes %s, and this run took %s.", game.FormatTime(level, seconds), game.FormatTime(level, m.theirs))
		}
		if m.problem.Landing != nil {
			now.Detail += " Both are timed over the part that is drawn."
		}
	}
	switch {
	case !isDone || now.IsBetter:
	case m.stopped.Load():
		now.Headline = "Stopped before it found anything better"
	case result.Fastest != nil:
		now.Headline, now.Detail = "The search found nothing faster", now.Detail+" There may still be time to gain: it tries many lines, but not all."
	default:
		now.Headline = "The search did not get to the end"
		now.Detail = strings.TrimSpace(now.Detail + " It tries many lines but not all.")
	}
	m.published.Store(now)
}
