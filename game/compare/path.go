package compare

import "wishdir/movement"

// A station is a place on a path, with its height weighted, and the unit direction of the path there.
type station struct{ at, heading movement.Vec }

// A path is a track's stations, which are step apart along it. The first and the last are at its ends.
type path struct {
	*Track
	stations []station
	step     float64
}

// pathOf returns the path of t, with stations that are about step apart.
func pathOf(t *Track, step float64) path {
	const chord = 2 // stations to each side, over which the heading is taken
	steps := max(int(t.End().travel/step+0.5), 1)
	p := path{t, make([]station, steps+1), t.End().travel / float64(steps)}
	for i := range p.stations {
		p.stations[i].at = flattened(p.point(i).At)
	}
	for i := range p.stations {
		var sum movement.Vec
		for j := max(i-chord, 0); j < min(i+chord, steps); j++ {
			if move := p.stations[j+1].at.Sub(p.stations[j].at); move.Len() < 2*p.step { // or it is a teleport
				sum = sum.Add(move)
			}
		}
		p.stations[i].heading = sum.Scale(1 / max(sum.Len(), 1e-9))
	}
	return p
}

// point returns the moment at the station with that index.
func (p path) point(station int) Point {
	if station == len(p.stations)-1 {
		return p.End()
	}
	return p.atTravel(float64(station) * p.step)
}

// abreastOf returns how far along p the place is that lies abreast of at, near the station with the index near.
func (p path) abreastOf(at movement.Vec, near int) (travel float64) {
	const reach = 6 // stations: further off it is another part of the path
	first, last := max(near-reach, 0), min(near+reach, len(p.stations)-1)
	apart := func(i int) float64 { return p.stations[i].at.Sub(at).Len() }
	for _, way := range [...]int{-1, 1} {
		for next := near + way; next >= first && next <= last && apart(next) < apart(near); next += way {
			near = next
		}
	}
	slide := at.Sub(p.stations[near].at).Dot(p.stations[near].heading)
	return float64(near)*p.step + min(max(slide, -p.step), p.step)
}
