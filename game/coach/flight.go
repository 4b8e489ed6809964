package coach

import (
	"math"

	"wishdir/game"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// stride is the step of a search for floor. No floor is narrower than the player on it.
const stride = 16

var up = movement.Vec{Z: 1}

// A flight is the part of a run from the last ground to a fall. It is measured by
// playing it again from a little further on, which allows for the player's width,
// for heights and for each ruleset's way of catching a ledge.
type flight struct {
	level     *levels.Level
	rules     *movement.Rules
	jumped    bool
	leftAt    int          // the position on the last ground
	from      movement.Vec // the origin there
	direction movement.Vec // level, and of length 1
	gate      int          // that was next

	begin  movement.State // in the air
	inputs []replay.Input // from there on
}

// flightTo returns the flight of a that a fall ended at the position end.
func flightTo(a *game.Attempt, end int) *flight {
	samples := a.Samples()
	start, peak := end-1, end-1
	for ; start > 0 && !samples[start].OnGround && !samples[start].Respawned; start-- {
		if samples[start].Origin().Z > samples[peak].Origin().Z {
			peak = start
		}
	}
	f := &flight{level: a.Level, rules: a.Rules(), leftAt: start, from: samples[start].Origin(), inputs: a.Inputs()[peak:end]}
	// A ramp may throw a player with no jump.
	f.jumped = samples[start+1].Jumped || samples[peak].Origin().Z > f.from.Z+movement.StepHeight
	sunk := peak
	for sunk < end-1 && samples[sunk].Origin().Z >= f.from.Z {
		sunk++
	}
	f.direction = movement.Direction(samples[sunk].Origin().Sub(f.from).Yaw())
	then := a.Clone()
	then.Seek(peak)
	f.begin, f.gate = then.State(), then.NextGate()
	return f
}

// body returns a standing player's box, among the movers as they were at the top of the flight.
func (f *flight) body() movement.Body { return f.level.World.Around(&f.begin).Stooping(false) }

func (f *flight) left() movement.Vec { return movement.Vec{X: -f.direction.Y, Y: f.direction.X} }

// landsFrom plays the flight's inputs from state, and reports where and whether it lands.
func (f *flight) landsFrom(state movement.State) (at movement.Vec, ok bool) {
	const spareTicks = 250 // for a flight that has been raised
	world := f.level.World
	if world.Around(&state).Stooping(false).Blocked(f.rules.Ruleset(), state.Origin) {
		return at, false
	}
	var report movement.Report
	for i := 0; i < len(f.inputs)+spareTicks && (state.Velocity.Z > 0 || state.Origin.Z-movement.FeetDepth >= f.level.FallZ); i++ {
		state.Advance(f.rules, world, new(f.inputs[min(i, len(f.inputs)-1)].Command(f.rules.TickSeconds())), &report)
		if state.OnGround {
			return state.Origin, true
		}
	}
	return at, false
}

// leastMove returns the fewest whole units by which the flight must be moved along direction for it
// to land, and where it then does. It returns 0 if there is no floor within reach.
func (f *flight) leastMove(direction movement.Vec, reach float64) (by float64, at movement.Vec) {
	return leastChange(reach, func(by float64) (movement.Vec, bool) {
		state := f.begin
		state.Origin = state.Origin.Add(direction.Scale(by))
		return f.landsFrom(state)
	})
}

// leastChange returns the least whole change, up to about reach, for which lands reports true, and
// the place that it gives. It returns 0 if there is none.
func leastChange(reach float64, lands func(change float64) (movement.Vec, bool)) (change float64, at movement.Vec) {
	for change = stride; change < reach+stride; change += stride {
		at, ok := lands(change)
		if !ok {
			continue
		}
		for less := stride / 2.0; less >= 1; less /= 2 {
			if nearer, ok := lands(change - less); ok {
				change, at = change-less, nearer
			}
		}
		return change, at
	}
	return 0, at
}

// canStand reports whether a player at origin would meet anything but the void.
func (f *flight) canStand(origin movement.Vec) bool {
	origin.Z++
	if f.body().Blocked(f.rules.Ruleset(), origin) {
		return true
	}
	landed, ok := f.body().Drop(f.rules.Ruleset(), origin)
	return ok && landed.Z-movement.FeetDepth >= f.level.FallZ
}

// crossesVoid reports whether there is a gap between the take-off and the place to.
func (f *flight) crossesVoid(to movement.Vec) bool {
	length := to.Sub(f.from).Len2D()
	// In the tick of a landing, a player may slide on past the edge.
	for along := 0.0; along < length-1.5*stride; along += stride / 2 {
		at := f.from.Lerp(to, along/length)
		at.Z = max(f.from.Z, to.Z)
		if !f.canStand(at) {
			return true
		}
	}
	return false
}

// leadsOn reports whether the player may have meant to reach the place at: it is in the next gate,
// or nearer to it than the take-off was.
func (f *flight) leadsOn(at movement.Vec) bool {
	if f.gate >= len(f.level.Gates) {
		return true
	}
	// Optional gates may have been left behind.
	for _, gate := range f.level.Gates[f.gate:] {
		centre := gate.Outline.Centre()
		if gate.Outline.Touches(at, at) || centre.Sub(at).Len2D() < centre.Sub(f.from).Len2D() {
			return true
		}
		if !gate.Optional {
			break
		}
	}
	return false
}

// toEdge returns how far the floor went on under the player's centre after the take-off.
func (f *flight) toEdge() float64 {
	const farthest = 4000
	hasFloor := func(along float64) bool {
		z, ok := f.body().GroundBelow(f.from.Add(f.direction.Scale(along)).Add(up.Scale(movement.HeadHeight)))
		return ok && z >= f.level.FallZ
	}
	along := 0.0
	for step := float64(stride); step > 0.01; step /= 2 {
		for along < farthest && hasFloor(along+step) {
			along += step
		}
	}
	return math.Round(along)
}
