package levels

import "wishdir/movement"

// An Outline is a convex polygon seen from above, counter-clockwise.
type Outline [][2]float64

// Corner returns corner i, which wraps round past the last.
func (o Outline) Corner(i int) movement.Vec {
	p := o[i%len(o)]
	return movement.Vec{X: p[0], Y: p[1]}
}

// Centre returns the mean of the corners.
func (o Outline) Centre() movement.Vec {
	var sum movement.Vec
	for i := range o {
		sum = sum.Add(o.Corner(i))
	}
	return sum.Scale(1 / float64(len(o)))
}

// Clip returns the part of the line from a to b that is inside o, as fractions
// of the way. If none is, enter > leave.
func (o Outline) Clip(a, b movement.Vec) (enter, leave float64) {
	enter, leave = 0, 1
	if len(o) == 0 {
		return enter, leave
	}
	corner := o[len(o)-1]
	for _, next := range o {
		// How far each end is outside the edge, times the edge's length.
		outX, outY := next[1]-corner[1], corner[0]-next[0]
		from := float64((a.X-corner[0])*outX) + float64((a.Y-corner[1])*outY)
		to := float64((b.X-corner[0])*outX) + float64((b.Y-corner[1])*outY)
		corner = next
		switch {
		case from > 0 && to > 0:
			return 1, 0
		case from > 0:
			enter = max(enter, from/(from-to))
		case to > 0:
			leave = min(leave, from/(from-to))
		}
	}
	return enter, leave
}

// Touches reports whether any of the line from a to b is inside o.
func (o Outline) Touches(a, b movement.Vec) bool {
	enter, leave := o.Clip(a, b)
	return enter <= leave
}

// counterClockwise returns corners counter-clockwise, with the first still first. It may reorder them in place.
func counterClockwise(corners [][2]float64) Outline {
	o, area := Outline(corners), 0.0
	for i := range o {
		next := o.Corner(i + 1)
		area += o.Corner(i).Dot(movement.Vec{X: next.Y, Y: -next.X})
	}
	if area < 0 {
		for i, j := 1, len(o)-1; i < j; i, j = i+1, j-1 {
			o[i], o[j] = o[j], o[i]
		}
	}
	return o
}
