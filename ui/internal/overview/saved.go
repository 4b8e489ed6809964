package overview

import (
	"fmt"
	"strings"

	"wishdir/game"
	"wishdir/game/intake"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// saveSpot keeps the start under a name, or renames the spot that it is already.
func (e *explorer) saveSpot() {
	start, spots := e.marks.jump.Start, e.spots.all()
	switch i := e.spots.indexOf(start); {
	case i >= 0:
		e.spots.askToRename(spots[i])
	case len(spots) >= mostSpots:
		e.marks.refusal = fmt.Sprintf("A map keeps %d spots. Remove one first, under Jumps and spots.", mostSpots)
	default:
		e.spots.askToAdd(start)
	}
}

// A savedItem is a jump or a spot, as the panel lists it.
type savedItem struct {
	name, kind string
	show       func()
}

func (e *explorer) saved() (items []savedItem) {
	for _, level := range edit.JumpsOn(e.env.Career.Catalog, e.marks.level.Map.Hash) {
		items = append(items, savedItem{level.Title, "jump", func() { e.showSavedJump(level) }})
	}
	for _, spot := range e.spots.all() {
		items = append(items, savedItem{spot.Name, "spot", func() { e.showSavedSpot(spot) }})
	}
	return items
}

func (e *explorer) showSavedSpot(spot levels.Spot) {
	e.marks.hasLanding, e.marks.tool = false, startTool
	e.view.showSpot(spot)
}

// showSavedJump marks the jump of level, and switches to its ruleset and doors, so that Enter plays that very drill.
func (e *explorer) showSavedJump(level *levels.File) {
	e.env.LoadLevel(level, func(level *levels.Level) {
		jump, _ := edit.JumpOf(level.File)
		e.marks.level = level
		e.view.showJump(jump)
	})
}

// A savedPage lists all that is saved on a map, with what can be done to each.
type savedPage struct{ *explorer }

func (p *savedPage) Layout(f *widget.Form) {
	env := p.env
	shown := func(show func()) widget.Action {
		return widget.Action{Label: "Show", Do: func() { env.Screens.Pop(); show() }}
	}
	f.Page("Jumps and spots · "+p.marks.level.Map.Name, 880, func(body *paint.Rect) {
		f.Heading(body, "Jumps")
		for _, level := range edit.JumpsOn(env.Career.Catalog, p.marks.level.Map.Hash) {
			layOutSavedRow(f, body, level.Title, func() string { return describeJump(env, level) },
				widget.Action{Label: "Practise", Do: func() { env.Screens.Pop(); p.play(level) }}, shown(func() { p.showSavedJump(level) }),
				widget.Action{Label: "Rename", Do: func() { askToRenameJump(env, level) }},
				widget.Action{Label: "Copy link", Do: func() { shareLevel(env, level) }},
				widget.Action{Label: "Save file", Do: func() {
					env.GiveFile(level.ID+".toml", func(slow.Monitor) ([]byte, error) { return []byte(level.Source), nil })
				}})
		}
		f.Note(body, "Mark a start and a landing to make one. Jumps are level files, which are removed under Drills, Yours.")
		f.Heading(body, "Spots")
		for _, spot := range p.spots.all() {
			about := func() string { return fmt.Sprintf("Height %.0f · %.0f u/s", spot.Feet.Z, spot.Speed) }
			layOutSavedRow(f, body, spot.Name, about,
				widget.Action{Label: "Play", Do: func() { env.Screens.Pop(); p.playFrom(spot) }}, shown(func() { p.showSavedSpot(spot) }),
				widget.Action{Label: "Rename", Do: func() { p.spots.askToRename(spot) }}, widget.Action{Label: "Remove", Do: func() { p.spots.askToRemove(spot) }})
		}
		f.Note(body, "Stand anywhere and choose Save the spot to add one.")
	})
}

// layOutSavedRow calls about only for a row that is in sight.
func layOutSavedRow(f *widget.Form, body *paint.Rect, name string, about func() string, actions ...widget.Action) {
	row := body.CutTop(54, widget.RowGap)
	inSight := f.InSight(row)
	if inSight {
		f.Round(row, 8, f.Theme.Panel)
	}
	row = row.Inset(12, 7)
	f.SmallButtons(row.CutRight(min(76*float64(len(actions)), row.W*0.6), 12).Inset(0, 4), actions...)
	if inSight {
		f.Label(row.CutTop(22, 0), paint.Left, paint.Strong, f.Theme.Text, name)
		f.Label(row, paint.Left, paint.Small, f.Theme.Quiet, about())
	}
}

func askToRenameJump(env *shell.Env, level *levels.File) {
	env.Show(&namePage{
		env: env, title: "Rename this jump", name: widget.NewText(level.Title, levels.LongestTitle), defaultName: level.Title, action: "Save",
		note: "It keeps its results.",
		done: func(name string) {
			if err := env.Open.RenameLevel(level, name); err != nil {
				env.Toasts.Warn("The jump is not renamed: " + err.Error() + ".")
			}
		},
	})
}

func describeJump(env *shell.Env, level *levels.File) string {
	parts := []string{level.Ruleset.Title(), practice.SuccessAt(env.Career, level).String()}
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
