// Package along poses the search a problem along the path of a replay or a demo.
package along

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/game/judge"
	"wishdir/game/line"
	"wishdir/levels"
	"wishdir/movement"
)

const (
	// moment is the seconds within which a touchdown is the one that was meant.
	moment = 0.04
	// sampleError is how far out a recorded origin may be.
	sampleError = 1
)

// PositionAt returns the position in run that is nearest to the time seconds.
func PositionAt(run *game.Attempt, seconds float64) int {
	return sort.Search(run.Len(), func(tick int) bool { return run.SecondsAt(tick)+run.SecondsAt(tick+1) >= 2*seconds })
}

// ToLanding returns the problem of going along run, with moves, from the position from to where it came down at the
// position to. run is a replay or a demo at its end. level is the replay's own, or one on the demo's map.
func ToLanding(run *game.Attempt, level *levels.Level, moves control.Moves, from, to int) (line.Problem, error) {
	landing, landed, found := touchdown(run, level, to)
	if !found || landed <= from {
		return line.Problem{}, fmt.Errorf("the player does not come down at %.2f s, or soon after", run.SecondsAt(to))
	}
	p, err := between(run, level, moves, from, landed)
	if math.Abs(run.SecondsAt(landed)-run.SecondsAt(to)) <= moment {
		// They came down between two ticks or samples, and the line must be near enough to both.
		half := run.Samples()[to].Origin().Sub(landing).Flat().Scale(0.5)
		landing, p.Doubt = landing.Add(half), min(half.Len()+sampleError, line.LandingReach/2)
	}
	p.Landing = &landing
	return p, err
}

// ToFinish is [ToLanding] for the finish of level, which run reaches at the position to. A demo's clock starts at from.
func ToFinish(run *game.Attempt, level *levels.Level, moves control.Moves, from, to int) (line.Problem, error) {
	if demo.TrackOf(run) != nil && level.Kind != levels.Timed {
		return line.Problem{}, errors.New("the map has no finish line that works here")
	}
	return between(run, level, moves, from, to)
}

// between returns the problem that starts at the position from of run, with its path up to to as the guide.
func between(run *game.Attempt, level *levels.Level, moves control.Moves, from, to int) (p line.Problem, err error) {
	if track := demo.TrackOf(run); track != nil {
		h, err := track.StartAt(level, from)
		if err != nil {
			return p, err
		}
		p = line.Problem{Level: level, Rules: h.Rules, Moves: moves, Start: h.Start, Yaw: h.Yaw, Judge: judge.OnTheClock(level)}
		if !slices.ContainsFunc(run.Samples()[from:to+1], hasShot) { // strafing is bettered by strafing
			p.Start.Arm(0, movement.NoWeapon)
		}
	} else {
		at := run.Clone()
		at.Seek(from)
		p = line.FromHere(at, moves)
	}
	p.Guide = GuideOf(run.Samples()[from : to+1])
	return p, nil
}

func hasShot(s game.Sample) bool { return s.Blasted || s.Fired != movement.NoWeapon }

// GuideOf returns the path of samples, less each stretch that ended in a fall and was played again.
func GuideOf(samples []game.Sample) (guide []movement.Vec) {
	for i := range samples {
		at := samples[i].Origin()
		if samples[i].PutBack() && len(guide) > 0 {
			nearest := 0
			for j := range guide {
				if guide[j].Sub(at).Len() < guide[nearest].Sub(at).Len() {
					nearest = j
				}
			}
			guide = guide[:nearest+1]
		}
		guide = append(guide, at)
	}
	return guide
}

// touchdown returns where and when the player of run stands at the position tick. If they are in the air, that is a
// moment before, where they have only just hopped, or else where they next come down.
func touchdown(run *game.Attempt, level *levels.Level, tick int) (origin movement.Vec, when int, found bool) {
	const longestFlight = 5 // seconds
	standing := func(tick int) (movement.Vec, bool) {
		if track := demo.TrackOf(run); track != nil {
			return track.StandingAt(level, tick)
		}
		return run.Samples()[tick].Origin(), run.Samples()[tick].OnGround
	}
	now := run.SecondsAt(tick)
	for when = tick; when >= 0 && now-run.SecondsAt(when) <= moment; when-- {
		if origin, found = standing(when); found {
			return origin, when, true
		}
	}
	for when = tick + 1; when < len(run.Samples()) && run.SecondsAt(when)-now <= longestFlight; when++ {
		if origin, found = standing(when); found {
			return origin, when, true
		}
	}
	return origin, tick, false
}
