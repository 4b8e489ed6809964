// Package compare lines two runs of one course up by place, and works out where one gained time on
// the other, and why. The two may differ in ruleset and tick rate. It draws nothing.
package compare

import (
	"math"
	"sort"

	"wishdir/game"
	"wishdir/movement/slow"
)

// A Comparison sets run A against run B. Every pair is in that order, and a gap is A's clock less B's.
type Comparison struct {
	// Tracks are the parts of the runs that are compared.
	Tracks [2]*Track
	Span   Span
	// Meetings follow the way from its start to its end.
	Meetings []Meeting
	// Sections join end to end, and there is at least one.
	Sections []Section
	// Partings are where the two take different routes.
	Partings []Parting
}

// A Span says how much of two runs is compared.
type Span string

// The spans.
const (
	Whole     Span = "whole"      // from the start to the finish
	FromStart Span = "from_start" // from the start, for as long as they go the same way
	Shared    Span = "shared"     // the longest stretch over which they go the same way, timed from its beginning
)

// Runs compares run with other, as far as each has been played, and moves neither. It fails if they are of
// different courses, with an error that says why, or if monitor stops it.
func Runs(run, other *game.Attempt, monitor slow.Monitor) (*Comparison, error) {
	if err := CheckGround(run, other); err != nil {
		return nil, err
	}
	a, b := trackOf(run), trackOf(other)
	c := &Comparison{Tracks: [2]*Track{a, b}, Span: Shared}
	if shareStart(a, b) {
		if c.Span = FromStart; shareFinish(a, b) {
			c.Span = Whole
		}
	}
	if c.Span != Whole {
		if min(a.End().travel, b.End().travel) < leastShared {
			return nil, errWentNowhere
		}
		if err := cutToShared(a, b, c.Span == FromStart, monitor.Part(0, 0.5)); err != nil {
			return nil, err
		}
	}
	var err error
	if c.Meetings, err = lineUp(a, b, monitor.Part(0.5, 1)); err != nil {
		return nil, err
	}
	if c.Span == Whole {
		if err := c.checkEnds(); err != nil {
			return nil, err
		}
	}
	c.findPartings()
	c.divide()
	return c, nil
}

// Gap returns how many seconds longer run A took, which is negative if it was quicker.
func (c *Comparison) Gap() float64 { return c.Meetings[len(c.Meetings)-1].Gap() }

// GapAt returns the gap at the place where run A was when its clock showed seconds.
func (c *Comparison) GapAt(seconds float64) float64 {
	i := sort.Search(len(c.Meetings), func(i int) bool { return c.Meetings[i].Seconds[0] > seconds })
	if i == 0 || i == len(c.Meetings) {
		return c.Meetings[max(i-1, 0)].Gap()
	}
	from, to := &c.Meetings[i-1], &c.Meetings[i]
	return from.Gap() + (to.Gap()-from.Gap())*(seconds-from.Seconds[0])/(to.Seconds[0]-from.Seconds[0])
}

// LosingAt returns the seconds that run A loses in each second, round the moment when its clock showed seconds.
func (c *Comparison) LosingAt(seconds float64) float64 {
	const reach = 0.3 // about half a hop to each side, so that a weave does not show
	return (c.GapAt(seconds+reach) - c.GapAt(seconds-reach)) / (2 * reach)
}

// Noticeable is the least difference, in seconds, that shows in two decimals.
const Noticeable = 0.005

// Extremes returns the indices of the sections in which run A lost most and won most. Either is −1 if
// there is no such section.
func (c *Comparison) Extremes() (worst, best int) {
	worst, best = -1, -1
	most, least := Noticeable, -Noticeable
	for i := range c.Sections {
		if lost := c.Sections[i].Lost(); lost > most {
			worst, most = i, lost
		} else if lost < least {
			best, least = i, lost
		}
	}
	return worst, best
}

// Decisive returns the index of the section that made most difference.
func (c *Comparison) Decisive() (index int) {
	for i := range c.Sections {
		if math.Abs(c.Sections[i].Lost()) > math.Abs(c.Sections[index].Lost()) {
			index = i
		}
	}
	return index
}
