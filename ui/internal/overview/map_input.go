package overview

import (
	"math"
	"slices"

	"wishdir/game/control"
	"wishdir/levels/edit"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// A drag is a press of the left button, from when it goes down until it comes up.
type drag struct {
	kind       dragKind
	from, last paint.Point
	moved      bool
}

type dragKind uint8

const (
	noDrag dragKind = iota
	panning
	turning
	sizing
	slidingHeight
)

const (
	zoomStep = 1.25
	// The facing's handle is handleDistance from the start. A press within handleReach of a handle drags it.
	handleDistance, handleReach = 46, 14
)

// These name places on the keyboard and not letters, as the player's bindings do.
var (
	zoomInKeys, zoomOutKeys     = inputsNamed("Equal", "NumpadAdd"), inputsNamed("Minus", "NumpadSubtract")
	turnLeftKeys, turnRightKeys = inputsNamed("Q"), inputsNamed("E")
	startKeys, landingKeys      = inputsNamed("S"), inputsNamed("L")
)

func inputsNamed(names ...string) []control.Input {
	return slices.DeleteFunc(control.Inputs(), func(input control.Input) bool { return !slices.Contains(names, input.String()) })
}

// target returns the place that a click or Space would mark, at the height shown.
func (v *mapView) target(f *widget.Form, area paint.Rect) (at movement.Vec, aims bool) {
	if v.byKeys {
		return v.frame.Centre, true
	}
	view := v.projection(area)
	return view.Place(f.Pointer).Add(movement.Vec{Z: v.frame.Centre.Z}), area.Holds(f.Pointer)
}

// takeKeys leaves the arrows and Enter to whichever widget has the focus.
func (v *mapView) takeKeys(f *widget.Form, area paint.Rect, t widget.Interaction) {
	in, fine := f.In, f.In.Down.Has(control.Shift)
	pace, turn := 32.0, 15.0
	if fine {
		pace, turn = 4, 1
	}
	v.byKeys = v.byKeys || in.Pressed.Has(control.Tab)
	if !f.Typing() {
		in.Typed = slices.DeleteFunc(in.Typed, func(letter rune) bool { return letter == '-' }) // it zooms, and no number here needs it
	}
	switch {
	case t.Activated && !t.Clicked:
		v.confirm()
	case in.Take(zoomInKeys...):
		v.frame.Zoom(zoomStep, v.frame.Centre)
	case in.Take(zoomOutKeys...):
		v.frame.Zoom(1/zoomStep, v.frame.Centre)
	case in.Take(control.Home):
		v.frame.FitAll(area.W-24, area.H-24)
	case in.Take(control.PageUp):
		v.stepHeight(1, fine)
	case in.Take(control.PageDown):
		v.stepHeight(-1, fine)
	case in.Take(turnLeftKeys...):
		v.marks.face(v.marks.jump.Start.Yaw + turn)
	case in.Take(turnRightKeys...):
		v.marks.face(v.marks.jump.Start.Yaw - turn)
	case in.Take(startKeys...):
		v.marks.choose(startTool)
		f.Focus(0)
	case in.Take(landingKeys...):
		v.marks.choose(landingTool)
		f.Focus(0)
	}
	ways := [...]movement.Vec{{Y: 1}, {Y: -1}, {X: -1}, {X: 1}}
	for i, key := range [...]control.Input{control.ArrowUp, control.ArrowDown, control.ArrowLeft, control.ArrowRight} {
		if t.Focused && in.Take(key) {
			v.frame.Pan(ways[i].Scale(pace / v.frame.Scale))
			v.byKeys = true
		}
	}
}

// stepHeight moves the cut up if way is 1 and down if it is −1: by a storey, or if fine by a few units.
func (v *mapView) stepHeight(way int, fine bool) {
	const step = 16
	from := v.frame.Centre.Z
	to := v.storeys.Step(from, way)
	if fine || to == from {
		low, high := v.storeys.Span()
		to = min(max(from+step*float64(way), min(low, from)), max(high, from))
	}
	v.setHeight(to)
}

func (v *mapView) takePointer(f *widget.Form, area paint.Rect, t widget.Interaction) {
	const leastDrag = 5 // interface units: a shorter one is a click
	in, view, d := f.In, v.projection(area), &v.drag
	at := view.Place(f.Pointer)
	if area.Holds(f.Pointer) {
		v.byKeys = v.byKeys && !in.Moved
		if in.Wheel != 0 {
			v.frame.Zoom(math.Pow(zoomStep, in.Wheel), at)
		}
		if in.Take(control.Mouse2) {
			v.marks.face(at.Sub(v.marks.jump.Start.Feet).Yaw())
		}
		if t.Clicked || in.Touched {
			*d = drag{kind: v.dragAt(&view, f.Pointer), from: f.Pointer, last: f.Pointer}
		}
	}
	if f.Drawing || d.kind == noDrag || d.kind == slidingHeight {
		return
	}
	d.moved = d.moved || f.Pointer.Sub(d.from).Len() > leastDrag
	switch {
	case !d.moved:
	case d.kind == turning:
		v.marks.face(at.Sub(v.marks.jump.Start.Feet).Yaw())
	case d.kind == sizing:
		from := at.Sub(v.marks.jump.Landing)
		v.marks.resize(8 * math.Round(max(math.Abs(from.X), math.Abs(from.Y))/4))
	default:
		v.frame.Pan(view.Place(d.last).Sub(at))
		d.last = f.Pointer
	}
	if f.Dragging = in.Holding(); !f.Dragging {
		if !d.moved {
			v.mark(view.Place(d.from))
		}
		*d = drag{}
	}
}

// dragAt returns what a drag from p does.
func (v *mapView) dragAt(view *paint.View, p paint.Point) dragKind {
	start := view.Show(v.marks.jump.Start.Feet)
	switch {
	case p.Sub(start).Len() < handleReach, p.Sub(v.facingHandle(view)).Len() < handleReach:
		return turning
	case v.marks.hasLanding && p.Sub(v.sizeHandle(view)).Len() < handleReach:
		return sizing
	}
	return panning
}

func (v *mapView) facingHandle(view *paint.View) paint.Point {
	return view.Show(v.marks.jump.Start.Feet).Step(view.Facing(v.marks.jump.Start.Yaw), handleDistance)
}

func (v *mapView) sizeHandle(view *paint.View) paint.Point {
	low, high := v.marks.jump.Corners()
	return view.Show(movement.Vec{X: high.X, Y: low.Y})
}

// mark uses the tool on the floor that is shown at the place at.
func (v *mapView) mark(at movement.Vec) {
	at.Z = v.frame.Centre.Z
	v.marks.mark(edit.Stand(v.marks.level, at, v.env.Terrain(v.marks.level).FloorShown))
}
