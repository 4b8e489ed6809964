package instrument

import (
	"wishdir/game"
	"wishdir/movement"
	"wishdir/ui/internal/terrain"
)

// A forecast is the flight ahead, worked out again whenever the state changes.
type forecast struct {
	movement.Flight
	from    movement.State
	attempt *game.Attempt
	buffer  [terrain.LongestFlight]movement.Vec
	end     int // the index in Path at which it lands, or sinks below the height that it left from

	next       nextHop
	nextBuffer [terrain.LongestFlight]movement.Vec
}

func (f *forecast) update(a *game.Attempt) {
	if f.attempt == a && f.from == a.State() {
		return
	}
	f.predict(a, movement.Command{}, 0)
}

// predict works out the flight of the player of a, who gives cmd for ticks as in [movement.PredictHolding].
func (f *forecast) predict(a *game.Attempt, cmd movement.Command, ticks int) {
	f.attempt, f.from = a, a.State()
	f.Flight = movement.PredictHolding(a.Rules(), a.Level.World, f.from, cmd, ticks, a.Level.FallZ+movement.FeetDepth, f.buffer[:0])
	f.end, f.next = endOf(f.Flight, f.flown()[0].Origin().Z), nextHop{}
}

// flown returns the samples from the take-off up to where the forecast begins.
func (f *forecast) flown() []game.Sample { return f.attempt.Samples()[lastOnGround(f.attempt):] }

// height returns how far above the take-off the whole flight rises.
func (f *forecast) height() float64 {
	flown := f.flown()
	peak := flown[0].Origin().Z
	for i := range flown {
		peak = max(peak, flown[i].Origin().Z)
	}
	for _, place := range f.Path[:f.end+1] {
		peak = max(peak, place.Z)
	}
	return peak - flown[0].Origin().Z
}

// misses reports whether the flight ends in a fall, and not merely out of sight.
func (f *forecast) misses() bool { return !f.Lands && len(f.Path) < terrain.LongestFlight }

// velocityAt returns the level velocity just before f.Path[i]. A wall or a pad may have turned the flight.
func (f *forecast) velocityAt(i int) movement.Vec {
	if i < 2 || terrain.IsTeleport(f.Path[i-2], f.Path[i-1]) {
		return f.from.Velocity.Flat()
	}
	return f.Path[i-1].Sub(f.Path[i-2]).Flat().Scale(1 / f.attempt.Rules().TickSeconds())
}

// A nextHop is where the hop after a flight comes down, if the jump is made at once.
type nextHop struct {
	known, shown, misses, teleports bool
	at                              movement.Vec
}

// hopAfter returns the hop after f, which it works out when it is first asked for.
func (f *forecast) hopAfter() nextHop {
	if f.next.known || !f.Lands || f.from.OnGround || f.Overbounces || f.Splashes {
		return f.next
	}
	a, last := f.attempt, len(f.Path)-1
	landed := movement.State{Origin: f.Path[last], Velocity: f.velocityAt(last), OnGround: true}
	landed.JumpMillis = max(0, f.from.JumpMillis-int(1000*float64(len(f.Path))*a.Rules().TickSeconds()))
	hop := movement.Predict(a.Rules(), a.Level.World, landed, a.Level.FallZ+movement.FeetDepth, f.nextBuffer[:0])
	f.next = nextHop{known: true}
	if end := endOf(hop, landed.Origin.Z); end >= 0 && len(hop.Path) < terrain.LongestFlight {
		f.next.shown, f.next.misses, f.next.at = true, !hop.Lands, hop.Path[end]
		f.next.teleports = teleportIn(landed.Origin, hop.Path[:end+1]) >= 0
	}
	return f.next
}

// endOf returns the index at which flight lands or, if it misses, sinks past height.
func endOf(flight movement.Flight, height float64) int {
	end := len(flight.Path) - 1
	for !flight.Lands && end > 0 && flight.Path[end-1].Z < height {
		end--
	}
	return end
}

// lastOnGround returns the index of the last sample of a that is on the ground, or teleported.
func lastOnGround(a *game.Attempt) int {
	samples := a.Samples()
	i := len(samples) - 1
	for i > max(0, len(samples)-terrain.LongestFlight) && !samples[i].OnGround && !samples[i].Teleported {
		i--
	}
	return i
}

// teleportIn returns the index of the first place in path, which starts from origin, that
// the player is teleported to. It is −1 if there is none.
func teleportIn(origin movement.Vec, path []movement.Vec) int {
	for i, place := range path {
		if terrain.IsTeleport(origin, place) {
			return i
		}
		origin = place
	}
	return -1
}
