package circle

import (
	"cmp"
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/ledger"
	"wishdir/movement"
)

const (
	// leastWorth is the fewest u/s that are worth naming a change for.
	leastWorth = 5
	// mostMiss is how far, in u/s, a replay on open ground may end from the real take-off, and still be that run-up.
	mostMiss = 8
	// slowestBest is the least rate of turn, in degrees a second, at which a circle jump is worth coaching.
	slowestBest = 60
)

// A trial finds the change for one study.
type trial struct {
	*Study
	script script
	open   Line  // the script on open ground
	room   *room // nil if the ground is not known

	// assisted says that an assist worked the player's controls. keyTurn is the rate of their turn keys, or 0 in a demo.
	assisted bool
	keyTurn  float64

	// hitWall says that something was struck lately. inBand is how far the player ran where an edge raises the friction, and
	// onLedge says that they did so well before the take-off.
	hitWall, onLedge bool
	inBand           float64
}

func newTrial(a *game.Attempt, s *Study) *trial {
	const lately, atTheLip = 0.5, 0.2 // seconds
	ticks := s.ticks(a)
	t := &trial{Study: s, script: scriptOf(s.Rules, ticks)}
	t.open = t.script.play()
	for i, tick := range ticks {
		ago := -s.Line[i+1].At
		t.hitWall = t.hitWall || ago <= lately && tick.Report.HitWall
		if ago <= lately && tick.Report.AtEdge {
			t.inBand, t.onLedge = t.inBand+stride(&tick), t.onLedge || ago > atTheLip
		}
	}
	if witness, guessed := a.Source().(Witness); guessed {
		t.traceIfTruer(witness.ShowsGroundKeys())
	} else {
		t.assisted, t.keyTurn = a.Assists() != 0, cmp.Or(a.GaugeTerms.KeyTurn, ledger.DefaultKeyTurn)
	}
	// A demo's map may be missing, or lack the lift that the player stood on.
	r := &room{a.Level.World, s.Rules.Ruleset(), movement.State{Works: ticks[0].Before.Works}, s.Line.TakeOff()}
	if _, found := r.floorAt(s.Line[len(s.Line)-2].Origin); found {
		t.room = r
	}
	return t
}

// traceIfTruer has t go by the path of a demo's run-up, unless showsKeys is set and its keys can be believed. Between
// two of Quake III's samples the view and the keys are a guess, and a wrong guess looks like a wall.
func (t *trial) traceIfTruer(showsKeys bool) {
	if showsKeys && (math.Abs(t.taken()) <= mostMiss || !t.Rules.Ruleset().IsQuake3()) {
		return
	}
	traced := tracing(t.Rules, t.Line)
	if !showsKeys {
		traced = traced.withoutTheFlight()
	}
	if open := traced.play(); !showsKeys || math.Abs(open.Speed()-t.Speed) <= mostMiss {
		t.script, t.open, t.hitWall = traced, open, false
	}
}

func stride(t *ledger.Tick) float64 { return t.After.Origin.Sub(t.Before.Origin).Len2D() }

// taken returns the u/s that walls, edges and slopes took from the take-off. It is negative if they gave.
func (t *trial) taken() float64 { return t.open.Speed() - t.Speed }

func (t *trial) change() Change {
	if why := t.doubt(); why != "" {
		return Change{Fault: Unknown, Headline: unknownHeadline, Detail: why}
	}
	s := t.script
	mends := t.played(t.open.Speed(), slices.Concat(
		s.curesOfTheKeys(), s.curesOfThePace(t.Rate, t.BestRate), s.curesOfTheTiming(t.Line, t.BestRate), s.steadySweeps(t.BestRate), t.clearOfTheWorld(),
	))
	if c, found := t.chooseWithRoom(mends, leastWorth); found {
		return t.changeBy(c)
	}
	// A whole new run-up is no one change, so it comes last, and must add a tenth of what a circle jump can.
	wholes := t.played(t.Speed, wholeCircles(t.Rules, t.BestRate, float64(t.Side)))
	tenth := max(leastWorth, (t.Best.Speed()-t.Rules.Get(movement.MaxSpeed))/10)
	if c, found := t.chooseWithRoom(wholes, tenth); found {
		return t.changeBy(c)
	}
	if choose(mends, leastWorth) >= 0 || choose(wholes, tenth) >= 0 {
		return Change{Fault: NoRoom, Headline: noRoomHeadline, Detail: noRoomDetail}
	}
	return t.clean()
}

// played plays cures on open ground to the player's take-off, values them against the speed base, and returns them.
func (t *trial) played(base float64, cures []cure) []cure {
	for i := range cures {
		c := &cures[i]
		c.script, c.line = c.script.towards(t.heading())
		c.line, c.worth = c.line.endingAt(t.Line.TakeOff().Origin), c.line.Speed()-base
		if c.fault == AtTheEdge || c.fault == AtAWall {
			c.worth = t.taken()
		}
	}
	return cures
}

// clearOfTheWorld returns the same run-up begun elsewhere, if a wall or an edge took speed from its sweep.
func (t *trial) clearOfTheWorld() []cure {
	switch {
	case t.script.sweep().degrees < leastSweep:
		return nil
	case t.hitWall && t.taken() > mostMiss:
		return []cure{{fault: AtAWall, script: t.script}}
	case t.inBand > 0 && (t.room != nil || t.inBand < flight*t.taken()):
		return []cure{{fault: AtTheEdge, script: t.script}}
	}
	return nil
}

// chooseWithRoom is [choose] among those of cures that fit the room. It fits only as many as could be named.
func (t *trial) chooseWithRoom(cures []cure, least float64) (cure, bool) {
	cures = slices.Clone(cures)
	fitted := make([]bool, len(cures))
	for i := choose(cures, least); i >= 0; i = choose(cures, least) {
		if t.room == nil || fitted[i] {
			return cures[i], true
		}
		cures[i], fitted[i] = t.room.fit(cures[i], min(t.Speed, t.open.Speed())), true
	}
	return cure{}, false
}
