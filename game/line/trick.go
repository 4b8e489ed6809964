package line

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// A shot is the intention to be pushed by a weapon. The zero one is none.
type shot struct {
	weapon movement.Weapon
	// yaw and pitch are where to look, in degrees.
	yaw   int16
	pitch int8
	// delay is the ticks from the jump to the trigger, or to a grenade's burst. Below 0 the jump comes second.
	delay int8
	// inFlight fires in the air too, where others wait for a floor to jump from.
	inFlight bool
	// runsOver passes over a grenade at a run, where others stand on it. addsRocket fires one at it with the jump.
	runsOver, addsRocket bool
}

const (
	// aimSeconds is how long before its weapon is ready a shot may begin.
	aimSeconds = 0.3
	// patienceSeconds is how long a hand waits to make a shot.
	patienceSeconds = 0.7
)

// A trickHand is the part of a hand that pitches, fires and crouches. It is zero while it has nothing to do.
type trickHand struct {
	pitch float64
	// draw is a weapon to take out on the next tick, so that it is ready when it is wanted.
	draw movement.Weapon
	// shot is carried through once it has begun, whatever the moves that follow.
	shot shot
	// onward is the yaw along which that is to throw the player.
	onward float32
	// aimed counts the ticks of that, and cued those since it could first be made, or since its grenade was fired.
	aimed, cued  int16
	fire, crouch button
}

// A button is a key that stays as it is for [LeastHold] after a change.
type button struct {
	down bool
	wait int16 // ticks
}

// set moves b on by a tick in which it should be down or not, and reports whether it is. A change lasts for hold ticks.
func (b *button) set(down bool, hold int32) bool {
	if b.wait == 0 && b.down != down {
		b.down, b.wait = down, int16(hold)
	}
	b.wait = max(b.wait-1, 0)
	return b.down
}

func (h *trickHand) isAiming() bool { return h.shot.weapon != movement.NoWeapon }

func (h *trickHand) endShot() { h.shot, h.onward, h.aimed, h.cued = shot{}, 0, 0, 0 }

// mayBegin reports whether a player in state will soon be able to make s.
func (s shot) mayBegin(state *movement.State) bool {
	if s.weapon == movement.GrenadeLauncher && (!state.OnGround || grenadeOf(state) != nil) {
		return false
	}
	return s.weapon != movement.NoWeapon && state.Reload.Seconds() <= aimSeconds
}

// trickCommand is [controls.command] for a tick in which r aims, fires or crouches, or has yet to look level again.
func (p *player) trickCommand(r *runner, m move, jump bool) movement.Command {
	h, state := &r.hand, &r.state
	if !h.isAiming() && m.shot.mayBegin(state) {
		h.shot, h.onward = m.shot, m.aim
	}
	s, fire := h.shot, false
	switch {
	case s.weapon == movement.GrenadeLauncher:
		m, s, jump, fire = p.cueGrenade(h, state, m)
	case h.isAiming():
		jump, fire = p.cue(h, state)
	}
	fire = fire && !(p.Flaw == levels.OneRocket && r.blown)
	from := h.yaw
	cmd := p.command(h, m, state.Velocity, p.footingOf(r, jump), jump, p.slip)
	cmd.Weapon, h.draw = h.draw, movement.NoWeapon
	yaw, pitch := cmd.Yaw, 0.0
	switch {
	case s.weapon != movement.NoWeapon:
		yaw, pitch = float64(s.yaw)+p.slip, float64(s.pitch)
		if state.Weapon != s.weapon {
			cmd.Weapon = s.weapon
		}
	case m.shot.weapon != movement.NoWeapon: // it has been fired, and the view comes back to the way
		yaw = float64(m.aim) + p.slip
	}
	turn, tilt := movement.WrapAngle(yaw-from), pitch-h.pitch
	if whole := hypot(turn, tilt); whole > p.tiltedReach {
		turn, tilt = turn*p.tiltedReach/whole, tilt*p.tiltedReach/whole
	}
	cmd.Yaw, cmd.Pitch = p.rules.Command(0, 0, from+turn, false).Yaw, p.rules.SentPitch(h.pitch+tilt)
	cmd.Fire, cmd.Crouch = h.fire.set(fire, p.hold), h.crouch.set(m.crouch && p.Flaw != levels.NoCrouch, p.hold)
	cmd.Jump = cmd.Jump && !cmd.Crouch
	h.yaw, h.pitch = cmd.Yaw, cmd.Pitch
	return cmd
}

// cue moves the shot of h on by a tick from state, and says whether to jump and to fire. The two wait until the hand is
// set and there is a floor.
func (c *controls) cue(h *hand, state *movement.State) (jump, fire bool) {
	s := h.shot
	if h.aimed++; h.cued > 0 || c.isSet(h, state) && (s.inFlight || state.OnGround && !state.JumpLatched) {
		h.cued++
	}
	streams := s.weapon == movement.PlasmaGun && s.isDrawn(state) && h.fire.down
	jump, fire = h.cued == 1+int16(max(-s.delay, 0)) && state.OnGround, h.cued > int16(max(s.delay, 0)) || streams
	if isMade := int(h.cued) > max(int(s.delay), -int(s.delay)); isMade || c.hasLostPatience(h) {
		h.endShot()
	}
	return jump, fire
}

// isSet reports whether the view of h is about to arrive where its shot wants it, and the weapon in state is ready.
func (c *controls) isSet(h *hand, state *movement.State) bool {
	s := h.shot
	isAimed := hypot(movement.WrapAngle(float64(s.yaw)-h.yaw), c.rules.SentPitch(float64(s.pitch))-h.pitch) <= c.tiltedReach
	return isAimed && s.isDrawn(state) && state.Reload.Seconds() <= c.rules.TickSeconds() && (h.fire.down || h.fire.wait == 0)
}

func (s shot) isDrawn(state *movement.State) bool {
	return state.Weapon == s.weapon && state.Phase != movement.WeaponLowering && state.Phase != movement.WeaponRaising
}

func (c *controls) hasLostPatience(h *hand) bool {
	return float64(h.aimed)*c.rules.TickSeconds() > patienceSeconds
}

// hypot stands in for [math.Hypot], whose last bits differ between processors.
func hypot(a, b float64) float64 { return math.Sqrt(float64(a*a) + float64(b*b)) }
