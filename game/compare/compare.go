// Package compare works out where one run gained time on another, and why. The two
// may differ in level, ruleset and tick rate. It draws nothing.
package compare

import (
	"fmt"
	"math"
	"strings"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
)

// The number of stretches is enough to tell where, and few enough to read.
const (
	fewestStretches = 4
	mostStretches   = 8
	// shortestStretch, in units, is about one hop.
	shortestStretch = 200
)

// A Comparison sets a run against another. Every pair is in that order.
type Comparison struct {
	Tracks [2]*Track
	// SamePlace says that the two paths belong on one map.
	SamePlace bool
	// ByGates says that the stretches follow the course. Otherwise they follow the
	// distance travelled, as far as the shorter run goes.
	ByGates bool
	// Stretches join end to end from the start. There are none if a run went nowhere.
	Stretches []Stretch

	lastGate string // the name of the last that both passed
}

// A Stretch is a part of the way that both runs went.
type Stretch struct {
	Name string
	Legs [2]Leg
}

// Lost returns how many seconds longer the first run took, which is negative where it won time.
func (s *Stretch) Lost() float64 { return s.Legs[0].Seconds() - s.Legs[1].Seconds() }

// Runs compares run with other, as far as each has been played, and moves neither.
func Runs(run, other *game.Attempt) *Comparison {
	c := &Comparison{Tracks: [2]*Track{trackOf(run), trackOf(other)}, SamePlace: placeOf(run) == placeOf(other)}
	var marks []mark
	if c.SamePlace {
		marks = c.gatesPassed(run, other)
	}
	if c.ByGates = len(marks) > 0; c.ByGates {
		c.lastGate = marks[len(marks)-1].name
		c.divideByGates(thin(marks))
	} else {
		c.divideByDistance()
	}
	return c
}

// A place is a level, known by its fingerprint, or the map of a demo.
type place struct {
	fingerprint uint64
	realMap     string
}

func placeOf(run *game.Attempt) place {
	if demoTrack := demo.TrackOf(run); demoTrack != nil {
		return place{realMap: strings.ToLower(demoTrack.Map)}
	}
	return place{fingerprint: run.Level.Fingerprint()}
}

// A mark is a place on the course, and each run as it came there.
type mark struct {
	name string
	at   [2]Point
}

func (c *Comparison) start() mark {
	return mark{"Start", [2]Point{c.Tracks[0].Points[0], c.Tracks[1].Points[0]}}
}

// gatesPassed lists the gates that both run and other passed.
func (c *Comparison) gatesPassed(run, other *game.Attempt) (marks []mark) {
	if run.Level.Kind == levels.Timed {
		return c.checkpointsPassed(run, other)
	}
	for i := range run.Level.Gates {
		mine, passed := run.GateSeconds(i)
		if theirs, also := other.GateSeconds(i); passed && also {
			marks = append(marks, mark{gateName(run.Level, i), [2]Point{c.Tracks[0].atTime(mine), c.Tracks[1].atTime(theirs)}})
		}
	}
	return marks
}

// gateName names level's gate with that index by its number: but for a course's checkpoints, labels are
// often orders, and often repeat.
func gateName(level *levels.Level, gate int) string {
	if gate == len(level.Gates)-1 {
		return "finish"
	} else if level.IsCourse() && strings.HasPrefix(level.Gates[gate].Label, "Checkpoint") {
		return strings.ToLower(level.Gates[gate].Label)
	}
	return fmt.Sprint("gate ", gate+1)
}

// thin returns at most mostStretches of marks, evenly spaced, and always the last.
func thin(marks []mark) (kept []mark) {
	count := min(len(marks), mostStretches)
	for i := 1; i <= count; i++ {
		kept = append(kept, marks[i*len(marks)/count-1])
	}
	return kept
}

// divideByGates makes a stretch up to each of marks. On a course with few gates it cuts up the long
// ones, at the same shares of each run's own path.
func (c *Comparison) divideByGates(marks []mark) {
	length := func(from, to mark) float64 {
		return min(to.at[0].Distance-from.at[0].Distance, to.at[1].Distance-from.at[1].Distance)
	}
	from := c.start()
	usual := max(length(from, marks[len(marks)-1])/fewestStretches, shortestStretch)
	for _, to := range marks {
		parts := 1
		if len(marks) < fewestStretches {
			parts = max(1, int(math.Round(length(from, to)/usual)))
		}
		name, at := capital(from.name)+" to "+to.name, from.at
		for part := 1; part < parts; part++ {
			var next [2]Point
			for i, track := range c.Tracks {
				next[i] = track.atDistance(from.at[i].Distance + (to.at[i].Distance-from.at[i].Distance)*float64(part)/float64(parts))
			}
			c.add(fmt.Sprintf("%s, part %d", name, part), at, next)
			at = next
		}
		if parts > 1 {
			name = fmt.Sprintf("%s, part %d", name, parts)
		}
		c.add(name, at, to.at)
		from = to
	}
}

func (c *Comparison) divideByDistance() {
	whole := math.Floor(min(c.Tracks[0].End().Distance, c.Tracks[1].End().Distance))
	step, at := RoundStep(max(whole/mostStretches, shortestStretch)), c.start().at
	for from, to := 0.0, 0.0; from < whole; from = to {
		if to = from + step; whole-to < step/2 {
			to = whole // a scrap at the end joins the stretch before
		}
		next := [2]Point{c.Tracks[0].atDistance(to), c.Tracks[1].atDistance(to)}
		c.add(fmt.Sprintf("%.0f to %.0f units", from, to), at, next)
		at = next
	}
}

// RoundStep returns the smallest of 1, 2 and 5 times a power of ten that is not under least.
func RoundStep(least float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, times := range [...]float64{1, 2, 5} {
			if !(times*power < least) {
				return times * power
			}
		}
	}
}

func (c *Comparison) add(name string, from, to [2]Point) {
	c.Stretches = append(c.Stretches, Stretch{name, [2]Leg{c.Tracks[0].leg(from[0], to[0]), c.Tracks[1].leg(from[1], to[1])}})
}

// Lost returns how many seconds longer the first run took over all the stretches.
func (c *Comparison) Lost() (seconds float64) {
	for i := range c.Stretches {
		seconds += c.Stretches[i].Lost()
	}
	return seconds
}

// Noticeable is the least difference, in seconds, that shows in two decimals.
const Noticeable = 0.005

// Extremes returns the indices of the stretches in which the first run lost most and
// won most. Either is −1 if there is no such stretch.
func (c *Comparison) Extremes() (worst, best int) {
	worst, best = -1, -1
	most, least := Noticeable, -Noticeable
	for i := range c.Stretches {
		if lost := c.Stretches[i].Lost(); lost > most {
			worst, most = i, lost
		} else if lost < least {
			best, least = i, lost
		}
	}
	return worst, best
}
