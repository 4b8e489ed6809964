package way

import (
	"wishdir/movement"
	"wishdir/movement/slow"
)

// straighten takes the grid's corners out of the walks of way, where the straight line can be walked. The
// error is that of monitor.
func (f *Finder) straighten(way *Way, monitor slow.Monitor) error {
	const longest = 48
	points := way.Points
	for first := 0; first < len(points)-2; {
		if err := monitor.Report(float64(first) / float64(len(points))); err != nil {
			return err
		}
		last := first + 1
		for last+1 < len(points) && last-first < longest && points[last].By == Walk && points[last+1].By == Walk && points[last].isOnLegOf(points[first]) {
			last++
		}
		for last > first+1 && !f.under(way.outlooks[points[first].Errands]).walkStraight(points[first:last+1]) {
			last--
		}
		first = last
	}
	return nil
}

// walkStraight moves points on to the line between the first and the last, and reports true, if that is a plain walk.
func (f *Finder) walkStraight(points []Point) bool {
	from, to := points[0].Origin, points[len(points)-1].Origin
	move := to.Sub(from).Flat().Scale(1 / float64(len(points)-1))
	line := make([]movement.Vec, 0, len(points))
	for at, plain := from, true; len(line) < len(points)-1; line = append(line, at) {
		if at, plain = f.plainStride(at, move, f.later(points[0].Passed)); !plain {
			return false
		}
	}
	if line[len(line)-1].Sub(to).Len() > movement.StepHeight {
		return false
	}
	for i, at := range line[:len(line)-1] {
		points[i+1].Origin = at
	}
	return true
}

// plainStride returns where move takes a walker at from, and reports whether nothing is in the way, or at the end but a floor.
// The goals that are later are not to be passed yet.
func (f *Finder) plainStride(from, move movement.Vec, later []Goal) (movement.Vec, bool) {
	end, _ := f.stride(from, move)
	l := leg{Finder: f, later: later}
	f.level.World.Touch(&f.rules, &movement.State{Origin: end.at}, &l.touched)
	moved := l.touched.Teleported || l.touched.Launched
	return end.at, !end.blocked && end.stands() && !moved && !l.isFatal(from, &node{at: end.at}) && !l.isDeep(end.at)
}
