package way

import (
	"math"

	"wishdir/movement"
)

// isCloseToGoal reports whether the flight n is close to the goal, and that is a gate.
func (l *leg) isCloseToGoal(n *node) bool {
	const reach = 6 * cell
	return l.goal.Gate != nil && l.beacons[0].nearest(n.at).Sub(n.at).Len() <= reach
}

// aim steers the flight n, the node with the index i, at the middle of a goal that is close and no higher than it gets. A
// goal may be smaller than the spaces between flights.
func (l *leg) aim(i int32, n node) {
	if !l.isCloseToGoal(&n) {
		return
	}
	goal := &l.beacons[0].area
	fall := n.at.Z - max(goal.low.Z, min(goal.high.Z, n.at.Z)-movement.StepHeight)
	square := float64(n.rise*n.rise) + float64(2*l.gravity*fall)
	way := l.goal.Gate.Outline.Centre().Sub(n.at).Flat()
	if square <= 0 || way.Len2D() < 1 {
		return
	}
	seconds := (n.rise + math.Sqrt(square)) / l.gravity
	if seconds <= 0 || way.Len2D() > max(n.speed, l.drift())*seconds {
		return
	}
	change := way.Scale(1 / seconds).Sub(n.heading.Scale(n.speed)).Len2D()
	n.cost += turnCost + float64(tightTurnCost*max(2*change/l.swerve-seconds, 0))
	n.heading, n.speed, n.homes = way.Scale(1/way.Len2D()), way.Len2D()/seconds, true
	l.glide(i, n)
}

// glideHome carries on the flight n, the node with the index i, which has been aimed, until it has missed.
func (l *leg) glideHome(i int32, n node) {
	if l.isCloseToGoal(&n) && n.at.Sub(l.nodes[n.parent].at).Len() > 1 {
		l.glide(i, n)
	}
}
