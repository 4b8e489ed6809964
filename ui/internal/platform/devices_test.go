package platform

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/control"
)

func TestEitherSidePressesAModifier(t *testing.T) {
	for _, name := range []string{"Shift", "Control", "Alt", "Meta"} {
		for _, side := range []string{"Left", "Right"} {
			var key ebiten.Key
			if err := key.UnmarshalText([]byte(name + side)); err != nil {
				t.Fatal(err)
			}
			var want control.InputSet
			for _, input := range control.Inputs() {
				if input.String() == name || input.String() == name+side {
					want.Add(input)
				}
			}
			var d devices
			d.open()
			if d.holdKey(key, false); d.in.Buttons != (control.Buttons{Down: want}) {
				t.Errorf("%s held: %+v, want %v down", key, d.in.Buttons, want)
			}
			if d.holdKey(key, true); d.in.Pressed != want {
				t.Errorf("%s pressed: %v, want %v", key, d.in.Pressed, want)
			}
		}
	}
}

func TestKeyNamesAreEbitens(t *testing.T) {
	named := map[ebiten.Key]bool{}
	for _, input := range control.Inputs() {
		key, ok := ebitenKey(input)
		if ok != input.IsKey() || ok && key.String() != input.String() {
			t.Errorf("%s is Ebiten's %q", input, key)
		}
		named[key] = true
	}
	for key := range ebiten.KeyMax + 1 {
		if !named[key] {
			t.Errorf("Ebiten's %s has no name", key)
		}
	}
}
