package way

import (
	"container/heap"
	"math"

	"wishdir/movement"
	"wishdir/movement/slow"
)

const (
	// cell is the side of the squares in each of which one place of a kind is kept, and the length of a move.
	cell = 32
	// mostNodes bounds the time and the memory of one leg.
	mostNodes = 400_000
	// lateness is how much dearer than the best an arrival may be for the next leg to start from it as well.
	lateness = 160
)

// A node is a place that has been reached, and how.
type node struct {
	at      movement.Vec
	heading movement.Vec // level, and of length 1
	speed   float64      // along heading: in a flight the true one, and otherwise what could have been gained by now
	rise    float64      // the vertical speed in a flight
	cost    float64
	parent  int32 // −1 at a start
	takeOff int32 // in a flight, the node from which it began
	by      Link
	medium  medium
	steered bool // the flight may gain speed and turn
	arrived bool // it has passed the leg's goal
	closed  bool
}

// A medium is what holds a player up.
type medium uint8

const (
	onGround medium = iota
	inAir
	inWater
)

// key is the same for nodes that are so alike that only the cheapest is kept.
func (n *node) key() uint64 {
	const layer, riseStep, speedStep, plunge = 20, 140, 80, -420
	index := func(value, step float64, bits int) uint64 {
		return uint64(int64(math.Floor(value/step))) & (1<<bits - 1)
	}
	key := index(n.at.X, cell, 15) | index(n.at.Y, cell, 15)<<15 | index(n.at.Z, layer, 15)<<30 | uint64(n.medium)<<45
	if n.arrived {
		key |= 1 << 47
	}
	if n.medium != inAir {
		return key
	}
	key |= index(-n.rise, riseStep, 6)<<48 | index(n.speed, speedStep, 5)<<54
	if n.rise > plunge {
		key |= octant(n.heading) << 59
	}
	return key
}

// octant numbers the eighths of the compass that are centred on the axes and the diagonals, within four bits.
func octant(heading movement.Vec) uint64 {
	const lean = 0.38 // just under the sine of 22.5°
	side := func(part float64) uint64 {
		switch {
		case part > lean:
			return 1
		case part < -lean:
			return 2
		}
		return 0
	}
	return side(heading.X)<<2 | side(heading.Y)
}

// A leg is the search for the way to one goal: A* over places that are found as it goes.
type leg struct {
	*Finder
	goal    Goal
	later   []Goal // those that must not be passed yet
	beacons beacons
	greed   float64 // the weight of the distance that is left

	nodes   []node
	known   map[uint64]int32
	open    queue
	nearest int32 // of the nodes on the ground
	least   float64
	touched movement.Report
}

// search goes out from starts, and returns the nodes that pass the goal, the cheapest first.
func (l *leg) search(starts []node, monitor slow.Monitor) (arrivals []int32, err error) {
	const reportEvery, mostArrivals = 128, 64
	l.nodes, l.open, l.nearest, l.least = l.nodes[:0], l.open[:0], 0, math.Inf(1)
	clear(l.known)
	for _, start := range starts {
		start.parent, start.takeOff, start.arrived, start.closed = -1, int32(len(l.nodes)), false, false
		l.nodes = append(l.nodes, start)
		l.open.push(entry{start.cost, start.takeOff})
	}
	limit := math.Inf(1)
	for turn := 0; len(l.open) > 0 && len(l.nodes) < mostNodes && len(arrivals) < mostArrivals; turn++ {
		if turn%reportEvery == 0 {
			if err := monitor.Report(float64(len(l.nodes)) / mostNodes); err != nil {
				return nil, err
			}
		}
		next := l.open.pop()
		if next.promise > limit {
			break
		}
		if l.nodes[next.node].closed {
			continue
		}
		l.nodes[next.node].closed = true
		switch n := l.nodes[next.node]; {
		case n.arrived && len(l.later) == 0:
			return []int32{next.node}, nil
		case n.arrived:
			arrivals, limit = append(arrivals, next.node), min(limit, next.promise+lateness)
		case n.medium == inAir:
			l.fly(next.node, n)
		case n.medium == inWater:
			l.swim(next.node, n)
		default:
			l.walk(next.node, n)
		}
	}
	return arrivals, nil
}

// keep adds n unless a node like it is as cheap.
func (l *leg) keep(n node) {
	key := n.key()
	i, seen := l.known[key]
	switch {
	case !seen:
		i = int32(len(l.nodes))
		l.known[key], l.nodes = i, append(l.nodes, n)
	case l.nodes[i].closed || l.nodes[i].cost <= n.cost:
		return
	}
	n.closed = false
	l.nodes[i] = n
	left := 0.0
	if !n.arrived {
		left = l.beacons.distance(n.at)
	}
	if n.medium == onGround && left < l.least {
		l.nearest, l.least = i, left
	}
	l.open.push(entry{n.cost + float64(l.greed*left), i})
}

// reach has the world act on n, which has come from the origin from, and keeps what is left of it. It reports whether
// that is nothing out of the ordinary: no hazard, pad or teleporter.
func (l *leg) reach(from movement.Vec, n node) (plain bool) {
	state := movement.State{Origin: n.at}
	l.touched = movement.Report{}
	l.level.World.Touch(&l.rules, &state, &l.touched)
	n.arrived = l.goal.passed(from, n.at, n.medium == onGround, &l.touched)
	if l.isFatal(from, &n) {
		return false
	}
	switch {
	case l.touched.Teleported:
		if l.level.World.Blocked(l.rules.Ruleset(), state.Origin) {
			state.Origin, _ = l.level.World.Free(&l.rules, state.Origin)
		}
		n.at, n.by = state.Origin, Teleport
	case l.touched.Launched:
		n.by = Pad
	default:
		if n.rise <= 0 && l.isDeep(n.at) {
			n.medium, n.rise, n.speed = inWater, 0, 0
		} else if n.medium == inWater {
			n.medium = inAir
		}
		l.keep(n)
		return true
	}
	n.medium, n.steered, n.takeOff, n.speed, n.rise = inAir, true, n.parent, state.Velocity.Speed(), state.Velocity.Z
	if n.speed > 0 {
		n.heading = state.Velocity.Flat().Scale(1 / n.speed)
	}
	l.keep(n)
	return false
}

// isFatal reports whether the run ends at n, which has come from the origin from and touched l.touched.
func (l *leg) isFatal(from movement.Vec, n *node) bool {
	if l.touched.Killed || l.touched.Forbidden || n.at.Z-movement.FeetDepth < l.level.FallZ {
		return true
	}
	liquid := l.level.World.LiquidAt(n.at.Add(movement.Vec{Z: 1 - movement.FeetDepth}))
	if liquid == movement.Lava || liquid == movement.Slime && l.level.Race != nil {
		return true
	}
	if l.level.Race != nil && !n.arrived {
		for _, goal := range l.later {
			if goal.passed(from, n.at, true, &l.touched) {
				return true
			}
		}
	}
	return false
}

// isDeep reports whether a player at origin swims.
func (l *leg) isDeep(origin movement.Vec) bool {
	const waist = 4
	return l.level.World.LiquidAt(origin.Add(movement.Vec{Z: waist})) != movement.NoLiquid
}

// An entry is a node that waits its turn.
type entry struct {
	promise float64 // its cost, and an estimate of the rest
	node    int32
}

// A queue is a heap with the most promising entry first.
type queue []entry

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].promise < q[j].promise }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }

// Push and Pop only change the length, so that no entry is boxed.
func (q *queue) Push(any) { *q = append(*q, entry{promise: math.Inf(1)}) }
func (q *queue) Pop() any { *q = (*q)[:len(*q)-1]; return nil }

func (q *queue) push(e entry) {
	q.Push(nil)
	(*q)[len(*q)-1] = e
	heap.Fix(q, len(*q)-1)
}

func (q *queue) pop() entry {
	first := (*q)[0]
	heap.Pop(q)
	return first
}
