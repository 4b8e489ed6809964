package demo

import (
	"errors"

	"wishdir/levels"
	"wishdir/movement"
)

// JumpAt returns a start and a landing on level for practising the jump that is under way at the
// position tick, or else the next. The landing is the feet's, and is zero if none can be told.
func (t *Track) JumpAt(level *levels.Level, tick int) (start levels.Spot, landing movement.Vec, err error) {
	takeOff, found := t.takeOffNear(level, tick)
	if !found {
		return start, landing, errors.New("there is no jump at this moment of the demo, or soon after")
	}
	state, free := t.stateOn(level, t.runUpTo(level, takeOff))
	if !free {
		return start, landing, errInside
	}
	state.Origin = backFrom(level, state, t.ticks.Tick(takeOff).Before.Origin)
	start = levels.Spot{Feet: feetAtRest(level, state.Origin), Yaw: state.Velocity.Yaw(), Speed: min(state.Velocity.Speed(), levels.MaxSpeed), Airborne: !state.OnGround}
	if start.Speed < 1 {
		start.Yaw = t.ticks.Tick(takeOff).After.Velocity.Yaw()
	}
	return start, t.landingAfter(level, takeOff), nil
}

func feetAtRest(level *levels.Level, origin movement.Vec) movement.Vec {
	return origin.Sub(movement.Vec{Z: level.Ruleset.RestHeight()})
}

func (t *Track) standsAt(level *levels.Level, tick int) bool {
	state, free := t.stateOn(level, tick)
	return free && state.OnGround
}

// takeOffNear returns the index of the tick that jumps nearest to the position tick. A player who
// is still in the air, or has just come down and not jumped again, means the jump behind them.
func (t *Track) takeOffNear(level *levels.Level, tick int) (int, bool) {
	const longestFlight, justLanded, soon = 3, 0.5, 5 // seconds
	tick = min(tick, t.ticks.Len()-1)
	grounded := 0.0
	for i, earliest := tick, t.ticks.TicksAt(t.ticks.Seconds(max(tick, 0))-longestFlight); i >= earliest && grounded < justLanded; i-- {
		if played := t.ticks.Tick(i); played.Report.Jumped {
			return i, true
		} else if t.standsAt(level, i) {
			grounded += played.Command.Seconds
		}
	}
	for i := max(tick, 0); i < t.ticks.Len() && t.ticks.Seconds(i) < t.ticks.Seconds(max(tick, 0))+soon; i++ {
		if t.ticks.Tick(i).Report.Jumped {
			return i, true
		}
	}
	return 0, false
}

// runUpTo returns a position on level's ground far enough before takeOff to leave the player
// something to do, or as far back as there is one.
func (t *Track) runUpTo(level *levels.Level, takeOff int) int {
	const enough, most = 0.6, 2 // seconds
	best := takeOff
	for tick := takeOff - 1; tick >= t.lastBreakBefore(takeOff, most) && t.ticks.Seconds(takeOff)-t.ticks.Seconds(best) < enough; tick-- {
		if t.standsAt(level, tick) {
			best = tick
		}
	}
	return best
}

// backFrom returns state's origin, moved back over level floor until there is a little room before
// takeOff, where the demo had none.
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

// landingAfter returns where on level the jump at takeOff came down. If that was far below, and a
// ledge lay just ahead as the player fell past it, they missed, and the ledge is what they were
// after.
func (t *Track) landingAfter(level *levels.Level, takeOff int) movement.Vec {
	const missedBy = 48 // units below the ledge
	var ledge movement.Vec
	jump := t.ticks.Tick(takeOff)
	heading, height, peaked := jump.After.Velocity.Flat(), feetAtRest(level, jump.Before.Origin).Z, false
	for tick := takeOff + 2; tick < t.ticks.Len() && !t.ticks.Event(tick-1).Breaks(); tick++ {
		state, _ := t.stateOn(level, tick)
		feet := feetAtRest(level, state.Origin)
		if state.OnGround && (ledge == movement.Vec{} || feet.Z > ledge.Z-missedBy) {
			return feet
		} else if state.OnGround || t.ticks.Seconds(tick)-t.ticks.Seconds(takeOff) > 5 {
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

// ledgeAhead returns a place to stand on level that is along yaw from feet and within a jump's
// height, or zero.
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
