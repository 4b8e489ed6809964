package platform

import (
	"math"

	"wishdir/game/control"
)

// A wheel turns the mouse wheel's movement into presses. A high-resolution one sends a
// notch in fractions, which need not add up to exactly one.
type wheel struct {
	part   float64 // of a notch, turned and not yet counted
	turned float64 // when it last moved
}

const (
	// A notch counts a little past its middle, so a wheel that trembles there counts once.
	notchCountsAt = 0.6
	// wheelRest is the seconds after which a still wheel is taken to lie in a notch.
	wheelRest = 0.5
)

// press adds to buttons the presses of an upward turn by notches, made at the time now.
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

// macScroll returns how far a turn of the wheel by x and y scrolls upwards on macOS, and its notches.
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
