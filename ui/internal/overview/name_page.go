package overview

import (
	"cmp"
	"fmt"
	"strings"

	"wishdir/levels/textfile"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A namePage asks what to call something.
type namePage struct {
	env                 *shell.Env
	title, note, action string
	name                *widget.Text
	defaultName         string // used if none is typed
	done                func(name string)
	// other is a choice that needs no name, unless its label is "".
	other widget.Action
}

func (n *namePage) Layout(f *widget.Form) {
	f.Page(n.title, 720, func(body *paint.Rect) {
		field := widget.NextRow(body)
		entered := f.TextField(field, n.name)
		if n.name.Len() == 0 {
			f.Label(field.Inset(20, 0), paint.Left, paint.Body, f.Theme.Quiet, n.defaultName)
		}
		f.Label(body.CutTop(20, 4), paint.Right, paint.Small, f.Theme.Quiet, fmt.Sprintf("%d of %d letters", n.name.Len(), n.name.Limit))
		f.Flow(body, paint.Body, f.Theme.Quiet, n.note, 16)
		row := widget.NextRow(body)
		if f.Primary(row.CutLeft(180, widget.RowGap), n.action+" · Enter") || entered {
			n.env.Screens.Pop()
			n.done(cmp.Or(strings.TrimSpace(textfile.Plain(n.name.String(), n.name.Limit)), n.defaultName))
		}
		if n.other.Label != "" && f.Button(row.CutLeft(200, 0), n.other.Label) {
			n.env.Screens.Pop()
			n.other.Do()
		}
	})
}
