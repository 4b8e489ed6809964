package circle

import (
	"math"
	"slices"

	"wishdir/game/ledger"
	"wishdir/movement"
)

// A move is what the player did on one tick.
type move struct {
	seconds       float64
	forward, side float64
	turn          float64 // of the view, in degrees to the left
}

// A script is a run-up as the hands made it. Its last move jumps.
type script struct {
	rules *movement.Rules
	// velocity and yaw are those before the first move.
	velocity movement.Vec
	yaw      float64
	moves    []move
	// traced says that the moves only follow the player's path, and say nothing of their keys or their view.
	traced bool
}

func scriptOf(rules *movement.Rules, ticks []ledger.Tick) script {
	s := script{rules: rules, velocity: ticks[0].Before.Velocity.Flat(), yaw: ticks[0].Command.Yaw}
	yaw := s.yaw
	for i := range ticks {
		cmd := &ticks[i].Command
		s.moves, yaw = append(s.moves, move{cmd.Seconds, cmd.Forward, cmd.Side, movement.WrapAngle(cmd.Yaw - yaw)}), cmd.Yaw
	}
	return s
}

// tracing returns the script that turns as l does with forward alone. The floor gives a path of one shape one speed,
// whatever the keys, so it stands in for keys and a view that a demo does not show well enough.
func tracing(rules *movement.Rules, l Line) script {
	s := script{rules: rules, velocity: l[0].Velocity, yaw: l[1].Velocity.Yaw(), traced: true}
	velocity, yaw := s.velocity, s.yaw
	for i, next := range l[1:] {
		cmd := movement.Command{Seconds: next.At - l[i].At, Forward: fullMove(rules), Yaw: l.headingAt(i + 1)}
		thrust, speed := rules.Thrust(cmd, movement.OnFloor), rules.Coast(velocity.Speed(), cmd.Seconds)
		pushed := func(angle float64) movement.Vec { // with the wish at angle from the motion, which is along x
			wish := movement.Direction(angle)
			return movement.Vec{X: speed}.Add(wish.Scale(thrust.Push(speed * wish.X)))
		}
		heading := velocity.Yaw()
		if speed < standstill/2 {
			heading = cmd.Yaw
		}
		wanted, low, high := movement.WrapAngle(cmd.Yaw-heading), 0.0, 90.0
		for high-low > 0.05 {
			if middle := (low + high) / 2; pushed(middle).Yaw() < math.Abs(wanted) {
				low = middle
			} else {
				high = middle
			}
		}
		angle := math.Copysign(low, wanted)
		if cmd.Yaw = heading + angle; i == len(l)-2 { // the jump
			cmd.Yaw = yaw + rateOf(lastOf(s.moves, moment))*cmd.Seconds
		}
		s.moves, yaw = append(s.moves, move{cmd.Seconds, cmd.Forward, 0, movement.WrapAngle(cmd.Yaw - yaw)}), cmd.Yaw
		velocity = movement.Direction(heading + pushed(angle).Yaw()).Scale(pushed(angle).Speed())
	}
	return s
}

// withoutTheFlight returns s, which traces velocities that were read from the positions just ahead, with its end made as
// the moment before. The last of those velocities are partly the flight's, and so turn too little.
func (s script) withoutTheFlight() script {
	const blurred = 0.075 // seconds
	if secondsOf(s.moves) < blurred+moment {
		return s
	}
	s.moves = s.moves[:len(s.moves)-len(lastOf(s.moves, blurred))]
	return s.followedBy(move{forward: fullMove(s.rules), turn: rateOf(lastOf(s.moves, moment))}, blurred/2)
}

// edited returns s with change made to each move from the index first on.
func (s script) edited(first int, change func(*move)) script {
	s.moves = slices.Clone(s.moves)
	for i := first; i < len(s.moves); i++ {
		change(&s.moves[i])
	}
	return s
}

// followedBy returns s with m played on for seconds more. The turn of m is in degrees a second.
func (s script) followedBy(m move, seconds float64) script {
	m.seconds = s.rules.TickSeconds()
	m.turn *= m.seconds
	s.moves = slices.Concat(s.moves, slices.Repeat([]move{m}, int(math.Round(seconds/m.seconds))))
	return s
}

// rotated returns s as it would be made facing degrees further left.
func (s script) rotated(degrees float64) script {
	s.velocity, s.yaw = movement.Direction(s.velocity.Yaw()+degrees).Scale(s.velocity.Speed()), s.yaw+degrees
	return s
}

// fullMove returns what a key asks for when running under rules.
func fullMove(rules *movement.Rules) float64 {
	if rules.Ruleset().IsQuake3() {
		return movement.FullMove
	}
	return max(400, rules.Get(movement.MaxSpeed))
}

// secondsOf returns how long moves take.
func secondsOf(moves []move) (seconds float64) {
	for _, m := range moves {
		seconds += m.seconds
	}
	return seconds
}

// rateOf returns the view's mean turn in moves, in degrees a second to the left.
func rateOf(moves []move) float64 {
	turn := 0.0
	for _, m := range moves {
		turn += m.turn
	}
	return turn / max(secondsOf(moves), 1e-3)
}

// lastOf returns as many moves from the end of moves as fill seconds.
func lastOf(moves []move, seconds float64) []move {
	first := len(moves)
	for ; first > 0 && seconds > 1e-6; first-- {
		seconds -= moves[first-1].seconds
	}
	return moves[first:]
}

// shareOf returns the share of moves of which is reports true.
func shareOf(moves []move, is func(move) bool) float64 {
	count := 0.0
	for _, m := range moves {
		if is(m) {
			count++
		}
	}
	return count / float64(max(len(moves), 1))
}
