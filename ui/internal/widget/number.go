package widget

import (
	"math"
	"strconv"
	"strings"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
)

// A Scale is the values that a number may take.
type Scale struct {
	Low, High, Step float64
	Unit            string
}

// Number shows value, which can be stepped or typed within s, and returns the new one and
// whether it has just changed. A value other than usual has a colour of its own.
func (f *Form) Number(r paint.Rect, label string, value, usual float64, s Scale) (float64, bool) {
	t, place := f.row(r, label, min(176, r.W*0.42))
	text, color := strconv.FormatFloat(value, 'f', -1, 64)+s.Unit, f.Theme.Text
	if value != usual {
		color = f.Theme.Cap
	}
	index, changed := len(f.widgets)-1, value
	if t.Focused && !f.Typing() {
		f.entryOf = index
	}
	if f.entryOf == index && (t.Focused || f.Typing()) {
		changed = f.typeNumber(value, t.Activated || f.confirming, s)
	}
	if f.entryOf == index && f.Typing() {
		text, color = f.entry+"_", f.Theme.Gain
	}
	if step := f.stepper(t, place, text, color); step != 0 {
		const places = 1e6
		changed = min(max(math.Round((changed+float64(step)*s.Step)*places)/places, s.Low), s.High)
	}
	return changed, changed != value
}

// confirmingInputs move on from a number, and so keep what has been typed.
var confirmingInputs = []control.Input{control.Mouse1, control.Tab, control.ArrowUp, control.ArrowDown, control.ArrowLeft, control.ArrowRight}

// Typing reports whether a number has been typed and not yet confirmed.
func (f *Form) Typing() bool { return f.entry != "" }

// Confirm makes a pass of layout that only ends the typing.
func (f *Form) Confirm(layout func(*Form)) {
	f.confirming = true
	f.Pass(layout, &Input{})
}

// typeNumber edits the entry, and returns its number if it is confirmed and within s, or else value.
func (f *Form) typeNumber(value float64, confirmed bool, s Scale) float64 {
	for _, letter := range f.In.Typed {
		if strings.ContainsRune("0123456789.,-", letter) && len(f.entry) < 10 {
			f.entry += strings.ReplaceAll(string(letter), ",", ".")
		}
	}
	switch {
	case f.entry == "":
	case f.In.Take(control.Backspace):
		f.entry = f.entry[:len(f.entry)-1]
	case f.In.Take(control.Escape):
		f.entry = ""
	case confirmed:
		typed, err := strconv.ParseFloat(f.entry, 64)
		f.entry = ""
		if err == nil && typed >= s.Low && typed <= s.High {
			return typed
		}
		f.Requests.Warning = "Type a number from " + strconv.FormatFloat(s.Low, 'f', -1, 64) + " to " + strconv.FormatFloat(s.High, 'f', -1, 64) + "."
	}
	return value
}
