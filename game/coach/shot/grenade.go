package shot

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/movement"
)

// An Offset is a way along the level, as the player was looking when a grenade burst. It is negative behind them, and to their right.
type Offset struct{ Ahead, Left float64 }

// seenAlong returns the level part of way, in whole units, for a view along yaw.
func seenAlong(yaw float64, way movement.Vec) Offset {
	return Offset{math.Round(way.Dot(movement.Direction(yaw))) + 0, math.Round(way.Dot(movement.Direction(yaw+90))) + 0}
}

func isGrenadeBurst(t *ledger.Tick) bool { return t.Report.Burst.Weapon == movement.GrenadeLauncher }

// toBurst returns the way from the player to the grenade that burst on t, a tick of r.
func (r *Run) toBurst(t *ledger.Tick) movement.Vec {
	if r.Guessed {
		return locate(r.Rules, t.Report.Burst.Push)
	}
	return t.Report.Burst.At.Sub(struckAt(t))
}

// struckAt returns where the burst of t found the player.
func struckAt(t *ledger.Tick) movement.Vec {
	if t.Report.Burst.Early {
		return t.Before.Origin
	}
	return t.After.Origin
}

// locate returns the way from a player to the grenade that gave them push under rules. The direction of a push says on which
// line it lay, and the strength how far along that.
func locate(rules *movement.Rules, push movement.Vec) movement.Vec {
	const halvings, slack, quake3Lift = 10, 1, 24 // slack is in u/s
	if push == (movement.Vec{}) {
		return push
	}
	player, aim := movement.Vec{Z: 1024}, movement.Vec{} // well clear of the ground
	if rules.Ruleset().IsQuake3() {
		aim.Z = quake3Lift
	}
	at := func(distance float64) movement.Vec { return aim.Sub(push.Scale(distance / push.Len())) }
	near, far := 0.0, 2*rules.Ruleset().SplashRadius(movement.GrenadeLauncher)
	for range halvings {
		middle := (near + far) / 2
		_, report := movement.Step(rules, openGround(), withGrenade(movement.State{Origin: player}, player.Add(at(middle))), rules.Command(0, 0, 0, false))
		if report.Burst.Push.Len() >= push.Len()-slack {
			near = middle
		} else {
			far = middle
		}
	}
	return at(near)
}

// withGrenade returns state with a grenade at place, which bursts on the next tick.
func withGrenade(state movement.State, place movement.Vec) movement.State {
	const turnIsDue = 50 // ms: more than a server gathers before its missiles fly
	if state.MissileCount < movement.MostMissiles {
		base := [3]float32{float32(place.X), float32(place.Y), float32(place.Z)}
		state.InFlight[state.MissileCount] = movement.StoredMissile{Weapon: movement.GrenadeLauncher, Base: base, FlownMillis: turnIsDue, Lying: true}.Missile()
		state.MissileCount++
	}
	return state
}

// plant returns where to put a grenade so that a player in state, who plays cmd, has it burst at the end of way from them.
func (t *trial) plant(state movement.State, cmd movement.Command, way movement.Vec) movement.Vec {
	const clear = 0.25 // of the floor, which a way that was worked out may end just under
	played := ledger.Play(t.Rules, t.world, withGrenade(state, state.Origin.Add(way)), cmd)
	from := struckAt(&played)
	place := from.Add(way)
	if floor, found := t.world.Around(&state).GroundBelow(movement.Vec{X: place.X, Y: place.Y, Z: max(place.Z, from.Z)}); found {
		place.Z = max(place.Z, floor+clear)
	}
	return place
}

// isRunning reports whether the player was on the move as the shot came.
func (t *trial) isRunning() bool {
	const slowest = 100 // u/s
	return t.approach.Speed() >= slowest
}

// heading returns the yaw along which the grenade was to send the player: as they ran, or to the next gate, or as they looked.
func (t *trial) heading() float64 {
	switch next := t.judge.NextGate(); {
	case t.isRunning():
		return t.approach.Yaw()
	case t.hasGates() && next < len(t.Level.Gates):
		return t.Level.Gates[next].Outline.Centre().Sub(t.origin.Add(t.shot.toBurst)).Yaw()
	}
	return t.shot.yaw
}

// places tries base with the player on the line of their heading through the grenade, from short of it to well past.
func (t *trial) places(base Change) axis {
	// None is dead centre, where a Quake player who stands pays no friction: nobody could stand there again.
	const shortest, furthest = -30, 82
	a, along := axis{wobble: 1.5}, movement.Direction(t.heading())
	for past := float64(shortest); past <= furthest; past += placeStep {
		t.tryPlace(&a, base, t.shot.toBurst.Flat().Add(along.Scale(past)))
	}
	return a
}

// sidesteps tries base with the player further to either side of their heading.
func (t *trial) sidesteps(base Change) axis {
	const widest = 48
	a, across := axis{wobble: 1.5}, movement.Direction(t.heading()+90)
	for left := float64(-widest); left <= widest; left += placeStep {
		t.tryPlace(&a, base, base.Move.Add(across.Scale(left)))
	}
	return a
}

// tryPlace tries base with move, unless a wall is in the way: no wobble takes a player into one.
func (t *trial) tryPlace(a *axis, base Change, move movement.Vec) {
	if base.Move = move; move.Len() < placeStep/2 {
		base.Move = movement.Vec{}
	}
	if _, footing := t.walk(base.Move); footing != walled {
		t.try(a, base)
	}
}

// A footing is what a player meets on the way to another place.
type footing uint8

const (
	sound footing = iota
	walled
	floorless
)

// walk returns the origin of the player at the start of t, moved by move over the floor that they are on or above.
func (t *trial) walk(move movement.Vec) (movement.Vec, footing) {
	const stride = 16
	ruleset, body, at := t.Rules.Ruleset(), t.world.Around(&t.start), t.start.Origin
	if move == (movement.Vec{}) {
		return at, sound
	}
	at, hasFloor := body.Drop(ruleset, at.Add(movement.Vec{Z: 1}))
	if !hasFloor {
		return at, floorless
	}
	height, strides := t.start.Origin.Z-at.Z, math.Ceil(move.Len()/stride)
	for range int(strides) {
		next := at.Add(move.Scale(1 / strides))
		if lifted := next.Add(movement.Vec{Z: movement.StepHeight}); !body.Blocked(ruleset, lifted) {
			next = lifted
		} else if body.Blocked(ruleset, next) {
			return at, walled
		}
		landed, hasFloor := body.Drop(ruleset, next)
		if !hasFloor || at.Z-landed.Z > movement.StepHeight {
			return at, floorless
		}
		at = landed
	}
	if at.Z += height; body.Blocked(ruleset, at) {
		return at, walled
	}
	return at, sound
}
