package menus

import (
	"fmt"
	"path"
	"path/filepath"

	"wishdir/game/intake"
	"wishdir/levels/textfile"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A demoArchivePage asks which of an archive's demos to open. It stays under them, for the next choice.
type demoArchivePage struct {
	contents intake.Contents
	open     func(paths []string)
}

// DemoChoice returns the page that lists the demos of contents, and calls open with the paths of those chosen.
func DemoChoice(contents intake.Contents, open func(paths []string)) shell.Page {
	return &demoArchivePage{contents, open}
}

func (p *demoArchivePage) Layout(f *widget.Form) {
	const rowHeight = 32
	demos := p.contents.Demos
	f.Page("Which demo?", 900, func(body *paint.Rect) {
		f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), fmt.Sprintf("%s holds %d demos. Choose one, or open them all for one piece of advice.", shownName(p.contents.File), len(demos)), 14)
		if f.Primary(widget.NextRow(body).Column(0, 4, 0), fmt.Sprintf("Open all %d", len(demos))) {
			p.open(demos)
		}
		body.CutTop(8, 0)
		for i, inside := range demos {
			row := body.CutTop(rowHeight, 4)
			touched := f.Interact(row)
			if touched.Activated {
				p.open(demos[i : i+1])
			}
			if !f.InSight(row) {
				continue
			}
			f.Face(row, f.Theme.Panel, touched)
			folder, name := path.Split(inside)
			row = row.Inset(12, 0)
			if row.CutLeft(f.Label(row, paint.Left, paint.Small, f.Theme.Text, name), 16); row.W > 80 {
				f.Label(row, paint.Right, paint.Small, f.Theme.Quiet, folder)
			}
		}
	})
}

// shownName returns the name of file without its folder.
func shownName(file intake.File) string {
	return textfile.Plain(path.Base(filepath.ToSlash(file.Name)), 60)
}
