package judge

import (
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// This file judges a level that is one jump. It knows no route, so it tells the run-up
// from the jump by the floor: a flight is a leap if its line could not have been walked.
// docs/reference/level-file.md has the rules in words.

const (
	jumpSeconds = 30
	// A flight that ends within a hop of the landing was meant for it.
	hopLength, hopHeight = 256, 44
	// A drop of this much below both the start and the landing is no part of a run-up.
	hopelessDepth = 64
	// A ledge that is climbed this near to the landing counts as the landing's own.
	ledgeReach = 128
	// A gap this wide always counts as one, however wide the one between start and landing is.
	wideGap = 64
)

// A jumpJudge follows the flights of an attempt at a jump.
type jumpJudge struct {
	takeOff  movement.Vec // the origin where the latest flight began
	beenDry  bool         // the player has left any water in which they began
	launched bool         // by a pad or a pusher, in this flight
	across   bool         // the leap is made, and the landing can be walked to
	walkedIn bool         // the landing was entered on foot, with no leap
}

// A jump is a level with its landing.
type jump struct {
	*levels.Level
	landing *levels.Gate
}

// watchJump is [Judge.watchGates] for a level with a landing.
func (j *Judge) watchJump(level *levels.Level, t *ledger.Tick, tick int) int {
	if tick == 1 {
		j.jump.takeOff = t.Before.Origin
	}
	switch j.outcome = j.jump.watch(jump{level, level.Landing()}, t); {
	case j.outcome == Finished:
		return j.arrive(level, 0, t.After.Velocity.Speed(), tick)
	case j.outcome == Playing && float64(tick)*t.Command.Seconds >= min(TimeLimit(level), jumpSeconds):
		j.outcome = OutOfTime
	}
	return NoGate
}

func (j *jumpJudge) watch(level jump, t *ledger.Tick) Outcome {
	before, after := &t.Before, &t.After
	// Quake III may find the floor and jump from it within one tick.
	if !before.OnGround && t.Report.Jumped && before.Origin != j.takeOff && !t.Report.Swam {
		if outcome := j.touchDown(level, before); outcome != Playing {
			return outcome
		}
	}
	if before.OnGround || t.Report.Jumped || before.Immersion >= movement.ToTheWaist {
		j.takeOff, j.launched = before.Origin, false
	}
	j.launched = j.launched || t.Report.Launched
	j.beenDry = j.beenDry || after.Immersion == movement.Dry || after.OnGround && after.Immersion < movement.ToTheWaist
	switch {
	case t.Report.Teleported && feetOf(before.Origin) < min(feetOf(j.takeOff), level.landing.Above)-movement.StepHeight:
		return Fell // into the pit that sends a player back
	case t.Report.Teleported:
		j.takeOff, j.across = after.Origin, false
	case j.beenDry && after.Immersion >= movement.ToTheWaist:
		return Fell
	case after.OnGround && !before.OnGround:
		return j.touchDown(level, after)
	case after.OnGround && level.holds(after.Origin):
		return j.enterOnFoot()
	case !after.OnGround && after.Velocity.Z < 0 && (j.dropsOut(level, after.Origin) || t.Report.HitWall && j.hitsLedge(level, t)):
		return Fell
	}
	return Playing
}

func (j *jumpJudge) enterOnFoot() Outcome {
	if j.walkedIn = !j.across; j.walkedIn {
		return Fell
	}
	return Finished
}

// touchDown judges a flight that has ended on the ground in the state s.
func (j *jumpJudge) touchDown(level jump, s *movement.State) Outcome {
	at, away := s.Origin, level.distanceTo(s.Origin)
	flown := level.WayBetween(j.takeOff, at)
	if feet := feetOf(at); feet < level.landing.Above || feet > level.landing.Below {
		j.across = j.across && flown.Walkable || level.leadsIn(flown, at)
		if !j.across && feet < level.landing.Above && (j.dropsOut(level, at) || j.launched && away < hopLength) {
			return Fell
		}
		return Playing
	}
	if flown.Walkable && !j.launched && !j.across && !level.holds(at) {
		return Playing // a hop of the run-up
	}
	marked, rise := level.marked(), at.Z-j.takeOff.Z
	spans := level.spans(flown)
	climbs := rise > movement.StepHeight && (!flown.Walkable || j.launched)
	leaps := spans || climbs || j.launched || !flown.Walkable && (rise < -movement.StepHeight || marked.Gap == 0)
	switch {
	case level.holds(at) && (leaps || marked.Walkable):
		return Finished
	case level.holds(at):
		return j.enterOnFoot()
	case !leaps && !j.across || !level.WayBetween(at, level.middle()).Walkable:
		return Playing
	}
	headsIn := level.landing.Outline.Touches(at, at.Add(s.Velocity))
	j.across = j.across || spans || climbs && away < ledgeReach
	if j.across && (headsIn || climbs || away > ledgeReach) || away > hopLength {
		return Playing
	}
	return Fell
}

// dropsOut reports whether a player with the origin at has dropped too low to make the jump.
func (j *jumpJudge) dropsOut(level jump, at movement.Vec) bool {
	feet, height := feetOf(at), level.landing.Middle().Z
	if feet >= level.landing.Above || at.Z >= j.takeOff.Z-movement.StepHeight-1 {
		return false
	}
	hopeless := feet < min(level.Spots[0].Feet.Z, height-hopHeight)-hopelessDepth
	if !hopeless && level.distanceTo(at) > hopLength {
		return false
	}
	floor, found := level.World.Drop(level.Ruleset, at)
	if !found {
		return true
	}
	flown := level.WayBetween(j.takeOff, floor)
	return !flown.Walkable && !level.leadsIn(flown, floor)
}

// hitsLedge reports whether the wall that a falling player struck in t is the face under the landing's floor, with
// nothing below them that is higher than where they took off.
func (j *jumpJudge) hitsLedge(level jump, t *ledger.Tick) bool {
	at := t.After.Origin
	if feetOf(at) >= level.landing.Above || level.distanceTo(at) > ledgeReach {
		return false
	}
	if floor, found := level.World.Drop(level.Ruleset, at); found && floor.Z > j.takeOff.Z+1 {
		return false
	}
	into := t.Report.Pushed.Sub(t.Report.Moved).Flat()
	if into.Len2D() == 0 {
		return false
	}
	top := at.Add(into.Scale(4 / into.Len2D()))
	top.Z = level.middle().Z
	return level.WayBetween(top, level.middle()).Walkable
}

func feetOf(origin movement.Vec) float64 { return origin.Z - movement.FeetDepth }

// middle returns the origin of a player in the middle of the landing.
func (l jump) middle() movement.Vec {
	return l.landing.Middle().Add(movement.Vec{Z: l.Ruleset.RestHeight()})
}

// marked returns the way from the start to the landing.
func (l jump) marked() levels.Way {
	return l.WayBetween(l.Spawn(l.Ruleset, l.Spots[0]).Origin, l.middle())
}

// spans reports whether flown has crossed a gap, and not just cut a corner of it.
func (l jump) spans(flown levels.Way) bool {
	return flown.Gap >= wideGap || flown.Gap > 0 && flown.Gap >= l.marked().Gap/2
}

// leadsIn reports whether flown has crossed a gap, and ended at a point from which the landing can be walked to.
func (l jump) leadsIn(flown levels.Way, at movement.Vec) bool {
	return l.spans(flown) && l.WayBetween(at, l.middle()).Walkable
}

// holds reports whether a player at origin is on the landing.
func (l jump) holds(origin movement.Vec) bool {
	feet := feetOf(origin)
	return feet >= l.landing.Above && feet <= l.landing.Below && l.landing.Outline.Touches(origin, origin)
}

// distanceTo returns how far origin is from the landing, on the line to its middle.
func (l jump) distanceTo(origin movement.Vec) float64 {
	enter, _ := l.landing.Outline.Clip(origin, l.middle())
	return float64(enter * l.middle().Sub(origin).Len2D())
}

// verdict says how a jump was missed.
func (j *jumpJudge) verdict() string {
	if j.walkedIn {
		return "That was not the jump"
	}
	return "Missed"
}
