package maps

import (
	"cmp"

	"wishdir/levels/edition"
	"wishdir/movement"
)

// An effectsFunc returns what e does to a player, which may be nothing.
type effectsFunc func(b *stageBuilder, e *entity) []movement.Effect

// trigger places an entity that has effects on a player who touches its model.
func trigger(effects effectsFunc) placeFunc {
	return func(b *stageBuilder, e *entity) {
		if e.model != nil {
			b.placeTrigger(e, b.emptyTrigger(e), effects)
		}
	}
}

// customTrigger is [trigger] for one of KTX's, which has a size in place of a model.
func customTrigger(effects effectsFunc) placeFunc {
	return func(b *stageBuilder, e *entity) {
		if b.Edition >= edition.Servers {
			b.placeTrigger(e, boxTrigger(e), effects)
		}
	}
}

// boxTrigger returns a trigger with no effects that reaches as far from the origin of e as its size says, and the game's margin.
func boxTrigger(e *entity) movement.Trigger {
	reach := within(e.Vec("size"), 0, movement.MaxCoordinate).Add(movement.Vec{X: 2, Y: 2, Z: 2})
	return movement.Trigger{Low: e.origin().Sub(reach), High: e.origin().Add(reach)}
}

// placeTrigger adds t, the empty trigger of e, with its effects, or with the one that a race has marked it for.
func (b *stageBuilder) placeTrigger(e *entity, t movement.Trigger, effects effectsFunc) {
	if kind, marked := b.markOf(e); marked {
		t.Effects = []movement.Effect{{Kind: kind}}
		b.Triggers = append(b.Triggers, t)
		return
	}
	t.Effects = effects(b, e)
	b.addTrigger(t)
}

// emptyTrigger returns a trigger with no effects round the model of e, with the margin that the map's game adds.
func (b *stageBuilder) emptyTrigger(e *entity) movement.Trigger {
	origin, margin := e.origin(), movement.Vec{X: 3, Y: 3, Z: 3}
	if b.Map.Quake3 {
		margin = movement.Vec{X: 2, Y: 2, Z: 2}
	}
	return movement.Trigger{Low: e.model.Low.Add(origin).Sub(margin), High: e.model.High.Add(origin).Add(margin), Brushes: e.model.Brushes, Offset: origin}
}

// addTrigger adds t, one of the map's own, to the stage, unless it has no effects there.
func (b *stageBuilder) addTrigger(t movement.Trigger) {
	if t.Effects = b.adapt(t.Effects); len(t.Effects) > 0 {
		b.Triggers = append(b.Triggers, t)
	}
}

// always gives every entity one effect of kind.
func always(kind movement.EffectKind) effectsFunc {
	return func(*stageBuilder, *entity) []movement.Effect { return []movement.Effect{{Kind: kind}} }
}

func quakeTeleport(b *stageBuilder, e *entity) []movement.Effect {
	exit := b.firstTarget(e, "info_teleport_destination")
	if exit == nil {
		return nil
	}
	if e.Entity["targetname"] != "" {
		b.partly(e, "behind a switch")
		return nil
	}
	return teleport(b.Ruleset, exit, 27, 300)
}

func quake3Teleport(b *stageBuilder, e *entity) []movement.Effect {
	const forSpectators, keepsSpeed = 1, 2
	if e.Flag(forSpectators) {
		return nil
	}
	if e.Flag(keepsSpeed) {
		b.partly(e, "keeping speed")
	}
	return teleportToTarget(b, e)
}

// teleportToTarget is Quake III's teleport, whose exit may be of any class.
func teleportToTarget(b *stageBuilder, e *entity) []movement.Effect {
	if exit := b.firstTarget(e, ""); exit != nil {
		return teleport(b.Ruleset, exit, 1, 400)
	}
	return nil
}

// teleport puts the player height units above exit, moving at speed in the direction that exit faces.
func teleport(ruleset movement.Ruleset, exit *entity, height, speed float64) []movement.Effect {
	pitch, yaw, _ := exit.Angles()
	return []movement.Effect{{
		Kind:     movement.Teleport,
		To:       round32(exit.origin().Add(movement.Vec{Z: height})),
		Velocity: round32(ruleset.Aim(pitch, yaw).Scale(speed)),
		Yaw:      movement.WrapAngle(yaw),
	}}
}

func quakePush(b *stageBuilder, e *entity) []movement.Effect {
	// With no angles it has no direction, and stops the player. East is written as 360.
	if pitch, yaw, roll := e.Angles(); pitch == 0 && yaw == 0 && roll == 0 {
		return []movement.Effect{{Kind: movement.Push}}
	}
	return push(b.Ruleset, e, 10)
}

// quake3Push is a jump pad, which throws from the middle of its box.
func quake3Push(b *stageBuilder, e *entity) []movement.Effect {
	box := b.emptyTrigger(e)
	return jumpPad(b, e, round32(box.Low).Add(round32(box.High)).Scale(0.5))
}

// push sends the player in the direction of e, at factor times its speed.
func push(ruleset movement.Ruleset, e *entity, factor float64) []movement.Effect {
	const defaultSpeed, fastest = 1000, 100_000
	speed := min(max(factor*cmp.Or(e.Number("speed"), defaultSpeed), -fastest), fastest)
	return []movement.Effect{{Kind: movement.Push, Velocity: round32(e.direction(ruleset).Scale(speed))}}
}

// jumpPad throws the player on the arc that begins at from and peaks at the target of e, which must be higher.
func jumpPad(b *stageBuilder, e *entity, from movement.Vec) []movement.Effect {
	if peak := b.firstTarget(e, ""); peak != nil && peak.origin().Z > from.Z {
		return []movement.Effect{{Kind: movement.Pad, From: from, To: peak.origin()}}
	}
	return nil
}

// quakeHurt kills if one touch would. There is no health, so less damage does nothing.
func quakeHurt(b *stageBuilder, e *entity) []movement.Effect {
	const deadly = 100
	if e.Number("dmg") < deadly {
		b.partly(e, "mild")
		return nil
	}
	return []movement.Effect{{Kind: movement.Kill}}
}

// quake3Hurt kills at once, even where the real game would let a quick player through.
func quake3Hurt(b *stageBuilder, e *entity) []movement.Effect {
	const switchedOff, switchable, deadly = 1, 2, 200
	if e.Flag(switchable) && e.Entity["targetname"] != "" {
		b.partly(e, "switched")
	} else if !e.Flag(switchedOff) && e.Number("dmg") < deadly {
		b.partly(e, "mild")
	}
	if e.Flag(switchedOff) {
		return nil
	}
	return []movement.Effect{{Kind: movement.Kill}}
}

// quakeExit is the finish, unless it lies outside the world: a deathmatch map may keep one there, only to
// name the next map.
func quakeExit(b *stageBuilder, e *entity) []movement.Effect {
	box, low, high := b.emptyTrigger(e), b.Map.Low, b.Map.High
	if box.High.X < low.X || box.High.Y < low.Y || box.High.Z < low.Z || box.Low.X > high.X || box.Low.Y > high.Y || box.Low.Z > high.Z {
		return nil
	}
	return []movement.Effect{{Kind: movement.StopClock}}
}
