package widget

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
)

// A harness shows a page as a menu does, on a canvas that no display shows.
type harness struct {
	Form
	layout func(*Form)
	lines  []paint.Mark // the text that was last drawn
}

func show(layout func(*Form)) *harness {
	canvas := &paint.Canvas{}
	h := &harness{Form: NewForm(canvas), layout: layout}
	canvas.Observe = func(mark paint.Mark) {
		if mark.Text != "" {
			h.lines = append(h.lines, mark)
		}
	}
	h.draw()
	return h
}

func (h *harness) draw() {
	h.lines = nil
	h.Begin(800, 600, 1)
	h.Pass(h.layout, nil)
}

// send gives the page each of inputs and then draws it. It returns what the last input asked for.
func (h *harness) send(inputs ...Input) (requests Requests) {
	for _, in := range inputs {
		h.Pass(h.layout, &in)
		h.Navigate()
		requests = h.Requests
		h.draw()
	}
	return requests
}

func (h *harness) texts() (texts []string) {
	for _, line := range h.lines {
		texts = append(texts, line.Text)
	}
	return texts
}

func press(key control.Input) (in Input) {
	in.Pressed.Add(key)
	in.Down.Add(key)
	return in
}

func typed(text string) Input      { return Input{Typed: []rune(text)} }
func pointAt(at paint.Point) Input { return Input{Pointer: at, Moved: true} }

func clickAt(at paint.Point) Input {
	in := press(control.Mouse1)
	in.Pointer = at
	return in
}

var (
	up, down, left, right     = press(control.ArrowUp), press(control.ArrowDown), press(control.ArrowLeft), press(control.ArrowRight)
	tab, enter, space, escape = press(control.Tab), press(control.Enter), press(control.Space), press(control.Escape)
	backspace                 = press(control.Backspace)

	// firstRow and secondRow are places for widgets, and the arrows are those of a stepper in the first.
	firstRow, secondRow   = paint.Box(0, 0, 500, RowHeight), paint.Box(0, 100, 500, RowHeight)
	leftArrow, rightArrow = paint.Pt(320, 20), paint.Pt(475, 20)
)

func check[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
