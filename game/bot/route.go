package bot

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

func (b *Bot) done() bool { return b.onLeg >= len(b.level.Route) }

// Done reports whether the bot has reached the end of the route.
func (b *Bot) Done() bool { return b.started && b.done() }

func (b *Bot) leg() levels.Leg {
	if len(b.level.Route) == 0 {
		return levels.Leg{How: levels.Stop}
	}
	return b.level.Route[min(b.onLeg, len(b.level.Route)-1)]
}

// ends returns where a leg begins and ends.
func (b *Bot) ends(leg int) (from, to movement.Vec) {
	route, from := b.level.Route, b.level.Spots[0].Feet.Flat()
	if len(route) == 0 {
		return from, from
	}
	if leg = min(leg, len(route)-1); leg > 0 {
		from = route[leg-1].To
	}
	return from, route[leg].To
}

// direction returns the unit vector along a leg.
func (b *Bot) direction(leg int) movement.Vec {
	from, to := b.ends(leg)
	if along := to.Sub(from); along != (movement.Vec{}) {
		return along.Scale(1 / along.Len())
	}
	return movement.Direction(b.level.Spots[0].Yaw)
}

// remaining returns how far short of the end of a leg the origin is.
func (b *Bot) remaining(leg int, origin movement.Vec) float64 {
	_, to := b.ends(leg)
	return to.Sub(origin.Flat()).Dot(b.direction(leg))
}

func (b *Bot) measureRoute() *[]float64 {
	reach, covered := make([]float64, max(len(b.level.Route), 1)), 0.0
	for leg := range reach {
		from, to := b.ends(leg)
		covered += to.Sub(from).Len()
		reach[leg] = covered
	}
	return &reach
}

// progress returns the distance covered along the route.
func (b *Bot) progress(origin movement.Vec) float64 {
	return (*b.reach)[min(b.onLeg, len(*b.reach)-1)] - b.remaining(b.onLeg, origin)
}

// Progress returns the index of the leg that the bot was on at its last command,
// how far along the route it was, and the route's length.
func (b *Bot) Progress() (leg int, covered, length float64) {
	length = (*b.reach)[len(*b.reach)-1]
	if b.started {
		covered = b.progress(b.last.Origin)
	}
	return min(b.onLeg, len(*b.reach)-1), covered, length
}

// locate finds the leg that is nearest, preferring an early one.
func (b *Bot) locate(state movement.State) {
	const same = 100 // units
	nearest := math.Inf(1)
	for leg := range b.level.Route {
		from, to := b.ends(leg)
		back := min(max(b.remaining(leg, state.Origin), 0), to.Sub(from).Len())
		if distance := to.Sub(b.direction(leg).Scale(back)).Sub(state.Origin).Speed(); distance < nearest-same {
			b.onLeg, nearest = leg, distance
		}
	}
}

// advance moves on to the next leg when this one is finished.
func (b *Bot) advance(state movement.State) {
	if b.done() {
		return
	}
	finished := b.remaining(b.onLeg, state.Origin) <= 0
	switch how := b.technique(); how {
	case levels.Stop:
		finished = b.leg().To.Sub(state.Origin).Speed() < stopRadius && state.Velocity.Speed() < 5
	case levels.Leap, levels.CircleLeft, levels.CircleRight:
		finished = state.JumpLatched && !b.last.JumpLatched && b.last.OnGround
		if finished && how != levels.Leap {
			b.side, b.keySide = circleSide(how), circleSide(how)
		}
	case levels.Drop, levels.Bounce:
		finished = state.OnGround && b.inAir > 0.2
	}
	if finished {
		b.onLeg++
		if state.OnGround {
			b.plan, b.planned, b.onGround = plan{}, false, 0
		}
	}
}

// bearing returns the heading to the point that is so far ahead on the route.
// It looks no further than a place where the bot must stop or jump.
func (b *Bot) bearing(origin movement.Vec, ahead float64) float64 {
	leg := b.onLeg
	ahead -= b.remaining(leg, origin)
	for ahead > 0 && leg+1 < len(b.level.Route) && !isExact(b.techniqueOf(b.level.Route[leg])) {
		leg++
		from, to := b.ends(leg)
		ahead -= to.Sub(from).Len()
	}
	_, to := b.ends(leg)
	if b.leg().How == levels.Stop && !b.done() {
		ahead = min(ahead, 0)
	}
	return to.Add(b.direction(leg).Scale(ahead)).Sub(origin).Yaw()
}

func isCircle(how levels.Technique) bool {
	return how == levels.CircleLeft || how == levels.CircleRight
}

func isExact(how levels.Technique) bool {
	return how == levels.Stop || how == levels.Leap || how == levels.Drop
}

func (b *Bot) technique() levels.Technique { return b.techniqueOf(b.leg()) }

// techniqueOf returns a leg's technique, as far as the bot's flaw allows.
func (b *Bot) techniqueOf(leg levels.Leg) levels.Technique {
	how := leg.How
	switch b.flaw {
	case levels.NoCircleJump, levels.NoStrafing:
		if isCircle(how) {
			return levels.Leap
		}
	case levels.NoGroundTricks:
		if how == levels.ZigZag || how == levels.WallLeft || how == levels.WallRight || how == levels.Skate {
			return levels.Run
		}
	case levels.PlainStrafing:
		if how == levels.HalfBeatLeft || how == levels.HalfBeatRight || how == levels.SnapHop || how == levels.SideKey || how == levels.AirControl {
			return levels.Hop
		}
	}
	return how
}
