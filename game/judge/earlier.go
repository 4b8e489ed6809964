package judge

import (
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// An earlierJump is a run that the first release judged, by the mark of its landing alone. A run stores no outcome, but
// it ends on the tick that gave it one, so only that tick is judged.
type earlierJump struct {
	ticks    int  // in the run, or 0 if it is of today
	launched bool // by a pad, in this flight
	across   bool // some flight has crossed the gap, or climbed a ledge, to where the mark can be walked to
}

// OfEarlierJump returns the judge of a run of so many ticks at level, a jump, that the first release recorded. It lets
// the run play to its end, and gives it the outcome that it had.
func OfEarlierJump(level *levels.Level, ticks int) Judge {
	j := New(level)
	j.jump.earlier.ticks = ticks
	return j
}

// watchEarlier is [jumpJudge.watch] for such a run. t ended at the position tick.
func (j *jumpJudge) watchEarlier(level *levels.Level, t *ledger.Tick, tick int) Outcome {
	e, mark, at := &j.earlier, level.Landing(), t.After
	bounces := j.bounces(t)
	if bounces {
		at = t.Before
	} else if t.Before.OnGround {
		j.takeOff, e.launched = t.Before.Origin, false
	}
	e.launched = e.launched || t.Report.Launched
	lands, counts := bounces || at.OnGround && !t.Before.OnGround, e.across
	if lands {
		const wideGap = 64
		middle := mark.Middle().Add(movement.Vec{Z: level.Ruleset.RestHeight()})
		marked := level.WayBetween(level.Spawn(level.Ruleset, level.Spots[0]).Origin, middle)
		flown, rise := level.WayBetween(j.takeOff, at.Origin), at.Origin.Z-j.takeOff.Z
		leaps := flown.Gap > 0 && flown.Gap >= min(wideGap, marked.Gap/2) || rise > movement.StepHeight && (!flown.Walkable || e.launched)
		e.across = e.across || leaps && level.WayBetween(at.Origin, middle).Walkable
		counts = leaps || e.across || e.launched || marked.Walkable || !flown.Walkable && (rise < -movement.StepHeight || marked.Gap == 0)
	}
	sunk := at.Velocity.Z < 0 && feetOf(at.Origin) < mark.Above && (t.Report.HitWall || at.Origin.Z < j.takeOff.Z-movement.StepHeight)
	if beginsFlight(t) {
		j.takeOff, e.launched = t.Before.Origin, t.Report.Launched
	}
	if t.Report.Teleported {
		j.takeOff = t.After.Origin
	}
	switch {
	case tick < e.ticks:
	case (lands || at.OnGround) && mark.Admits(at.Origin, &at, false):
		j.leapt = counts
		return j.arrive()
	case lands && feetOf(at.Origin) <= mark.Below, sunk, t.Report.Teleported, at.Immersion >= movement.ToTheWaist:
		return Fell
	}
	return Playing
}
