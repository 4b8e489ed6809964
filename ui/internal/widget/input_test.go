package widget

import (
	"testing"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
)

func TestScaleChangesOnlyDistances(t *testing.T) {
	in := Input{Pointer: paint.Pt(10, 20), Travel: paint.Pt(-4, 6), Drag: 8, Wheel: 3}
	in.Scale(2)
	check(t, "the input", Input{Pointer: paint.Pt(5, 10), Travel: paint.Pt(-2, 3), Drag: 4, Wheel: 3}, in)
}

func TestAPressIsTakenOnce(t *testing.T) {
	in := enter
	got := []bool{in.Take(control.Tab), in.Take(control.Space, control.Enter), in.Take(control.Enter)}
	check(t, "three takes", []bool{false, true, false}, got)
	check(t, "what is left", control.Buttons{Down: enter.Down}, in.Buttons)
}

func TestAFormReactsToChangesAlone(t *testing.T) {
	for name, in := range map[string]Input{
		"a press": tab, "a move": {Moved: true}, "the wheel": {Wheel: -1}, "a drag": {Drag: 1}, "a letter": typed("a"), "an edit": {Edited: new("")},
	} {
		check(t, name, true, in.Any())
	}
	held := Input{Buttons: control.Buttons{Down: tab.Down}, Pointer: paint.Pt(1, 1), Touching: true}
	check(t, "a held key and a still finger", false, held.Any())
}

func TestOnlyAHeldArrowOrErasingKeyRepeats(t *testing.T) {
	const tick, letGo = 0.03, 20
	repeated := []int{0, 14, 16, 18} // after 0.4 s, and then every 0.05 s
	for key, want := range map[control.Input][]int{control.ArrowDown: repeated, control.Backspace: repeated, control.Enter: {0}} {
		var repeater Repeater
		var got []int
		for i := range 2 * letGo {
			var in Input
			if i == 0 {
				in.Pressed.Add(key)
			}
			if i < letGo {
				in.Down.Add(key)
			}
			if repeater.Repeat(&in, float64(i)*tick); in.Pressed.Has(key) {
				got = append(got, i)
			}
		}
		check(t, "the ticks that press "+key.String(), want, got)
	}
}
