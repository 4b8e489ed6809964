package maps

import (
	"slices"

	"wishdir/movement"
)

// A firing collects the effects of all that one of Quake III's triggers targets, directly or through a chain. Where nothing moves,
// the trigger then has them itself. Otherwise they only say what it may come to.
type firing struct {
	builder *stageBuilder
	trigger movement.Trigger
	fired   []*entity
}

// A fireFunc adds to f what e does when it is fired, delayMillis after the trigger was touched.
type fireFunc func(f *firing, e *entity, delayMillis int)

// usualRest is the wait of a trigger_multiple that has none.
const usualRest = 0.5

// chainTrigger returns the trigger of e, which has a model, with the effects of its chain.
func (b *stageBuilder) chainTrigger(e *entity) movement.Trigger {
	f := firing{builder: b, trigger: b.emptyTrigger(e)}
	f.trigger.RestMillis = millisOf(e.numberOr("wait", usualRest))
	relay(&f, e, 0)
	return f.trigger
}

// relay fires the targets of e.
func relay(f *firing, e *entity, delayMillis int) { f.reach(f.builder.targets(e), delayMillis) }

// reach fires targets. Each entity fires once for a trigger, so a loop of relays ends.
func (f *firing) reach(targets []*entity, delayMillis int) {
	for _, next := range targets {
		if len(f.fired) == mostFollowed {
			return
		}
		if slices.Contains(f.fired, next) {
			continue
		}
		f.fired = append(f.fired, next)
		if next.class.fire != nil {
			next.class.fire(f, next, delayMillis)
		}
	}
}

// millisOf converts seconds, up to a minute. A negative time is none, as in DeFRaG.
func millisOf(seconds float64) int {
	const longest = 60
	return int(float64(1000*min(max(seconds, 0), longest)) + 0.5)
}

// target returns the class of Quake III's entities that have effects on the player whose chain reaches them.
func target(effects effectsFunc) class {
	place := func(b *stageBuilder, e *entity) {
		if fixture := new(movement.Fixture{Usable: true}); b.cast(e, fixture) != 0 {
			b.whenAllAreCast(func() { fixture.Effects = b.adapt(effects(b, e)) })
		}
	}
	return class{quake3: place, fire: addEffects(effects)}
}

// addEffects gives effects to the trigger that fires the entity. The trigger rests until they have all happened.
func addEffects(effects effectsFunc) fireFunc {
	return func(f *firing, e *entity, delayMillis int) {
		for _, effect := range effects(f.builder, e) {
			effect.DelayMillis = delayMillis
			f.trigger.Effects = append(f.trigger.Effects, effect)
			f.trigger.RestMillis = max(f.trigger.RestMillis, delayMillis)
		}
	}
}

func quake3TargetTeleport(b *stageBuilder, e *entity) []movement.Effect {
	const keepsSpeed = 1
	return teleportToTarget(b, e, e.Flag(keepsSpeed))
}

// targetPush is a jump pad if it has a target of its own, and otherwise a plain push.
func targetPush(b *stageBuilder, e *entity) []movement.Effect {
	if e.Entity["target"] != "" {
		return jumpPad(b, e, e.origin())
	}
	return push(b.Ruleset, e, 1)
}

// checkpoint numbers checkpoints in the order in which triggers first reach them. Those past the limit do nothing.
func checkpoint(b *stageBuilder, e *entity) []movement.Effect {
	const mostCheckpoints = 64
	number := slices.Index(b.checkpoints, e)
	if number < 0 {
		if number = len(b.checkpoints); number == mostCheckpoints {
			return nil
		}
		b.checkpoints = append(b.checkpoints, e)
	}
	return []movement.Effect{{Kind: movement.Checkpoint, Number: number}}
}
