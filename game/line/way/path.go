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
	Ride // on a lift or a train
)

// String returns the name of l, in lower case.
func (l Link) String() string {
	return [...]string{"walk", "climb", "jump", "drop", "swim", "pad", "teleport", "ride"}[l]
}

// A Point is a place on a way.
type Point struct {
	Origin movement.Vec
	By     Link // how it is reached
	// Passed counts the goals that have been passed, here or before, and Errands the buttons, triggers and items that it has gone to.
	Passed, Errands int
}

// isOnLegOf reports whether no goal and no errand lies between p and other.
func (p Point) isOnLegOf(other Point) bool {
	return p.Passed == other.Passed && p.Errands == other.Errands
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

	outlooks []*outlook // by the number of errands
}

// Length returns how long w is as seen from above, with nothing for its teleports.
func (w *Way) Length() (length float64) {
	for i := 1; i < len(w.Points); i++ {
		if w.Points[i].By != Teleport {
			length += w.Points[i].Origin.Sub(w.Points[i-1].Origin).Len2D()
		}
	}
	return length
}

// A Leap is a part of a way that is not on foot, and that a player may turn out not to make.
type Leap struct {
	From, To    movement.Vec // origins
	First, Last int          // the indices of those among the way's points
}

// resembles reports whether a leap between the origins from and to is much the same as l, but for its length.
func (l *Leap) resembles(from, to movement.Vec) bool {
	const near, storey = 112, 32
	same := func(a, b movement.Vec) bool { return a.Sub(b).Len2D() < near && max(a.Z-b.Z, b.Z-a.Z) < storey }
	if length, other := l.To.Sub(l.From).Len2D(), to.Sub(from).Flat(); other.Len2D() > length/2 {
		to = to.Sub(other.Scale(1 - length/other.Len2D()))
	}
	return same(l.From, from) && same(l.To, to)
}

// wayAlong makes a way of trail.
func wayAlong(trail trail) Way {
	way, passed, errands, began := Way{outlooks: trail.outlooks}, 0, 0, 0
	for i, n := range trail.nodes {
		if n.arrived {
			passed++
		} else if n.works {
			errands++
		}
		way.Points = append(way.Points, Point{n.at, n.by, passed, errands})
		if n.medium == inAir && i < len(trail.nodes)-1 {
			continue
		}
		if from := &trail.nodes[began]; i > began && n.by != Walk && n.by != Swim && n.by != Ride {
			way.Leaps = append(way.Leaps, Leap{From: from.at, To: n.at, First: began, Last: i})
		}
		began = i
	}
	return way
}
