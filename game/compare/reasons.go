package compare

import (
	"math"

	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// A Cause is a kind of thing that holds a run back in a section.
type Cause string

// The causes. From Entry on, they say where a difference of speed came from.
const (
	NoCause      Cause = ""
	Fall         Cause = "fall"
	Standing     Cause = "standing"
	AnotherRoute Cause = "route"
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
	// Amount is by how much it differs from the quicker run: in falls, in seconds of standing, in units of way, or else in u/s.
	Amount float64

	// since is, for Entry, the number of the section in which most of the difference arose: 0 for the start, and −1 if there is none.
	since int
	// changes are what the cause did to the speeds of the slower run and of the quicker.
	changes [2]float64
	// habit is the ledger's cause of most of a difference in the air, if hasHabit is set.
	habit    levels.Cause
	hasHabit bool
}

// speedCauses are those under which an account files each change of speed. NoCause has slopes, teleports and
// whatever a demo does not show.
var speedCauses = [...]Cause{NoCause, Wall, Ground, Air, Water, Push}

// An account has what happened to the speed over a leg.
type account struct {
	standing float64 // seconds
	// changes has the sum of each cause's changes. In lasting each counts by the share of the leg that was
	// still to go, so those and the speed on entry add up to the leg's mean speed.
	changes, lasting map[Cause]float64
}

// accountOf goes through the ticks of leg, which is t's.
func (t *Track) accountOf(leg *Leg) account {
	const still = 30 // u/s
	a := account{changes: map[Cause]float64{}, lasting: map[Cause]float64{}}
	run, tick, recorded := t.run, leg.From.Tick, demo.TrackOf(t.run)
	samples := run.Samples()
	run.Source().Revisit(run, tick, leg.To.Tick, func(played *ledger.Tick) {
		before, after, cause := &samples[tick], &samples[tick+1], causeOf(played, recorded, tick)
		if after.Respawned {
			cause = NoCause
		}
		change, now := after.Speed()-before.Speed(), run.SecondsAt(tick+1)
		a.changes[cause] += change
		a.lasting[cause] += change * (leg.To.Seconds + t.Began - now) / max(leg.Seconds(), 1e-9)
		if after.Speed() < still && after.OnGround {
			a.standing += now - run.SecondsAt(tick)
		}
		tick++
	}, func() {})
	return a
}

// causeOf says what changed the speed in played. If that is from a demo, it has the index tick in recorded.
func causeOf(played *ledger.Tick, recorded *demo.Track, tick int) Cause {
	const slope = 8 // u/s that the world adds or takes in a tick: more than any rounding
	var mark demo.MarkKind
	if recorded != nil {
		mark = recorded.MarkAt(tick)
	}
	switch r := &played.Report; {
	case r.Launched || mark == demo.PadMark || mark == demo.KnockbackMark:
		return Push
	case played.Wet() || mark == demo.WaterMark:
		return Water
	case r.HitWall:
		return Wall
	case recorded != nil && !recorded.ShowsLandings(), math.Abs(r.Moved.Speed()-r.Pushed.Speed()) > slope:
		return NoCause
	case played.Grounded():
		return Ground
	}
	return Air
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
	case mine.standing-theirs.standing >= lost/2:
		return Reason{Cause: Standing, Amount: mine.standing - theirs.standing}
	case s.Parted:
		return Reason{Cause: AnotherRoute, Amount: further}
	case line >= lost/2:
		return Reason{Cause: LongerLine, Amount: further}
	case slower.isSteep() || quicker.isSteep():
		return Reason{}
	}
	reason := explainSpeed(quicker.From.Speed-slower.From.Speed, quicker.MeanSpeed()-slower.MeanSpeed(), mine, theirs)
	if reason.Cause == Entry {
		reason.since = c.originOf(reason.Amount, slow)
	} else if reason.Cause == Air {
		reason.habit, reason.hasHabit = costliestHabit(c.Tracks[slow].habitsOf(slower), c.Tracks[1-slow].habitsOf(quicker), reason.Amount)
	}
	return reason
}

// originOf returns the since of a [Reason] for the run with the index slow, which leaves the sections that c has
// so far slower by deficit.
func (c *Comparison) originOf(deficit float64, slow int) int {
	leaving := deficit
	for i := len(c.Sections) - 1; i >= 0; i-- {
		legs := &c.Sections[i].Legs
		entering := legs[1-slow].From.Speed - legs[slow].From.Speed
		if entering < deficit/2 {
			if leaving-entering < deficit/2 {
				return -1
			}
			return i + 1
		}
		leaving = entering
	}
	return 0
}

// explainSpeed returns why the run with the account mine was slower than that with theirs: by entry as it came in,
// and by mean on average.
func explainSpeed(entry, mean float64, mine, theirs account) Reason {
	const leastSpeed = 5 // u/s: a smaller difference explains nothing
	best, most, offset := Reason{Cause: Entry, Amount: entry}, entry, 0.0
	for _, cause := range speedCauses {
		share := theirs.lasting[cause] - mine.lasting[cause]
		if offset = max(offset, -share); share > most {
			best, most = Reason{Cause: cause, Amount: theirs.changes[cause] - mine.changes[cause], changes: [2]float64{mine.changes[cause], theirs.changes[cause]}}, share
		}
	}
	// Where one run brakes on the ground and the other at a wall, neither is the cause.
	isOffset := most-offset < mean/2
	if best.Cause == Entry { // it may be made good on the way, but one that is gone at once was only a matter of timing
		isOffset = entry > 6*mean
	}
	if best.Cause == NoCause || most < mean/2 || isOffset || best.Amount < max(leastSpeed, most/2) || best.Cause == Wall && best.changes[0] > -best.Amount/2 {
		return Reason{}
	}
	return best
}

// habits are the u/s that a leg lost to each of the ledger's causes.
type habits [levels.CauseCount]float64

// habitsOf returns the habits of leg, which is t's, or nil unless nearly all of it is in hops that are judged. A hop
// that lies across either end is shared out by its ticks.
func (t *Track) habitsOf(leg *Leg) *habits {
	const leastJudged = 0.9
	var sum habits
	judged := 0
	for _, hop := range t.judgedHops() {
		within := max(min(hop.To, leg.To.Tick)-max(hop.From, leg.From.Tick), 0)
		for cause, lost := range hop.Lines {
			if !hop.Crouched || levels.Cause(cause) != levels.JumpHeldDown { // a crouch is no held jump
				sum[cause] += lost * float64(within) / float64(max(hop.To-hop.From, 1))
			}
		}
		judged += within
	}
	if float64(judged) < leastJudged*float64(leg.To.Tick-leg.From.Tick) {
		return nil
	}
	return &sum
}

// judgedHops returns the hops of the run whose causes are known, in any order.
func (t *Track) judgedHops() (hops []demo.Hop) {
	if recorded := demo.TrackOf(t.run); recorded != nil {
		return recorded.Judged()
	}
	// The last take-off began the hop that is still open.
	samples, closed, hop, to := t.run.Samples(), t.run.Hops(), t.run.Ledger().Closed().Open, t.run.Tick()
	for tick := to; tick > 0; tick-- {
		if !samples[tick].Jumped {
			continue
		}
		if hops = append(hops, demo.Hop{Hop: hop, From: tick, To: to}); len(closed) == 0 {
			break
		}
		hop, closed, to = closed[len(closed)-1], closed[:len(closed)-1], tick
	}
	return hops
}

// costliestHabit returns the habit in the air that took most from mine beyond what it took from theirs, if that is
// over half of total. Either may be nil.
func costliestHabit(mine, theirs *habits, total float64) (worst levels.Cause, found bool) {
	if mine == nil || theirs == nil {
		return 0, false
	}
	most := total / 2
	for _, cause := range [...]levels.Cause{levels.JumpHeldDown, levels.NoKey, levels.WeakerKeys, levels.ForwardHeld, levels.Switch, levels.WrongKey, levels.UnderTurn, levels.OverTurn} {
		if more := mine[cause] - max(theirs[cause], 0); more > most {
			worst, most, found = cause, more, true
		}
	}
	return worst, found
}
