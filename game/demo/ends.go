package demo

import (
	"slices"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// StartAt returns the player at the very position tick on level, which is any level on the demo's map, as a
// hand-over with no lead-in.
func (t *Track) StartAt(level *levels.Level, tick int) (HandOver, error) {
	if t.ticks.Len() == 0 {
		return HandOver{}, errNoMovement
	}
	tick = min(tick, t.ticks.Len()-1)
	h, free := t.leadIn(level, t.GearIn(level, Stretch{0, t.ticks.Len()}), tick, tick)
	if !free {
		return h, errInside
	}
	return h, nil
}

// StandingAt returns the player's origin at the position tick, and whether they are on the ground there, either by
// the floors of level or by the demo.
func (t *Track) StandingAt(level *levels.Level, tick int) (movement.Vec, bool) {
	if t.ticks.Len() == 0 {
		return movement.Vec{}, false
	}
	state, _ := t.stateOn(level, tick)
	return state.Origin, state.OnGround || t.ticks.Tick(min(tick, t.ticks.Len()-1)).Before.OnGround
}

// LevelFor returns the one of all on which to play s. They are the levels that stand for the demo's map and its fast
// caps, the plainest first. That is the map without its doors if the player goes through one that does not open, and a fast cap if
// timed is set and s is one.
func (t *Track) LevelFor(s Stretch, timed bool, all []*levels.Level) *levels.Level {
	fastCaps := slices.DeleteFunc(slices.Clone(all), func(l *levels.Level) bool { return l.FastCap.Take == maps.NoTeam })
	if fastCap, _, found := t.FastCapOf(TimedRun{From: s.From, To: s.To}, fastCaps); timed && found {
		return fastCap
	}
	whole := slices.DeleteFunc(slices.Clone(all), func(l *levels.Level) bool { return l.IsMapMode() })
	return slices.MinFunc(whole, func(a, b *levels.Level) int { return t.obstructed(a, s) - t.obstructed(b, s) })
}

// obstructed counts the positions of s at which the player is inside something on level.
func (t *Track) obstructed(level *levels.Level, s Stretch) (count int) {
	for tick := s.From; tick <= s.To; tick++ {
		if _, free := freeNear(t.levelAt(level, tick), t.ticks.Origin(tick)); !free {
			count++
		}
	}
	return count
}
