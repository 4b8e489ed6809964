package movement

// An Opening is a stretch of an upright line that is inside no solid.
type Opening struct{ Bottom, Top float64 }

// Openings appends to list those of the upright line that rises by height from foot, the highest first. They are as a
// missile finds them, so clip brushes are open. One that is under 8 units high may be left out.
func (w *World) Openings(list []Opening, foot Vec, height float64) []Opening {
	const stride = 8
	near, top := w.around(foot), foot.Z+height
	reach := func(from, to float64) float64 {
		a, b := Vec{foot.X, foot.Y, from}, Vec{foot.X, foot.Y, to}
		if w.quake3 != nil {
			return float64(w.sweepQuake3Point(a.narrow(), b.narrow()).end.z)
		}
		return near.sweepPoint(a, b).end.Z
	}
	for z := top; z > foot.Z; z -= stride {
		if !near.contentsAt(Vec{foot.X, foot.Y, z}).solid {
			opening := Opening{Bottom: reach(z, foot.Z), Top: reach(z, min(z+stride, top))}
			list, z = append(list, opening), min(z, opening.Bottom)
		}
	}
	return list
}
