package bot

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// A takeOff is a simulated circle jump, at the moment that it leaves the ground.
type takeOff struct {
	plan  plan
	pilot pilot
	state movement.State
	off   movement.Vec // from the mark
	score float64
}

// planCircle returns the circle jump that takes p off fastest nearest the mark. It swings from state, unless no
// such jump clears. p must be a copy, which it changes.
func (pl planner) planCircle(p *pilot, state movement.State) plan {
	p.steer.aimError, p.steer.aimOffset = 0, 0
	if p.flaw == levels.JumpsAtTheLip {
		p.flaw = levels.Flawless // it sets out like anyone else
	}
	best := takeOff{plan: plan{runUp: 0.2, sweep: 90}, score: math.Inf(-1)}
	for sweep := 60.0; sweep <= 170; sweep += 10 {
		for runUp := 0.1; runUp < 0.9; runUp *= 1.18 {
			if t, jumped := pl.tryCircle(p, state, plan{runUp: runUp, sweep: sweep}); jumped && t.score > best.score {
				best = t
			}
		}
	}
	if !math.IsInf(best.score, -1) && pl.clears(best) {
		return best.plan
	}
	if placed, found := pl.placeCircle(p, state); found {
		return placed.plan
	}
	return best.plan
}

// placeCircle finds the best circle jump that clears, of those that first run to
// a better place to begin. A swing carries the bot well to one side, so it moves
// that place by as much as each try misses the mark.
func (pl planner) placeCircle(p *pilot, state movement.State) (best takeOff, found bool) {
	const (
		tries    = 5
		nearMark = 64 // units
	)
	exit := p.route.Direction(p.route.Leg + 1)
	inward := movement.Direction(exit.Yaw() + 90*circleSide(p.route.style()))
	best.score = math.Inf(-1)
	for sweep := 30.0; sweep <= 120; sweep += 10 {
		// The first guess is well back, so that the swing stays clear of the edge.
		try := plan{sweep: sweep, windUp: true, via: p.route.Current().To.Sub(exit.Scale(60 + 2*sweep)).Add(inward.Scale(sweep / 2))}
		for range tries {
			try.approach = try.via.Sub(state.Origin).Flat()
			var off movement.Vec
			for _, weave := range [...]float64{1, 0.5, 1.6} {
				try.weave = weave
				t, jumped := pl.tryCircle(p, state, try)
				if jumped && t.off.Len() < nearMark && t.score > best.score && pl.clears(t) {
					best, found = t, true
				}
				if try.weave == 1 {
					off = t.off
				}
			}
			if try.via = try.via.Sub(off); off.Len() < 2 {
				break
			}
		}
	}
	return best, found
}

// tryCircle simulates p following try from state as far as its jump, and reports false if there is none.
func (pl planner) tryCircle(p *pilot, state movement.State, try plan) (takeOff, bool) {
	// What each is worth against a unit to the side of the mark.
	const perSpeed, perSecond, perUnitShort = 10, 60, 5
	mark, exit := p.route.Current().To, p.route.Direction(p.route.Leg+1)
	t := takeOff{plan: try, pilot: *p, state: state}
	t.pilot.plan = try
	longest := 2 + 2*try.approach.Len()/max(pl.world.rules.Get(movement.MaxSpeed), 1)
	for seconds := 0.0; seconds < longest && t.state.OnGround && !pl.effort.isSpent(); seconds += pl.world.dt {
		t.off = t.state.Origin.Sub(mark).Flat()
		if report := pl.simulateTick(&t.pilot, &t.state); report.Jumped {
			t.score = perSpeed*t.state.Velocity.Speed() - t.off.Len() - perUnitShort*math.Abs(t.off.Dot(exit)) - perSecond*seconds
			return t, true
		}
	}
	return t, false
}

// clears reports whether the flight from t ends on a floor beyond the mark.
func (pl planner) clears(t takeOff) bool {
	mark, exit := t.state.Origin.Sub(t.off), t.pilot.route.Direction(t.pilot.route.Leg)
	for seconds := 0.0; seconds < longestFlight && !t.state.OnGround && !pl.effort.isSpent(); seconds += pl.world.dt {
		speed := t.state.Velocity.Speed()
		if report := pl.simulateTick(&t.pilot, &t.state); pl.world.crashed(&t.state, report, speed) {
			return false
		}
	}
	return t.state.OnGround && t.state.Origin.Sub(mark).Dot(exit) > 0
}
