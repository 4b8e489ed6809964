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
	// shares says how its shortfall is split among the causes. They add up to 1.
	shares [levels.CauseCount]float64

	// These are of a flight or of slick, and are means over its judged steps. push is the sideways one that its turn needs.
	gain, push float64
	// corner says that it turns too far for plain strafing, and forced that the route took all the turn that there is.
	corner, forced bool
	manner         Manner
}

// spellsOf cuts steps into spells, one of which begins at the index first. hops are the ledger's, by their numbers.
func spellsOf(steps []step, first int, hops []ledger.Hop) (spells []spell) {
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
			p.judgeFlight(own, &hops[own[len(own)/2].hop])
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

// aimCauses are the ledger's lines for the keys and the mouse in the air.
var aimCauses = [...]levels.Cause{
	levels.JumpHeldDown, levels.NoKey, levels.WeakerKeys, levels.ForwardHeld, levels.Switch, levels.WrongKey, levels.UnderTurn, levels.OverTurn,
}

// judgeFlight fills in p from its steps, and from hop, which is the ledger's that they belong to.
func (p *spell) judgeFlight(steps []step, hop *ledger.Hop) {
	const plain = 0.95 // of the gain
	p.gain, p.push = meanGain(steps), sidewaysPush(steps)
	air := reachOf(&steps[len(steps)/2], movement.InAir)
	if p.corner = air.gainWhileTurning(p.push) < plain*air.gain; p.corner {
		var short [mannerCount]float64
		for i := range steps {
			short[steps[i].manner] += max(0, cornerShare*air.sideGain-steps[i].gain)
		}
		p.shares[levels.Corner], p.manner = 1, greatest(short)
		return
	}
	lines := aimLines(hop, steps)
	if !air.hasSideKey() {
		// Here the turn is made by strafing, and only too much of it is the corner's doing.
		p.forced = shareOf(steps, func(s *step) bool { return s.forced }) >= 0.1
		if p.forced {
			lines[levels.OverTurn] = 0
		} else if shareOf(steps, func(s *step) bool { return s.bends }) > 0.5 {
			lines[levels.Corner], lines[levels.OverTurn], p.manner = lines[levels.OverTurn], 0, Braking
		}
	}
	sum := 0.0
	for _, line := range lines {
		sum += line
	}
	for cause := 0; cause < len(lines) && sum > 0; cause++ {
		p.shares[cause] = lines[cause] / sum
	}
}

// aimLines returns hop's lines for the keys and the mouse, moved to where a cure would win them back. A switch keeps only what it
// lost beyond the turn's usual loss. A held jump narrows the aim that gains, so it takes from the under-turn what letting go
// would have won on steps.
func aimLines(hop *ledger.Hop, steps []step) (lines [levels.CauseCount]float64) {
	for _, cause := range aimCauses {
		lines[cause] = max(hop.Lines[cause], 0)
	}
	if turn, steady := lines[levels.UnderTurn]+lines[levels.OverTurn], hop.Flown-hop.Switching; turn > 0 && steady > 0 {
		usual := min(turn*hop.Switching/steady, lines[levels.Switch])
		lines[levels.Switch] -= usual
		lines[levels.UnderTurn] *= 1 + usual/turn
		lines[levels.OverTurn] *= 1 + usual/turn
	}
	held := 0.0
	for i := range steps {
		held += steps[i].heldCost
	}
	narrowed := min(max(held-lines[levels.JumpHeldDown], 0), lines[levels.UnderTurn])
	lines[levels.JumpHeldDown] += narrowed
	lines[levels.UnderTurn] -= narrowed
	return lines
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
