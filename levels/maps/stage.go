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
	// Faces are those that face upwards, from the lowest to the highest by the middle of their heights.
	Faces []Face
	// Triggers are those that World holds.
	Triggers []movement.Trigger
	Items    []Item

	// Doors counts the doors that stand shut, or would if they had not been left out.
	// Lifts counts lifts, trains and all else that moves in the real game.
	Doors, Lifts int
	// Weapons names what the map hands out that its route probably needs.
	Weapons []string
	// Idle and Unsupported together name every class of entity on the map that could move or time the player in the real
	// game, and does not here. Idle has those that are there and do nothing: doors, lifts, buttons and weapons.
	Idle, Unsupported []string
	// Routes are the KTX races that the map itself holds. Only QuakeWorld has any.
	Routes []Route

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

// Trees returns what is solid, for cutting sections through it. One of the two is nil, and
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
	if s.Lifts > 0 {
		notes = append(notes, fmt.Sprintf("Lifts and other moving parts stand still here. This map has %d.", s.Lifts))
	}
	if s.Doors > 0 {
		notes = append(notes, fmt.Sprintf("Doors that wait for a switch never move here. This map has %d.", s.Doors))
	}
	if len(s.Weapons) > 0 {
		notes = append(notes, "Nothing can be picked up here, and its route may need "+strings.Join(s.Weapons, " or ")+". To practise, choose weapons under Physics and places.")
	}
	if len(s.Unsupported) > 0 {
		notes = append(notes, "These do not work here as in the real game: "+strings.Join(s.Unsupported, ", ")+".")
	}
	return notes
}
