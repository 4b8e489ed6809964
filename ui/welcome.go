package ui

import (
	"wishdir/game/config"
	"wishdir/levels"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
)

// welcome greets a first launch.
type welcome struct {
	*app
	picture *overlay.Scene
	asking  bool // which device they turn with
}

func (w *welcome) lay(f *form) {
	if w.picture == nil {
		w.picture = w.specimen()
	}
	column := layMasthead(f, w.picture, 400)
	if w.asking {
		w.askDevice(f, column)
		return
	}
	f.Flow(&column, paint.Body, f.Theme.Text, "In Quake you can jump faster than you can run, by turning in the air. This is where you learn how.", 20)
	if f.tile(column.CutTop(64, rowGap), "Teach me", "Nine short drills, about ten minutes", true) {
		w.asking, f.focus = true, 0
	}
	if f.tile(column.CutTop(64, rowGap), "I know how to strafe", "Straight to free play; nothing is locked", false) {
		w.change(func(*config.Config) {}) // the file's presence says that they have been here
		w.pop()
		w.enter(w.builtIn(levels.FieldID))
		w.notify("For your own binds and sensitivity, drop your config.cfg on any menu, or see Settings.")
	}
}

func (w *welcome) askDevice(f *form, column paint.Rect) {
	f.Flow(&column, paint.Strong, f.Theme.Text, "What will you turn with?", 12)
	for device, tile := range [...][2]string{
		config.Mouse:    {"A mouse", "The way the games are played"},
		config.Trackpad: {"A trackpad", "Works, unless it stops while keys are held"},
		config.KeysOnly: {"The arrow keys", "Enough for all of the first course"},
	} {
		if !f.tile(column.CutTop(60, rowGap), tile[0], tile[1], device == 0) {
			continue
		}
		w.change(func(c *config.Config) { c.Device = config.Device(device) })
		w.pop()
		w.openCourses()
		begin := func() { w.enter(w.career.Catalog.Drills()[0]) }
		if config.Device(device) == config.KeysOnly {
			begin()
			w.notify(w.words.Fill("Turn with {turn_left} and {turn_right}."))
		} else {
			w.push(&swipe{app: w.app, sets: true, then: begin})
		}
	}
}
