package hand

import (
	"math/rand/v2"

	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/internal/route"
	"wishdir/levels"
	"wishdir/movement"
)

// A Sight is what the screen shows on one tick.
type Sight struct {
	State movement.State
	Yaw   float64
	// Gauge is Idle and Cued false for a hand that takes no notice of them.
	Gauge coach.Verdict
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
	// Each part draws on chance by itself, so that curing one fault leaves the
	// others' luck alone.
	luck struct{ mouse, keys, jumps, slips *rand.Rand }

	now     float64
	sights  []Sight // the latest, oldest first
	seen    Sight   // the one that has got through
	hopping bool    // it is done with running up
	since   float64 // when that last changed

	mouse  mouse
	side   float64 // the way it means to turn: 1 is left
	turned float64 // when it decided that
	key    float64 // the side key that is down
	keyAt  float64 // when that follows
	slip   slip
	jump   jumpFinger
	heed   heed
}

// New returns a hand at the start of the level's route. The seed decides its errors.
func New(level *levels.Level, rules movement.Rules, character Character, seed uint64) *Hand {
	h := &Hand{Character: character, rules: &rules, route: route.Follower{Level: level}, dt: rules.TickSeconds(), side: 1, key: 1}
	for i, part := range [...]**rand.Rand{&h.luck.mouse, &h.luck.keys, &h.luck.jumps, &h.luck.slips} {
		*part = rand.New(rand.NewPCG(seed, uint64(i)))
	}
	return h
}

// Play returns the keys and the view for the next tick.
func (h *Hand) Play(now Sight) (control.Keys, float64) {
	h.see(now)
	h.takeHeed()
	var keys control.Keys
	var rate float64
	if h.decideToHop() {
		keys, rate = h.strafe(now.Yaw)
		keys.Jump = h.pressJump(now.State)
	} else {
		keys, rate = h.run(now.Yaw)
	}
	h.now += h.dt
	return keys, now.Yaw + h.moveMouse(rate)
}

func (h *Hand) see(now Sight) {
	const teleport = 200 // units
	if len(h.sights) == 0 || now.State.Origin.Sub(h.sights[len(h.sights)-1].State.Origin).Len() > teleport {
		h.sights, h.hopping, h.since = h.sights[:0], false, h.now
		h.route.Locate(now.State.Origin)
	}
	h.sights = append(h.sights, now)
	h.seen = h.sights[0]
	if float64(len(h.sights))*h.dt > h.Delay {
		h.sights = h.sights[1:]
	}
	for !h.route.Done() && h.route.Remaining(h.route.Leg, h.place()) <= 0 {
		h.route.Leg++
	}
}

// place is where it takes itself to be: anyone allows for moving on since they looked.
func (h *Hand) place() movement.Vec {
	return h.seen.State.Origin.Add(h.seen.State.Velocity.Flat().Scale(h.Delay))
}

// bearing returns the way to the route, so many seconds ahead.
func (h *Hand) bearing(seconds float64) float64 {
	ahead := seconds * max(h.seen.State.Velocity.Speed(), h.rules.Get(movement.MaxSpeed))
	return h.route.Bearing(h.place(), ahead, func(leg levels.Leg) bool { return leg.How == levels.Stop })
}

// decideToHop runs up to speed first, and again whenever it sees that it has none left.
func (h *Hand) decideToHop() bool {
	const tooSlow, runUp = 200, 0.9 // u/s, and a share of running speed
	speed, settled := h.seen.State.Velocity.Speed(), h.now-h.since > h.Delay
	switch {
	case !h.hopping && (speed > runUp*h.rules.Get(movement.MaxSpeed) && (settled || h.now == 0) || h.now-h.since > 1.5):
		h.hopping, h.since, h.jump = true, h.now, jumpFinger{pressAt: h.now}
		h.turned = h.now
	case h.hopping && settled && speed < tooSlow && h.seen.State.OnGround:
		h.hopping, h.since = false, h.now
	}
	return h.hopping
}

func (h *Hand) run(yaw float64) (control.Keys, float64) {
	const settles = 0.2 // seconds
	return control.Keys{Forward: true}, min(max(movement.WrapAngle(h.bearing(0.6)-yaw)/settles, -h.Rate), h.Rate)
}

// strafe returns the keys and the turn of a hop.
func (h *Hand) strafe(yaw float64) (keys control.Keys, rate float64) {
	quake3 := h.rules.Ruleset().IsQuake3()
	if quake3 {
		rate = h.holdAngle(yaw)
	} else {
		rate = h.weave()
	}
	if h.now >= h.keyAt {
		h.key = h.side
	}
	keys = control.Keys{Forward: quake3 || h.HoldsForward, Left: h.key > 0, Right: h.key < 0}
	if h.slipping() && h.DropsKey {
		keys.Left, keys.Right = false, false
	} else if h.slipping() && h.Stalls {
		rate = 0
	}
	return keys, rate
}

func (h *Hand) reverse() {
	h.key, h.side, h.turned = h.side, -h.side, h.now
	h.keyAt = h.now + max(0, h.KeyLag+h.KeyJitter*h.luck.keys.NormFloat64())
}

// weave turns one way until it sees the view cross the route. Seeing late makes the swing.
func (h *Hand) weave() float64 {
	if h.now-h.turned > h.Delay+h.Easing && h.side*movement.WrapAngle(h.bearing(1)-h.seen.Yaw) < 0 {
		h.reverse()
	}
	return h.side * h.Rate
}

// holdAngle keeps the wish outside the best angle as it last saw it, and changes sides
// about once a hop.
func (h *Hand) holdAngle(yaw float64) float64 {
	const (
		shortest = 0.6  // seconds on one side
		green    = 6    // degrees outside the best angle: the middle of the gauge's band
		settles  = 0.08 // seconds
	)
	seen := h.seen.State.Velocity
	if h.now-h.turned > shortest && h.side*movement.WrapAngle(h.bearing(1.5)-seen.Yaw()) < 0 {
		h.reverse()
	}
	cmd := h.rules.Command(movement.FullMove, -h.side*movement.FullMove, 0, false)
	thrust, speed := h.rules.Thrust(cmd, movement.InAir), max(seen.Speed(), 200)
	angle := thrust.BestAngle(speed)
	// Practice has taught it how far the motion turns before the view gets there.
	lead := movement.Vec{X: speed}.Add(movement.Direction(angle).Scale(thrust.Most * (h.Delay + settles) / h.dt)).Yaw()
	angle += lead + green + h.AimBias + h.AimNoise*h.mouse.drift
	return min(max(movement.WrapAngle(seen.Yaw()+h.side*angle-cmd.WishOffset()-yaw)/settles, -h.Swing), h.Swing)
}

// A slip is a moment of inattention.
type slip struct{ from, until float64 }

func (h *Hand) slipping() bool {
	if h.now >= h.slip.until {
		h.slip.from = h.now + 0.3 + 0.9*h.luck.slips.Float64()
		h.slip.until = h.slip.from + 0.15 + 0.25*h.luck.slips.Float64()
	}
	return h.now >= h.slip.from
}
