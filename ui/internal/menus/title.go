// Package menus holds the screens away from play, one a file.
package menus

import (
	"wishdir/game/config"
	"wishdir/levels"
	"wishdir/ui/internal/practice"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
)

// title is the first page, and the one under all the others.
type title struct {
	env     *shell.Env
	picture *overlay.Scene
}

// Title returns the title page.
func Title(env *shell.Env) shell.Page { return &title{env: env} }

func (t *title) Layout(f *widget.Form) {
	if t.picture == nil {
		t.picture = sampleScene(t.env)
	}
	column := layOutMasthead(f, t.picture, 506)
	f.Text(f.Bounds().At(0, 1).Add(paint.Pt(12, -14)), paint.Left, paint.Small, f.Theme.Quiet.Fade(0.6), t.env.Version)
	if t.env.Host.Traits().TouchOnly {
		f.Flow(&column, paint.Body, f.Theme.Text, "Playing needs a mouse and a keyboard, and this device seems to have neither. "+
			"You can still watch the demonstrations, and runs that others have shared.", 16)
		if f.Tile(column.CutTop(60, widget.RowGap), "Watch the drills", "An expert bot shows each trick", true) {
			t.env.Open.Courses()
		}
		if f.Button(widget.NextRow(&column), "Open a replay") {
			t.env.Host.PickFiles()
		}
		return
	}

	t.layOutWaysToPlay(f, &column)
	layOutSetting(t.env, f, column.CutTop(widget.RowHeight, 20), config.SettingOf("ruleset"))
	f.Buttons(widget.NextRow(&column), false,
		widget.Action{Label: "Replays", Do: func() { t.env.Show(Replays(t.env)) }},
		widget.Action{Label: "Progress", Do: func() { t.env.Show(Progress(t.env)) }})
	actions := []widget.Action{{Label: "Settings", Do: t.env.Open.Settings}, {Label: "Help", Do: t.env.Open.Help}}
	if !t.env.Host.Traits().Browser {
		actions = append(actions, widget.Action{Label: "Quit", Do: t.env.Host.Quit})
	}
	f.Buttons(widget.NextRow(&column), false, actions...)
}

// layOutWaysToPlay leads with free play, or with the drills while a newcomer's course is under way.
func (t *title) layOutWaysToPlay(f *widget.Form, column *paint.Rect) {
	ways := []struct {
		label, about string
		open         func()
	}{
		{"Free play", "Open ground, with every instrument", func() { t.env.Open.Play(t.env.BuiltIn(levels.FieldID)) }},
		{"Drills", "Guided, from a first jump to speedrun tricks", t.env.Open.Courses},
		{"Gap course", "Six gaps, each wider, against the clock", func() { t.env.Open.Play(t.env.BuiltIn(levels.GapsID)) }},
	}
	if suggested := practice.Suggested(t.env.Career); suggested != nil && t.env.Career.LastPlayed() != nil {
		ways[1].about = "Next: " + suggested.Title
	}
	if practice.IsNewcomer(t.env.Career) {
		ways[0], ways[1] = ways[1], ways[0]
	}
	for i, way := range ways {
		if f.Tile(column.CutTop(60, widget.RowGap), way.label, way.about, i == 0) {
			way.open()
		}
	}
}
