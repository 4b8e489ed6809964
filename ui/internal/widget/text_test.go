package widget

import (
	"strings"
	"testing"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
)

func TestATextFieldEditsItsLine(t *testing.T) {
	type result struct {
		Text             string
		Entered, Pressed bool // the field, and the button under it
	}
	home, end, del := press(control.Home), press(control.End), press(control.Delete)
	spaceBar := space
	spaceBar.Typed = []rune(" ")
	for name, c := range map[string]struct {
		inputs []Input
		want   result
	}{
		"typing":                     {[]Input{typed("d")}, result{Text: "abcd"}},
		"the limit is in letters":    {[]Input{typed("ж走🐇éx")}, result{Text: "abcж走🐇"}},
		"a line break":               {[]Input{typed("\nd")}, result{Text: "abc d"}},
		"arrows":                     {[]Input{left, left, right, typed("-")}, result{Text: "ab-c"}},
		"Home and End":               {[]Input{home, left, typed("<"), end, right, typed(">")}, result{Text: "<abc>"}},
		"Backspace and Delete":       {[]Input{backspace, home, del}, result{Text: "b"}},
		"erasing past the ends":      {[]Input{del, home, backspace}, result{Text: "abc"}},
		"the host's own field":       {[]Input{{Edited: new("all of this")}}, result{Text: "all of"}},
		"Enter":                      {[]Input{enter}, result{Text: "abc", Entered: true}},
		"Enter on the button":        {[]Input{down, enter}, result{Text: "abc", Pressed: true}},
		"typing takes the focus":     {[]Input{down, typed("d"), enter}, result{Text: "abcd", Entered: true}},
		"Space presses no button":    {[]Input{down, spaceBar}, result{Text: "abc "}},
		"a click before the letters": {[]Input{clickAt(paint.Pt(2, 20)), typed("-")}, result{Text: "-abc"}},
		"a click after them":         {[]Input{home, clickAt(paint.Pt(400, 20)), typed("-")}, result{Text: "abc-"}},
	} {
		var got result
		text := NewText("abc", 6)
		show(func(f *Form) {
			got.Entered = f.TextField(firstRow, text) || got.Entered
			got.Pressed = f.Button(secondRow, "Done") || got.Pressed
		}).send(c.inputs...)
		got.Text = text.String()
		check(t, name, c.want, got)
	}
}

func TestAWideLineShowsThePartAroundTheCaret(t *testing.T) {
	text := NewText("<"+strings.Repeat("m", 100)+">", 200)
	h := show(func(f *Form) { f.TextField(firstRow, text) })
	for _, c := range []struct {
		key  control.Input
		want string
	}{{control.End, ">"}, {control.Home, "<"}} {
		h.send(press(c.key))
		check(t, "the end shown after "+c.key.String(), c.want, strings.Trim(h.lines[0].Text, "m"))
		if box := h.lines[0].Box; box.Right() > firstRow.Right() {
			t.Errorf("after %s, the line ends at %g, outside %v", c.key, box.Right(), firstRow)
		}
	}
	if h.Requests.Editing != text {
		t.Error("the host is not told of the line")
	}
	check(t, "its place", firstRow, text.Place)
}
