package overview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/intake"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/levels/textfile"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// This file is what a player has saved on a map: spots, and jumps.

const mostSpots, longestSpotName = 32, 24

func (e *explorer) spots() []levels.Spot { return e.env.Maps.Spots(e.level.Map.Hash) }

func (e *explorer) setSpots(spots []levels.Spot) {
	e.env.Save(e.env.Maps.SetSpots(e.level.Map.Hash, spots))
}

// savedAs returns the index of the spot that the start is, or −1.
func (e *explorer) savedAs() int {
	return slices.IndexFunc(e.spots(), func(spot levels.Spot) bool {
		spot.Name = e.jump.Start.Name
		return spot == e.jump.Start
	})
}

// saveSpot keeps the start under a name, or renames the spot that it is already.
func (e *explorer) saveSpot() {
	if i := e.savedAs(); i >= 0 {
		e.renameSpot(e.spots()[i])
		return
	}
	if len(e.spots()) >= mostSpots {
		e.refusal = fmt.Sprintf("A map keeps %d spots. Remove one first, under Jumps and spots.", mostSpots)
		return
	}
	var names []string
	for _, spot := range e.spots() {
		names = append(names, spot.Name)
	}
	spot := e.jump.Start
	e.env.Show(&namePage{
		env: e.env, title: "Name this spot", name: widget.NewText("", longestSpotName), unnamed: edit.FreeName("Spot", names), action: "Save",
		note: "It keeps the place, the facing and the speed.",
		done: func(name string) {
			spot.Name = name
			e.setSpots(append(slices.Clone(e.spots()), spot))
		},
	})
}

func (e *explorer) renameSpot(spot levels.Spot) {
	e.env.Show(&namePage{
		env: e.env, title: "Rename this spot", name: widget.NewText(spot.Name, longestSpotName), unnamed: spot.Name, action: "Save",
		done: func(name string) {
			spots := slices.Clone(e.spots())
			if i := slices.Index(spots, spot); i >= 0 {
				spots[i].Name = name
				e.setSpots(spots)
			}
		},
	})
}

func (e *explorer) removeSpot(spot levels.Spot) {
	e.env.Ask("Remove this spot?", spot.Name+" leaves the map. Jumps that begin there stay.", widget.Action{Label: "Remove it", Do: func() {
		e.setSpots(slices.DeleteFunc(slices.Clone(e.spots()), func(other levels.Spot) bool { return other == spot }))
	}})
}

// A savedItem is a jump or a spot, as the panel lists it.
type savedItem struct {
	name, kind string
	show       func()
}

func (e *explorer) saved() (items []savedItem) {
	for _, level := range edit.JumpsOn(e.env.Career.Catalog, e.level.Map.Hash) {
		items = append(items, savedItem{level.Title, "jump", func() { e.showSaved(level) }})
	}
	for _, spot := range e.spots() {
		items = append(items, savedItem{spot.Name, "spot", func() { e.goTo(spot) }})
	}
	return items
}

func (e *explorer) goTo(spot levels.Spot) {
	e.hasLanding, e.tool = false, startTool
	e.showSpot(spot)
}

// showSaved takes on a jump's ruleset and doors as well, so that Enter plays that very drill.
func (e *explorer) showSaved(level *levels.File) {
	e.env.LoadLevel(level, func(level *levels.Level) {
		jump, _ := edit.JumpOf(level.File)
		e.level = level
		e.showJump(jump)
	})
}

// A savedPage lists all that is saved on a map, with what can be done to each.
type savedPage struct{ *explorer }

func (p *savedPage) Layout(f *widget.Form) {
	env := p.env
	shown := func(show func()) widget.Action {
		return widget.Action{Label: "Show", Do: func() { env.Screens.Pop(); show() }}
	}
	f.Page("Jumps and spots · "+p.level.Map.Name, 880, func(body *paint.Rect) {
		f.Heading(body, "Jumps")
		for _, level := range edit.JumpsOn(env.Career.Catalog, p.level.Map.Hash) {
			layOutSavedRow(f, body, level.Title, describeJump(env, level),
				widget.Action{Label: "Practise", Do: func() { env.Screens.Pop(); p.play(level) }}, shown(func() { p.showSaved(level) }),
				widget.Action{Label: "Copy link", Do: func() { shareLevel(env, level) }},
				widget.Action{Label: "Save file", Do: func() {
					env.GiveFile(level.ID+".toml", func(slow.Monitor) ([]byte, error) { return []byte(level.Source), nil })
				}})
		}
		f.Note(body, "Mark a start and a landing to make one. Jumps are level files, which are removed under Drills, Yours.")
		f.Heading(body, "Spots")
		for _, spot := range p.spots() {
			about := fmt.Sprintf("Height %.0f · %.0f u/s", spot.Feet.Z, spot.Speed)
			layOutSavedRow(f, body, spot.Name, about,
				widget.Action{Label: "Play", Do: func() { env.Screens.Pop(); p.playFrom(spot) }}, shown(func() { p.goTo(spot) }),
				widget.Action{Label: "Rename", Do: func() { p.renameSpot(spot) }}, widget.Action{Label: "Remove", Do: func() { p.removeSpot(spot) }})
		}
		f.Note(body, "Stand anywhere and choose Save the spot to add one.")
	})
}

func layOutSavedRow(f *widget.Form, body *paint.Rect, name, about string, actions ...widget.Action) {
	row := body.CutTop(54, widget.RowGap)
	f.Round(row, 8, f.Theme.Panel)
	row = row.Inset(12, 7)
	f.SmallButtons(row.CutRight(min(310, row.W*0.6), 12).Inset(0, 4), actions...)
	f.Label(row.CutTop(22, 0), paint.Left, paint.Strong, f.Theme.Text, name)
	f.Label(row, paint.Left, paint.Small, f.Theme.Quiet, about)
}

func describeJump(env *shell.Env, level *levels.File) string {
	parts := []string{level.Ruleset.Title(), practice.SuccessAt(env.Career.Book, level).String()}
	if best := env.Career.Standing(level, level.Ruleset).Best; best != nil {
		parts = append(parts, "best "+game.FormatScore(game.ScoreOf(level), *best.Score))
	}
	return strings.Join(parts, " · ")
}

func shareLevel(env *shell.Env, level *levels.File) {
	env.Jobs.Start(func(monitor slow.Monitor) func() {
		fragment, err := intake.ShareLevel(level, monitor)
		return func() {
			if env.Toasts.Fault(err); err == nil {
				env.GiveLink(fragment)
			}
		}
	})
}

// A namePage asks what to call something.
type namePage struct {
	env                 *shell.Env
	title, note, action string
	name                *widget.Text
	unnamed             string // is the name if none is typed
	done                func(name string)
}

func (n *namePage) Layout(f *widget.Form) {
	f.Page(n.title, 720, func(body *paint.Rect) {
		field := widget.NextRow(body)
		entered := f.TextField(field, n.name)
		if n.name.Len() == 0 {
			f.Label(field.Inset(20, 0), paint.Left, paint.Body, f.Theme.Quiet, n.unnamed)
		}
		f.Label(body.CutTop(20, 4), paint.Right, paint.Small, f.Theme.Quiet, fmt.Sprintf("%d of %d letters", n.name.Len(), n.name.Limit))
		f.Flow(body, paint.Body, f.Theme.Quiet, n.note, 16)
		if row := widget.NextRow(body); f.Primary(row.CutLeft(180, 0), n.action+" · Enter") || entered {
			n.env.Screens.Pop()
			n.done(cmp.Or(strings.TrimSpace(textfile.Plain(n.name.String(), n.name.Limit)), n.unnamed))
		}
	})
}
