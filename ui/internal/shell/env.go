// Package shell is what every screen lives in: the host, the stack of screens,
// notices, the live settings and the labels of the player's keys. It has no screen
// of the game's own, and knows nothing of the window, so tests run it with no display.
package shell

import (
	"errors"
	"time"

	"wishdir/game/career"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/sound"
	"wishdir/ui/internal/terrain"
)

// An Env is what the screens share.
type Env struct {
	Host    Host
	Open    Router
	Screens Stack
	Display Display
	Jobs    Jobs
	Toasts  Toasts
	Stats   FrameStats
	Keys    Keys
	Mouse   control.Mouse
	Sound   *sound.Player

	Version string
	Store   store.Store
	Career  *career.Career
	Demos   demo.Reports
	Maps    MapShelf
	// Plan holds the latest plan of practice.
	Plan *store.Slot

	// Config holds the settings in force. Use [Env.Change] to change them.
	Config     config.Config
	ConfigFile config.File
	// ConfigFault says why the player's file is not in use, and must not be written.
	ConfigFault error

	// SearchEffort is the share of its usual budget that a search for a line spends. It is 0, for all, except in tests.
	SearchEffort float64

	Now     float64 // seconds at the start of this frame
	Elapsed float64 // since the last
	Today   func() time.Time

	saves       saves
	configEdits config.Edits
	terrains    terrain.Cache
}

// NewEnv loads the settings from file, and leaves the rest for the caller to fill in.
func NewEnv(host Host, file config.File, player *sound.Player) *Env {
	e := &Env{Host: host, ConfigFile: file, Sound: player, Today: time.Now}
	e.saves.failed, e.configEdits.File = map[store.Saver]error{}, file
	e.Keys = Keys{host: host, bindings: &e.Config.Controls.Keys, device: &e.Config.Device}
	e.Display = Display{config: &e.Config}
	e.Display.Resize(1280, 720, 1)
	e.Display.SetDetail(1, false)
	e.Toasts.now = &e.Now
	e.Screens.changed = func() {
		e.Sound.SetTone(0, 0)
		e.Keys.forget()
		e.Display.Redraw()
		e.Display.Quality.Interrupt()
	}
	e.Config, e.ConfigFault = file.Load()
	if errors.Is(e.ConfigFault, store.ErrBlocked) {
		e.ConfigFault = nil // there is no file to be at fault, and opening the progress says so
	}
	e.applyConfig()
	return e
}

// SetStore makes s the store of everything, settings included.
func (e *Env) SetStore(s store.Store) {
	e.Store, e.ConfigFile.Store, e.configEdits.File.Store = s, s, s
}

// QualityLevel returns the level of quality for the top screen. A still picture gets the best, and so does one that is timed.
func (e *Env) QualityLevel() int {
	if _, timed := e.Screens.Top().(Timer); timed || !e.Screens.Top().Needs().Frames {
		return 0
	}
	return e.Display.Quality.Level()
}

// Change applies an edit of the settings at once, and saves what it has changed.
func (e *Env) Change(edit func(*config.Config)) {
	changed := e.Config
	edit(&changed)
	e.setConfig(changed, config.Difference(e.Config, changed), "")
}

// Import applies edit, and shows news once it is saved. The file gets all that edit sets, even what this window had
// already: another may have changed it since.
func (e *Env) Import(edit config.Edit, news string) {
	changed, err := edit(e.Config)
	if e.Toasts.Fault(err); err == nil {
		e.setConfig(changed, edit, news)
	}
}

func (e *Env) setConfig(changed config.Config, edit config.Edit, news string) {
	if changed.Vsync != e.Config.Vsync {
		e.Host.SetVsync(changed.Vsync)
	}
	e.Config = changed
	e.applyConfig()
	if e.ConfigFault != nil {
		e.Toasts.Inform("Changed until you quit. Your config.toml has a fault, so it is not written.")
		return
	}
	e.configEdits.Add(edit)
	e.SaveAndSay(&e.configEdits, news)
}

func (e *Env) applyConfig() {
	e.Display.Canvas.Theme = paint.ThemeOf(e.Config.Palette)
	e.Display.Redraw()
	e.Sound.SetVolume(e.Config.Volume)
	e.Keys.forget()
}

// ToggleFullscreen asks the host for the present state, since a browser leaves fullscreen by itself.
func (e *Env) ToggleFullscreen() {
	on := !e.Host.Fullscreen()
	e.Change(func(c *config.Config) { c.Fullscreen = on })
	e.Host.SetFullscreen(on)
}

// GiveFile calls contents in the background, and gives the player the result as the file name.
// An error from contents is shown as a warning, and the file is still given.
func (e *Env) GiveFile(name string, contents func(slow.Monitor) ([]byte, error)) {
	e.Jobs.InOrder(func(monitor slow.Monitor) func() {
		data, lacks := contents(monitor)
		if data == nil {
			return func() { e.Toasts.Fault(lacks) }
		}
		how, err := e.Host.GiveFile(name, data)
		return func() {
			e.Toasts.Fault(lacks)
			e.Toasts.Outcome(how, err)
		}
	})
}

// GiveLink gives the player the link that ends in fragment.
func (e *Env) GiveLink(fragment string) {
	e.Jobs.InOrder(func(slow.Monitor) func() {
		how, err := e.Host.GiveLink(fragment)
		return func() { e.Toasts.Outcome(how, err) }
	})
}

// RefreshBook reads the results that other windows have saved.
func (e *Env) RefreshBook() {
	e.Jobs.InOrder(func(slow.Monitor) func() {
		err := e.Career.Book.Refresh()
		return func() {
			e.Toasts.Fault(err)
			e.Display.Redraw()
		}
	})
}

// GaugeTerms returns the turn gauge's terms from the player's settings.
func (e *Env) GaugeTerms() ledger.GaugeTerms {
	return ledger.GaugeTerms{TopTurn: e.Config.TopTurn, KeyTurn: e.Config.Controls.TurnSpeed}
}

// BuiltIn returns the level id, which must ship with the game.
func (e *Env) BuiltIn(id string) *levels.Level {
	level, err := e.Career.Catalog.Find(id)
	if err != nil {
		panic(err) // the IDs are constants, and the levels are embedded
	}
	return level.Ready()
}
