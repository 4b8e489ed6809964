package widget

import (
	"slices"
	"unicode"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
)

// A Text is a line that is being edited.
type Text struct {
	// Limit is the most letters that it takes.
	Limit int
	// Place is where it was last laid out.
	Place paint.Rect

	letters []rune
	caret   int
}

// NewText returns a line that holds text, cut to limit letters, with the caret at its end.
func NewText(text string, limit int) *Text {
	t := &Text{Limit: limit}
	t.insert([]rune(text))
	return t
}

func (t *Text) String() string { return string(t.letters) }

// Len counts the letters.
func (t *Text) Len() int { return len(t.letters) }

// insert adds at the caret as many of letters as there is room for. Line breaks and the like become spaces.
func (t *Text) insert(letters []rune) {
	for _, letter := range letters[:min(len(letters), t.Limit-len(t.letters))] {
		if unicode.IsControl(letter) {
			letter = ' '
		}
		t.letters = slices.Insert(t.letters, t.caret, letter)
		t.caret++
	}
}

// edit applies in to the line, and reports whether it held anything for the line.
func (t *Text) edit(in *Input) bool {
	if in.Edited != nil {
		t.letters, t.caret = nil, 0
		t.insert([]rune(*in.Edited))
	}
	t.insert(in.Typed)
	switch {
	case in.Take(control.Space): // it is among the letters, and must press no button
	case in.Take(control.Backspace):
		from := max(t.caret-1, 0)
		t.letters, t.caret = slices.Delete(t.letters, from, t.caret), from
	case in.Take(control.Delete):
		t.letters = slices.Delete(t.letters, t.caret, min(t.caret+1, len(t.letters)))
	case in.Take(control.ArrowLeft):
		t.caret = max(t.caret-1, 0)
	case in.Take(control.ArrowRight):
		t.caret = min(t.caret+1, len(t.letters))
	case in.Take(control.Home):
		t.caret = 0
	case in.Take(control.End):
		t.caret = len(t.letters)
	default:
		return in.Edited != nil || len(in.Typed) > 0
	}
	return true
}

// TextField edits text at r, and reports whether Enter was pressed in it. A page has at
// most one, which takes whatever is typed wherever the focus is.
func (f *Form) TextField(r paint.Rect, text *Text) (entered bool) {
	text.Place, f.Requests.Editing = r, text
	if text.edit(f.In) {
		f.Focus(len(f.widgets))
	}
	t := f.Interact(r)
	f.Face(r, f.Theme.Control, t)

	// A line that is too wide shows the part around the caret.
	inside := r.Inset(14, 0)
	width := func(from, to int) float64 { return f.Width(paint.Body, string(text.letters[from:to])) }
	first, end := 0, len(text.letters)
	for first < text.caret && width(first, text.caret) > inside.W {
		first++
	}
	for end > text.caret && width(first, end) > inside.W {
		end--
	}
	if t.Clicked {
		text.caret = first
		for text.caret < end && (width(first, text.caret)+width(first, text.caret+1))/2 < f.Pointer.X-inside.X {
			text.caret++
		}
	}
	f.Text(inside.At(0, 0.5), paint.Left, paint.Body, f.Theme.Text, string(text.letters[first:end]))
	f.Fill(paint.Box(inside.X+width(first, text.caret), r.Centre().Y-10, 1.5, 20), f.Theme.Gain)
	return t.Activated && !t.Clicked
}
