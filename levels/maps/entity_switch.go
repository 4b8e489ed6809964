package maps

import (
	"cmp"
	"math"

	"wishdir/movement"
)

// plays places an entity whose role, of type T, has nothing to set.
func plays[T any, R interface {
	*T
	movement.Role
}](b *stageBuilder, e *entity) {
	b.cast(e, R(new(T)))
}

// quakeSwitch places a trigger of Quake's that fires its targets: only once, if once is set.
func quakeSwitch(once bool) placeFunc {
	const untouchable, wait = 1, 0.2
	return func(b *stageBuilder, e *entity) {
		if e.Number("health") != 0 {
			b.partly(e, "to be shot")
			return
		}
		s := &movement.Switch{Wait: e.seconds("wait", wait), Once: once || e.Number("wait") < 0}
		if e.hasAngles() {
			s.Facing = e.direction(b.Ruleset)
		}
		b.cast(e, s)
		if e.model != nil && !e.Flag(untouchable) {
			b.addSwitch(e, b.emptyTrigger(e))
		}
	}
}

// quake3Switch rests for its wait. With 0 or less it fires on every tick, as in DeFRaG.
func quake3Switch(b *stageBuilder, e *entity) {
	b.cast(e, &movement.Switch{Wait: movement.Seconds(e.numberOr("wait", usualRest))})
	if e.model != nil {
		b.addSwitch(e, b.chainTrigger(e))
	}
}

// addSwitch adds t, whose touch uses e.
func (b *stageBuilder) addSwitch(e *entity, t movement.Trigger) {
	t.Part = e.part
	b.addTrigger(t)
	b.sources = append(b.sources, source{e, t.Low, t.High})
}

func counter(b *stageBuilder, e *entity) {
	const usual = 2
	b.cast(e, &movement.Counter{Count: uint8(min(max(cmp.Or(e.Number("count"), usual), 0), math.MaxUint8))})
}

// quake3Relay fires all its targets or, with a flag, one of them at random: here the first.
func quake3Relay(b *stageBuilder, e *entity) {
	const onlyOne = 4
	plays[movement.Relay](b, e)
	if e.Flag(onlyOne) {
		b.whenAllAreCast(func() { b.part(e).Targets = partsOf(b.targets(e)[:min(1, len(b.targets(e)))]) })
	}
}

// firingStart fires the targets of a start, which is how many maps hand out their weapons.
func firingStart(b *stageBuilder, e *entity) {
	if b.Moves && e.Entity["target"] != "" {
		b.firingStarts[e.origin().Flat()] = b.cast(e, &movement.Delay{Deaf: true})
		b.unprompted = append(b.unprompted, e)
	}
}

func score(b *stageBuilder, e *entity) {
	b.cast(e, &movement.Score{Points: int(cmp.Or(e.Number("count"), 1))})
}

func filter(b *stageBuilder, e *entity) {
	const spends, clears, exactly = 1, 8, 16
	b.cast(e, &movement.Filter{Points: int(e.numberOr("frags", 1)), Exactly: e.Flag(exactly), Spends: e.Flag(spends), Clears: e.Flag(clears), Watches: b.watches(e)})
}

// watches reports whether e is a filter that nothing targets, and which so tests every change of the points.
func (b *stageBuilder) watches(e *entity) bool {
	return e.Class() == "target_fragsfilter" && !b.targeted[e.name]
}

func relayToWatchers(f *firing, _ *entity, delayMillis int) { f.reach(f.builder.watchers, delayMillis) }
