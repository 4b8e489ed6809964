package shell

import (
	"wishdir/ui/internal/widget"
	"wishdir/ui/paint"
)

// A dialog is a notice that waits to be read.
type dialog struct{ title, text string }

// ShowDialog says one thing, on a page of its own.
func (e *Env) ShowDialog(title, text string) { e.Show(&dialog{title, text}) }

func (d *dialog) Layout(f *widget.Form) {
	f.Page(d.title, 720, func(body *paint.Rect) {
		f.Flow(body, paint.Body, f.Theme.Text, d.text, 24)
		row := body.CutTop(widget.RowHeight, 0)
		if f.Primary(row.CutLeft(160, 0), "Carry on") {
			f.Requests.Close = true
		}
	})
}
