package menus

import (
	"slices"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// runPage offers all that can be done with one stored run.
type runPage struct {
	env  *shell.Env
	runs *runList
	item *career.StoredRun
}

// BeginFrame follows the run through changes to the shelf, and leaves once it is gone.
func (p *runPage) BeginFrame() {
	p.runs.poll()
	i := slices.IndexFunc(p.runs.items, func(item *career.StoredRun) bool {
		return item.ID == p.item.ID && item.IsIn(career.Shared) == p.item.IsIn(career.Shared)
	})
	if i < 0 {
		p.env.Screens.Pop()
	} else if p.item != p.runs.items[i] {
		p.item = p.runs.items[i]
		p.env.Display.Redraw()
	}
}

func (p *runPage) Layout(f *widget.Form) {
	env, item := p.env, p.item
	opened := func(label string, then func(game.Opened)) widget.Action {
		return widget.Action{Label: label, Do: func() { p.runs.open(item, then) }}
	}
	f.Page("This run", 800, func(body *paint.Rect) {
		card := body.CutTop(runRowHeight, 12)
		f.Panel(card)
		p.runs.drawRow(f, card, item)
		var keeping []widget.Action
		if fault := p.runs.summaries[item.ID].Fault; fault != nil {
			f.Flow(body, paint.Body, f.Theme.Loss, shell.Sentence(fault.Error())+".", 12)
		} else if item.Run != nil {
			f.Heading(body, "Study")
			f.Buttons(body.CutTop(widget.RowHeight, 16), true,
				opened("Watch", env.Open.Watch), opened("Coach's report", env.Open.Report), opened("Compare", env.Open.CompareWith))
			f.Heading(body, "Send")
			f.Buttons(body.CutTop(widget.RowHeight, 16), false,
				opened("Copy link", func(run game.Opened) { env.GiveRunLink(run) }), opened("Save file", env.GiveRun))
		}
		if item.Run != nil {
			keeping = append(keeping, widget.Action{Label: "Name", Do: func() { env.Show(newRunNamePage(p.runs, item)) }})
		}
		if item.IsIn(career.Pinned) && item.Run != nil {
			keeping = append(keeping, widget.Action{Label: "Unpin", Do: p.unpin})
		} else if !item.IsKept() && item.Run != nil {
			keeping = append(keeping, widget.Action{Label: "Pin", Do: p.pin})
		}
		f.Heading(body, "Keep")
		f.Buttons(widget.NextRow(body), false, append(keeping, widget.Action{Label: "Delete", Do: p.delete})...)
		f.Flow(body, paint.Small, f.Theme.Quiet, howLongKept(item), 0)
	})
}

func howLongKept(item *career.StoredRun) string {
	switch {
	case item.Run == nil:
		return "This file cannot be read."
	case item.IsIn(career.Shared):
		return "This run was shared with you. It stays until you delete it, and earns you nothing."
	case item.IsIn(career.Pinned):
		return "This run is pinned, so no later run pushes it off."
	case item.IsIn(career.Best):
		return "This run stays until you beat it, unless you pin it or name it."
	}
	return "Later attempts will push this run off, unless you pin it or name it."
}

func (p *runPage) pin() {
	run := p.item.Run
	p.runs.change(p.item, func(l career.Shelf) error { return l.Pin(run) })
}

// unpin asks first if something would be lost at once.
func (p *runPage) unpin() {
	item := p.item
	unpin := func() { p.runs.change(item, func(l career.Shelf) error { return l.Unpin(item) }) }
	switch {
	case !item.IsIn(career.Latest) && !item.IsIn(career.Best):
		p.env.Ask("Unpin this run?", "It is neither a best nor one of your latest attempts, so unpinning deletes its replay. Its result stays in Progress.",
			widget.Action{Label: "Delete it", Do: unpin})
	case item.Name != "":
		p.env.Ask("Unpin this run?", "It loses its name, and later runs may push it off.", widget.Action{Label: "Unpin it", Do: unpin})
	default:
		unpin()
	}
}

func (p *runPage) delete() {
	item := p.item
	title, about := p.runs.describe(item)
	text := title + "\n" + about + "\n\nThe replay is deleted for good."
	switch {
	case item.IsIn(career.Best):
		text += " Your best score and your medal stay, but there is no ghost of your best until you beat it."
	case !item.IsIn(career.Shared):
		text += " Its result stays in Progress."
	}
	p.env.Ask("Delete this run?", text, widget.Action{Label: "Delete it", Do: func() {
		p.runs.change(item, func(l career.Shelf) error { return l.Delete(item) })
	}})
}
