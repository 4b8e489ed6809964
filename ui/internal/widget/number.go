package widget

import (
	"math"
	"strconv"
	"strings"

	"wishdir/game/control"
	"wishdir/ui/paint"
)

// A Scale is the values that a number may take.
type Scale struct {
	Low, High, Step float64
	Unit            string
}

// Number shows a value that can be stepped or typed, and returns the new one and
// whether it has just changed. One that is not the usual value stands out.
func (f *Form) Number(r paint.Rect, label string, value, usual float64, s Scale) (float64, bool) {
	t, place := f.row(r, label, min(176, r.W*0.42))
	text, color := strconv.FormatFloat(value, 'f', -1, 64)+s.Unit, f.Theme.Text
	if value != usual {
		color = f.Theme.Cap
	}
	changed := value
	if t.Focused {
		changed = f.typeNumber(value, t.Activated, s)
	}
	if t.Focused && f.entry != "" {
		text, color = f.entry+"_", f.Theme.Gain
	}
	if step := f.stepper(t, place, text, color); step != 0 {
		const places = 1e6
		changed, f.entry = min(max(math.Round((value+float64(step)*s.Step)*places)/places, s.Low), s.High), ""
	}
	return changed, changed != value
}

// typeNumber edits the entry, and returns the value that it gives once it is confirmed.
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
	case confirmed || f.In.Pressed.HasAny([]control.Input{control.Tab, control.ArrowUp, control.ArrowDown}):
		typed, err := strconv.ParseFloat(f.entry, 64)
		f.entry = ""
		if err == nil && typed >= s.Low && typed <= s.High {
			return typed
		}
		f.Requests.Warning = "Type a number from " + strconv.FormatFloat(s.Low, 'f', -1, 64) + " to " + strconv.FormatFloat(s.High, 'f', -1, 64) + "."
	}
	return value
}
