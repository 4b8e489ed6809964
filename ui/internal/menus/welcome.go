package menus

import (
	"fmt"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// welcome greets a first launch.
type welcome struct {
	env     *shell.Env
	picture *scene.Scene
	asking  bool    // the question is now which device they turn with
	clicked float64 // when a click last changed the question
}

// Welcome returns the page for a first launch.
func Welcome(env *shell.Env) shell.Page { return &welcome{env: env} }

func (w *welcome) Layout(f *widget.Form) {
	if w.picture == nil {
		w.picture = sampleScene(w.env)
	}
	column := layOutMasthead(f, w.picture, 400)
	const doubleClick = 0.5 // seconds
	if w.clicked > 0 && w.env.Now-w.clicked < doubleClick {
		f.In.Take(control.Mouse1)
	}
	asking, clicks := w.asking, f.In.Pressed.Has(control.Mouse1)
	if asking {
		w.askDevice(f, column)
	} else {
		w.askSkill(f, column)
	}
	if clicks && w.asking != asking {
		w.clicked = w.env.Now
	}
}

func (w *welcome) askSkill(f *widget.Form, column paint.Rect) {
	f.Flow(&column, paint.Body, f.Theme.Text, "In Quake you can jump faster than you can run, by turning in the air. This is where you learn how.", 20)
	catalog := w.env.Career.Catalog
	first := catalog.Drills()[0]
	course := fmt.Sprintf("%d short drills, about ten minutes", len(catalog.Course(first.Drill.Course, first.Ruleset)))
	if f.Tile(column.CutTop(64, widget.RowGap), "Teach me", course, true) {
		w.ask(f, true)
	}
	if f.Tile(column.CutTop(64, widget.RowGap), "I know how to strafe", "Straight to free play; nothing is locked", false) {
		w.env.Change(func(*config.Config) {}) // the file's presence says that they have been here
		w.env.Screens.Pop()
		w.env.Play(w.env.BuiltIn(levels.FieldID).File)
		w.env.Toasts.Inform("For your own binds and sensitivity, drop your config.cfg on any menu, or see Settings.")
	}
}

func (w *welcome) ask(f *widget.Form, asking bool) {
	w.asking = asking
	f.Focus(0)
}

func (w *welcome) askDevice(f *widget.Form, column paint.Rect) {
	f.Flow(&column, paint.Strong, f.Theme.Text, "What will you turn with?", 12)
	for device, tile := range [...][2]string{
		config.Mouse:    {"A mouse", "The way the games are played"},
		config.Trackpad: {"A trackpad", "Works, unless it stops while keys are held"},
		config.KeysOnly: {"The arrow keys", "Works, but the last few drills are harder"},
	} {
		if !f.Tile(column.CutTop(60, widget.RowGap), tile[0], tile[1], device == 0) {
			continue
		}
		w.env.Change(func(c *config.Config) { c.Device = config.Device(device) })
		w.env.Screens.Pop()
		w.env.Open.Courses()
		begin := func() { w.env.Play(w.env.Career.Catalog.Drills()[0]) }
		if config.Device(device) == config.KeysOnly {
			begin()
			w.env.Toasts.Inform(w.env.Keys.Fill("Turn with {turn_left} and {turn_right}."))
		} else {
			w.env.Screens.Push(&calibration{env: w.env, setsSensitivity: true, then: begin})
		}
	}
	if row := widget.NextRow(&column); f.Button(row.CutLeft(120, 0), "Back · Esc") || f.In.Take(control.Escape) {
		w.ask(f, false)
	}
}
