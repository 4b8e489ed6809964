package rebuild

import (
	"math"
	"slices"

	"wishdir/game/demo/internal/demofile"
	"wishdir/movement"
)

// A .dem does not say how far a key moves. These are the game's own, with always-run on.
const forwardMove, sideMove = 400, 350

// combinations are the nine ways to hold the direction keys.
var combinations = append([]demofile.Keys{0}, directionKeys[:]...)

// A flight is Quake's ticks from leaving the ground to touching it, with their keys and velocities
// worked out from the positions. It keeps the cheapest candidate that ends in each combination of
// keys, and steers each towards the recorded path as a tracking filter does.
type flight struct {
	first, last int // samples
	start       movement.Vec
	path        []candidate    // the cheapest, for each sample after the first
	candidates  [][9]candidate // a buffer
}

// A candidate is a sequence of keys, and the state that it leads to. It holds the last tick's keys,
// and points back to the rest.
type candidate struct {
	at, velocity movement.Vec
	pushed       movement.Vec // by this tick's keys
	cost, miss   float64      // miss is how far the tick ended from the recorded position
	keys         demofile.Keys
	previous     int // the combination on the tick before
}

// infer works out the flight that leaves the ground at b's sample first, and reports false if it is
// too short for that.
func (f *flight) infer(b *builder, first int) bool {
	const (
		settles = 8    // ticks, after which the velocity is known well
		leeway  = 5    // u/s, between the take-off speed and that over the next moment
		longest = 1000 // ticks at a time
	)
	f.first, f.last = first, first
	for f.last+1 < min(len(b.samples), first+longest) && !b.samples[f.last].Marks.Has(demofile.OnGround) && !b.eventBefore(f.last+1).Breaks() {
		f.last++
	}
	if f.last-first < settles {
		f.last = first
		return false
	}
	// One step gives a poor velocity. So the flight is followed until that has settled, and
	// then again from what it must have been at the start.
	from, s := &b.samples[first], &b.samples[first+1]
	f.follow(b, s.Position().Sub(from.Position()).Flat().Scale(1/(s.Time-from.Time)), first+settles, 0)
	f.start = f.path[settles-1].velocity
	for _, c := range f.path {
		f.start = f.start.Sub(c.pushed)
	}
	// The first keys are the least sure, and a brake that was not there must not raise the speed.
	if plain, speed := b.smoothed(first).Speed(), f.start.Speed(); speed > 0 {
		f.start = f.start.Scale(min(max(speed, plain-leeway), plain+leeway) / speed)
	}
	f.follow(b, f.start, f.last, settles)
	return true
}

// follow finds the path up to b's sample last, starting from velocity, which is as sure as sureness
// ticks of filtering would make it.
func (f *flight) follow(b *builder, velocity movement.Vec, last, sureness int) {
	var now [9]candidate
	for i := range now {
		now[i] = candidate{at: b.samples[f.first].Position().Flat(), velocity: velocity}
	}
	f.candidates = f.candidates[:0]
	for to := f.first + 1; to <= last; to++ {
		now = extend(b, &now, to, float64(to-f.first+sureness))
		f.candidates = append(f.candidates, now)
	}
	cheapest := 0
	for i := range now {
		if now[i].cost < now[cheapest].cost {
			cheapest = i
		}
	}
	f.path = f.path[:0]
	for _, candidates := range slices.Backward(f.candidates) {
		f.path = append(f.path, candidates[cheapest])
		cheapest = candidates[cheapest].previous
	}
	slices.Reverse(f.path)
}

// extend returns the candidates before, each extended by the tick that leads to b's sample to. That
// is the kth that the filter has seen.
func extend(b *builder, before *[9]candidate, to int, k float64) (after [9]candidate) {
	const changeCost, forwardCost, noKeyCost = 6, 0.1, 0.05
	s := &b.samples[to]
	seconds, recorded := s.Time-b.samples[to-1].Time, s.Position().Flat()
	alpha, beta := max(0.5, 2*(2*k+1)/((k+1)*(k+2))), max(0.15, 6/((k+1)*(k+2)))
	facing := movement.Direction(float64(s.Yaw))
	for i, keys := range combinations {
		var m move
		if b.file.HasKeys {
			keys = s.Keys
		}
		m.setKeys(keys, forwardMove, sideMove)
		forward, side := float64(m.forward), float64(m.side)
		thrust := b.inForce().Thrust(movement.Command{Seconds: seconds, Forward: forward, Side: side}, movement.InAir)
		wish, keyCost := facing.Scale(forward).Add(movement.Vec{X: facing.Y, Y: -facing.X}.Scale(side)), 0.0
		wish = wish.Scale(1 / max(wish.Speed(), 1))
		if forward != 0 {
			keyCost = forwardCost
		} else if side == 0 {
			keyCost = noKeyCost
		}
		best := candidate{cost: math.Inf(1)}
		for j := range before {
			old := &before[j]
			c := candidate{keys: keys, previous: j, cost: old.cost + keyCost}
			if i != j {
				c.cost += changeCost
			}
			if c.cost >= best.cost {
				continue
			}
			c.pushed = wish.Scale(thrust.Push(old.velocity.Dot(wish)))
			c.velocity = old.velocity.Add(c.pushed)
			c.at = old.at.Add(c.velocity.Scale(seconds))
			c.miss = recorded.Sub(c.at).Len2D()
			if c.cost += 2 * (1 - alpha) * min(200*c.miss*c.miss, 40+10*c.miss); c.cost < best.cost {
				best = c
			}
		}
		miss := recorded.Sub(best.at)
		best.at, best.velocity = best.at.Add(miss.Scale(alpha)), best.velocity.Add(miss.Scale(beta/seconds))
		after[i] = best
	}
	return after
}

// add gives b the tick that leads to the sample to, which is one of the flight's.
func (f *flight) add(b *builder, to int, event Event) {
	const astray = 0.2 // units
	c, s := &f.path[to-f.first-1], &b.samples[to]
	m := move{seconds: float32(s.Time - b.samples[to-1].Time), yaw: s.Yaw}
	m.setKeys(c.keys, forwardMove, sideMove)
	explained := c.miss < astray
	if explained && event == Knockback {
		event = NoEvent // hurt, but not moved
	} else if !explained && event == NoEvent {
		event = Contact
	}
	b.moves = append(b.moves[:0], m)
	b.addPlayed(to, b.moves, c.velocity, event, explained)
}
