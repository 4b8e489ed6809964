package overview

import (
	"math"
	"slices"

	"wishdir/game/control"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// This file takes the input that is meant for the overview's map.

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
	climbing // the slider of heights
)

const (
	zoomStep = 1.25
	// The facing's handle stands so far from the start, and a handle is caught within handleReach.
	handleDistance, handleReach = 46, 14
	barHeight, sliderWidth      = 48, 64
)

// Keys go by their places, as the player's own do.
var (
	zoomInKeys, zoomOutKeys     = inputsNamed("Equal", "NumpadAdd"), inputsNamed("Minus", "NumpadSubtract")
	turnLeftKeys, turnRightKeys = inputsNamed("Q"), inputsNamed("E")
	startKeys, landingKeys      = inputsNamed("S"), inputsNamed("L")
)

func inputsNamed(names ...string) []control.Input {
	return slices.DeleteFunc(control.Inputs(), func(input control.Input) bool { return !slices.Contains(names, input.String()) })
}

func (e *explorer) view(area paint.Rect) paint.View {
	half := movement.Vec{X: area.W, Y: area.H}.Scale(0.5 / e.frame.Scale)
	return paint.Overview(area, e.frame.Centre.Sub(half), e.frame.Centre.Add(half))
}

func (e *explorer) layOutMap(f *widget.Form, area paint.Rect) {
	bar, keys := area.CutTop(barHeight, 0), area.CutBottom(44, 0)
	slider := area.CutLeft(sliderWidth, 0)
	if e.framing != nil {
		e.framing(area.Inset(12, 12))
		e.framing = nil
	}
	if f.NextIsFocused() && f.In.Take(control.Space) {
		e.mark(e.frame.Centre)
		e.byKeys = true
	}
	t := f.Interact(area)
	e.takeKeys(f, area, t)
	e.takePointer(f, area, t)
	if f.Drawing {
		e.drawMap(f.Canvas, area, t.Focused)
		for _, r := range [...]paint.Rect{bar, keys, slider} {
			f.Fill(r, f.Theme.Void)
		}
	}
	e.layOutSlider(f, slider)
	e.layOutBar(f, bar.Inset(12, 8), area)
	key := func(inputs []control.Input) string { return e.env.Keys.Label(inputs[0]) }
	keys = keys.Inset(12, 4)
	f.Label(keys.CutTop(18, 0), paint.Centre, paint.Small, f.Theme.Quiet, "Drag or arrows pan · wheel or + − zoom · Page Up, Page Down change storey")
	f.Label(keys, paint.Centre, paint.Small, f.Theme.Quiet, "Click or Space marks · "+key(turnLeftKeys)+" "+key(turnRightKeys)+" turn · Shift for small steps · Tab to the panel")
}

func (e *explorer) layOutBar(f *widget.Form, bar, area paint.Rect) {
	f.SmallButtons(bar.CutRight(min(250, bar.W), 12),
		widget.Action{Label: "Zoom out", Do: func() { e.frame.Zoom(1/zoomStep, e.frame.Centre) }},
		widget.Action{Label: "Zoom in", Do: func() { e.frame.Zoom(zoomStep, e.frame.Centre) }},
		widget.Action{Label: "Whole map", Do: func() { e.frame.FitAll(area.W-24, area.H-24) }})
	const readingWidth = 90
	if at, aims := e.aim(f, area); aims && f.Drawing && bar.W >= 2*readingWidth {
		if z, found := e.env.Terrain(e.level).FloorShown(at); found {
			f.Figures(bar.At(1, 0.5), paint.Right, paint.Small, f.Theme.Quiet, "floor at %.0f", z)
		}
	}
	if bar.W >= 2*readingWidth {
		bar.CutRight(readingWidth, 0)
	}
	f.Label(bar, paint.Left, paint.Heading, f.Theme.Text, e.level.Map.Name)
}

// aim returns the place that a click or Space would mark, at the height shown.
func (e *explorer) aim(f *widget.Form, area paint.Rect) (at movement.Vec, aims bool) {
	if e.byKeys {
		return e.frame.Centre, true
	}
	view := e.view(area)
	return view.Place(f.Pointer).Add(movement.Vec{Z: e.frame.Centre.Z}), area.Holds(f.Pointer)
}

// takeKeys leaves the arrows and Enter to whichever widget has the focus.
func (e *explorer) takeKeys(f *widget.Form, area paint.Rect, t widget.Interaction) {
	in, fine := f.In, f.In.Down.Has(control.Shift)
	pace, turn := 32.0, 15.0
	if fine {
		pace, turn = 4, 1
	}
	e.byKeys = e.byKeys || in.Pressed.Has(control.Tab)
	if !f.Typing() {
		in.Typed = slices.DeleteFunc(in.Typed, func(letter rune) bool { return letter == '-' }) // it zooms, and no number here needs it
	}
	switch {
	case t.Activated && !t.Clicked:
		e.confirm()
	case in.Take(zoomInKeys...):
		e.frame.Zoom(zoomStep, e.frame.Centre)
	case in.Take(zoomOutKeys...):
		e.frame.Zoom(1/zoomStep, e.frame.Centre)
	case in.Take(control.Home):
		e.frame.FitAll(area.W-24, area.H-24)
	case in.Take(control.PageUp):
		e.climb(1, fine)
	case in.Take(control.PageDown):
		e.climb(-1, fine)
	case in.Take(turnLeftKeys...):
		e.face(e.jump.Start.Yaw + turn)
	case in.Take(turnRightKeys...):
		e.face(e.jump.Start.Yaw - turn)
	case in.Take(startKeys...):
		e.choose(startTool)
		f.Focus(0)
	case in.Take(landingKeys...):
		e.choose(landingTool)
		f.Focus(0)
	}
	ways := [...]movement.Vec{{Y: 1}, {Y: -1}, {X: -1}, {X: 1}}
	for i, key := range [...]control.Input{control.ArrowUp, control.ArrowDown, control.ArrowLeft, control.ArrowRight} {
		if t.Focused && in.Take(key) {
			e.frame.Pan(ways[i].Scale(pace / e.frame.Scale))
			e.byKeys = true
		}
	}
}

// climb moves the cut a storey, or a step, up or down.
func (e *explorer) climb(way int, fine bool) {
	const step = 16
	from := e.frame.Centre.Z
	to := e.storeys.Step(from, way)
	if fine || to == from {
		low, high := e.storeys.Span()
		to = min(max(from+step*float64(way), min(low, from)), max(high, from))
	}
	e.setHeight(to)
}

func (e *explorer) takePointer(f *widget.Form, area paint.Rect, t widget.Interaction) {
	const tremble = 5
	in, view, d := f.In, e.view(area), &e.drag
	at := view.Place(f.Pointer)
	if area.Holds(f.Pointer) {
		e.byKeys = e.byKeys && !in.Moved
		if in.Wheel != 0 {
			e.frame.Zoom(math.Pow(zoomStep, in.Wheel), at)
		}
		if in.Take(control.Mouse2) {
			e.face(at.Sub(e.jump.Start.Feet).Yaw())
		}
		if t.Clicked || in.Touched {
			*d = drag{kind: e.dragAt(&view, f.Pointer), from: f.Pointer, last: f.Pointer}
		}
	}
	if f.Drawing || d.kind == noDrag || d.kind == climbing {
		return
	}
	d.moved = d.moved || f.Pointer.Sub(d.from).Len() > tremble
	switch {
	case !d.moved:
	case d.kind == turning:
		e.face(at.Sub(e.jump.Start.Feet).Yaw())
	case d.kind == sizing:
		from := at.Sub(e.jump.Landing)
		e.resize(8 * math.Round(max(math.Abs(from.X), math.Abs(from.Y))/4))
	default:
		e.frame.Pan(view.Place(d.last).Sub(at))
		d.last = f.Pointer
	}
	if f.Dragging = in.Holding(); !f.Dragging {
		if !d.moved {
			e.mark(view.Place(d.from))
		}
		*d = drag{}
	}
}

// dragAt says what a drag from a point does.
func (e *explorer) dragAt(view *paint.View, p paint.Point) dragKind {
	start := view.Show(e.jump.Start.Feet)
	switch {
	case p.Sub(start).Len() < handleReach, p.Sub(e.facingHandle(view)).Len() < handleReach:
		return turning
	case e.hasLanding && p.Sub(e.sizeHandle(view)).Len() < handleReach:
		return sizing
	}
	return panning
}

func (e *explorer) facingHandle(view *paint.View) paint.Point {
	return view.Show(e.jump.Start.Feet).Step(view.Facing(e.jump.Start.Yaw), handleDistance)
}

func (e *explorer) sizeHandle(view *paint.View) paint.Point {
	low, high := e.jump.Corners()
	return view.Show(movement.Vec{X: high.X, Y: low.Y})
}

// layOutSlider shows each storey as a bar as long as its floor is large.
func (e *explorer) layOutSlider(f *widget.Form, r paint.Rect) {
	const snapsWithin = 10 // interface units
	r = r.Inset(6, 0)
	t := f.Interact(r)
	f.Face(r, f.Theme.Panel, t)
	track := r.Inset(0, 6)
	f.Label(track.CutTop(18, 0), paint.Centre, paint.Small, f.Theme.Quiet, "Height")
	value := track.CutTop(20, 10)
	track.CutBottom(8, 0)
	low, high := e.storeys.Span()
	if t.Clicked || f.In.Touched && r.Holds(f.Pointer) {
		e.drag = drag{kind: climbing}
	}
	switch in, fine := f.In, f.In.Down.Has(control.Shift); {
	case e.drag.kind == climbing && !f.Drawing:
		z := high - (high-low)*min(max((f.Pointer.Y-track.Y)/track.H, 0), 1)
		e.setHeight(e.storeys.Snap(z, snapsWithin*(high-low)/track.H))
		if f.Dragging = in.Holding(); !f.Dragging {
			e.drag = drag{}
		}
	case t.Focused && in.Take(control.ArrowUp), r.Holds(f.Pointer) && in.Take(control.WheelUp):
		e.climb(1, fine)
	case t.Focused && in.Take(control.ArrowDown), r.Holds(f.Pointer) && in.Take(control.WheelDown):
		e.climb(-1, fine)
	}
	y := func(z float64) float64 { return track.Y + track.H*min(max((high-z)/(high-low), 0), 1) }
	x := track.X + 14
	f.Fill(paint.Box(x-1, track.Y, 2, track.H), f.Theme.Grid)
	for _, storey := range e.storeys {
		f.Round(paint.Box(x, y(storey.Z)-1.5, 8+(track.W-28)*math.Sqrt(storey.Share), 3), 1.5, f.Theme.Quiet)
	}
	f.Disc(paint.Pt(x, y(e.frame.Centre.Z)), 7, f.Theme.Text)
	if e.hasLanding {
		f.Arrowhead(paint.Pt(x-4, y(e.jump.Landing.Z)), paint.Pt(1, 0), 8, f.Theme.Gain)
	}
	f.Arrowhead(paint.Pt(x-4, y(e.jump.Start.Feet.Z)), paint.Pt(1, 0), 8, f.Theme.Cap)
	f.Figures(value.Centre(), paint.Centre, paint.Strong, f.Theme.Text, "%.0f", e.frame.Centre.Z)
}
