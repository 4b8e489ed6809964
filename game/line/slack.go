package line

import (
	"math"
	"math/rand/v2"

	"wishdir/game/internal/playermodel"
	"wishdir/movement"
)

// veteran is the modelled hand for which a line should be easy.
var veteran = playermodel.Veteran()

// isBlast reports whether a shot of weapon is a jump in itself.
func isBlast(weapon movement.Weapon) bool {
	return weapon == movement.RocketLauncher || weapon == movement.GrenadeLauncher
}

// A lesson is a line as the modelled hand has learnt it: what to do at each place.
type lesson struct {
	plan    plan
	marks   []mark // before each tick, and after the last
	jumps   []takeOff
	rockets int // and grenades
}

type mark struct {
	origin, velocity movement.Vec
	teleported       bool // to here
}

// A takeOff is a jump at a tick. A hop is one straight from a landing, which needs no timing: the key is pressed in the air.
type takeOff struct {
	tick int
	hop  bool
}

// learn plays moves from the start, and returns them as a lesson.
func (p *player) learn(moves plan) *lesson {
	r := p.start()
	l := &lesson{plan: moves, marks: append(make([]mark, 0, len(moves)+1), mark{origin: r.state.Origin, velocity: r.state.Velocity})}
	landed := false
	for tick, m := range moves {
		if p.step(&r, m); p.last.Report.Jumped {
			l.jumps = append(l.jumps, takeOff{tick, landed})
		}
		if isBlast(p.last.Report.Fired) {
			l.rockets++
		}
		landed = p.last.Report.Landed
		l.marks = append(l.marks, mark{r.state.Origin, r.state.Velocity, p.last.Report.Teleported})
	}
	return l
}

// A pupil is the modelled hand on one try at a lesson. It has the veteran's errors in keys, jumps, aim and shots. It goes by
// where it is on the line and not by the clock, and steers back to the line by what it saw a moment ago.
type pupil struct {
	*lesson
	playermodel.Character
	random rand.PCG
	dt     float64

	at      int // the mark that it has come to
	jump    int // the index of the next take-off
	lag     int // of its keys behind the marks, in ticks
	jumpLag int
	// triggerLag, in ticks, and pitchError, in degrees, are how its next shot will be out.
	triggerLag, pitchError int8
	drift                  float64   // of its aim, with a spread of 1
	seen                   []float64 // for each tick so far, the degrees to the left of the line's own heading that would rejoin it
	// latest is the latest move that it has changed keys for, at the mark since.
	latest move
	since  int
}

// tryOut has the modelled hand play l once, with the luck of seed. It returns whether it arrived, and the share of l that it got through.
func (p *player) tryOut(l *lesson, seed uint64) (made bool, share float64) {
	const (
		extraSeconds = 1.5
		strayed      = 160 // units from the line
	)
	u := pupil{lesson: l, Character: veteran, dt: p.dt, seen: make([]float64, 0, len(l.marks))}
	u.random.Seed(seed, 0x9E3779B97F4A7C15)
	u.drift, u.jumpLag = u.normal(), u.ticksOf(u.JumpNoise)
	if p.armed {
		u.shake()
	}
	r, goal := p.start(), p.targets[len(p.targets)-1].at
	for most := len(l.plan)*11/10 + int(extraSeconds/p.dt); r.fate == running && int(r.ticks) < most; {
		m := move{style: heading, aim: float32(yawOf(goal.Sub(r.state.Origin))), jump: never}
		if u.at < len(l.plan) {
			if m = u.decide(&r.state); r.state.Origin.Sub(l.marks[u.at].origin).Len() > strayed {
				break
			}
		}
		p.slip = u.slip(&r.state, &p.grips[r.hand.grip].thrust[movement.InAir])
		p.step(&r, m)
		u.follow(&r.state, &p.last.Report)
	}
	p.slip = 0
	return r.fate == arrived, float64(u.at) / float64(len(l.plan))
}

// decide returns the move for a tick from state.
func (u *pupil) decide(state *movement.State) move {
	const (
		degreesPerAim = 25 // of error, for which it would turn hard
		mostAim       = 0.5
		mostShift     = 0.1 // seconds by which it moves a change of sides
	)
	off := u.headingError(state)
	moveAt := func(shift int) move { return u.plan[min(max(u.at-u.lag+shift, u.since), len(u.plan)-1)] }
	m := moveAt(0)
	if here := u.plan[u.at]; m.side == here.side && m.style == here.style && (m.side != u.latest.side || m.style != u.latest.style) {
		u.latest, u.since, u.lag = m, u.at, u.ticksOf(u.KeyJitter)
	}
	if m.turns() && float64(m.side)*off < 0 { // it changes sides sooner or later, if there is a change near by
		rate := math.Abs(movement.WrapAngle(yawOf(u.marks[u.at+1].velocity) - yawOf(u.marks[u.at].velocity)))
		for shift, most := 1, int(min(math.Abs(off)/(float64(3*rate)+0.01), mostShift/u.dt)); shift <= most && float64(m.side)*off < 0; shift++ {
			for _, other := range [...]move{moveAt(shift), moveAt(-shift)} {
				if other.turns() && float64(other.side)*off > 0 {
					m = other
				}
			}
		}
	}
	if m.turns() {
		m.aim += float32(clamp(float64(m.side)*off/degreesPerAim, -mostAim, mostAim))
	} else if m.style == heading {
		m.aim += float32(off / 2)
	}
	if state.Immersion < movement.ToTheWaist {
		m.jump = u.jumpRule()
	}
	switch {
	case m.shot.weapon == movement.GrenadeLauncher: // what it times is the jump
		m.shot.delay, m.shot.pitch = m.shot.delay-int8(u.jumpLag), m.shot.pitch+u.pitchError
	case m.shot != (shot{}):
		m.shot.delay, m.shot.pitch = m.shot.delay+u.triggerLag, m.shot.pitch+u.pitchError
	}
	return m
}

// shake draws the errors of u's next shot.
func (u *pupil) shake() {
	u.triggerLag, u.pitchError = int8(u.ticksOf(u.TriggerNoise)), int8(math.Round(u.normal()*u.PitchNoise))
}

// headingError returns how much further left a player in state wants to head. They feel their own turn at once, and
// see only later that they are off the line.
func (u *pupil) headingError(state *movement.State) float64 {
	const rejoinSeconds = 0.6
	here := &u.marks[u.at]
	if here.velocity.Speed() < walkingSpeed {
		u.seen = append(u.seen, 0)
		return 0
	}
	learnt := yawOf(here.velocity)
	u.seen = append(u.seen, movement.WrapAngle(yawOf(here.origin.Add(here.velocity.Scale(rejoinSeconds)).Sub(state.Origin))-learnt))
	return movement.WrapAngle(learnt + u.seen[max(0, len(u.seen)-1-int(u.Delay/u.dt))] - yawOf(state.Velocity))
}

func (u *pupil) jumpRule() jumpRule {
	const hopSeconds = 0.25 // how much sooner or later than the line's a landing may be, and still be hopped from
	window := int(hopSeconds / u.dt)
	for u.jump < len(u.jumps) && u.at > u.jumps[u.jump].tick+window {
		u.jump++
	}
	if u.jump == len(u.jumps) {
		return never
	}
	if next := u.jumps[u.jump]; u.at >= next.tick+u.jumpLag || next.hop && u.at >= next.tick-window {
		return atOnce
	}
	return never
}

// slip returns the error in the view for a tick from state, where air is what the keys can do in the air.
func (u *pupil) slip(state *movement.State, air *movement.Thrust) float64 {
	const memory = 0.25 // seconds
	keep := max(0, 1-float64(u.dt/memory))
	u.drift = float64(u.drift*keep) + float64(u.normal()*math.Sqrt(1-float64(keep*keep)))
	if !state.OnGround && air.Limit < air.WishSpeed { // the motion follows the view, so the error is in the rate of the turn
		return float64(u.drift * u.Wobble * yawOf(movement.Vec{X: state.Velocity.Speed(), Y: air.Limit}))
	}
	return float64(u.drift * u.AimNoise)
}

// follow moves u along the line to state, which a tick with report has led to.
func (u *pupil) follow(state *movement.State, report *movement.Report) {
	const mostMarks = 3 // in a tick
	if report.Jumped {
		u.jump, u.jumpLag = min(u.jump+1, len(u.jumps)), u.ticksOf(u.JumpNoise)
	}
	if report.Fired != movement.NoWeapon {
		u.shake()
	}
	if report.Teleported {
		for i := u.at + 1; i < len(u.marks); i++ {
			if u.marks[i].teleported {
				u.at = i
				return
			}
		}
	}
	for i := 0; i < mostMarks && u.at < len(u.plan) && !u.marks[u.at+1].teleported; i++ {
		here, next := &u.marks[u.at], &u.marks[u.at+1]
		if next.velocity.Speed() < walkingSpeed || grenadeOf(state) != nil { // too slow to tell the places apart, or going by a fuse
			u.at++
			return
		}
		if state.Origin.Sub(here.origin.Lerp(next.origin, 0.5)).Flat().Dot(next.velocity) < 0 {
			return
		}
		u.at++
	}
}

// ticksOf returns a random error whose spread is seconds.
func (u *pupil) ticksOf(seconds float64) int { return int(math.Round(u.normal() * seconds / u.dt)) }

// normal returns a bell-shaped random number with a spread of 1.
func (u *pupil) normal() float64 {
	const mask = 1<<21 - 1
	bits := u.random.Uint64()
	return float64(2*float64(bits&mask+bits>>21&mask+bits>>42&mask)/mask) - 3
}
