package movement

// A Flight is where a player goes if no direction key is pressed.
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
}

// Predict follows a player from state to the next landing; one who is on the ground jumps first. It gives up when
// the origin is below lowestZ or the capacity of buffer is used up, and returns a Path that shares buffer.
func Predict(rules *Rules, world *World, state State, lowestZ float64, buffer []Vec) Flight {
	flight := Flight{Path: buffer[:0]}
	cmd := Command{Seconds: rules.TickSeconds(), Jump: state.OnGround}
	state.JumpLatched = false
	for len(flight.Path) < cap(buffer) && state.Origin.Z >= lowestZ {
		var report Report
		state, report = Step(rules, world, state, cmd)
		cmd.Jump = false
		flight.Path = append(flight.Path, state.Origin)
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
			break
		}
	}
	return flight
}
