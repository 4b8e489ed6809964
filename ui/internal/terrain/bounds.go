package terrain

import "wishdir/movement"

// bounds is a box in the world.
type bounds struct{ low, high movement.Vec }

// include widens b to hold p, seen from above, with a border round it.
func (b *bounds) include(p movement.Vec) {
	const border = 60
	b.low.X, b.low.Y = min(b.low.X, p.X-border), min(b.low.Y, p.Y-border)
	b.high.X, b.high.Y = max(b.high.X, p.X+border), max(b.high.Y, p.Y+border)
}

// with returns the box round b and p.
func (b bounds) with(p movement.Vec) bounds {
	return bounds{
		movement.Vec{X: min(b.low.X, p.X), Y: min(b.low.Y, p.Y), Z: min(b.low.Z, p.Z)},
		movement.Vec{X: max(b.high.X, p.X), Y: max(b.high.Y, p.Y), Z: max(b.high.Z, p.Z)},
	}
}

func (b bounds) grown(by float64) bounds {
	all := movement.Vec{X: by, Y: by, Z: by}
	return bounds{b.low.Sub(all), b.high.Add(all)}
}

func (b bounds) moved(by movement.Vec) bounds { return bounds{b.low.Add(by), b.high.Add(by)} }

func (b bounds) size() movement.Vec { return b.high.Sub(b.low) }

func (b bounds) middle() movement.Vec { return b.low.Lerp(b.high, 0.5) }

// meets reports whether b and other overlap, seen from above.
func (b *bounds) meets(other *bounds) bool {
	return b.low.X < other.high.X && b.high.X > other.low.X && b.low.Y < other.high.Y && b.high.Y > other.low.Y
}

// distanceTo returns how far p is outside b.
func (b *bounds) distanceTo(p movement.Vec) float64 {
	return movement.Vec{X: max(b.low.X-p.X, p.X-b.high.X, 0), Y: max(b.low.Y-p.Y, p.Y-b.high.Y, 0), Z: max(b.low.Z-p.Z, p.Z-b.high.Z, 0)}.Len()
}

// corners returns those of b, seen from above and counter-clockwise.
func (b *bounds) corners() [4][2]float64 {
	return [...][2]float64{{b.low.X, b.low.Y}, {b.high.X, b.low.Y}, {b.high.X, b.high.Y}, {b.low.X, b.high.Y}}
}
