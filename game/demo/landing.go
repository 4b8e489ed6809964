package demo

import (
	"math"

	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
)

// leapAfter returns the take-off of the flight that the jump at takeOff was made for. That is its own, unless it is a boost: a shot
// pushed it, it came down where a runner could have, and the player hopped on over a harder gap or ledge.
func (t *Track) leapAfter(level *levels.Level, takeOff int) int {
	const longestBoost = 3 // seconds
	leap, hardest := takeOff, 0.0
	isPushed := t.gearUsedIn(level, Stretch{t.beforePush(takeOff), t.endOfFlight(level, takeOff)}).Weapons != 0
	for hop, hopsOn := takeOff, isPushed; hopsOn && t.ticks.Seconds(hop)-t.ticks.Seconds(takeOff) < longestBoost; {
		landing, end := t.landingAfter(level, hop), t.endOfFlight(level, hop)
		if landing == (movement.Vec{}) {
			break
		}
		if share := shareOfARunningJump(t.levelAt(level, end), t.ticks.RulesAt(hop), t.launchOf(hop, end), landing); share > hardest {
			leap, hardest = hop, share
		}
		if hardest > 1 || level.IsTeleporterAt(landing) {
			break
		}
		hop, hopsOn = t.hopFrom(level, end)
	}
	return leap
}

// launchOf returns the feet from which the flight between the positions takeOff and end began: the exit of any teleporter that threw it on.
func (t *Track) launchOf(takeOff, end int) movement.Vec {
	for tick := end - 1; tick >= takeOff; tick-- {
		if t.teleportsAt(tick) && t.isBlastedSoonAfter(tick) {
			return t.feetAt(tick + 1)
		}
	}
	return t.feetAt(takeOff)
}

// hopFrom returns the take-off that follows the landing at the position tick on level, and false if the player stays down.
func (t *Track) hopFrom(level *levels.Level, tick int) (int, bool) {
	const longestStay = 0.3 // seconds
	for i := tick; i < t.ticks.Len() && t.ticks.Seconds(i)-t.ticks.Seconds(tick) <= longestStay && t.breakAt(level, i) == ""; i++ {
		if t.jumpsAt(level, i) {
			return i, true
		}
	}
	return 0, false
}

// shareOfARunningJump returns how much of a plain jump at running speed under rules it takes to get from the feet from to the feet to,
// on level. It is 0 with no gap, and infinite for a ledge that is too high.
func shareOfARunningJump(level *levels.Level, rules *movement.Rules, from, to movement.Vec) float64 {
	const jumpSpeed = 270
	lift, gravity := movement.Vec{Z: level.Ruleset.RestHeight()}, rules.Get(movement.Gravity)
	way, fallSquared := level.WayBetween(from.Add(lift), to.Add(lift)), jumpSpeed*jumpSpeed-2*gravity*(to.Z-from.Z)
	switch {
	case way.Walkable:
		return 0
	case fallSquared < 0:
		return math.Inf(1)
	}
	return way.Gap * gravity / (rules.Get(movement.MaxSpeed) * (jumpSpeed + math.Sqrt(fallSquared)))
}

// clearOf returns the first position at which the flight from takeOff can be seen to land. Until the next sample, the footing may be the old one.
func (t *Track) clearOf(takeOff int) int {
	return max(takeOff+2, t.ticks.TicksTo(t.ticks.SampleAt(takeOff+1)))
}

// endOfFlight returns the position at which the jump at takeOff comes down on level, or is seen no more.
func (t *Track) endOfFlight(level *levels.Level, takeOff int) int {
	tick := t.clearOf(takeOff)
	for ; tick < t.ticks.Len() && t.breakAt(level, tick) == ""; tick++ {
		if _, down := t.touchDownAt(level, tick); down && !t.isThrownOn(tick) {
			break
		}
	}
	return min(tick, t.ticks.Len())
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
		if floor, down := t.touchDownAt(level, tick); down && tick >= t.clearOf(takeOff) && !t.isThrownOn(tick) {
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
			ledge, peaked = ledgeAhead(t.levelAt(level, tick), movement.Vec{X: feet.X, Y: feet.Y, Z: height}, heading.Yaw()), true
		}
	}
	return ledge
}

// touchDownAt returns the player's feet if they are on level's floor at the position tick. An online demo seldom has a
// sample there, and shows the landing only by the next jump, which may be a little past the floor's edge.
func (t *Track) touchDownAt(level *levels.Level, tick int) (feet movement.Vec, down bool) {
	const sampleSeconds, tries = 0.05, 8
	state, _ := t.stateOn(level, tick)
	if played := t.ticks.Tick(tick); state.OnGround || !played.Report.Jumped && !played.Before.OnGround || t.onlySeemsToJumpAt(level, tick) {
		return feetAtRest(level, state.Origin), state.OnGround
	}
	level = t.levelAt(level, tick)
	for i := range 2 * tries {
		seconds := sampleSeconds * float64((i+1)/2*(1-i%2*2)) / tries // to either side, the nearest first
		at, free := freeNear(level, state.Origin.Add(state.Velocity.Flat().Scale(seconds)).Add(movement.Vec{Z: 1}))
		if floor, found := level.Body().Drop(level.Ruleset, at); free && found && at.Z-floor.Z < 2*movement.StepHeight {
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
		landed, found := level.Body().Drop(level.Ruleset, above)
		return feetAtRest(level, landed), found && !level.Body().Blocked(level.Ruleset, above) && feetAtRest(level, landed).Z >= feet.Z+lowest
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
