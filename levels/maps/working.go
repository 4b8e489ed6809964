package maps

import (
	"fmt"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// Working returns a sentence that counts the movers that work here and names the weapons to be had, or "" if there are none.
// [Stage.Notes] has the rest.
func (s *Stage) Working() string {
	var counts [movement.Wall + 1]int
	for _, m := range s.Movers {
		if !m.Shut {
			counts[m.Kind]++
		}
	}
	var things []string
	for kind, noun := range [...]string{movement.Door: "door", movement.Lift: "lift", movement.Button: "button", movement.Train: "train", movement.Bobber: "bobbing platform"} {
		if counts[kind] == 1 {
			things = append(things, "1 "+noun)
		} else if counts[kind] > 1 {
			things = append(things, fmt.Sprintf("%d %ss", counts[kind], noun))
		}
	}
	for _, weapon := range s.Weapons.List() {
		things = append(things, "the "+weapon.Title())
	}
	if len(things) == 0 {
		return ""
	}
	return "What works here: " + textfile.JoinWithAnd(things) + "."
}
