package overview

import (
	"slices"

	"wishdir/game/control"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

const zoomStep = 1.25

// These name places on the keyboard and not letters, as the player's bindings do.
var (
	zoomInKeys, zoomOutKeys     = inputsNamed("Equal", "NumpadAdd"), inputsNamed("Minus", "NumpadSubtract")
	turnLeftKeys, turnRightKeys = inputsNamed("Q"), inputsNamed("E")
	moveKeys, undoKeys          = inputsNamed("M"), inputsNamed("Z")
	toolKeys                    = [...][]control.Input{startTool: inputsNamed("S"), landingTool: inputsNamed("L"), checkpointTool: inputsNamed("C"), finishTool: inputsNamed("F")}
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
		v.marks.face(v.marks.start.Yaw + turn)
	case in.Take(turnRightKeys...):
		v.marks.face(v.marks.start.Yaw - turn)
	case fine && in.Take(undoKeys...):
		v.marks.travel(1)
	case in.Take(undoKeys...):
		v.marks.travel(-1)
	case v.marks.kind == aCourse && !f.Typing():
		v.takeCourseKeys(in, t)
	}
	for each, keys := range toolKeys {
		if in.Take(keys...) {
			v.marks.choose(tool(each))
			f.Focus(0)
		}
	}
	ways := [...]movement.Vec{{Y: 1}, {Y: -1}, {X: -1}, {X: 1}}
	for i, key := range [...]control.Input{control.ArrowUp, control.ArrowDown, control.ArrowLeft, control.ArrowRight} {
		if t.Focused && in.Take(key) {
			v.frame.Pan(ways[i].Scale(pace / v.frame.Scale))
			v.byKeys = true
		}
	}
}

// takeCourseKeys is part of [mapView.takeKeys].
func (v *mapView) takeCourseKeys(in *widget.Input, t widget.Interaction) {
	switch m := v.marks; {
	case in.Take(control.Delete), t.Focused && in.Take(control.Backspace):
		m.deleteChosen()
	case v.aims && in.Take(moveKeys...):
		m.moveChosen(v.floorAt(v.aim))
	case t.Focused && in.Take(control.Comma):
		v.goTo(max(m.chosen-1, theStart))
	case t.Focused && in.Take(control.Period):
		v.goTo(min(m.chosen+1, len(m.gates)-1))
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
