package replay

import (
	"math"

	"wishdir/movement"
)

const longestDryTimer = 1000 // milliseconds

func encodeStart(w *writer, s movement.State, format byte) {
	for _, x := range [...]float64{s.Origin.X, s.Origin.Y, s.Origin.Z, s.Velocity.X, s.Velocity.Y, s.Velocity.Z} {
		w.float(x)
	}
	w.flags(s.OnGround, s.JumpLatched, s.Boosted, s.UncheckedFall)
	w.whole(s.LandingMillis)
	w.whole(s.JumpMillis)
	if format == dryFormat {
		return
	}
	w.whole(int(s.Immersion))
	w.whole(int(s.Liquid))
	w.flags(s.WaterJump, s.KnockedBack)
	w.float(s.LedgePush[0])
	w.float(s.LedgePush[1])
	w.float(s.Hold)
	w.whole(s.Resting)
	w.whole(s.RestMillis)
	if format >= editionFormat {
		w.float(s.JumpFactor)
	}
}

func decodeStart(r *reader, format byte) (s movement.State) {
	const farthest, longestLeap, largestFactor = 1e8, 2000, 2
	for _, x := range [...]*float64{&s.Origin.X, &s.Origin.Y, &s.Origin.Z, &s.Velocity.X, &s.Velocity.Y, &s.Velocity.Z} {
		*x = r.float(farthest)
	}
	r.flags(&s.OnGround, &s.JumpLatched, &s.Boosted, &s.UncheckedFall)
	if format == dryFormat {
		s.LandingMillis, s.JumpMillis = r.whole(0, longestDryTimer), r.whole(0, longestDryTimer)
		return s
	}
	s.LandingMillis, s.JumpMillis = r.whole(0, longestLeap), r.whole(0, longestDryTimer)
	s.Immersion = movement.Immersion(r.whole(0, int(movement.ToTheEyes)))
	s.Liquid = movement.Liquid(r.whole(0, int(movement.Lava)))
	r.flags(&s.WaterJump, &s.KnockedBack)
	s.LedgePush = [2]float64{r.float(farthest), r.float(farthest)}
	s.Hold = r.float(math.Inf(1)) // QuakeWorld's never runs out after a teleport
	s.Resting, s.RestMillis = r.whole(0, math.MaxInt32), r.whole(math.MinInt32, math.MaxInt32)
	if format >= editionFormat {
		s.JumpFactor = r.float(largestFactor)
	}
	return s
}
