package ui

import (
	"errors"
	"slices"

	"wishdir/game"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/menus"
	"wishdir/ui/internal/play"
	"wishdir/ui/internal/shell"
)

// A router builds the screens, so that the menus and play need not know each other.
type router struct {
	env  *shell.Env
	own  *library.Levels
	maps *menus.Maps
	// scanning says that the player's levels are being read, and scanned when they last were.
	scanning bool
	scanned  float64
}

func (r *router) Courses()  { r.env.Screens.Push(menus.Courses(r.env, r.own, r.maps)) }
func (r *router) Today()    { play.OpenToday(r.env) }
func (r *router) Settings() { r.env.Show(menus.Settings(r.env)) }
func (r *router) Help()     { r.env.Show(menus.Help(r.env)) }

func (r *router) Play(level *levels.Level) {
	if touch := r.env.Host.Traits().TouchOnly; touch && level.Map != nil && len(level.Route) == 0 {
		r.Explore(level) // no bot knows its way
	} else if touch {
		r.demonstrate(level)
	} else {
		play.Open(r.env, level)
	}
}

// demonstrate shows the expert in place of play, and so under the level's address.
func (r *router) demonstrate(level *levels.Level) {
	play.WatchExpert(r.env, level, level.Rules(r.env.Config.Physics[r.env.Config.Ruleset]), intake.AddressOf(level.File, r.env.Career.Catalog))
}

func (r *router) Explore(level *levels.Level)    { play.Explore(r.env, level) }
func (r *router) Watch(run game.Opened)          { play.WatchOpened(r.env, run) }
func (r *router) Report(run game.Opened)         { play.Report(r.env, run) }
func (r *router) CompareWith(run game.Opened)    { r.env.Show(menus.CompareWith(r.env, run)) }
func (r *router) Compare(run, other game.Opened) { play.Compare(r.env, run, other) }

func (r *router) bench(quits bool) { play.OpenBench(r.env, play.Heaviest(r.env), quits) }

// watchLevels reads the player's level files twice a second, except during a
// built-in level. The one being played opens again whenever it is saved.
func (r *router) watchLevels() {
	env := r.env
	if r.scanning || env.Now-r.scanned < 0.5 || r.own.KeepsCopies {
		return
	}
	r.scanned = env.Now
	if playing, found := shell.Find[*play.Screen](&env.Screens); found && env.Career.Catalog.IsBuiltIn(playing.Attempt().Level.File) {
		return
	}
	r.scanning = true
	read := r.own.Scan()
	env.Jobs.InOrder(func(slow.Monitor) func() {
		scan := read()
		return func() {
			r.scanning = false
			r.applyScan(scan)
		}
	})
}

func (r *router) applyScan(scan library.Scan) {
	env := r.env
	playing, found := shell.Find[*play.Screen](&env.Screens)
	var played *library.LevelFile
	if found {
		played = r.own.FileOf(playing.Attempt().Level.File)
	}
	change := r.own.Apply(scan)
	if !change.Any {
		return
	}
	env.Save(change.Save)
	env.Display.Redraw()
	if !found {
		return
	}
	env.Toasts.Fault(errors.Join(change.Faults...))
	if level := r.own.Successor(playing.Attempt().Level.File, played); level != nil && !slices.Contains(env.Career.Catalog.OfMaps(), level) {
		env.LoadLevel(level, func(level *levels.Level) { r.reload(playing, level) })
	}
}

func (r *router) reload(playing *play.Screen, level *levels.Level) {
	env := r.env
	paused := env.Screens.Top() != shell.Screen(playing)
	play.Open(env, level)
	if paused {
		playing, _ = shell.Find[*play.Screen](&env.Screens)
		playing.Pause()
	}
	env.Toasts.Clear()
	env.Toasts.Inform("Reloaded " + level.Title + ".")
}
