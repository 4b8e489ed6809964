package shot

import (
	"math"
	"slices"
)

// The steps in which changes are tried: seconds, degrees and units.
const timingStep, pitchStep, turnStep, placeStep = 0.014, 2, 5, 8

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
	const beyond = 0.1     // seconds past the jump and the shot
	const fuseWobble = 2.5 // steps: a burst is harder to time than two keys
	a, s := axis{wobble: 1}, t.shot
	moved, other, reach := s.key.tick, s.jump.tick, t.ticksIn(beyond)
	base.Jumps = s.Jump == Standing
	switch {
	case s.hasBurst && s.Jump == Flying:
		return a
	case s.hasBurst:
		a.wobble, moved, other, reach = fuseWobble, t.grenadeJump(), s.key.tick, t.ticksIn(leadIn)
	case base.Jumps:
		t.try(&a, base)
		return a
	case !s.IsTimed():
		other, reach = moved, t.ticksIn(leadIn)
	}
	step, earliest, latest := t.ticksIn(timingStep), max(t.first, min(moved, other)-reach), max(moved, other)+reach
	if s.hasBurst {
		latest = max(moved, other+t.ticksIn(beyond))
	}
	base.Later = (earliest - moved) / step * step
	if t.World == nil && s.Jump == Jumped { // open ground begins at the jump, and a shot before that may lose it
		a.options = append(a.options, option{change: Change{Later: base.Later - step}})
	}
	for ; moved+base.Later <= latest; base.Later += step {
		t.try(&a, base)
	}
	return a
}

// pitches tries base with the view further up, and as far down as it goes. What tilts a grenade's push is the player's place.
func (t *trial) pitches(base Change) axis {
	if t.shot.hasBurst {
		return t.places(base)
	}
	const furthestUp = 44 // degrees from the player's
	a, own := axis{wobble: 1.5}, math.Round(t.shot.Pitch)
	steepest := max(own, math.Round(t.Rules.SentPitch(90)))
	for down := -float64(furthestUp); own+down < steepest+pitchStep; down += pitchStep {
		base.Down = min(down, steepest-own)
		t.try(&a, base)
	}
	return a
}

// turns tries base with the shot to either side, or the player to either side of a grenade.
func (t *trial) turns(base Change) axis {
	if t.shot.hasBurst {
		return t.sidesteps(base)
	}
	const widest = 45 // degrees
	a := axis{wobble: 1}
	for base.Left = -widest; base.Left <= widest; base.Left += turnStep {
		t.try(&a, base)
	}
	return a
}

// twofold tries the pitches on top of the one of timings that lifts most, for a shot that is out in both.
func (t *trial) twofold(timings axis) axis {
	timings.options = slices.Clone(timings.options)
	if best := timings.best(Height.Of); best != nil && best.change != (Change{}) {
		return t.pitches(best.change)
	}
	return axis{}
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
