package terrain

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// A crossing is the part of an edge that has a neighbour beside it.
type crossing struct {
	other        *piece
	enter, leave float64
}

// findRims cuts each edge of p wherever one of neighbours begins or ends, and
// measures the drop beside each stretch. With join set, stretches with the same drop are one rim.
func (s *prismSurvey) findRims(p *piece, neighbours []*piece, join bool) {
	const aside = 0.5 // how far outside the edge to look
	s.rims = s.rims[:0]
	for i := range p.outline {
		from, to := p.outline.Corner(i), p.outline.Corner(i+1)
		outward := movement.Direction(to.Sub(from).Yaw() - 90)
		a, b := from.Add(outward.Scale(aside)), to.Add(outward.Scale(aside))
		cuts, drops := s.measureEdge(p, a, b, neighbours)
		for first, j := 0, 0; j < len(drops); j++ {
			if join && j+1 < len(drops) && drops[j+1] == drops[j] {
				continue
			}
			r := rim{from.Lerp(to, cuts[first]), from.Lerp(to, cuts[j+1]), outward, drops[j]}
			if r.drop > 1 && r.to.Sub(r.from).Len() > 2*aside {
				s.rims = append(s.rims, r)
			}
			first = j + 1
		}
	}
	p.rims = append(p.rims, s.rims...)
}

// measureEdge cuts the line from a to b into stretches, and returns the drop from
// p to each. Both lists are valid until the next call.
func (s *prismSurvey) measureEdge(p *piece, a, b movement.Vec, neighbours []*piece) (cuts, drops []float64) {
	low, high := movement.Vec{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, movement.Vec{X: max(a.X, b.X), Y: max(a.Y, b.Y)}
	cuts, s.crossings = append(s.cuts[:0], 0, 1), s.crossings[:0]
	for _, other := range neighbours {
		if !other.overlaps(low, high, 0) || !s.spend(len(other.outline)) {
			continue
		}
		enter, leave := other.clip(a, b)
		if enter == 0 && leave == 1 && max(p.dropTo(other, a), p.dropTo(other, b)) <= 0 {
			return nil, nil // it hides the whole edge
		}
		if enter < leave {
			cuts, s.crossings = append(cuts, enter, leave), append(s.crossings, crossing{other, enter, leave})
		}
	}
	slices.Sort(cuts)
	cuts, drops = slices.Compact(cuts), s.drops[:0]
	for range len(cuts) - 1 {
		drops = append(drops, math.Inf(1))
	}
	for _, c := range s.crossings {
		for j, _ := slices.BinarySearch(cuts, c.enter); cuts[j] < c.leave && s.spend(4); j++ {
			drops[j] = min(drops[j], p.dropTo(c.other, a.Lerp(b, (cuts[j]+cuts[j+1])/2)))
		}
	}
	s.cuts, s.drops = cuts, drops
	return cuts, drops
}

// dropTo returns how far other is below p at the place at. It is infinite if other is overhead.
func (p *piece) dropTo(other *piece, at movement.Vec) float64 {
	if height := p.top(at); other.Bottom < height+movement.StepHeight {
		return height - other.top(at)
	}
	return math.Inf(1)
}

// An innerCircle lets [piece.clip] answer for most lines without testing every edge of an outline.
type innerCircle struct {
	x, y   float64 // the outline's centre
	inside float64 // the square of a radius round it that is well within the outline
	facing int     // the edge that faced the last line: the next is usually close by
}

func innerCircleOf(o levels.Outline) innerCircle {
	const spare = 0.01 // more than any rounding
	centre, radius, from := o.Centre(), math.Inf(1), o[len(o)-1]
	for _, to := range o {
		dx, dy := to[0]-from[0], to[1]-from[1]
		radius = min(radius, (dx*(centre.Y-from[1])-dy*(centre.X-from[0]))/math.Sqrt(dx*dx+dy*dy))
		from = to
	}
	radius = max(radius-spare, 0)
	return innerCircle{x: centre.X, y: centre.Y, inside: radius * radius}
}

// clip returns what [levels.Outline.Clip] does, but sooner if the line from a to b is well
// inside p or wholly beyond the edge that faces it.
func (p *piece) clip(a, b movement.Vec) (enter, leave float64) {
	c, o := &p.inner, p.outline
	ax, ay, bx, by := a.X-c.x, a.Y-c.y, b.X-c.x, b.Y-c.y
	if ax*ax+ay*ay < c.inside && bx*bx+by*by < c.inside {
		return 0, 1
	}
	x, y := ax+bx, ay+by // towards the line's middle
	for range o {
		next := c.facing + 1
		if next == len(o) {
			next = 0
		}
		from, to := &o[c.facing], &o[next]
		if (to[0]-c.x)*y > (to[1]-c.y)*x {
			c.facing = next
		} else if (from[0]-c.x)*y < (from[1]-c.y)*x {
			c.facing = (c.facing + len(o) - 1) % len(o)
		} else {
			outX, outY := to[1]-from[1], from[0]-to[0]
			if float64((a.X-from[0])*outX)+float64((a.Y-from[1])*outY) > 0 && float64((b.X-from[0])*outX)+float64((b.Y-from[1])*outY) > 0 {
				return 1, 0
			}
			break
		}
	}
	return o.Clip(a, b)
}
