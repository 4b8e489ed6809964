package proof

import (
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/internal/playermodel"
	"wishdir/game/internal/route"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// A fault is one way to lose to a cause. It is in the hand, or in the route that the hand has in mind.
type fault struct {
	name  string
	hand  func(*playermodel.Character)
	route func(*levels.Level) *levels.Level
}

// instead is the fault, called name, of playing every leg in one of the styles taught as how.
func instead(name string, how levels.LegStyle, taught ...levels.LegStyle) fault {
	return fault{name: name, route: func(level *levels.Level) *levels.Level {
		return route.Changed(level, func(_ int, leg *levels.Leg) {
			if slices.Contains(taught, leg.How) {
				leg.How = how
			}
		})
	}}
}

func inHand(name string, change func(*playermodel.Character)) fault {
	return fault{name: name, hand: change}
}

// faultsOf lists the ways in which the modelled hand can lose to cause at drill.
func faultsOf(cause levels.Cause, drill *levels.File) []fault {
	ruleset := drill.Ruleset
	plain := inHand(cause.String(), func(c *playermodel.Character) { *c = c.WithFault(cause, 0) })
	sweepsTooFast := inHand("brakes with the side key", func(c *playermodel.Character) { c.Rate = 340 })
	switch cause {
	case levels.LateJump, levels.JumpHeldDown, levels.ForwardHeld, levels.Switch, levels.UnderTurn, levels.OverTurn:
		return []fault{plain}
	case levels.Shot:
		faults := []fault{plain, inHand("looks too high", func(c *playermodel.Character) { c.PitchBias = -30 })}
		return append(faults, inHand("fires before the jump", func(c *playermodel.Character) { c.TriggerBias = -0.09 }))
	case levels.NoKey:
		none := inHand("holds no side key", func(c *playermodel.Character) { c.NoSideKeys = true })
		if drill.Route[0].How == levels.Drift { // the hand drops its key now and then only while it hops
			return []fault{none}
		}
		return []fault{none, plain}
	case levels.WrongKey:
		return []fault{inHand("turns back against its key", func(c *playermodel.Character) { c.KeyLag = math.Inf(1) })}
	case levels.OnFoot:
		return []fault{inHand("jumps once it sees the floor", func(c *playermodel.Character) { c.Jumps = playermodel.OnSight })}
	case levels.Water:
		return []fault{inHand("swims without jump", func(c *playermodel.Character) { c.Jumps = playermodel.Never })}
	case levels.SlowStart:
		return []fault{instead("runs straight at the jump", levels.Leap, levels.CircleLeft, levels.CircleRight)}
	case levels.LandingAim:
		return []fault{instead("lands without the tap", levels.Hop, levels.PowerHop)}
	case levels.WeakerKeys:
		return []fault{instead("strafes with a side key alone", levels.SideKey, levels.Hop)}
	case levels.EdgeFriction:
		return []fault{{name: "starts too near the edge", route: func(level *levels.Level) *levels.Level {
			const nearer = 72 // units
			moved, way := route.Changed(level, func(int, *levels.Leg) {}), route.Follower{Level: level}
			moved.Spots = slices.Clone(level.Spots)
			moved.Spots[0].Feet = level.Spots[0].Feet.Add(way.Direction(1).Scale(nearer))
			return moved
		}}}
	case levels.Contact:
		return []fault{{name: "cuts corners", route: route.Cut}}
	case levels.Slick:
		runs := instead("holds forward alone", levels.Run, levels.Skate)
		if ruleset == movement.VQ3 { // where the air pushes as hard as slick does
			return []fault{runs}
		}
		return []fault{runs, instead("hops over it", levels.Hop, levels.Skate)}
	case levels.Corner:
		switch {
		case ruleset.Has(movement.StrafeAccelerate):
			return []fault{sweepsTooFast, instead("steers with forward", levels.AirControl, levels.SideKey), instead("keeps forward down", levels.Hop, levels.SideKey)}
		case ruleset.IsQuake3():
			return []fault{instead("steers with forward", levels.StraightHop, levels.Hop), instead("turns with a side key alone", levels.SideKey, levels.Hop)}
		}
		return []fault{sweepsTooFast, instead("steers with forward", levels.StraightHop, levels.Hop)}
	}
	return nil
}

// play has who play level with the fault, and the luck of seed. It heeds neither the gauge nor the cue, so the fault
// lasts. The zero fault is the hand cured.
func (f fault) play(level *levels.Level, who playermodel.Character, seed uint64) *game.Attempt {
	if f.hand != nil {
		f.hand(&who)
	}
	if f.route != nil {
		level = f.route(level)
	}
	a, _ := PlayModel(level, level.Standard(level.Ruleset), who, Heeding{Zone: true}, seed, judge.TimeLimit(level)*2)
	return a
}
