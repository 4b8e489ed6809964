package timesheet

import (
	"math"

	"wishdir/game/coach/holdup"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// LeadIn is how many seconds before a run a [Recorder] should begin, so as to see the way into it.
const LeadIn = 2

// Terms say what is judged.
type Terms struct {
	// First is the position before the first tick that is added, and From that at which the clock starts.
	First, From int
	// Timed says that a clock ran, so that more speed was always wanted.
	Timed bool
	// Excused are causes that cost nothing.
	Excused levels.Set[levels.Cause]
	// AutoKeys is as in [ledger.Ledger].
	AutoKeys bool
	Start    Start
	// Holdups cost nothing, and nor does what they absorb.
	Holdups holdup.Holdups
}

// An Outside is something other than the player's keys that decided a tick's speed.
type Outside uint8

// The outsides.
const (
	Nothing Outside = iota
	Unseen          // a gap in a demo, or a hold on the player. The ghost keeps its lead, and gains no more
	Pushed          // by a weapon. The ghost does as for Unseen
	Reset           // a teleporter, a pad, a liquid or a mover, which the ghost leaves as the player does
)

// A Tick is one of a run, with what its source knows besides.
type Tick struct {
	*ledger.Tick
	Rules   *movement.Rules
	Outside Outside
	// Lift is the upward speed that came with whatever was touched. It tells a ramp from a wall.
	Lift float64
}

// Played returns t, which the physics played under the rules [ledger.InForce], as a Tick.
func Played(rules *movement.Rules, t *ledger.Tick) Tick {
	tick := Tick{Tick: t, Rules: rules, Lift: max(0, t.Report.Moved.Z-t.Report.Pushed.Z)}
	if t.Thrown() || t.Wet() {
		tick.Outside = Reset
	} else if t.Blasted() {
		tick.Outside = Pushed
	} else if t.After.Crouched {
		tick.Outside = Unseen // a ceiling may have demanded it
	} else if t.Before.KnockedBack {
		tick.Outside = Unseen // Quake III holds a player for a moment after a teleport
	}
	return tick
}

// A step is what is kept of a tick. Its speeds are horizontal.
type step struct {
	rules          *movement.Rules
	at             movement.Vec // where it ended
	clock, seconds float64      // when it ended, and its length
	before, after  float64
	// pushed is the speed that friction and the keys left, and moved what the world left of that.
	pushed, moved float64
	gain          float64 // in speed², by the player's own doing
	turn          float64 // of the motion by the keys, in radians to the left
	topSpeed      float64 // that the bend of the route allows

	aim      aim
	footing  movement.Footing
	outside  Outside
	manner   Manner
	jumped   bool
	switched bool // sides
	hitWall  bool
	// putElsewhere says that the next step does not begin where this one did. If fell is set too, that is back along the route.
	putElsewhere, fell bool
	bends              bool // the route does, here
	straight           bool // the route is, however the path weaves
	forced             bool // the route took all the turn that there is
	wasted             bool // on a way that ended in a fall
}

// A Recorder takes in a run's ticks, and makes its sheet.
type Recorder struct {
	terms  Terms
	steps  []step
	aims   ledger.AimWatch
	thrown bool // the flight is one that the world began
	// heldFor is how many seconds more belong to the latest push.
	heldFor float64
}

// NewRecorder begins on a run under terms, which ends at the position to.
func NewRecorder(terms Terms, to int) *Recorder {
	return &Recorder{terms: terms, steps: make([]step, 0, max(to-terms.First, 0))}
}

// Add takes in t, the next tick.
func (r *Recorder) Add(t Tick) {
	report := &t.Report
	r.followPush(&t)
	if t.Outside = r.outsideOf(&t); r.terms.Holdups.Absorb(r.terms.First + len(r.steps)) {
		t.Outside = Reset
	}
	s := step{
		rules: t.Rules, at: t.After.Origin, clock: t.Command.Seconds, seconds: t.Command.Seconds, topSpeed: math.Inf(1),
		before: t.Before.Velocity.Speed(), after: t.After.Velocity.Speed(), pushed: report.Pushed.Speed(), moved: report.Moved.Speed(),
		switched: r.aims.Follow(t.Command), outside: t.Outside, jumped: report.Jumped, putElsewhere: report.Teleported,
	}
	if len(r.steps) > 0 {
		s.clock += r.steps[len(r.steps)-1].clock
	}
	if t.Grounded() {
		s.footing = max(report.Footing, movement.OnFloor)
	} else if t.Outside == Nothing {
		s.aim = aimOf(&r.aims, &t, r.terms.AutoKeys)
	}
	// What a slope gave a jump is the world's doing, and Quake III's rounding is the player's.
	s.pushed = max(s.pushed-report.SlopeGain, 0)
	s.gain = s.pushed*s.pushed - s.before*s.before + s.after*s.after - s.moved*s.moved
	from, to := report.Coasting, report.Pushed
	s.turn = math.Atan2(from.X*to.Y-from.Y*to.X, from.X*to.X+from.Y*to.Y)
	const steepestRamp = 2 // its rise over its run
	s.hitWall = report.HitWall && s.moved < s.pushed && report.Pushed.Sub(report.Moved).Len2D() > steepestRamp*t.Lift
	s.manner = mannerOf(t.Command, s.gain)
	s.fell = report.Teleported && t.Before.Velocity.Z < -fallingSpeed && t.Before.Origin.Z < t.After.Origin.Z
	r.steps = append(r.steps, s)
}

// followPush gives a shot the steps in which it was aimed, and the ticks just after its push. t is the next tick.
func (r *Recorder) followPush(t *Tick) {
	if t.Blasted() {
		r.excuse(ledger.Fuse(t.Report.Burst.Weapon) + ledger.AimingSeconds)
		r.heldFor = ledger.PushSeconds
	}
	if r.heldFor > 0 && t.Outside != Reset {
		t.Outside = Pushed
	}
	r.heldFor -= t.Command.Seconds
}

// outsideOf returns what decided the speed of t, the next tick. A flight that a weapon, a pad or an overbounce began is
// steered to its landing, and the wall that ends it is meant. So it counts as pushed, unless it is fast and against the clock.
func (r *Recorder) outsideOf(t *Tick) Outside {
	const moreThanARamp, leastThrow = 1.5, 100 // times the speed, and u/s on top
	report, before := &t.Report, t.Before.Velocity.Speed()
	if report.Teleported {
		before = t.Rules.Get(movement.MaxSpeed) // about what a plain exit gives
	}
	isThrow := t.After.Velocity.Speed() > moreThanARamp*before+leastThrow
	if isThrow && !report.Launched && !report.Teleported {
		const liningUp = 1.5 // seconds
		r.excuse(liningUp)
	}
	switch {
	case t.Outside == Pushed:
		r.thrown = true
	case report.Launched, isThrow:
		r.thrown = true
		return Reset
	case t.Grounded(), report.Jumped, report.Teleported:
		r.thrown = false
	case !r.thrown, t.Outside != Nothing:
	case !r.terms.Timed, report.HitWall, before < t.Rules.Get(movement.MaxSpeed):
		return Pushed
	}
	return t.Outside
}

// excuse gives the steps of the last liningUp seconds to the throw that follows them: a player slows down on purpose to set one up.
func (r *Recorder) excuse(liningUp float64) {
	for i, seconds := len(r.steps)-1, 0.0; i >= 0 && seconds < liningUp; i-- {
		s := &r.steps[i]
		if seconds += s.seconds; s.outside == Nothing {
			s.outside = Pushed
		}
	}
}

// fallingSpeed is faster than a hop comes down on level ground, in u/s.
const fallingSpeed = 300

// PutBack says that the latest tick ended in a fall, and that the next begins at a checkpoint.
func (r *Recorder) PutBack() {
	if last := len(r.steps) - 1; last >= 0 {
		s := &r.steps[last]
		s.outside, s.putElsewhere, s.fell = Reset, true, true
	}
}

func mannerOf(cmd movement.Command, gain float64) Manner {
	switch {
	case cmd.Forward == 0 && cmd.Side == 0:
		return Coasting
	case cmd.Side == 0:
		return Steering
	case cmd.Forward == 0 && gain < 0:
		return Braking
	}
	return LooseAim
}

// Sheet returns the account of the ticks that have been added. Call it once.
func (r *Recorder) Sheet() *Sheet {
	first := min(r.terms.From-r.terms.First, len(r.steps))
	sheet := &Sheet{From: r.terms.From, To: r.terms.First + len(r.steps), Start: r.terms.Start}
	if first == len(r.steps) {
		return sheet
	}
	for i := first; i < len(r.steps); i++ {
		if r.terms.Holdups.Absorb(r.terms.First + i) {
			sheet.HeldUp += r.steps[i].seconds
		}
	}
	followRoute(r.steps)
	markSwitches(r.steps)
	markFalls(r.steps[first:])
	race := race{terms: r.terms, steps: r.steps, first: first, spells: spellsOf(r.steps, first)}
	race.markStart()
	race.fillIn(sheet)
	return sheet
}
