package demo

import (
	"errors"
	"fmt"

	"wishdir/game/demo/internal/rebuild"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
)

// A Stretch is the part of a demo between two positions.
type Stretch struct{ From, To int }

// A NamedStretch is a stretch that is likely to make a good course.
type NamedStretch struct {
	Name string
	Stretch
}

// StretchesAt returns the likely stretches at the position tick, where the player is on level's map. The likeliest is
// first, and there is at least one.
func (t *Track) StretchesAt(level *levels.Level, tick int) (likely []NamedStretch) {
	tick = max(min(tick, t.ticks.Len()-1), 0)
	if run, timed := t.timedRunAt(tick); timed {
		likely = append(likely, NamedStretch{"Timed run", Stretch{run.From, run.To}})
	}
	if takeOff, found := t.takeOffNear(level, tick); found && t.MapAt(takeOff) == t.MapAt(tick) {
		likely, tick = append(likely, NamedStretch{"These hops", t.hopsRound(level, takeOff)}), takeOff
	}
	return append(likely, NamedStretch{"All of it", t.UnbrokenRound(level, tick)})
}

// timedRunAt returns the timed run that is under way at the position tick, or else the best if it is on that map.
func (t *Track) timedRunAt(tick int) (TimedRun, bool) {
	for _, run := range t.TimedRuns {
		if run.From <= tick && tick <= run.To {
			return run, true
		}
	}
	run, timed := t.BestRun()
	return run, timed && t.MapAt(run.From) == t.MapAt(tick)
}

// UnbrokenRound returns as much round the position tick as could be played on level in one attempt.
func (t *Track) UnbrokenRound(level *levels.Level, tick int) Stretch {
	s, now := Stretch{tick, tick}, t.ticks.Seconds(tick)
	for s.From > 0 && t.breakAt(level, s.From-1) == "" && now-t.ticks.Seconds(s.From-1) < longestStretch/2 {
		s.From--
	}
	for s.To < t.ticks.Len() && t.breakAt(level, s.To) == "" && t.ticks.Seconds(s.To+1)-t.ticks.Seconds(s.From) < longestStretch {
		s.To++
	}
	return s
}

// Trimmed returns s without its last moment, if something in that could not be played on level. Many demos end on a
// respawn.
func (t *Track) Trimmed(level *levels.Level, s Stretch) Stretch {
	const moment = 1 // second
	for tick := max(s.From+1, t.ticks.TicksAt(t.ticks.Seconds(s.To)-moment)); tick < s.To; tick++ {
		if t.breakAt(level, tick) != "" {
			s.To = tick
		}
	}
	return s
}

// hopsRound returns the hops in a row on level that the tick with the index takeOff is one of, from the first take-off
// until just after the last landing.
func (t *Track) hopsRound(level *levels.Level, takeOff int) Stretch {
	const longestStay, longestFlight, runOn = 0.5, 5, 0.15 // seconds
	// reach follows the hops by way, which is 1 or −1, and returns the furthest take-off.
	reach := func(way int) int {
		furthest, stay := takeOff, 0.0
		for i := takeOff + way; i >= 0 && i < t.ticks.Len() && t.breakAt(level, i) == "" && stay < longestStay; i += way {
			if played := t.ticks.Tick(i); played.Report.Jumped {
				furthest, stay = i, 0
			} else if t.standsAt(level, i) {
				stay += played.Command.Seconds
			} else {
				stay += played.Command.Seconds * longestStay / longestFlight
			}
		}
		return furthest
	}
	first, last := reach(-1), reach(1)
	to, until := last+1, t.ticks.Seconds(last)+longestFlight
	for ; to < t.ticks.Len() && t.ticks.Seconds(to) < until && t.breakAt(level, to) == "" && !t.teleportsAt(to); to++ {
		if to > last+2 && t.standsAt(level, to) {
			until = min(until, t.ticks.Seconds(to)+runOn)
		}
	}
	return Stretch{first, to}
}

// teleportsAt reports whether the tick with that index puts the player elsewhere.
func (t *Track) teleportsAt(tick int) bool {
	const leastLeap = 64 // a server's corrections are shorter
	if t.ticks.Event(tick) != rebuild.Teleport {
		return false
	}
	played := t.ticks.Tick(tick)
	return played.After.Origin.Sub(played.Before.Origin).Len() >= leastLeap
}

// breakAt says what happens on the tick with that index that no attempt on level could follow, or returns "".
func (t *Track) breakAt(level *levels.Level, tick int) string {
	switch event := t.ticks.Event(tick); {
	case event == rebuild.Cut:
		return "the demo cuts to another level or view"
	case event == rebuild.NotPlaying:
		return "the player is dead or not playing"
	case t.teleportsAt(tick) && !edit.Teleports(level, t.feetAt(tick), t.feetAt(tick+1)):
		return "the player respawns, or takes a teleporter that does not work here"
	}
	return ""
}

// feetAt returns where the player's feet are at the position tick.
func (t *Track) feetAt(tick int) movement.Vec {
	return t.ticks.Origin(tick).Sub(movement.Vec{Z: movement.FeetDepth})
}

// longestStretch, in seconds, leaves room in an attempt for the run-up.
const longestStretch = levels.LongestRun - 2*longestRunUp

// CheckStretch returns why s cannot be a course on level, or nil.
func (t *Track) CheckStretch(level *levels.Level, s Stretch) error {
	if s.To <= s.From {
		return errors.New("the stretch must end after it begins")
	} else if t.ticks.Seconds(s.To)-t.ticks.Seconds(s.From) > longestStretch {
		return fmt.Errorf("a course may take at most %d minutes: choose a shorter stretch", levels.LongestRun/60)
	}
	for tick := s.From; tick < s.To; tick++ {
		what := t.breakAt(level, tick)
		if what == "" && level.World.LiquidAt(t.feetAt(tick+1).Add(movement.Vec{Z: 1})) == movement.Lava {
			what = "the player is in lava, which ends an attempt here"
		}
		if what != "" {
			return fmt.Errorf("at %.2f s %s. Choose a stretch before or after that", t.ticks.Seconds(tick), what)
		}
	}
	return nil
}
