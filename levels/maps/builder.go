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
	Setup
	entities      []*entity
	byName        map[string][]*entity // by targetname, as [stageBuilder.foldName] returns it
	switchedDoors map[*entity]bool     // in Quake
	items         []placedItem
	checkpoints   []*entity // by number
}

func buildStage(m *Map, setup Setup) *Stage {
	const fallDepth = 128
	b := &stageBuilder{Stage: &Stage{Map: m, FallZ: max(m.Low.Z-fallDepth, -movement.MaxCoordinate)}, Setup: setup, byName: map[string][]*entity{}}
	present := setup.present(m.file.Entities)
	for _, starts := range [...][]Start{setup.FastCap.starts(present), startsOf(present, m.Quake3), startsOf(m.file.Entities, m.Quake3)} {
		if len(b.Starts) == 0 {
			b.Starts = starts
		}
	}
	b.addFaces(&m.file.Models[0], movement.Vec{})
	if b.lookUp(present); m.Quake3 {
		b.buildQuake3()
	} else {
		b.buildQuake()
	}
	b.dropItems()
	slices.SortStableFunc(b.Faces, func(a, b Face) int { return cmp.Compare(a.Low.Z+a.High.Z, b.Low.Z+b.High.Z) })
	return b.Stage
}

// lookUp finds the class and the model of each of present, and indexes them by name.
func (b *stageBuilder) lookUp(present []bsp.Entity) {
	for _, keys := range present {
		e := &entity{keys, classes[keys.Class()], b.Map.file.ModelOf(keys)}
		if name := b.foldName(keys["targetname"]); name != "" {
			b.byName[name] = append(b.byName[name], e)
		}
		b.entities = append(b.entities, e)
	}
}

func (b *stageBuilder) buildQuake() {
	b.quake = new(*b.Map.quake)
	b.quake.Models = slices.Clone(b.quake.Models)
	b.switchedDoors = b.findSwitchedDoors()
	for _, e := range b.entities {
		b.place(e, e.class.quake)
	}
	if b.Ruleset == movement.QuakeWorld {
		b.findRoutes()
	}
	b.quake.Triggers = b.Triggers
	b.World = movement.NewQuakeWorld(b.quake)
}

func (b *stageBuilder) buildQuake3() {
	b.quake3 = new(*b.Map.quake3)
	for _, e := range b.entities {
		b.place(e, e.class.quake3)
	}
	if !b.Has(movement.StopClock) {
		b.Weapons = nil // with no route, they are only for fighting
	}
	b.addFlags()
	b.quake3.Triggers = b.Triggers
	b.World = movement.NewQuake3World(b.quake3)
}

// place puts e on the stage by own, which is what its class does in this game. If that is nothing, and it could have
// mattered, the stage says so.
func (b *stageBuilder) place(e *entity, own placeFunc) {
	if own != nil {
		own(b, e)
	} else if firesHere := b.Map.Quake3 && e.class.fire != nil; !firesHere && mayMatter(e) {
		unsupported(b, e)
	}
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
