package demo

import (
	"math"
	"slices"

	"wishdir/game/demo/internal/rebuild"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// A checker holds a following to its track, and adds the cues.
type checker struct {
	*following
	// near are the movers that may reach into each cube of the map that the player has been in.
	near map[[3]int32][]*maps.Mover
	// restsUntil is the time before which no cue is sought, after a search that found none.
	restsUntil float64
}

func newChecker(f *following) *checker {
	return &checker{following: f, near: map[[3]int32][]*maps.Mover{}}
}

// A clue is the player at one moment. held says that a floor holds them up.
type clue struct {
	movement.Sighting
	held bool
}

const (
	// slack is how far a mover may be from where a demo needs it.
	slack = 6
	// wrong is the misfit of a player who is further than that inside a mover, or from any floor that holds them.
	wrong = 100
)

// check puts state right if it disagrees with the player at the position tick. It reports whether that took a search.
func (c *checker) check(state *movement.State, tick int) (searched bool) {
	const rest = 0.25 // seconds
	t := c.track
	movers := c.moversNear(t.ticks.Sighting(tick).Origin)
	if len(movers) == 0 || t.ticks.Seconds(tick) < c.restsUntil || !c.isClue(tick) {
		return false
	}
	now := c.clueAt(tick)
	if c.misfit(state, &now) < wrong {
		return false
	}
	ahead := c.cluesAfter(tick)
	best, least := cue{}, wrong+c.misfitAhead(*state, ahead)
	for _, m := range movers {
		if !levels.MayReach(m, now.Origin, slack) {
			continue
		}
		if steps, misfit, setsOff := c.search(*state, m, &now, ahead); misfit < least {
			best, least = cue{tick: tick, steps: steps, mover: m, setsOff: setsOff}, misfit
		}
	}
	if best.mover == nil {
		c.restsUntil = t.ticks.Seconds(tick) + rest
		return true
	}
	best.sooner = soonerFor(best, c.level.World.MoverIn(state, best.mover.Part))
	c.cues = slices.Insert(c.cues, c.firstCueAt(tick+1), best)
	c.obey(state, best)
	return true
}

// soonerFor returns [cue.sooner] for c, whose mover is as at.
func soonerFor(c cue, at movement.MoverState) float64 {
	m, seconds := c.mover, float64(c.steps)*movement.HastenStep.Seconds()
	if c.setsOff {
		return seconds
	} else if m.Kind != movement.Door && m.Kind != movement.Lift || at.Heading != m.Away || at.Offset == m.Away {
		return 0
	}
	if untilItReturns := m.Away.Sub(at.Offset).Len()/float64(m.Speed) + float64(m.Wait); m.Wait >= 0 && seconds > untilItReturns {
		return 0
	}
	return seconds + at.Offset.Sub(m.Home).Len()/float64(m.Speed)
}

// search returns the steps by which to hasten m from state, so that it suits now and has the least misfit with the clues ahead.
// Of several in a row that are as good, it takes the middle. The misfit is infinite if none suits.
func (c *checker) search(state movement.State, m *maps.Mover, now *clue, ahead []clue) (steps, least int, setsOff bool) {
	least = math.MaxInt
	first, last := 0, 0
	for step := 1; step <= m.RoundSteps(); step++ {
		if c.level.World.Hasten(c.rules, &state, m.Part) && step == 1 {
			setsOff = true
		}
		misfit := c.misfit(&state, now)
		if misfit >= wrong {
			continue
		}
		if misfit += c.misfitAhead(state, ahead); misfit < least {
			least, first, last = misfit, step, step
		} else if misfit == least && last == step-1 {
			last = step
		}
	}
	return (first + last) / 2, least, setsOff
}

// misfit says how badly the movers in state suit seen. It is 0 if the player is clear of them, and on any floor that they should be.
func (c *checker) misfit(state *movement.State, seen *clue) int {
	const aside, unit = 1, 2 // a demo's places are rounded
	state.Crouched = seen.Crouched
	defer func() { state.Crouched = false }()
	body, ruleset := c.level.World.Around(state), c.rules.Ruleset()
	for _, up := range [...]float64{0.25, unit, slack} {
		for _, way := range [...][2]float64{{}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			at := seen.Origin.Add(movement.Vec{X: aside * way[0], Y: aside * way[1], Z: up})
			if body.Blocked(ruleset, at) {
				continue
			} else if !seen.held {
				return int(up / unit)
			} else if hit := body.Sweep(c.rules, at, at.Sub(movement.Vec{Z: up + slack})); hit.Fraction < 1 {
				return int(math.Abs(hit.End.Z-seen.Origin.Z) / unit)
			}
		}
	}
	return wrong
}

// misfitAhead sums the misfits of clues, as the map goes on from state.
func (c *checker) misfitAhead(state movement.State, clues []clue) (sum int) {
	for i := range clues {
		state.Follow(c.rules, c.level.World, &clues[i].Sighting)
		sum += c.misfit(&state, &clues[i])
	}
	return sum
}

// isClue reports whether the position tick is one of the demo's own samples, of a player on this map.
func (c *checker) isClue(tick int) bool {
	t := c.track
	return t.ticks.TicksTo(t.ticks.SampleAt(tick)) == tick && tick < t.ticks.Len() && t.ticks.Event(tick) < rebuild.NotPlaying && c.onMap[t.levelIndexAt(tick)]
}

func (c *checker) clueAt(tick int) clue {
	t := c.track
	return clue{t.ticks.Sighting(tick), t.isHeldAt(tick) && c.level.World.LiquidAt(t.ticks.Origin(tick)) == movement.NoLiquid}
}

// cluesAfter returns some from the moments after the position tick. The Seconds of each are from the one before.
func (c *checker) cluesAfter(tick int) (clues []clue) {
	const reach, apart = 2.5, 0.1 // seconds
	ticks, last := c.track.ticks, tick
	for i := tick + 1; i < ticks.Len() && ticks.Seconds(i)-ticks.Seconds(tick) < reach && ticks.Event(i-1) < rebuild.NotPlaying; i++ {
		if seconds := ticks.Seconds(i) - ticks.Seconds(last); seconds >= apart && c.isClue(i) {
			next := c.clueAt(i)
			next.Seconds, last = seconds, i
			clues = append(clues, next)
		}
	}
	return clues
}

// moversNear lists the movers that may come near a player at origin.
func (c *checker) moversNear(origin movement.Vec) []*maps.Mover {
	const side = 64
	cube := [3]int32{int32(math.Round(origin.X / side)), int32(math.Round(origin.Y / side)), int32(math.Round(origin.Z / side))}
	movers, known := c.near[cube]
	if !known {
		middle := movement.Vec{X: float64(cube[0]), Y: float64(cube[1]), Z: float64(cube[2])}.Scale(side)
		for i := range c.level.Stage.Movers {
			if m := &c.level.Stage.Movers[i]; levels.MayReach(m, middle, side/2+slack) {
				movers = append(movers, m)
			}
		}
		c.near[cube] = movers
	}
	return movers
}
