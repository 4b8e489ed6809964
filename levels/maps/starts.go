package maps

import (
	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// quake3StartHeight is how far above the entity a player appears.
const quake3StartHeight = 9

// startsOf returns the starts among entities, with that of a single player first. The teams' starts of
// Quake III count only on a map that has no others.
func startsOf(entities []bsp.Entity, quake3 bool) []Start {
	if !quake3 {
		return startsOfClasses(entities, 1, "info_player_start", "info_player_deathmatch", "info_player_coop")
	}
	if starts := startsOfClasses(entities, quake3StartHeight, "info_player_start", "info_player_deathmatch"); len(starts) > 0 {
		return starts
	}
	return startsOfClasses(entities, quake3StartHeight, "team_ctf_redplayer", "team_ctf_blueplayer")
}

// startsOfClasses returns a start height units above each of the entities whose class is among names, in the
// order of names.
func startsOfClasses(entities []bsp.Entity, height float64, names ...string) (starts []Start) {
	for _, name := range names {
		for _, e := range entities {
			if e.Class() == name {
				_, yaw, _ := e.Angles()
				starts = append(starts, Start{originOf(e).Add(movement.Vec{Z: height}), movement.WrapAngle(yaw)})
			}
		}
	}
	return starts
}
