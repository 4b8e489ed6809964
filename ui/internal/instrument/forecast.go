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

	// The flight was made by cmd, held for ticks.
	cmd   movement.Command
	ticks int
	// played is the state after playedTicks of it.
	played      movement.State
	playedTicks int

	next       nextHop
	nextBuffer [terrain.LongestFlight]movement.Vec
}

func (f *forecast) update(a *game.Attempt) {
	if f.attempt == a && f.from == a.Last().After {
		return
	}
	f.predict(a, movement.Command{}, 0)
}

// predict works out the flight of the player of a, who gives cmd for ticks as in [movement.PredictHolding].
func (f *forecast) predict(a *game.Attempt, cmd movement.Command, ticks int) {
	f.attempt, f.from, f.cmd, f.ticks, f.playedTicks = a, a.State(), cmd, ticks, 0
	f.Flight = movement.PredictHolding(a.Rules(), a.Level.World, f.from, cmd, ticks, a.Level.FallZ+movement.FeetDepth, f.buffer[:0])
	f.end, f.next = endOf(f.Flight, f.flown()[0].Origin().Z), nextHop{}
}

// worldAt returns a state that has the map's movers as they will be after ticks of the flight. It is valid until the next call, which
// costs least if it asks for a later one.
func (f *forecast) worldAt(ticks int) *movement.State {
	level, rules := f.attempt.Level, f.attempt.Rules()
	if ticks = min(ticks, len(f.Path)); ticks <= 0 || level.Stage == nil || len(level.Stage.Movers) == 0 {
		return &f.from
	}
	if f.playedTicks == 0 || f.playedTicks > ticks {
		f.played, f.playedTicks = f.from, 0
		f.played.JumpLatched = false
	}
	var report movement.Report
	for ; f.playedTicks < ticks; f.playedTicks++ {
		cmd := f.cmd
		if f.playedTicks >= f.ticks {
			cmd = movement.Command{Yaw: cmd.Yaw, Pitch: cmd.Pitch}
		}
		cmd.Seconds, cmd.Jump = rules.TickSeconds(), f.playedTicks == 0 && f.from.OnGround
		f.played.Advance(rules, level.World, &cmd, &report)
	}
	return &f.played
}

// movingFloor returns the mover that the flight ends on or, failing that, would end on if it stood still, with the state at that
// moment. The mover is 0 unless it will have moved, seen from above.
func (f *forecast) movingFloor() (movement.PartID, *movement.State) {
	const least = 4
	world := f.attempt.Level.World
	if f.end < 0 || !world.Moves() {
		return 0, nil
	}
	then := f.worldAt(f.end + 1)
	floor := then.Riding()
	if floor == 0 {
		var ticks int
		if floor, ticks = f.moverPassed(); floor != 0 {
			then = f.worldAt(ticks)
		}
	}
	if floor == 0 || world.MoverIn(then, floor).Offset.Sub(world.MoverIn(&f.from, floor).Offset).Len2D() < least {
		return 0, nil
	}
	return floor, then
}

// moverPassed returns the first mover that the flight would come down on if none moved, and after how many ticks. It is 0 if there is none.
func (f *forecast) moverPassed() (_ movement.PartID, ticks int) {
	const stride = 4 // ticks
	body, last := f.attempt.Level.World.Around(&f.from), len(f.Path)-1
	for i := 0; i < last; i += stride {
		next := min(i+stride, last)
		if from, to := f.Path[i], f.Path[next]; to.Z < from.Z && !terrain.IsTeleport(from, to) {
			if hit := body.Sweep(f.attempt.Rules(), from, to); hit.Mover != 0 && hit.Normal.Z > 0 {
				return hit.Mover, 1 + i + int(hit.Fraction*float64(next-i))
			}
		}
	}
	return 0, 0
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
	landed := movement.State{Origin: f.Path[last], Velocity: f.velocityAt(last), OnGround: true, Works: f.worldAt(len(f.Path)).Works}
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
