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

	low, high movement.Vec // of the floors
}

// FrameOf looks at a place on a level's map.
func FrameOf(level *levels.Level, centre movement.Vec, scale float64) Frame {
	f := Frame{Centre: centre, Scale: scale, low: centre, high: centre}
	for i := range level.Stage.Faces {
		face := &level.Stage.Faces[i]
		f.low.X, f.low.Y = min(f.low.X, face.Low.X), min(f.low.Y, face.Low.Y)
		f.high.X, f.high.Y = max(f.high.X, face.High.X), max(f.high.Y, face.High.Y)
	}
	return f
}

// Pan moves the view, and never right off the map.
func (f *Frame) Pan(by movement.Vec) {
	f.Centre.X = min(max(f.Centre.X+by.X, f.low.X), f.high.X)
	f.Centre.Y = min(max(f.Centre.Y+by.Y, f.low.Y), f.high.Y)
}

// Zoom leaves a place where it is on the screen.
func (f *Frame) Zoom(times float64, about movement.Vec) {
	before := f.Scale
	f.Scale = min(max(f.Scale*times, leastScale), mostScale)
	f.Pan(about.Sub(f.Centre).Scale(1 - before/f.Scale))
}

// FitAll shows the whole map in an area of some size.
func (f *Frame) FitAll(width, height float64) { f.Fit(f.low, f.high, width, height, 0) }

// Fit shows two places, and a margin round them.
func (f *Frame) Fit(a, b movement.Vec, width, height, margin float64) {
	across, along := max(a.X-b.X, b.X-a.X, 1)+2*margin, max(a.Y-b.Y, b.Y-a.Y, 1)+2*margin
	f.Centre.X, f.Centre.Y = (a.X+b.X)/2, (a.Y+b.Y)/2
	f.Scale = min(max(min(width/across, height/along), leastScale), mostScale)
}
