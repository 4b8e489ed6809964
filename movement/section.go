package movement

// An Opening is a stretch of an upright line that is inside no solid.
type Opening struct{ Bottom, Top float64 }

// Openings appends to list those of the upright line that rises by height from foot, the highest first. They are as a
// missile finds them, so clip brushes are open. One that is under 8 units high may be left out.
func (b Body) Openings(list []Opening, foot Vec, height float64) []Opening {
	const stride = 8
	near, top := b.world.around(foot, b.works), foot.Z+height
	reach := func(from, to float64) float64 {
		start, end := Vec{foot.X, foot.Y, from}, Vec{foot.X, foot.Y, to}
		if b.world.quake3 != nil {
			return float64(near.sweepQuake3Point(start.narrow(), end.narrow()).end.z)
		}
		return near.sweepPoint(start, end).end.Z
	}
	for z := top; z > foot.Z; z -= stride {
		if !near.contentsAt(Vec{foot.X, foot.Y, z}).solid {
			opening := Opening{Bottom: reach(z, foot.Z), Top: reach(z, min(z+stride, top))}
			list, z = append(list, opening), min(z, opening.Bottom)
		}
	}
	return list
}
