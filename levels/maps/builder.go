package maps

import (
	"cmp"
	"slices"
	"strings"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// A stageBuilder builds a Stage from the map's entities.
type stageBuilder struct {
	*Stage
	ruleset     movement.Ruleset
	withDoors   bool
	byName      map[string][]*entity // by targetname, as [stageBuilder.foldName] returns it
	items       []placedItem
	checkpoints []*entity // by number
}

func buildStage(m *Map, ruleset movement.Ruleset, withDoors bool) *Stage {
	const fallDepth = 128
	b := &stageBuilder{
		Stage:   &Stage{Map: m, FallZ: max(m.Low.Z-fallDepth, -movement.MaxCoordinate)},
		ruleset: ruleset, withDoors: withDoors, byName: map[string][]*entity{},
	}
	present := slices.DeleteFunc(slices.Clone(m.file.Entities), func(e bsp.Entity) bool { return isLeftOut(e, ruleset) })
	if b.Starts = startsOf(present, m.Quake3); len(b.Starts) == 0 {
		b.Starts = startsOf(m.file.Entities, m.Quake3)
	}
	b.addFaces(&m.file.Models[0], movement.Vec{})
	if entities := b.lookUp(present); m.Quake3 {
		b.buildQuake3(entities)
	} else {
		b.buildQuake(entities)
	}
	b.dropItems()
	slices.SortStableFunc(b.Faces, func(a, b Face) int { return cmp.Compare(a.Low.Z+a.High.Z, b.Low.Z+b.High.Z) })
	return b.Stage
}

// isLeftOut reports whether the map's author has marked e as not for the mode that ruleset stands for.
func isLeftOut(e bsp.Entity, ruleset movement.Ruleset) bool {
	const notOnEasy, notInDeathmatch = 256, 2048
	switch ruleset {
	case movement.Quake:
		return e.Flag(notOnEasy)
	case movement.QuakeWorld:
		return e.Flag(notInDeathmatch)
	}
	physics := "notcpm"
	if ruleset == movement.VQ3 {
		physics = "notvq3"
	}
	return slices.ContainsFunc([]string{"notfree", "notq3a", "notdefrag", physics}, func(key string) bool { return e.Number(key) != 0 }) ||
		e.Has("gametype") && !strings.Contains(e["gametype"], "ffa")
}

// lookUp finds the class and the model of each of present, and indexes them by name.
func (b *stageBuilder) lookUp(present []bsp.Entity) []*entity {
	entities := make([]*entity, len(present))
	for i, e := range present {
		entities[i] = &entity{e, classes[e.Class()], b.Map.file.ModelOf(e)}
		if name := b.foldName(e["targetname"]); name != "" {
			b.byName[name] = append(b.byName[name], entities[i])
		}
	}
	return entities
}

func (b *stageBuilder) buildQuake(entities []*entity) {
	b.quake = new(*b.Map.quake)
	b.quake.Models = slices.Clone(b.quake.Models)
	for _, e := range entities {
		if e.class.quake != nil {
			e.class.quake(b, e)
		}
	}
	b.quake.Triggers = b.Triggers
	b.World = movement.NewQuakeWorld(b.quake)
}

func (b *stageBuilder) buildQuake3(entities []*entity) {
	b.quake3 = new(*b.Map.quake3)
	for _, e := range entities {
		if e.class.quake3 != nil {
			e.class.quake3(b, e)
		}
	}
	if !b.Has(movement.StopClock) {
		b.Weapons = nil // with no route, they are only for fighting
	}
	b.quake3.Triggers = b.Triggers
	b.World = movement.NewQuake3World(b.quake3)
}

// foldName returns name as the map's game compares it: Quake III ignores letter case.
func (b *stageBuilder) foldName(name string) string {
	if b.Map.Quake3 {
		return strings.ToLower(name)
	}
	return name
}

// targets returns the entities that e names as its target.
func (b *stageBuilder) targets(e *entity) []*entity { return b.byName[b.foldName(e.Entity["target"])] }

// firstTarget returns the first target of e whose class is className, or nil. An empty className matches any.
func (b *stageBuilder) firstTarget(e *entity, className string) *entity {
	const mostTried = 64
	targets := b.targets(e)
	for _, candidate := range targets[:min(len(targets), mostTried)] {
		if className == "" || candidate.Class() == className {
			return candidate
		}
	}
	return nil
}

// addSolid makes model, moved by offset, block the player, and adds its faces.
func (b *stageBuilder) addSolid(model *bsp.Model, offset movement.Vec) {
	b.addFaces(model, offset)
	if b.Map.Quake3 {
		b.quake3.Models = append(b.quake3.Models, movement.Quake3Model{Brushes: model.Brushes, Offset: offset})
	} else {
		b.quake.Models = append(b.quake.Models, quakeModel(model, offset))
	}
}

func quakeModel(model *bsp.Model, offset movement.Vec) movement.QuakeModel {
	return movement.QuakeModel{PointRoot: model.PointRoot, BoxRoot: model.BoxRoot, Low: model.Low, High: model.High, Offset: offset}
}

// addFaces adds the faces of model, and the tops of its player clips, moved by offset.
func (b *stageBuilder) addFaces(model *bsp.Model, offset movement.Vec) {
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
			b.Faces = append(b.Faces, face)
		}
	}
	for _, faces := range model.Surfaces {
		add(faces)
	}
	for _, i := range model.Brushes {
		if brush := &b.Map.file.Brushes[i]; brush.Blocks && !brush.Solid && !brush.Facet {
			add(bsp.Tops(brush))
		}
	}
}
