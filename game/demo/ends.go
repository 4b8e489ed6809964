package demo

import (
	"wishdir/levels"
	"wishdir/movement"
)

// StartAt returns the player at the very position tick on level, which is any level on the demo's map, as a
// hand-over with no lead-in.
func (t *Track) StartAt(level *levels.Level, tick int) (HandOver, error) {
	if t.ticks.Len() == 0 {
		return HandOver{}, errNoMovement
	}
	tick = min(tick, t.ticks.Len()-1)
	h, free := t.leadIn(level, tick, tick)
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

// Obstructed counts the positions of s at which the player is inside something on level.
func (t *Track) Obstructed(level *levels.Level, s Stretch) (count int) {
	for tick := s.From; tick <= s.To; tick++ {
		if _, free := freeNear(level, t.ticks.Origin(tick)); !free {
			count++
		}
	}
	return count
}
