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

// A flight is Quake's ticks from leaving the ground to touching it, with their keys and
// velocities worked out from the positions. It keeps the cheapest history that ends in each
// combination of keys, and steers each towards the recorded path as a tracking filter does.
type flight struct {
	first, last int // samples
	start       movement.Vec
	path        []history    // the cheapest, for each sample after the first
	histories   [][9]history // a buffer
}

// A history is the end of one story of a flight.
type history struct {
	at, velocity movement.Vec
	pushed       movement.Vec // by this tick's keys
	cost, off    float64      // off is how far the tick ended from the recorded position
	keys         demofile.Keys
	follows      int // the combination on the tick before
}

// infer works out the flight that leaves the ground at a sample, and reports false if it is too short to.
func (f *flight) infer(b *builder, first int) bool {
	const (
		settles = 8    // ticks, after which the velocity is known well
		leeway  = 5    // u/s, between the take-off speed and that over the next moment
		longest = 1000 // ticks at a time
	)
	f.first, f.last = first, first
	for f.last+1 < min(len(b.track), first+longest) && !b.track[f.last].Marks.Has(demofile.OnGround) && !b.eventBefore(f.last+1).Breaks() {
		f.last++
	}
	if f.last-first < settles {
		f.last = first
		return false
	}
	// One step gives a poor velocity. So the flight is followed until that has settled, and
	// then again from what it must have been at the start.
	from, s := &b.track[first], &b.track[first+1]
	f.follow(b, s.Position().Sub(from.Position()).Flat().Scale(1/(s.Time-from.Time)), first+settles, 0)
	f.start = f.path[settles-1].velocity
	for _, h := range f.path {
		f.start = f.start.Sub(h.pushed)
	}
	// The first keys are the least sure, and a brake that was not there must not raise the speed.
	if plain, speed := b.smoothed(first).Speed(), f.start.Speed(); speed > 0 {
		f.start = f.start.Scale(min(max(speed, plain-leeway), plain+leeway) / speed)
	}
	f.follow(b, f.start, f.last, settles)
	return true
}

// follow finds the path up to a sample, from a velocity that is as sure as so many ticks would make it.
func (f *flight) follow(b *builder, velocity movement.Vec, last, sureness int) {
	var now [9]history
	for i := range now {
		now[i] = history{at: b.track[f.first].Position().Flat(), velocity: velocity}
	}
	f.histories = f.histories[:0]
	for to := f.first + 1; to <= last; to++ {
		now = extend(b, &now, to, float64(to-f.first+sureness))
		f.histories = append(f.histories, now)
	}
	cheapest := 0
	for i := range now {
		if now[i].cost < now[cheapest].cost {
			cheapest = i
		}
	}
	f.path = f.path[:0]
	for _, histories := range slices.Backward(f.histories) {
		f.path = append(f.path, histories[cheapest])
		cheapest = histories[cheapest].follows
	}
	slices.Reverse(f.path)
}

// extend plays the tick that leads to a sample, which is the kth that the filter has seen.
func extend(b *builder, before *[9]history, to int, k float64) (after [9]history) {
	const changeCost, forwardCost, noKeyCost = 6, 0.1, 0.05
	s := &b.track[to]
	seconds, recorded := s.Time-b.track[to-1].Time, s.Position().Flat()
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
		best := history{cost: math.Inf(1)}
		for j := range before {
			old := &before[j]
			h := history{keys: keys, follows: j, cost: old.cost + keyCost}
			if i != j {
				h.cost += changeCost
			}
			if h.cost >= best.cost {
				continue
			}
			h.pushed = wish.Scale(thrust.Push(old.velocity.Dot(wish)))
			h.velocity = old.velocity.Add(h.pushed)
			h.at = old.at.Add(h.velocity.Scale(seconds))
			h.off = recorded.Sub(h.at).Len2D()
			if h.cost += 2 * (1 - alpha) * min(200*h.off*h.off, 40+10*h.off); h.cost < best.cost {
				best = h
			}
		}
		miss := recorded.Sub(best.at)
		best.at, best.velocity = best.at.Add(miss.Scale(alpha)), best.velocity.Add(miss.Scale(beta/seconds))
		after[i] = best
	}
	return after
}

// add puts the tick that leads to one of the flight's samples in the film.
func (f *flight) add(b *builder, to int, event Event) {
	const astray = 0.2 // units
	h, s := &f.path[to-f.first-1], &b.track[to]
	m := move{seconds: float32(s.Time - b.track[to-1].Time), yaw: s.Yaw}
	m.setKeys(h.keys, forwardMove, sideMove)
	explained := h.off < astray
	if explained && event == Knockback {
		event = NoEvent // hurt, but not moved
	} else if !explained && event == NoEvent {
		event = Contact
	}
	b.moves = append(b.moves[:0], m)
	b.addPlayed(to, b.moves, h.velocity, event, explained)
}
