package judge

import (
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// This file judges a level that is one jump: whoever gets to its platform has made it, unless they walked.
// docs/reference/level-file.md has the rules in words.

const (
	jumpSeconds = 30
	// A hop goes about this far and this high.
	hopLength, hopHeight = 256, 44
	// A drop of this much below both the start and a hop to the landing is no part of a run-up.
	hopelessDepth = 64
)

// A jumpJudge follows the flights of an attempt at a jump.
type jumpJudge struct {
	platform *levels.Platform
	takeOff  movement.Vec // the origin where the latest flight began
	jumped   bool         // into that flight
	leapt    bool         // the player has done something that a walker could not
	crossed  bool         // that was a flight over a gap or up a ledge, or from a pad
	rode     bool         // a mover has carried them
	beenDry  bool         // they have left any water in which they began
	walkedIn bool         // they got to the platform with no leap
	earlier  earlierJump
}

// watchJump is [Judge.watchGates] for a level with a landing.
func (j *Judge) watchJump(level *levels.Level, t *ledger.Tick, tick int) int {
	if tick == 1 {
		j.jump.takeOff, j.jump.jumped = t.Before.Origin, !t.Before.OnGround
	}
	if j.jump.earlier.ticks > 0 {
		j.outcome = j.jump.watchEarlier(level, t, tick)
	} else {
		j.outcome = j.jump.watch(level, t)
	}
	switch {
	case j.outcome == Finished:
		return j.arrive(level, 0, t.After.Velocity.Speed(), tick)
	case j.outcome == Playing && float64(tick)*t.Command.Seconds >= min(TimeLimit(level), jumpSeconds):
		j.outcome = OutOfTime
	}
	return NoGate
}

func (j *jumpJudge) watch(level *levels.Level, t *ledger.Tick) Outcome {
	before, after, report := &t.Before, &t.After, &t.Report
	if j.bounces(t) {
		if j.endFlight(level.At(before), before.Origin); j.endsAt(level.At(before), before.Origin) {
			return j.arrive()
		}
	}
	if beginsFlight(t) {
		j.takeOff, j.jumped = before.Origin, report.Jumped || report.LeapsOut
	}
	j.jumped = j.jumped || t.Blasted()
	// Where no walk is known any jump will do, unless a mover turns out to be the way round.
	j.rode = j.rode || j.platform.OnFoot == levels.NoWalk && before.OnGround && report.Carried != movement.Vec{}
	j.crossed = j.crossed || report.Launched
	j.leapt = j.crossed || !j.rode && (j.leapt || j.jumped && j.platform.OnFoot != levels.WalkRound)
	level = level.At(after)
	j.beenDry = j.beenDry || after.Immersion == movement.Dry || after.OnGround && after.Immersion < movement.ToTheWaist
	switch {
	case report.Teleported && j.platform.Takes(report.Left):
		j.endFlight(level, report.Left)
		return j.arrive()
	case report.Teleported && feetOf(before.Origin) < min(feetOf(j.takeOff), j.platform.Height)-movement.StepHeight:
		return Fell // into the pit that sends a player back
	case report.Teleported:
		j.takeOff = after.Origin
	case j.beenDry && after.Immersion >= movement.ToTheWaist:
		return Fell
	case after.OnGround:
		if !before.OnGround {
			j.endFlight(level, after.Origin)
		}
		if j.endsAt(level, after.Origin) {
			return j.arrive()
		}
	case after.Velocity.Z < 0 && (j.dropsOut(level, after.Origin) || report.HitWall && j.hitsLedge(level, t)):
		return Fell
	}
	return Playing
}

// bounces reports whether t both found the floor and jumped from it, as Quake III may.
func (j *jumpJudge) bounces(t *ledger.Tick) bool {
	return !t.Before.OnGround && t.Report.Jumped && !t.Report.Swam && t.Before.Origin != j.takeOff
}

// beginsFlight reports whether any flight after t has begun no sooner than t.
func beginsFlight(t *ledger.Tick) bool {
	return t.Before.OnGround || t.Report.Jumped || t.Before.Immersion >= movement.ToTheWaist && !t.Before.WaterJump
}

// endFlight takes in a flight that has ended at the origin at. Stepping off a ledge is no leap, and nor is hopping
// up on to a mover other than the landing.
func (j *jumpJudge) endFlight(level *levels.Level, at movement.Vec) {
	if j.crossed || j.leapt && !level.World.Moves() {
		return
	}
	flown, boarded := level.WayBetween(j.takeOff, at), level.MoverUnder(at)
	j.crossed = flown.Gap > 0 || j.jumped && !flown.Walkable && (boarded == nil || boarded == j.platform.Mover)
	j.leapt = j.leapt || j.crossed
}

// endsAt reports whether a player who stands at origin has arrived. A run-up may cross the platform, so one who has yet
// to leap has not, until they are on the very mark or have stepped off a ledge on to it.
func (j *jumpJudge) endsAt(level *levels.Level, origin movement.Vec) bool {
	steppedOff := !j.jumped && j.takeOff.Z-origin.Z > movement.StepHeight+1
	holds := j.platform.Holds(origin) || j.platform.Mover != nil && j.platform.Carries(level.MoverUnder(origin), origin)
	return holds && (j.leapt || steppedOff || j.platform.IsOnMark(origin))
}

func (j *jumpJudge) arrive() Outcome {
	if j.walkedIn = !j.leapt; j.walkedIn {
		return Fell
	}
	return Finished
}

// dropsOut reports whether a falling player with the origin at has gone over an edge, and too low to hop on to the platform.
func (j *jumpJudge) dropsOut(level *levels.Level, at movement.Vec) bool {
	feet, lowest := feetOf(at), j.platform.Lowest-hopHeight
	if feet >= lowest || at.Z >= j.takeOff.Z-movement.StepHeight-1 {
		return false
	}
	hopeless := feet < min(level.Spots[0].Feet.Z, lowest)-hopelessDepth
	if !hopeless && j.platform.DistanceTo(at) > hopLength {
		return false
	}
	floor, found := level.Body().Drop(level.Ruleset, at)
	if !found {
		return true
	}
	flown := level.WayBetween(j.takeOff, floor)
	return !flown.Walkable && (hopeless || flown.Gap == 0) // floor beyond a gap may lead on
}

// hitsLedge reports whether t stopped a falling player against the face under the platform, with nothing below them
// that is higher than where they took off.
func (j *jumpJudge) hitsLedge(level *levels.Level, t *ledger.Tick) bool {
	at := t.After.Origin
	if feetOf(at) >= j.platform.Height-movement.StepHeight || t.Report.Moved.Speed() > t.Report.Pushed.Speed()/2 {
		return false
	}
	top := at.Add(movement.Direction(t.Report.Pushed.Sub(t.Report.Moved).Yaw()).Scale(level.Ruleset.HalfWidth()))
	if top.Z = j.platform.Height + movement.FeetDepth; !j.platform.Holds(top) {
		return false
	}
	floor, found := level.Body().Drop(level.Ruleset, at)
	return !found || floor.Z <= j.takeOff.Z+1
}

func feetOf(origin movement.Vec) float64 { return origin.Z - movement.FeetDepth }

// WalkedIn reports whether an attempt at a jump failed by getting to the landing in a way that could have been walked.
func (j *Judge) WalkedIn() bool { return j.jump.walkedIn }

// verdict says how a jump was missed.
func (j *jumpJudge) verdict() string {
	if j.walkedIn {
		return "That was not the jump"
	}
	return "Missed"
}
