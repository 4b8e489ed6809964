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
}

// A Leap is a part of a way that is not on foot, and that a player may turn out not to make.
type Leap struct {
	From, To    movement.Vec // origins
	First, Last int          // the indices of those among the way's points
	// Speed is the speed that it is begun with, and Lacks how much of that the way up to it does not give.
	Speed, Lacks float64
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
			if trail[began+1].by == Jump {
				leap.Lacks = max(leap.Speed-f.afterRun(from.speed, 2*cell), 0)
			}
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
	line, l := make([]movement.Vec, 0, len(points)), leg{Finder: f}
	for i, at := 1, from; i < len(points); i++ {
		end, _ := f.stride(at, move)
		state := movement.State{Origin: end.at}
		f.level.World.Touch(&f.rules, &state, &l.touched)
		if f.level.Race != nil {
			l.later = f.goals[min(points[0].Passed+1, len(f.goals)):]
		}
		if end.blocked || !end.stands() || l.touched.Teleported || l.touched.Launched || l.isFatal(at, &node{at: end.at}) || l.isDeep(end.at) {
			return false
		}
		at, line = end.at, append(line, end.at)
	}
	if line[len(line)-1].Sub(to).Len() > movement.StepHeight {
		return false
	}
	for i, at := range line[:len(line)-1] {
		points[i+1].Origin = at
	}
	return true
}
