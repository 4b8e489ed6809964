package maps

import (
	"wishdir/movement"
)

// An offsetFunc returns how far the model of e is moved when the map begins.
type offsetFunc func(b *stageBuilder, e *entity) movement.Vec

func atOrigin(_ *stageBuilder, e *entity) movement.Vec { return e.origin() }

// solid places an entity that blocks the player, at offset, for good.
func solid(offset offsetFunc) placeFunc {
	return func(b *stageBuilder, e *entity) {
		if e.model != nil {
			b.addSolid(e.model, offset(b, e))
		}
	}
}

// wall places a solid that never moves, though a chain may remove it.
func wall(b *stageBuilder, e *entity) {
	if b.isRemovable(e) {
		b.addMover(e, &movement.Mover{Kind: movement.Wall, Home: e.origin()})
	} else {
		solid(atOrigin)(b, e)
	}
}

// stuck places a solid that would move in the real game, and counts it in [Stage.Stuck].
func stuck(offset offsetFunc) placeFunc {
	return idle(func(b *stageBuilder, e *entity) {
		b.Stuck++
		b.addSolid(e.model, offset(b, e))
	})
}

// addMover gives e the role m, and makes its model block the player wherever m takes it. It does nothing if e has no model.
func (b *stageBuilder) addMover(e *entity, m *movement.Mover) {
	if e.model == nil {
		return
	}
	id, start := b.cast(e, m), m.Home
	m.Low, m.High, m.Group = e.model.Low, e.model.High, []movement.PartID{id}
	m.Forbidden = b.forbidsAids() && m.Kind != movement.Door
	if m.Kind == movement.Lift && m.WaitsForUse {
		start = m.Away
	} else if m.Kind == movement.Train {
		start = m.Path[0].Offset
	}
	b.addModel(e.model, start, id)
	b.Movers = append(b.Movers, Mover{Part: id, Mover: m, Faces: b.facesOf(e.model, movement.Vec{})})
	b.noteChain(e, m.Low.Add(start), m.High.Add(start))
}

// addField adds a zone, from low to high, whose touch is that of the mover e. Those come after the map's own triggers.
func (b *stageBuilder) addField(e *entity, low, high movement.Vec) {
	b.fields = append(b.fields, movement.Trigger{Low: low, High: high, IsBox: true, Part: e.part})
}

// speed returns that of the mover e, or usual if it has none.
func (e *entity) speed(usual float64) float32 {
	if speed := e.Number("speed"); speed > 0 {
		return float32(speed)
	}
	return float32(usual)
}

// size returns that of the model of e as the games measure it, with a unit more on every side.
func (e *entity) size() movement.Vec { return e.model.High.Sub(e.model.Low).Add(all(2)) }

// all returns the vector that has x on every axis.
func all(x float64) movement.Vec { return movement.Vec{X: x, Y: x, Z: x} }

// boundsOf returns the box round the models of entities, each moved by offset.
func (b *stageBuilder) boundsOf(entities []*entity, offset offsetFunc) (low, high movement.Vec) {
	corners := make([]movement.Vec, 0, 2*len(entities))
	for _, e := range entities {
		corners = append(corners, e.model.Low.Add(offset(b, e)), e.model.High.Add(offset(b, e)))
	}
	return boundsOf(corners)
}

// boundsOf returns the box round points, of which there must be one.
func boundsOf(points []movement.Vec) (low, high movement.Vec) {
	low, high = points[0], points[0]
	for _, p := range points {
		low = movement.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y), Z: min(low.Z, p.Z)}
		high = movement.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y), Z: max(high.Z, p.Z)}
	}
	return low, high
}
