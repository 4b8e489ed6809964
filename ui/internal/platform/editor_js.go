package platform

import (
	"syscall/js"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// An editor lays the page's own text field, from ui/web/editor.js, over the game's. A
// canvas is sent no accents, input methods or pasted text, and opens no keyboard on a phone.
type editor struct {
	editing *widget.Text // nil while it is hidden
	place   paint.Rect   // in CSS pixels
}

func editorScript() js.Value { return js.Global().Get("wishdirEditor") }

// showEditor puts the page's field over text, or hides it if text is nil. scale is CSS pixels to an interface unit.
func (e *editor) showEditor(text *widget.Text, scale float64) {
	if text != e.editing {
		e.editing, e.place = text, paint.Rect{}
		if text == nil {
			editorScript().Call("close")
		} else {
			editorScript().Call("open", text.String(), text.Limit)
		}
	}
	if text == nil {
		return
	}
	if r := paint.Box(text.Place.X*scale, text.Place.Y*scale, text.Place.W*scale, text.Place.H*scale); r != e.place {
		e.place = r
		editorScript().Call("place", r.X, r.Y, r.W, r.H)
	}
}

// addTo sets in.Edited to what the page's field holds, and presses the key that ended the editing.
func (e *editor) addTo(in *widget.Input) {
	if e.editing == nil {
		return
	}
	news := editorScript().Call("take")
	if news.IsNull() {
		return
	}
	in.Edited = new(news.Get("text").String())
	switch news.Get("key").String() {
	case "Enter":
		in.Pressed.Add(control.Enter)
	case "Escape":
		in.Pressed.Add(control.Escape)
	}
}
