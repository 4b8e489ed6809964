package bot

import (
	"wishdir/levels"
	"wishdir/movement"
)

// Done reports whether the bot has reached the end of the route.
func (b *Bot) Done() bool { return b.started && b.route.Done() }

func (b *Bot) measureRoute() *[]float64 {
	reach, covered := make([]float64, max(len(b.level.Route), 1)), 0.0
	for leg := range reach {
		from, to := b.route.Ends(leg)
		covered += to.Sub(from).Len()
		reach[leg] = covered
	}
	return &reach
}

// progress returns the distance covered along the route.
func (b *Bot) progress(origin movement.Vec) float64 {
	return (*b.reach)[min(b.route.Leg, len(*b.reach)-1)] - b.route.Remaining(b.route.Leg, origin)
}

// Progress returns the index of the leg that the bot was on at its last command,
// how far along the route it was, and the route's length.
func (b *Bot) Progress() (leg int, covered, length float64) {
	length = (*b.reach)[len(*b.reach)-1]
	if b.started {
		covered = b.progress(b.last.Origin)
	}
	return min(b.route.Leg, len(*b.reach)-1), covered, length
}

// advance moves on to the next leg when this one is finished.
func (b *Bot) advance(state movement.State) {
	if b.route.Done() {
		return
	}
	jumped := state.JumpLatched && !b.last.JumpLatched && b.last.OnGround
	finished := b.route.Remaining(b.route.Leg, state.Origin) <= 0
	switch how := b.technique(); how {
	case levels.Stop:
		finished = b.route.Current().To.Sub(state.Origin).Len2D() < stopRadius && state.Velocity.Speed() < 5
	case levels.Leap, levels.CircleLeft, levels.CircleRight:
		finished = jumped
		if finished && how != levels.Leap {
			b.side, b.keySide = circleSide(how), circleSide(how)
		}
	case levels.Drop, levels.Bounce:
		finished = state.OnGround && b.inAir > 0.2
	case levels.SpinLeft, levels.SpinRight:
		if jumped {
			b.inSpin++
		}
		finished = b.inSpin > mostHops(b.level)
	}
	if finished {
		b.route.Leg, b.inSpin = b.route.Leg+1, 0
		if state.OnGround {
			b.plan, b.planned, b.onGround = plan{}, false, 0
		}
	}
}

// bearing returns the heading to the point that is so far ahead on the route.
// It looks no further than a place where the bot must stop or jump.
func (b *Bot) bearing(origin movement.Vec, ahead float64) float64 {
	return b.route.Bearing(origin, ahead, func(leg levels.Leg) bool { return isExact(b.techniqueOf(leg)) })
}

// mostHops returns the most that a gate of the level wants.
func mostHops(level *levels.Level) (hops int) {
	for i := range level.Gates {
		hops = max(hops, level.Gates[i].Hops)
	}
	return hops
}

func isCircle(how levels.LegStyle) bool {
	return how == levels.CircleLeft || how == levels.CircleRight
}

func isExact(how levels.LegStyle) bool {
	return how == levels.Stop || how == levels.Leap || how == levels.Drop
}

func (b *Bot) technique() levels.LegStyle { return b.techniqueOf(b.route.Current()) }

// techniqueOf returns a leg's technique, as far as the bot's flaw allows.
func (b *Bot) techniqueOf(leg levels.Leg) levels.LegStyle {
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
