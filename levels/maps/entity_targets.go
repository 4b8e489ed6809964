package maps

import (
	"cmp"
	"slices"

	"wishdir/movement"
)

// A firing collects the effects of all that one of Quake III's triggers targets, directly or through relays.
type firing struct {
	builder *stageBuilder
	trigger movement.Trigger
	fired   []*entity
}

// A fireFunc adds to f what e does when it is fired, delayMillis after the trigger was touched.
type fireFunc func(f *firing, e *entity, delayMillis int)

// placeMultiple places a trigger that fires its targets.
func placeMultiple(b *stageBuilder, e *entity) {
	const defaultRestMillis = 500
	if e.model == nil {
		return
	}
	f := firing{builder: b, trigger: b.emptyTrigger(e)}
	if f.trigger.RestMillis = defaultRestMillis; e.Has("wait") {
		f.trigger.RestMillis = millisOf(e.Number("wait"))
	}
	relay(&f, e, 0)
	b.addTrigger(f.trigger)
}

// relay fires the targets of e. Each entity fires once for a trigger, so a loop of relays ends.
func relay(f *firing, e *entity, delayMillis int) {
	const mostFired = 64
	for _, next := range f.builder.targets(e) {
		if len(f.fired) == mostFired {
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

func relayAfterDelay(f *firing, e *entity, delayMillis int) {
	seconds := e.Number("wait")
	if e.Has("delay") {
		seconds = e.Number("delay")
	}
	relay(f, e, delayMillis+millisOf(cmp.Or(seconds, 1)))
}

// millisOf converts seconds, up to a minute. A negative time is none, as in DeFRaG.
func millisOf(seconds float64) int {
	const longest = 60
	return int(float64(1000*min(max(seconds, 0), longest)) + 0.5)
}

// target gives effects to the trigger that fires the entity. The trigger rests until they have all happened.
func target(effects effectsFunc) fireFunc {
	return func(f *firing, e *entity, delayMillis int) {
		for _, effect := range effects(f.builder, e) {
			effect.DelayMillis = delayMillis
			f.trigger.Effects = append(f.trigger.Effects, effect)
			f.trigger.RestMillis = max(f.trigger.RestMillis, delayMillis)
		}
	}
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
