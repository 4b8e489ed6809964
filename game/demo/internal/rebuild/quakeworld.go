package rebuild

import (
	"math"

	"wishdir/game/demo/internal/demofile"
	"wishdir/movement"
)

// addQuakeWorld rebuilds the interval before the sample to, whose commands are all known, but not
// its footing.
func (b *builder) addQuakeWorld(to int) {
	const mostCommands = 10
	from, s := &b.samples[to-1], &b.samples[to]
	low, high := sentRange(s.Motion())
	middle := low.Lerp(high, 0.5)
	event := b.breakBefore(to, b.fastest(to))
	if n := s.Command - from.Command; event == NoEvent && (from.Command < 0 || n < 1 || n > mostCommands) {
		event = Lag
	}
	if event != NoEvent {
		b.addUnseen(to, middle, floorIf(s.Velocity[2] == 0), event)
		return
	}

	seconds := 0.0
	b.moves = b.moves[:0]
	for _, cmd := range b.file.Commands[from.Command+1 : s.Command+1] {
		m := move{seconds: float32(max(cmd.Millis, 1)) / 1000, yaw: cmd.Yaw, forward: cmd.Forward, side: cmd.Side, jump: cmd.Jump}
		b.moves, seconds = append(b.moves, m), seconds+float64(m.seconds)
	}
	span, played := b.findGroundSpan(from, s, seconds, middle)
	explained := fitsWholeNumbers(played, middle)
	if from.Velocity[2] == 0 && s.Velocity[2] == 0 {
		b.countIfLikeAir(seconds, played, middle)
	}
	// The whole numbers that were sent are as far out as a tick's gain, so the played velocity is carried on.
	carried := movement.Vec{X: min(max(played.X, low.X), high.X), Y: min(max(played.Y, low.Y), high.Y)}
	if !explained {
		event, carried = b.eventOfMiss(to, span, played, 2), middle
	}
	b.addPlayed(to, b.moves, carried, event, explained)
	for i, cmd := range b.file.Commands[from.Command+1 : s.Command+1] {
		fr := &b.frames[len(b.frames)-len(b.moves)+i]
		fr.pitch, fr.fire, fr.dives = cmd.Pitch, cmd.Fire, cmd.Down
	}
}

func fitsWholeNumbers(played, middle movement.Vec) bool {
	const slack = 2.5 // u/s
	return max(math.Abs(played.X-middle.X), math.Abs(played.Y-middle.Y)) <= slack
}

// countIfLikeAir counts a level interval of the length seconds as time in the air, if playing it
// there ends nearer to target than onGround does. The footing is not recorded, so such doubtful
// time counts against the coverage.
func (b *builder) countIfLikeAir(seconds float64, onGround, target movement.Vec) {
	velocity := b.velocity()
	for _, m := range b.moves {
		m.stance = air
		velocity, _ = m.play(b.inForce(), velocity)
	}
	if velocity.Sub(target).Len2D() < onGround.Sub(target).Len2D()-tie {
		b.countAir(seconds, fitsWholeNumbers(velocity, target))
	}
}

// tie is how much nearer, in u/s, a less plain ground span must end.
const tie = 0.01

// findGroundSpan gives the moves between the samples from and s the stances that end nearest to the
// velocity target. It returns them, and the velocity that they lead to.
func (b *builder) findGroundSpan(from, s *demofile.Sample, seconds float64, target movement.Vec) (best groundSpan, played movement.Vec) {
	jumped, level := s.Marks.Has(demofile.Jumped), from.Velocity[2] == 0 && s.Velocity[2] == 0
	fellFreely := !jumped && !level && math.Abs(from.Motion().Z-float64(s.Gravity)*seconds-s.Motion().Z) <= 1.5
	b.spans = appendGroundSpans(b.spans[:0], len(b.moves), jumped, edge, func(span groundSpan) bool {
		return span.isAllAir() && !level || !span.isAllAir() && !fellFreely && (!span.jumps || b.moves[span.leaves].jump)
	})
	if len(b.spans) == 0 { // the press was in an earlier interval
		b.spans = append(b.spans, groundSpan{jumps: true})
	}
	lay := func(span groundSpan) {
		for i := range b.moves {
			b.moves[i].stance = span.at(i)
		}
	}
	least := math.Inf(1)
	for _, span := range b.spans {
		lay(span)
		if end := b.playAll(b.moves); end.Sub(target).Len2D() < least-tie {
			best, played, least = span, end, end.Sub(target).Len2D()
		}
	}
	lay(best)
	return best, played
}

// sentRange returns the horizontal velocities that would have been sent as the whole numbers sent.
func sentRange(sent movement.Vec) (low, high movement.Vec) {
	bounds := func(v float64) (float64, float64) {
		switch {
		case v > 0:
			return v, v + 1
		case v < 0:
			return v - 1, v
		}
		return -1, 1
	}
	low.X, high.X = bounds(sent.X)
	low.Y, high.Y = bounds(sent.Y)
	return low, high
}

func floorIf(grounded bool) stance {
	if grounded {
		return floor
	}
	return air
}
