package maps

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"wishdir/movement"
)

// landmark places an item that does nothing for a player. It is only drawn, unless it has targets in Quake III.
func landmark(kind ItemKind, name string) placeFunc {
	return func(b *stageBuilder, e *entity) {
		if b.Map.Quake3 {
			itemWithTargets(b, e)
		}
		b.show(e, kind, name)
	}
}

// itemWithTargets lets e, an item of Quake III of any class, be taken for the sake of its targets, if it has any.
func itemWithTargets(b *stageBuilder, e *entity) {
	const back = 30
	if e.Entity["target"] != "" {
		b.addItem(e, &movement.Item{}, back)
	}
}

// isItem reports whether the class called name is one of Quake III's items, whether or not it is known here.
func isItem(name string) bool {
	return slices.ContainsFunc([]string{"item_", "weapon_", "ammo_", "holdable_"}, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func quakeHealth(b *stageBuilder, e *entity) {
	const rotten, mega = 1, 2
	if e.Flag(mega) && !e.Flag(rotten) {
		b.show(e, Megahealth, "Mega")
	}
}

// lacking places an item, of kind and with name, that would move the player and cannot be used here. title names it in a note.
func lacking(kind ItemKind, name, title string) placeFunc {
	return func(b *stageBuilder, e *entity) {
		landmark(kind, name)(b, e)
		b.lack(e, title)
	}
}

func (b *stageBuilder) lack(e *entity, title string) {
	if !b.Race {
		b.Idle = appendNew(b.Idle, e.Class())
	}
	if b.Map.Quake3 {
		b.Lacks = appendNew(b.Lacks, title)
	}
}

// launcher places one of Quake's.
func launcher(gives movement.Weapon, name string) placeFunc {
	const back, height = 30, 30
	return func(b *stageBuilder, e *entity) {
		b.addQuakeItem(e, &movement.Item{Weapon: gives}, back, height)
		b.show(e, Weapon, name)
	}
}

func quakeQuad(b *stageBuilder, e *entity) {
	const seconds, back, height = 30, 60, 6
	b.addQuakeItem(e, &movement.Item{Power: movement.Quad, Amount: seconds}, back, height)
	b.show(e, Quad, "Quad")
}

// addQuakeItem adds e as item, to be dropped from height above its origin. In QuakeWorld it comes back after back.
func (b *stageBuilder) addQuakeItem(e *entity, item *movement.Item, back movement.Seconds, height float64) {
	if !b.Moves {
		b.lack(e, "")
		return
	} else if b.Race {
		return
	}
	if b.Ruleset == movement.QuakeWorld {
		item.Back = back
	}
	item.At, item.High = e.origin().Add(movement.Vec{Z: height}), movement.Vec{X: 48, Y: 48, Z: 57}
	item.Low = item.High.Scale(-1)
	b.addPickup(e, item)
}

// weapon places one of Quake III's, which comes with amount rounds.
func weapon(gives movement.Weapon, name string, amount float64) placeFunc {
	const back = 5
	return func(b *stageBuilder, e *entity) {
		if !b.Moves {
			b.lack(e, "the "+gives.Title())
		}
		if !b.forbidsWeapons() {
			b.addItem(e, &movement.Item{Weapon: gives, Amount: e.amount(amount)}, back)
			b.show(e, Weapon, name)
		}
	}
}

// rounds places a box of amount for a weapon.
func rounds(of movement.Weapon, name string, amount float64) placeFunc {
	const back = 40
	return func(b *stageBuilder, e *entity) {
		if b.Moves && !b.forbidsWeapons() {
			b.addItem(e, &movement.Item{Weapon: of, OnlyRounds: true, Amount: e.amount(amount)}, back)
			b.show(e, Rounds, name)
		}
	}
}

func power(gives movement.Power, kind ItemKind, name string) placeFunc {
	const seconds, back = 30, 120
	return func(b *stageBuilder, e *entity) {
		if !b.Moves {
			b.lack(e, strings.ToLower(name))
		}
		b.addItem(e, &movement.Item{Power: gives, Amount: e.amount(seconds)}, back)
		b.show(e, kind, name)
	}
}

// amount returns the count of the item e, or usual.
func (e *entity) amount(usual float64) int { return int(cmp.Or(e.Number("count"), usual)) }

// addItem adds e, an item of Quake III, as item. It comes back after back, unless it has a wait of its own.
func (b *stageBuilder) addItem(e *entity, item *movement.Item, back float64) {
	if b.Moves {
		item.Back, item.Hidden = movement.Seconds(math.Trunc(cmp.Or(e.Number("wait"), back))), e.name != ""
		item.Low, item.High = itemReach(b.Ruleset)
		b.addPickup(e, item)
	}
}

// itemReach returns where, from an item of Quake III, the origin of a player of ruleset takes it.
func itemReach(ruleset movement.Ruleset) (low, high movement.Vec) {
	low, high = movement.Vec{X: -50, Y: -36, Z: -36}, movement.Vec{X: 44, Y: 36, Z: 36}
	if ruleset == movement.CPM {
		high.Z = 66
	}
	return low, high
}

// initialiser takes away all that its flags do not keep.
func initialiser(b *stageBuilder, e *entity) {
	const keepsWeapons, keepsPowers = 4, 8
	b.cast(e, &movement.Stripper{Weapons: !e.Flag(keepsWeapons), Powers: !e.Flag(keepsPowers)})
}

func powersRemover(b *stageBuilder, e *entity) {
	b.cast(e, &movement.Stripper{Powers: true})
	b.whenAllAreCast(func() { b.part(e).Targets = nil })
}
