package maps

import (
	"cmp"
	"slices"
	"strings"

	"wishdir/levels/edition"
	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// A stageBuilder builds a Stage from the map's entities.
type stageBuilder struct {
	*Stage
	Setup
	entities []*entity
	// These are by name, as [stageBuilder.foldName] returns it. targeted and removed have those that some entity gives as such.
	byName            map[string][]*entity
	partsByName       map[string][]movement.PartID
	targeted, removed map[string]bool

	// These are for the world, but that fields come last among the triggers.
	quakeModels      []movement.QuakeModel
	quake3Models     []movement.Quake3Model
	triggers, fields []movement.Trigger
	parts            []movement.Part

	wirings     []func()
	sources     []source
	unprompted  []*entity // they begin a chain with no player
	watchers    []*entity
	checkpoints []*entity // by number
	shown       []shownItem
	pickups     []pickup
	trains      int
}

// buildStage builds that of m under setup. If the map has more parts than a state can remember, nothing on it moves.
func buildStage(m *Map, setup Setup) *Stage {
	b := placeEntities(m, setup, setup.Edition >= edition.Moving)
	if movement.MarksNeeded(b.parts) > movement.MostMarks {
		b = placeEntities(m, setup, false)
		b.TooIntricate = true
	}
	if b.Ruleset == movement.QuakeWorld {
		b.findRoutes()
	}
	b.addFlags()
	if len(b.pickups) > 0 {
		b.dropPickups(b.newWorld())
	}
	if !b.Has(movement.StopClock) {
		b.Lacks = nil // with no route, they are only for fighting
	}
	b.World = b.newWorld()
	b.keepWhatStands()
	b.listItems()
	b.traceChains()
	slices.SortStableFunc(b.Faces, func(a, b Face) int { return cmp.Compare(a.Low.Z+a.High.Z, b.Low.Z+b.High.Z) })
	return b.Stage
}

// placeEntities begins the stage of m under setup, on which parts work if moves is set.
func placeEntities(m *Map, setup Setup, moves bool) *stageBuilder {
	const fallDepth = 128
	b := &stageBuilder{Stage: &Stage{Map: m, FallZ: max(m.Low.Z-fallDepth, -movement.MaxCoordinate), Moves: moves}, Setup: setup}
	b.firingStarts = map[movement.Vec]movement.PartID{}
	present := setup.present(m.file.Entities)
	for _, starts := range [...][]Start{setup.FastCap.starts(present), startsOf(present, m.Quake3), startsOf(m.file.Entities, m.Quake3)} {
		if len(b.Starts) == 0 {
			b.Starts = starts
		}
	}
	b.Faces = b.facesOf(&m.file.Models[0], movement.Vec{})
	b.lookUp(present)
	for _, e := range b.entities {
		b.place(e)
	}
	b.wireParts()
	return b
}

// lookUp finds the class, the model and the group of each of present, and indexes them by name.
func (b *stageBuilder) lookUp(present []bsp.Entity) {
	b.byName, b.partsByName, b.targeted, b.removed = map[string][]*entity{}, map[string][]movement.PartID{}, map[string]bool{}, map[string]bool{}
	for _, keys := range present {
		class, differs := frozenClasses[keys.Class()]
		if b.Moves || !differs {
			class = classes[keys.Class()]
		}
		e := &entity{Entity: keys, class: class, model: b.Map.file.ModelOf(keys), name: b.foldName(keys["targetname"])}
		b.entities = append(b.entities, e)
		b.targeted[b.foldName(keys["target"])] = true
		b.removed[keys["killtarget"]] = !b.Map.Quake3
		e.entries = entriesOf(e)
		for _, entry := range e.entries {
			b.targeted[b.foldName(entry.name)] = true
		}
	}
	b.targeted[""], b.removed[""] = false, false
	if b.Map.Quake3 {
		b.groupTeams()
	} else {
		b.groupDoors()
	}
	for _, e := range b.entities {
		if e.name != "" {
			b.byName[e.name] = append(b.byName[e.name], e)
		}
		if b.watches(e) {
			b.watchers = append(b.watchers, e)
		}
	}
}

// place puts e on the stage by what its class does in this game. If that is nothing, and it could have mattered, the stage says so.
func (b *stageBuilder) place(e *entity) {
	own := e.class.quake
	if b.Map.Quake3 {
		own = e.class.quake3
	}
	switch {
	case own != nil:
		own(b, e)
	case mayMatter(e):
		unsupported(b, e)
	case b.Map.Quake3 && isItem(e.Class()):
		itemWithTargets(b, e)
	}
}

func (b *stageBuilder) newWorld() *movement.World {
	triggers := slices.Concat(b.triggers, b.fields)
	if b.Map.Quake3 {
		m := *b.Map.quake3
		m.Models, m.Triggers, m.Parts = b.quake3Models, triggers, b.parts
		return movement.NewQuake3World(&m)
	}
	m := *b.Map.quake
	m.Models, m.Triggers, m.Parts = slices.Concat(m.Models, b.quakeModels), triggers, b.parts
	return movement.NewQuakeWorld(&m)
}

// keepWhatStands gives the stage the trees of all that is solid and no mover.
func (b *stageBuilder) keepWhatStands() {
	if b.Map.Quake3 {
		b.quake3 = new(*b.Map.quake3)
		b.quake3.Models = slices.DeleteFunc(slices.Clone(b.quake3Models), func(m movement.Quake3Model) bool { return m.Mover != 0 })
	} else {
		b.quake = new(*b.Map.quake)
		b.quake.Models = slices.DeleteFunc(slices.Concat(b.quake.Models, b.quakeModels), func(m movement.QuakeModel) bool { return m.Mover != 0 })
	}
}

// foldName returns name as the map's game compares it: Quake III ignores letter case.
func (b *stageBuilder) foldName(name string) string {
	if b.Map.Quake3 {
		return strings.ToLower(name)
	}
	return name
}

// named returns the entities that are called name.
func (b *stageBuilder) named(name string) []*entity { return b.byName[b.foldName(name)] }

// targets returns the entities that e names as its target.
func (b *stageBuilder) targets(e *entity) []*entity { return b.named(e.Entity["target"]) }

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

// addSolid makes model, moved by offset, block the player for good, and adds its faces.
func (b *stageBuilder) addSolid(model *bsp.Model, offset movement.Vec) {
	b.Faces = append(b.Faces, b.facesOf(model, offset)...)
	b.addModel(model, offset, 0)
}

// addModel makes model block the player. It starts at offset, and belongs to mover unless that is 0.
func (b *stageBuilder) addModel(model *bsp.Model, offset movement.Vec, mover movement.PartID) {
	if b.Map.Quake3 {
		b.quake3Models = append(b.quake3Models, movement.Quake3Model{Brushes: model.Brushes, Offset: offset, Mover: mover})
	} else {
		b.quakeModels = append(b.quakeModels, quakeModel(model, offset, mover))
	}
}

func quakeModel(model *bsp.Model, offset movement.Vec, mover movement.PartID) movement.QuakeModel {
	return movement.QuakeModel{PointRoot: model.PointRoot, BoxRoot: model.BoxRoot, Low: model.Low, High: model.High, Offset: offset, Mover: mover}
}

// facesOf returns the faces of model, and the tops of its player clips, moved by offset.
func (b *stageBuilder) facesOf(model *bsp.Model, offset movement.Vec) (moved []Face) {
	add := func(faces []bsp.Face) {
		for _, f := range faces {
			face := Face{Corners: slices.Clone(f.Corners), Normal: f.Normal, Liquid: f.Liquid, Slick: f.Slick, Invisible: f.Invisible}
			for i := range face.Corners {
				face.Corners[i] = face.Corners[i].Add(offset)
			}
			face.Low, face.High = boundsOf(face.Corners)
			moved = append(moved, face)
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
	return moved
}
