package widget

import (
	"strings"

	"wishdir/ui/internal/paint"
)

// Face draws a widget's background at r, with a ring if t has the focus.
func (f *Form) Face(r paint.Rect, color paint.Color, t Interaction) {
	f.Round(r, 8, color)
	if t.Focused {
		f.Border(r, 8, 2, f.Theme.Text)
	}
}

// ColoredButton is a [Form.Button] in colours of the page's choosing.
func (f *Form) ColoredButton(r paint.Rect, label string, face, ink paint.Color) bool {
	t := f.Interact(r)
	f.Face(r, face, t)
	f.Label(r.Inset(8, 0), paint.Centre, paint.Strong, ink, label)
	return t.Activated
}

// Button reports whether it was just activated.
func (f *Form) Button(r paint.Rect, label string) bool {
	return f.ColoredButton(r, label, f.Theme.Control, f.Theme.Text)
}

// Primary is the button that a page expects most players to want.
func (f *Form) Primary(r paint.Rect, label string) bool {
	return f.ColoredButton(r, label, f.Theme.Gain, f.Theme.Void)
}

func (f *Form) tab(r paint.Rect, label string, chosen bool) bool {
	if !chosen {
		return f.ColoredButton(r, label, f.Theme.Panel, f.Theme.Quiet)
	}
	activated := f.Button(r, label)
	f.Round(paint.Box(r.X+12, r.Bottom()-6, r.W-24, 2.5), 1, f.Theme.Gain)
	return activated
}

// Tile is a button with the line about under its label, in the primary's colours if primary is set.
func (f *Form) Tile(r paint.Rect, label, about string, primary bool) bool {
	t, face, ink, quiet := f.Interact(r), f.Theme.Control, f.Theme.Text, f.Theme.Quiet
	if primary {
		face, ink, quiet = f.Theme.Gain, f.Theme.Void, f.Theme.Void
	}
	f.Face(r, face, t)
	inside := r.Inset(16, 0).Centred(r.W, 42)
	f.Label(inside.CutTop(22, 2), paint.Left, paint.Strong, ink, label)
	f.Label(inside, paint.Left, paint.Small, quiet, about)
	return t.Activated
}

// row draws a labelled row, and returns the place at its right for the value.
func (f *Form) row(r paint.Rect, label string, valueWidth float64) (Interaction, paint.Rect) {
	t := f.Interact(r)
	f.Face(r, f.Theme.Panel, t)
	inside := r.Inset(14, 0)
	room := max(inside.W*0.55, inside.W-f.Width(paint.Body, label)-8)
	value := inside.CutRight(min(valueWidth, room), 4)
	f.Label(inside, paint.Left, paint.Body, f.Theme.Text, label)
	return t, value
}

// Toggle reports whether it was just switched.
func (f *Form) Toggle(r paint.Rect, label string, on bool) bool {
	t, place := f.row(r, label, 72)
	track := place.CutRight(38, 6).Centred(38, 20)
	word, color, knob := "off", f.Theme.Grid, track.At(0.27, 0.5)
	if on {
		word, color, knob = "on", f.Theme.Gain, track.At(0.73, 0.5)
	}
	f.Round(track, 10, color)
	f.Disc(knob, 7, f.Theme.Text)
	f.Label(place, paint.Right, paint.Small, f.Theme.Quiet, word)
	return t.Activated
}

// stepper shows value between two arrows in place, and returns the step asked for: −1, 0 or 1.
func (f *Form) stepper(t Interaction, place paint.Rect, value string, color paint.Color) int {
	step := f.arrowStep(t)
	back, on := place.CutLeft(28, 0), place.CutRight(28, 0)
	f.Arrowhead(back.At(0.3, 0.5), paint.Pt(-1, 0), 10, f.Theme.Quiet)
	f.Arrowhead(on.At(0.7, 0.5), paint.Pt(1, 0), 10, f.Theme.Quiet)
	f.Label(place, paint.Centre, paint.Strong, color, value)
	switch {
	case t.Clicked && back.Inset(-10, 0).Holds(f.Pointer):
		return -1
	case t.Clicked && on.Inset(-14, 0).Holds(f.Pointer):
		return 1
	}
	return step
}

// Choice shows options[chosen], and returns the index that is now chosen and whether
// that has just changed. Stepping past either end wraps round.
func Choice[T ~uint8 | ~int](f *Form, r paint.Rect, label string, chosen T, options ...string) (T, bool) {
	widest := 0.0
	for _, option := range options {
		widest = max(widest, f.Width(paint.Strong, option))
	}
	t, place := f.row(r, label, max(widest+64, min(176, r.W*0.4)))
	step := f.stepper(t, place, options[chosen], f.Theme.Text)
	if step == 0 && t.Activated {
		step = 1
	}
	return T((int(chosen) + step + len(options)) % len(options)), step != 0
}

// Heading writes text as a small title at the top of body, and cuts it off.
func (f *Form) Heading(body *paint.Rect, text string) {
	f.Label(body.CutTop(24, 4), paint.Left, paint.Small, f.Theme.Quiet, strings.ToUpper(text))
}

// Note writes text as an explanation at the top of body, and cuts it off.
func (f *Form) Note(body *paint.Rect, text string) {
	inside := body.Inset(14, 0)
	body.CutTop(f.Paragraph(inside, paint.Left, paint.Small, f.Theme.Quiet, text), 14)
}

// NextRow cuts the next row from body.
func NextRow(body *paint.Rect) paint.Rect { return body.CutTop(RowHeight, RowGap) }

// An Action is something that the player may choose to do.
type Action struct {
	Label string
	Do    func()
}

// Buttons lays out actions side by side in r. If primary is set, the first is a [Form.Primary].
func (f *Form) Buttons(r paint.Rect, primary bool, actions ...Action) {
	total := 0.0
	for _, action := range actions {
		total += f.Width(paint.Strong, action.Label) + 32
	}
	stretch := (r.W - RowGap*float64(len(actions)-1)) / total
	for i, action := range actions {
		place := r.CutLeft((f.Width(paint.Strong, action.Label)+32)*stretch, RowGap)
		if i == 0 && primary && f.Primary(place, action.Label) || (i > 0 || !primary) && f.Button(place, action.Label) {
			action.Do()
		}
	}
}

// SmallButtons is [Form.Buttons] in small type, for where there is little room.
func (f *Form) SmallButtons(r paint.Rect, actions ...Action) {
	const gap = 4
	spare := r.W - gap*float64(len(actions)-1)
	for _, action := range actions {
		spare -= f.Width(paint.Small, action.Label)
	}
	for _, action := range actions {
		place := r.CutLeft(f.Width(paint.Small, action.Label)+spare/float64(len(actions)), gap)
		t := f.Interact(place)
		if f.InSight(place) {
			f.Face(place, f.Theme.Control, t)
			f.Label(place, paint.Centre, paint.Small, f.Theme.Text, action.Label)
		}
		if t.Activated {
			action.Do()
		}
	}
}
