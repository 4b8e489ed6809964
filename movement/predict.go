package movement

// A Flight is where a player goes until they next land.
type Flight struct {
	// Path holds the origin after each tick.
	Path []Vec
	// Lands is false if the flight ended below the floor given to Predict, in lava or
	// in a trigger that kills, or ran out of ticks.
	Lands bool
	// Splashes says that it lands in a liquid that is deep enough to swim in, where it ends.
	Splashes bool
	// Overbounces says that the landing keeps its whole falling speed, so that
	// the next tick overbounces unless it is a jump.
	Overbounces bool
	// Push is the velocity that bursts add on the way. Health is what they and the landing after them would cost in
	// Quake and QuakeWorld.
	Push   Vec
	Health int
}

// Predict follows a player from state to the next landing; one who is on the ground jumps first. It gives up when
// the origin is below lowestZ or the capacity of buffer is used up, and returns a Path that shares buffer.
func Predict(rules *Rules, world *World, state State, lowestZ float64, buffer []Vec) Flight {
	return PredictHolding(rules, world, state, Command{}, 0, lowestZ, buffer)
}

// PredictHolding is [Predict] for a player who gives the keys of cmd for the first ticks, and its view throughout.
func PredictHolding(rules *Rules, world *World, state State, cmd Command, ticks int, lowestZ float64, buffer []Vec) Flight {
	const hardLanding, landingHealth = 650, 5
	flight := Flight{Path: buffer[:0]}
	cmd.Seconds, cmd.Jump = rules.TickSeconds(), state.OnGround
	state.JumpLatched = false
	for len(flight.Path) < cap(buffer) && state.Origin.Z >= lowestZ {
		var report Report
		fall := -state.Velocity.Z
		state.advance(rules, world, &cmd, &report)
		cmd.Jump = false
		if flight.Path = append(flight.Path, state.Origin); len(flight.Path) == ticks {
			cmd = Command{Seconds: cmd.Seconds, Yaw: cmd.Yaw, Pitch: cmd.Pitch}
		}
		flight.Push, flight.Health = flight.Push.Add(report.Burst.Push), flight.Health+int(report.Burst.Health)
		if report.Killed || state.Liquid == Lava && state.Immersion > Dry {
			break
		}
		if state.Immersion >= ToTheWaist && !state.WaterJump && state.Velocity.Z <= 0 {
			flight.Lands, flight.Splashes = true, true
			break
		}
		if state.OnGround {
			_, next := Step(rules, world, state, cmd)
			flight.Lands, flight.Overbounces = true, next.Overbounced
			if flight.Health > 0 && fall > hardLanding {
				flight.Health += landingHealth
			}
			break
		}
	}
	return flight
}
