package replay

import (
	"math"

	"wishdir/movement"
)

// The formats. A run is written in the first that can hold it, so that earlier releases read all they can.
const (
	dryFormat = 1
	// wetFormat adds to the starting state what liquids and a map's triggers leave in it.
	wetFormat = 2

	longestDryTimer = 1000 // milliseconds
)

// formatFor returns the first format that can hold the starting state s.
func formatFor(s movement.State) byte {
	dry := movement.State{
		Origin: s.Origin, Velocity: s.Velocity, OnGround: s.OnGround, JumpLatched: s.JumpLatched,
		Boosted: s.Boosted, UncheckedFall: s.UncheckedFall, LandingMillis: min(s.LandingMillis, longestDryTimer), JumpMillis: s.JumpMillis,
	}
	if s == dry {
		return dryFormat
	}
	return wetFormat
}

func encodeStart(w *writer, s movement.State) {
	for _, x := range [...]float64{s.Origin.X, s.Origin.Y, s.Origin.Z, s.Velocity.X, s.Velocity.Y, s.Velocity.Z} {
		w.float(x)
	}
	w.flags(s.OnGround, s.JumpLatched, s.Boosted, s.UncheckedFall)
	w.whole(s.LandingMillis)
	w.whole(s.JumpMillis)
	if formatFor(s) == dryFormat {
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
}

func decodeStart(r *reader, format byte) (s movement.State) {
	const farthest, longestLeap = 1e8, 2000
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
	return s
}
