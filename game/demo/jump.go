package demo

import (
	"errors"

	"wishdir/levels"
	"wishdir/movement"
)

// JumpAt returns a start and a landing for practising the jump that is under way at a position,
// or else the next. The landing is the feet's, and is zero if none can be told.
func (f *Track) JumpAt(level *levels.Level, tick int) (start levels.Spot, landing movement.Vec, err error) {
	takeOff, found := f.takeOffNear(level, tick)
	if !found {
		return start, landing, errors.New("there is no jump at this moment of the demo, or soon after")
	}
	state, free := f.stateOn(level, f.runUpTo(level, takeOff))
	if !free {
		return start, landing, errInside
	}
	state.Origin = backFrom(level, state, f.ticks.Tick(takeOff).Before.Origin)
	start = levels.Spot{Feet: feetAtRest(level, state.Origin), Yaw: state.Velocity.Yaw(), Speed: min(state.Velocity.Speed(), levels.MaxSpeed), Airborne: !state.OnGround}
	if start.Speed < 1 {
		start.Yaw = f.ticks.Tick(takeOff).After.Velocity.Yaw()
	}
	return start, f.landingAfter(level, takeOff), nil
}

func feetAtRest(level *levels.Level, origin movement.Vec) movement.Vec {
	return origin.Sub(movement.Vec{Z: level.Ruleset.RestHeight()})
}

func (f *Track) standsAt(level *levels.Level, tick int) bool {
	state, free := f.stateOn(level, tick)
	return free && state.OnGround
}

// takeOffNear returns the index of the tick that jumps. A player who is still in the air, or
// has just come down and not jumped again, means the jump behind them.
func (f *Track) takeOffNear(level *levels.Level, tick int) (int, bool) {
	const longestFlight, justLanded, soon = 3, 0.5, 5 // seconds
	tick = min(tick, f.ticks.Len()-1)
	grounded := 0.0
	for i, earliest := tick, f.ticks.TicksAt(f.ticks.Seconds(max(tick, 0))-longestFlight); i >= earliest && grounded < justLanded; i-- {
		if t := f.ticks.Tick(i); t.Report.Jumped {
			return i, true
		} else if f.standsAt(level, i) {
			grounded += t.Command.Seconds
		}
	}
	for i := max(tick, 0); i < f.ticks.Len() && f.ticks.Seconds(i) < f.ticks.Seconds(max(tick, 0))+soon; i++ {
		if f.ticks.Tick(i).Report.Jumped {
			return i, true
		}
	}
	return 0, false
}

// runUpTo returns a position on the ground far enough before a take-off to leave the player
// something to do, or as far as there is one.
func (f *Track) runUpTo(level *levels.Level, takeOff int) int {
	const enough, most = 0.6, 2 // seconds
	best := takeOff
	for tick := takeOff - 1; tick >= f.lastBreakBefore(takeOff, most) && f.ticks.Seconds(takeOff)-f.ticks.Seconds(best) < enough; tick-- {
		if f.standsAt(level, tick) {
			best = tick
		}
	}
	return best
}

// backFrom returns an origin with a little level floor before a take-off, where the demo had none.
func backFrom(level *levels.Level, state movement.State, takeOff movement.Vec) movement.Vec {
	const stride, room = 8, 64
	back := movement.Direction(state.Velocity.Yaw()).Scale(-stride).Add(movement.Vec{Z: 1})
	for state.OnGround && state.Origin.Sub(takeOff).Len2D() < room {
		above := state.Origin.Add(back)
		landed, found := level.World.Drop(level.Ruleset, above)
		if !found || above.Z-landed.Z > 2 || level.World.Blocked(level.Ruleset, above) {
			break
		}
		state.Origin = landed
	}
	return state.Origin
}

// landingAfter returns where a jump came down. If that was far below, and a ledge lay just
// ahead as the player fell past it, they missed, and the ledge is what they were after.
func (f *Track) landingAfter(level *levels.Level, takeOff int) movement.Vec {
	const missedBy = 48 // units below the ledge
	var ledge movement.Vec
	jump := f.ticks.Tick(takeOff)
	heading, height, peaked := jump.After.Velocity.Flat(), feetAtRest(level, jump.Before.Origin).Z, false
	for tick := takeOff + 2; tick < f.ticks.Len() && !f.ticks.Event(tick-1).Breaks(); tick++ {
		state, _ := f.stateOn(level, tick)
		feet := feetAtRest(level, state.Origin)
		if state.OnGround && (ledge == movement.Vec{} || feet.Z > ledge.Z-missedBy) {
			return feet
		} else if state.OnGround || f.ticks.Seconds(tick)-f.ticks.Seconds(takeOff) > 5 {
			break
		}
		if state.Velocity.Speed() > heading.Speed()/2 && !peaked {
			heading = state.Velocity.Flat()
		}
		if !peaked && feet.Z < height-1 {
			ledge, peaked = ledgeAhead(level, movement.Vec{X: feet.X, Y: feet.Y, Z: height}, heading.Yaw()), true
		}
	}
	return ledge
}

// ledgeAhead returns a place to stand within a jump's height of some feet, or zero.
func ledgeAhead(level *levels.Level, feet movement.Vec, yaw float64) movement.Vec {
	const stride, furthest, inFrom, highest, lowest = 8, 192, 40, 48, -64
	floorAt := func(ahead float64) (movement.Vec, bool) {
		above := feet.Add(movement.Direction(yaw).Scale(ahead)).Add(movement.Vec{Z: highest + level.Ruleset.RestHeight()})
		landed, found := level.World.Drop(level.Ruleset, above)
		return feetAtRest(level, landed), found && !level.World.Blocked(level.Ruleset, above) && feetAtRest(level, landed).Z >= feet.Z+lowest
	}
	for ahead := 0.0; ahead <= furthest; ahead += stride {
		if brink, found := floorAt(ahead); found {
			if further, found := floorAt(ahead + inFrom); found {
				return further
			}
			return brink
		}
	}
	return movement.Vec{}
}
