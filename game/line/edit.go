package line

import (
	"math/rand/v2"
	"slices"
)

// edit changes moves in one to three places, and returns them with the first tick that may have changed. They are no shorter.
func edit(moves plan, random *rand.Rand) (plan, int) {
	first := len(moves) - 1
	for range 1 + random.IntN(3) {
		tick := random.IntN(len(moves))
		from, to := moves.runAt(tick)
		if m := moves[tick]; m.shot != (shot{}) && random.IntN(2) == 0 {
			m.shot = m.shot.nudged(random)
			moves[from:to].fill(m)
			first = min(first, from)
			continue
		}
		switch ticks := 1 + random.IntN(3); random.IntN(10) {
		case 0: // all that follows comes a tick sooner
			copy(moves[tick:], moves[tick+1:])
			from = tick
		case 1: // or later
			moves, from = slices.Insert(moves, tick, moves[tick]), tick
		case 2: // this move begins sooner
			from = max(0, from-ticks)
			moves[from:tick].fill(moves[tick])
		case 3: // or ends later
			moves[tick:min(len(moves), to+ticks)].fill(moves[tick])
			from = tick
		case 4: // a few ticks jump by another rule
			from, to = tick, min(len(moves), tick+2*ticks)
			for i, rule := from, jumpRule(random.IntN(3)); i < to; i++ {
				moves[i].jump = rule
			}
		case 5: // a few ticks turn by another
			from, to = tick, min(len(moves), tick+3*ticks)
			for i, s, side := from, style(random.IntN(2)), int8(2*random.IntN(2)-1); i < to; i++ {
				moves[i] = move{style: s, side: side, jump: moves[i].jump}
			}
		case 6: // the last keys stay down to the end
			from = max(0, len(moves)-4*ticks)
			for i := from; i < len(moves); i++ {
				moves[i].style = carryOn
			}
		case 7: // part of this move aims elsewhere
			from, to = tick, min(to, tick+2*ticks)
			fallthrough
		default: // or all of it
			moves[from:to].fill(moves[tick].nudged(random))
		}
		first = min(first, from)
	}
	return moves, first
}

// straighten has moves head straight from one of snapshots to a later one, and get there a few ticks sooner. It
// returns the first tick that it has changed.
func straighten(moves plan, snapshots []runner, random *rand.Rand) int {
	const mostSnapshots, mostSaved = 8, 6
	first := random.IntN(len(snapshots))
	from, to := &snapshots[first], &snapshots[min(first+1+random.IntN(mostSnapshots), len(snapshots)-1)]
	way := move{style: heading, aim: float32(yawOf(to.state.Origin.Sub(from.state.Origin)))}
	end := max(to.ticks-int32(random.IntN(mostSaved)), from.ticks)
	for i := from.ticks; i < end; i++ {
		way.jump = moves[i].jump
		moves[i] = way
	}
	copy(moves[end:], moves[to.ticks:])
	return int(from.ticks)
}

// runAt returns the ticks from and up to which the move at tick lasts.
func (p plan) runAt(tick int) (from, to int) {
	for from = tick; from > 0 && p[from-1] == p[tick]; from-- {
	}
	for to = tick + 1; to < len(p) && p[to] == p[tick]; to++ {
	}
	return from, to
}

func (p plan) fill(m move) {
	for i := range p {
		p[i] = m
	}
}

// nudged returns s with its view or its trigger changed a little.
func (s shot) nudged(random *rand.Rand) shot {
	const mostYaw, mostPitch, mostDelay = 20, 6, 12
	switch random.IntN(5) {
	case 0:
		s.delay = min(max(s.delay+int8(2*random.IntN(2)-1), -mostDelay), mostDelay)
	case 1, 2:
		s.yaw += int16(random.IntN(2*mostYaw+1) - mostYaw)
	default:
		s.pitch = min(max(s.pitch+int8(random.IntN(2*mostPitch+1)-mostPitch), -straightDown), straightDown)
	}
	return s
}

// nudged returns m with its aim changed, mostly by little.
func (m move) nudged(random *rand.Rand) move {
	const mostTurn, mostYaw = 0.5, 20
	most := float32(mostTurn)
	if m.style == heading {
		most = mostYaw
	}
	m.aim += float32(most * float32(random.IntN(33)-16) / float32(int(16)<<random.IntN(4)))
	return m
}
