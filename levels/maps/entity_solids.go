package maps

import (
	"cmp"
	"math"

	"wishdir/movement"
)

// An offsetFunc returns how far the model of e is moved when the map begins. Nothing moves after that.
type offsetFunc func(b *stageBuilder, e *entity) movement.Vec

// solid places an entity that blocks the player, at offset.
func solid(offset offsetFunc) placeFunc {
	return func(b *stageBuilder, e *entity) {
		if e.model != nil {
			b.addSolid(e.model, offset(b, e))
		}
	}
}

// still names the class of an entity that would move in the real game in [Stage.Idle], and runs place.
func still(place placeFunc) placeFunc {
	return func(b *stageBuilder, e *entity) {
		if e.model != nil {
			b.Idle = appendNew(b.Idle, e.Class())
			place(b, e)
		}
	}
}

// lift places a solid that would move in the real game, and counts it in [Stage.Lifts].
func lift(offset offsetFunc) placeFunc {
	return still(func(b *stageBuilder, e *entity) {
		b.Lifts++
		b.addSolid(e.model, offset(b, e))
	})
}

func atOrigin(_ *stageBuilder, e *entity) movement.Vec { return e.origin() }

const (
	// defaultLip is how much of a door or a platform stays in view once it has moved.
	defaultLip = 8
	// startsOpen is a door's flag.
	startsOpen = 1
)

// size returns that of the model of e as the games measure it, with a unit more on every side.
func (e *entity) size() movement.Vec {
	return e.model.High.Sub(e.model.Low).Add(movement.Vec{X: 2, Y: 2, Z: 2})
}

// quake3Lip returns the lip of e. Unlike Quake, Quake III allows one of 0.
func quake3Lip(e *entity) float64 {
	if !e.Has("lip") {
		return defaultLip
	}
	return e.Number("lip")
}

func quakeDoor(b *stageBuilder, e *entity) movement.Vec {
	if !e.Flag(startsOpen) {
		return e.origin()
	}
	way := e.direction(b.Ruleset)
	return e.origin().Add(way.Scale(math.Abs(way.Dot(e.size())) - cmp.Or(e.Number("lip"), defaultLip)))
}

func quake3Door(b *stageBuilder, e *entity) movement.Vec {
	if !e.Flag(startsOpen) {
		return e.origin()
	}
	way, size := e.direction(b.Ruleset), e.size()
	across := float32(math.Abs(way.X)*size.X) + float32(math.Abs(way.Y)*size.Y) + float32(math.Abs(way.Z)*size.Z)
	return e.origin().Add(round32(way.Scale(float64(across - float32(quake3Lip(e))))))
}

// quakePlatform stands lowered, unless it has a name: then it waits at the top for a switch.
func quakePlatform(_ *stageBuilder, e *entity) movement.Vec {
	origin := e.origin()
	if e.Entity["targetname"] == "" {
		origin.Z -= cmp.Or(e.Number("height"), e.size().Z-defaultLip)
	}
	return origin
}

// quake3Platform always stands lowered.
func quake3Platform(_ *stageBuilder, e *entity) movement.Vec {
	origin := e.origin()
	if e.Has("height") {
		origin.Z -= e.Number("height")
	} else {
		origin.Z -= e.size().Z - quake3Lip(e)
	}
	return origin
}

// quakeTrain has its lowest corner at the first stop of its path.
func quakeTrain(b *stageBuilder, e *entity) movement.Vec {
	if stop := b.firstTarget(e, ""); stop != nil {
		return stop.origin().Sub(e.model.Low).Add(movement.Vec{X: 1, Y: 1, Z: 1})
	}
	return e.origin()
}

// quake3Train has its origin at the first stop of its path.
func quake3Train(b *stageBuilder, e *entity) movement.Vec {
	return cmp.Or(b.firstTarget(e, ""), e).origin()
}
