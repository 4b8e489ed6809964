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
		b.addOwnTrigger(t)
		return
	}
	t.Effects = effects(b, e)
	if b.isRemovable(e) {
		t.Part = b.cast(e, &movement.Fixture{Effects: b.adapt(t.Effects)})
	}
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

// addTrigger adds t, one of the map's own, to the world, unless it does nothing there.
func (b *stageBuilder) addTrigger(t movement.Trigger) {
	if t.Effects = b.listTrigger(t); len(t.Effects) > 0 || t.Part != 0 {
		b.triggers = append(b.triggers, t)
	}
}

// listTrigger adds t, one of the map's own, to [Stage.Triggers] if it has any effects under the setup, and returns those.
func (b *stageBuilder) listTrigger(t movement.Trigger) []movement.Effect {
	if t.Effects = b.adapt(t.Effects); len(t.Effects) > 0 {
		b.Triggers = append(b.Triggers, t)
	}
	return t.Effects
}

// addOwnTrigger adds t, which belongs to the setup's race.
func (b *stageBuilder) addOwnTrigger(t movement.Trigger) {
	b.triggers, b.Triggers = append(b.triggers, t), append(b.Triggers, t)
}

// always gives every entity one effect of kind.
func always(kind movement.EffectKind) effectsFunc {
	return func(*stageBuilder, *entity) []movement.Effect { return []movement.Effect{{Kind: kind}} }
}

// quakeTeleporter places one that works, or that does so just after a use if it has a name.
func quakeTeleporter(b *stageBuilder, e *entity) {
	if _, marked := b.markOf(e); !b.Moves || e.name == "" || e.model == nil || marked {
		trigger(quakeTeleport)(b, e)
		return
	}
	t := b.emptyTrigger(e)
	t.Part = b.cast(e, &movement.Portal{Effects: teleportToDestination(b, e)})
	b.addTrigger(t)
}

func quakeTeleport(b *stageBuilder, e *entity) []movement.Effect {
	effects := teleportToDestination(b, e)
	if e.name != "" && effects != nil {
		b.partly(e, "behind a switch")
		return nil
	}
	return effects
}

func teleportToDestination(b *stageBuilder, e *entity) []movement.Effect {
	if exit := b.firstTarget(e, "info_teleport_destination"); exit != nil {
		return teleport(b.Ruleset, exit, 27, 300)
	}
	return nil
}

func quake3Teleport(b *stageBuilder, e *entity) []movement.Effect {
	const forSpectators, keepsSpeed = 1, 2
	if e.Flag(forSpectators) {
		return nil
	}
	return teleportToTarget(b, e, e.Flag(keepsSpeed))
}

// teleportToTarget is Quake III's teleport, whose exit may be of any class.
func teleportToTarget(b *stageBuilder, e *entity, keepsSpeed bool) []movement.Effect {
	exit := b.firstTarget(e, "")
	if exit == nil {
		return nil
	}
	effects := teleport(b.Ruleset, exit, 1, 400)
	effects[0].KeepsSpeed = keepsSpeed && b.Moves
	if keepsSpeed && !b.Moves {
		b.partly(e, "keeping speed")
	}
	return effects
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
	if !e.hasAngles() { // it stops the player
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

// quakeExit is the finish, unless it lies outside the world: a deathmatch map may keep one there, only to
// name the next map.
func quakeExit(b *stageBuilder, e *entity) []movement.Effect {
	box, low, high := b.emptyTrigger(e), b.Map.Low, b.Map.High
	if box.High.X < low.X || box.High.Y < low.Y || box.High.Z < low.Z || box.Low.X > high.X || box.Low.Y > high.Y || box.Low.Z > high.Z {
		return nil
	}
	return []movement.Effect{{Kind: movement.StopClock}}
}
