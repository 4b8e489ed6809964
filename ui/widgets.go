package ui

import (
	"math"
	"strconv"
	"strings"

	"wishdir/game/control"
	"wishdir/ui/paint"
)

// face draws a widget's background, and the ring that shows the focus.
func (f *form) face(r paint.Rect, color paint.Color, t touch) {
	f.Round(r, 8, color)
	if t.focused {
		f.Border(r, 8, 2, f.Theme.Text)
	}
}

func (f *form) plainButton(r paint.Rect, label string, face, ink paint.Color) bool {
	t := f.touch(r)
	f.face(r, face, t)
	f.Label(r.Inset(8, 0), paint.Centre, paint.Strong, ink, label)
	return t.activated
}

// button reports whether it was just activated.
func (f *form) button(r paint.Rect, label string) bool {
	return f.plainButton(r, label, f.Theme.Control, f.Theme.Text)
}

// primary is the button that a page expects most players to want.
func (f *form) primary(r paint.Rect, label string) bool {
	return f.plainButton(r, label, f.Theme.Gain, f.Theme.Void)
}

func (f *form) tab(r paint.Rect, label string, chosen bool) bool {
	if !chosen {
		return f.plainButton(r, label, f.Theme.Panel, f.Theme.Quiet)
	}
	activated := f.button(r, label)
	f.Round(paint.Box(r.X+12, r.Bottom()-6, r.W-24, 2.5), 1, f.Theme.Gain)
	return activated
}

// tile is a button with a line of explanation.
func (f *form) tile(r paint.Rect, label, about string, leads bool) bool {
	t, face, ink, quiet := f.touch(r), f.Theme.Control, f.Theme.Text, f.Theme.Quiet
	if leads {
		face, ink, quiet = f.Theme.Gain, f.Theme.Void, f.Theme.Void
	}
	f.face(r, face, t)
	inside := r.Inset(16, 0).Centred(r.W, 42)
	f.Label(inside.CutTop(22, 2), paint.Left, paint.Strong, ink, label)
	f.Label(inside, paint.Left, paint.Small, quiet, about)
	return t.activated
}

// row draws a labelled row, and returns the place at its right for the value.
func (f *form) row(r paint.Rect, label string, valueWidth float64) (touch, paint.Rect) {
	t := f.touch(r)
	f.face(r, f.Theme.Panel, t)
	inside := r.Inset(14, 0)
	value := inside.CutRight(min(valueWidth, inside.W*0.55), 4)
	f.Label(inside, paint.Left, paint.Body, f.Theme.Text, label)
	return t, value
}

// toggle reports whether it was just switched.
func (f *form) toggle(r paint.Rect, label string, on bool) bool {
	t, place := f.row(r, label, 72)
	track := place.CutRight(38, 6).Centred(38, 20)
	word, color, knob := "off", f.Theme.Grid, track.At(0.27, 0.5)
	if on {
		word, color, knob = "on", f.Theme.Gain, track.At(0.73, 0.5)
	}
	f.Round(track, 10, color)
	f.Disc(knob, 7, f.Theme.Text)
	f.Label(place, paint.Right, paint.Small, f.Theme.Quiet, word)
	return t.activated
}

// stepper shows a value between two arrows, and returns the step asked for.
func (f *form) stepper(t touch, place paint.Rect, value string, color paint.Color) int {
	step := f.nudge(t)
	back, on := place.CutLeft(28, 0), place.CutRight(28, 0)
	f.Arrowhead(back.At(0.3, 0.5), paint.Pt(-1, 0), 10, f.Theme.Quiet)
	f.Arrowhead(on.At(0.7, 0.5), paint.Pt(1, 0), 10, f.Theme.Quiet)
	f.Label(place, paint.Centre, paint.Strong, color, value)
	switch {
	case t.clicked && back.Inset(-10, 0).Holds(f.pointer):
		return -1
	case t.clicked && on.Inset(-14, 0).Holds(f.pointer):
		return 1
	}
	return step
}

// choice shows one of the options, and returns the one chosen and whether that
// has just changed.
func choice[T ~uint8 | ~int](f *form, r paint.Rect, label string, chosen T, options ...string) (T, bool) {
	widest := 0.0
	for _, option := range options {
		widest = max(widest, f.Width(paint.Strong, option))
	}
	t, place := f.row(r, label, max(widest+64, min(176, r.W*0.4)))
	step := f.stepper(t, place, options[chosen], f.Theme.Text)
	if step == 0 && t.activated {
		step = 1
	}
	return T((int(chosen) + step + len(options)) % len(options)), step != 0
}

// A scale is the values that a number may take.
type scale struct {
	low, high, step float64
	unit            string
}

// number shows a value that can be stepped or typed, and returns the new one and
// whether it has just changed. One that is not the usual value stands out.
func (f *form) number(r paint.Rect, label string, value, usual float64, s scale) (float64, bool) {
	t, place := f.row(r, label, min(176, r.W*0.42))
	text, color := strconv.FormatFloat(value, 'f', -1, 64)+s.unit, f.Theme.Text
	if value != usual {
		color = f.Theme.Cap
	}
	changed := value
	if t.focused {
		changed = f.typeNumber(value, t.activated, s)
	}
	if t.focused && f.entry != "" {
		text, color = f.entry+"_", f.Theme.Gain
	}
	if step := f.stepper(t, place, text, color); step != 0 {
		const places = 1e6
		changed, f.entry = min(max(math.Round((value+float64(step)*s.step)*places)/places, s.low), s.high), ""
	}
	return changed, changed != value
}

// typeNumber edits the entry, and returns the value that it gives once it is confirmed.
func (f *form) typeNumber(value float64, confirmed bool, s scale) float64 {
	for _, letter := range f.in.typed {
		if strings.ContainsRune("0123456789.,-", letter) && len(f.entry) < 10 {
			f.entry += strings.ReplaceAll(string(letter), ",", ".")
		}
	}
	switch {
	case f.entry == "":
	case f.in.take(control.Backspace):
		f.entry = f.entry[:len(f.entry)-1]
	case f.in.take(control.Escape):
		f.entry = ""
	case confirmed || f.in.Pressed.HasAny([]control.Input{control.Tab, control.ArrowUp, control.ArrowDown}):
		typed, err := strconv.ParseFloat(f.entry, 64)
		if f.entry = ""; err == nil && typed >= s.low && typed <= s.high {
			return typed
		}
		f.menu.warn("Type a number from " + strconv.FormatFloat(s.low, 'f', -1, 64) + " to " + strconv.FormatFloat(s.high, 'f', -1, 64) + ".")
	}
	return value
}

// heading writes a small title over what follows.
func (f *form) heading(body *paint.Rect, text string) {
	f.Label(body.CutTop(24, 4), paint.Left, paint.Small, f.Theme.Quiet, strings.ToUpper(text))
}

// note writes an explanation under what went before.
func (f *form) note(body *paint.Rect, text string) {
	inside := body.Inset(14, 0)
	body.CutTop(f.Paragraph(inside, paint.Left, paint.Small, f.Theme.Quiet, text), 14)
}

// next cuts the next row from a body.
func next(body *paint.Rect) paint.Rect { return body.CutTop(rowHeight, rowGap) }

// An offer is something that the player may choose to do.
type offer struct {
	label string
	do    func()
}

// buttons lays the actions side by side, with the first as the primary if it leads.
func (f *form) buttons(r paint.Rect, leads bool, actions ...offer) {
	total := 0.0
	for _, action := range actions {
		total += f.Width(paint.Strong, action.label) + 32
	}
	stretch := (r.W - rowGap*float64(len(actions)-1)) / total
	for i, action := range actions {
		place := r.CutLeft((f.Width(paint.Strong, action.label)+32)*stretch, rowGap)
		if i == 0 && leads && f.primary(place, action.label) || (i > 0 || !leads) && f.button(place, action.label) {
			action.do()
		}
	}
}
