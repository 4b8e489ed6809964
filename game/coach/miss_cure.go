package coach

import (
	"math"

	"wishdir/movement"
)

// A Cure is a change to the take-off of a missed jump, in whole numbers. The keys and turns of the flight stay as they
// were, and a player who comes down just short of the landing runs on to it. The zero Cure changes nothing.
type Cure struct {
	// Jumps says that the player jumps, where they did not.
	Jumps bool
	// Later is how much further on they take off, or if it is negative, how much sooner.
	Later float64
	// Turn is how many degrees further left they go and look, or if it is negative, right.
	Turn float64
	// Faster is how many u/s more they have, or if it is negative, fewer.
	Faster float64
	// Higher is how much higher the floor is.
	Higher float64
}

const (
	// A cure asks for no more u/s, and no more degrees, than these.
	mostExtraSpeed, widestTurn = 400, 45
	// overhang is about how far past an edge a player's middle goes before they fall.
	overhang = 16
)

// A search returns the least change of one kind that lands when it is added to base, or the zero Cure.
type search func(base Cure) Cure

// curesFor returns up to two cures for fall. Those that suit its kind come first, and then any other that lands.
func (m *miss) curesFor(fall Fall) (cure, other Cure) {
	base, turn := Cure{Jumps: !m.jumped}, m.turned(-fall.Askew)
	var suited []search
	switch fall.Kind {
	case WentRound:
		return m.atTheEdge(base), Cure{}
	case NoJump:
		suited = []search{m.atTheEdge}
	case Overshot:
		suited = []search{m.sooner, m.slower}
	case TooLate:
		suited = []search{m.sooner}
	case WideLeft:
		suited = []search{m.turned(-1)}
	case WideRight:
		suited = []search{m.turned(1)}
	default:
		suited = []search{m.faster, m.later}
	}
	for _, find := range suited {
		if cure == (Cure{}) {
			cure = find(base)
		} else {
			other = find(base)
		}
	}
	if cure != (Cure{}) {
		return cure, other
	}
	// Where no change does it alone, more speed may: from the edge, straight at the landing, or both.
	edge := base
	m.takeOffs(m.jumped, func(_ *runner, by float64) bool {
		edge.Later = by
		return m.jumped || by > -overhang
	})
	if m.jumped {
		edge.Later = m.nearestLater(edge.Later - overhang)
	} else {
		base = edge
	}
	aimed := func(c Cure) Cure {
		c.Turn = max(-widestTurn, min(-fall.Askew, widestTurn))
		return c
	}
	for _, try := range [...]struct {
		find search
		base Cure
	}{{turn, base}, {m.faster, base}, {m.sooner, base}, {m.later, base}, {m.faster, edge}, {m.faster, aimed(base)}, {m.faster, aimed(edge)}} {
		if cure = try.find(try.base); cure != (Cure{}) {
			return cure, Cure{}
		}
	}
	if fall.Kind == TooLow {
		cure.Higher = fall.By
	}
	return cure, Cure{}
}

// nearestLater returns the last [Cure.Later] that there is, up to most.
func (m *miss) nearestLater(most float64) (later float64) {
	m.takeOffs(true, func(_ *runner, by float64) bool {
		if by <= most {
			later = by
		}
		return by <= most
	})
	return later
}

func (m *miss) lands(c Cure) bool { return m.play(c, movement.Vec{}).lands }

func (m *miss) faster(base Cure) Cure { return m.bySpeed(base, 1, mostExtraSpeed) }
func (m *miss) slower(base Cure) Cure { return m.bySpeed(base, -1, m.speed/2) }

// bySpeed is a [search] for a change of speed with sign, of up to about most.
func (m *miss) bySpeed(base Cure, sign, most float64) Cure {
	by, _ := leastChange(most, func(by float64) (movement.Vec, bool) {
		base.Faster = sign * by
		return movement.Vec{}, m.lands(base)
	})
	if base.Faster = sign * by; by == 0 {
		return Cure{}
	}
	return base
}

func (m *miss) later(base Cure) Cure  { return m.byTiming(base, true, 0) }
func (m *miss) sooner(base Cure) Cure { return m.byTiming(base, false, 0) }

// byTiming is a [search] for a take-off that is later, or else sooner, by at least least.
func (m *miss) byTiming(base Cure, later bool, least float64) (cure Cure) {
	m.takeOffs(later, func(r *runner, by float64) bool {
		if base.Later = by; math.Abs(by) >= least && m.playFrom(*r, base, movement.Vec{}).lands {
			cure = base
		}
		return cure == Cure{}
	})
	return cure
}

// atTheEdge is a [search] for a player who did not jump. It begins at the edge that they saw, and ends with their last moment.
func (m *miss) atTheEdge(base Cure) Cure {
	if cure := m.byTiming(base, false, overhang-2); cure != (Cure{}) || !m.lands(base) {
		return cure
	}
	return base
}

// turned returns the [search] for a turn to the left if side is positive, and otherwise to the right.
func (m *miss) turned(side float64) search {
	return func(base Cure) Cure {
		for degrees := 1; degrees <= widestTurn; degrees += 1 + degrees/8 {
			if base.Turn = math.Copysign(float64(degrees), side); m.lands(base) {
				return base
			}
		}
		return Cure{}
	}
}
