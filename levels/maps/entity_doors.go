package maps

import (
	"slices"

	"wishdir/levels/edition"
)

// door places a door that stands shut, if isShut says that it would not open by itself. It is counted in [Stage.Doors],
// even if the stage leaves doors out.
func door(isShut func(*stageBuilder, *entity) bool, offset offsetFunc) placeFunc {
	const keptInRaces = 4
	return func(b *stageBuilder, e *entity) {
		isKept := b.Race && int(e.Number("race_flags"))&keptInRaces != 0
		if b.Race && !isKept {
			return // as in the real race
		}
		still(func(b *stageBuilder, e *entity) {
			if !isShut(b, e) {
				return
			}
			if b.Doors++; !b.NoDoors || isKept {
				b.addSolid(e.model, offset(b, e))
			}
		})(b, e)
	}
}

func anyDoor(*stageBuilder, *entity) bool { return true }

// waitsForSwitch reports whether e has a name to be opened by, or must be shot.
func waitsForSwitch(_ *stageBuilder, e *entity) bool {
	return e.Entity["targetname"] != "" || e.Number("health") != 0
}

func groupWaitsForSwitch(b *stageBuilder, e *entity) bool { return b.switchedDoors[e] }

// findSwitchedDoors returns the doors of a Quake map that wait for a switch. Doors that touch are one door, which waits
// if any of them does.
func (b *stageBuilder) findSwitchedDoors() map[*entity]bool {
	const standsAlone = 4
	doors := slices.DeleteFunc(slices.Clone(b.entities), func(e *entity) bool { return e.Class() != "func_door" || e.model == nil })
	switched := map[*entity]bool{}
	for len(doors) > 0 {
		group := []*entity{doors[0]}
		if doors = doors[1:]; b.Edition >= edition.Servers && !group[0].Flag(standsAlone) {
			doors = slices.DeleteFunc(doors, func(next *entity) bool {
				joins := next.touches(group[len(group)-1])
				if joins {
					group = append(group, next)
				}
				return joins
			})
		}
		waits := slices.ContainsFunc(group, func(e *entity) bool { return waitsForSwitch(b, e) })
		for _, e := range group {
			switched[e] = waits
		}
	}
	return switched
}

// touches reports whether the models of e and other meet, as the game measures them.
func (e *entity) touches(other *entity) bool {
	const gap = 2
	a, b := e.model.Low.Sub(other.model.High), other.model.Low.Sub(e.model.High)
	return max(a.X, a.Y, a.Z, b.X, b.Y, b.Z) <= gap
}
