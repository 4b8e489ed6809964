package whatif

import (
	"math"

	"wishdir/movement"
)

// thrustKey is all that a thrust depends on.
type thrustKey struct {
	rules                  *movement.Rules
	forward, side, seconds float64
	footing                movement.Footing
}

// thrusts are what some keys can do, as they are held and with the jump key up.
type thrusts struct {
	key      thrustKey
	up, down movement.Thrust
}

// thrust returns what m's keys can do in a tick of the length seconds, with the jump key down if
// jump is set. It remembers its last answer, since the keys seldom change.
func (r *Run) thrust(m *move, seconds float64, jump bool) *movement.Thrust {
	if key := (thrustKey{m.rules, m.forward, math.Abs(m.side), seconds, m.footing}); key != r.thrusts.key {
		cmd := movement.Command{Seconds: seconds, Forward: m.forward, Side: m.side}
		r.thrusts.key, r.thrusts.up = key, m.rules.Thrust(cmd, m.footing)
		cmd.Jump = true
		r.thrusts.down = m.rules.Thrust(cmd, m.footing)
	}
	if jump {
		return &r.thrusts.down
	}
	return &r.thrusts.up
}

// bestAngle is reckoned with the jump key up, so that letting go of it moves no aim.
func (r *Run) bestAngle(m *move, seconds, speed float64) float64 {
	return r.thrust(m, seconds, false).BestAngle(speed)
}

// wishAngle returns the angle from the motion at which m, a Quake III move on the tick t, wishes at
// speed.
func (r *Run) wishAngle(m *move, t *tick, speed float64) float64 {
	angle := m.angle
	if m.strafes() {
		angle += r.bestAngle(m, t.seconds, speed)
	}
	if t.leftward {
		return angle
	}
	return -angle
}

// push returns velocity after m, a move on level ground or in the air with the view along yaw, on
// the tick t. In Quake III the velocity keeps t's real direction, so that it stays in the snap
// zones that the player was in.
func (r *Run) push(m *move, t *tick, velocity movement.Vec, yaw float64) movement.Vec {
	speed := velocity.Speed()
	if m.footing == movement.OnFloor && speed > 0 {
		coasting := r.rules.Coast(speed, t.seconds)
		velocity, speed = velocity.Scale(coasting/speed), coasting
	}
	if m.forward == 0 && m.side == 0 {
		return velocity
	}
	thrust := r.thrust(m, t.seconds, m.jump)
	if !r.rules.Ruleset().IsQuake3() {
		wish := rotated(movement.Vec{X: m.forward, Y: -m.side}, yaw)
		wish = wish.Scale(1 / wish.Speed())
		return velocity.Add(wish.Scale(thrust.Push(velocity.Dot(wish))))
	}
	cos, sin := 1.0, 0.0
	if m.strafes() && speed > 0 { // the best angle, with no trigonometry
		up := r.thrust(m, t.seconds, false)
		cos = min(max(up.Limit-up.Most, 0)/speed, 1)
		sin = math.Sqrt(1 - cos*cos)
	}
	beyond := t.direction
	if m.angle != t.angle {
		beyond = movement.Direction(m.angle)
	}
	cos, sin = cos*beyond.X-sin*beyond.Y, sin*beyond.X+cos*beyond.Y
	if !t.leftward {
		sin = -sin
	}
	h, push := t.heading, thrust.Push(speed*cos)
	return h.Scale(speed).Add(r.rules.Snap(movement.Vec{X: push * (h.X*cos - h.Y*sin), Y: push * (h.X*sin + h.Y*cos)}))
}

func rotated(v movement.Vec, degrees float64) movement.Vec {
	by := movement.Direction(degrees)
	return movement.Vec{X: v.X*by.X - v.Y*by.Y, Y: v.X*by.Y + v.Y*by.X}
}

// measureWorld finds what [Run.push] leaves out of t, such as a wall, so that an uncured replay
// equals the run.
func (r *Run) measureWorld(t *tick) {
	t.heading, t.direction = movement.Vec{X: 1}, movement.Direction(t.angle)
	if speed := t.before.Speed(); speed > 0 {
		t.heading = t.before.Scale(1 / speed)
	}
	modelled := r.push(&t.move, t, t.before, t.yaw)
	t.modelled = modelled.Speed()
	t.touched = modelled.Sub(t.after).Len2D() > 1e-6
	if t.touched && min(t.modelled, t.after.Speed()) > 0 {
		t.turned = movement.WrapAngle(t.after.Yaw() - modelled.Yaw())
	}
}

// applyWorld does to velocity what the world did on this tick: it turns it as much, and takes the
// same share of its speed or adds the same speed. With untouched set it only turns it.
func (t *tick) applyWorld(velocity movement.Vec, untouched bool) movement.Vec {
	if !t.touched {
		return velocity
	}
	speed, actual := velocity.Speed(), t.after.Speed()
	switch {
	case speed == 0:
		return t.after
	case untouched:
	case actual < t.modelled:
		velocity = velocity.Scale(actual / t.modelled)
	default:
		velocity = velocity.Scale(1 + (actual-t.modelled)/speed)
	}
	if t.turned != 0 {
		return rotated(velocity, t.turned)
	}
	return velocity
}

// replay plays the stretches with moves, and returns the mean speed. Each stretch starts at its
// real velocity, plus what had been gained when the last one ended. Unless speeds is nil, it gets
// the speed after each of their ticks.
func (r *Run) replay(moves []move, speeds []float64) float64 {
	var distance, seconds, gained float64
	for _, s := range r.stretches {
		first := &r.ticks[s.from]
		velocity, yaw := first.before, first.yaw-first.turn
		if speed := velocity.Speed(); speed > 0 && !s.afresh {
			velocity = velocity.Scale(max(speed+gained, 0) / speed)
		}
		for i := s.from; i < s.to; i++ {
			m, t := &moves[i], &r.ticks[i]
			yaw += m.turn
			velocity = t.applyWorld(r.push(m, t, velocity, yaw), m.untouched)
			speed := velocity.Speed()
			if m.realigned || t.jumped {
				velocity, speed = r.restart(m, t, velocity, yaw)
			}
			distance, seconds = distance+speed*t.seconds, seconds+t.seconds
			if speeds != nil {
				speeds[i] = speed
			}
		}
		gained = velocity.Speed() - r.ticks[s.to-1].after.Speed()
	}
	return distance / max(seconds, 1e-9)
}

// restart returns velocity, and its speed, after a take-off on the tick t. A player makes up for a
// loss that the replay has and the run did not by running up again, so the speed is at least the
// real one, up to running speed.
func (r *Run) restart(m *move, t *tick, velocity movement.Vec, yaw float64) (movement.Vec, float64) {
	speed := max(velocity.Speed(), min(t.after.Speed(), m.rules.Get(movement.MaxSpeed)))
	if m.realigned {
		velocity = rotated(t.after, yaw-t.yaw)
	}
	return velocity.Scale(speed / max(velocity.Speed(), 1e-9)), speed
}
