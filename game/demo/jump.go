package demo

import (
	"errors"
	"math"

	"wishdir/game/demo/internal/demofile"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/levels"
	"wishdir/movement"
)

// JumpAt returns a start and a landing on level for practising the jump that is under way at the
// position tick, or else the next. The landing is the feet's, on a floor or in a teleporter, and is zero if
// none can be told. A shot for speed is one jump with the hops that it carries to a gap. The start has the map as it
// then was, the player's haste, and any weapon that pushed them on the way and is not picked up there.
func (t *Track) JumpAt(level *levels.Level, tick int) (start levels.Spot, landing movement.Vec, err error) {
	takeOff, found := t.takeOffNear(level, tick)
	if !found {
		return start, landing, errors.New("there is no jump at this moment of the demo, or soon after")
	}
	leap := t.leapAfter(level, takeOff)
	landing = t.landingAfter(level, leap)
	from := t.startFor(level, takeOff, landing)
	start, sound := t.spotAt(level, from)
	start.Gear = t.GearIn(level, Stretch{from, t.endOfFlight(level, leap)})
	if !sound {
		return start, landing, errInside
	}
	if start.Speed > 0 && !start.Airborne && t.groundCovered(Stretch{from, takeOff}) < leastRunUp {
		start.Feet = backFrom(t.levelAt(level, from), start, t.feetAt(takeOff))
	}
	return start, landing, nil
}

// leastRunUp is the ground that a start at speed leaves before the take-off.
const leastRunUp = 64

// groundCovered returns the length of the player's path in s, as seen from above.
func (t *Track) groundCovered(s Stretch) (length float64) {
	for tick := s.From; tick < s.To; tick++ {
		length += t.ticks.Origin(tick + 1).Sub(t.ticks.Origin(tick)).Len2D()
	}
	return length
}

// startFor returns the position from which to practise the jump at takeOff on level, to the feet landing. That is its
// run-up, unless the hop before curved round a gap that this one does not cross: the gap would be taken for the jump.
func (t *Track) startFor(level *levels.Level, takeOff int, landing movement.Vec) int {
	takeOff = t.beforePush(takeOff)
	runUp := t.runUpTo(level, takeOff)
	gapFrom := func(tick int) float64 {
		spot, _ := t.spotAt(level, tick)
		lift := movement.Vec{Z: level.Ruleset.RestHeight()}
		return t.levelAt(level, tick).WayBetween(spot.Feet.Add(lift), landing.Add(lift)).Gap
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

// jumpsAt reports whether the tick with that index jumps from a floor of level.
func (t *Track) jumpsAt(level *levels.Level, tick int) bool {
	return t.ticks.Tick(tick).Report.Jumped && !t.onlySeemsToJumpAt(level, tick)
}

// onlySeemsToJumpAt reports whether the jump on the tick with that index is a steep face or a blast, met with the key down. A .qwd shows a
// jump only as a sudden rise, so it takes level to tell.
func (t *Track) onlySeemsToJumpAt(level *levels.Level, tick int) bool {
	played, isSampled := t.ticks.Tick(tick), t.ticks.TicksTo(t.ticks.SampleAt(tick)) == tick
	isStruck := t.ticks.Event(tick) >= rebuild.Contact && !t.ticks.Event(tick).Breaks() || played.Blasted()
	return t.File.file.Format == demofile.QWD && played.Report.Jumped && isStruck && isSampled && !t.standsAt(level, tick)
}

// takesOffAt reports whether the tick with that index jumps on level, or leaves its floor for a flight that the player's own shot pushes.
func (t *Track) takesOffAt(level *levels.Level, tick int) bool {
	return t.jumpsAt(level, tick) || t.ticks.Sent(tick).Weapon != movement.NoWeapon && t.standsAt(level, tick) && !t.standsAt(level, tick+1) &&
		len(t.ticks.Blasts(t.beforePush(tick), t.endOfFlight(level, tick))) > 0
}

// takeOffNear returns the index of the tick that takes off nearest to the position tick. A player who
// is still in the air, or has just come down and not jumped again, means the jump behind them.
func (t *Track) takeOffNear(level *levels.Level, tick int) (int, bool) {
	const longestFlight, justLanded, soon = 3, 0.5, 5 // seconds
	tick = min(tick, t.ticks.Len()-1)
	grounded := 0.0
	for i, earliest := tick, t.ticks.TicksAt(t.ticks.Seconds(max(tick, 0))-longestFlight); i >= earliest && grounded < justLanded; i-- {
		if t.takesOffAt(level, i) {
			return i, true
		} else if t.standsAt(level, i) {
			grounded += t.ticks.Command(i).Seconds
		}
	}
	for i := max(tick, 0); i < t.ticks.Len() && t.ticks.Seconds(i) < t.ticks.Seconds(max(tick, 0))+soon; i++ {
		if t.takesOffAt(level, i) {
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
	const stride = 8
	back := movement.Direction(start.Yaw).Scale(-stride).Add(movement.Vec{Z: level.Ruleset.RestHeight() + 1})
	for start.Feet.Sub(takeOff).Len2D() < leastRunUp {
		above := start.Feet.Add(back)
		landed, found := level.Body().Drop(level.Ruleset, above)
		if !found || above.Z-landed.Z > 2 || level.Body().Blocked(level.Ruleset, above) {
			break
		}
		start.Feet = feetAtRest(level, landed)
	}
	return start.Feet
}
