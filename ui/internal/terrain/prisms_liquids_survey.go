package terrain

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// These bound the cutting up of a level's liquids, and the cost of drawing them. A pool
// that would take more is drawn whole, as if nothing stood in it.
const (
	mostPatches = 1000
	mostCutting = 10_000_000 // tests of a corner against an edge
)

// A liquidPatch is a convex part of a liquid's surface, with one floor under it.
type liquidPatch struct {
	*movement.Pool
	outline   levels.Outline
	low, high movement.Vec
	floor     *piece // nil if there is none
	cover     *piece // the lowest that is overhead, or nil
	shores    []Shore
	labelled  bool // its kind and depth are written on it
}

// depth returns how much liquid there is over the floor of s at the place at.
func (s *liquidPatch) depth(at movement.Vec) float64 {
	bottom := s.Bottom
	if s.floor != nil {
		bottom = max(bottom, s.floor.top(at))
	}
	return s.Top - bottom
}

// findPatches finds what can be seen of the liquids from above.
func (s *prismSurvey) findPatches() (patches []liquidPatch) {
	effort := mostCutting
	for i := range s.level.Pools {
		patches = append(patches, s.cutPool(i, mostPatches-len(patches), &effort)...)
	}
	effort = mostCutting // afresh, for the shores
	for i := range patches {
		patches[i].low, patches[i].high = (&movement.Solid{Outline: patches[i].outline}).Bounds()
	}
	for i := range patches {
		if effort > 0 {
			cost := patches[i].findShores(patches)
			if effort -= cost; !s.spend(cost) {
				return nil
			}
		}
	}
	labelPatches(patches)
	return patches
}

// cutPool cuts the pool at index into patches, by each solid from the highest down. It takes
// its work off effort, and returns the pool whole if that runs out or there are more than most.
func (s *prismSurvey) cutPool(index, most int, effort *int) (done []liquidPatch) {
	pool := &s.level.Pools[index]
	low, high := pool.Bounds()
	whole := []liquidPatch{{Pool: pool, outline: pool.Outline}}
	open := whole
	cut := func(by levels.Outline, within func(liquidPatch) []liquidPatch) bool {
		var left []liquidPatch
		for _, part := range open {
			cost := len(by) * len(part.outline)
			if *effort -= cost; *effort < 0 || !s.spend(cost) {
				return false
			}
			inside, outside := splitOutline(part.outline, by)
			for _, outline := range outside {
				left = append(left, liquidPatch{Pool: pool, outline: outline, cover: part.cover})
			}
			if part.outline = inside; inside != nil {
				left = append(left, within(part)...)
			}
		}
		open = left
		return len(open)+len(done) <= most
	}
	for _, earlier := range s.level.Pools[:index] {
		// Where pools overlap, the first counts.
		if earlier.Top >= pool.Top && earlier.Bottom < pool.Top && !cut(earlier.Outline, func(liquidPatch) []liquidPatch { return nil }) {
			return whole
		}
	}
	for i := len(s.pieces) - 1; i >= 0 && len(open) > 0; i-- {
		p := &s.pieces[i]
		if !p.overlaps(low, high, 0) || p.high.Z < pool.Bottom {
			continue
		}
		if !cut(p.outline, func(part liquidPatch) []liquidPatch {
			if p.Bottom >= pool.Top {
				part.cover = p
				return []liquidPatch{part}
			}
			part.floor, part.outline = p, keepOutline(part.outline, func(at movement.Vec) float64 { return pool.Top - p.top(at) })
			if part.outline != nil {
				done = append(done, part)
			}
			return nil
		}) {
			return whole
		}
	}
	return append(done, open...)
}

// splitOutline returns the part of o that is inside by, or nil, and the rest as convex parts.
func splitOutline(o, by levels.Outline) (inside levels.Outline, outside []levels.Outline) {
	inside = o
	for i := range by {
		from, to := by.Corner(i), by.Corner(i+1)
		inward := movement.Vec{X: from.Y - to.Y, Y: to.X - from.X}
		if beyond := keepOutline(inside, func(at movement.Vec) float64 { return from.Sub(at).Dot(inward) }); beyond != nil {
			outside = append(outside, beyond)
		}
		if inside = keepOutline(inside, func(at movement.Vec) float64 { return at.Sub(from).Dot(inward) }); inside == nil {
			return nil, []levels.Outline{o}
		}
	}
	return inside, outside
}

// keepOutline returns the part of o where measure, which is linear, is positive.
// It returns nil if that part has next to no area.
func keepOutline(o levels.Outline, measure func(movement.Vec) float64) (kept levels.Outline) {
	const sliver = 1 // square units
	if !slices.ContainsFunc(o, func(p [2]float64) bool { return measure(movement.Vec{X: p[0], Y: p[1]}) > 0 }) {
		return nil
	}
	for i := range o {
		a, b := o.Corner(i), o.Corner(i+1)
		from, to := measure(a), measure(b)
		if from >= 0 {
			kept = append(kept, o[i])
		}
		if from*to < 0 {
			at := a.Lerp(b, from/(from-to))
			kept = append(kept, [2]float64{at.X, at.Y})
		}
	}
	if areaOf(kept) < sliver {
		return nil
	}
	return kept
}

func areaOf(o levels.Outline) (area float64) {
	for i := 2; i < len(o); i++ {
		a, b := o.Corner(i-1).Sub(o.Corner(0)), o.Corner(i).Sub(o.Corner(0))
		area += (a.X*b.Y - a.Y*b.X) / 2
	}
	return area
}

// findShores finds the stretches of the edge of s that have no patch of the same liquid in all
// beside them. It returns how many corners it looked at.
func (s *liquidPatch) findShores(all []liquidPatch) (cost int) {
	const aside = 0.5 // how far outside the edge to look
	var beside []*liquidPatch
	for i := range all {
		if other := &all[i]; other != s && other.Liquid == s.Liquid && other.Top == s.Top && other.overlaps(s.low, s.high, 2*aside) {
			beside, cost = append(beside, other), cost+len(s.outline)*len(other.outline)
		}
	}
	for i := range s.outline {
		from, to := s.outline.Corner(i), s.outline.Corner(i+1)
		outward, length := movement.Direction(to.Sub(from).Yaw()-90), to.Sub(from).Len()
		shared := [][2]float64{{1, 1}}
		for _, other := range beside {
			if enter, leave := other.outline.Clip(from.Add(outward.Scale(aside)), to.Add(outward.Scale(aside))); enter < leave {
				shared = append(shared, [2]float64{enter, leave})
			}
		}
		slices.SortFunc(shared, func(a, b [2]float64) int { return slices.Compare(a[:], b[:]) })
		reached := 0.0
		for _, span := range shared {
			if (span[0]-reached)*length > 4*aside {
				s.shores = append(s.shores, Shore{s.Liquid, s.Top, from.Lerp(to, reached), from.Lerp(to, span[0]), outward})
			}
			reached = max(reached, span[1])
		}
	}
	return cost + len(all)
}

func (s *liquidPatch) overlaps(low, high movement.Vec, margin float64) bool {
	return s.low.X <= high.X+margin && s.high.X >= low.X-margin && s.low.Y <= high.Y+margin && s.high.Y >= low.Y-margin
}

// labelPatches chooses the patches to label: the large ones with a level floor, but only the
// first of those that are alike and near each other.
func labelPatches(patches []liquidPatch) {
	const leastArea, apart = 128 * 128, 512
	var chosen []*liquidPatch
	for i := range patches {
		s, centre := &patches[i], patches[i].outline.Centre()
		s.labelled = s.cover == nil && areaOf(s.outline) >= leastArea && (s.floor == nil || s.floor.Slope == [2]float64{}) &&
			!slices.ContainsFunc(chosen, func(other *liquidPatch) bool {
				return other.Liquid == s.Liquid && math.Abs(other.depth(centre)-s.depth(centre)) < 1 && other.outline.Centre().Sub(centre).Len() < apart
			})
		if s.labelled {
			chosen = append(chosen, s)
		}
	}
}
