package compare

import (
	"math"

	"wishdir/game/demo"
	"wishdir/movement/slow"
)

const (
	// searchStep is the distance between the stations at which shared way is sought.
	searchStep = 48
	// longestSought bounds, in units, the shorter of the two runs in that search, so that its cost follows the longer.
	longestSought = 1000 * searchStep
	// leastShared is the fewest units that are worth comparing.
	leastShared = 100
)

// cutToShared cuts a and b down to the longest stretch over which they go the same way. With fromStart it
// begins at the start of both.
func cutToShared(a, b *Track, fromStart bool, monitor slow.Monitor) error {
	tracks := [2]*Track{a, b}
	from, to := [2]Point{a.Points[0], b.Points[0]}, [2]Point{a.End(), b.End()}
	sure := from // as far as the two are known to go together
	if fromStart {
		sure = lastGatePassed(a, b)
	}
	var paths [2]path
	for i, t := range tracks {
		rest := &Track{Points: t.between(sure[i], to[i]), run: t.run}
		if tracks[1-i].End().travel >= t.End().travel {
			rest.shorten(fromStart)
		}
		began := rest.Points[0].travel
		for j := range rest.Points { // the clock stays as it is
			rest.Points[j].travel -= began
		}
		paths[i] = pathOf(rest, searchStep)
	}
	best, err := bestMatch(paths[0], paths[1], fromStart, monitor)
	if err != nil {
		return err
	}
	for i, t := range tracks {
		if to[i] = t.AtTime(paths[i].point(best.to[i]).Seconds); !fromStart {
			from[i] = t.AtTime(paths[i].point(best.from[i]).Seconds)
		}
	}
	least := float64(leastShared)
	if !fromStart { // two different tricks may share a doorway
		from, least = abreast(tracks, from, 1), max(least, min(a.End().travel/2, b.End().travel/2, 4*leastShared))
	}
	if to = abreast(tracks, to, -1); min(to[0].travel-from[0].travel, to[1].travel-from[1].travel) < least {
		return errNoWayInCommon
	}
	for i, t := range tracks {
		t.cut(from[i], to[i])
	}
	return nil
}

// lastGatePassed returns a and b at the last gate that is a place and that both passed, or at their starts.
func lastGatePassed(a, b *Track) [2]Point {
	if isOneLevel(a.run, b.run) && a.run.Level.Fingerprint() == b.run.Level.Fingerprint() {
		for gate := min(len(a.run.Level.Gates), len(b.run.Level.Gates)) - 1; gate >= 0; gate-- {
			mine, passed := a.run.GateSeconds(gate)
			if theirs, also := b.run.GateSeconds(gate); passed && also && isPlace(&a.run.Level.Gates[gate]) {
				return [2]Point{a.AtTime(mine - a.Began), b.AtTime(theirs - b.Began)}
			}
		}
	}
	return [2]Point{a.Points[0], b.Points[0]}
}

// shorten cuts t to longestSought: from its start if fromStart is set, or else from a demo's highlight, or up to
// a replay's end.
func (t *Track) shorten(fromStart bool) {
	first, latest := t.Points[0].travel, t.End().travel-longestSought
	if latest <= first {
		return
	}
	if recorded := demo.TrackOf(t.run); recorded != nil && !fromStart {
		tick, _ := recorded.Highlight()
		first = min(t.where(func(p *Point) float64 { return float64(p.Tick) }, float64(tick)).travel, latest)
	} else if !fromStart {
		first = latest
	}
	t.Points = t.between(t.atTravel(first), t.atTravel(first+longestSought))
}

// abreast moves one of the points at, on tracks, so that the two are side by side: onwards if way is 1, and back if −1.
func abreast(tracks [2]*Track, at [2]Point, way float64) [2]Point {
	const reach = 16
	heading := flattened(tracks[0].atTravel(at[0].travel + way*reach).At.Sub(at[0].At))
	if heading.Len() == 0 || heading.Len() > 2*reach {
		return at
	}
	lead, behind := flattened(at[0].At.Sub(at[1].At)).Dot(heading)/heading.Len(), 1
	if lead < 0 {
		behind = 0
	}
	if math.Abs(lead) > 0.01 {
		at[behind] = tracks[behind].atTravel(at[behind].travel + way*min(math.Abs(lead), 2*searchStep))
	}
	return at
}

// A match is a stretch of each of two paths, by their stations, and how well they go together.
type match struct {
	score    float64
	from, to [2]int
}

// bestMatch returns the stretches of a and b that go together best, as a local alignment of two sequences does. With
// fromStart they begin at the first stations. Otherwise they begin where both players are under way.
func bestMatch(a, b path, fromStart bool, monitor slow.Monitor) (best match, err error) {
	const skipCost, underWay = 0.3, 150 // against 1 for two stations at one place; u/s
	reach := 192.0
	if fromStart { // there is no other stretch to mistake it for
		reach = partedBy
	}
	type cell struct {
		score float64
		from  [2]int
	}
	none := cell{score: math.Inf(-1)}
	above, row, moving := make([]cell, len(b.stations)+1), make([]cell, len(b.stations)+1), make([]bool, len(b.stations))
	for j := range b.stations {
		above[j+1], moving[j] = none, b.point(j).Speed >= underWay
	}
	above[0] = none
	for i, mine := range a.stations {
		if err := monitor.Report(float64(i) / float64(len(a.stations))); err != nil {
			return best, err
		}
		mayBegin := !fromStart && a.point(i).Speed >= underWay
		row[0] = none
		for j := range b.stations {
			theirs, c, worth := &b.stations[j], above[j], -skipCost
			if apart := mine.at.Sub(theirs.at); apart.Dot(apart) < reach*reach && mine.heading.Dot(theirs.heading) > partedCosine {
				worth = 1 - apart.Len()/reach
			}
			if c.score < 0 && mayBegin && moving[j] || i+j == 0 && fromStart {
				c = cell{0, [2]int{i, j}}
			}
			if c.score += worth; c.score > best.score {
				best = match{c.score, c.from, [2]int{i, j}}
			}
			for _, skipped := range [...]*cell{&above[j+1], &row[j]} {
				if skipped.score-skipCost > c.score {
					c = cell{skipped.score - skipCost, skipped.from}
				}
			}
			row[j+1] = c
		}
		above, row = row, above
	}
	return best, nil
}
