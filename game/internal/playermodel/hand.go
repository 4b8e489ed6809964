package playermodel

import (
	"math"
	"math/rand/v2"
	"slices"

	"wishdir/game/control"
	"wishdir/game/internal/route"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A Screen is what the screen shows on one tick.
type Screen struct {
	State movement.State
	Yaw   float64
	Gate  int // the one that is lit
	// Spacing is what the take-off zone says, and Zone the place in it to jump from.
	Spacing route.Spacing
	Zone    movement.Vec
	// Gauge is Idle and Cued false for a hand that takes no notice of them.
	Gauge ledger.Verdict
	Cue   levels.Cause
	Cued  bool
}

// A Hand plays one attempt along a level's route.
type Hand struct {
	// Character changes as it obeys the gauge and the cue.
	Character
	rules *movement.Rules
	route route.Follower
	dt    float64
	// Each part has its own random numbers, so that curing one fault leaves the
	// errors of the others as they were.
	random struct{ mouse, keys, jumps, lapses, shots *rand.Rand }

	now     float64
	screens []Screen      // the latest, oldest first
	seen    Screen        // the one that it acts on, Delay seconds old
	hopping bool          // it is done with running up
	since   float64       // when that last changed
	runsTo  *movement.Vec // the take-off zone, if it has been told to stay down

	mouse    mouse
	side     float64 // the way it means to turn: 1 is left
	turned   float64 // when it decided that
	key      float64 // the side key that is down
	keyAt    float64 // when that follows
	move     move    // of the present leg
	lapse    lapse
	jump     jumpFinger
	turnKeys turnKeys
	jumps    int // that it has made
	advice   adviceState
	shot     shot
	pitch    float64
}

// New returns a hand that plays level under rules as character, from the start of its route. seed decides its
// errors.
func New(level *levels.Level, rules movement.Rules, character Character, seed uint64) *Hand {
	h := &Hand{Character: character, rules: &rules, route: route.Follower{Level: level}, dt: rules.TickSeconds(), side: 1, key: 1}
	for i, part := range [...]**rand.Rand{&h.random.mouse, &h.random.keys, &h.random.jumps, &h.random.lapses, &h.random.shots} {
		*part = rand.New(rand.NewPCG(seed, uint64(i)))
	}
	return h
}

// Play takes in the screen now, and returns the keys and the yaw for the next tick.
func (h *Hand) Play(now Screen) (control.Keys, float64) {
	h.see(now)
	h.followAdvice()
	keys, rate := h.decide(now)
	if h.NeverTurns {
		rate = 0
	}
	keys.Forward = keys.Forward && !h.NeverRuns && !(h.StopsAtTheFirstMark && h.route.Leg > 0)
	if h.NoSideKeys || math.Abs(h.now-h.keyAt) < h.KeyGap/2 {
		keys.Left, keys.Right = false, false
	}
	keys.Pitch = h.tilt()
	keys.Run = h.route.Level.Drill != nil && h.route.Level.Drill.Moves == levels.WalkMoves
	h.now += h.dt
	return keys, now.Yaw + h.moveMouse(rate)
}

// decide returns the keys and the rate of turn that the present leg's style calls for.
func (h *Hand) decide(now Screen) (control.Keys, float64) {
	how := h.style()
	h.hopping = h.hopping && isHop(how)
	if h.shot.stage > unplanned || how.IsShot() {
		return h.shoot(now.Yaw)
	}
	switch how {
	case levels.Crouched:
		keys, rate := h.walk(now.Yaw)
		keys.Crouch = true
		return keys, rate
	case levels.Run, levels.Leap:
		return h.walk(now.Yaw)
	case levels.Stop:
		return h.stop(now.Yaw)
	case levels.CircleLeft, levels.CircleRight:
		return h.circle(now.Yaw, circleSide(how))
	case levels.ZigZag:
		return h.zigZag(now.Yaw)
	case levels.WallLeft:
		return h.lean(now.Yaw, 1)
	case levels.WallRight:
		return h.lean(now.Yaw, -1)
	case levels.Skate:
		rate := h.weave()
		return sideKeys(h.heldKey(), true), rate
	case levels.Drift:
		return h.drift(), 0
	case levels.Drop, levels.Bounce:
		return h.drop(now.Yaw, how == levels.Bounce)
	}
	if !h.decideToHop() {
		return h.run(now.Yaw)
	}
	keys, rate := h.fly(now.Yaw, how)
	keys.Jump = h.pressJump(now.State)
	return keys, rate
}

func (h *Hand) style() levels.LegStyle {
	if how := h.route.Current().How; h.CircleJumps || circleSide(how) == 0 {
		return how
	}
	return levels.Hop
}

func isHop(how levels.LegStyle) bool {
	switch how {
	case levels.Hop, levels.PowerHop, levels.StraightHop, levels.HalfBeatLeft, levels.HalfBeatRight, levels.SideKey, levels.AirControl,
		levels.SpinLeft, levels.SpinRight:
		return true
	}
	return false
}

// CanBeTaught reports whether level has a route, and a hand can learn the style of every leg.
func CanBeTaught(level *levels.Level) bool {
	// A snap zone is found by reading the strip tick by tick, which a hand sees too late to do.
	return len(level.Route) > 0 && !slices.ContainsFunc(level.Route, func(leg levels.Leg) bool { return leg.How == levels.SnapHop })
}

func (h *Hand) see(now Screen) {
	const teleport = 200 // units
	if len(h.screens) == 0 || now.State.Origin.Sub(h.screens[len(h.screens)-1].State.Origin).Len() > teleport {
		h.screens, h.hopping, h.since, h.move, h.runsTo = h.screens[:0], false, h.now, move{}, nil
		h.shot = shot{}
		h.route.Locate(now.State.Origin)
	}
	h.screens = append(h.screens, now)
	h.seen = h.screens[0]
	if float64(len(h.screens))*h.dt > h.Delay {
		h.screens = h.screens[1:]
	}
	for !h.route.Done() && h.isPastLeg() {
		leaps := h.style() == levels.Leap
		h.nextLeg()
		if leaps {
			h.leap()
		}
	}
}

// isPastLeg reports whether the present leg is finished. It is false for the styles that move on by themselves.
func (h *Hand) isPastLeg() bool {
	remaining := h.route.Remaining(h.route.Leg, h.position())
	switch h.style() {
	case levels.Stop, levels.CircleLeft, levels.CircleRight:
		return false
	case levels.Leap:
		return h.isTimeToLeap(remaining)
	}
	return remaining <= 0 && !h.style().IsShot() && h.shot.stage == unplanned
}

// isTimeToLeap reports whether to call [Hand.leap] for a mark that is distance ahead. The press is decided on
// beforehand, so that it can be early as well as late.
func (h *Hand) isTimeToLeap(distance float64) bool {
	return distance <= 2*h.JumpNoise*h.seen.State.Velocity.Speed()
}

func (h *Hand) leap() { h.beginHopping(2*h.JumpNoise + h.timingError()) }

func (h *Hand) nextLeg() { h.route.Leg, h.move = h.route.Leg+1, move{} }

// beginHopping presses jump once seconds have passed.
func (h *Hand) beginHopping(seconds float64) {
	h.hopping, h.since, h.turned, h.jump = true, h.now, h.now, jumpFinger{pressAt: h.now + seconds, groundSeen: -seconds}
}

// position returns where the hand takes itself to be: anyone allows for moving on since they looked.
func (h *Hand) position() movement.Vec {
	return h.seen.State.Origin.Add(h.seen.State.Velocity.Flat().Scale(h.Delay))
}

// bearing returns the heading to the point that is seconds ahead on the route.
func (h *Hand) bearing(seconds float64) float64 {
	ahead := seconds * max(h.seen.State.Velocity.Speed(), h.rules.Get(movement.MaxSpeed))
	return h.route.Bearing(h.position(), ahead, func(leg levels.Leg) bool { return leg.How == levels.Stop })
}

// decideToHop runs up to speed first, and again whenever it sees that it has none left.
func (h *Hand) decideToHop() bool {
	const tooSlow, runUp = 200, 0.9 // u/s, and a share of running speed
	speed, settled := h.seen.State.Velocity.Speed(), h.now-h.since > h.Delay
	if h.seen.Spacing == route.StayDown && h.runsTo == nil && (settled || !h.hopping) {
		h.hopping, h.runsTo = false, new(h.seen.Zone)
	}
	switch {
	case h.runsTo != nil:
		if h.isTimeToLeap(h.runsTo.Sub(h.position()).Dot(h.route.Direction(h.route.Leg))) {
			h.runsTo = nil
			h.leap()
		}
	case !h.hopping && (speed > runUp*h.rules.Get(movement.MaxSpeed) && (settled || h.now == 0) || h.now-h.since > 1.5):
		h.beginHopping(0)
	case h.hopping && settled && speed < tooSlow && h.seen.State.OnGround:
		h.hopping, h.since = false, h.now
	}
	return h.hopping
}
