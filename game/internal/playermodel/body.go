package playermodel

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A mouse is on a pad of limited size.
type mouse struct {
	rate   float64 // degrees a second to the left
	drift  float64 // a wandering error, with a spread of 1
	offset float64 // degrees from the middle of the pad
	downAt float64 // when a lift ends
}

// moveMouse eases towards the rate of turn wanted, and returns this tick's turn.
func (h *Hand) moveMouse(wanted float64) float64 {
	m := &h.mouse
	if h.TurnKeys > 0 {
		return h.pressTurnKeys(wanted)
	}
	keep := math.Exp(-h.dt / wobbleSeconds)
	m.drift = m.drift*keep + h.random.mouse.NormFloat64()*math.Sqrt(1-keep*keep)
	if math.Abs(m.offset) > h.Pad/2 {
		m.offset, m.rate, m.downAt = -math.Copysign(0.4*h.Pad, m.offset), 0, h.now+liftSeconds
	}
	if h.now < m.downAt {
		return 0
	}
	m.rate += (wanted*max(0, 1+h.Wobble*m.drift) - m.rate) * (1 - math.Exp(-h.dt/h.Easing))
	m.offset += m.rate * h.dt
	return m.rate * h.dt
}

// turnKeys stand in for the mouse.
type turnKeys struct {
	down   float64 // 1 for the left key, −1 for the right, or 0
	behind float64 // degrees by which the view lags the turn that is meant
}

// pressTurnKeys is [Hand.moveMouse] for turn keys. They follow a decision as late as a mouse does. A key turns at one
// rate, so for less it is tapped, whenever the view has fallen behind.
func (h *Hand) pressTurnKeys(wanted float64) float64 {
	const tapAt = 6 // degrees
	m, k := &h.mouse, &h.turnKeys
	m.rate += (wanted - m.rate) * (1 - math.Exp(-h.dt/h.Easing))
	k.behind += m.rate * h.dt
	switch {
	case math.Abs(wanted) >= h.TurnKeys:
		k.down, k.behind = math.Copysign(1, m.rate), 0
	case math.Abs(k.behind) > tapAt:
		k.down = math.Copysign(1, k.behind)
	case k.down*k.behind <= 0:
		k.down = 0
	}
	k.behind -= k.down * h.TurnKeys * h.dt
	return k.down * h.TurnKeys * h.dt
}

// A jumpFinger goes by the rhythm of the hops: it cannot wait to see a landing.
type jumpFinger struct {
	pressAt, releaseAt float64
	// tapEnds is when a press that has not jumped is given up, or 0 if it is held until it does.
	tapEnds    float64
	tapAt      float64 // when it expects to land, for a forward tap
	wasLatched bool
	groundSeen float64 // seconds for which it has seen itself on the ground
}

// taps reports whether the forward tap is down at the time now.
func (j *jumpFinger) taps(now float64) bool {
	const before, after = 0.06, 0.03 // seconds
	return j.tapAt > 0 && now > j.tapAt-before && now < j.tapAt+after
}

func (h *Hand) pressJump(state movement.State) bool {
	j := &h.jump
	if state.JumpLatched && !j.wasLatched {
		h.planJump()
		h.jumps++
	}
	switch {
	case h.Jumps == Never, h.Jumps == Once && h.jumps > 0:
		j.wasLatched = state.JumpLatched
		return false
	case h.Jumps == Twice && h.jumps > 1:
		j.wasLatched = state.JumpLatched
		return true
	}
	j.wasLatched = state.JumpLatched
	j.groundSeen += h.dt
	if !h.seen.State.OnGround || !state.OnGround {
		j.groundSeen = 0
	}
	if j.groundSeen > 0.05 { // the jump has not come
		*j = jumpFinger{pressAt: h.now + 0.05, wasLatched: j.wasLatched, groundSeen: -h.Delay}
	}
	return h.now < j.releaseAt || h.now >= j.pressAt && (j.tapEnds == 0 || h.now < j.tapEnds)
}

// planJump decides, at a take-off, when to release the jump key and when to press it again.
func (h *Hand) planJump() {
	const tap = 0.1 // seconds
	j, quake3 := &h.jump, h.rules.Ruleset().IsQuake3()
	flight := 2 * 270 / max(h.rules.Get(movement.Gravity), 1)
	landing, drill := h.now+flight+h.timingError(), h.route.Level.Drill
	j.releaseAt, j.tapEnds, j.tapAt = h.now+tap, 0, landing
	switch {
	case drill != nil && drill.Meter == levels.DoubleJumpWindow:
		j.pressAt = h.now // again at once, as such a drill says
	case h.Jumps == Timed:
		j.pressAt = landing + 0.05
		j.tapEnds = j.pressAt + tap
	case h.Jumps == OnSight:
		j.pressAt = math.Inf(1)
	case h.Jumps == Held && quake3:
		j.releaseAt = landing - 0.35
		j.pressAt = j.releaseAt + 0.08
	case h.Jumps == Held:
		j.releaseAt, j.pressAt = math.Inf(1), math.Inf(1)
	case quake3:
		j.pressAt = landing - 0.12
	default:
		j.pressAt = landing - 0.25
	}
	j.pressAt = max(j.pressAt, j.releaseAt+0.03)
}

// An adviceState is what the hand remembers of the gauge and the cue.
type adviceState struct {
	verdict  ledger.Verdict
	since    float64
	restEnds float64
	cued     bool
}

// followAdvice corrects the turn after 0.2 s of one verdict, and then waits 0.7 s. It
// obeys each cue once.
func (h *Hand) followAdvice() {
	const notices, rests, change, degrees = 0.2, 0.7, 0.1, 2
	if h.seen.Cued && !h.advice.cued {
		h.Character = h.Obeying(h.seen.Cue)
	}
	h.advice.cued = h.seen.Cued
	if h.seen.Gauge != h.advice.verdict {
		h.advice.verdict, h.advice.since = h.seen.Gauge, h.now
	}
	way := 0.0
	switch h.advice.verdict {
	case ledger.TooLittle:
		way = 1
	case ledger.TooMuch, ledger.Braking:
		way = -1
	}
	if way != 0 && h.now-h.advice.since >= notices && h.now >= h.advice.restEnds {
		h.Rate, h.AimBias, h.advice.restEnds = h.Rate*(1+way*change), h.AimBias+way*degrees, h.now+rests
	}
}
