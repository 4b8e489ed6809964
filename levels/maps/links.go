package maps

import (
	"slices"

	"wishdir/movement"
)

// A Link joins a button, a trigger or an item to a mover that it sets off, at once or through a chain.
type Link struct {
	From, To movement.PartID
	// Low and High bound From, where it starts.
	Low, High movement.Vec
}

// A source is an entity at which a player can begin a chain, and the box round it.
type source struct {
	*entity
	low, high movement.Vec
}

// noteChain notes that a player can set off e, a mover or an item between low and high, if that is so. In Quake III it also
// lists what its chain may come to, as a trigger of the stage that the world does not have.
func (b *stageBuilder) noteChain(e *entity, low, high movement.Vec) {
	if m, moves := b.part(e).Role.(*movement.Mover); moves && m.Kind == movement.Train {
		b.unprompted = append(b.unprompted, e)
		return
	} else if moves && !m.Pressable && !m.Shootable && (e.name != "" || e.group != nil && e.group.waitsForSwitch) {
		return
	}
	b.sources = append(b.sources, source{e, low, high})
	if b.Map.Quake3 {
		f := firing{builder: b, trigger: movement.Trigger{Low: low.Sub(all(1)), High: high.Add(all(1)), IsBox: true, Part: e.part}}
		relay(&f, e, 0)
		if len(f.trigger.Effects) > 0 {
			b.listTrigger(f.trigger)
		}
	}
}

// next returns the parts that the one with id uses or removes, and those that act as one with it.
func (b *stageBuilder) next(id movement.PartID) (lists [][]movement.PartID) {
	part := &b.parts[id-1]
	lists = append(lists, part.Removes)
	if part.Removes == nil {
		lists = append(lists, part.Targets)
	}
	switch role := part.Role.(type) {
	case *movement.Mover:
		lists = append(lists, role.Group)
		for _, corner := range role.Path {
			lists = append(lists, corner.Targets)
		}
	case *movement.Sequence:
		for _, entry := range role.Entries {
			lists = append(lists, entry.Targets)
		}
	case *movement.Score:
		lists = append(lists, partsOf(b.watchers[:min(len(b.watchers), mostFollowed)]))
	}
	return lists
}

// mostFollowed is how many parts of one chain are looked at, to say what it may come to.
const mostFollowed = 64

// follow returns from and the parts that they lead to, up to most. It goes on from one only if goesOn says so.
func (b *stageBuilder) follow(from []movement.PartID, most int, goesOn func(movement.PartID) bool) []movement.PartID {
	reached, seen, listed := slices.Clone(from), map[movement.PartID]bool{}, map[*movement.PartID]bool{}
	for _, id := range from {
		seen[id] = true
	}
	for i := 0; i < len(reached); i++ {
		if i >= len(from) && !goesOn(reached[i]) {
			continue
		}
		for _, list := range b.next(reached[i]) {
			if len(list) == 0 || listed[&list[0]] {
				continue
			}
			listed[&list[0]] = true
			for _, id := range list[:min(len(list), most)] {
				if !seen[id] && len(reached) < most {
					reached, seen[id] = append(reached, id), true
				}
			}
		}
	}
	return reached
}

// traceChains fills in [Stage.Links], and finds the doors that stay shut.
func (b *stageBuilder) traceChains() {
	const mostLinks = 4096
	moverOf := func(id movement.PartID) *movement.Mover {
		m, _ := b.parts[id-1].Role.(*movement.Mover)
		return m
	}
	starters := partsOf(b.unprompted)
	for _, s := range b.sources {
		starters = append(starters, s.part)
		passesOn := func(id movement.PartID) bool { return moverOf(id) == nil || len(moverOf(id).Group) > 1 }
		for _, id := range b.follow([]movement.PartID{s.part}, mostFollowed, passesOn) {
			if m := moverOf(id); m != nil && !slices.Contains(m.Group[:min(len(m.Group), mostFollowed)], s.part) && len(b.Links) < mostLinks {
				b.Links = append(b.Links, Link{s.part, id, s.low, s.high})
			}
		}
	}
	canMove := make([]bool, 1+len(b.parts))
	for _, id := range b.follow(starters, len(b.parts), func(movement.PartID) bool { return true }) {
		canMove[id] = true
	}
	for i := range b.Movers {
		m := &b.Movers[i]
		if m.Shut = m.Kind == movement.Door && !canMove[m.Part]; m.Shut {
			b.Shut++
		} else if m.Shootable && !m.OpensByItself {
			b.ToShoot++
		}
	}
}
