package maps

import "wishdir/movement"

// A Mover is one of a stage's, with what it takes to draw it. [movement.World.MoverIn] says where it is.
type Mover struct {
	Part movement.PartID
	*movement.Mover
	// Faces are before the offset.
	Faces []Face
	// Shut says that it is a door which nothing here can open.
	Shut bool
}

// cast makes e a part with role, and returns its ID. On a stage where nothing moves it does nothing, and returns 0.
func (b *stageBuilder) cast(e *entity, role movement.Role) movement.PartID {
	if b.Moves {
		b.parts = append(b.parts, movement.Part{Role: role})
		e.part = movement.PartID(len(b.parts))
	}
	return e.part
}

// part returns that of e, which must have one.
func (b *stageBuilder) part(e *entity) *movement.Part { return &b.parts[e.part-1] }

// whenAllAreCast puts off wire until every part has its ID and its targets.
func (b *stageBuilder) whenAllAreCast(wire func()) {
	if b.Moves {
		b.wirings = append(b.wirings, wire)
	}
}

// isRemovable reports whether a chain can take e out of the map.
func (b *stageBuilder) isRemovable(e *entity) bool { return b.Moves && b.removed[e.name] }

func partsOf(entities []*entity) (parts []movement.PartID) {
	for _, e := range entities {
		if e.part != 0 {
			parts = append(parts, e.part)
		}
	}
	return parts
}

// partsNamed returns the parts that are called name. All who ask share the list, which is not nil.
func (b *stageBuilder) partsNamed(name string) []movement.PartID {
	name = b.foldName(name)
	if b.partsByName[name] == nil {
		b.partsByName[name] = append([]movement.PartID{}, partsOf(b.byName[name])...)
	}
	return b.partsByName[name]
}

// wireParts gives each part its targets.
func (b *stageBuilder) wireParts() {
	for _, e := range b.entities {
		if e.part == 0 {
			continue
		}
		part := b.part(e)
		part.Targets = b.partsNamed(e.Entity["target"])
		if b.Map.Quake3 {
			continue
		}
		part.Delay = movement.Seconds(e.Number("delay"))
		if e.Entity["killtarget"] != "" {
			part.Removes = b.partsNamed(e.Entity["killtarget"])
		}
	}
	b.joinGroups()
	for _, wire := range b.wirings {
		wire()
	}
}
