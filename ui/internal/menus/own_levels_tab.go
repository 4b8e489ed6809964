package menus

import (
	"fmt"

	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

func (c *courses) layOutOwn(f *widget.Form, body *paint.Rect) {
	where := "Put level files in " + c.env.Store.Locate(library.LevelsFolder) + ", or drop one on any menu. A level reloads whenever you save it."
	if c.env.Host.Traits().Browser {
		where = "Drop a level file on any menu, or open one here. It is kept in this browser."
	}
	f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), where+" docs/levels.md shows how to write one.", 14)
	if row := widget.NextRow(body); f.Button(row.CutLeft(200, 0), "Open a level") {
		c.env.Host.PickFiles()
	}
	c.layOutCards(f, body, c.env.Career.Catalog.Own(), func(r paint.Rect, level *levels.File) {
		link := widget.Action{Label: "Copy link", Do: func() { c.share(level) }}
		f.SmallButtons(r, append([]widget.Action{link}, c.fileActions(c.own.FileOf(level))...)...)
	})
	var older []*library.LevelFile
	for _, file := range c.own.Files() {
		if file.IsReplaced() {
			older = append(older, file)
		} else if file.Trouble != "" {
			c.layOutTrouble(f, body, file, f.Theme.Loss)
		} else if !c.own.IsSaved(file) && len(c.env.Unsaved()) > 0 {
			f.Flow(body, paint.Small, f.Theme.Loss, textfile.Plain(file.FileName(), 80)+" is not saved yet. Use Save file if you may want it again.", 8)
		}
	}
	const mostUnfolded = 3
	if len(older) > mostUnfolded && f.Toggle(widget.NextRow(body), fmt.Sprintf("Show %d older versions", len(older)), c.showsOlder) {
		c.showsOlder = !c.showsOlder
	}
	if len(older) <= mostUnfolded || c.showsOlder {
		for _, file := range older {
			c.layOutTrouble(f, body, file, f.Theme.Quiet)
		}
	}
}

// layOutTrouble says in ink why file is not listed as it is written.
func (c *courses) layOutTrouble(f *widget.Form, body *paint.Rect, file *library.LevelFile, ink paint.Color) {
	f.Flow(body, paint.Small, ink, file.Trouble, 8)
	if file.Levels == nil {
		row := body.CutTop(footHeight, 16)
		f.SmallButtons(row.CutLeft(220, 0), c.fileActions(file)...)
	}
}

func (c *courses) fileActions(file *library.LevelFile) []widget.Action {
	env := c.env
	return []widget.Action{
		{Label: "Save file", Do: func() { env.GiveFile(file.FileName(), func(slow.Monitor) ([]byte, error) { return file.Data, nil }) }},
		{Label: "Remove", Do: func() { AskToRemoveLevel(env, c.own, file) }},
	}
}

// AskToRemoveLevel removes file from own, once the player has been told what that does and has confirmed it.
func AskToRemoveLevel(env *shell.Env, own *library.Levels, file *library.LevelFile) {
	name := textfile.Plain(file.FileName(), 80)
	if len(file.Levels) > 0 && file.Levels[0].StatesTitle() {
		name = file.Levels[0].Title + ", in " + name + ","
	}
	text := name + " leaves this list, and your results on it are kept. " + own.WhereRemoved(file)
	env.Ask("Remove this level?", text, widget.Action{Label: "Remove it", Do: func() {
		env.Toasts.Fault(own.Remove(file, env.Today()))
		env.Save(own)
	}})
}

// share gives the player a link that holds level.
func (c *courses) share(level *levels.File) {
	env := c.env
	env.Jobs.Start(func(monitor slow.Monitor) func() {
		fragment, err := intake.ShareLevel(level, monitor)
		return func() {
			if err != nil {
				env.Toasts.Warn(shell.Sentence(err.Error()) + ". Use Save file and share that.")
			} else {
				env.GiveLink(fragment)
			}
		}
	})
}
