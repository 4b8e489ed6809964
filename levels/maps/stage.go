package maps

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/movement"
)

// A Stage is a map as it stands under one [Setup]. It does not change.
type Stage struct {
	Map   *Map
	World *movement.World
	// FallZ is a height of the feet that is below everything.
	FallZ float64
	// Starts has at least one.
	Starts []Start
	// Faces are those that face upwards and belong to no mover, from the lowest to the highest by the middle of their heights.
	Faces []Face
	// Triggers are the places that have effects on a player, or begin a chain that may.
	Triggers []movement.Trigger
	Items    []Item

	// Moves says that movers, items and chains work. They do not in the earlier editions, or if the map is TooIntricate.
	Moves, TooIntricate bool
	Movers              []Mover
	Links               []Link
	// Weapons are those that can be picked up, or are handed out.
	Weapons movement.WeaponSet

	// Doors counts the doors that wait for a switch, or would if they had not been left out. Shut counts those that are there
	// and that nothing can open, ToShoot the doors and buttons that take a shot, and Stuck all else that moves only in the real game.
	Doors, Shut, ToShoot, Stuck int
	// Lacks names what the map hands out that its route probably needs, and that cannot be had here.
	Lacks []string
	// Idle and Unsupported together name every class of entity on the map that could move or time the player in the real
	// game, and does not here. Idle has those that are there and do nothing.
	Idle, Unsupported []string
	// Routes are the KTX races that the map itself holds. Only QuakeWorld has any.
	Routes []Route

	firingStarts map[movement.Vec]movement.PartID // by their places, seen from above

	// One of these is nil.
	quake  *movement.QuakeMap
	quake3 *movement.Quake3Map
}

// A Start is where the game puts a player, who then falls to the floor.
type Start struct {
	Origin movement.Vec
	Yaw    float64
}

// A Face is a flat, convex piece of ground or of a liquid's surface.
type Face struct {
	// Corners run counter-clockwise, seen from above.
	Corners   []movement.Vec
	Normal    movement.Vec // its Z is at least 0.05
	Low, High movement.Vec
	Liquid    movement.Liquid
	Slick     bool
	// Invisible marks the top of one of Quake III's player clips.
	Invisible bool
}

// Middle returns the mean of the corners.
func (f *Face) Middle() (middle movement.Vec) {
	for _, corner := range f.Corners {
		middle = middle.Add(corner)
	}
	return middle.Scale(1 / float64(len(f.Corners)))
}

// Stage returns m as it stands under setup. It fails only for a ruleset of the other game.
func (m *Map) Stage(setup Setup) (*Stage, error) {
	if setup.Ruleset.IsQuake3() != m.Quake3 {
		return nil, fmt.Errorf("%q is a map of %s, and cannot be played under %s", m.Name, m.Rulesets()[0].Title(), setup.Ruleset)
	}
	setup.Edition = setup.Edition.Earliest(setup.Ruleset, true)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	key := fmt.Sprintf("%#v", setup)
	if m.stages[key] == nil {
		m.stages[key] = buildStage(m, setup)
	}
	return m.stages[key], nil
}

// PartOfStartAt returns the part of a start, over or under place, that fires its targets at a player who appears there, or 0.
func (s *Stage) PartOfStartAt(place movement.Vec) movement.PartID {
	return s.firingStarts[place.Flat()]
}

// Trees returns what is solid and no mover, for cutting sections through it. One of the two is nil, and
// neither may be changed.
func (s *Stage) Trees() (*movement.QuakeMap, *movement.Quake3Map) { return s.quake, s.quake3 }

// Has reports whether any trigger has an effect of the given kind.
func (s *Stage) Has(kind movement.EffectKind) bool {
	return slices.ContainsFunc(s.Triggers, func(t movement.Trigger) bool {
		return slices.ContainsFunc(t.Effects, func(e movement.Effect) bool { return e.Kind == kind })
	})
}

// Notes returns a sentence for each part of the map that does not work here.
func (s *Stage) Notes() (notes []string) {
	note := func(applies bool, format string, values ...any) {
		if applies {
			notes = append(notes, fmt.Sprintf(format, values...))
		}
	}
	lacks := strings.Join(s.Lacks, " or ")
	note(s.TooIntricate, "The map has over %d movers, items and switches, so none of them works.", movement.MostMarks)
	if s.Moves {
		note(s.Stuck > 0, "Parts that turn or swing stand still here. This map has %d.", s.Stuck)
		note(s.Shut > 0, "Doors that nothing here can open stay shut, such as secret ones and those that wait for a monster. This map has %d.", s.Shut)
		note(s.ToShoot > 0, "Doors and buttons that must be shot take only a rocket, a grenade or plasma here. This map has %d.", s.ToShoot)
		note(s.ToShoot > 0 && s.Weapons == 0, "It has no such weapon to pick up: to practise, choose one under Physics and places.")
		note(lacks != "", "Its route may need %s, which cannot be used here.", lacks)
	} else {
		note(s.Stuck > 0, "Lifts and other moving parts stand still in this level. Its map has %d.", s.Stuck)
		note(s.Shut > 0, "Doors that wait for a switch never move in this level. Its map has %d.", s.Shut)
		note(lacks != "", "Nothing can be picked up in this level, and its route may need %s. To practise, choose weapons under Physics and places.", lacks)
	}
	note(len(s.Unsupported) > 0, "These do not work here as in the real game: %s.", strings.Join(s.Unsupported, ", "))
	return notes
}
