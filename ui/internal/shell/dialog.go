package shell

import (
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// A dialog is a notice that waits to be read.
type dialog struct {
	title, text string
	action      widget.Action // its label is "" unless the dialog asks something
}

// ShowDialog shows text under title, on a page of its own.
func (e *Env) ShowDialog(title, text string) { e.Show(&dialog{title: title, text: text}) }

// Ask shows text under title, and does action only if the player confirms it.
func (e *Env) Ask(title, text string, action widget.Action) { e.Show(&dialog{title, text, action}) }

func (d *dialog) Layout(f *widget.Form) {
	f.Page(d.title, 720, func(body *paint.Rect) {
		f.Flow(body, paint.Body, f.Theme.Text, d.text, 24)
		row, leave := body.CutTop(widget.RowHeight, 0), "Carry on"
		if d.action.Label != "" {
			leave = "Cancel"
		}
		if f.Primary(row.CutLeft(160, widget.RowGap), leave) {
			f.Requests.Close = true
		}
		if d.action.Label != "" && f.Button(row.CutLeft(160, 0), d.action.Label) {
			f.Requests.Close = true
			d.action.Do()
		}
	})
}

// An actionsPage lists what a screen has folded away.
type actionsPage struct {
	env     *Env
	title   string
	actions []widget.Action
}

// ShowActions lists actions under title, on a page that closes when one is chosen.
func (e *Env) ShowActions(title string, actions []widget.Action) {
	e.Show(&actionsPage{e, title, actions})
}

func (p *actionsPage) Layout(f *widget.Form) {
	f.Page(p.title, 480, func(body *paint.Rect) {
		for _, action := range p.actions {
			if f.Button(widget.NextRow(body), action.Label) {
				p.env.Screens.Pop()
				action.Do()
			}
		}
	})
}
