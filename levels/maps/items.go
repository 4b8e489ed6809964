package maps

import "wishdir/movement"

// An Item is one of the things that can be picked up, or by which players name a map's places.
type Item struct {
	Kind ItemKind
	Name string // as players say it, such as "RL" or "Mega"
	// At is the floor under it, or where it hangs.
	At movement.Vec
	// Part is 0 if it cannot be taken. Otherwise [movement.World.ItemIn] says whether it is there.
	Part movement.PartID
}

// An ItemKind says what an item is.
type ItemKind uint8

// The kinds of item.
const (
	GreenArmour ItemKind = iota
	YellowArmour
	RedArmour
	Megahealth
	Quad
	OtherPower
	Weapon
	RedFlag
	BlueFlag
	Rounds
)

// A shownItem has yet to fall to its floor.
type shownItem struct {
	Item
	entity *entity
}

// show lists e in [Stage.Items], as of kind and with name.
func (b *stageBuilder) show(e *entity, kind ItemKind, name string) {
	const mostShown = 1024 // far more than real maps have
	// One with a name is hidden in Quake III until it is used. A race has none.
	if neverSeen := b.Map.Quake3 && e.name != "" && e.part == 0; !neverSeen && !b.Race && len(b.shown) < mostShown {
		b.shown = append(b.shown, shownItem{Item{kind, name, e.origin(), e.part}, e})
	}
}

// hangs reports whether e, an item, stays where the map puts it.
func (b *stageBuilder) hangs(e *entity) bool {
	const suspended = 1
	return b.Map.Quake3 && e.Flag(suspended)
}

// listItems fills in [Stage.Items], once there is a world for them to fall in.
func (b *stageBuilder) listItems() {
	const lift = 6 // a map may put one a little way into its floor
	for _, i := range b.shown {
		if floor, found := b.World.GroundBelow(i.At.Add(movement.Vec{Z: lift})); found && !b.hangs(i.entity) {
			i.At.Z = floor
		}
		if !i.entity.leftOut {
			b.Items = append(b.Items, i.Item)
		}
	}
}
