package ui

import (
	"math"

	"wishdir/game/control"
	"wishdir/ui/paint"
)

const (
	rowHeight = 40
	rowGap    = 8
)

// A form carries a page's focus and scrolling from one pass to the next. Widgets
// are known by the order in which a pass reaches them.
type form struct {
	*paint.Canvas
	menu *menu
	in   *input
	// drawing marks a pass that only draws, in which in is empty.
	drawing bool
	nothing input

	widgets  []paint.Rect
	focus    int
	pointer  paint.Point
	dragging bool
	// listening makes every input the page's own, as while it waits for a key to bind.
	listening bool
	// entry is the number being typed into the focused widget.
	entry string

	window   paint.Rect // the part of the screen in which widgets can be pointed at
	scroll   float64
	scrolled [2]int // the range of widgets that scroll
	viewport paint.Rect
	overflow float64
}

// A touch is what the player did to one widget.
type touch struct {
	focused, clicked, activated bool
}

// run makes one pass over a page. With a nil input it only draws.
func (f *form) run(p page, in *input) {
	if f.drawing = in == nil; f.drawing {
		in = &f.nothing
	}
	f.in, f.widgets, f.window = in, f.widgets[:0], f.Bounds()
	if in.moved || in.Pressed.Has(control.Mouse1) {
		f.pointer = in.pointer
	}
	p.lay(f)
	if in.any() && !f.listening && f.menu.top() == screen(f.menu) {
		f.navigate()
	}
	f.focus = max(0, min(f.focus, len(f.widgets)-1))
}

// touch registers a widget, and takes the input that is meant for it.
func (f *form) touch(r paint.Rect) (t touch) {
	index := len(f.widgets)
	f.widgets = append(f.widgets, r)
	if f.listening {
		return touch{focused: index == f.focus}
	}
	if r.Holds(f.pointer) && f.window.Holds(f.pointer) {
		if t.clicked = f.in.take(control.Mouse1); t.clicked || f.in.moved && f.entry == "" {
			f.setFocus(index)
		}
	}
	t.focused = index == f.focus
	t.activated = t.clicked || t.focused && f.in.take(control.Enter, control.Space)
	return t
}

func (f *form) setFocus(index int) {
	if index != f.focus {
		f.focus, f.entry = index, ""
	}
}

// nudge takes the left and right keys for a focused widget, as −1 or 1.
func (f *form) nudge(t touch) int {
	switch {
	case !t.focused || f.listening:
	case f.in.take(control.ArrowLeft):
		return -1
	case f.in.take(control.ArrowRight):
		return 1
	}
	return 0
}

// navigate spends the input that no widget took.
func (f *form) navigate() {
	in, before := f.in, f.focus
	f.scroll -= in.wheel*64 + in.drag/f.menu.scale()
	switch count := max(1, len(f.widgets)); {
	case in.take(control.Escape):
		f.menu.pop()
	case in.Down.Has(control.Shift) && in.take(control.Tab):
		f.setFocus((f.focus + count - 1) % count)
	case in.take(control.Tab):
		f.setFocus((f.focus + 1) % count)
	case in.take(control.ArrowUp):
		f.move(paint.Pt(0, -1))
	case in.take(control.ArrowDown):
		f.move(paint.Pt(0, 1))
	case in.take(control.ArrowLeft):
		f.move(paint.Pt(-1, 0))
	case in.take(control.ArrowRight):
		f.move(paint.Pt(1, 0))
	case in.take(control.PageUp):
		f.scroll -= f.viewport.H * 0.8
	case in.take(control.PageDown):
		f.scroll += f.viewport.H * 0.8
	}
	if f.scroll = min(max(f.scroll, 0), f.overflow); f.focus != before {
		f.reveal()
	}
}

// reveal scrolls the focused widget into sight.
func (f *form) reveal() {
	if f.scrolls(f.focus) {
		const spare = 48
		r := f.widgets[f.focus]
		f.scroll += max(0, r.Bottom()+spare-f.viewport.Bottom()) - max(0, f.viewport.Y+spare-r.Y)
		f.scroll = min(max(f.scroll, 0), f.overflow)
	}
}

func (f *form) scrolls(index int) bool { return index >= f.scrolled[0] && index < f.scrolled[1] }

// move gives the focus to the nearest widget in a direction, or else scrolls.
func (f *form) move(way paint.Point) {
	// Places are compared as they are with the page scrolled to its top.
	place := func(i int) paint.Rect {
		r := f.widgets[i]
		if f.scrolls(i) {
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
		f.setFocus(nearest)
	} else {
		f.scroll += way.Y * 64
	}
}

// page lays out a title and a way back above a scrolling body of at most the given width.
func (f *form) page(title string, width float64, body func(*paint.Rect)) {
	f.tabbedPage(title, width, nil, nil, body)
}

// tabbedPage is page with a row of tabs that does not scroll.
func (f *form) tabbedPage(title string, width float64, tabs []string, tab *int, body func(*paint.Rect)) {
	area := f.Bounds().Inset(24, 0).Centred(width, f.Bounds().H)
	area.CutTop(16, 0)
	const backWidth, gap = 120, 16
	titleHeight := f.Height(paint.Heading, area.W-backWidth-gap, title) // it wraps on a phone
	head := area.CutTop(max(rowHeight, titleHeight), 12)
	var tabRow paint.Rect
	if tabs != nil {
		tabRow = area.CutTop(36, 12)
	}
	f.scrolling(area, body)

	// The head goes on last, and covers whatever has scrolled up under it.
	opacity := f.Opacity
	f.Opacity = 1
	f.Fill(paint.Box(0, 0, f.Bounds().W, area.Y-4), f.Theme.Void)
	f.Opacity = opacity
	for i, name := range tabs {
		if f.tab(tabRow.Column(i, len(tabs), 6), name, i == *tab) {
			*tab, f.scroll = i, 0
			f.focus = 0
		}
	}
	if f.button(head.CutRight(backWidth, gap).Centred(backWidth, rowHeight), "Back · Esc") {
		f.menu.pop()
	}
	f.Paragraph(head.Centred(head.W, titleHeight), paint.Left, paint.Heading, f.Theme.Text, title)
}

// scrolling lays out a body that cuts what it needs from the top of its rectangle.
func (f *form) scrolling(area paint.Rect, body func(*paint.Rect)) {
	rest := area
	rest.Y -= f.scroll
	f.window, f.viewport, f.scrolled[0] = paint.Box(0, area.Y, f.Bounds().W, area.H), area, len(f.widgets)
	body(&rest)
	f.window, f.scrolled[1] = f.Bounds(), len(f.widgets)

	f.overflow = max(0, rest.Y+f.scroll+12-area.Bottom())
	if f.scroll > f.overflow {
		f.scroll, f.menu.stale = f.overflow, true
	}
	if f.overflow > 0 {
		whole := area.H + f.overflow
		f.Round(paint.Box(area.Right()+10, area.Y+area.H*f.scroll/whole, 5, area.H*area.H/whole-8), 2.5, f.Theme.Quiet.Fade(0.6))
	}
}
