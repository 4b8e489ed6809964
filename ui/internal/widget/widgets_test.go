package widget

import (
	"testing"

	"wishdir/ui/internal/paint"
)

func TestAChoiceStepsAndWraps(t *testing.T) {
	for name, c := range map[string]struct {
		inputs []Input
		want   []int // each new choice
	}{
		"right":                {[]Input{right, right, right}, []int{1, 2, 0}},
		"left":                 {[]Input{left, left}, []int{2, 1}},
		"Enter":                {[]Input{enter}, []int{1}},
		"clicks on the arrows": {[]Input{clickAt(leftArrow), clickAt(rightArrow)}, []int{2, 0}},
		"a click on the label": {[]Input{clickAt(paint.Pt(20, 20))}, []int{1}},
		"another key":          {[]Input{down}, nil},
	} {
		var chosen int
		var got []int
		show(func(f *Form) {
			if choice, changed := Choice(f, firstRow, "Size", chosen, "S", "M", "L"); changed {
				chosen, got = choice, append(got, choice)
			}
		}).send(c.inputs...)
		check(t, name, c.want, got)
	}
}

func TestAToggleSaysItsState(t *testing.T) {
	on := false
	h := show(func(f *Form) {
		if f.Toggle(firstRow, "Sound", on) {
			on = !on
		}
	})
	check(t, "at first", []string{"Sound", "off"}, h.texts())
	h.send(space)
	check(t, "after Space", []string{"Sound", "on"}, h.texts())
	h.send(clickAt(firstRow.Centre()))
	check(t, "after a click", []string{"Sound", "off"}, h.texts())
}

func TestButtonsFillTheirRowAndDoTheirActions(t *testing.T) {
	var done []string
	var actions []Action
	for _, label := range []string{"Go", "A much longer label", "Stop"} {
		actions = append(actions, Action{label, func() { done = append(done, label) }})
	}
	for name, layout := range map[string]func(*Form){
		"with a primary": func(f *Form) { f.Buttons(firstRow, true, actions...) },
		"without":        func(f *Form) { f.Buttons(firstRow, false, actions...) },
		"small":          func(f *Form) { f.SmallButtons(firstRow, actions...) },
	} {
		done = nil
		h := show(layout)
		h.send(enter, right, enter, clickAt(firstRow.At(0.99, 0.5)))
		want := []string{"Go", "A much longer label", "Stop"}
		check(t, name+": the labels", want, h.texts())
		check(t, name+": the actions", want, done)
		check(t, name+": the right edge", float32(firstRow.Right()), float32(h.Widgets()[2].Right()))
	}
}
