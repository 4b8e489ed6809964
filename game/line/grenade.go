package line

import (
	"math"

	"wishdir/movement"
)

// grenadeLead is the seconds by which a jump first comes before a grenade's burst. One that comes after it is lost.
const grenadeLead = 0.03

// grenadeOf returns the oldest grenade that a player in state has out, or nil.
func grenadeOf(state *movement.State) *movement.Missile {
	for i := range state.Missiles() {
		if m := &state.InFlight[i]; m.Weapon == movement.GrenadeLauncher {
			return m
		}
	}
	return nil
}

// grenadeAt returns the shot that fires a grenade along yaw, at pitch.
func (c *course) grenadeAt(yaw, pitch float64) shot {
	s := aimed(movement.GrenadeLauncher, yaw, pitch)
	s.delay = int8(math.Round(grenadeLead / c.dt))
	return s
}

// grenadesFrom appends to moves the grenade jumps that are worth trying for r, whose way leads along the yaw onward.
// With a rocket launcher too, a grenade is worth its wait only under a rocket.
func (c *course) grenadesFrom(r *runner, onward float64, moves []move) []move {
	up, down := c.Rules.Ruleset().PitchRange()
	other := c.grenadeAt(onward, up) // Quake's bounces far when fired down, and comes back to the spot when fired up
	if c.Rules.Ruleset().IsQuake3() {
		other = c.grenadeAt(onward+180, down)
	}
	for _, s := range [...]shot{c.grenadeAt(onward, down), other} {
		for _, runsOver := range [...]bool{false, true} {
			s.runsOver, s.addsRocket = runsOver, r.state.Loaded().Has(movement.RocketLauncher)
			moves = append(moves, s.towards(onward))
		}
	}
	return moves
}

// cueGrenade is [controls.cue] for a grenade, which is fired, followed and jumped from. It also returns the
// move to make in place of m, and the shot whose view and weapon to take, if any.
func (c *controls) cueGrenade(h *hand, state *movement.State, m move) (instead move, view shot, jump, fire bool) {
	s, grenade := h.shot, grenadeOf(state)
	if grenade == nil {
		if h.aimed++; h.cued > 0 || c.hasLostPatience(h) {
			h.endShot()
			return m, shot{}, false, false
		}
		return m, s, false, c.isSet(h, state)
	}
	h.cued++
	fuse := grenade.Life.Seconds()
	isTime := fuse <= float64((float64(s.delay)+0.5)*c.rules.TickSeconds())
	if s.addsRocket {
		view = shot{weapon: movement.RocketLauncher, yaw: s.yaw, pitch: straightDown}
	}
	return c.follow(h, state, grenade.Origin(), fuse), view, isTime && state.OnGround && !state.JumpLatched, isTime && s.addsRocket
}

// follow returns the move that brings h, a player in state, over the grenade at spot as its fuse of so many seconds runs
// out.
func (c *controls) follow(h *hand, state *movement.State, spot movement.Vec, fuse float64) move {
	const (
		past, runUp  = 8, 130 // units beyond the grenade to be at its burst, and before it to wait
		near, passed = 28, 3  // units from where to wait: too near to set off, and near enough to let go
		lag          = 16     // units that a run loses in getting up to speed
		lastSeconds  = 0.6
	)
	way := movement.Direction(float64(h.onward))
	ahead := spot.Add(way.Scale(past)).Sub(state.Origin).Flat()
	if fuse < lastSeconds && ahead.Dot(way)+lag >= float64(fuse*c.rules.Get(movement.MaxSpeed)) {
		return move{style: heading, aim: h.onward}
	}
	if h.shot.runsOver {
		ahead = ahead.Sub(way.Scale(runUp))
	}
	slide := state.Velocity.Flat().Scale(0.8 / max(c.rules.Get(movement.Friction), 1))
	if off := ahead.Sub(slide); off.Len() > near || h.grip != noKeys && off.Dot(levelUnit(slide)) > passed {
		return move{style: heading, aim: float32(yawOf(off))}
	}
	return move{style: coast}
}
