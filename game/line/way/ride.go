package way

import (
	"math"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

func moversOf(level *levels.Level) []maps.Mover {
	if level.Stage == nil {
		return nil
	}
	return level.Stage.Movers
}

// Range returns the box of the origins at which a player would be in m, or on it, at any time.
func Range(m *movement.Mover) (low, high movement.Vec) {
	const half = 14 // just less than any player's
	low, high = m.Home, m.Home
	for _, stop := range m.Stops() {
		low = movement.Vec{X: min(low.X, stop.X), Y: min(low.Y, stop.Y), Z: min(low.Z, stop.Z)}
		high = movement.Vec{X: max(high.X, stop.X), Y: max(high.Y, stop.Y), Z: max(high.Z, stop.Z)}
	}
	return low.Add(m.Low).Sub(movement.Vec{X: half, Y: half, Z: movement.HeadHeight - 1}), high.Add(m.High).Add(movement.Vec{X: half, Y: half, Z: movement.FeetDepth + 2})
}

// Round returns the seconds that m takes to go all its way and come back, with its waits.
func Round(m *movement.Mover) (seconds float64) {
	switch m.Kind {
	case movement.Wall:
	case movement.Bobber:
		seconds = float64(m.Period)
	case movement.Train:
		for _, corner := range m.Path {
			if corner.Next >= 0 {
				seconds += float64(max(corner.Wait, 0)) + m.Path[corner.Next].Offset.Sub(corner.Offset).Len()/speedFrom(m, corner)
			}
		}
	default:
		seconds = float64(max(m.Wait, 0)) + 2*m.Away.Sub(m.Home).Len()/float64(m.Speed)
	}
	return seconds
}

// speedFrom returns how fast the train m leaves corner.
func speedFrom(m *movement.Mover, corner movement.Corner) float64 {
	if corner.Speed > 0 {
		return float64(corner.Speed)
	}
	return float64(m.Speed)
}

// A ride is the journey of a lift or a train, from its home.
type ride struct {
	*maps.Mover
	stations []station
	// wait is the seconds that it is likely to keep a player waiting.
	wait float64
}

// A station is an offset on a ride. They are at most a cell apart.
type station struct {
	offset  movement.Vec
	seconds float64 // to the next
	next    int     // its index, or −1
}

func rideOn(m *maps.Mover) *ride {
	const mostStations = 1024
	r := &ride{Mover: m}
	corners := []movement.Corner{{Offset: m.Home, Next: 1}, {Offset: m.Away, Next: -1}}
	if m.Kind == movement.Train {
		corners, r.wait = m.Path, Round(m.Mover)/2
	}
	var firsts []int // the station at each corner
	for _, corner := range corners {
		if firsts = append(firsts, len(r.stations)); corner.Next < 0 || corner.Wait < 0 {
			r.stations = append(r.stations, station{offset: corner.Offset, next: -1})
			break
		}
		to := corners[corner.Next].Offset
		length := to.Sub(corner.Offset).Len()
		count := max(math.Ceil(length/cell), 1)
		for i := 0.0; i < count; i++ {
			if len(r.stations) == mostStations {
				r.stations[mostStations-1].next = -1
				return r
			}
			r.stations = append(r.stations, station{corner.Offset.Lerp(to, i/count), length / count / speedFrom(m.Mover, corner), len(r.stations) + 1})
		}
		if corner.Next < len(firsts) {
			r.stations[len(r.stations)-1].next = firsts[corner.Next]
		}
	}
	return r
}

// stationAt returns the index of the station nearest to offset.
func (r *ride) stationAt(offset movement.Vec) (nearest uint16) {
	for i := range r.stations {
		if r.stations[i].offset.Sub(offset).Len() < r.stations[nearest].offset.Sub(offset).Len() {
			nearest = uint16(i)
		}
	}
	return nearest
}

// board has n, the node with the index i, set off on any ride that it stands on. A lift feels only those who are well inside its rim.
func (l *leg) board(i int32, n node) {
	const rim, boardingCost = 24, 100
	r := l.rides[l.sweep(n.at, up(-2)).Mover]
	if r == nil {
		return
	}
	inset := func(at, low, high float64) float64 {
		margin := min(rim, (high-low)/2)
		return min(max(at, low+margin), high-margin)
	}
	low, high, from := r.Low.Add(r.Home), r.High.Add(r.Home), n.at
	n.at = l.sweep(from, movement.Vec{X: inset(from.X, low.X, high.X) - from.X, Y: inset(from.Y, low.Y, high.Y) - from.Y}).End
	n.cost += boardingCost + n.at.Sub(from).Len() + float64(r.wait*l.run)
	n.vehicle, n.station, n.parent, n.by, n.speed = r.Part, 0, i, Ride, 0
	l.reach(from, n)
}

// rideOn carries n, the node with the index i, to the next station. It then has no floor, as the outlook's is still at home.
func (l *leg) rideOn(i int32, n node) {
	r := l.rides[n.vehicle]
	if r == nil || r.stations[n.station].next < 0 {
		return
	}
	here, from := &r.stations[n.station], n.at
	move := r.stations[here.next].offset.Sub(here.offset)
	if hit := l.sweep(from, move); hit.Fraction < 1 && hit.Mover != n.vehicle && hit.Normal != (movement.Vec{}) {
		return
	}
	n.at, n.station, n.parent, n.by, n.speed = from.Add(move), uint16(here.next), i, Ride, 0
	n.cost += max(float64(here.seconds*l.run), move.Len())
	l.reach(from, n)
}
