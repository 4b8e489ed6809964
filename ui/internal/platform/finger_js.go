package platform

import (
	"wishdir/game/control"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// A finger holds what the game has been told of the one touch that it follows.
type finger struct {
	at      paint.Point // in CSS pixels
	touches float64     // fieldTouches, as last seen
	tapped  bool        // the latest touch has been given as a click
}

// addTo reads the finger from p into in. A tap is a click and a drag a scroll, which is all that a phone needs.
// A whole gesture may fall between two frames, so one update has the finger come
// down, and the next has what it did since.
func (f *finger) addTo(in *widget.Input, p *page) {
	place := func(x, y int) paint.Point { return paint.Pt(p.field(x), p.field(y)) }
	before, density := f.at, p.field(fieldDensity)
	if touches := p.field(fieldTouches); touches != f.touches {
		f.at, f.touches, f.tapped = place(fieldTouchX, fieldTouchY), touches, false
		in.Touched, in.Touching = true, true
	} else {
		f.at = place(fieldFingerX, fieldFingerY)
		in.Touching, in.Drag = p.field(fieldFingerDown) != 0, (f.at.Y-before.Y)*density
	}
	taps := !in.Touched && !f.tapped && p.field(fieldTapped) != 0
	if taps {
		f.tapped = true
		in.Pressed.Add(control.Mouse1)
	}
	if in.Touched || taps || f.at != before {
		in.Pointer, in.Moved = paint.Point{}.Step(f.at, density), true
	}
}
