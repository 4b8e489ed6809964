package bot

import (
	"math"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
)

const (
	assistAirTurn    = 190 // degrees a second: brisk, but easy to steer by
	assistGroundTurn = 140
	assistViewTurn   = 540
	assistWeave      = 25  // degrees
	hoppingSpeed     = 200 // auto-hop lets a slower player come to rest
)

// An Assistant does some of the playing for a player. Holding the back key
// makes it let go of the keys, and it leaves swimming to them. The zero Assistant does nothing.
type Assistant struct {
	Assists levels.Set[levels.Assist]

	started     bool
	wasOnGround bool
	water       swimmer
	yaw         float64
	side        float64
	course      float64 // where the player points, when all else is done for them
}

// Help takes the keys and yaw that a player gives for the tick that begins in state, and returns those to play.
func (a *Assistant) Help(rules *movement.Rules, moves control.Moves, state *movement.State, keys control.Keys, yaw float64) (control.Keys, float64) {
	if !a.started {
		a.started, a.wasOnGround, a.yaw, a.course = keys.Moving(), true, yaw, yaw
	}
	if !a.started || a.Assists == 0 {
		return keys, yaw
	}
	a.water.observe(state)
	if a.water.afloat {
		a.wasOnGround, a.yaw, a.course = true, yaw, yaw
		return keys, yaw
	}
	landing, speed := state.OnGround && !a.wasOnGround, state.Velocity.Speed()
	flying := !state.OnGround || landing
	if a.Assists.Has(levels.AutoKeys) && !keys.Back {
		keys = a.chooseKeys(rules, state, keys, yaw, flying)
		keys.Run = !moves.AlwaysRun
	}
	if a.Assists.Has(levels.AutoHop) && !keys.Back {
		ranUp := a.Assists != levels.SetOf(levels.AutoHop) && speed > 0.98*rules.Get(movement.MaxSpeed)
		keys.Jump = state.OnGround && !state.JumpLatched && (keys.Jump || ranUp || landing && speed > hoppingSpeed)
	}
	if a.Assists.Has(levels.AutoTurn) {
		yaw = a.chooseYaw(rules, moves, state, keys, flying)
	}
	a.wasOnGround, a.yaw = state.OnGround, yaw
	return keys, yaw
}

// Teleported tells a that a teleporter has turned the view to yaw, so that it carries on that way.
func (a *Assistant) Teleported(yaw float64) { a.yaw, a.course = yaw, yaw }

// chooseKeys runs on the ground, and in the air holds the side that the view turns to.
func (a *Assistant) chooseKeys(rules *movement.Rules, state *movement.State, keys control.Keys, yaw float64, flying bool) control.Keys {
	quake3 := rules.Ruleset().IsQuake3()
	turn := movement.WrapAngle(yaw - a.yaw)
	switch {
	case a.Assists.Has(levels.AutoTurn):
		// The mouse now only points the way, and the two assists weave about it.
		a.course += turn
		if off := movement.WrapAngle(a.course - state.Velocity.Yaw()); a.side == 0 || a.side*off < -assistWeave {
			a.side = math.Copysign(1, off)
		}
	case quake3 && state.Velocity.Speed() > math.Sqrt2*rules.Get(movement.MaxSpeed):
		// Here the best view is outside the motion, even while it is held still.
		a.side = math.Copysign(1, movement.WrapAngle(yaw-state.Velocity.Yaw()))
	case turn != 0:
		a.side = math.Copysign(1, turn)
	}
	chosen := control.Keys{Forward: true}
	if flying {
		chosen = sideKeys(a.side, quake3)
	}
	keys.Forward, keys.Back, keys.Left, keys.Right = chosen.Forward, chosen.Back, chosen.Left, chosen.Right
	return keys
}

// chooseYaw turns the way of the side key, at the angle that suits it.
func (a *Assistant) chooseYaw(rules *movement.Rules, moves control.Moves, state *movement.State, keys control.Keys, flying bool) float64 {
	dt, side := rules.TickSeconds(), sideOf(keys)
	if !flying || state.Velocity.Speed() < 50 {
		return a.yaw + side*assistGroundTurn*dt
	}
	target := state.Velocity.Yaw()
	if side != 0 {
		// In Quake it aims for the side key alone, so that holding forward
		// stays the mistake that it is.
		aimed := sideKeys(side, keys.Forward && rules.Ruleset().IsQuake3())
		aimed.Run = keys.Run
		target = aim(rules, state, moves.Command(rules, aimed, 0), assistAirTurn)
	}
	reach := assistViewTurn * dt
	return a.yaw + min(max(movement.WrapAngle(target-a.yaw), -reach), reach)
}

func sideOf(keys control.Keys) float64 {
	switch {
	case keys.Left == keys.Right:
		return 0
	case keys.Left:
		return 1
	}
	return -1
}
