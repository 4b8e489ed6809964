package maps

import "wishdir/movement"

// DeFRaG's entities that change the player's velocity by what it is.

func booster(b *stageBuilder, e *entity) {
	const percentage, adds, launcher, plusX, usualSpeed = 1, 2, 256, 4, 100
	role := &movement.Booster{Speed: float32(e.numberOr("speed", usualSpeed)), Percentage: e.Flag(percentage), Adds: e.Flag(adds), Launcher: e.Flag(launcher)}
	for axis := range 3 {
		role.Plus[axis], role.Minus[axis] = e.Flag(plusX<<(2*axis)), e.Flag(plusX<<(2*axis+1))
	}
	if b.forbidsAids() {
		target(always(movement.Forbid)).quake3(b, e)
	} else {
		b.cast(e, role)
	}
}

func velocityPad(b *stageBuilder, e *entity) {
	const followsLevel, addsLevel, followsUpright, addsUpright, reversesLevel, reversesUpright, stops = 1, 2, 4, 8, 16, 32, 64
	if e.model == nil {
		return
	}
	pad := &movement.VelocityPad{
		Level:   movement.PadPart{Follows: e.Flag(followsLevel), Speed: float32(e.Number("speed")), Adds: e.Flag(addsLevel), Reverses: e.Flag(reversesLevel)},
		Upright: movement.PadPart{Follows: e.Flag(followsUpright), Speed: float32(e.Number("count")), Adds: e.Flag(addsUpright), Reverses: e.Flag(reversesUpright)},
		Stops:   e.Flag(stops),
	}
	t := b.emptyTrigger(e)
	if t.Effects = quake3Push(b, e); len(t.Effects) > 0 {
		pad.Pad = t.Effects[0]
	}
	if len(t.Effects) == 0 || e.Flag(followsLevel|addsLevel|followsUpright|addsUpright|reversesLevel|reversesUpright) { // it is no ordinary pad
		t.Effects = []movement.Effect{{Kind: movement.Boost}}
	}
	if !b.forbidsAids() {
		t.Part = b.cast(e, pad)
	}
	b.addTrigger(t)
}
