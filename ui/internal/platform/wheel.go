package platform

import (
	"math"

	"wishdir/game/control"
)

// A wheel makes presses of what the wheel turns. A high-resolution one sends a
// notch in fractions, which need not add up to exactly one.
type wheel struct {
	part   float64 // of a notch, turned and not yet counted
	turned float64 // when it last did
}

const (
	// A notch counts a little past its middle, so a wheel that trembles there counts once.
	notchCountsAt = 0.6
	// wheelRest is the seconds after which a still wheel is taken to lie in a notch.
	wheelRest = 0.5
)

// press adds the presses of a turn of so many notches upwards.
func (w *wheel) press(buttons *control.Buttons, notches, now float64) {
	if notches == 0 {
		return
	}
	if now-w.turned > wheelRest {
		w.part = 0
	}
	w.part, w.turned = w.part+notches, now
	whole := math.Trunc(w.part + math.Copysign(1-notchCountsAt, w.part))
	w.part -= whole
	buttons.Notches = int(math.Abs(whole))
	if whole > 0 {
		buttons.Pressed.Add(control.WheelUp)
	} else if whole < 0 {
		buttons.Pressed.Add(control.WheelDown)
	}
}

// macScroll returns how far to scroll upwards on macOS, and the notches that did it.
// Shift turns the wheel sideways there, and a notch is anything from a tenth of a
// line to many lines.
func macScroll(x, y float64, shift bool) (scroll, notches float64) {
	if shift && y == 0 {
		y = x
	}
	if y == 0 {
		return 0, 0
	}
	return y, math.Copysign(1, y)
}
