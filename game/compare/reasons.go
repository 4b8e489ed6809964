package compare

import (
	"math"

	"wishdir/levels"
)

// A Cause is a kind of thing that holds a run back in a section.
type Cause string

// The causes. From Entry on, they say where a difference of speed came from.
const (
	NoCause      Cause = ""
	Fall         Cause = "fall"
	Standing     Cause = "standing"
	Mover        Cause = "mover" // a ride, or a wait for a door or a lift
	AnotherRoute Cause = "route"
	Climb        Cause = "climb" // or a drop
	LongerLine   Cause = "line"
	Entry        Cause = "entry"
	Wall         Cause = "wall"
	Ground       Cause = "ground"
	Air          Cause = "air"
	Water        Cause = "water"
	Push         Cause = "push" // of a pad or a weapon
)

// A Reason is what stands out about the slower run of a section.
type Reason struct {
	Cause Cause
	// Amount is by how much it differs from the quicker run: in falls, in seconds of standing, being held up or climbing, in units of way, or else in u/s.
	Amount float64

	// since is, for Entry, the number of the section in which most of the difference arose: 0 for the start, and −1 if there is none.
	since int
	// before, unless it is nil, is what happened to the speed in that section.
	before *Reason
	// changes are what the cause did to the speeds of the slower run and of the quicker.
	changes [2]float64
	// habit is the ledger's cause of most of a difference in the air, if hasHabit is set.
	habit    levels.Cause
	hasHabit bool
}

// explain returns what held back the slower run of s. A cause must account for half of the difference.
func (c *Comparison) explain(s *Section) Reason {
	const leastLost = 0.02 // seconds: lining up is no finer
	slow, lost, line := s.Slower(), math.Abs(s.Lost()), s.Line*math.Copysign(1, s.Lost())
	if lost < leastLost {
		return Reason{}
	}
	slower, quicker := &s.Legs[slow], &s.Legs[1-slow]
	mine, theirs := c.Tracks[slow].accountOf(slower), c.Tracks[1-slow].accountOf(quicker)
	switch further := slower.Distance() - quicker.Distance(); {
	case slower.falls > quicker.falls:
		return Reason{Cause: Fall, Amount: float64(slower.falls - quicker.falls)}
	case mine.heldUp-theirs.heldUp >= lost/2:
		return Reason{Cause: Mover, Amount: mine.heldUp - theirs.heldUp}
	case mine.standing-theirs.standing >= lost/2:
		return Reason{Cause: Standing, Amount: mine.standing - theirs.standing}
	case s.Parted:
		return Reason{Cause: AnotherRoute, Amount: further}
	case slower.isSteep():
		return Reason{Cause: Climb, Amount: lost}
	case line >= lost/2:
		return Reason{Cause: LongerLine, Amount: further}
	case quicker.isSteep():
		return Reason{}
	}
	reason := explainSpeed(quicker.From.Speed-slower.From.Speed, quicker.MeanSpeed()-slower.MeanSpeed(), mine, theirs)
	if reason.Cause == Entry {
		if reason.since = c.originOf(reason.Amount, slow, s.Legs[0].From.Seconds); reason.since > 0 {
			reason.before = c.explainDeficit(&c.Sections[reason.since-1], reason.Amount, slow)
		}
	} else if reason.Cause == Air {
		reason.habit, reason.hasHabit = costliestHabit(c.Tracks[slow].habitsOf(slower), c.Tracks[1-slow].habitsOf(quicker), reason.Amount)
	}
	return reason
}

// originOf returns the since of a [Reason] for the run with the index slow, which leaves the sections that c has
// so far slower by deficit, when run A's clock shows seconds.
func (c *Comparison) originOf(deficit float64, slow int, seconds float64) int {
	const remembered = 5 // seconds: an older difference has been lost and won again
	leaving := deficit
	for i := len(c.Sections) - 1; i >= 0; i-- {
		legs := &c.Sections[i].Legs
		if seconds-legs[0].To.Seconds > remembered {
			return -1
		}
		entering := legs[1-slow].From.Speed - legs[slow].From.Speed
		if entering < deficit/2 {
			if leaving-entering < deficit/2 {
				return -1
			}
			return i + 1
		}
		leaving = entering
	}
	if seconds > remembered {
		return -1
	}
	return 0
}

// explainDeficit returns the one cause that took about deficit more from the run with the index slow in s, or nil.
func (c *Comparison) explainDeficit(s *Section, deficit float64, slow int) *Reason {
	mine, theirs := c.Tracks[slow].accountOf(&s.Legs[slow]), c.Tracks[1-slow].accountOf(&s.Legs[1-slow])
	best := Reason{}
	for _, cause := range speedCauses {
		if r := differenceIn(cause, mine, theirs); r.Amount > best.Amount {
			best = r
		}
	}
	if !best.canBeNamed() || best.Amount < deficit/2 || best.Amount > 2*deficit {
		return nil
	}
	return &best
}

// differenceIn returns what cause did to the speed in the account mine, against theirs.
func differenceIn(cause Cause, mine, theirs account) Reason {
	return Reason{Cause: cause, Amount: theirs.changes[cause] - mine.changes[cause], changes: [2]float64{mine.changes[cause], theirs.changes[cause]}}
}

// canBeNamed reports whether r, which is about speed, has true words. A wall is blamed only by the run that hit it.
func (r Reason) canBeNamed() bool {
	const leastSpeed = 5 // u/s: a smaller difference explains nothing
	return r.Cause != NoCause && r.Amount >= leastSpeed && (r.Cause != Wall || r.changes[0] <= -r.Amount/2)
}

// explainSpeed returns why the run with the account mine was slower than that with theirs: by entry as it came in,
// and by mean on average.
func explainSpeed(entry, mean float64, mine, theirs account) Reason {
	best, most, offset := Reason{Cause: Entry, Amount: entry}, entry, 0.0
	for _, cause := range speedCauses {
		share := theirs.lasting[cause] - mine.lasting[cause]
		if offset = max(offset, -share); share > most {
			best, most = differenceIn(cause, mine, theirs), share
		}
	}
	// Where one run brakes on the ground and the other at a wall, neither is the cause.
	isOffset := most-offset < mean/2
	if best.Cause == Entry { // it may be made good on the way, but one that is gone at once was only a matter of timing
		isOffset = entry > 6*mean
	}
	if !best.canBeNamed() || most < mean/2 || isOffset || best.Amount < most/2 {
		return Reason{}
	}
	return best
}
