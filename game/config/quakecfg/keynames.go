package quakecfg

import (
	"strconv"
	"strings"

	"wishdir/game/control"
)

// quakeKeys are the games' names for keys, where they differ from Ebiten's.
var quakeKeys = map[string]string{
	"uparrow": "ArrowUp", "downarrow": "ArrowDown", "leftarrow": "ArrowLeft", "rightarrow": "ArrowRight",
	"lshift": "ShiftLeft", "rshift": "ShiftRight", "lctrl": "ControlLeft", "rctrl": "ControlRight", "lalt": "AltLeft", "ralt": "AltRight",
	"command": "Meta", "win": "Meta", "ins": "Insert", "del": "Delete", "pgup": "PageUp", "pgdn": "PageDown", "return": "Enter",
	"tilde": "Backquote", "`": "Backquote", "~": "Backquote", "-": "Minus", "=": "Equal", "[": "BracketLeft", "]": "BracketRight",
	`\`: "Backslash", ";": "Semicolon", "'": "Quote", ",": "Comma", ".": "Period", "/": "Slash", " ": "Space", "<": "IntlBackslash",
	"kp_ins": "Numpad0", "kp_end": "Numpad1", "kp_downarrow": "Numpad2", "kp_pgdn": "Numpad3", "kp_leftarrow": "Numpad4",
	"kp_5": "Numpad5", "kp_rightarrow": "Numpad6", "kp_home": "Numpad7", "kp_uparrow": "Numpad8", "kp_pgup": "Numpad9",
	"kp_del": "NumpadDecimal", "kp_enter": "NumpadEnter", "kp_slash": "NumpadDivide", "kp_star": "NumpadMultiply",
	"kp_minus": "NumpadSubtract", "kp_plus": "NumpadAdd", "kp_equals": "NumpadEqual", "kp_numlock": "NumLock",
}

// A Layout returns the key that a letter is printed on. Quake III binds letters,
// and wishdir binds positions. A nil Layout is a US keyboard.
type Layout func(letter string) (control.Input, bool)

func (l Layout) input(name string) (control.Input, bool) {
	if hex, ok := strings.CutPrefix(name, "0x"); ok {
		if code, err := strconv.ParseUint(hex, 16, 7); err == nil {
			name = strings.ToLower(string(rune(code)))
		}
	}
	if name == "semicolon" { // the console's way to write one
		name = ";"
	}
	if l != nil && len([]rune(name)) == 1 {
		if input, ok := l(name); ok {
			return input, true
		}
	}
	if ebiten, ok := quakeKeys[name]; ok {
		name = ebiten
	}
	input, err := control.ParseInput(strings.Replace(name, "kp_", "kp", 1))
	return input, err == nil
}

// label returns the letter that is printed on the key input, or else its name.
func (l Layout) label(input control.Input) string {
	if l != nil {
		for _, letter := range "abcdefghijklmnopqrstuvwxyz,;" {
			if key, ok := l(string(letter)); ok && key == input {
				return strings.ToUpper(string(letter))
			}
		}
	}
	return strings.TrimPrefix(input.String(), "Digit")
}

func isGamepadKey(name string) bool {
	for _, prefix := range [...]string{"joy", "aux", "pad", "gp_", "dpad", "x360", "lthumb", "rthumb", "ltrigger", "rtrigger", "lshoulder", "rshoulder"} {
		if strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return len(name) == len("abutton") && strings.HasSuffix(name, "button")
}
