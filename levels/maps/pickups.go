package maps

import (
	"math"

	"wishdir/movement"
)

// A pickup is an item that can be taken, and has yet to fall. trigger is the index of its place among the world's.
type pickup struct {
	entity  *entity
	item    *movement.Item
	trigger int
}

func (b *stageBuilder) addPickup(e *entity, item *movement.Item) {
	b.pickups = append(b.pickups, pickup{e, item, len(b.triggers)})
	b.triggers = append(b.triggers, movement.Trigger{Low: all(-farthest), High: all(-farthest), IsBox: true, Part: b.cast(e, item)})
}

// dropPickups lets each fall in world, as a run finds that, and gives it its trigger. One with nowhere to lie is left out.
func (b *stageBuilder) dropPickups(world *movement.World) {
	const quakeDepth = 256
	for _, p := range b.pickups {
		lies := true
		if b.Map.Quake3 {
			p.item.At, lies = b.restingPlace(p.entity)
		} else {
			p.item.At, lies = world.Around(&movement.State{}).DropItem(p.item.At, quakeDepth)
		}
		t := &b.triggers[p.trigger]
		if lies {
			t.Low, t.High = p.item.At.Add(p.item.Low), p.item.At.Add(p.item.High)
			b.noteChain(p.entity, t.Low, t.High)
		} else {
			p.item.Hidden, p.entity.leftOut = true, true
		}
		if !p.item.OnlyRounds {
			b.Weapons |= movement.WeaponsOf(p.item.Weapon)
		}
	}
}

// restingPlace returns where e, an item of Quake III, is once it has been dropped. It reports false if it starts inside a
// brush, as the game then removes it.
func (b *stageBuilder) restingPlace(e *entity) (at movement.Vec, free bool) {
	const furthest = 4096
	if b.hangs(e) {
		return e.origin(), true
	}
	origin, fall := e.origin(), float64(furthest)
	for _, model := range append([]movement.Quake3Model{{Brushes: b.Map.file.Models[0].Brushes}}, b.quake3Models...) {
		from := origin.Sub(model.Offset)
		for _, i := range model.Brushes {
			if brush := &b.Map.file.Brushes[i]; (brush.Solid || brush.Facet) && isOver(brush, from) {
				way, inside := fallOnTo(brush, from)
				if inside && !brush.Facet {
					return at, false
				}
				fall = min(fall, way)
			}
		}
	}
	return round32(origin.Sub(movement.Vec{Z: fall})), true
}

// isOver reports whether an item's box at origin may be in brush or over it.
func isOver(brush *movement.Brush, origin movement.Vec) bool {
	const reach = 17
	return origin.X > brush.Low.X-reach && origin.X < brush.High.X+reach && origin.Y > brush.Low.Y-reach && origin.Y < brush.High.Y+reach
}

// fallOnTo returns how far an item's box falls from origin until it rests on brush, or +Inf. inside says that it starts
// in the brush.
func fallOnTo(brush *movement.Brush, origin movement.Vec) (way float64, inside bool) {
	const half, skin = 15, 0.125
	enters, leaves := math.Inf(-1), math.Inf(1)
	for _, side := range brush.Sides {
		normal := movement.Vec{X: float64(side.Normal[0]), Y: float64(side.Normal[1]), Z: float64(side.Normal[2])}
		clearance := normal.Dot(origin) - float64(side.Dist) - float64(half*(math.Abs(normal.X)+math.Abs(normal.Y)+math.Abs(normal.Z)))
		switch {
		case clearance > 0 && normal.Z <= 0:
			return math.Inf(1), false
		case clearance > 0:
			enters = max(enters, (clearance-skin)/normal.Z, 0)
		case normal.Z < 0:
			leaves = min(leaves, clearance/normal.Z)
		}
	}
	if enters < 0 || enters > leaves {
		return math.Inf(1), enters < 0
	}
	return enters, false
}
