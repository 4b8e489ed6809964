// Package whatif replays a player's own inputs with one habit cured, to find what that cure is
// worth. It replays the horizontal velocity alone, with each tick's recorded footing, so the answer
// does not depend on where a faster run would land.
package whatif

import (
	"cmp"
	"math"

	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

const (
	// longestStay is the most seconds on the ground that count as a late jump. More is time on
	// foot.
	longestStay = 0.5
	// shortestStretch is the fewest seconds of hopping that anything can be learnt from.
	shortestStretch = 0.5
)

// A move is what the player did on a tick, in the terms that a cure changes.
type move struct {
	rules         *movement.Rules
	forward, side float64
	jump          bool
	footing       movement.Footing
	// turn is in degrees to the left. It is what Quake and QuakeWorld keep.
	turn float64
	// angle is that of the wish from the motion, and is what Quake III keeps. With
	// a side key in the air it counts outwards from the best angle.
	angle float64
	// untouched takes away whatever the world did to the speed on this tick.
	untouched bool
	// realigned points the velocity as it really was against the view, after the tick.
	realigned bool
}

func (m *move) strafes() bool { return m.footing == movement.InAir && m.side != 0 }

// A tick is one of the run's, as it really went.
type tick struct {
	move
	seconds, yaw  float64
	before, after movement.Vec // horizontal velocities
	leftward      bool         // the wish was left of the motion

	jumped, hitWall, atEdge bool
	// landing marks the first tick after a flight, and late one on the ground that
	// a timely jump would have spent in the air.
	landing, late bool

	// touched says that the world, or anything else that the model leaves out, changed the
	// velocity: by turned degrees, and from the speed modelled to that of after.
	touched          bool
	turned, modelled float64
	// heading is along before, and direction along the move's angle. Both have length 1.
	heading, direction movement.Vec
}

// A stretch is a span of unbroken hopping, from just after a take-off.
type stretch struct {
	from, to int
	afresh   bool // what a cure gained before it is not carried into it
}

// A Run gathers the ticks of a run. Add them all, and then ask.
type Run struct {
	rules     movement.Rules
	inForce   *movement.Rules // for the next tick; nil for the run's own
	ticks     []tick
	stretches []stretch
	habits    Habits

	hopping  bool
	afresh   bool    // for the next stretch
	from     int     // where the open stretch began
	stayFrom int     // where the present stay on the ground began, if stay is not 0
	stay     float64 // its seconds
	chain    int     // take-offs in the last stretch
	landed   bool    // on the tick before

	analysed     bool
	usualAngle   float64 // Quake III's median angle, away from switches
	facts        []facts
	moves        []move // scratch
	thrusts      thrusts
	uncuredSpeed float64
	tried        [levels.CauseCount]*Cure
}

// Reset empties the run for ticks under rules, and keeps its memory.
func (r *Run) Reset(rules *movement.Rules) {
	*r = Run{rules: *rules, ticks: r.ticks[:0], stretches: r.stretches[:0], facts: r.facts[:0], moves: r.moves}
}

// SetRules says that the ticks from now on are played under rules, as with haste.
func (r *Run) SetRules(rules *movement.Rules) { r.inForce = rules }

// Add takes in t, the next tick.
func (r *Run) Add(t *ledger.Tick) {
	cmd, report := t.Command, &t.Report
	next := tick{
		move:    move{rules: cmp.Or(r.inForce, &r.rules), forward: cmd.Forward, side: cmd.Side, jump: cmd.Jump, footing: report.Footing},
		seconds: cmd.Seconds, yaw: cmd.Yaw, before: t.Before.Velocity.Flat(), after: t.After.Velocity.Flat(),
		jumped: report.Jumped, hitWall: report.HitWall, atEdge: report.AtEdge, landing: r.landed,
	}
	if len(r.ticks) > 0 {
		next.turn = movement.WrapAngle(cmd.Yaw - r.ticks[len(r.ticks)-1].yaw)
	}
	if r.rules.Ruleset().IsQuake3() && report.Thrust.WishSpeed > 0 {
		angle := t.WishAngle()
		next.angle, next.leftward = math.Abs(angle), angle > 0
		if next.strafes() {
			next.angle -= r.bestAngle(&next.move, cmd.Seconds, next.before.Speed())
		}
	}
	if t.Wet() {
		r.addWet(next)
		return
	}
	r.ticks = append(r.ticks, next)
	if t.Thrown() || t.Blasted() {
		r.addThrown(&next)
		return
	}
	r.follow(&next)
	r.landed = report.Landed
}

// addWet keeps wet, a tick in a liquid, out of every stretch and every habit. No cure would have
// changed it, and what one had gained is lost there.
func (r *Run) addWet(wet tick) {
	r.StartAfresh()
	r.ticks = append(r.ticks, wet)
	r.habits.Seconds += wet.seconds
}

// follow counts next, the tick just added, and cuts the run into stretches as it comes.
func (r *Run) follow(next *tick) {
	index := len(r.ticks) - 1
	r.habits.Seconds += next.seconds
	if next.landing && r.hopping {
		r.habits.Landings++
		if next.jump && !next.jumped {
			r.habits.Unreleased++
		}
	}
	if next.footing != movement.InAir {
		if r.stay == 0 {
			r.stayFrom = index
		}
		r.stay += next.seconds
	}
	if r.stay > longestStay && r.hopping {
		r.habits.Late++
		r.closeStretch(r.stayFrom)
	}
	if next.footing != movement.InAir && !next.jumped {
		return
	}
	r.endStay(next)
	if next.jumped && !r.hopping {
		r.hopping, r.from, r.chain = true, index+1, 0
	}
	if next.jumped {
		r.chain++
		r.habits.TakeOffs++
	}
}

// endStay accounts for a stay on the ground, which the tick leaving ends.
func (r *Run) endStay(leaving *tick) {
	const circleJump = 1.1 // of running speed
	stay := r.stay
	r.stay = 0
	switch {
	case stay == 0:
	case !r.hopping:
		// Someone who practises circle jumps is on foot between them by choice.
		ranUp := r.chain == 1 && leaving.after.Speed() > circleJump*cmp.Or(r.inForce, &r.rules).Get(movement.MaxSpeed)
		if r.habits.TakeOffs == 0 {
			r.habits.RunUp += stay
		} else if !ranUp {
			r.habits.OnFoot += stay
		}
	case leaving.jumped:
		first := r.stayFrom
		if r.rules.Ruleset().HopsCostSpeed() {
			first++ // nobody can avoid Quake's first tick on the ground
		}
		late := false
		for i := first; i < len(r.ticks); i++ {
			r.ticks[i].late = r.ticks[i].footing == movement.OnFloor
			late = late || r.ticks[i].late
		}
		if late {
			r.habits.Late++
		}
	}
}

// Break says that the player has been put somewhere else, as after a fall.
func (r *Run) Break() {
	r.closeStretch(len(r.ticks))
	r.endStay(&tick{})
	r.landed = false
}

// StartAfresh is [Run.Break] where the player has since lost their speed.
func (r *Run) StartAfresh() {
	r.Break()
	r.afresh = true
}

// addThrown ends the stretch before latest, the tick just added, whose speed was not the player's
// doing.
func (r *Run) addThrown(latest *tick) {
	r.closeStretch(len(r.ticks) - 1)
	r.StartAfresh()
	r.habits.Seconds += latest.seconds
}

func (r *Run) closeStretch(end int) {
	if r.hopping && r.seconds(r.from, end) >= shortestStretch {
		r.stretches = append(r.stretches, stretch{r.from, end, r.afresh})
		r.afresh = false
	}
	r.hopping = false
}

func (r *Run) seconds(from, to int) (seconds float64) {
	for i := from; i < to; i++ {
		seconds += r.ticks[i].seconds
	}
	return seconds
}
