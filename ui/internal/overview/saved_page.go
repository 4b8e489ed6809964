package overview

import (
	"fmt"
	"slices"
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

// A savedPage lists all that is saved on a map, with what can be done to each.
type savedPage struct{ *explorer }

func (p *savedPage) Layout(f *widget.Form) {
	f.Page("Saved on "+p.marks.level.Map.Name, 880, func(body *paint.Rect) {
		f.Heading(body, "Courses")
		p.layOutLevels(f, body, aCourse, "Run")
		f.Note(body, "Mark a start, checkpoints and a finish to make one, or take them from a demo.")
		f.Heading(body, "Jumps")
		p.layOutLevels(f, body, aJump, "Practise")
		f.Note(body, "Mark a start and a landing to make one.")
		f.Heading(body, "Spots")
		for _, spot := range p.spots.all() {
			about := func() string { return fmt.Sprintf("Height %.0f · %.0f u/s", spot.Feet.Z, spot.Speed) }
			layOutSavedRow(f, body, spot.Name, about,
				p.leaveTo("Play", func() { p.playFrom(spot) }), p.leaveTo("Show", func() { p.showSavedSpot(spot) }),
				widget.Action{Label: "Rename", Do: func() { p.spots.askToRename(spot) }}, widget.Action{Label: "Remove", Do: func() { p.spots.askToRemove(spot) }})
		}
		f.Note(body, "Stand anywhere and choose Save the spot to add one.")
	})
}

// leaveTo returns an action that closes the page, and then calls do.
func (p *savedPage) leaveTo(label string, do func()) widget.Action {
	return widget.Action{Label: label, Do: func() { p.env.Screens.Pop(); do() }}
}

// layOutLevels lists the saved levels of the kind k, with a button called play for each.
func (p *savedPage) layOutLevels(f *widget.Form, body *paint.Rect, k kind, play string) {
	env := p.env
	for _, level := range p.savedLevels() {
		if edit.NounOf(level) != k.String() {
			continue
		}
		layOutSavedRow(f, body, level.Title, func() string { return p.describe(level) },
			p.leaveTo(play, func() { p.play(level) }), p.leaveTo("Edit", func() { p.showSavedLevel(level) }),
			widget.Action{Label: "Rename", Do: func() { askToRename(env, level) }},
			widget.Action{Label: "Copy link", Do: func() { shareLevel(env, level) }},
			widget.Action{Label: "Save file", Do: func() {
				env.GiveFile(level.ID+".toml", func(slow.Monitor) ([]byte, error) { return []byte(level.Source), nil })
			}},
			widget.Action{Label: "Remove", Do: func() { env.Open.AskToRemoveLevel(level) }})
	}
}

// layOutSavedRow calls about only for a row that is in sight.
func layOutSavedRow(f *widget.Form, body *paint.Rect, name string, about func() string, actions ...widget.Action) {
	row := body.CutTop(54, widget.RowGap)
	inSight := f.InSight(row)
	if inSight {
		f.Round(row, 8, f.Theme.Panel)
	}
	row = row.Inset(12, 7)
	f.SmallButtons(row.CutRight(min(68*float64(len(actions)), row.W*0.6), 12).Inset(0, 4), actions...)
	if inSight {
		f.Label(row.CutTop(22, 0), paint.Left, paint.Strong, f.Theme.Text, name)
		f.Label(row, paint.Left, paint.Small, f.Theme.Quiet, about())
	}
}

func askToRename(env *shell.Env, level *levels.File) {
	env.Show(&namePage{
		env: env, title: "Rename this " + edit.NounOf(level), name: widget.NewText(level.Title, levels.LongestTitle), defaultName: level.Title, action: "Save",
		note: "It keeps its results.",
		done: func(name string) {
			if err := env.Open.RenameLevel(level, name); err != nil {
				env.Toasts.Warn("The " + edit.NounOf(level) + " is not renamed: " + err.Error() + ".")
			}
		},
	})
}

func (p *savedPage) describe(level *levels.File) string {
	env := p.env
	parts := []string{level.Ruleset.Title(), game.Count(float64(len(level.Gates)-1), "checkpoint")}
	if level.Kind == levels.Jump {
		parts[1] = practice.SuccessAt(env.Career, level).String()
	}
	if p.standsStillIn(level) {
		parts = slices.Insert(parts, 1, "nothing moves in it")
	}
	if best := env.Career.Standing(level, level.Ruleset).Best; best != nil {
		parts = append(parts, "best "+game.FormatScoreAt(level, *best.Score))
	} else if earlier := practice.EarlierBestAt(env.Career, level, level.Ruleset); earlier.Score != "" {
		parts = append(parts, earlier.String())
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
