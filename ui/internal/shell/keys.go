package shell

import (
	"slices"
	"strings"
	"unicode"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/ui/internal/widget"
)

// Keys reads the player's bound keys, and puts their labels into text. It
// remembers its answers, so that asking on every frame costs nothing.
type Keys struct {
	host     Host
	bindings *control.Bindings
	device   *config.Device
	filled   map[string]string
	labels   map[control.Input]string
}

func (k *Keys) forget() { k.filled, k.labels = map[string]string{}, map[control.Input]string{} }

// Fill replaces each action in braces in text with the label of its key.
func (k *Keys) Fill(text string) string {
	filled, ok := k.filled[text]
	if !ok {
		filled = levels.FillKeys(text, func(name string) string {
			if action, known := control.LookupAction(name); known {
				return k.Key(action)
			} else if name == levels.TurnPlaceholder {
				return k.turner()
			}
			return "{" + name + "}"
		})
		k.filled[text] = filled
	}
	return filled
}

// Key returns the label of the first input of action. It names an arrow only where action has
// no other key, since a hand on the mouse leaves the arrows out of reach.
func (k *Keys) Key(action control.Action) string {
	inputs := k.bindings[action]
	if len(inputs) == 0 {
		return "(no key)"
	}
	if other := slices.IndexFunc(inputs, func(i control.Input) bool { return i.IsKey() && !isArrow(i) }); other >= 0 && isArrow(inputs[0]) {
		return k.Label(inputs[other])
	}
	return k.Label(inputs[0])
}

func isArrow(input control.Input) bool { return strings.HasPrefix(input.String(), "Arrow") }

// turner names what the player turns with.
func (k *Keys) turner() string {
	switch *k.device {
	case config.Trackpad:
		return "the trackpad"
	case config.KeysOnly:
		return k.Key(control.TurnLeft) + " and " + k.Key(control.TurnRight)
	}
	return "the mouse"
}

// WithKey returns label with the key of action after it, for a button.
func (k *Keys) WithKey(label string, action control.Action) string {
	return label + " · " + k.Key(action)
}

// Pressed reports whether an input of action was just pressed, and takes it from in.
func (k *Keys) Pressed(in *widget.Input, action control.Action) bool {
	return in.Take(k.bindings[action]...)
}

// menuInputs work the menus, whatever they are bound to.
var menuInputs = []control.Input{
	control.Mouse1, control.WheelUp, control.WheelDown, control.Enter, control.Escape, control.Space, control.Tab,
	control.ArrowUp, control.ArrowDown, control.ArrowLeft, control.ArrowRight,
}

// Shortcut is Pressed for a menu: it leaves alone the inputs that work the form.
func (k *Keys) Shortcut(in *widget.Input, action control.Action) (pressed bool) {
	for _, input := range k.bindings[action] {
		if !slices.Contains(menuInputs, input) {
			pressed = in.Take(input) || pressed
		}
	}
	return pressed
}

var plainLabels = map[string]string{
	"Mouse1": "left click", "Mouse2": "right click", "Mouse3": "middle click", "Mouse4": "mouse 4", "Mouse5": "mouse 5",
	"WheelUp": "wheel up", "WheelDown": "wheel down", "Escape": "Esc", "Control": "Ctrl",
	"ArrowUp": "↑", "ArrowDown": "↓", "ArrowLeft": "←", "ArrowRight": "→",
}

// Label returns what the player's own keyboard calls input.
func (k *Keys) Label(input control.Input) string {
	label, ok := k.labels[input]
	if ok {
		return label
	}
	name := input.String()
	if label, ok = plainLabels[name]; !ok {
		label = strings.TrimPrefix(name, "Digit")
	}
	if printed := k.host.KeyLabel(input); strings.TrimSpace(printed) != "" && !strings.HasPrefix(name, "Numpad") && inGoFont(printed) {
		label = textfile.Plain(strings.ToUpper(printed), 12)
	}
	k.labels[input] = label
	return label
}

// inGoFont reports whether the Go fonts, which cover Latin, Greek and Cyrillic, can show text.
func inGoFont(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > 0x4FF || !unicode.IsGraphic(r) })
}

// Sentence begins text with a capital.
func Sentence(text string) string {
	for i, first := range text {
		return text[:i] + string(unicode.ToUpper(first)) + text[i+len(string(first)):]
	}
	return ""
}
