package bot

import (
	"math"
	"math/rand/v2"

	"wishdir/movement"
)

// A steering turns a bot's view as well as its skill allows, and keeps the side to which it is strafing.
type steering struct {
	turnSkill
	random rand.PCG

	yaw       float64
	aimOffset float64 // the present aim error
	pace      float64 // a steady character's turn rate for this swing
	turning   float64 // and its rate right now, to the left

	side        float64 // the way it is turning: 1 is left, −1 right
	keySide     float64 // the side key held, which may lag
	sideSeconds float64 // since it changed sides
}

func newSteering(skill turnSkill, seed uint64) steering {
	s := steering{turnSkill: skill, side: 1, keySide: 1}
	s.random.Seed(seed, 0x9E3779B97F4A7C15)
	s.pace = s.between(noviceSlowest, noviceFastest)
	return s
}

// turnTowards moves the view towards yaw for a tick of dt seconds, with the aim error.
func (s *steering) turnTowards(yaw, dt float64) {
	s.driftAim(dt)
	reach := s.turnRate * dt
	turn := min(max(movement.WrapAngle(yaw+s.aimOffset-s.yaw), -reach), reach)
	if s.onKeys {
		turn = reach * math.Round(turn/reach)
	}
	s.yaw += turn
}

// driftAim moves the aim error on by dt seconds, as a random walk that is pulled back to zero.
func (s *steering) driftAim(dt float64) {
	const memory = 0.25 // seconds
	if s.aimError == 0 {
		return
	}
	keep := max(0, 1-dt/memory)
	normal := s.between(-1, 1) + s.between(-1, 1) + s.between(-1, 1) // variance 1
	s.aimOffset = s.aimOffset*keep + normal*s.aimError*math.Sqrt(1-keep*keep)
}

// turnTo begins a swing to side.
func (s *steering) turnTo(side float64) {
	s.side, s.sideSeconds = side, 0
	if s.steady {
		s.pace = s.between(noviceSlowest, noviceFastest)
	}
}

// followWithKey moves the side key to the side of the turn, once the key's delay is over.
func (s *steering) followWithKey() {
	if s.sideSeconds >= s.keyDelay {
		s.keySide = s.side
	}
}

// swing returns a steady character's turn rate for a tick of dt seconds. The turn takes a moment to
// reverse, and the key's delay counts from when it has.
func (s *steering) swing(dt float64) float64 {
	const reverseSeconds = 0.3
	most := 2 * s.pace / reverseSeconds * dt
	if s.turning += min(max(s.side*s.pace-s.turning, -most), most); s.turning*s.side <= 0 {
		s.sideSeconds = 0
	}
	return s.turning
}

// between returns a random number from low to high.
func (s *steering) between(low, high float64) float64 {
	return low + (high-low)*float64(s.random.Uint64()>>11)/(1<<53)
}
