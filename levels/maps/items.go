package maps

import "wishdir/movement"

// An Item is one of the things by which players name a map's places. It cannot be picked up.
type Item struct {
	Kind ItemKind
	Name string // as players say it, such as "RL" or "Mega"
	// At is the floor under it, or where it hangs.
	At movement.Vec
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
)

// item lists an entity in [Stage.Items].
func item(kind ItemKind, name string) placeFunc {
	const mostItems = 1024 // far more than real maps have
	return func(b *stageBuilder, e *entity) {
		// One with a name is hidden in Quake III, or is only there to be handed out. A race has none.
		if hidden := b.Map.Quake3 && e.Entity["targetname"] != ""; !hidden && !b.Race && len(b.items) < mostItems {
			b.items = append(b.items, placedItem{Item{kind, name, e.origin()}, e})
		}
	}
}

// A placedItem is an item that has yet to fall to its floor.
type placedItem struct {
	Item
	entity *entity
}

func quakeHealth(b *stageBuilder, e *entity) {
	const rotten, mega = 1, 2
	if e.Flag(mega) && !e.Flag(rotten) {
		item(Megahealth, "Mega")(b, e)
	}
}

// hangs reports whether e, an item, stays where the map puts it.
func (b *stageBuilder) hangs(e *entity) bool {
	const suspended = 1
	return b.Map.Quake3 && e.Flag(suspended)
}

// dropItems fills in [Stage.Items], once there is a world for them to fall in.
func (b *stageBuilder) dropItems() {
	const lift = 6 // a map may put one a little way into its floor
	for _, i := range b.items {
		if floor, found := b.World.GroundBelow(i.At.Add(movement.Vec{Z: lift})); found && !b.hangs(i.entity) {
			i.At.Z = floor
		}
		b.Items = append(b.Items, i.Item)
	}
}
