// Package widget lays out forms in immediate mode. A page is laid out to take each
// input and again to draw, by the same code, so what is seen and what is clicked
// cannot differ.
package widget

import (
	"math"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
)

// The height of an ordinary row, and the gap after it.
const (
	RowHeight = 40
	RowGap    = 8
)

// A Form carries a page's focus and scrolling from one pass to the next. Widgets
// are known by the order in which a pass reaches them.
type Form struct {
	*paint.Canvas
	In *Input
	// Drawing marks a pass that only draws, in which In is empty.
	Drawing bool
	// Age is the seconds since the page opened.
	Age float64
	// Reserved is how much of the foot of the screen [Form.Room] leaves free.
	Reserved float64

	Pointer  paint.Point
	Dragging bool
	// Listening makes every input the page's own, as while it waits for a key to bind.
	Listening bool
	// Viewport is where the scrolling part of the page shows.
	Viewport paint.Rect

	// Requests are those of the latest pass.
	Requests Requests

	noInput Input // for a pass that only draws
	widgets []paint.Rect
	focus   int
	// entry is the number being typed into the widget with the index entryOf.
	entry      string
	entryOf    int
	confirming bool // this pass ends the typing

	window   paint.Rect // the part of the screen in which widgets can be pointed at
	scroll   float64
	scrolled [2]int  // the range of widgets that scroll
	overflow float64 // the furthest that the page can scroll
}

// Requests are what a pass asks of whoever shows the form.
type Requests struct {
	Close    bool
	Redraw   bool   // what has been drawn is already out of date
	Animate  bool   // the page changes by itself
	MadeRoom bool   // the page keeps to [Form.Room]
	Warning  string // about what was typed
	Editing  *Text  // the page's line of text, or nil
}

// An Interaction is what the player did to one widget.
type Interaction struct {
	Focused, Clicked, Activated bool
}

// NewForm returns a form that has not been pointed at.
func NewForm(c *paint.Canvas) Form { return Form{Canvas: c, Pointer: paint.Pt(-1, -1)} }

// Pass calls layout once, to take the input in. If in is nil, it only draws.
func (f *Form) Pass(layout func(*Form), in *Input) {
	f.Drawing = in == nil
	if f.Drawing {
		in = &f.noInput
	}
	f.In, f.Requests, f.widgets, f.window = in, Requests{}, f.widgets[:0], f.Bounds()
	if in.Moved || in.Pressed.Has(control.Mouse1) {
		f.Pointer = in.Pointer
	}
	f.confirming = f.confirming || in.Pressed.HasAny(confirmingInputs)
	layout(f)
	f.confirming = false
	f.focus = max(0, min(f.focus, len(f.widgets)-1))
}

// Room returns the screen without its reserved foot.
func (f *Form) Room() paint.Rect {
	room := f.Bounds()
	room.H -= min(f.Reserved, room.H/3)
	f.Requests.MadeRoom = true
	return room
}

// Widgets returns the places of the latest pass's widgets.
func (f *Form) Widgets() []paint.Rect { return f.widgets }

// Focused returns the index of the widget that has the focus.
func (f *Form) Focused() int { return f.focus }

// NextIsFocused reports whether the widget about to be laid out has the focus.
func (f *Form) NextIsFocused() bool { return len(f.widgets) == f.focus }

// Interact registers a widget at r, and takes the input that is meant for it.
func (f *Form) Interact(r paint.Rect) (t Interaction) {
	index := len(f.widgets)
	f.widgets = append(f.widgets, r)
	if f.Listening {
		return Interaction{Focused: index == f.focus}
	}
	if r.Holds(f.Pointer) && f.window.Holds(f.Pointer) {
		t.Clicked = f.In.Take(control.Mouse1)
		if t.Clicked || f.In.Moved && f.entry == "" {
			f.Focus(index)
		}
	}
	t.Focused = index == f.focus
	t.Activated = t.Clicked || t.Focused && f.In.Take(control.Enter, control.Space)
	return t
}

// InSight reports whether any of r is on the screen. A long list draws only such rows, though all take input.
func (f *Form) InSight(r paint.Rect) bool { return r.Bottom() > 0 && r.Y < f.Bounds().H }

// Focus gives the focus to the widget at index.
func (f *Form) Focus(index int) {
	f.focus = index
}

// arrowStep takes the left or the right arrow, as −1 or 1, if the widget of t has the focus.
func (f *Form) arrowStep(t Interaction) int {
	switch {
	case !t.Focused || f.Listening:
	case f.In.Take(control.ArrowLeft):
		return -1
	case f.In.Take(control.ArrowRight):
		return 1
	}
	return 0
}

// Navigate moves the focus, scrolls or asks to close, by the input that no widget took in the latest pass.
func (f *Form) Navigate() {
	in, before := f.In, f.focus
	if f.Listening {
		return
	}
	f.scroll -= in.Wheel*64 + in.Drag
	switch count := max(1, len(f.widgets)); {
	case in.Take(control.Escape):
		f.Requests.Close = true
	case in.Down.Has(control.Shift) && in.Take(control.Tab):
		f.Focus((f.focus + count - 1) % count)
	case in.Take(control.Tab):
		f.Focus((f.focus + 1) % count)
	case in.Take(control.ArrowUp):
		f.move(paint.Pt(0, -1))
	case in.Take(control.ArrowDown):
		f.move(paint.Pt(0, 1))
	case in.Take(control.ArrowLeft):
		f.move(paint.Pt(-1, 0))
	case in.Take(control.ArrowRight):
		f.move(paint.Pt(1, 0))
	case in.Take(control.PageUp):
		f.scroll -= f.Viewport.H * 0.8
	case in.Take(control.PageDown):
		f.scroll += f.Viewport.H * 0.8
	}
	f.scroll = min(max(f.scroll, 0), f.overflow)
	if f.focus != before {
		f.Reveal()
	}
}

// Reveal scrolls the focused widget into sight.
func (f *Form) Reveal() {
	if f.Scrolls(f.focus) {
		const spare = 48
		r := f.widgets[f.focus]
		f.scroll += max(0, r.Bottom()+spare-f.Viewport.Bottom()) - max(0, f.Viewport.Y+spare-r.Y)
		f.scroll = min(max(f.scroll, 0), f.overflow)
	}
}

// Scrolls reports whether the widget at index moves with the page.
func (f *Form) Scrolls(index int) bool { return index >= f.scrolled[0] && index < f.scrolled[1] }

// move gives the focus to the nearest widget in the direction way, or else scrolls.
func (f *Form) move(way paint.Point) {
	// Places are compared as they are with the page scrolled to its top.
	place := func(i int) paint.Rect {
		r := f.widgets[i]
		if f.Scrolls(i) {
			r.Y += f.scroll
		}
		return r
	}
	nearest, least := -1, math.Inf(1)
	for i := range f.widgets {
		from, to := place(f.focus), place(i)
		apartX, apartY := max(to.X-from.Right(), from.X-to.Right()), max(to.Y-from.Bottom(), from.Y-to.Bottom())
		ahead, aside := apartY, apartX
		if way.X != 0 {
			ahead, aside = apartX, apartY
		}
		step := to.Centre().Sub(from.Centre())
		if cost := ahead + 3*max(aside, 0) + math.Abs(to.X-from.X)/100; ahead > -1 && step.X*way.X+step.Y*way.Y > 0 && cost < least {
			nearest, least = i, cost
		}
	}
	if nearest >= 0 {
		f.Focus(nearest)
	} else {
		f.scroll += way.Y * 64
	}
}
