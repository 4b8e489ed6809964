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

// A levelWatcher keeps up with changes to the player's level files, by an editor or by another window.
type levelWatcher struct {
	env *shell.Env
	own *library.Levels
	// scanning counts the readings of the files that are under way, and scanned is when the last began.
	scanning int
	scanned  float64
}

// update reads the player's level files after a save, and on desktop twice a second, except during a built-in level.
func (w *levelWatcher) update() {
	env := w.env
	if w.scanning > 0 {
		return
	}
	due := !w.own.KeepsCopies && env.Now-w.scanned >= 0.5
	if due {
		playing, found := shell.Find[*play.Screen](&env.Screens)
		w.scanned, due = env.Now, !found || !env.Career.Catalog.IsBuiltIn(playing.Attempt().Level.File)
	}
	if due || w.own.NeedsScan() {
		w.scan(nil)
	}
}

// scan reads the files, and calls then, unless it is nil. The level being played opens again if it has changed.
func (w *levelWatcher) scan(then func()) {
	w.scanning++
	read := w.own.Scan()
	w.env.Jobs.InOrder(func(monitor slow.Monitor) func() {
		scan := read(monitor)
		return func() {
			w.scanning--
			if w.applyScan(scan); then != nil {
				then()
			}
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
	env.Save(w.own)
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
