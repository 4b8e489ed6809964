package widget

import (
	"testing"

	"wishdir/ui/internal/paint"
)

// showNumber shows *value, which is usually 0.2 and goes from −1 to 1, over a button.
func showNumber(value *float64) *harness {
	return show(func(f *Form) {
		if changed, ok := f.Number(firstRow, "Gain", *value, 0.2, Scale{Low: -1, High: 1, Step: 0.1, Unit: "×"}); ok {
			*value = changed
		}
		f.Button(secondRow, "Done")
	})
}

func TestANumberIsSteppedOrTypedWithinItsScale(t *testing.T) {
	type result struct {
		Value          float64
		Shown, Warning string
		Closes         bool
	}
	const refusal = "Type a number from -1 to 1."
	for name, c := range map[string]struct {
		inputs []Input
		want   result
	}{
		"a step is rounded":       {[]Input{right}, result{Value: 0.3, Shown: "0.3×"}},
		"the left arrow, clicked": {[]Input{clickAt(leftArrow)}, result{Value: 0.1, Shown: "0.1×"}},
		"the right one":           {[]Input{clickAt(rightArrow)}, result{Value: 0.3, Shown: "0.3×"}},
		"steps stop at the top":   {[]Input{typed("0.95"), right}, result{Value: 1, Shown: "1×"}},
		"and at the bottom":       {[]Input{typed("-1"), enter, left}, result{Value: -1, Shown: "-1×"}},
		"typing waits":            {[]Input{typed("0.7")}, result{Value: 0.2, Shown: "0.7_"}},
		"Enter confirms":          {[]Input{typed("0.7"), enter}, result{Value: 0.7, Shown: "0.7×"}},
		"Tab confirms":            {[]Input{typed("0.7"), tab}, result{Value: 0.7, Shown: "0.7×"}},
		"a click confirms":        {[]Input{typed("0.7"), clickAt(secondRow.Centre())}, result{Value: 0.7, Shown: "0.7×"}},
		"pointing does not":       {[]Input{typed("0."), pointAt(secondRow.Centre()), typed("7")}, result{Value: 0.2, Shown: "0.7_"}},
		"a comma is a point":      {[]Input{typed("0,5"), enter}, result{Value: 0.5, Shown: "0.5×"}},
		"letters are left out":    {[]Input{typed("x1é")}, result{Value: 0.2, Shown: "1_"}},
		"ten digits at most":      {[]Input{typed("123456789012")}, result{Value: 0.2, Shown: "1234567890_"}},
		"Backspace":               {[]Input{typed("0.75"), backspace}, result{Value: 0.2, Shown: "0.7_"}},
		"Escape ends the typing":  {[]Input{typed("0.7"), escape}, result{Value: 0.2, Shown: "0.2×"}},
		"and then the page":       {[]Input{typed("0.7"), escape, escape}, result{Value: 0.2, Shown: "0.2×", Closes: true}},
		"too high":                {[]Input{typed("1.01"), enter}, result{Value: 0.2, Shown: "0.2×", Warning: refusal}},
		"too low":                 {[]Input{typed("-2"), enter}, result{Value: 0.2, Shown: "0.2×", Warning: refusal}},
		"no number":               {[]Input{typed("0..5"), enter}, result{Value: 0.2, Shown: "0.2×", Warning: refusal}},
		"without the focus":       {[]Input{down, typed("1"), enter, right}, result{Value: 0.2, Shown: "0.2×"}},
	} {
		value := 0.2
		h := showNumber(&value)
		requests := h.send(c.inputs...)
		check(t, name, c.want, result{value, h.texts()[1], requests.Warning, requests.Close})
	}
}

func TestConfirmKeepsWhatWasTyped(t *testing.T) {
	value := 0.2
	h := showNumber(&value)
	h.send(typed("0.9"))
	check(t, "typing before", true, h.Typing())
	h.Confirm(h.layout)
	check(t, "typing after", false, h.Typing())
	check(t, "the value", 0.9, value)
}

func TestAnUnusualNumberHasAColourOfItsOwn(t *testing.T) {
	plain, unusual := paint.Color{G: 1, A: 1}, paint.Color{R: 1, A: 1}
	for value, want := range map[float64]paint.Color{0.2: plain, 0.3: unusual} {
		h := showNumber(&value)
		h.Theme = paint.Theme{Text: plain, Cap: unusual}
		h.draw()
		check(t, h.lines[1].Text, want, h.lines[1].Color)
	}
}
