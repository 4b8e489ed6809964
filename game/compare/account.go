package compare

import (
	"math"

	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// speedCauses are those under which an account files each change of speed. NoCause has slopes, teleports and
// whatever a demo does not show.
var speedCauses = [...]Cause{NoCause, Wall, Ground, Air, Water, Push}

// An account has what happened to the speed over a leg.
type account struct {
	// heldUp is the seconds that movers decided, and standing those of the others in which the player stood.
	heldUp, standing float64
	// changes has the sum of each cause's changes. In lasting each counts by the share of the leg that was
	// still to go, so those and the speed on entry add up to the leg's mean speed.
	changes, lasting map[Cause]float64
}

// accountOf goes through the ticks of leg, which is t's.
func (t *Track) accountOf(leg *Leg) account {
	const still = 30 // u/s
	a := account{changes: map[Cause]float64{}, lasting: map[Cause]float64{}}
	run, tick, recorded := t.run, leg.From.Tick, demo.TrackOf(t.run)
	samples := run.Samples()
	run.Source().Revisit(run, tick, leg.To.Tick, func(played *ledger.Tick) {
		before, after, cause := &samples[tick], &samples[tick+1], causeOf(played, recorded, tick)
		if after.Respawned {
			cause = NoCause
		}
		change, now := after.Speed()-before.Speed(), run.SecondsAt(tick+1)
		a.changes[cause] += change
		a.lasting[cause] += change * (leg.To.Seconds + t.Began - now) / max(leg.Seconds(), 1e-9)
		if t.holdups.Has(tick) {
			a.heldUp += now - run.SecondsAt(tick)
		} else if after.Speed() < still && after.OnGround {
			a.standing += now - run.SecondsAt(tick)
		}
		tick++
	}, func() {})
	return a
}

// causeOf says what changed the speed in played. If that is from a demo, it has the index tick in recorded.
func causeOf(played *ledger.Tick, recorded *demo.Track, tick int) Cause {
	const slope = 8 // u/s that the world adds or takes in a tick: more than any rounding
	var mark demo.MarkKind
	if recorded != nil {
		mark = recorded.MarkAt(tick)
	}
	switch r := &played.Report; {
	case r.Launched || played.Blasted() || mark == demo.PadMark || mark == demo.KnockbackMark:
		return Push
	case played.Wet() || mark == demo.WaterMark:
		return Water
	case r.HitWall || r.Shoved:
		return Wall
	case recorded != nil && !recorded.ShowsLandings(), math.Abs(r.Moved.Speed()-r.Pushed.Speed()) > slope:
		return NoCause
	case played.Grounded():
		return Ground
	}
	return Air
}

// habits are the u/s that a leg lost to each of the ledger's causes.
type habits [levels.CauseCount]float64

// habitsOf returns the habits of leg, which is t's, or nil unless nearly all of it is in hops that are judged. A hop
// that lies across either end is shared out by its ticks.
func (t *Track) habitsOf(leg *Leg) *habits {
	const leastJudged = 0.9
	var sum habits
	judged := 0
	for _, hop := range t.judgedHops() {
		within := max(min(hop.To, leg.To.Tick)-max(hop.From, leg.From.Tick), 0)
		for cause, lost := range hop.Lines {
			if !hop.Crouched || levels.Cause(cause) != levels.JumpHeldDown { // a crouch is no held jump
				sum[cause] += lost * float64(within) / float64(max(hop.To-hop.From, 1))
			}
		}
		judged += within
	}
	if float64(judged) < leastJudged*float64(leg.To.Tick-leg.From.Tick) {
		return nil
	}
	return &sum
}

// judgedHops returns the hops of the run whose causes are known, in any order.
func (t *Track) judgedHops() (hops []demo.Hop) {
	if recorded := demo.TrackOf(t.run); recorded != nil {
		return recorded.PlainHops()
	}
	// The last take-off began the hop that is still open.
	samples, closed, hop, to := t.run.Samples(), t.run.Hops(), t.run.Ledger().Closed().Open, t.run.Tick()
	for tick := to; tick > 0; tick-- {
		if !samples[tick].Jumped {
			continue
		}
		if hops = append(hops, demo.Hop{Hop: hop, From: tick, To: to}); len(closed) == 0 {
			break
		}
		hop, closed, to = closed[len(closed)-1], closed[:len(closed)-1], tick
	}
	return hops
}

// costliestHabit returns the habit in the air that took most from mine beyond what it took from theirs, if that is
// over half of total. Either may be nil.
func costliestHabit(mine, theirs *habits, total float64) (worst levels.Cause, found bool) {
	if mine == nil || theirs == nil {
		return 0, false
	}
	most := total / 2
	for _, cause := range [...]levels.Cause{levels.JumpHeldDown, levels.NoKey, levels.WeakerKeys, levels.ForwardHeld, levels.Switch, levels.WrongKey, levels.UnderTurn, levels.OverTurn} {
		if more := mine[cause] - max(theirs[cause], 0); more > most {
			worst, most, found = cause, more, true
		}
	}
	return worst, found
}
