package maps

import (
	"cmp"

	"wishdir/movement"
)

// The flags of Quake III's trigger_hurt.
const hurtOff, hurtSwitchable, hurtSlowly = 1, 2, 16

func quakeHurt(b *stageBuilder, e *entity) { b.addHurt(e, &movement.Hurt{Rest: 1}) }

func quake3Hurt(b *stageBuilder, e *entity) {
	hurt := &movement.Hurt{Rest: 0.1, Off: e.Flag(hurtOff), Switchable: e.Flag(hurtSwitchable)}
	if e.Flag(hurtSlowly) {
		hurt.Rest = 1
	}
	b.addHurt(e, hurt)
}

// addHurt adds e as hurt, with its damage. It counts as deadly if nobody lasts a second in it. A racer takes no damage.
func (b *stageBuilder) addHurt(e *entity, hurt *movement.Hurt) {
	const usualDamage = 5
	if e.model == nil || b.Race {
		return
	}
	t := b.emptyTrigger(e)
	hurt.Damage, t.Part = int(cmp.Or(e.Number("dmg"), usualDamage)), b.cast(e, hurt)
	switch {
	case hurt.Off && !hurt.Switchable || hurt.Damage <= 0:
	case !hurt.Switchable && float64(hurt.Damage)/float64(hurt.Rest) >= float64(b.Ruleset.FullHealth()):
		t.Effects = []movement.Effect{{Kind: movement.Kill}}
	default:
		t.Effects = []movement.Effect{{Kind: movement.Harm}}
	}
	b.addTrigger(t)
}
