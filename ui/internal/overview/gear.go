package overview

import (
	"slices"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// layOutGear chooses the weapons that a jump or a course starts with, and haste where the ruleset has that.
func (e *explorer) layOutGear(f *widget.Form, row func() paint.Rect) {
	ruleset, gear := e.marks.level.Ruleset, &e.marks.start.Gear
	var sets []movement.WeaponSet
	var names []string
	for set := range ruleset.Weapons() + 1 {
		if set&^ruleset.Weapons() == 0 {
			sets, names = append(sets, set), append(names, nameOf(set))
		}
	}
	if i, changed := widget.Choice(f, row(), "Weapons", slices.Index(sets, gear.In(ruleset).Weapons), names...); changed {
		gear.Weapons, gear.InHand = sets[i], movement.NoWeapon
		*gear = gear.In(ruleset)
		e.marks.changed()
	}
	if ruleset.IsQuake3() && f.Toggle(row(), "Haste", gear.Haste) {
		gear.Haste = !gear.Haste
		e.marks.changed()
	}
}

// nameOf names weapons in the little room that there is. Two go by the initials that players use.
func nameOf(weapons movement.WeaponSet) string {
	initials := [...]string{movement.RocketLauncher: "RL", movement.GrenadeLauncher: "GL", movement.PlasmaGun: "PG"}
	switch list := weapons.List(); len(list) {
	case 0:
		return "none"
	case 1:
		return list[0].String()
	case 2:
		return initials[list[0]] + " + " + initials[list[1]]
	}
	return "all"
}
