package rebuild

import (
	"slices"

	"wishdir/game/demo/internal/demofile"
	"wishdir/movement"
)

const (
	// A .dem shows every tick if its samples are usually no further apart than fineSeconds.
	fineSeconds = 0.02
	// In such a demo, more than longestFrame seconds between samples is lag.
	longestFrame = 0.03
)

// addPositions rebuilds a demo whose velocities are missing, or too coarse to use.
func (b *builder) addPositions() {
	b.Detail = SpeedsOnly
	if b.file.Format == demofile.DEM {
		b.Detail = Landings
		if b.usualStep() <= fineSeconds {
			b.Detail = Flights
		}
	}
	b.setVelocity(b.smoothed(0))
	var flight flight
	b.eachInterval(func(to int) {
		from, s, event := &b.samples[to-1], &b.samples[to], b.eventBefore(to)
		if to <= flight.last {
			flight.add(b, to, event)
			return
		}
		velocity, stance := b.smoothed(to), stanceOf(from)
		if b.Detail == Flights && !s.Marks.Has(demofile.OnGround) && flight.infer(b, to) {
			velocity = flight.start
		}
		first := len(b.frames)
		b.addUnseen(to, velocity, stance, event)
		for i := first; i < len(b.frames); i++ {
			fr := &b.frames[i]
			fr.showsGround = b.Detail == SpeedsOnly && from.Origin[2] == s.Origin[2]
			fr.vz = float32((s.Position().Z - from.Position().Z) / max(s.Time-from.Time, fineSeconds/2))
			fr.soundsJump = s.Marks.Has(demofile.JumpSound) && !s.Marks.Has(demofile.Jumped) && s.Marks.Has(demofile.KnockedBack) && i == b.Len()
			if b.file.HasKeys {
				fr.setKeys(s.Keys, forwardMove, sideMove)
			}
			if fr.stance == air && !event.Breaks() && b.Detail > SpeedsOnly {
				b.countAir(float64(fr.seconds), false)
			}
		}
	})
}

func (b *builder) usualStep() float64 {
	steps := make([]float64, len(b.samples))
	for i := 1; i < len(steps); i++ {
		steps[i] = b.samples[i].Time - b.samples[i-1].Time
	}
	slices.Sort(steps)
	return steps[len(steps)/2]
}

// eventBefore returns what the demo itself says happened on the way to the sample to.
func (b *builder) eventBefore(to int) Event {
	const unknownSpeed = 1000 // u/s: an .mvd has no velocities
	s, speed := &b.samples[to], b.fastest(to)
	if b.Detail == SpeedsOnly {
		speed = unknownSpeed
	}
	switch event := b.breakBefore(to, speed); {
	case event != NoEvent:
		return event
	case b.Detail == Flights && s.Time-b.samples[to-1].Time > longestFrame:
		return Lag
	case s.Marks.Has(demofile.KnockedBack):
		return Knockback
	case s.Marks.Has(demofile.InWater):
		return Water
	}
	return NoEvent
}

// smoothed returns the velocity over the moment after the sample with that index, since one step is
// too coarse. Where that moment holds a teleport or the end, the velocity is taken to be as it was.
func (b *builder) smoothed(sample int) movement.Vec {
	const reach = 3 // samples
	speed, known := demofile.WindowedSpeed(b.samples, sample)
	if !known {
		return b.velocity()
	}
	from, to := &b.samples[sample], sample+1
	for to+1 < len(b.samples) && to < sample+reach && b.samples[to+1].Time-from.Time < longestFrame*2 {
		to++
	}
	return movement.Direction(b.samples[to].Position().Sub(from.Position()).Yaw()).Scale(speed)
}
