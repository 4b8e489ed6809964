package way

import "wishdir/movement"

// A Link is how a player gets from one point of a way to the next.
type Link uint8

// The links.
const (
	Walk  Link = iota // or hop: there is floor all the way
	Climb             // a jump up on to a ledge
	Jump
	Drop // off an edge, down a steep slope, or from a teleporter's exit
	Swim
	Pad
	Teleport
)

// String returns the name of l, in lower case.
func (l Link) String() string {
	return [...]string{"walk", "climb", "jump", "drop", "swim", "pad", "teleport"}[l]
}

// A Point is a place on a way.
type Point struct {
	Origin movement.Vec
	By     Link // how it is reached
	// Passed counts the goals that have been passed, here or before.
	Passed int
}

// A Way leads from a start through goals. Its points are about a cell apart, except across a teleport.
type Way struct {
	Points []Point
	// Leaps are its flights and climbs, in order.
	Leaps []Leap
	// Whole says that it passes every goal.
	Whole bool
	// Turn, unless it is 0, is the index of the point at which a run-up begins. The way may double back there.
	Turn int
}

// A Leap is a part of a way that is not on foot, and that a player may turn out not to make.
type Leap struct {
	From, To    movement.Vec // origins
	First, Last int          // the indices of those among the way's points
	// Speed is about the speed that it is begun with.
	Speed float64
	// NeedsRunUp says that the way up to it does not give that speed.
	NeedsRunUp bool
}

// resembles reports whether a leap between the origins from and to is much the same as l.
func (l *Leap) resembles(from, to movement.Vec) bool {
	const near, storey = 112, 32
	same := func(a, b movement.Vec) bool { return a.Sub(b).Len2D() < near && max(a.Z-b.Z, b.Z-a.Z) < storey }
	return same(l.From, from) && same(l.To, to)
}

// wayAlong makes a way of trail.
func (f *Finder) wayAlong(trail []node) (way Way) {
	passed, began := 0, 0
	for i, n := range trail {
		if n.arrived {
			passed++
		}
		way.Points = append(way.Points, Point{n.at, n.by, passed})
		if n.medium == inAir && i < len(trail)-1 {
			continue
		}
		if from := &trail[began]; i > began && n.by != Walk && n.by != Swim {
			leap := Leap{From: from.at, To: n.at, First: began, Last: i, Speed: trail[began+1].speed}
			leap.NeedsRunUp = trail[began+1].by == Jump && leap.Speed > (1+daring[1])/2*f.afterRun(from.speed, cell)
			way.Leaps = append(way.Leaps, leap)
		}
		began = i
	}
	f.straighten(way.Points)
	return way
}

// straighten takes the grid's corners out of the walks among points, where the straight line can be walked.
func (f *Finder) straighten(points []Point) {
	const longest = 16
	for first := 0; first < len(points)-2; {
		last := first + 1
		for last+1 < len(points) && last-first < longest && points[last].By == Walk && points[last+1].By == Walk && points[last].Passed == points[first].Passed {
			last++
		}
		for last > first+1 && !f.walkStraight(points[first:last+1]) {
			last--
		}
		first = last
	}
}

// walkStraight moves points on to the line between the first and the last, and reports true, if that is a plain walk.
func (f *Finder) walkStraight(points []Point) bool {
	from, to := points[0].Origin, points[len(points)-1].Origin
	move := to.Sub(from).Flat().Scale(1 / float64(len(points)-1))
	line := make([]movement.Vec, 0, len(points))
	for at, plain := from, true; len(line) < len(points)-1; line = append(line, at) {
		if at, plain = f.plainStride(at, move, f.goals[min(points[0].Passed+1, len(f.goals)):]); !plain {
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
