package widget

import (
	"testing"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
)

// grid shows the buttons a, b and c over d, e and f, and adds to *pressed each that is activated.
func grid(pressed *string) *harness {
	return show(func(f *Form) {
		for i, label := range "abcdef" {
			if f.Button(paint.Box(float64(i%3)*110, float64(i/3)*50, 100, 40), string(label)) {
				*pressed += string(label)
			}
		}
	})
}

func TestKeysAndThePointerWorkAForm(t *testing.T) {
	type result struct {
		Focus   int
		Pressed string
		Closes  bool
	}
	shiftTab := tab
	shiftTab.Down.Add(control.Shift)
	onE, between := paint.Pt(150, 70), paint.Pt(105, 45)
	for name, c := range map[string]struct {
		inputs []Input
		want   result
	}{
		"no input":                           {nil, result{}},
		"Tab":                                {[]Input{tab, tab, tab}, result{Focus: 3}},
		"Tab wraps":                          {[]Input{tab, tab, tab, tab, tab, tab, tab}, result{Focus: 1}},
		"Shift and Tab wrap backwards":       {[]Input{shiftTab}, result{Focus: 5}},
		"arrows go to the nearest":           {[]Input{right, right, down, left}, result{Focus: 4}},
		"up keeps its column":                {[]Input{down, right, up}, result{Focus: 1}},
		"arrows stop at the edge":            {[]Input{right, right, right, up}, result{Focus: 2}},
		"Enter and Space activate":           {[]Input{enter, down, space}, result{Focus: 3, Pressed: "ad"}},
		"Escape closes":                      {[]Input{escape}, result{Closes: true}},
		"pointing focuses":                   {[]Input{pointAt(onE)}, result{Focus: 4}},
		"pointing away keeps the focus":      {[]Input{pointAt(onE), pointAt(between)}, result{Focus: 4}},
		"a still pointer yields to the keys": {[]Input{pointAt(onE), up, enter}, result{Focus: 1, Pressed: "b"}},
		"a click activates":                  {[]Input{clickAt(onE)}, result{Focus: 4, Pressed: "e"}},
		"a click on nothing":                 {[]Input{clickAt(between)}, result{}},
	} {
		var pressed string
		h := grid(&pressed)
		closes := h.send(c.inputs...).Close
		check(t, name, c.want, result{h.Focused(), pressed, closes})
	}
}

func TestAListeningFormLeavesEveryInputToItsPage(t *testing.T) {
	var pressed string
	h := grid(&pressed)
	h.Listening = true
	for _, in := range []Input{tab, right, enter, escape, clickAt(paint.Pt(150, 70))} {
		want := in.Pressed
		h.Pass(h.layout, &in)
		h.Navigate()
		check(t, "the presses that are left", want, in.Pressed)
	}
	check(t, "the focus", 0, h.Focused())
	check(t, "the buttons pressed", "", pressed)
}

func TestTheFocusStaysOnAWidgetWhenSomeGo(t *testing.T) {
	rows := []paint.Rect{firstRow, secondRow}
	h := show(func(f *Form) {
		for _, row := range rows {
			f.Button(row, "a button")
		}
	})
	h.send(down)
	check(t, "the focus before", 1, h.Focused())
	rows = rows[:1]
	h.draw()
	check(t, "the focus after", 0, h.Focused())
	rows = nil
	check(t, "an empty form's requests", Requests{Close: true}, h.send(tab, down, enter, escape))
}

func TestRoomReservesAtMostAThird(t *testing.T) {
	for reserved, want := range map[float64]float64{0: 600, 50: 550, 500: 400} {
		h := show(func(*Form) {})
		h.Reserved = reserved
		check(t, "the room", paint.Box(0, 0, 800, want), h.Room())
		check(t, "the requests", Requests{MadeRoom: true}, h.Requests)
	}
}
