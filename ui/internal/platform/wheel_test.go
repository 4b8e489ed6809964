package platform

import (
	"slices"
	"testing"

	"wishdir/game/control"
)

func TestOneNotchIsOnePress(t *testing.T) {
	times := func(count int, turns ...float64) []float64 { return slices.Repeat(turns, count) }
	for name, c := range map[string]struct {
		turns    []float64 // one every 10 ms
		up, down int
	}{
		"a plain wheel":           {[]float64{1, 0, 1, -1, 1}, 3, 1},
		"several in one update":   {[]float64{-3}, 0, 3},
		"eighths":                 {times(24, 0.125), 3, 0},
		"120ths, downwards":       {times(240, -1.0/120), 0, 2},
		"there and back":          {append(times(8, 0.125), times(8, -0.125)...), 1, 1},
		"a touch":                 {times(3, 0.125), 0, 0},
		"a tremble in the middle": {append(times(5, 0.125), times(9, -0.125, 0.125)...), 1, 0},
		"notches that fall short": {times(10, append(times(7, 0.125), times(70, 0)...)...), 10, 0},
	} {
		var w wheel
		up, down := 0, 0
		for i, turn := range c.turns {
			var buttons control.Buttons
			w.press(&buttons, turn, float64(i)/100)
			if buttons.Pressed.Has(control.WheelUp) {
				up += buttons.Notches
			}
			if buttons.Pressed.Has(control.WheelDown) {
				down += buttons.Notches
			}
		}
		if up != c.up || down != c.down {
			t.Errorf("%s: %d up and %d down, want %d and %d", name, up, down, c.up, c.down)
		}
	}
}

func TestMacScroll(t *testing.T) {
	for name, c := range map[string]struct {
		x, y            float64
		shift           bool
		scroll, notches float64
	}{
		"a slow notch":     {0, 0.1, false, 0.1, 1},
		"a fast notch":     {0, -7, false, -7, -1},
		"with Shift":       {-0.1, 0, true, -0.1, -1},
		"a pad with Shift": {-1, 2, true, 2, 1},
		"sideways":         {3, 0, false, 0, 0},
		"Shift alone":      {0, 0, true, 0, 0},
	} {
		if scroll, notches := macScroll(c.x, c.y, c.shift); scroll != c.scroll || notches != c.notches {
			t.Errorf("%s: scrolls %g in %g notches, want %g in %g", name, scroll, notches, c.scroll, c.notches)
		}
	}
}
