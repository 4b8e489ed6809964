package demofile

import (
	"cmp"
	"math"
	"slices"

	"wishdir/movement"
)

const (
	maxComponent = 1 << 20 // of a position or a velocity
	maxReading   = 1 << 24 // of a clock or a yaw, which no game keeps within a range
	// longestGap is in seconds. A clock that leaps further is not timing the same play.
	longestGap = 60
)

// A track is a player whose samples are being read.
type track struct {
	Player
	// pending and fired are for the next sample.
	pending Marks
	fired   movement.Weapon
	seconds float64 // played so far
}

// last returns the latest sample, or nil.
func (t *track) last() *Sample {
	if len(t.Samples) == 0 {
		return nil
	}
	return &t.Samples[len(t.Samples)-1]
}

// noteShot gives weapon, which may be none, to the sample with that index: the latest, or the one to come.
func (t *track) noteShot(sample int, weapon movement.Weapon) {
	fired := &t.fired
	if sample < len(t.Samples) {
		fired = &t.Samples[sample].Fired
	}
	*fired = cmp.Or(weapon, *fired)
}

// noteHit gives damage to the sample with that index, unless it has some.
func (t *track) noteHit(sample int, damage int32) {
	if n := len(t.Hits); n == 0 || int(t.Hits[n-1].Sample) < sample {
		t.Hits = append(t.Hits, Hit{int32(sample), damage})
	}
}

// noteExplosion gives the one at origin to the sample with that index, unless it is far from the player or that has a nearer one.
func (t *track) noteExplosion(sample int, origin [3]float32) {
	const near = 320 // twice its reach, since the player may have moved on
	last, n := t.last(), len(t.Explosions)
	if last == nil {
		return
	}
	switch distance := widen(origin).Sub(last.Position()).Len(); {
	case !(distance < near):
	case n == 0 || int(t.Explosions[n-1].Sample) < sample:
		t.Explosions = append(t.Explosions, Explosion{Sample: int32(sample), Origin: origin})
	case distance < t.Explosions[n-1].Position().Sub(last.Position()).Len():
		t.Explosions[n-1] = Explosion{int32(sample), origin, true}
	default:
		t.Explosions[n-1].Several = true
	}
}

// add checks s and appends it to t, in the present level and with any pending marks and Cut.
func (r *reader) add(t *track, s Sample) error {
	sane := within(s.Yaw, maxReading)
	s.Pitch = sanePitch(s.Pitch)
	for i := range 3 {
		sane = sane && within(s.Origin[i], maxComponent) && within(s.Velocity[i], maxComponent)
	}
	if !sane {
		return errNumber
	}
	s.Level, s.Command = uint16(len(r.Levels)-1), -1
	if last := t.last(); last != nil {
		if gap := s.Time - last.Time; s.Level != last.Level || gap < 0 || gap > longestGap {
			s.Marks |= Cut
		} else if !s.Marks.Has(Cut) {
			t.seconds += gap
		}
	}
	if r.samples == MaxSamples || len(t.Samples) == maxPlayerSamples || t.seconds > MaxHours*3600 {
		return errTooLong
	}
	if n := len(t.Samples); n == cap(t.Samples) { // append's small steps would leave four times as much garbage
		t.Samples = slices.Grow(t.Samples, min(n, maxPlayerSamples-n))
	}
	s.Marks |= t.pending
	s.Fired = cmp.Or(s.Fired, t.fired)
	t.Samples, t.pending, t.fired = append(t.Samples, s), 0, movement.NoWeapon
	r.samples++
	return nil
}

// spreadHurt marks the neighbours of each KnockedBack sample too: in Quake and QuakeWorld, the
// news of a hit and its push can be a sample apart.
func (r *reader) spreadHurt(samples []Sample) {
	wasHurt := false
	for i := 0; i < len(samples) && r.spend(sampleWork) == nil; i++ {
		s := &samples[i]
		hurt := s.Marks.Has(KnockedBack)
		if i > 0 && !s.Marks.Has(Cut) {
			samples[i-1].Marks |= markIf(hurt, KnockedBack)
			s.Marks |= markIf(wasHurt, KnockedBack)
		}
		wasHurt = hurt
	}
}

func markIf(condition bool, marks Marks) Marks {
	if condition {
		return marks
	}
	return 0
}

// within reports whether x is no further from 0 than limit. It is false for a NaN.
func within(x, limit float32) bool { return x >= -limit && x <= limit }

// sanePitch returns pitch, or 0 if it is none that a player can have. Nothing else in a sample depends on it.
func sanePitch(pitch float32) float32 {
	if within(pitch, 90) {
		return pitch
	}
	return 0
}

func finite(x float32) bool { return within(x, math.MaxFloat32) }

// nearest returns the nearest value that the setting s accepts. value must not be a NaN.
func nearest(s movement.Setting, value float32) float32 {
	low, high := s.Range()
	return min(max(value, float32(low)), float32(high))
}

// set changes s, one of the ruleset's own settings, as nearly to value as it can.
func set(rules *movement.Rules, s movement.Setting, value float32) {
	_ = rules.Set(s, float64(nearest(s, value))) // it is in range
}
