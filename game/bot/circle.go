package bot

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// A takeOff is an imagined circle jump, at the moment that it leaves the ground.
type takeOff struct {
	plan  plan
	bot   Bot
	state movement.State
	off   movement.Vec // from the mark
	score float64
}

// planCircle finds the circle jump that takes off fastest nearest the mark.
// The bot swings from where it stands, unless no such jump clears.
func (b *Bot) planCircle(state movement.State) plan {
	b.aimError, b.aimOff = 0, 0
	if b.flaw == levels.JumpsAtTheLip {
		b.flaw = levels.Flawless // it sets out like anyone else
	}
	best := takeOff{plan: plan{runUp: 0.2, sweep: 90}, score: math.Inf(-1)}
	for sweep := 60.0; sweep <= 170; sweep += 10 {
		for runUp := 0.1; runUp < 0.9; runUp *= 1.18 {
			if t, jumped := b.tryCircle(state, plan{runUp: runUp, sweep: sweep}); jumped && t.score > best.score {
				best = t
			}
		}
	}
	if !math.IsInf(best.score, -1) && best.clears() {
		return best.plan
	}
	if placed, found := b.placeCircle(state); found {
		return placed.plan
	}
	return best.plan
}

// placeCircle finds the best circle jump that clears, of those that first run to
// a better place to begin. A swing carries the bot well to one side, so it moves
// that place by as much as each try misses the mark.
func (b *Bot) placeCircle(state movement.State) (best takeOff, found bool) {
	const (
		tries    = 5
		nearMark = 64 // units
	)
	exit := b.route.Direction(b.route.Leg + 1)
	inward := movement.Direction(exit.Yaw() + 90*circleSide(b.technique()))
	best.score = math.Inf(-1)
	for sweep := 30.0; sweep <= 120; sweep += 10 {
		// The first guess is well back, so that the swing stays clear of the edge.
		p := plan{sweep: sweep, windUp: true, via: b.route.Current().To.Sub(exit.Scale(60 + 2*sweep)).Add(inward.Scale(sweep / 2))}
		for range tries {
			p.approach = p.via.Sub(state.Origin).Flat()
			var off movement.Vec
			for _, weave := range [...]float64{1, 0.5, 1.6} {
				p.weave = weave
				t, jumped := b.tryCircle(state, p)
				if jumped && t.off.Len() < nearMark && t.score > best.score && t.clears() {
					best, found = t, true
				}
				if p.weave == 1 {
					off = t.off
				}
			}
			if p.via = p.via.Sub(off); off.Len() < 2 {
				break
			}
		}
	}
	return best, found
}

// tryCircle imagines a plan as far as its jump, and reports false if there is none.
func (b *Bot) tryCircle(state movement.State, p plan) (takeOff, bool) {
	// What each is worth against a unit to the side of the mark.
	const perSpeed, perSecond, perUnitShort = 10, 60, 5
	mark, exit := b.route.Current().To, b.route.Direction(b.route.Leg+1)
	t := takeOff{plan: p, bot: *b, state: state}
	t.bot.plan = p
	longest := 2 + 2*p.approach.Len()/max(b.rules.Get(movement.MaxSpeed), 1)
	for seconds := 0.0; seconds < longest && t.state.OnGround && !b.effort.isSpent(); seconds += b.dt {
		t.off = t.state.Origin.Sub(mark).Flat()
		var report movement.Report
		if t.state, report = t.bot.imagineTick(t.state); report.Jumped {
			t.score = perSpeed*t.state.Velocity.Speed() - t.off.Len() - perUnitShort*math.Abs(t.off.Dot(exit)) - perSecond*seconds
			return t, true
		}
	}
	return t, false
}

// clears reports whether the flight ends on a floor beyond the mark.
func (t takeOff) clears() bool {
	mark, exit := t.state.Origin.Sub(t.off), t.bot.route.Direction(t.bot.route.Leg)
	for seconds := 0.0; seconds < longestFlight && !t.state.OnGround && !t.bot.effort.isSpent(); seconds += t.bot.dt {
		speed := t.state.Velocity.Speed()
		var report movement.Report
		if t.state, report = t.bot.imagineTick(t.state); t.bot.crashed(t.state, report, speed) {
			return false
		}
	}
	return t.state.OnGround && t.state.Origin.Sub(mark).Dot(exit) > 0
}
