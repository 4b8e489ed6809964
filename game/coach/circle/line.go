package circle

import (
	"math"
	"sync"

	"wishdir/game"
	"wishdir/movement"
)

// A Point is a moment of a run-up.
type Point struct {
	// At is the seconds since the take-off, and so 0 or less.
	At               float64
	Origin, Velocity movement.Vec
}

// A Line is a run-up from its start to its take-off. It has two points or more.
type Line []Point

// TakeOff returns the last point.
func (l Line) TakeOff() Point { return l[len(l)-1] }

// Speed returns that of the take-off.
func (l Line) Speed() float64 { return l.TakeOff().Velocity.Speed() }

// Seconds returns how long the run-up takes.
func (l Line) Seconds() float64 { return -l[0].At }

// RateAt returns how fast the path turns, to either side, round the point with that index, in degrees a
// second. It is smoothed over a moment, since a demo's ticks are uneven, and is 0 near a standstill.
func (l Line) RateAt(index int) float64 {
	const reach = 0.035 // seconds
	first, last := index, index
	for first > 0 && l[index].At-l[first-1].At <= reach {
		first--
	}
	for last < len(l)-2 && l[last+1].At-l[index].At <= reach { // the jumping tick has the air's weak push
		last++
	}
	return math.Abs(l.rateBetween(first, min(last, len(l)-2), 1))
}

// headingAt returns the direction of motion at the point with that index, smoothed evenly over its neighbours.
func (l Line) headingAt(index int) float64 {
	const most = 3 // points to each side
	var sum movement.Vec
	reach := max(0, min(most, index, len(l)-2-index))
	for _, p := range l[index-reach : index+reach+1] {
		sum = sum.Add(p.Velocity)
	}
	return sum.Yaw()
}

// lastRate is [RunUp.Rate] for l, which turns to side.
func (l Line) lastRate(side int) float64 {
	first := len(l) - 1
	for first > 0 && -l[first-1].At <= RateSeconds+1e-6 {
		first--
	}
	return l.rateBetween(first, len(l)-1, side)
}

func (l Line) rateBetween(first, last, side int) float64 {
	turned := 0.0
	for i := first; i < last; i++ {
		if l[i].Velocity.Speed() >= standstill {
			turned += movement.WrapAngle(l[i+1].Velocity.Yaw() - l[i].Velocity.Yaw())
		}
	}
	return float64(side) * turned / max(l[last].At-l[first].At, 1e-3)
}

// peak returns the index of the fastest point. Of equals it is the last.
func (l Line) peak() (index int) {
	for i := range l {
		if l[i].Velocity.Speed() >= l[index].Velocity.Speed() {
			index = i
		}
	}
	return index
}

// endingAt moves l so that it takes off at origin, and returns it.
func (l Line) endingAt(origin movement.Vec) Line {
	shift := origin.Sub(l.TakeOff().Origin)
	for i := range l {
		l[i].Origin = l[i].Origin.Add(shift)
	}
	return l
}

// timed counts the times in l back from its take-off, and returns it.
func (l Line) timed() Line {
	end := l.TakeOff().At
	for i := range l {
		l[i].At -= end
	}
	return l
}

// lineOf returns r, a run-up in a, as it went.
func lineOf(a *game.Attempt, r *RunUp) (l Line) {
	for at := r.From; at <= r.To; at++ {
		pose := a.Samples()[at].Pose()
		l = append(l, Point{a.SecondsAt(at), pose.Origin, pose.Velocity})
	}
	return l.timed()
}

var openGround = sync.OnceValue(func() *movement.World {
	const reach = 1 << 14
	world, _ := movement.NewWorld([]movement.Solid{{Outline: [][2]float64{{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}}, Bottom: -64}}) // a square is sound
	return world
})

func onOpenGround(rules *movement.Rules) movement.Vec {
	return movement.Vec{Z: rules.Ruleset().RestHeight()}
}

// playIn plays s in world, with works, from origin, which is on its floor. It reports false if the player goes over an edge.
func (s script) playIn(world *movement.World, works *movement.Works, origin movement.Vec) (Line, bool) {
	var now, stood float64 // seconds
	stays := true
	state, yaw := movement.State{Origin: origin, Velocity: s.velocity, OnGround: true, Works: *works}, s.yaw
	var report movement.Report
	l := append(make(Line, 0, len(s.moves)+1), Point{0, origin, s.velocity})
	for i, m := range s.moves {
		if state.OnGround {
			stood = now
		} else if now-stood > stepDown || i == len(s.moves)-1 {
			stays = false
		}
		yaw, now = yaw+m.turn, now+m.seconds
		state.Advance(s.rules, world, &movement.Command{Seconds: m.seconds, Forward: m.forward, Side: m.side, Yaw: s.sent(yaw), Jump: i == len(s.moves)-1}, &report)
		l = append(l, Point{now, state.Origin, state.Velocity.Flat()})
	}
	return l.timed(), stays
}

// sent returns yaw as the game would have it. Quake's coarse steps cost speed, which no cure can win back.
func (s script) sent(yaw float64) float64 {
	const step = 360.0 / 256
	if s.rules.On(movement.CoarseYaw) {
		return step * math.Round(yaw/step)
	}
	return yaw
}

// play plays s on open ground.
func (s script) play() Line {
	l, _ := s.playIn(openGround(), &movement.Works{}, onOpenGround(s.rules)) // a run-up is far shorter than that floor
	return l
}

// towards returns s turned so that it takes off along heading, and the line that it then makes on open ground.
func (s script) towards(heading float64) (script, Line) {
	s = s.rotated(movement.WrapAngle(heading - s.play().TakeOff().Velocity.Yaw()))
	return s, s.play()
}

// bestScript returns the run-up of the length seconds from speed that has the best angle on every tick, turning to side.
func bestScript(rules *movement.Rules, speed, seconds float64, side int) script {
	s := script{rules: rules, velocity: movement.Vec{X: speed}}
	state, yaw := movement.State{Origin: onOpenGround(rules), Velocity: s.velocity, OnGround: true}, 0.0
	for left := int(math.Round(seconds / rules.TickSeconds())); left > 0; left-- {
		cmd := movement.Command{Seconds: rules.TickSeconds(), Forward: fullMove(rules), Jump: left == 1}
		footing, coasting := movement.OnFloor, rules.Coast(state.Velocity.Speed(), cmd.Seconds)
		if cmd.Jump && !rules.Ruleset().HopsCostSpeed() {
			footing, coasting = movement.InAir, state.Velocity.Speed()
		}
		if cmd.Yaw = state.Velocity.Yaw(); coasting > 0 {
			cmd.Yaw += float64(side) * rules.Thrust(cmd, footing).BestAngle(coasting)
		}
		s.moves, yaw = append(s.moves, move{cmd.Seconds, cmd.Forward, 0, movement.WrapAngle(cmd.Yaw - yaw)}), cmd.Yaw
		state, _ = movement.Step(rules, openGround(), state, cmd)
	}
	return s
}
