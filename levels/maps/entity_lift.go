package maps

import (
	"cmp"

	"wishdir/movement"
)

// A lift's origin is at its top.

func quakeLiftHeight(e *entity) float64 { return cmp.Or(e.Number("height"), e.size().Z-usualLip) }

// quakeLiftStart is at the bottom, unless the lift has a name: then it waits at the top for a switch.
func quakeLiftStart(_ *stageBuilder, e *entity) movement.Vec {
	if e.Entity["targetname"] != "" {
		return e.origin()
	}
	return e.origin().Sub(movement.Vec{Z: quakeLiftHeight(e)})
}

func quakeLift(b *stageBuilder, e *entity) {
	const speed, wait, damage, lowField = 150, 3, 1, 1
	if e.model == nil {
		return
	}
	height := quakeLiftHeight(e)
	b.addMover(e, &movement.Mover{
		Kind: movement.Lift, Home: e.origin().Sub(movement.Vec{Z: height}), Away: e.origin(), Speed: e.speed(speed), Wait: wait, Damage: damage,
		WaitsForUse: e.name != "",
	})
	span := func(low, high float64) (from, to float64) {
		const inset, narrow = 22, 50
		if middle := (low + high) / 2; high-low+2 <= narrow {
			return middle - 2, middle + 3
		}
		return low + inset, high - inset
	}
	low, high := movement.Vec{Z: e.model.High.Z - height - 1}, movement.Vec{Z: e.model.High.Z + 11}
	low.X, high.X = span(e.model.Low.X, e.model.High.X)
	low.Y, high.Y = span(e.model.Low.Y, e.model.High.Y)
	if e.Flag(lowField) {
		high.Z -= height
	}
	b.addField(e, low, high)
}

// quake3LiftStart is always at the bottom.
func quake3LiftStart(_ *stageBuilder, e *entity) movement.Vec {
	return e.origin().Sub(movement.Vec{Z: e.numberOr("height", e.size().Z-e.numberOr("lip", usualLip))})
}

func quake3Lift(b *stageBuilder, e *entity) {
	const speed, wait = 200, 1
	if e.model == nil {
		return
	}
	home := quake3LiftStart(b, e)
	b.addMover(e, &movement.Mover{Kind: movement.Lift, Home: home, Away: e.origin(), Speed: e.speed(speed), Wait: wait, Crushes: e.Flag(crushes)})
	if e.name != "" {
		return
	}
	span := func(low, high float64) (from, to float64) {
		const inset = 32
		if middle := (low + high) / 2; high-low <= 2*inset {
			return middle, middle + 1
		}
		return low + inset, high - inset
	}
	low, high := movement.Vec{Z: e.model.Low.Z - 1}, movement.Vec{Z: e.model.High.Z + 9}
	low.X, high.X = span(e.model.Low.X, e.model.High.X)
	low.Y, high.Y = span(e.model.Low.Y, e.model.High.Y)
	b.addField(e, low.Add(home), high.Add(home))
}
