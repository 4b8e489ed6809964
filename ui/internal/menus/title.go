// Package menus holds the screens away from play: the title, the lists of drills, maps and runs, progress, help and settings.
package menus

import (
	"wishdir/game/config"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// title is the first page, and the one under all the others.
type title struct {
	env     *shell.Env
	picture *scene.Scene
	plan    *practice.Plan // the latest, or nil
	// unfolded shows all that the page leads to.
	unfolded bool
}

// Title returns the title page.
func Title(env *shell.Env) shell.Page { return &title{env: env} }

// Enter implements [shell.Enterer].
func (t *title) Enter() {
	env, catalog := t.env, *t.env.Career.Catalog
	env.Jobs.InOrder(func(slow.Monitor) func() {
		plan, _ := practice.LoadPlan(env.Plan, &catalog) // opening today's practice reports a fault
		return func() {
			if t.plan = plan; plan != nil {
				plan.Follow(env.Career)
			}
			env.Display.Redraw()
		}
	})
}

func (t *title) Layout(f *widget.Form) {
	if t.picture == nil {
		t.picture = sampleScene(t.env)
	}
	height := 554.0
	if !t.unfolded {
		height = 290
	}
	column := layOutMasthead(f, t.picture, height)
	f.Text(f.Bounds().At(0, 1).Add(paint.Pt(12, -14)), paint.Left, paint.Small, f.Theme.Quiet.Fade(0.6), t.env.Version)
	if t.env.Host.Traits().TouchOnly {
		f.Flow(&column, paint.Body, f.Theme.Text, "Playing needs a mouse and a keyboard, and this device seems to have neither. "+
			"You can still watch the demonstrations, and runs that others have shared.", 16)
		if f.Tile(column.CutTop(60, widget.RowGap), "Watch the drills", "An expert bot shows each trick", true) {
			t.env.Open.Courses()
		}
		if f.Button(widget.NextRow(&column), "Open a replay or a demo") {
			t.env.Host.PickFiles()
		}
		return
	}

	drawDemoNote(f, column)
	if t.unfolded {
		t.layOutAll(f, column)
	} else {
		t.layOutFolded(f, column)
	}
	if corner := f.Bounds().Inset(12, 12); len(t.env.Unsaved()) > 0 {
		row := corner.CutTop(widget.RowHeight, 0)
		if f.Button(row.CutRight(240, 0), "Not everything is saved") {
			t.env.ShowUnsaved(false)
		}
	}
}

// layOutFolded offers the likeliest way to play, and the next likeliest.
func (t *title) layOutFolded(f *widget.Form, column paint.Rect) {
	ways := t.waysToPlay()
	if f.Tile(column.CutTop(72, 12), ways[0].label, ways[0].about, true) {
		ways[0].open()
	}
	f.Buttons(widget.NextRow(&column), false,
		widget.Action{Label: ways[1].label, Do: ways[1].open},
		widget.Action{Label: "More", Do: func() { t.env.Screens.Later(func() { t.unfolded = true }) }})
}

func (t *title) layOutAll(f *widget.Form, column paint.Rect) {
	for i, way := range t.waysToPlay() {
		if f.Tile(column.CutTop(56, widget.RowGap), way.label, way.about, i == 0) {
			way.open()
		}
	}
	layOutSetting(t.env, f, column.CutTop(widget.RowHeight, 20), config.SettingOf("ruleset"))
	f.Buttons(widget.NextRow(&column), false,
		widget.Action{Label: "Replays", Do: func() { t.env.Show(Replays(t.env)) }},
		widget.Action{Label: "Demos", Do: func() { t.env.Show(&demosPage{t.env}) }},
		widget.Action{Label: "Progress", Do: func() { t.env.Show(Progress(t.env)) }})
	actions := []widget.Action{{Label: "Settings", Do: t.env.Open.Settings}, {Label: "Help", Do: t.env.Open.Help}}
	if !t.env.Host.Traits().Browser {
		actions = append(actions, widget.Action{Label: "Quit", Do: t.env.Host.Quit})
	}
	f.Buttons(widget.NextRow(&column), false, actions...)
}

// A wayToPlay is one of the title page's large tiles.
type wayToPlay struct {
	label, about string
	open         func()
}

// waysToPlay puts first a plan that is under way, or else the drills for a newcomer or someone who has played nothing,
// or else free play.
func (t *title) waysToPlay() [4]wayToPlay {
	free := wayToPlay{"Free play", "Open ground, with no clock and no goal", func() { t.env.Play(t.env.BuiltIn(levels.FieldID).File) }}
	drills := wayToPlay{"Drills", "Guided, from a first jump to speedrun tricks", t.env.Open.Courses}
	gaps := wayToPlay{"Gap course", "Six gaps, each wider, against the clock", func() { t.env.Play(t.env.BuiltIn(levels.GapsID).File) }}
	today := wayToPlay{"Today's practice", "5, 10 or 20 minutes on what you need most", t.env.Open.Today}
	if suggested := practice.Suggested(t.env.Career); suggested != nil && t.env.Career.LastPlayed() != nil {
		drills.about = "Next: " + suggested.Title
	}
	planned := t.plan != nil && t.plan.IsFor(t.env.Today(), t.env.Config.Ruleset)
	if planned {
		today.about = t.plan.Status()
	}
	ways := [...]wayToPlay{free, drills, today, gaps}
	if planned && !t.plan.IsFinished() {
		ways = [...]wayToPlay{today, drills, free, gaps}
	} else if practice.IsNewcomer(t.env.Career) || len(t.env.Career.Book.Entries()) == 0 {
		ways = [...]wayToPlay{drills, free, gaps, today}
	}
	return ways
}
