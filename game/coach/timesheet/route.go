package timesheet

import (
	"math"

	"wishdir/movement"
)

const (
	// The route bends where its chords before and after a moment differ by leastBend radians.
	leastBend    = 30 * math.Pi / 180
	chordSeconds = 0.5
	// weaveSeconds is a hop to each side. Only chords this long tell the route from a weave, or from a kink that a wall made.
	// Where strafing is the only way to turn, these must differ too, by leastWideBend.
	weaveSeconds  = 1.35
	leastWideBend = 65 * math.Pi / 180
	// anyBendSpeed is that at which any bend can be taken, on foot if need be, as a share of running speed.
	anyBendSpeed = 1.25
)

// followRoute marks where the path of steps bends, and how fast that can be taken.
func followRoute(steps []step) {
	from := 0
	for i := range steps {
		if steps[i].putElsewhere {
			followUnbroken(steps[from:i])
			from = i + 1
		}
	}
	followUnbroken(steps[from:])
}

func followUnbroken(steps []step) {
	near, far := chords{steps: steps, seconds: chordSeconds}, chords{steps: steps, seconds: weaveSeconds}
	for i := range steps {
		s := &steps[i]
		angle, length := near.at(i)
		route, known := far.at(i)
		s.straight = known > 0 && math.Abs(route) < leastBend/3 && math.Abs(angle) < leastBend
		air := reachOf(s, movement.InAir)
		if s.bends = math.Abs(route) > leastWideBend; air.hasSideKey() {
			s.bends = math.Abs(angle) > leastBend
		}
		if !s.bends {
			continue
		}
		if math.Abs(angle) > leastBend {
			s.topSpeed = max(math.Sqrt(air.sidePush/s.seconds*length/math.Abs(angle)), anyBendSpeed*s.rules.Get(movement.MaxSpeed))
		}
		// A turn is forced if it takes nearly all of the push, into a bend that could not be taken much faster.
		const nearlyAll, muchFaster = 0.97, 1.25
		s.forced = !air.hasSideKey() && s.footing == movement.InAir && s.turn*route > 0 &&
			math.Abs(s.turn)*s.after >= nearlyAll*air.push && s.topSpeed < muchFaster*s.after
	}
}

// chords slides along a path, looking seconds back and ahead.
type chords struct {
	steps       []step
	seconds     float64
	back, ahead int
}

// at returns the angle to the left from the chord that ends at the step i to the one that begins there, and their
// mean length. Both are 0 too near an end of the path. i must never go back.
func (c *chords) at(i int) (angle, length float64) {
	here := &c.steps[i]
	for here.clock-c.steps[c.back].clock > c.seconds {
		c.back++
	}
	for c.ahead+1 < len(c.steps) && c.steps[c.ahead+1].clock-here.clock <= c.seconds {
		c.ahead++
	}
	back, ahead := &c.steps[c.back], &c.steps[c.ahead]
	if min(here.clock-back.clock, ahead.clock-here.clock) < c.seconds/2 {
		return 0, 0
	}
	in, out := here.at.Sub(back.at), ahead.at.Sub(here.at)
	return math.Atan2(in.X*out.Y-in.Y*out.X, in.X*out.X+in.Y*out.Y), (in.Len2D() + out.Len2D()) / 2
}

// markFalls marks the steps that had to be played again: those from where a fall put the player back, up to that fall.
// A drop into a teleporter that leads somewhere new is the route, and no fall.
func markFalls(steps []step) {
	const near = 192 // units: a checkpoint's spot need not be on the player's line
	since := 0
	for i := range len(steps) - 1 {
		if !steps[i].fell {
			continue
		}
		again, least := -1, float64(near)
		for j := since; j < i; j++ {
			if away := steps[j].at.Sub(steps[i+1].at).Len(); away < least {
				again, least = j, away
			}
		}
		for j := again; j >= 0 && j <= i; j++ {
			steps[j].wasted = true
		}
		since = i + 1
	}
}
