package paint

import "wishdir/movement"

// A View maps the world, seen from above, onto part of the screen.
type View struct {
	Clip   Rect
	Scale  float64      // interface units to a world unit
	Centre movement.Vec // a place in the world
	Anchor Point        // where Centre is shown
	Up     movement.Vec // the unit direction in the world that points up the screen
}

// Overview returns a view that fits the box from low to high into area. North is up,
// unless the box fits far better on its side.
func Overview(area Rect, low, high movement.Vec) View {
	size := high.Sub(low)
	v := View{Clip: area, Anchor: area.Centre(), Centre: low.Lerp(high, 0.5), Up: movement.Vec{Y: 1}}
	v.Scale = min(area.W/max(size.X, 1), area.H/max(size.Y, 1))
	if turned := min(area.W/max(size.Y, 1), area.H/max(size.X, 1)); turned > 1.15*v.Scale {
		v.Scale, v.Up = turned, movement.Vec{X: -1}
	}
	return v
}

// Along returns the world direction d as a direction on the screen, of the same length.
func (v *View) Along(d movement.Vec) Point {
	return Point{d.X*v.Up.Y - d.Y*v.Up.X, -(d.X*v.Up.X + d.Y*v.Up.Y)}
}

// Facing returns yaw as a unit direction on the screen.
func (v *View) Facing(yaw float64) Point { return v.Along(movement.Direction(yaw)) }

// Show returns where place is on the screen.
func (v *View) Show(place movement.Vec) Point {
	return v.Anchor.Step(v.Along(place.Sub(v.Centre)), v.Scale)
}

// Place is the reverse of [View.Show].
func (v *View) Place(p Point) movement.Vec {
	d := p.Sub(v.Anchor)
	return v.Centre.Flat().Add(movement.Vec{X: d.X*v.Up.Y - d.Y*v.Up.X, Y: -d.X*v.Up.X - d.Y*v.Up.Y}.Scale(1 / v.Scale))
}

// Reach returns the corners of a box in the world that holds all that is visible.
func (v *View) Reach() (low, high movement.Vec) {
	low = v.Place(v.Clip.At(0, 0))
	high = low
	for _, corner := range [...]Point{v.Clip.At(1, 0), v.Clip.At(0, 1), v.Clip.At(1, 1)} {
		p := v.Place(corner)
		low.X, low.Y, high.X, high.Y = min(low.X, p.X), min(low.Y, p.Y), max(high.X, p.X), max(high.Y, p.Y)
	}
	return low, high
}

// DrawLine draws the visible part of the line between the places from and to.
func (v *View) DrawLine(c *Canvas, from, to movement.Vec, width float64, color Color) {
	c.LineIn(v.Clip, v.Show(from), v.Show(to), width, color)
}

// FillPolygon fills the visible part of the convex polygon that has corners, as x and y in the world.
func (v *View) FillPolygon(c *Canvas, corners [][2]float64, color Color) {
	var buffer [64]Corner
	shown := buffer[:0]
	for _, corner := range corners {
		shown = append(shown, Corner{v.Show(movement.Vec{X: corner[0], Y: corner[1]}), color})
	}
	c.Shade(v.Clip, shown...)
}
