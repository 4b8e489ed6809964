package coach

import (
	"math"

	"wishdir/game"
	"wishdir/movement"
)

// explainMiss explains the miss that ended a, at a level that is one jump. The same keys and turns are played again from
// the take-off, moved or changed, before the same judge.
func explainMiss(a *game.Attempt) Fall {
	m, missed := missOf(a)
	if !missed {
		return Fall{}
	}
	fall := Fall{AtLanding: true, Rode: m.walkedIn && hasRidden(a)}
	_, everJumped := a.LatestTakeOff()
	switch byMover := moversFall(a, m.leftAt); {
	case byMover != NoFall && !m.walkedIn && !m.thrown:
		fall.Kind = byMover
		return fall
	case m.walkedIn && everJumped || fall.Rode:
		fall.Kind = WentRound
		return fall
	case m.walkedIn && !m.flew:
		fall.Kind = WentRound
	case !m.jumped && !m.thrown:
		fall.Kind, m.footholdsDo = NoJump, true
	default:
		fall = m.nearestMiss()
	}
	fall.Speed, fall.Askew, fall.Thrown = m.speed, m.askew(), m.thrown
	fall.AmongMovers = isAmongMovers(m.level.World, m.atTakeOff()) || isAmongMovers(m.level.World, &a.Last().After)
	fall.Shot, fall.Unused = lastShot(a), unusedWeapon(a)
	if !m.thrown {
		fall.Cure, fall.Other = m.curesFor(fall)
	}
	fall.ToFoothold = fall.ToFoothold || fall.Cure != Cure{} && m.play(fall.Cure, movement.Vec{}).onFoothold
	return fall
}

// nearestMiss finds the least move that would have landed the flight. A move along it is preferred, since that is
// what the take-off and the speed change. If that lands it on a foothold, so may the cures.
func (m *miss) nearestMiss() Fall {
	fall := Fall{Kind: Astray, AtLanding: true}
	m.footholdsDo = true
	try := func(kind FallKind, direction movement.Vec, reach float64) {
		if fall.By > 0 {
			reach = min(reach, fall.By/2)
		}
		by, _ := leastChange(reach, func(by float64) (movement.Vec, bool) {
			return movement.Vec{}, m.play(Cure{}, direction.Scale(by)).lands
		})
		if by == 0 || fall.By > 0 && by > reach {
			return
		}
		moved := m.play(Cure{}, direction.Scale(by))
		if kind == Overshot && moved.at.Sub(m.end).Dot(m.direction) > 0 { // something stopped the flight short of there
			kind = TooLate
		}
		fall.Kind, fall.By, fall.ToFoothold, fall.ToLip = kind, by, moved.onFoothold, moved.ranOn
	}
	left := movement.Vec{X: -m.direction.Y, Y: m.direction.X}
	try(Short, m.direction, reachAlong)
	try(Overshot, m.direction.Scale(-1), reachAlong)
	try(WideLeft, left.Scale(-1), reachAside)
	try(WideRight, left, reachAside)
	if fall.By == 0 {
		try(TooLow, up, reachAbove)
	}
	switch m.footholdsDo = fall.ToFoothold; {
	case fall.Kind == Astray:
		fall.By = math.Round(m.level.Platform().DistanceTo(m.end))
	case fall.Kind == Short && !m.thrown:
		fall.Early = m.toLip()
	}
	return fall
}

func (m *miss) atTakeOff() *movement.State { return &m.stay[len(m.stay)-1].last.After }

// askew returns by how many whole degrees the flight went to the left of the landing's mark.
func (m *miss) askew() float64 {
	return math.Round(movement.WrapAngle(m.direction.Yaw() - m.level.Landing().Middle().Sub(m.from).Yaw()))
}

// toLip returns how far the take-off's floor went on under the player's centre. It goes by
// the player's box, since a map may have floors that nothing else meets.
func (m *miss) toLip() float64 {
	along := 0.0
	at, ok := m.footing(m.from)
	for step := stride / 2.0; ok && step > 0.1; step /= 2 {
		for along < reachAlong {
			next, ok := m.footing(at.Add(m.direction.Scale(step)))
			if !ok {
				break
			}
			at, along = next, along+step
		}
	}
	overhang := m.level.Ruleset.HalfWidth() / max(math.Abs(m.direction.X), math.Abs(m.direction.Y))
	return max(0, math.Round(along-overhang))
}

// footing returns where a player stands within a step's height of origin, and false if nowhere.
func (m *miss) footing(origin movement.Vec) (movement.Vec, bool) {
	lifted, ruleset := origin.Add(up.Scale(movement.StepHeight)), m.level.Ruleset
	body := m.level.World.Around(m.atTakeOff()).Stooping(false)
	if body.Blocked(ruleset, lifted) {
		return origin, false
	}
	floor, found := body.Drop(ruleset, lifted)
	return floor, found && floor.Z >= origin.Z-movement.StepHeight
}
