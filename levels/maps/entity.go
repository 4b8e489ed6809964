package maps

import (
	"cmp"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// An entity is one of a map's, with its class and its shape looked up.
type entity struct {
	bsp.Entity
	class class
	model *bsp.Model // nil if it has no shape
	// name is its targetname as the game compares that, or the one that its group has given it.
	name    string
	group   *group          // nil unless it is a mover that can have one
	part    movement.PartID // 0 unless it has been cast
	entries []managed       // of a target_multimanager
	leftOut bool            // it is an item with nowhere to lie
}

// originOf returns the origin of e, kept within the coordinates that a level may have, with room for offsets.
func originOf(e bsp.Entity) movement.Vec { return within(e.Vec("origin"), -farthest, farthest) }

const farthest = movement.MaxCoordinate - 64

// within returns v with each component held between low and high.
func within(v movement.Vec, low, high float64) movement.Vec {
	return movement.Vec{X: min(max(v.X, low), high), Y: min(max(v.Y, low), high), Z: min(max(v.Z, low), high)}
}

func (e *entity) origin() movement.Vec { return originOf(e.Entity) }

// numberOr returns the value of key, or usual if e does not have that.
func (e *entity) numberOr(key string, usual float64) float64 {
	if e.Has(key) {
		return e.Number(key)
	}
	return usual
}

// seconds returns the value of key, or usual if that is missing or 0.
func (e *entity) seconds(key string, usual float64) movement.Seconds {
	return movement.Seconds(cmp.Or(e.Number(key), usual))
}

// hasAngles reports whether any is not 0. Quake takes that for no direction, and east is written as 360.
func (e *entity) hasAngles() bool {
	pitch, yaw, roll := e.Angles()
	return pitch != 0 || yaw != 0 || roll != 0
}

// direction returns the way in which e, a door or a pusher, goes. Two special yaws mean up and down.
func (e *entity) direction(ruleset movement.Ruleset) movement.Vec {
	const up, down = -1, -2
	pitch, yaw, _ := e.Angles()
	switch {
	case pitch == 0 && yaw == up:
		return movement.Vec{Z: 1}
	case pitch == 0 && yaw == down:
		return movement.Vec{Z: -1}
	}
	return ruleset.Aim(pitch, yaw)
}

// round32 rounds v to 32 bits, as the games hold it.
func round32(v movement.Vec) movement.Vec {
	return movement.Vec{X: float64(float32(v.X)), Y: float64(float32(v.Y)), Z: float64(float32(v.Z))}
}
