package playermodel

import (
	"math"

	"wishdir/game/control"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A shot is the hand's try at a leg that fires. Its jump and its trigger are timed in advance.
type shot struct {
	stage shotStage
	levels.Leg
	index int // of the leg
	gate  int // that was lit as it began
	// way is the heading of the flight. The view is along yaw and at pitch, which have this try's errors.
	way, yaw, pitch          float64
	jumpAt, fireAt, fireEnds float64
}

type shotStage uint8

const (
	unplanned   shotStage = iota
	approaching           // it takes aim, and goes to the mark
	committed             // until it sees the flight end
)

// pressSeconds is how long a tap of a key lasts.
const pressSeconds = 0.1

// GrenadeLead is how many seconds before a burst a hand aims to jump.
const GrenadeLead = 0.07

// TaughtDelay returns the seconds from the jump to the trigger that a hand aims for in ruleset. Quake forgives an
// early shot. Elsewhere that loses the jump, so the shot comes just after it.
func TaughtDelay(ruleset movement.Ruleset) float64 {
	if ruleset == movement.Quake {
		return 0
	}
	return 0.025
}

// shoot returns the keys and the rate of turn from yaw for a leg that fires, and for the flight after it.
func (h *Hand) shoot(yaw float64) (keys control.Keys, rate float64) {
	s := &h.shot
	if s.stage == unplanned {
		h.planShot()
	}
	if s.stage == approaching {
		keys, rate = h.approach(yaw), turnTowards(yaw, s.yaw, h.Swing)
	} else {
		keys, rate = h.ride(yaw)
	}
	if weapon := s.How.Weapon(); weapon != h.seen.State.Weapon {
		keys.Weapon = weapon
	}
	return keys, rate
}

func (h *Hand) planShot() {
	leg, way := h.route.Current(), h.route.Direction(h.route.Leg+1).Yaw()
	_, down := h.rules.Ruleset().PitchRange()
	h.shot = shot{
		stage: approaching, Leg: leg, index: h.route.Leg, way: way, yaw: way + leg.Look + h.AimNoise*h.random.shots.NormFloat64(),
		pitch: min(min(leg.Pitch, down)+h.PitchBias+h.PitchNoise*h.random.shots.NormFloat64(), down),
	}
}

// tilt moves the view up or down for a tick, and returns its pitch.
func (h *Hand) tilt() float64 {
	const settles = 0.1 // seconds
	h.pitch += (h.shot.pitch - h.pitch) * (1 - math.Exp(-h.dt/settles))
	return h.pitch
}

// approach returns the keys that bring the hand, looking along yaw, to its mark. It waits short of that until it has aimed.
func (h *Hand) approach(yaw float64) control.Keys {
	const runUp, nearEnough, touching = 260, 50, 2 // units
	s, seen := &h.shot, &h.seen.State
	toMark := s.To.Sub(h.position()).Flat()
	remaining := toMark.Dot(movement.Direction(s.way))
	isSet := faces(yaw, s.yaw, 5) && math.Abs(h.pitch-s.pitch) < 1 && seen.Weapon == s.How.Weapon() && seen.Reload.Seconds() < h.Delay
	switch isGrenade := s.How == levels.GrenadeJump; {
	case isGrenade && math.Abs(remaining) > nearEnough+h.coast(seen.Velocity.Speed()):
		return keysTowards(yaw, toMark.Yaw())
	case isSet && (isGrenade && h.isAtRest() || !isGrenade && h.isTimeToLeap(remaining-touching)):
		h.commit()
	case isGrenade, !isSet && remaining < runUp:
		return control.Keys{}
	}
	return keysTowards(yaw, s.To.Add(movement.Direction(s.way).Scale(nearEnough)).Sub(h.position()).Yaw())
}

// commit times the jump and the trigger, and takes the next leg.
func (h *Hand) commit() {
	const secondRocket = 1.0 // seconds for which fire is held
	s, slip := &h.shot, h.TriggerBias+h.TriggerNoise*h.random.shots.NormFloat64()
	s.stage, s.gate, s.jumpAt = committed, h.seen.Gate, h.now+max(2*h.JumpNoise+h.timingError(), 0)
	s.fireAt = s.jumpAt + TaughtDelay(h.rules.Ruleset()) + slip
	h.nextLeg()
	held := pressSeconds
	switch s.How {
	case levels.GrenadeJump:
		s.fireAt, s.jumpAt = h.now, h.now+ledger.Fuse(movement.GrenadeLauncher)-GrenadeLead+h.TriggerBias+h.timingError()
	case levels.WallRocket: // as it expects to reach the wall
		s.fireAt = h.now + h.route.Remaining(h.route.Leg, h.position())/h.rules.Get(movement.MaxSpeed) + h.timingError() + slip
	case levels.TwoRockets:
		held = secondRocket
	case levels.PlasmaRide:
		held = math.Inf(1)
	}
	if early := h.now + h.dt - s.fireAt; early > 0 { // neither can be in the past
		s.fireAt, s.jumpAt = s.fireAt+early, s.jumpAt+early
	}
	s.fireEnds = s.fireAt + held
}

// ride plays a committed shot and its flight, with the view at yaw. Back on the ground under the same ledge, it tries again.
func (h *Hand) ride(yaw float64) (control.Keys, float64) {
	const pushSeconds = 0.15
	s, seen := &h.shot, &h.seen.State
	keys, view := keysTowards(yaw, s.way+s.Lean()), s.yaw
	keys.Jump = h.Jumps != Never && h.now >= s.jumpAt && h.now < s.jumpAt+pressSeconds
	keys.Fire = h.now >= s.fireAt && h.now < s.fireEnds
	next, gates := h.route.Current(), h.route.Level.Gates
	isPushed := h.now > max(s.jumpAt, s.fireAt)+pushSeconds
	if isPushed && s.How == levels.RocketJump && !h.firesAlikeNext() {
		view = s.way
	}
	switch isUnder := h.seen.Gate == s.gate && s.gate < len(gates) && gates[s.gate].Above > seen.Origin.Z; {
	case h.now > max(s.jumpAt, s.fireAt)+pushSeconds+h.Delay && seen.OnGround:
		if s.stage, s.pitch = unplanned, 0; isUnder {
			h.route.Leg = s.index
		}
	case isPushed && s.Look != 0 && isHop(next.How) && s.How == levels.RocketJump && faces(yaw, s.way, 20):
		s.stage, s.pitch = unplanned, 0
		h.beginHopping(0)
	}
	return keys, turnTowards(yaw, view, h.Swing)
}

// firesAlikeNext reports whether the next shot comes straight after this one and looks the same way, so that the view can stay.
func (h *Hand) firesAlikeNext() bool {
	next := h.route.Current()
	return next.How.IsShot() && next.Look == h.shot.Look
}

// keysTowards returns the move keys that push most nearly along heading, with the view at yaw.
func keysTowards(yaw, heading float64) control.Keys {
	const edge = 67.5 // degrees: half way between a key alone and a pair
	off := movement.WrapAngle(heading - yaw)
	return control.Keys{Forward: math.Abs(off) < edge, Back: math.Abs(off) > 180-edge, Left: math.Abs(off-90) < edge, Right: math.Abs(off+90) < edge}
}
