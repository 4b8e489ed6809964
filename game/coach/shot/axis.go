package shot

import (
	"math"

	"wishdir/movement"
)

// The steps in which changes are tried: seconds, and degrees.
const timingStep, pitchStep, turnStep = 0.014, 2, 5

// An option is a change that has been played.
type option struct {
	change Change
	flight Flight
	// score is what the flight is worth, and steady what aiming at it is worth to a hand that wobbles.
	score, steady float64
}

// An axis is one kind of change, in even steps.
type axis struct {
	options []option
	wobble  float64 // of a hand, in steps
}

func (t *trial) try(a *axis, c Change) {
	a.options = append(a.options, option{change: c, flight: t.play(c, false)})
}

// timings tries base with other moments, or with a jump if the player stood.
func (t *trial) timings(base Change) axis {
	const beyond = 0.1 // seconds past the jump and the shot
	a, s := axis{wobble: 1}, t.shot
	if s.Jump == Standing {
		base.Jumps = true
		t.try(&a, base)
		return a
	}
	moved, other, reach := s.key.tick, s.jump.tick, t.ticksIn(beyond)
	switch {
	case s.Weapon == movement.GrenadeLauncher && !s.IsTimed():
		return a
	case s.Weapon == movement.GrenadeLauncher:
		moved, other = other, moved
	case !s.IsTimed():
		other, reach = moved, t.ticksIn(leadIn)
	}
	step, earliest, latest := t.ticksIn(timingStep), max(t.first, min(moved, other)-reach), max(moved, other)+reach
	base.Later = (earliest - moved) / step * step
	if t.World == nil && s.Jump == Jumped { // open ground begins at the jump, and a shot before that may lose it
		a.options = append(a.options, option{change: Change{Later: base.Later - step}})
	}
	for ; moved+base.Later <= latest; base.Later += step {
		t.try(&a, base)
	}
	return a
}

// pitches tries base with the view further up, and as far down as it goes.
func (t *trial) pitches(base Change) axis {
	const furthestUp = 44 // degrees from the player's
	a, own := axis{wobble: 1.5}, math.Round(t.shot.Pitch)
	if t.shot.Weapon == movement.GrenadeLauncher {
		return a // the player walks to wherever it lies, which a replay of their keys does not
	}
	steepest := max(own, math.Round(t.Rules.SentPitch(90)))
	for down := -float64(furthestUp); own+down < steepest+pitchStep; down += pitchStep {
		base.Down = min(down, steepest-own)
		t.try(&a, base)
	}
	return a
}

// turns tries base with the shot to either side.
func (t *trial) turns(base Change) axis {
	const widest = 45 // degrees
	a := axis{wobble: 1}
	for base.Left = -widest; base.Left <= widest && t.shot.Weapon != movement.GrenadeLauncher; base.Left += turnStep {
		t.try(&a, base)
	}
	return a
}

// best scores a's options by worth, and returns the one to aim at: the steadiest of those that are worth anything. So a change never
// sends a player to the very brink of a lost jump. It returns nil if there is none.
func (a *axis) best(worth func(*Flight) float64) (best *option) {
	for i := range a.options {
		a.options[i].score = worth(&a.options[i].flight)
	}
	n := len(a.options)
	for i := range a.options {
		var sum, weights float64
		for j := i - n; j <= i+n; j++ {
			off := float64(j-i) / a.wobble
			weight := math.Exp(-off * off / 2)
			sum, weights = sum+weight*a.options[min(max(j, 0), n-1)].score, weights+weight
		}
		o := &a.options[i]
		if o.steady = sum / weights; o.score > 0 && (best == nil || o.steady > best.steady) {
			best = o
		}
	}
	return best
}

// own returns the option of a that changes nothing, or nil.
func (a *axis) own() *option {
	for i := range a.options {
		if a.options[i].change == (Change{}) {
			return &a.options[i]
		}
	}
	return nil
}
