package maps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// A staging is a stage being set.
type staging struct {
	*Stage
	file     *bsp.File
	ruleset  movement.Ruleset
	doors    bool
	entities []bsp.Entity // those that the ruleset has
	named    map[string][]int
	// checkpoints numbers them, by their indices among the entities.
	checkpoints map[int]int
}

// Stage fails only for a ruleset of the other game.
func (m *Map) Stage(ruleset movement.Ruleset, doors bool) (*Stage, error) {
	if ruleset.IsQuake3() != m.Quake3 {
		return nil, fmt.Errorf("%q is a map of %s, and cannot be played under %s", m.Name, m.Rulesets()[0].Title(), ruleset)
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	key := stageKey{ruleset, doors}
	if m.stages[key] == nil {
		m.stages[key] = m.setStage(ruleset, doors)
	}
	return m.stages[key], nil
}

func (m *Map) setStage(ruleset movement.Ruleset, doors bool) *Stage {
	const below = 128
	s := staging{Stage: &Stage{Map: m, FallZ: max(m.Low.Z-below, -movement.MaxCoordinate)}, file: m.file, ruleset: ruleset, doors: doors, named: map[string][]int{}, checkpoints: map[int]int{}}
	for _, e := range m.file.Entities {
		if s.isLeftOut(e) {
			continue
		}
		if name := s.fold(e["targetname"]); name != "" {
			s.named[name] = append(s.named[name], len(s.entities))
		}
		s.entities = append(s.entities, e)
	}
	if s.Starts = startsOf(s.entities, m.Quake3); len(s.Starts) == 0 {
		s.Starts = startsOf(m.file.Entities, m.Quake3)
	}
	s.addFaces(&m.file.Models[0], movement.Vec{})
	if m.Quake3 {
		s.setQuake3()
	} else {
		s.setQuake()
	}
	slices.SortStableFunc(s.Faces, func(a, b Face) int { return cmp.Compare(a.Low.Z+a.High.Z, b.Low.Z+b.High.Z) })
	return s.Stage
}

func (s *staging) isLeftOut(e bsp.Entity) bool {
	const notOnEasy, notInDeathmatch = 256, 2048
	switch s.ruleset {
	case movement.Quake:
		return e.Flag(notOnEasy)
	case movement.QuakeWorld:
		return e.Flag(notInDeathmatch)
	}
	physics := "notcpm"
	if s.ruleset == movement.VQ3 {
		physics = "notvq3"
	}
	return slices.ContainsFunc([]string{"notfree", "notq3a", "notdefrag", physics}, func(key string) bool { return e.Number(key) != 0 }) ||
		e.Has("gametype") && !strings.Contains(e["gametype"], "ffa")
}

// fold returns a name as its game compares it.
func (s *staging) fold(name string) string {
	if s.Map.Quake3 {
		return strings.ToLower(name)
	}
	return name
}

// target returns the first entity that another names and that is of a class, or of any if that is "". It may return nil.
func (s *staging) target(e bsp.Entity, class string) bsp.Entity {
	const mostTried = 64
	targets := s.named[s.fold(e["target"])]
	for _, i := range targets[:min(len(targets), mostTried)] {
		if class == "" || s.entities[i].Class() == class {
			return s.entities[i]
		}
	}
	return nil
}

// startsOf puts the start of a single player first.
func startsOf(entities []bsp.Entity, quake3 bool) (starts []Start) {
	classes, lift := []string{"info_player_start", "info_player_deathmatch", "info_player_coop"}, 1.0
	if quake3 {
		classes, lift = []string{"info_player_start", "info_player_deathmatch", "team_ctf_redplayer", "team_ctf_blueplayer"}, 9
	}
	for _, class := range classes {
		if len(starts) > 0 && class == "team_ctf_redplayer" {
			break
		}
		for _, e := range entities {
			if _, yaw, _ := e.Angles(); e.Class() == class {
				starts = append(starts, Start{originOf(e).Add(movement.Vec{Z: lift}), movement.WrapAngle(yaw)})
			}
		}
	}
	return starts
}

// originOf keeps an entity within the coordinates that a level may have, with room for its offsets.
func originOf(e bsp.Entity) movement.Vec {
	const limit = movement.MaxCoordinate - 64
	at := e.Vec("origin")
	return movement.Vec{X: min(max(at.X, -limit), limit), Y: min(max(at.Y, -limit), limit), Z: min(max(at.Z, -limit), limit)}
}

func (s *staging) addFaces(model *bsp.Model, offset movement.Vec) {
	add := func(faces []bsp.Face) {
		for _, f := range faces {
			face := Face{Corners: slices.Clone(f.Corners), Normal: f.Normal, Liquid: f.Liquid, Slick: f.Slick, Invisible: f.Invisible}
			face.Low, face.High = f.Corners[0].Add(offset), f.Corners[0].Add(offset)
			for i := range face.Corners {
				p := face.Corners[i].Add(offset)
				face.Corners[i] = p
				face.Low = movement.Vec{X: min(face.Low.X, p.X), Y: min(face.Low.Y, p.Y), Z: min(face.Low.Z, p.Z)}
				face.High = movement.Vec{X: max(face.High.X, p.X), Y: max(face.High.Y, p.Y), Z: max(face.High.Z, p.Z)}
			}
			s.Faces = append(s.Faces, face)
		}
	}
	for _, faces := range model.Surfaces {
		add(faces)
	}
	for _, i := range model.Brushes {
		if brush := &s.file.Brushes[i]; brush.Blocks && !brush.Solid && !brush.Facet {
			add(bsp.Tops(brush))
		}
	}
}

// Has reports whether any trigger has an effect of a kind.
func (s *Stage) Has(kind movement.EffectKind) bool {
	return slices.ContainsFunc(s.Triggers, func(t movement.Trigger) bool {
		return slices.ContainsFunc(t.Effects, func(e movement.Effect) bool { return e.Kind == kind })
	})
}

// Notes are sentences on what the map has that does not work here.
func (s *Stage) Notes() (notes []string) {
	if s.Lifts > 0 {
		notes = append(notes, fmt.Sprintf("Lifts and other moving parts stand still here. This map has %d.", s.Lifts))
	}
	if s.Doors > 0 {
		notes = append(notes, fmt.Sprintf("Doors that wait for a switch never move here. This map has %d.", s.Doors))
	}
	if len(s.Weapons) > 0 {
		notes = append(notes, "There are no weapons or powers here, and its route may need "+strings.Join(s.Weapons, " or ")+".")
	}
	if len(s.Unsupported) > 0 {
		notes = append(notes, "These do nothing here: "+strings.Join(s.Unsupported, ", ")+".")
	}
	return notes
}
