package maps

import (
	"slices"

	"wishdir/levels/edition"
	"wishdir/movement"
)

// A group is movers that act as one. The first leads.
type group struct {
	members        []*entity
	waitsForSwitch bool
}

func (g *group) leader() *entity { return g.members[0] }

// groupDoors gives each door of a Quake map its group: those that touch are one door. The leader takes the last name among them.
func (b *stageBuilder) groupDoors() {
	doors := slices.DeleteFunc(slices.Clone(b.entities), func(e *entity) bool { return e.Class() != "func_door" || e.model == nil })
	for len(doors) > 0 {
		g := &group{members: []*entity{doors[0]}}
		doors = doors[1:]
		if b.Edition >= edition.Servers && !g.leader().Flag(standsAlone) {
			doors = slices.DeleteFunc(doors, func(next *entity) bool {
				joins := next.touches(g.members[len(g.members)-1])
				if joins {
					g.members = append(g.members, next)
				}
				return joins
			})
		}
		for _, e := range g.members {
			e.group = g
			g.waitsForSwitch = g.waitsForSwitch || waitsForSwitch(b, e)
			if b.Moves && e.name != "" {
				g.leader().name = e.name
			}
		}
	}
}

// groupTeams gives each door, lift and button of a Quake III map its group: those with one team key. The leader takes the name of
// any other from it.
func (b *stageBuilder) groupTeams() {
	teams := map[string]*group{}
	for _, e := range b.entities {
		if e.model == nil || !slices.Contains([]string{"func_door", "func_plat", "func_button"}, e.Class()) {
			continue
		}
		key := e.Entity["team"]
		if e.group = teams[key]; e.group == nil {
			e.group = &group{waitsForSwitch: waitsForSwitch(b, e)}
		} else if e.name != "" {
			e.group.leader().name, e.name = e.name, ""
			e.group.waitsForSwitch = true
		}
		e.group.members = append(e.group.members, e)
		if key != "" && b.Moves {
			teams[key] = e.group
		}
	}
}

// joinGroups tells each mover of the others that act with it. In Quake III they follow their leader in reverse.
func (b *stageBuilder) joinGroups() {
	lists := map[*group][]movement.PartID{}
	for _, e := range b.entities {
		if e.group == nil || e.part == 0 {
			continue
		}
		if lists[e.group] == nil {
			lists[e.group] = partsOf(e.group.members)
			if b.Map.Quake3 {
				slices.Reverse(lists[e.group][1:])
			}
		}
		b.part(e).Role.(*movement.Mover).Group = lists[e.group]
	}
}

// touches reports whether the models of e and other meet, as the game measures them.
func (e *entity) touches(other *entity) bool {
	const gap = 2
	a, b := e.model.Low.Sub(other.model.High), other.model.Low.Sub(e.model.High)
	return max(a.X, a.Y, a.Z, b.X, b.Y, b.Z) <= gap
}
