package overview

import (
	"slices"

	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

const mostSpots, longestSpotName = 32, 24

// savedSpots are the spots that the player has saved on the map with hash.
type savedSpots struct {
	env  *shell.Env
	hash uint64
}

func (s savedSpots) all() []levels.Spot { return s.env.Maps.Spots(s.hash) }

func (s savedSpots) set(spots []levels.Spot) {
	s.env.Maps.SetSpots(s.hash, spots)
	s.env.Save(s.env.Maps)
}

// indexOf returns the index of the saved spot that equals spot but for its name, or −1.
func (s savedSpots) indexOf(spot levels.Spot) int {
	return slices.IndexFunc(s.all(), func(saved levels.Spot) bool {
		saved.Name = spot.Name
		return saved == spot
	})
}

func (s savedSpots) askToAdd(spot levels.Spot) {
	var names []string
	for _, saved := range s.all() {
		names = append(names, saved.Name)
	}
	note := "It keeps the place, the facing and the speed."
	if spot.Works != "" {
		note = "It keeps the place, the facing and the speed, the lifts and doors as they are, and what you have picked up."
	}
	s.env.Show(&namePage{
		env: s.env, title: "Name this spot", name: widget.NewText("", longestSpotName), defaultName: edit.FreeName("Spot", names), action: "Save",
		note: note,
		done: func(name string) {
			spot.Name = name
			s.set(append(slices.Clone(s.all()), spot))
		},
	})
}

func (s savedSpots) askToRename(spot levels.Spot) {
	s.env.Show(&namePage{
		env: s.env, title: "Rename this spot", name: widget.NewText(spot.Name, longestSpotName), defaultName: spot.Name, action: "Save",
		done: func(name string) {
			spots := slices.Clone(s.all())
			if i := slices.Index(spots, spot); i >= 0 {
				spots[i].Name = name
				s.set(spots)
			}
		},
	})
}

func (s savedSpots) askToRemove(spot levels.Spot) {
	s.env.Ask("Remove this spot?", spot.Name+" leaves the map. Jumps and courses that begin there stay.", widget.Action{Label: "Remove it", Do: func() {
		s.set(slices.DeleteFunc(slices.Clone(s.all()), func(other levels.Spot) bool { return other == spot }))
	}})
}
