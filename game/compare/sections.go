package compare

import (
	"math"
	"slices"
)

const (
	// mostSections are enough to tell where, and few enough to read.
	mostSections = 8
	// A section takes run A shortestSection seconds or more, and ends where the gap bends by over leastBend seconds.
	shortestSection, leastBend = 0.5, 0.03
)

// A Section is a part of the way over which the gap changes at about one rate.
type Section struct {
	Legs [2]Leg
	// Line is the seconds that run A lost by the length of its path, and Speed is the rest. Either may be negative.
	Line, Speed float64
	// Parted says that the two mostly take different routes here.
	Parted bool
	// Reason is what held the slower run back.
	Reason Reason
}

// Lost returns how many seconds longer run A took, which is negative where it won time.
func (s *Section) Lost() float64 { return s.Legs[0].Seconds() - s.Legs[1].Seconds() }

// Slower returns the index of the run that took longer.
func (s *Section) Slower() int {
	if s.Lost() < 0 {
		return 1
	}
	return 0
}

// A Leg is one run's part of a section.
type Leg struct {
	From, To Point

	falls int
	// rise is the difference between its greatest and its least height.
	rise float64
}

// Seconds returns how long the leg took.
func (l *Leg) Seconds() float64 { return l.To.Seconds - l.From.Seconds }

// Distance returns how long its path was, over the ground.
func (l *Leg) Distance() float64 { return l.To.Distance - l.From.Distance }

// Holds reports whether the leg is under way when its run's clock shows seconds.
func (l *Leg) Holds(seconds float64) bool {
	return l.From.Seconds <= seconds && seconds <= l.To.Seconds
}

// MeanSpeed returns its distance over its time.
func (l *Leg) MeanSpeed() float64 { return l.Distance() / max(l.Seconds(), 1e-9) }

// isSteep reports whether the leg goes up or down so much that speed over the ground says little.
func (l *Leg) isSteep() bool {
	const twoHops = 96 // units of height
	return l.rise > twoHops && l.To.travel-l.From.travel > 1.25*l.Distance()
}

// legs returns the runs between the meetings with the indices from and to.
func (c *Comparison) legs(from, to int) (legs [2]Leg) {
	for i, t := range c.Tracks {
		legs[i] = Leg{From: t.AtTime(c.Meetings[from].Seconds[i]), To: t.AtTime(c.Meetings[to].Seconds[i])}
		low, high := legs[i].From.At.Z, legs[i].From.At.Z
		for _, p := range t.between(legs[i].From, legs[i].To)[1:] {
			if low, high = min(low, p.At.Z), max(high, p.At.Z); p.Fell {
				legs[i].falls++
			}
		}
		legs[i].rise = high - low
	}
	return legs
}

// divide cuts the way into sections, again and again where the gap is farthest from a straight line.
func (c *Comparison) divide() {
	cuts := []int{0, len(c.Meetings) - 1}
	for len(cuts) <= mostSections {
		cut, greatest := -1, leastBend
		for i := range cuts[1:] {
			if at, bend := c.sharpestBend(cuts[i], cuts[i+1]); bend > greatest {
				cut, greatest = at, bend
			}
		}
		if cut < 0 {
			break
		}
		cuts = append(cuts, cut)
		slices.Sort(cuts)
	}
	for i := range cuts[1:] {
		s := Section{Legs: c.legs(cuts[i], cuts[i+1])}
		// At the average of the two paces, time spent standing about would be blamed on the line.
		s.Line = (s.Legs[0].Distance() - s.Legs[1].Distance()) / max(s.Legs[0].MeanSpeed(), s.Legs[1].MeanSpeed(), 1e-9)
		s.Speed, s.Parted = s.Lost()-s.Line, c.isParted(s.Legs)
		s.Reason = c.explain(&s)
		c.Sections = append(c.Sections, s)
	}
}

// sharpestBend returns the meeting between from and to, of those at which a section may end, whose gap is
// farthest from the straight line between theirs, and how far that is.
func (c *Comparison) sharpestBend(from, to int) (at int, bend float64) {
	first, last := &c.Meetings[from], &c.Meetings[to]
	for i := from + 1; i < to; i++ {
		m := &c.Meetings[i]
		before, after := m.Seconds[0]-first.Seconds[0], last.Seconds[0]-m.Seconds[0]
		if m.bridged || min(before, after) < shortestSection {
			continue
		}
		if off := math.Abs(m.Gap() - (first.Gap()*after+last.Gap()*before)/(before+after)); off > bend {
			at, bend = i, off
		}
	}
	return at, bend
}
