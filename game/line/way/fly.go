package way

import (
	"math"

	"wishdir/movement"
)

// The costs of flights beyond their length, in units of the way.
const (
	jumpCost      = 24
	rampJumpCost  = 80
	runUpCost     = 1.2  // for each unit of run-up that the way has not given
	turnCost      = 6    // for each point of the compass
	tightTurnCost = 1200 // for each second more than a turn has been given
	doubtCost     = 1500
)

// drift returns the speed at which a careful jump is made, and which any flight can reach.
func (a *athlete) drift() float64 { return float64(0.55 * a.run) }

// daring lists how many times faster than the way has allowed a jump may be taken, at the cost of a run-up.
var daring = [...]float64{1, 1.15, 1.35, 1.65}

// takeOff begins flights at the origin from, close to n, the node with the index i, along a point of the compass and those
// beside it. overDrop says that they may begin without a jump.
func (l *leg) takeOff(i int32, n node, from movement.Vec, point int, overDrop bool) {
	approach := from.Sub(n.at).Len2D()
	speed := l.afterRun(l.speedTowards(&n, headings[point]), approach)
	launch := func(heading movement.Vec, by Link, speed, extra float64) {
		flight := node{at: from, heading: heading, speed: speed, cost: n.cost + approach + extra, takeOff: i, by: by, medium: inAir}
		if by == Jump {
			flight.rise = jumpSpeed
		}
		l.glide(i, flight)
	}
	launch(headings[point], Jump, l.drift(), jumpCost)
	if overDrop {
		launch(headings[point], Drop, l.drift(), 0)
		launch(headings[point], Drop, speed, 0)
	}
	for _, b := range l.blasts {
		l.glide(i, node{at: from, heading: headings[point], speed: speed + b.push, rise: b.rise, cost: n.cost + approach + b.cost, fired: b.weapons, takeOff: i, by: Jump, medium: inAir})
	}
	for _, aside := range [...]int{0, 1, len(headings) - 1} {
		for _, times := range daring {
			wanted := float64(speed * times)
			launch(headings[(point+aside)%len(headings)], Jump, wanted, jumpCost+runUpCost*l.runUp(speed, wanted)/l.boldness)
		}
	}
}

// jumpOffRamp begins a flight along heading at end, which is up a ramp from n, the node with the index i.
func (l *leg) jumpOffRamp(i int32, n node, end footfall, heading movement.Vec) {
	velocity := clip(heading.Scale(l.speedTowards(&n, heading)), end.floor)
	if speed := velocity.Speed(); speed > 0 {
		cost := n.cost + end.at.Sub(n.at).Len2D() + rampJumpCost
		l.glide(i, node{at: end.at, heading: heading, speed: speed, rise: velocity.Z + jumpSpeed, cost: cost, takeOff: i, by: Jump, medium: inAir})
	}
}

// fly makes every move from n, the node with the index i, which is in the air.
func (l *leg) fly(i int32, n node) {
	if n.by == Teleport {
		n.by = Drop
	}
	lingered := n.lingers
	n.lingers = true
	l.glide(i, n)
	n.lingers = false
	if n.rise < 0 {
		l.landShort(i, n)
	}
	l.aim(i, n)
	slow := l.drift()
	switch {
	case n.speed < slow:
		for point := 0; point < len(headings); point += 2 {
			steered := n
			steered.heading, steered.speed, steered.cost = headings[point], slow, n.cost+jumpCost
			l.glide(i, steered)
		}
	case !lingered || n.rise >= plunge:
		for _, points := range l.turns {
			l.glide(i, l.turned(n, points))
		}
	}
}

// turned returns the flight n after a turn to the left by some points of the compass.
func (l *leg) turned(n node, points int) node {
	const radiansPerPoint = math.Pi / 8
	turn, size := headings[(points+len(headings))%len(headings)], float64(max(points, -points))
	n.heading = n.heading.Scale(turn.X).Add(movement.Vec{X: -n.heading.Y, Y: n.heading.X}.Scale(turn.Y))
	left := float64(n.slack) - size*radiansPerPoint*n.speed/l.swerve
	n.slack, n.cost = float32(max(left, 0)), n.cost+float64(turnCost*size)+float64(tightTurnCost*max(-left, 0))
	return n
}

// glide carries on the flight n, from the node with the index i, into the next cell or on to a floor.
func (l *leg) glide(i int32, n node) {
	const longest, mostHeight = 0.25, 48
	seconds := min(across(n.heading).Len2D()/max(n.speed, 1), longest, mostHeight/max(n.rise, -n.rise, 1))
	from, fall := n.at, float64(l.gravity*seconds)
	move := n.heading.Scale(n.speed * seconds).Add(up(float64((n.rise - float64(fall/2)) * seconds)))
	n.parent, n.rise, n.slack = i, n.rise-fall, min(n.slack+float32(seconds), longest)
	for range 3 {
		hit := l.sweep(n.at, move)
		n.at, move = hit.End, move.Scale(1-hit.Fraction)
		if hit.Fraction == 1 {
			break
		}
		if hit.Normal.Z >= steepest && n.rise <= jumpSpeed {
			n.medium = onGround
			break
		}
		if hit.Normal.Z > -steepest && n.rise <= 0 {
			if lip := l.pace(n.at, n.heading.Scale(4), l.airStep); lip.stands() && !lip.blocked && lip.at.Z >= n.at.Z {
				n.at, n.medium = lip.at, onGround
				break
			}
		}
		velocity := clip(n.heading.Scale(n.speed).Add(up(n.rise)), hit.Normal)
		move, n.speed, n.rise = clip(move, hit.Normal), velocity.Speed(), velocity.Z
		if n.speed > 1 {
			n.heading = velocity.Flat().Scale(1 / n.speed)
		}
	}
	length := n.at.Sub(from).Len2D()
	n.cost += max(length, float64(0.75*l.run*seconds))
	if n.speed > l.drift() {
		n.speed = l.afterFlight(n.speed, length)
	}
	if n.medium == onGround {
		l.land(&n)
	}
	n.lingers = n.lingers && n.at.Sub(from).Len() > 1 && l.sharesKey(n, &l.nodes[i])
	l.reach(from, n)
}

// sharesKey reports whether the flight n has the key of parent. Height does not count in a plunge, as a flight could otherwise
// be outflown in every layer and never get across its cell.
func (l *leg) sharesKey(n node, parent *node) bool {
	if n.rise < plunge && n.speed >= l.drift() {
		n.at.Z = parent.at.Z
	}
	return l.key(&n) == l.key(parent)
}

// landShort ends the flight n, the node with the index i, on the floor just below it, as a slower flight would.
func (l *leg) landShort(i int32, n node) {
	const deepest = 80 // no trigger that matters fits between two boxes this far apart
	// A rocket jump outflies the weaker ones that would land here, from much higher up.
	if hit := l.sweep(n.at, up(-max(deepest, l.blastHeight))); hit.Normal.Z >= steepest {
		n.cost += float64((n.at.Z - hit.End.Z) * 0.5)
		n.at, n.parent, n.medium = hit.End, i, onGround
		l.land(&n)
		l.reach(n.at, n)
	}
}

// land finishes the flight that has brought n to the ground.
func (l *leg) land(n *node) {
	n.rise, n.homes = 0, false
	for _, doubt := range l.doubts {
		if doubt.resembles(l.nodes[n.takeOff].at, n.at) {
			n.cost += doubtCost
		}
	}
}
