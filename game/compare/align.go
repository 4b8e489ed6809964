package compare

import (
	"math"

	"wishdir/movement/slow"
)

const (
	// Paths are lined up at stations that are stationStep units apart, or further if there would be over mostStations.
	stationStep, mostStations = 16, 2000
	// Two paths have parted where they are over partedBy units apart, or head over 60° apart.
	partedBy, partedCosine = 512, 0.5
)

// A Meeting is the two runs at one place.
type Meeting struct {
	// Seconds are their clocks there.
	Seconds [2]float64

	travel [2]float64
	// near is the distance between the paths here, and apart the greatest since the meeting before.
	near, apart float64
	// bridged says that the paths have parted here, so that the two are only as far along their own ways.
	bridged bool
}

// Gap returns how many seconds later the first run came here than the second.
func (m *Meeting) Gap() float64 { return m.Seconds[0] - m.Seconds[1] }

// lineUp returns a meeting for each station of a, from the starts of a and b to their ends. Neither clock ever goes back.
func lineUp(first, second *Track, monitor slow.Monitor) ([]Meeting, error) {
	step := max(stationStep, max(first.End().travel, second.End().travel)/mostStations)
	a, b := pathOf(first, step), pathOf(second, step)
	partners, err := warp(a, b, monitor)
	if err != nil {
		return nil, err
	}
	meetings := make([]Meeting, len(a.stations))
	for i, mine := range a.stations {
		m, nearest, least := &meetings[i], 0, math.Inf(1)
		for j := partners[i][0]; j <= partners[i][1]; j++ {
			apart := mine.at.Sub(b.stations[j].at).Len()
			if m.apart = max(m.apart, apart); apart < least {
				nearest, least = j, apart
			}
		}
		m.near, m.bridged = least, least > partedBy || mine.heading.Dot(b.stations[nearest].heading) < partedCosine
		m.travel = [2]float64{float64(i) * a.step, min(b.abreastOf(mine.at, nearest), second.End().travel)}
	}
	start, end := &meetings[0], &meetings[len(meetings)-1]
	start.travel[1], end.travel[1], start.bridged, end.bridged = 0, second.End().travel, false, false
	dropChanceMeetings(meetings)
	bridge(meetings)
	for i := range meetings {
		meetings[i].Seconds = [2]float64{a.point(i).Seconds, second.atTravel(meetings[i].travel[1]).Seconds}
	}
	end.Seconds[1] = second.End().Seconds
	return meetings, nil
}

// dropChanceMeetings bridges the short spells, between two partings, in which the paths head the same way but never come close.
func dropChanceMeetings(meetings []Meeting) {
	const short, meets = 256, 48 // units
	for from := 1; from < len(meetings); from++ {
		to, nearest := from, math.Inf(1)
		for ; to < len(meetings) && !meetings[to].bridged; to++ {
			nearest = min(nearest, meetings[to].near)
		}
		if to > from && to < len(meetings) && meetings[from-1].bridged && nearest > meets {
			first, last := &meetings[from], &meetings[to-1]
			for i := from; i < to && min(last.travel[0]-first.travel[0], last.travel[1]-first.travel[1]) < short; i++ {
				meetings[i].bridged = true
			}
		}
		from = to
	}
}

// bridge puts the second run, at each of meetings that is bridged, as far along its way as the first is along its own.
// It never lets the second go back.
func bridge(meetings []Meeting) {
	from := 0
	for to := 1; to < len(meetings); to++ {
		if meetings[to].bridged {
			continue
		}
		meetings[to].travel[1] = max(meetings[to].travel[1], meetings[from].travel[1])
		left, way := meetings[from].travel[1], meetings[to].travel[1]-meetings[from].travel[1]
		for i := from + 1; i < to; i++ {
			meetings[i].travel[1] = left + way*float64(i-from)/float64(to-from)
		}
		from = to
	}
}

// warp pairs the stations of a and b in order, start with start and end with end, so that the sum of their distances
// is least: dynamic time warping. It returns the first and the last partner of each station of a.
func warp(a, b path, monitor slow.Monitor) ([][2]int, error) {
	const both, onlyA, onlyB = 0, 1, 2 // which stepped on
	width := len(b.stations)
	moves, above, row := make([]uint8, len(a.stations)*width), make([]float64, width+1), make([]float64, width+1)
	for j := range b.stations {
		above[j+1] = math.Inf(1)
	}
	for i, mine := range a.stations {
		if err := monitor.Report(float64(i) / float64(len(a.stations))); err != nil {
			return nil, err
		}
		row[0] = math.Inf(1)
		moved := moves[i*width:][:width]
		for j := range moved {
			theirs := &b.stations[j].at
			x, y, z := mine.at.X-theirs.X, mine.at.Y-theirs.Y, mine.at.Z-theirs.Z
			apart := math.Sqrt(x*x + y*y + z*z)
			least, move := above[j]+apart, uint8(both) // a step of both counts twice
			if above[j+1] < least {
				least, move = above[j+1], onlyA
			}
			if row[j] < least {
				least, move = row[j], onlyB
			}
			row[j+1], moved[j] = least+apart, move
		}
		above, row = row, above
	}
	partners := make([][2]int, len(a.stations))
	for i, j := len(partners)-1, width-1; i >= 0; i-- {
		last := j
		for moves[i*width+j] == onlyB {
			j--
		}
		if partners[i] = [2]int{j, last}; moves[i*width+j] == both {
			j--
		}
	}
	return partners, nil
}
