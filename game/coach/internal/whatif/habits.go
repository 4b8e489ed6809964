package whatif

import (
	"cmp"
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// Habits are the plain facts of a run. Times are in seconds.
type Habits struct {
	Seconds float64
	Hopping float64 // in the stretches
	// RunUp is the time on the ground before the first jump. OnFoot is that spent there
	// later, between the stretches and after the last.
	RunUp, OnFoot float64
	MeanSpeed     float64 // over the stretches

	TakeOffs, Landings int
	Late               int // landings with no jump on their first tick
	Unreleased         int // landings with the key still down from the last jump

	// These are shares of the stretches' time in the air.
	ForwardHeld, NoSideKey, JumpDown float64

	// Of the switches in Quake and QuakeWorld at which the key and the turn parted,
	// how many had the key first, the turn first, or a gap with no key.
	EarlyKeys, LateKeys, KeyGaps int
	// KeyError is how long they parted for, on average.
	KeyError float64
}

// facts are what is known of a tick from those round it.
type facts struct {
	// wanted is the sign of the side key that suits the turn, or 0 if there is no turn.
	wanted float64
	// fault is why the keys and the aim are amiss: Switch, NoKey or WrongKey, or else 0.
	fault levels.Cause
	// nearSwitch says that a side key changed within switchReach.
	nearSwitch bool
	// gapAngle is where a side key would have wished, on a tick with none: at the usual angle,
	// unless the player was in the middle of swinging across.
	gapAngle float64
}

const (
	turnReach       = 0.04 // seconds to each side over which a turn's direction is taken
	slowestTurn     = 15   // degrees a second
	longestMismatch = 0.3  // seconds: a longer one is no slip at a switch
	switchReach     = 0.35 // seconds
	strayAngle      = 4    // degrees from the usual angle
)

// Habits returns the run's habits. No tick may be added afterwards.
func (r *Run) Habits() Habits {
	r.analyse()
	return r.habits
}

func (r *Run) analyse() {
	if r.analysed {
		return
	}
	r.analysed = true
	r.Break()
	r.facts = append(r.facts[:0], make([]facts, len(r.ticks))...)
	h, air, distance := &r.habits, 0.0, 0.0
	for _, s := range r.stretches {
		for i := s.from; i < s.to; i++ {
			t := &r.ticks[i]
			r.measureWorld(t)
			h.Hopping, distance = h.Hopping+t.seconds, distance+t.after.Speed()*t.seconds
			if t.footing == movement.InAir {
				air += t.seconds
				h.ForwardHeld += secondsIf(t.forward > 0, t)
				h.NoSideKey += secondsIf(t.side == 0, t)
				h.JumpDown += secondsIf(t.jump, t)
			}
		}
		if r.rules.Ruleset().IsQuake3() {
			r.findSwitches(s)
		} else {
			r.findTurns(s)
			r.findMismatches(s)
		}
	}
	if air == 0 {
		return
	}
	h.MeanSpeed, h.ForwardHeld, h.NoSideKey, h.JumpDown = distance/h.Hopping, h.ForwardHeld/air, h.NoSideKey/air, h.JumpDown/air
	h.KeyError /= float64(max(h.EarlyKeys+h.LateKeys+h.KeyGaps, 1))
	if r.rules.Ruleset().IsQuake3() {
		r.findStrays()
	}
	r.uncuredSpeed = r.replay(r.uncured(), nil)
}

func secondsIf(applies bool, t *tick) float64 {
	if applies {
		return t.seconds
	}
	return 0
}

// findTurns works out which side key the turn calls for on each tick of s. For someone who hops
// backwards it is the other one.
func (r *Run) findTurns(s stretch) {
	facing := 0.0
	for i := s.from; i < s.to; i++ {
		t := &r.ticks[i]
		facing += movement.Direction(t.yaw).Dot(t.before) / max(t.before.Speed(), 1)
	}
	keyOfLeftTurn := -1.0
	if facing < -0.5*float64(s.to-s.from) {
		keyOfLeftTurn = 1
	}
	for i := s.from; i < s.to; i++ {
		reach := int(turnReach/r.ticks[i].seconds + 0.5)
		var degrees, seconds float64
		for j := max(i-reach, s.from); j <= min(i+reach, s.to-1); j++ {
			degrees, seconds = degrees+r.ticks[j].turn, seconds+r.ticks[j].seconds
		}
		if math.Abs(degrees) >= slowestTurn*seconds {
			r.facts[i].wanted = keyOfLeftTurn * math.Copysign(1, degrees)
		}
	}
}

// findMismatches labels the spans of s in which the key does not suit the turn.
func (r *Run) findMismatches(s stretch) {
	parted := func(i int) bool {
		t := &r.ticks[i]
		if t.side == 0 && (t.footing == movement.OnFloor || t.forward < 0) {
			return false // running on for a late jump, or braking, is no fault of the side keys
		}
		return r.facts[i].wanted != 0 && t.side*r.facts[i].wanted <= 0
	}
	for from := s.from; from < s.to; from++ {
		if !parted(from) {
			continue
		}
		to, keyless := from, 0
		for ; to < s.to && parted(to); to++ {
			if r.ticks[to].side == 0 {
				keyless++
			}
		}
		seconds, isGap := r.seconds(from, to), 2*keyless > to-from
		fault := levels.Switch
		switch {
		case to == from+1: // nobody is exact to the tick
			fault = 0
		case seconds > longestMismatch && isGap:
			fault = levels.NoKey
		case seconds > longestMismatch:
			fault = levels.WrongKey
		default:
			r.countSlip(from, seconds, isGap)
		}
		for i := from; i < to; i++ {
			r.facts[i].fault = fault
		}
		from = to
	}
}

func (r *Run) countSlip(from int, seconds float64, isGap bool) {
	h := &r.habits
	h.KeyError += seconds
	switch {
	case isGap:
		h.KeyGaps++
	case r.ticks[from].side*r.ticks[from-1].side <= 0:
		h.EarlyKeys++
	default:
		h.LateKeys++
	}
}

// findSwitches marks the ticks of s that are near a change from one side key to the other.
func (r *Run) findSwitches(s stretch) {
	side := 0.0
	for i := s.from; i < s.to; i++ {
		t := &r.ticks[i]
		if t.side*side < 0 {
			reach := int(switchReach / t.seconds)
			r.facts[i].wanted = math.Copysign(1, t.side)
			for j := max(i-reach, s.from); j < min(i+reach, s.to); j++ {
				r.facts[j].nearSwitch = true
			}
		}
		side = cmp.Or(t.side, side)
	}
}

// findStrays finds the usual angle, and labels as Switch the ticks on either side of a switch until
// the aim is back at that angle.
func (r *Run) findStrays() {
	var settled, all []float64
	for _, s := range r.stretches {
		for i := s.from; i < s.to; i++ {
			if t := &r.ticks[i]; t.strafes() && r.facts[i].nearSwitch {
				all = append(all, t.angle)
			} else if t.strafes() {
				settled = append(settled, t.angle)
			}
		}
	}
	if len(settled) < len(all)/8 { // they switch all the time
		settled = append(settled, all...)
	}
	r.usualAngle = strayAngle
	if len(settled) > 0 {
		slices.Sort(settled)
		r.usualAngle = settled[len(settled)/2]
	}
	for _, s := range r.stretches {
		for i := s.from; i < s.to; i++ {
			if r.facts[i].wanted != 0 {
				r.labelStrays(s, i, 1)
				r.labelStrays(s, i-1, -1)
			}
		}
		angle := r.usualAngle
		for i := s.from; i < s.to; i++ {
			if known := &r.facts[i]; known.fault == levels.Switch {
				angle = r.ticks[i].angle
			} else if r.ticks[i].strafes() || !known.nearSwitch {
				angle = r.usualAngle
			}
			r.facts[i].gapAngle = angle
		}
	}
}

func (r *Run) labelStrays(s stretch, i, step int) {
	for ; i >= s.from && i < s.to && r.facts[i].nearSwitch; i += step {
		switch t := &r.ticks[i]; {
		case !t.strafes():
		case math.Abs(t.angle-r.usualAngle) > strayAngle:
			r.facts[i].fault = levels.Switch
		default:
			return
		}
	}
}

// TurnsAt reports whether nearly all the turning is at degreesPerSecond, as with the turn keys.
func (r *Run) TurnsAt(degreesPerSecond float64) bool {
	var turning, atRate int
	for i := range r.ticks {
		if rate := math.Abs(r.ticks[i].turn) / r.ticks[i].seconds; rate > 0 {
			turning++
			if math.Abs(rate-degreesPerSecond) < 1 {
				atRate++
			}
		}
	}
	return 10*atRate > 9*turning
}
