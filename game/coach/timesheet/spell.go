package timesheet

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A spell is steps in a row of one kind: a flight, a stay on the floor or on slick, or a time in which the speed
// was not the player's doing.
type spell struct {
	from, to int // indices of steps
	seconds  float64
	footing  movement.Footing
	judged   bool
	// shares says how its shortfall is split among the causes. They add up to 1, unless nothing was amiss.
	shares [levels.CauseCount]float64

	// These are of a flight or of slick, and are means over its judged steps. push is the sideways one that its turn needs.
	gain, push float64
	// corner says that it turns too far for plain strafing, and forced that the route took all the turn that there is.
	corner, forced bool
	manner         Manner
}

// spellsOf cuts steps into spells, one of which begins at the index first.
func spellsOf(steps []step, first int) (spells []spell) {
	for from := 0; from < len(steps); {
		p := spell{from: from, to: from + 1, footing: steps[from].footing, judged: steps[from].outside == Nothing}
		for p.to < len(steps) && p.to != first && continues(&steps[p.to-1], &steps[p.to]) {
			p.to++
		}
		own, last := steps[p.from:p.to], &steps[p.to-1]
		p.seconds = last.clock - own[0].clock + own[0].seconds
		switch {
		case !p.judged:
		case p.footing == movement.InAir:
			p.judgeFlight(own)
		case p.footing == movement.OnSlick:
			const shortest = 0.1 // seconds: less is a landing, which a demo may have mistaken for slick
			p.judged, p.gain, p.shares[levels.Slick] = p.seconds >= shortest, meanGain(own), 1
		case p.seconds <= ledger.LongestStay && (last.jumped || p.to < len(steps) && steps[p.to].jumped):
			p.shares[levels.LateJump] = 1
		default:
			p.shares[levels.OnFoot] = 1
		}
		spells, from = append(spells, p), p.to
	}
	return spells
}

// continues reports whether next is in the same spell as s. A jump ends Quake's stay on the ground, and begins the others' flight.
func continues(s, next *step) bool {
	return s.footing == next.footing && s.outside == next.outside && s.wasted == next.wasted && !(next.jumped && next.footing == movement.InAir)
}

func meanGain(steps []step) float64 {
	var sum, count float64
	for i := range steps {
		if !steps[i].forced {
			sum, count = sum+steps[i].gain, count+1
		}
	}
	return sum / max(count, 1)
}

// judgeFlight fills in p from its steps.
func (p *spell) judgeFlight(steps []step) {
	const plain, leastForced = 0.95, 0.1 // of the gain, and of the flight
	p.gain, p.push, p.manner = meanGain(steps), sidewaysPush(steps), Braking
	air := reachOf(&steps[len(steps)/2], movement.InAir)
	p.corner = air.gainWhileTurning(p.push) < plain*air.gain
	p.forced = shareOf(steps, func(s *step) bool { return s.forced }) >= leastForced
	var lines [levels.CauseCount]float64
	if p.corner {
		var short [mannerCount]float64
		for i := range steps {
			short[steps[i].manner] += max(0, cornerShare*air.sideGain-steps[i].gain)
		}
		lines[levels.Corner], p.manner = 1, greatest(short)
	} else {
		lines = aimLines(steps, air.hasSideKey())
	}
	if shareOf(steps, func(s *step) bool { return s.straight }) == 1 { // a weave is no corner
		lines[levels.WeakerKeys], lines[levels.Corner] = lines[levels.WeakerKeys]+lines[levels.Corner], 0
	}
	sum := 0.0
	for _, line := range lines {
		sum += line
	}
	for cause := 0; cause < len(lines) && sum > 0; cause++ {
		p.shares[cause] = lines[cause] / sum
	}
}

func shareOf(steps []step, has func(*step) bool) float64 {
	count := 0
	for i := range steps {
		if has(&steps[i]) {
			count++
		}
	}
	return float64(count) / float64(len(steps))
}

// sidewaysPush returns the push on each of steps that turns the motion from its entry to its chord, and on to its exit.
func sidewaysPush(steps []step) float64 {
	var heading, chord, speed float64
	count := float64(len(steps))
	for i := range steps {
		heading += steps[i].turn
		chord, speed = chord+heading/count, speed+steps[i].after/count
	}
	return speed * (math.Abs(chord) + math.Abs(heading-chord)) / count
}

// shortfall returns how much more than the player the ghost gains on s, one of p's steps, in speed². It moves
// at ratio times the player's speed.
func (p *spell) shortfall(s *step, ratio float64) float64 {
	if p.footing == movement.OnSlick {
		return slickGain(s) - p.gain
	}
	air, share := reachOf(s, movement.InAir), airShare(s.rules.Ruleset())
	switch {
	case p.footing == movement.OnFloor:
		return share*air.gain - s.gain
	case p.corner:
		return cornerShare*air.gainWhileTurning(p.push*ratio*ratio) - p.gain
	}
	return share*air.gain - p.gain
}
