package maps

import (
	"cmp"
	"math"

	"wishdir/movement"
)

const (
	// usualLip is how much of a door or a lift stays in view once it has moved.
	usualLip = 8

	// The flags of a door.
	startsOpen              = 1
	standsAlone             = 4 // in Quake
	crushes                 = 4 // in Quake III
	needsKey, togglingDoors = 8 | 16, 32
)

// quakeTravel returns the way from one end of e, a door or a button of Quake's, to the other.
func quakeTravel(b *stageBuilder, e *entity, lip float64) movement.Vec {
	way := e.direction(b.Ruleset)
	return way.Scale(math.Abs(way.Dot(e.size())) - cmp.Or(e.Number("lip"), lip))
}

// quake3Travel is [quakeTravel] for Quake III, which allows a lip of 0.
func quake3Travel(b *stageBuilder, e *entity, lip float64) movement.Vec {
	way, size := e.direction(b.Ruleset), e.size()
	across := float32(math.Abs(way.X)*size.X) + float32(math.Abs(way.Y)*size.Y) + float32(math.Abs(way.Z)*size.Z)
	return round32(way.Scale(float64(across - float32(e.numberOr("lip", lip)))))
}

// doorEnds returns where the door e is closed and where it is open, if travel leads from its origin to the other end.
func doorEnds(e *entity, travel movement.Vec) (home, away movement.Vec) {
	if e.Flag(startsOpen) {
		return e.origin().Add(travel), e.origin()
	}
	return e.origin(), e.origin().Add(travel)
}

func quakeDoorStart(b *stageBuilder, e *entity) movement.Vec {
	home, _ := doorEnds(e, quakeTravel(b, e, usualLip))
	return home
}

func quake3DoorStart(b *stageBuilder, e *entity) movement.Vec {
	home, _ := doorEnds(e, quake3Travel(b, e, usualLip))
	return home
}

func quakeDoor(b *stageBuilder, e *entity) {
	const speed, wait, damage = 100, 3, 2
	if e.model == nil || b.racesWithout(e) || groupWaitsForSwitch(b, e) && !b.keepsSwitchedDoor(e) {
		return
	}
	hasField := !e.group.waitsForSwitch && !e.group.leader().Flag(standsAlone|needsKey)
	m := &movement.Mover{
		Kind: movement.Door, Speed: e.speed(speed), Wait: e.seconds("wait", wait), Damage: float32(cmp.Or(e.Number("dmg"), damage)),
		Toggles: e.Flag(togglingDoors), Shootable: e.Number("health") != 0, Pressable: e.Flag(needsKey),
		OpensByItself: hasField || e.group.leader().Flag(needsKey),
	}
	m.Home, m.Away = doorEnds(e, quakeTravel(b, e, usualLip))
	if m.Pressable {
		m.Wait = -1
	}
	b.addMover(e, m)
	if hasField && e == e.group.leader() {
		low, high := b.boundsOf(e.group.members, func(*stageBuilder, *entity) movement.Vec { return movement.Vec{} })
		margin := movement.Vec{X: 63, Y: 63, Z: 11}
		b.addField(e, low.Sub(margin), high.Add(margin))
	}
}

// secretDoor stays shut: it takes a weapon that is not here, and moves in two legs.
func secretDoor(b *stageBuilder, e *entity) {
	if e.model != nil && !b.racesWithout(e) && b.keepsSwitchedDoor(e) {
		idle(wall)(b, e)
		b.Shut++
	}
}

func quake3Door(b *stageBuilder, e *entity) {
	const speed, wait, reach = 400, 2, 120
	if e.model == nil || groupWaitsForSwitch(b, e) && !b.keepsSwitchedDoor(e) {
		return
	}
	hasZone := !e.group.waitsForSwitch
	m := &movement.Mover{
		Kind: movement.Door, Speed: e.speed(speed), Wait: e.seconds("wait", wait), Crushes: e.Flag(crushes),
		Shootable: hasZone || e.Number("health") != 0, OpensByItself: hasZone,
	}
	m.Home, m.Away = doorEnds(e, quake3Travel(b, e, usualLip))
	b.addMover(e, m)
	if !hasZone || e != e.group.leader() {
		return
	}
	low, high := b.boundsOf(e.group.members, func(b *stageBuilder, member *entity) movement.Vec {
		if member.Class() == e.Class() {
			return quake3DoorStart(b, member)
		}
		return member.origin()
	})
	margin := all(2)
	switch size := high.Sub(low); min(size.X, size.Y, size.Z) {
	case size.X:
		margin.X += reach
	case size.Y:
		margin.Y += reach
	default:
		margin.Z += reach
	}
	b.addField(e, low.Sub(margin), high.Add(margin))
}

// isKeptInRaces reports whether e, a door, is one that KTX does not remove.
func (b *stageBuilder) isKeptInRaces(e *entity) bool {
	const kept = 4
	return b.Race && int(e.Number("race_flags"))&kept != 0
}

func (b *stageBuilder) racesWithout(door *entity) bool { return b.Race && !b.isKeptInRaces(door) }

// keepsSwitchedDoor counts door, which waits for a switch, in [Stage.Doors], and reports whether the stage has it.
func (b *stageBuilder) keepsSwitchedDoor(door *entity) bool {
	b.Doors++
	return !b.NoDoors || b.isKeptInRaces(door)
}

// waitsForSwitch reports whether e has a name to be opened by, or must be shot.
func waitsForSwitch(_ *stageBuilder, e *entity) bool {
	return e.Entity["targetname"] != "" || e.Number("health") != 0
}

func groupWaitsForSwitch(_ *stageBuilder, e *entity) bool { return e.group.waitsForSwitch }
