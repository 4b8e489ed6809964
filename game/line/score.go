package line

import "wishdir/movement"

// A taste is a way to tell which runners are promising. None suits every jump, so the passes take turns.
type taste struct {
	// strict keeps to the guide, run-up and all, where others cut its corners.
	strict bool
	// foresight is the most seconds for which a runner's speed is counted as distance, and hoard is as many more that
	// count however near the goal is, and whichever way the runner is going.
	foresight, hoard float64
	// caution is the distance that each unit of peril is worth.
	caution float64
	// careful gives up time to keep clear of edges and walls, and to change keys less.
	careful bool
}

var tastes = [...]taste{
	{foresight: 0.3, hoard: 1, caution: 3},
	{foresight: 0.3, hoard: 2, caution: 4, strict: true},
	{foresight: 0.7, hoard: 1.5, caution: 3},
	{foresight: 0.3, hoard: 5, caution: 8, strict: true},
	{foresight: 0.3, hoard: 0.7, caution: 2, strict: true},
	{foresight: 0.3, hoard: 0.5},
	{foresight: 0.5, hoard: 4, caution: 5},
}

// bearingOf reads the compass for r, and notes r's place.
func (b *beam) bearingOf(r *runner) bearing {
	way := b.compass.read(&r.state, b.stage(r), r.place, float64(b.layer)*b.dt, b.strict)
	r.place = way.place
	return way
}

// rate returns r as the child that ticks of m made of the node with the index parent.
func (b *beam) rate(r *runner, parent int, m move, ticks int32) child {
	const speedShare, onwardShare = 0.6, 0.4
	c := child{parent: int32(parent), move: m, ticks: ticks, arrived: r.fate == arrived, blown: r.blown}
	if c.arrived {
		c.cost = b.costOf(r) + float64(r.risk)/(b.dt*max(r.state.Velocity.Speed(), b.Rules.Get(movement.MaxSpeed), 1))
		return c
	}
	way, velocity := b.bearingOf(r), r.state.Velocity
	speed := velocity.Speed()
	seconds := min(b.foresight, way.left/max(speed, b.Rules.Get(movement.MaxSpeed), 1))
	momentum := float64(seconds*(float64(speedShare*speed)+float64(onwardShare*velocity.Dot(way.onward)))) + float64(b.hoard*speed)
	c.cost = way.left + way.astray
	c.score = momentum - c.cost - float64(b.caution*way.peril) - float64(r.risk)
	if r.blown {
		c.score -= b.misflight(r, &way)
	}
	c.wait, c.halts = float32(way.wait), way.wait > 0 && m.style == coast && r.state.OnGround
	if c.halts {
		c.slide = float32(speed / max(b.Rules.Get(movement.Friction), 1))
	}
	c.twin, c.family = b.kinship(r)
	return c
}

// misflight returns, as a distance, what is wrong with the flight that a shot has given r, whose bearing is way. It may
// be too low for the way ahead, or carry past a target that must be stood on, or hang over it. A jump is too small for these to matter.
func (b *beam) misflight(r *runner, way *bearing) float64 {
	const shortfallCost, retrySeconds = 4, 2.5
	state, run, next := &r.state, b.Rules.Get(movement.MaxSpeed), &b.targets[b.stage(r)]
	rise, speed := max(state.Velocity.Z, 0), state.Velocity.Speed()
	peak := state.Origin.Z + float64(rise*rise)/(2*max(b.Rules.Get(movement.Gravity), 1))
	cost := float64(shortfallCost * max(0, way.height-peak))
	if !next.grounded {
		return cost
	}
	seconds, reaches := b.fallTime(state, next.at.Z)
	if !reaches {
		seconds = retrySeconds
	}
	left := max(way.left-b.leftAfter(b.stage(r)), 0)
	spare := max(0, speed-(left+LandingReach)/max(seconds, b.dt)) // of its speed
	return cost + float64(max(0, float64(run*seconds)-left)) + float64(spare*(b.hoard+b.foresight+1))
}

// leftAfter returns the straight way from the target with the index stage through the others.
func (c *course) leftAfter(stage int) (length float64) {
	for i := stage + 1; i < len(c.targets); i++ {
		length += c.targets[i].at.Sub(c.targets[i-1].at).Len2D()
	}
	return length
}

// costOf returns the ticks on the clock of r, which has arrived, and a fraction that is less the deeper in the goal it
// is. That depth is what polishing trades for the next tick. A line should not end on keys that have only just changed.
func (c *course) costOf(r *runner) float64 {
	away, ticks := r.state.Origin.Sub(c.targets[len(c.targets)-1].at).Len2D(), r.clock()
	if r.hand.held < min(c.hold, r.ticks) {
		ticks += 2 * c.hold
	}
	return float64(ticks) + away/(away+LandingReach)
}

// riskTaken returns what a careful pass holds against the tick of r that p has just played, in which the keys changed if
// newKeys is set.
func (p *player) riskTaken(r *runner, newKeys bool) (risk float32) {
	const (
		keyRisk, wallRisk, edgeRisk = 15, 25, 100
		rocketRisk                  = 150
		room                        = 20   // round a landing
		late                        = 0.04 // seconds by which a jump may be
	)
	t, body := &p.last, p.around(&r.state, false)
	if newKeys {
		risk += keyRisk
	}
	if isBlast(t.Report.Fired) {
		risk += rocketRisk
	}
	if t.Report.HitWall {
		risk += wallRisk
	}
	for _, share := range [...]float64{1, 2} {
		if t.Report.Jumped && !p.hasFloorAt(body, t.Before.Origin.Add(t.Before.Velocity.Flat().Scale(share*late))) {
			risk += edgeRisk
		}
	}
	if t.Report.Landed {
		along := levelUnit(t.After.Velocity).Scale(room)
		for _, off := range [...]movement.Vec{along, along.Scale(-1), along.Scale(-2), {X: -along.Y, Y: along.X}, {X: along.Y, Y: -along.X}} {
			if !p.hasFloorAt(body, t.After.Origin.Add(off)) {
				risk += edgeRisk
			}
		}
	}
	return risk
}
