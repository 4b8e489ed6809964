package ui

import (
	"errors"
	"slices"

	"wishdir/game/library"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/play"
	"wishdir/ui/internal/shell"
)

// A levelWatcher keeps up with edits to the player's level files on desktop.
type levelWatcher struct {
	env *shell.Env
	own *library.Levels
	// scanning says that the files are being read, and scanned when they last were.
	scanning bool
	scanned  float64
}

// update reads the player's level files twice a second, except during a
// built-in level. The level being played opens again whenever it is saved.
func (w *levelWatcher) update() {
	env := w.env
	if w.scanning || env.Now-w.scanned < 0.5 || w.own.KeepsCopies {
		return
	}
	w.scanned = env.Now
	if playing, found := shell.Find[*play.Screen](&env.Screens); found && env.Career.Catalog.IsBuiltIn(playing.Attempt().Level.File) {
		return
	}
	w.scanning = true
	read := w.own.Scan()
	env.Jobs.InOrder(func(slow.Monitor) func() {
		scan := read()
		return func() {
			w.scanning = false
			w.applyScan(scan)
		}
	})
}

func (w *levelWatcher) applyScan(scan library.Scan) {
	env := w.env
	playing, found := shell.Find[*play.Screen](&env.Screens)
	var played *library.LevelFile
	if found {
		played = w.own.FileOf(playing.Attempt().Level.File)
	}
	change := w.own.Apply(scan)
	if !change.Any {
		return
	}
	env.Save(change.Save)
	env.Display.Redraw()
	if !found {
		return
	}
	env.Toasts.Fault(errors.Join(change.Faults...))
	if level := w.own.Successor(playing.Attempt().Level.File, played); level != nil && !slices.Contains(env.Career.Catalog.WholeMaps(), level) {
		env.LoadLevel(level, func(level *levels.Level) { w.reload(playing, level) })
	}
}

func (w *levelWatcher) reload(playing *play.Screen, level *levels.Level) {
	env := w.env
	paused := env.Screens.Top() != shell.Screen(playing)
	play.Open(env, level)
	if paused {
		playing, _ = shell.Find[*play.Screen](&env.Screens)
		playing.Pause()
	}
	env.Toasts.Clear()
	env.Toasts.Inform("Reloaded " + level.Title + ".")
}
