package ui

import (
	"strings"
	"unicode"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/textfile"
)

// words puts the player's own keys into text. It remembers its answers, so that
// asking on every frame costs nothing.
type words struct {
	app    *app
	filled map[string]string
	labels map[control.Input]string
}

func (w *words) forget() { w.filled, w.labels = map[string]string{}, map[control.Input]string{} }

// Fill implements [overlay.Words].
func (w *words) Fill(text string) string {
	filled, ok := w.filled[text]
	if !ok {
		filled = levels.FillKeys(text, func(name string) string {
			if action, known := control.LookupAction(name); known {
				return w.Key(action)
			}
			return "{" + name + "}"
		})
		w.filled[text] = filled
	}
	return filled
}

// Key implements [overlay.Words].
func (w *words) Key(action control.Action) string {
	if inputs := w.app.config.Controls.Keys[action]; len(inputs) > 0 {
		return w.label(inputs[0])
	}
	return "(no key)"
}

// withKey adds an action's key to a button's label.
func (a *app) withKey(label string, action control.Action) string {
	return label + " · " + a.words.Key(action)
}

var plainLabels = map[string]string{
	"Mouse1": "left click", "Mouse2": "right click", "Mouse3": "middle click", "Mouse4": "mouse 4", "Mouse5": "mouse 5",
	"WheelUp": "wheel up", "WheelDown": "wheel down", "Escape": "Esc", "Control": "Ctrl",
	"ArrowUp": "↑", "ArrowDown": "↓", "ArrowLeft": "←", "ArrowRight": "→",
}

// label returns what the player's own keyboard calls an input.
func (w *words) label(input control.Input) string {
	label, ok := w.labels[input]
	if ok {
		return label
	}
	name := input.String()
	if label, ok = plainLabels[name]; !ok {
		label = strings.TrimPrefix(name, "Digit")
	}
	if printed := w.app.host.keyLabel(input); strings.TrimSpace(printed) != "" && !strings.HasPrefix(name, "Numpad") && inGoFont(printed) {
		label = textfile.Plain(strings.ToUpper(printed), 12)
	}
	w.labels[input] = label
	return label
}

// inGoFont reports whether the Go fonts, which cover Latin, Greek and Cyrillic, can show text.
func inGoFont(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > 0x4FF || !unicode.IsGraphic(r) })
}

// sentence begins text with a capital.
func sentence(text string) string {
	for i, first := range text {
		return text[:i] + string(unicode.ToUpper(first)) + text[i+len(string(first)):]
	}
	return ""
}
