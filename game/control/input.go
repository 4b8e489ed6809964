// Package control turns timed samples of the keyboard and mouse into one
// movement command a tick.
package control

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/levels/textfile"
)

// An Input is a key (by its position on a US keyboard), a mouse button or a
// direction of the wheel.
type Input uint8

// The inputs that are not keys, and the keys that work the menus.
const (
	Mouse1 Input = iota // left
	Mouse2              // right
	Mouse3              // middle
	Mouse4
	Mouse5
	WheelUp
	WheelDown
	Escape
	Enter
	Space
	Tab
	Backspace
	Delete
	ArrowUp
	ArrowDown
	ArrowLeft
	ArrowRight
	Home
	End
	PageUp
	PageDown
	Comma
	Period
	Shift
)

// inputNames is indexed by Input. The keys have Ebiten's names.
var inputNames = strings.Fields(`
	Mouse1 Mouse2 Mouse3 Mouse4 Mouse5 WheelUp WheelDown
	Escape Enter Space Tab Backspace Delete ArrowUp ArrowDown ArrowLeft ArrowRight
	Home End PageUp PageDown Comma Period Shift Control Alt Meta
	A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
	Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
	F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24
	ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight
	Backquote Backslash BracketLeft BracketRight Equal IntlBackslash Minus Quote Semicolon Slash
	CapsLock ContextMenu Insert NumLock Pause PrintScreen ScrollLock
	Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
	NumpadAdd NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadMultiply NumpadSubtract`)

// otherNames are Ebiten's older names, and what people write.
var otherNames = map[string]string{
	"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight",
	"apostrophe": "Quote", "graveaccent": "Backquote", "leftbracket": "BracketLeft", "rightbracket": "BracketRight",
	"menu": "ContextMenu", "esc": "Escape", "ctrl": "Control", "mwheelup": "WheelUp", "mwheeldown": "WheelDown",
}

// Inputs lists every input.
func Inputs() []Input {
	all := make([]Input, len(inputNames))
	for i := range all {
		all[i] = Input(i)
	}
	return all
}

// ParseInput returns the input called name, in any letter case.
func ParseInput(name string) (Input, error) {
	wanted := strings.ToLower(strings.TrimSpace(name))
	if rest, ok := strings.CutPrefix(wanted, "kp"); ok {
		wanted = "numpad" + rest
	} else if len(wanted) == 1 && wanted >= "0" && wanted <= "9" {
		wanted = "digit" + wanted
	} else if other, ok := otherNames[wanted]; ok {
		wanted = other
	}
	if i := slices.IndexFunc(inputNames, func(known string) bool { return strings.EqualFold(known, wanted) }); i >= 0 {
		return Input(i), nil
	}
	advice := `use an Ebiten key name such as "W", "Space" or "ArrowUp", or Mouse1 to Mouse5, WheelUp or WheelDown`
	if nearest, ok := textfile.Nearest(name, inputNames); ok {
		advice = fmt.Sprintf("did you mean %q?", nearest)
	}
	return 0, fmt.Errorf("%q is not a key; %s", textfile.Plain(name, 40), advice)
}

// String returns the name used in config.toml.
func (i Input) String() string { return inputNames[i] }

// IsKey reports whether i is on the keyboard.
func (i Input) IsKey() bool { return i > WheelDown }

// IsWheel reports whether i is a direction of the wheel.
func (i Input) IsWheel() bool { return i == WheelUp || i == WheelDown }

// An InputSet is a set of inputs.
type InputSet [3]uint64

// Add puts i in the set.
func (s *InputSet) Add(i Input) { s[i/64] |= 1 << (i % 64) }

// Remove takes i out of the set.
func (s *InputSet) Remove(i Input) { s[i/64] &^= 1 << (i % 64) }

// Has reports whether i is in the set.
func (s InputSet) Has(i Input) bool { return s[i/64]&(1<<(i%64)) != 0 }

// HasAny reports whether any of inputs is in the set.
func (s InputSet) HasAny(inputs []Input) bool {
	for _, i := range inputs {
		if s.Has(i) {
			return true
		}
	}
	return false
}

func (s InputSet) without(t InputSet) InputSet {
	return InputSet{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2]}
}

// Buttons are the inputs as one tick finds them.
type Buttons struct {
	// Down holds what is held, and what was tapped since the last tick.
	Down InputSet
	// Pressed holds what went down since the last tick, wheel notches included.
	Pressed InputSet
	// Notches counts the wheel's notches, if it is known that there were several.
	Notches int
}
