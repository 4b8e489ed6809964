package line

import (
	"slices"

	"wishdir/movement"
)

// A hairpin is a path that doubles back for a run-up. A runner is credited with nothing after the turn until it has been there.
type hairpin struct {
	out, whole *path
	turn       int32
}

// newHairpin returns whole with its turn at the origin far.
func newHairpin(whole *path, far movement.Vec) *hairpin {
	h := &hairpin{whole: whole, turn: int32(nearestTo(&target{low: far, high: far}, whole.points))}
	out := *whole
	out.points, out.limits, h.out = slices.Clone(whole.points[:h.turn+1]), nil, &out
	for _, limit := range whole.limits {
		out.limits = append(out.limits, min(limit, h.turn))
	}
	for i := max(h.turn-lookAhead, 0); i < h.turn; i++ {
		out.points[i].ahead = far
	}
	return h
}

func (h *hairpin) read(state *movement.State, stage int, place int32, seconds float64, strict bool) bearing {
	const nearEnough = 2 // points
	switch {
	case place == anywhere:
	case place < h.turn-nearEnough:
		return h.out.read(state, stage, place, seconds, strict)
	default:
		place = max(place, h.turn+searchBehind)
	}
	return h.whole.read(state, stage, place, seconds, strict)
}
