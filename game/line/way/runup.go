package way

import (
	"slices"

	"wishdir/movement"
	"wishdir/movement/slow"
)

// WithRunUp returns way with a detour before its leap with that index: back to where there is room to gather speed, and from
// there at the leap. It reports false if there is no such room, or no way to it. The error is that of monitor.
func (f *Finder) WithRunUp(way Way, leap int, monitor slow.Monitor) (Way, bool, error) {
	const breather, shortest, reach = 4, 3, 24 // in points, in points, and in units
	for leap > 0 && way.Leaps[leap].First-way.Leaps[leap-1].Last < breather {
		leap-- // the speed for a chain of hops is gathered before the first
	}
	first := way.Leaps[leap].First
	takeOff := way.Points[first]
	f = f.under(way.outlooks[takeOff.Errands])
	lane := f.laneBehind(takeOff.Origin, way.Points[min(first+2, way.Leaps[leap].Last)].Origin, f.later(takeOff.Passed))
	if len(lane) < shortest {
		return way, false, nil
	}
	far, fork := lane[0], first
	for i := first; i > 0 && way.Points[i].By == Walk && way.Points[i-1].isOnLegOf(takeOff); i-- {
		if way.Points[i-1].Origin.Sub(far).Len() < way.Points[fork].Origin.Sub(far).Len() {
			fork = i - 1
		}
	}
	trail, err := f.trail(node{at: way.Points[fork].Origin, heading: headings[0]}, takeOff.Passed, []Goal{Near(far, reach)}, grains[:1], monitor)
	if err != nil || trail.passed == 0 || len(trail.outlooks) > 1 {
		return way, false, err
	}
	back := wayAlong(trail)
	if err := f.straighten(&back, monitor.Part(1, 1)); err != nil {
		return way, false, err
	}
	detour := back.Points[1:]
	turn := fork + len(detour)
	for _, at := range lane[1:] {
		detour = append(detour, Point{Origin: at})
	}
	for i := range detour {
		detour[i].Passed, detour[i].Errands = takeOff.Passed, takeOff.Errands
	}
	longer := Way{Points: slices.Concat(way.Points[:fork+1], detour, way.Points[first:]), Leaps: slices.Clone(way.Leaps), Whole: way.Whole, Turn: turn, outlooks: way.outlooks}
	for i, shift := leap, len(longer.Points)-len(way.Points); i < len(longer.Leaps); i++ {
		longer.Leaps[i].First += shift
		longer.Leaps[i].Last += shift
	}
	return longer, true, nil
}

// laneBehind returns the origins of a walk that ends a cell before takeOff, and leads as straight as it can towards onward.
// It keeps out of later.
func (f *Finder) laneBehind(takeOff, onward movement.Vec, later []Goal) (lane []movement.Vec) {
	const longest, mostBend = 20, 8 // in cells, and in points of the compass
	back, point, bent := takeOff.Sub(onward), 0, 0
	for i, heading := range headings {
		if heading.Dot(back) > headings[point].Dot(back) {
			point = i
		}
	}
	for at, onwards := takeOff, true; onwards && len(lane) < longest; {
		onwards = false
		for _, bend := range [...]int{0, 1, -1, 2, -2, 3, -3} {
			next := (point + bend + len(headings)) % len(headings)
			if end, plain := f.plainStride(at, headings[next].Scale(cell), later); plain && max(bent+bend, -bent-bend) <= mostBend {
				at, point, bent, lane, onwards = end, next, bent+bend, append(lane, end), true
				break
			}
		}
	}
	slices.Reverse(lane)
	return lane
}
