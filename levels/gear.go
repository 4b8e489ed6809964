package levels

import (
	"slices"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// Gear is what a player is given at a spot.
type Gear struct {
	Weapons movement.WeaponSet
	// InHand is one of Weapons. Otherwise the first of them takes its place.
	InHand movement.Weapon
	Haste  bool
}

// GearOf returns what a player in state has.
func GearOf(state *movement.State) Gear { return Gear{state.Weapons, state.Weapon, state.Haste} }

// In returns as much of g as ruleset has, with a weapon in hand if there is one.
func (g Gear) In(ruleset movement.Ruleset) Gear {
	g.Weapons, g.Haste = g.Weapons&ruleset.Weapons(), g.Haste && ruleset.IsQuake3()
	return g.drawn()
}

// drawn returns g with one of its weapons in hand, or with empty hands if it has none.
func (g Gear) drawn() Gear {
	if g.Weapons.Has(g.InHand) {
		return g
	}
	g.InHand = movement.NoWeapon
	for w := movement.PlasmaGun; w > movement.NoWeapon; w-- {
		if g.Weapons.Has(w) {
			g.InHand = w
		}
	}
	return g
}

// Give replaces what a player of ruleset in state has with g.
func (g Gear) Give(state *movement.State, ruleset movement.Ruleset) {
	g = g.In(ruleset)
	state.Arm(g.Weapons, g.InHand)
	state.Haste = g.Haste
}

// Describe names all that g has, as in "the rocket launcher and haste", or returns "".
func (g Gear) Describe() string {
	var names []string
	for _, w := range g.Weapons.List() {
		names = append(names, "the "+w.Title())
	}
	if g.Haste {
		names = append(names, "haste")
	}
	return textfile.JoinWithAnd(names)
}

// weaponNames returns the names of g's weapons as a file lists them: the one in hand first.
func (g Gear) weaponNames() []string {
	g, names := g.drawn(), []string{}
	for _, w := range g.Weapons.List() {
		if w == g.InHand {
			names = slices.Insert(names, 0, w.String())
		} else {
			names = append(names, w.String())
		}
	}
	return names
}

// Add gives g one more weapon, which is in hand if it is the first.
func (g *Gear) Add(weapon movement.Weapon) {
	g.Weapons |= movement.WeaponsOf(weapon)
	*g = g.drawn()
}

// read changes g by the keys in t, the table of a spot in a level for rulesets.
func (g *Gear) read(t *textfile.Table, rulesets []movement.Ruleset) {
	var listed []movement.Weapon // counted from the first weapon
	if textfile.Choices(t, "weapons", &listed, Gear{Weapons: movement.AllWeapons}.weaponNames()) {
		*g = Gear{Haste: g.Haste}
		for _, index := range listed {
			g.Add(movement.RocketLauncher + index)
		}
	}
	t.Bool("haste", &g.Haste)
	if slices.ContainsFunc(rulesets, movement.Ruleset.IsQuake3) {
		return
	}
	if t.Has("weapons") && g.Weapons.Has(movement.PlasmaGun) {
		t.Fail("weapons", "only Quake III's rulesets have the plasma gun")
	}
	if t.Has("haste") && g.Haste {
		t.Fail("haste", "only Quake III's rulesets have it")
	}
}
