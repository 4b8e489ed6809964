package overlay

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// These bound the cutting up of a level's liquids, and the cost of drawing them. A pool
// that would take more is drawn whole, as if nothing stood in it.
const (
	mostSheets  = 1000
	mostCutting = 10_000_000 // corners held against an edge
)

// A sheet is a convex part of a liquid's surface, with one floor under it.
type sheet struct {
	*movement.Pool
	outline   levels.Outline
	low, high movement.Vec
	floor     *piece // nil if there is none
	cover     *piece // the lowest that is overhead, or nil
	shores    []shore
	named     bool // its kind and depth are written on it
}

// A shore is a stretch of a sheet's edge that has no liquid beside it.
type shore struct{ from, to, outward movement.Vec }

// depth returns how much liquid there is over the floor at a place.
func (s *sheet) depth(at movement.Vec) float64 {
	bottom := s.Bottom
	if s.floor != nil {
		bottom = max(bottom, s.floor.top(at))
	}
	return s.Top - bottom
}

// surveyPools finds what can be seen of the liquids from above.
func (s *surveyor) surveyPools() (sheets []sheet) {
	effort := mostCutting
	for i := range s.level.Pools {
		sheets = append(sheets, s.cutPool(i, mostSheets-len(sheets), &effort)...)
	}
	effort = mostCutting // afresh, for the shores
	for i := range sheets {
		sheets[i].low, sheets[i].high = (&movement.Solid{Outline: sheets[i].outline}).Bounds()
	}
	for i := range sheets {
		if effort > 0 {
			cost := sheets[i].findShores(sheets)
			if effort -= cost; !s.spend(cost) {
				return nil
			}
		}
	}
	nameSheets(sheets)
	return sheets
}

// cutPool goes down through the solids, and each takes its share of what is still open.
func (s *surveyor) cutPool(index, most int, effort *int) (done []sheet) {
	pool := &s.level.Pools[index]
	low, high := pool.Bounds()
	whole := []sheet{{Pool: pool, outline: pool.Outline}}
	open := whole
	cut := func(by levels.Outline, within func(sheet) []sheet) bool {
		var left []sheet
		for _, part := range open {
			cost := len(by) * len(part.outline)
			if *effort -= cost; *effort < 0 || !s.spend(cost) {
				return false
			}
			inside, outside := splitOutline(part.outline, by)
			for _, outline := range outside {
				left = append(left, sheet{Pool: pool, outline: outline, cover: part.cover})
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
		if earlier.Top >= pool.Top && earlier.Bottom < pool.Top && !cut(earlier.Outline, func(sheet) []sheet { return nil }) {
			return whole
		}
	}
	for i := len(s.pieces) - 1; i >= 0 && len(open) > 0; i-- {
		p := &s.pieces[i]
		if !p.overlaps(low, high, 0) || p.high.Z < pool.Bottom {
			continue
		}
		if !cut(p.outline, func(part sheet) []sheet {
			if p.Bottom >= pool.Top {
				part.cover = p
				return []sheet{part}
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

// splitOutline returns the part of o that is inside another, or nil, and the rest as convex parts.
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

// keepOutline returns the part of o where a linear measure is positive, or nil if that is next to nothing.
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

// findShores takes from each edge whatever has the same liquid beside it. It returns how many
// corners it looked at.
func (s *sheet) findShores(all []sheet) (cost int) {
	const aside = 0.5 // how far outside the edge to look
	var beside []*sheet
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
				s.shores = append(s.shores, shore{from.Lerp(to, reached), from.Lerp(to, span[0]), outward})
			}
			reached = max(reached, span[1])
		}
	}
	return cost + len(all)
}

func (s *sheet) overlaps(low, high movement.Vec, margin float64) bool {
	return s.low.X <= high.X+margin && s.high.X >= low.X-margin && s.low.Y <= high.Y+margin && s.high.Y >= low.Y-margin
}

// nameSheets picks the roomy sheets with a level floor, and of those that are alike and near, the first.
func nameSheets(sheets []sheet) {
	const leastArea, apart = 128 * 128, 512
	var named []*sheet
	for i := range sheets {
		s, centre := &sheets[i], sheets[i].outline.Centre()
		s.named = s.cover == nil && areaOf(s.outline) >= leastArea && (s.floor == nil || s.floor.Slope == [2]float64{}) &&
			!slices.ContainsFunc(named, func(other *sheet) bool {
				return other.Liquid == s.Liquid && math.Abs(other.depth(centre)-s.depth(centre)) < 1 && other.outline.Centre().Sub(centre).Len() < apart
			})
		if s.named {
			named = append(named, s)
		}
	}
}
