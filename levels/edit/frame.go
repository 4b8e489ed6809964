package edit

import (
	"wishdir/levels"
	"wishdir/movement"
)

// The limits of [Frame.Scale].
const leastScale, mostScale = 0.02, 3

// A Frame is the part of a map that is in view, north up.
type Frame struct {
	// Centre has the height of the feet for which the map is cut.
	Centre movement.Vec
	Scale  float64 // interface units to a world unit

	low, high movement.Vec // the bounds of the map's floors
}

// FrameOf returns a view of the map of level, at centre and scale.
func FrameOf(level *levels.Level, centre movement.Vec, scale float64) Frame {
	f := Frame{Centre: centre, Scale: scale, low: centre, high: centre}
	for i := range level.Stage.Faces {
		face := &level.Stage.Faces[i]
		f.low.X, f.low.Y = min(f.low.X, face.Low.X), min(f.low.Y, face.Low.Y)
		f.high.X, f.high.Y = max(f.high.X, face.High.X), max(f.high.Y, face.High.Y)
	}
	return f
}

// Pan moves the centre by offset, and keeps it within the map.
func (f *Frame) Pan(offset movement.Vec) {
	f.Centre.X = min(max(f.Centre.X+offset.X, f.low.X), f.high.X)
	f.Centre.Y = min(max(f.Centre.Y+offset.Y, f.low.Y), f.high.Y)
}

// Zoom multiplies the scale by factor, and leaves the point about where it is on the screen.
func (f *Frame) Zoom(factor float64, about movement.Vec) {
	before := f.Scale
	f.Scale = min(max(f.Scale*factor, leastScale), mostScale)
	f.Pan(about.Sub(f.Centre).Scale(1 - before/f.Scale))
}

// FitAll shows the whole map in an area of width by height interface units.
func (f *Frame) FitAll(width, height float64) { f.Fit(f.low, f.high, width, height, 0) }

// Fit shows a and b, with margin world units round them, in an area of width by height interface units.
func (f *Frame) Fit(a, b movement.Vec, width, height, margin float64) {
	across, along := max(a.X-b.X, b.X-a.X, 1)+2*margin, max(a.Y-b.Y, b.Y-a.Y, 1)+2*margin
	f.Centre.X, f.Centre.Y = (a.X+b.X)/2, (a.Y+b.Y)/2
	f.Scale = min(max(min(width/across, height/along), leastScale), mostScale)
}
