package shell

import (
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// unsavedPage says what is not saved, and how to keep it.
type unsavedPage struct {
	env *Env
	// quitting says that the player has asked to close the game.
	quitting bool
}

// ShowUnsaved shows what the store has refused, and offers an export. quitting says that the player has asked to close the game.
func (e *Env) ShowUnsaved(quitting bool) {
	e.saves.told = true
	if menu, isMenu := e.Screens.Top().(*Menu); isMenu {
		if page, shown := menu.Page.(*unsavedPage); shown {
			page.quitting = quitting
			e.Display.Redraw()
			return
		}
	}
	e.Show(&unsavedPage{e, quitting})
}

// IsAskingToQuit reports whether the player is being told what closing the game would lose.
func (e *Env) IsAskingToQuit() bool {
	if menu, isMenu := e.Screens.Top().(*Menu); isMenu {
		page, shown := menu.Page.(*unsavedPage)
		return shown && page.quitting
	}
	return false
}

// ExportProgress gives the player all their results as a file, saved or not.
func (e *Env) ExportProgress() {
	e.GiveFile("wishdir-progress-"+e.Today().Format("20060102-150405")+".json", e.Career.Book.Export)
}

func (p *unsavedPage) Layout(f *widget.Form) {
	env, browser := p.env, p.env.Host.Traits().Browser
	faults, title := env.Unsaved(), "Not everything is saved"
	advice := "The game still has it, and keeps trying until you quit. Free some room on the disk, or check that the data folder can be written to."
	if browser {
		advice = "The game still has it, and keeps trying until you close this page. To make room, delete replays, or remove levels or maps. " +
			"An export holds all your results, saved or not. A level can be saved as a file under Drills, Yours."
	}
	if len(faults) == 0 {
		title, advice = "Everything is saved now", "The game has stored all that was waiting."
	}
	actions := []widget.Action{{Label: "Export progress", Do: env.ExportProgress}, {Label: "Try again", Do: env.RetrySaves}}
	if len(faults) == 0 {
		actions = nil
	}
	actions = append(actions, widget.Action{Label: "Carry on", Do: func() { f.Requests.Close = true }})
	if p.quitting && !browser {
		actions = append(actions, widget.Action{Label: "Quit", Do: env.Host.Quit})
	}
	f.Page(title, 720, func(body *paint.Rect) {
		for _, fault := range faults {
			f.Flow(body, paint.Body, f.Theme.Loss, fault, 6)
		}
		body.CutTop(6, 0)
		f.Flow(body, paint.Body, f.Theme.Text, advice, 24)
		f.Buttons(widget.NextRow(body), true, actions...)
	})
}
