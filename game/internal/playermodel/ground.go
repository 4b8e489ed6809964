package playermodel

import (
	"math"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
)

// turnTowards returns the rate of turn that brings the view from yaw to heading, at no more than rate.
func turnTowards(yaw, heading, rate float64) float64 {
	const settles = 0.2 // seconds
	return min(max(movement.WrapAngle(heading-yaw)/settles, -rate), rate)
}

func faces(yaw, heading, degrees float64) bool {
	return math.Abs(movement.WrapAngle(heading-yaw)) < degrees
}

func (h *Hand) run(yaw float64) (control.Keys, float64) {
	return control.Keys{Forward: true}, turnTowards(yaw, h.bearing(0.6), h.Rate)
}

// walk is a run that turns to face the way before it sets off.
func (h *Hand) walk(yaw float64) (control.Keys, float64) {
	heading := h.bearing(0.4)
	return control.Keys{Forward: faces(yaw, heading, 45) || !h.isAtRest()}, turnTowards(yaw, heading, h.Rate)
}

func (h *Hand) isAtRest() bool { return h.seen.State.Velocity.Speed() < 15 && h.seen.State.OnGround }

// A move is an action that is timed in advance, since it is over before it can be seen.
type move struct {
	begun       bool
	from, to    float64 // times
	timingError float64 // seconds
}

func (h *Hand) timingError() float64 { return h.JumpNoise * h.random.jumps.NormFloat64() }

// stop lets go in time to coast to the mark, waits to see where it has come to rest, and
// taps forward if that is not near enough.
func (h *Hand) stop(yaw float64) (control.Keys, float64) {
	m, way := &h.move, h.route.Current().To.Sub(h.position()).Flat()
	speed, heading := h.seen.State.Velocity.Speed(), way.Yaw()
	switch {
	case m.begun && h.now < m.to:
		if h.now-m.from > 2*h.Delay && h.seen.State.OnGround { // it can see how it is getting on
			m.to = h.now + (way.Dot(movement.Direction(h.seen.State.Velocity.Yaw()))-h.coast(speed))/max(speed, 100) + m.timingError
		}
		return control.Keys{Forward: true}, turnTowards(yaw, heading, h.Rate) * min(way.Len()/100, 1)
	case m.begun && (h.now < m.to+h.Delay || !h.isAtRest()):
		return control.Keys{}, 0
	case m.begun && way.Len() < h.nearEnough():
		h.nextLeg()
	case !m.begun && !h.isAtRest():
		*m = move{true, h.now - 2*h.Delay, math.Inf(1), h.timingError()}
	case faces(yaw, heading, 12):
		late := h.timingError()
		*m = move{true, h.now, h.now + max(way.Len()/h.rules.Get(movement.MaxSpeed)+late, 0.04), late}
	}
	return control.Keys{}, turnTowards(yaw, heading, h.Rate)
}

// coast returns how far a player slides from speed, which anyone soon has a feel for.
func (h *Hand) coast(speed float64) (distance float64) {
	for ticks := 0; speed > 0 && ticks < 1000; ticks++ {
		speed = h.rules.Coast(speed, h.dt)
		distance += speed * h.dt
	}
	return distance
}

// nearEnough returns how near to its mark the hand must stop. A circle jump needs an exact start.
func (h *Hand) nearEnough() float64 {
	if next := h.route.Leg + 1; next < len(h.route.Level.Route) && circleSide(h.route.Level.Route[next].How) != 0 {
		return 24
	}
	return 64
}

func circleSide(how levels.LegStyle) float64 {
	switch how {
	case levels.CircleLeft:
		return 1
	case levels.CircleRight:
		return -1
	}
	return 0
}

// circle faces well to one side, sets off, sweeps round, and jumps by feel as it comes to
// face the way.
func (h *Hand) circle(yaw, side float64) (control.Keys, float64) {
	const (
		sweep = 120 // degrees
		runUp = 0.2 // seconds
		lead  = 10  // degrees short of the way: the flight goes on turning
	)
	m, exit, rate := &h.move, h.route.Direction(h.route.Leg+1).Yaw(), 300.0
	if h.rules.Ruleset().IsQuake3() {
		rate = 360
	}
	if start := exit - side*sweep; !m.begun && !faces(yaw, start, 4) {
		return control.Keys{}, turnTowards(yaw, start, h.Rate)
	} else if !m.begun {
		*m = move{begun: true, from: h.now + runUp, timingError: h.timingError()}
	}
	if h.now < m.from {
		return control.Keys{Forward: true}, 0
	}
	if toTurn := side * movement.WrapAngle(exit-yaw); toTurn < lead-rate*m.timingError {
		h.nextLeg()
		h.side, h.key = side, side
		h.beginHopping(0)
		h.turned -= h.Delay // it knows beforehand that it must turn back
	}
	return sideKeys(side, true), side * rate
}

// zigZag drums the side keys, and steers with the view.
func (h *Hand) zigZag(yaw float64) (control.Keys, float64) {
	const beat = 0.1 // seconds
	if h.now >= h.keyAt {
		h.key, h.keyAt = -h.key, h.now+max(beat+h.KeyJitter*h.random.keys.NormFloat64(), beat/2)
	}
	return sideKeys(h.key, true), turnTowards(yaw, h.bearing(0.8), h.Rate)
}

// lean holds the key towards a wall on side, and looks a little into it.
func (h *Hand) lean(yaw, side float64) (control.Keys, float64) {
	const into = 12 // degrees
	return sideKeys(side, true), turnTowards(yaw, h.route.Direction(h.route.Leg).Yaw()+side*into+h.AimNoise*h.mouse.drift, h.Rate)
}

// drift leaves the mouse alone, and holds the key towards the gate that is lit.
func (h *Hand) drift() control.Keys {
	level := h.route.Level
	across := level.Gates[min(h.seen.Gate, len(level.Gates)-1)].Outline.Centre().Sub(h.position()).Dot(movement.Direction(level.Spots[0].Yaw + 90))
	if across*h.side < 0 {
		h.reverse()
	}
	return sideKeys(h.heldKey(), false)
}

// drop runs off a ledge and lets go once it sees that it has. If bounces is set, it heads on as it comes up from
// the bounce.
func (h *Hand) drop(yaw float64, bounces bool) (control.Keys, float64) {
	seen := h.seen.State
	forward := seen.OnGround && !bounces || seen.Velocity.Z > 0 || bounces && seen.OnGround
	if !bounces && seen.Velocity.Z > 0 {
		h.nextLeg()
	}
	return control.Keys{Forward: forward}, turnTowards(yaw, h.route.Current().To.Sub(h.position()).Yaw(), h.Rate)
}

// sideKeys holds left for a side of 1 and right for −1.
func sideKeys(side float64, forward bool) control.Keys {
	return control.Keys{Forward: forward, Left: side > 0, Right: side < 0}
}
