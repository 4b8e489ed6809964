package demo

import (
	"errors"
	"math"

	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
)

// JumpAt returns a start and a landing on level for practising the jump that is under way at the
// position tick, or else the next. The landing is the feet's, on a floor or in a teleporter, and is zero if
// none can be told. The start has the player's haste, and any weapon that pushed them on the way.
func (t *Track) JumpAt(level *levels.Level, tick int) (start levels.Spot, landing movement.Vec, err error) {
	takeOff, found := t.takeOffNear(level, tick)
	if !found {
		return start, landing, errors.New("there is no jump at this moment of the demo, or soon after")
	}
	landing = t.landingAfter(level, takeOff)
	from := t.startFor(level, takeOff, landing)
	start, sound := t.spotAt(level, from)
	start.Gear = t.gearAt(from, t.ticks.Blasts(from, t.endOfFlight(level, takeOff)))
	if !sound {
		return start, landing, errInside
	}
	if start.Speed > 0 && !start.Airborne {
		start.Feet = backFrom(level, start, t.feetAt(takeOff))
	}
	return start, landing, nil
}

// endOfFlight returns the position at which the jump at takeOff comes down on level, or is seen no more.
func (t *Track) endOfFlight(level *levels.Level, takeOff int) int {
	tick := takeOff + 2
	for ; tick < t.ticks.Len() && t.breakAt(level, tick) == ""; tick++ {
		if _, down := t.touchDownAt(level, tick); down && !t.isThrownOn(tick) {
			break
		}
	}
	return tick
}

// startFor returns the position from which to practise the jump at takeOff on level, to the feet landing. That is its
// run-up, unless the hop before curved round a gap that this one does not cross: the gap would be taken for the jump.
func (t *Track) startFor(level *levels.Level, takeOff int, landing movement.Vec) int {
	runUp := t.runUpTo(level, takeOff)
	gapFrom := func(tick int) float64 {
		spot, _ := t.spotAt(level, tick)
		lift := movement.Vec{Z: level.Ruleset.RestHeight()}
		return level.WayBetween(spot.Feet.Add(lift), landing.Add(lift)).Gap
	}
	if t.ticks.Tick(runUp).Report.Jumped && gapFrom(runUp) > 0 && gapFrom(takeOff) == 0 {
		return takeOff
	}
	return runUp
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

// runUpTo returns the position at which the run-up to the jump at takeOff began. That is on level's ground, far enough before
// it to leave the player something to do, and never in the middle of a run-up on foot: it is the standstill that began
// that, or else its slowest moment.
func (t *Track) runUpTo(level *levels.Level, takeOff int) int {
	const enough, longestHop, longestOnFoot = 0.6, 2, 2.5 // seconds
	const slower = 10                                     // u/s
	best, speed := takeOff, math.Inf(1)
	earliest := t.lastBreakBefore(takeOff, longestHop)
	for tick := takeOff; tick >= earliest && speed > 0 && t.ticks.Seconds(takeOff)-t.ticks.Seconds(best) < enough; tick-- {
		if spot, sound := t.spotAt(level, tick); sound && !spot.Airborne {
			best, speed = tick, spot.Speed
		}
	}
	earliest = t.lastBreakBefore(best, longestOnFoot)
	for tick := best - 1; tick >= earliest && speed > 0 && !t.ticks.Tick(tick).Report.Jumped; tick-- {
		if spot, sound := t.spotAt(level, tick); sound && !spot.Airborne && spot.Speed < speed-slower {
			best, speed = tick, spot.Speed
		}
	}
	return best
}

// backFrom returns start's feet, moved back over level floor until there is a little room before the feet
// takeOff, where the demo had none.
func backFrom(level *levels.Level, start levels.Spot, takeOff movement.Vec) movement.Vec {
	const stride, room = 8, 64
	back := movement.Direction(start.Yaw).Scale(-stride).Add(movement.Vec{Z: level.Ruleset.RestHeight() + 1})
	for start.Feet.Sub(takeOff).Len2D() < room {
		above := start.Feet.Add(back)
		landed, found := level.World.Drop(level.Ruleset, above)
		if !found || above.Z-landed.Z > 2 || level.World.Blocked(level.Ruleset, above) {
			break
		}
		start.Feet = feetAtRest(level, landed)
	}
	return start.Feet
}

// landingAfter returns where on level the jump at takeOff came down, or the teleporter that it went into. If that was
// far below, and a ledge lay just ahead as the player fell past it, they missed, and the ledge is what they were after.
func (t *Track) landingAfter(level *levels.Level, takeOff int) movement.Vec {
	const missedBy, longestFlight = 48, 5 // units below the ledge, and seconds
	var ledge movement.Vec
	jump := t.ticks.Tick(takeOff)
	heading, height, peaked := jump.After.Velocity.Flat(), feetAtRest(level, jump.Before.Origin).Z, false
	for tick := takeOff + 1; tick < t.ticks.Len() && t.ticks.Seconds(tick)-t.ticks.Seconds(takeOff) < longestFlight; tick++ {
		state, _ := t.stateOn(level, tick)
		feet := feetAtRest(level, state.Origin)
		if t.teleportsAt(tick) && t.isBlastedSoonAfter(tick) && t.breakAt(level, tick) == "" {
			ledge, peaked = movement.Vec{}, true // the teleporter is only the way to the shot
			continue
		} else if t.teleportsAt(tick) {
			if entry, found := teleporterAhead(level, feet, state.Velocity); found && (ledge == movement.Vec{} || entry.Z > ledge.Z-movement.StepHeight) {
				return entry
			}
			break
		}
		if floor, down := t.touchDownAt(level, tick); down && tick > takeOff+1 && !t.isThrownOn(tick) {
			if ledge == (movement.Vec{}) || floor.Z > ledge.Z-missedBy || t.ticks.Tick(tick).Report.Jumped { // who hops on has not missed
				return floor
			}
			break
		}
		if t.breakAt(level, tick) != "" {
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

// touchDownAt returns the player's feet if they are on level's floor at the position tick. An online demo seldom has a
// sample there, and shows the landing only by the next jump, which may be a little past the floor's edge.
func (t *Track) touchDownAt(level *levels.Level, tick int) (feet movement.Vec, down bool) {
	const sampleSeconds, tries = 0.05, 8
	state, _ := t.stateOn(level, tick)
	if played := t.ticks.Tick(tick); state.OnGround || !played.Report.Jumped && !played.Before.OnGround {
		return feetAtRest(level, state.Origin), state.OnGround
	}
	for i := range 2 * tries {
		seconds := sampleSeconds * float64((i+1)/2*(1-i%2*2)) / tries // to either side, the nearest first
		at, free := freeNear(level, state.Origin.Add(state.Velocity.Flat().Scale(seconds)).Add(movement.Vec{Z: 1}))
		if floor, found := level.World.Drop(level.Ruleset, at); free && found && at.Z-floor.Z < 2*movement.StepHeight {
			return feetAtRest(level, floor), true
		}
	}
	return feet, false
}

// teleporterAhead returns the feet at which a teleporter of level takes a player who flies on from feet with velocity.
func teleporterAhead(level *levels.Level, feet, velocity movement.Vec) (movement.Vec, bool) {
	const stride, furthest = 4, 128 // a demo's samples may be a tenth of a second apart
	way := velocity.Scale(1 / max(velocity.Len(), 1))
	for ahead := 0.0; ahead <= furthest; ahead += stride {
		if entry, found := edit.Teleporter(level, feet.Add(way.Scale(ahead))); found {
			return entry, true
		}
	}
	return feet, false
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
