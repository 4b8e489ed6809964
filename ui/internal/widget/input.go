package widget

import (
	"wishdir/game/control"
	"wishdir/ui/internal/paint"
)

// An Input is what the devices did since the last update.
type Input struct {
	control.Buttons
	// Pointer, Travel and Drag are in pixels until [Input.Scale] has been called.
	Pointer paint.Point
	Travel  paint.Point // of a captured mouse
	Drag    float64     // how far a finger has pulled the page down
	Moved   bool
	// Touched says that a finger has just come down at Pointer, and Touching that one is there.
	Touched, Touching bool
	Wheel             float64 // notches, upwards
	Typed             []rune
	// Edited, unless it is nil, is all that the host's own text field now holds.
	Edited *string
}

// Scale turns pixels into interface units.
func (in *Input) Scale(pixelsPerUnit float64) {
	in.Pointer = paint.Point{}.Step(in.Pointer, 1/pixelsPerUnit)
	in.Travel = paint.Point{}.Step(in.Travel, 1/pixelsPerUnit)
	in.Drag /= pixelsPerUnit
}

// Any reports whether there is something for a form to react to.
func (in *Input) Any() bool {
	return in.Pressed != control.InputSet{} || in.Moved || in.Wheel != 0 || in.Drag != 0 || len(in.Typed) > 0 || in.Edited != nil
}

// Holding reports whether the left button or a finger is down.
func (in *Input) Holding() bool { return in.Down.Has(control.Mouse1) || in.Touching }

// Take reports whether any of inputs was just pressed, and removes those presses so that nothing else acts on them.
func (in *Input) Take(inputs ...control.Input) bool {
	pressed := in.Pressed.HasAny(inputs)
	for _, i := range inputs {
		in.Pressed.Remove(i)
	}
	return pressed
}

// A Repeater presses a held arrow or erasing key again and again.
type Repeater struct {
	key  control.Input
	next float64
}

// Repeat adds to in any press that is due by the time now.
func (r *Repeater) Repeat(in *Input, now float64) {
	const firstDelay, interval = 0.4, 0.05
	for _, key := range [...]control.Input{control.ArrowUp, control.ArrowDown, control.ArrowLeft, control.ArrowRight, control.Backspace, control.Delete} {
		if in.Pressed.Has(key) {
			r.key, r.next = key, now+firstDelay
		}
	}
	if !in.Down.Has(r.key) {
		r.next = 0
	} else if r.next > 0 && now >= r.next {
		in.Pressed.Add(r.key)
		r.next = now + interval
	}
}
