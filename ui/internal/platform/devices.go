package platform

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// Quake counts the right button second, and Ebiten third.
var mouseButtons = [...]ebiten.MouseButton{
	control.Mouse1: ebiten.MouseButtonLeft, control.Mouse2: ebiten.MouseButtonRight, control.Mouse3: ebiten.MouseButtonMiddle,
	control.Mouse4: ebiten.MouseButton3, control.Mouse5: ebiten.MouseButton4,
}

// Ebiten reports a press of these only by its side, never as the key that stands for both.
var eitherSide = map[ebiten.Key]ebiten.Key{
	ebiten.KeyShiftLeft: ebiten.KeyShift, ebiten.KeyShiftRight: ebiten.KeyShift,
	ebiten.KeyControlLeft: ebiten.KeyControl, ebiten.KeyControlRight: ebiten.KeyControl,
	ebiten.KeyAltLeft: ebiten.KeyAlt, ebiten.KeyAltRight: ebiten.KeyAlt,
	ebiten.KeyMetaLeft: ebiten.KeyMeta, ebiten.KeyMetaRight: ebiten.KeyMeta,
}

func ebitenKey(input control.Input) (key ebiten.Key, ok bool) {
	ok = input.IsKey() && key.UnmarshalText([]byte(input.String())) == nil
	return key, ok
}

// devices reads what Ebiten reports in the same way on every platform.
type devices struct {
	inputOf [ebiten.KeyMax + 1]control.Input
	in      widget.Input
	keys    []ebiten.Key
	cursor  paint.Point
}

func (d *devices) open() {
	for _, input := range control.Inputs() {
		if key, ok := ebitenKey(input); ok {
			d.inputOf[key] = input
		}
	}
}

// poll returns this update's input, whose Typed is valid until the next.
func (d *devices) poll() widget.Input {
	in := &d.in
	*in = widget.Input{Pointer: d.cursor, Typed: ebiten.AppendInputChars(in.Typed[:0])}
	for _, key := range d.pressedKeys() {
		d.holdKey(key, inpututil.IsKeyJustPressed(key))
	}
	for input, button := range mouseButtons {
		if justPressed := inpututil.IsMouseButtonJustPressed(button); justPressed || ebiten.IsMouseButtonPressed(button) {
			d.hold(control.Input(input), justPressed)
		}
	}
	if cursor := paint.Pt(ebiten.CursorPositionF()); cursor != d.cursor {
		d.cursor, in.Pointer, in.Moved = cursor, cursor, true
	}
	return *in
}

func (d *devices) pressedKeys() []ebiten.Key {
	d.keys = inpututil.AppendJustPressedKeys(inpututil.AppendPressedKeys(d.keys[:0]))
	return d.keys
}

func (d *devices) holdKey(key ebiten.Key, justPressed bool) {
	d.hold(d.inputOf[key], justPressed)
	if either, sided := eitherSide[key]; sided {
		d.hold(d.inputOf[either], justPressed)
	}
}

func (d *devices) hold(input control.Input, justPressed bool) {
	d.in.Down.Add(input)
	if justPressed {
		d.in.Pressed.Add(input)
	}
}
