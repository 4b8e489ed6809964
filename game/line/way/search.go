package way

import (
	"math"

	"wishdir/movement"
	"wishdir/movement/slow"
)

// greed is the weight of the distance that is left. A little over 1 saves much time, and costs little length.
const greed = 1.1

// lateness is how much dearer than the best an arrival may be for the next leg to start from it as well.
const lateness = 160

// A leg is the search for the way to one goal: A* over places that are found as it goes.
type leg struct {
	*Finder
	// trails has the nodes that lead to each of its starts, and end with that. The start is also its node of the same index.
	trails  [][]node
	goal    Goal
	isLast  bool
	later   []Goal // those that must not be passed yet
	beacons beacons
	grain

	nodes   []node
	known   map[uint64]int32   // the node on the ground or in water that has each key
	carries map[uint64]float32 // the furthest that a flight with each key has gone on for
	spare   []int32            // the nodes that have been outflown, and can be used again
	open    queue
	nearest int32 // of the nodes on the ground
	least   float64
	touched movement.Report
}

// search goes out from the starts, and returns the nodes that pass the goal, the cheapest first.
func (l *leg) search(monitor slow.Monitor) (arrivals []int32, err error) {
	const reportEvery, mostArrivals = 64, 64
	l.nodes, l.open, l.nearest, l.least = l.nodes[:0], l.open[:0], 0, math.Inf(1)
	l.spare = l.spare[:0]
	clear(l.known)
	clear(l.carries)
	for _, trail := range l.trails {
		start := trail[len(trail)-1]
		start.parent, start.takeOff = -1, int32(len(l.nodes))
		start.arrived, start.closed, start.homes, start.lingers, start.works = false, false, false, false, false
		l.nodes = append(l.nodes, start)
		l.open.push(entry{start.cost, start.takeOff})
	}
	limit := math.Inf(1)
	for turn := 0; len(l.open) > 0 && len(l.nodes) < l.mostNodes && len(arrivals) < mostArrivals; turn++ {
		if turn%reportEvery == 0 {
			if err := monitor.Report(float64(len(l.nodes)) / float64(l.mostNodes)); err != nil {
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
		case n.arrived && l.isLast:
			return []int32{next.node}, nil
		case n.arrived:
			arrivals, limit = append(arrivals, next.node), min(limit, next.promise+lateness)
		case n.medium == inAir && n.parent >= 0 && l.isOutflown(&n):
			l.spare = append(l.spare, next.node)
		case n.medium == inAir && n.homes:
			l.glideHome(next.node, n)
		case n.medium == inAir:
			key := l.key(&n)
			l.carries[key] = max(l.carries[key], l.carry(&n))
			l.fly(next.node, n)
		case n.medium == inWater:
			l.swim(next.node, n)
		case n.vehicle != 0:
			l.rideOn(next.node, n)
			n.vehicle = 0
			l.walk(next.node, n)
		default:
			if l.walk(next.node, n); len(l.rides) > 0 {
				l.board(next.node, n)
			}
		}
	}
	return arrivals, nil
}

// isOutflown reports whether a flight like n, and no dearer, has gone about as far.
func (l *leg) isOutflown(n *node) bool {
	const further = 1.08
	return !n.lingers && !n.homes && l.carry(n) <= further*l.carries[l.key(n)]
}

// room returns the index of an unused node.
func (l *leg) room() (i int32) {
	if last := len(l.spare) - 1; last >= 0 {
		i, l.spare = l.spare[last], l.spare[:last]
		return i
	}
	l.nodes = append(l.nodes, node{})
	return int32(len(l.nodes) - 1)
}

// keep adds n unless a node like it is as good.
func (l *leg) keep(n node) {
	var i int32
	if n.medium != onGround {
		n.vehicle = 0
	}
	if n.medium == inAir && !n.arrived {
		if l.isOutflown(&n) {
			return
		}
		i = l.room()
	} else if rival, seen := l.known[l.key(&n)]; !seen {
		i = l.room()
		l.known[l.key(&n)] = i
	} else if i = rival; l.nodes[i].closed || l.nodes[i].cost <= n.cost {
		return
	}
	n.closed = false
	l.nodes[i] = n
	left := 0.0
	if !n.arrived {
		left = l.beacons.distance(n.at)
	}
	if n.medium == onGround && n.vehicle == 0 && left < l.least {
		l.nearest, l.least = i, left
	}
	l.open.push(entry{n.cost + float64(greed*left), i})
}
