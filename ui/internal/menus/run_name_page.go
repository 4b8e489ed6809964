package menus

import (
	"fmt"

	"wishdir/game/career"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// runNamePage asks what to call a run.
type runNamePage struct {
	runs *runList
	item *career.StoredRun
	name *widget.Text
}

func newRunNamePage(runs *runList, item *career.StoredRun) *runNamePage {
	return &runNamePage{runs, item, widget.NewText(item.Name, career.LongestName)}
}

func (n *runNamePage) Layout(f *widget.Form) {
	f.Page("Name this run", 800, func(body *paint.Rect) {
		saves := f.TextField(widget.NextRow(body), n.name)
		note := body.CutTop(20, 16)
		note.CutRight(f.Label(note, paint.Right, paint.Small, f.Theme.Quiet, fmt.Sprintf("%d of %d letters", n.name.Len(), n.name.Limit)), 12)
		if !n.item.IsKept() {
			f.Label(note, paint.Left, paint.Small, f.Theme.Quiet, "Naming a run pins it.")
		}
		row := widget.NextRow(body)
		if f.Primary(row.CutLeft(160, 0), "Save · Enter") || saves {
			item, name := n.item, n.name.String()
			n.runs.change(item, func(l career.Shelf) error { return l.Rename(item, name) })
			f.Requests.Close = true
		}
	})
}
