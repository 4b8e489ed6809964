package coach

import (
	"fmt"
	"math"

	"wishdir/game"
	"wishdir/game/coach/circle"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// mostExtraSpeed is the most that a player is told they lacked, in u/s.
const mostExtraSpeed = 400

// explainMiss explains the miss that ended a, at a level that is one jump. The same keys and turns
// are played again from the take-off, moved or faster, until they come down where they should.
func explainMiss(a *game.Attempt) Fall {
	level, landing, end := a.Level, a.Level.Landing(), endOf(a)
	if end.OnGround && isIn(landing, end.Origin) {
		return Fall{Kind: WentRound, AtLanding: true}
	}
	f := lastJumpOf(a)
	middle := landing.Middle().Add(up.Scale(level.Ruleset.RestHeight()))
	if !f.jumped && middle.Z > f.from.Z-movement.StepHeight {
		return Fall{Kind: NoJump, AtLanding: true}
	}
	// Across a gap, the lip of the landing's floor is enough to run in from.
	lipWillDo := !isLevelWith(landing, end.Origin) && !level.WayBetween(f.from, middle).Walkable
	f.lowest = landing.Above
	f.accepts = func(s *movement.State) bool {
		return isIn(landing, s.Origin) || lipWillDo && landing.Outline.Touches(s.Origin, s.Origin.Add(s.Velocity)) &&
			(isLevelWith(landing, s.Origin) || level.WayBetween(f.from, s.Origin).Gap >= 4*stride) && level.WayBetween(s.Origin, middle).Walkable
	}
	fall := f.nearestMiss(end.Origin.Sub(middle).Dot(f.direction) > 0)
	fall.AtLanding, fall.Speed = true, math.Round(f.begin.Velocity.Speed())
	if enter, _ := landing.Outline.Clip(end.Origin, middle); fall.Kind == Astray {
		fall.By = math.Round(enter * middle.Sub(end.Origin).Len2D())
		if fall.By > 0 && landing.Outline.Touches(f.from, end.Origin) { // with something in the way of a shorter flight
			fall.Kind = Overshot
		}
	}
	if fall.Kind == Short {
		band, _ := level.Ruleset.EdgeBand() // a take-off there loses speed
		fall.Early = f.toLip()
		fall.LaterWouldDo = fall.By <= fall.Early-band.Inside
	}
	if fall.Kind == Short || fall.Kind == TooLow || fall.Kind == Astray {
		fall.Lacked = f.leastSpeed()
	}
	return fall
}

// endOf returns the player as a ended, before any teleporter in the pit took them away.
func endOf(a *game.Attempt) movement.State {
	if a.Last().Report.Teleported {
		return a.Last().Before
	}
	return a.State()
}

func isLevelWith(landing *levels.Gate, origin movement.Vec) bool {
	feet := origin.Z - movement.FeetDepth
	return feet >= landing.Above && feet <= landing.Below
}

func isIn(landing *levels.Gate, origin movement.Vec) bool {
	return isLevelWith(landing, origin) && landing.Outline.Touches(origin, origin)
}

// lastJumpOf returns the flight that ended a, from its first tick in the air.
func lastJumpOf(a *game.Attempt) *flight {
	samples := a.Samples()
	start := len(samples) - 2
	for start > 0 && !samples[start].OnGround && !samples[start].Respawned && !samples[start+1].Jumped {
		start--
	}
	then := a.Clone()
	then.Seek(start + 1)
	f := &flight{level: a.Level, rules: a.Rules(), from: samples[start].Origin(), begin: then.State(), inputs: a.Inputs()[start:]}
	// A ramp or a pad may throw a player with no jump, and a drill may begin in the air.
	f.jumped = !samples[start].OnGround || f.begin.Velocity.Z > 0
	if len(f.inputs) > 1 {
		f.inputs = f.inputs[1:]
	}
	travel := endOf(a).Origin.Sub(f.from)
	if travel.Len2D() < 1 {
		travel = a.Level.Landing().Middle().Sub(f.from)
	}
	f.direction = movement.Direction(travel.Yaw())
	return f
}

// nearestMiss finds the least move that would have made the jump. beyond says that the flight ended
// past the landing's middle. A move along the flight is preferred, since that is what the take-off
// and the speed change.
func (f *flight) nearestMiss(beyond bool) Fall {
	fall := Fall{Kind: Astray}
	try := func(kind FallKind, direction movement.Vec, reach float64) {
		if fall.By > 0 {
			reach = min(reach, fall.By/2)
		}
		if by, _ := f.leastMove(direction, reach); by > 0 && (fall.By == 0 || by <= reach) {
			fall = Fall{Kind: kind, By: by}
		}
	}
	if beyond {
		try(Overshot, f.direction.Scale(-1), reachAlong)
	} else if try(Short, f.direction, reachAlong); fall.By == 0 {
		try(TooLate, f.direction.Scale(-1), reachAside)
	}
	try(WideLeft, f.left().Scale(-1), reachAside)
	try(WideRight, f.left(), reachAside)
	if fall.By == 0 {
		try(TooLow, up, reachAbove)
	}
	return fall
}

// leastSpeed returns the fewest whole u/s more at the take-off that would have made the jump, or 0 if none would.
func (f *flight) leastSpeed() float64 {
	direction := f.direction
	if speed := f.begin.Velocity.Speed(); speed > 1 {
		direction = f.begin.Velocity.Flat().Scale(1 / speed)
	}
	more, _ := leastChange(mostExtraSpeed, func(more float64) (movement.Vec, bool) {
		state := f.begin
		state.Velocity = state.Velocity.Add(direction.Scale(more))
		state.Origin = state.Origin.Add(direction.Scale(more * f.rules.TickSeconds())) // the first tick has been flown
		return f.landsFrom(state)
	})
	return more
}

// toLip returns how far the take-off's floor went on under the player's centre. It goes by
// the player's box, since a map may have floors that nothing else meets.
func (f *flight) toLip() float64 {
	along := 0.0
	at, ok := f.footing(f.from)
	for step := stride / 2.0; ok && step > 0.1; step /= 2 {
		for along < reachAlong {
			next, ok := f.footing(at.Add(f.direction.Scale(step)))
			if !ok {
				break
			}
			at, along = next, along+step
		}
	}
	overhang := f.level.Ruleset.HalfWidth() / max(math.Abs(f.direction.X), math.Abs(f.direction.Y))
	return max(0, math.Round(along-overhang))
}

// footing returns where a player stands within a step's height of origin, and false if nowhere.
func (f *flight) footing(origin movement.Vec) (movement.Vec, bool) {
	lifted, ruleset := origin.Add(up.Scale(movement.StepHeight)), f.level.Ruleset
	if f.level.World.Blocked(ruleset, lifted) {
		return origin, false
	}
	floor, found := f.level.World.Drop(ruleset, lifted)
	return floor, found && floor.Z >= origin.Z-movement.StepHeight
}

// Remedy says what would have made a jump that was missed. It is for a level with a landing.
func (f Fall) Remedy() string {
	speed := fmt.Sprintf("It needed %.0f u/s more: %.0f at the take-off, and you had %.0f.", f.Lacked, f.Speed+f.Lacked, f.Speed)
	switch {
	case f.Kind == WentRound:
		return "The landing counts only from a jump across the gap, or on to its floor."
	case f.Kind == NoJump:
		return "Press {jump} just before the edge."
	case f.LaterWouldDo && f.Lacked > 0:
		return fmt.Sprintf("%s Or jump %.0f later.", speed, f.By)
	case f.Lacked > 0:
		return speed
	case f.LaterWouldDo:
		return fmt.Sprintf("Jump %.0f later.", f.By)
	case f.Kind == Short:
		return fmt.Sprintf("You took off at %.0f u/s, and more speed alone would not have made it.", f.Speed)
	case f.Kind == TooLow:
		return "No speed makes that up: it needs a higher take-off, or a lift from a ramp or a step."
	case f.Kind == TooLate:
		return "Jump sooner, so that you are at the top of the jump when you reach the ledge."
	case f.Kind == Overshot:
		return "Jump sooner, or bring less speed."
	case f.Kind == WideLeft:
		return "Aim further right."
	case f.Kind == WideRight:
		return "Aim further left."
	}
	return headForIt
}

const headForIt = "Head for the marked landing."

// adviceOnJump returns the advice on a, an attempt at one jump, for when the study names no fault.
// One jump is seldom enough for it to go by.
func adviceOnJump(a *game.Attempt) (advice Advice) {
	advice.Headline = "Do the same again, until it comes off every time."
	if a.Outcome() != judge.Finished {
		advice.Headline = LatestFall(a).Remedy()
	}
	return advice
}

// SpeedTip says where to find the speed that a jump lacked, going by advice, which is that on the
// jump. It returns "" unless speed is the only cure.
func (f Fall) SpeedTip(advice Advice) string {
	switch {
	case f.Lacked == 0 || f.LaterWouldDo:
		return ""
	case advice.Blames:
		return advice.Headline
	case advice.Circle != nil && advice.Circle.Fault != circle.Unknown:
		return advice.Circle.Headline + " Bring more speed by hopping and strafing on the way."
	}
	return "Turn into the take-off with {forward} and a side key down, or hop and strafe on the way."
}

// DescribeMade gives the speed at a's last take-off, or returns "" if there was none.
func DescribeMade(a *game.Attempt) string {
	takeOff, jumped := a.LatestTakeOff()
	if !jumped {
		return ""
	}
	return fmt.Sprintf("You took off at %.0f u/s.", a.Samples()[min(takeOff+1, a.Tick())].Speed())
}

// FitAdvice returns advice, unless a is at a marked jump and advice names no fault, or only the
// timing of hops that there never were. It then returns advice on the jump itself.
func FitAdvice(a *game.Attempt, advice Advice) Advice {
	if a.Level.Kind != levels.Jump || a.Level.Drill != nil {
		return advice
	}
	jumps := 0
	for _, sample := range a.Samples() {
		if sample.Jumped {
			jumps++
		}
	}
	if !advice.Blames || advice.Cause == levels.LateJump && jumps < 2 {
		onJump := adviceOnJump(a)
		onJump.RunUp, onJump.Circle = advice.RunUp, advice.Circle
		return onJump
	}
	return advice
}
