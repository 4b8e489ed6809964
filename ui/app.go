// Package ui opens the window or the page, polls the devices and runs the screens.
package ui

import (
	"strings"
	"time"

	"wishdir/game/career"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
	"wishdir/ui/internal/menus"
	"wishdir/ui/internal/play"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/sound"
	"wishdir/ui/internal/widget"
)

// Options say what the game starts with.
type Options struct {
	Version  string
	Settings config.File
	Store    store.Store
	Catalog  *levels.Catalog
	// Ruleset, unless it is "", overrides the settings for this launch.
	Ruleset string
	// Site is where the web version is served, for links made on desktop.
	Site string

	// At most one of these says what to open in place of the title.
	Level string // an ID
	File  string // a path
	Link  string
	Bench bool
	// FileData, unless it is nil, is what File has already been read to hold.
	FileData []byte
}

// An app is the whole game, apart from its window.
type app struct {
	env     *shell.Env
	router  *router
	address addressBar
}

// An update is what the devices and the platform have gathered since the last.
type update struct {
	input widget.Input
	arrival
	// address is the fragment of the page's address, if the player has just changed it.
	address *string
}

// An arrival is what the player has handed the game, or why that failed.
type arrival struct {
	files  []intake.Source
	pasted string
	fault  error
}

// A mapKeeper is a host that has a place of its own for maps, apart from the store.
type mapKeeper interface {
	mapFiles(jobs *shell.Jobs) store.LargeFiles
}

func newApp(host shell.Host, options Options, player *sound.Player, parallel bool) *app {
	env := shell.NewEnv(host, options.Settings, player)
	env.Jobs.Parallel = parallel
	env.Version, env.Store = options.Version, options.Store
	if ruleset, err := movement.ParseRuleset(options.Ruleset); err == nil {
		env.Config.Ruleset = ruleset
	}
	var err error
	env.Career, err = career.Open(options.Catalog, options.Store)
	env.Toasts.Fault(err)

	files := store.LargeFilesIn(options.Store, library.MapsFolder)
	if keeper, keeps := host.(mapKeeper); keeps {
		files = keeper.mapFiles(&env.Jobs)
	}
	shelf, err := library.OpenMaps(options.Catalog, options.Store, files)
	env.Maps = shelf
	env.Toasts.Fault(err)

	own := &library.Levels{Catalog: options.Catalog, Store: options.Store, KeepsCopies: host.Traits().Browser}
	env.Save(own.Load())
	if own.HasFaults() {
		env.Toasts.Warn("A level of yours has a fault: see Drills, Yours.")
	}
	if host.Traits().Browser {
		recordParked(env)
	}
	r := &router{env: env, own: own, maps: menus.NewMaps(env, shelf)}
	r.maps.Refresh()
	env.Open = r
	return &app{env, r, addressBar{router: r}}
}

// recordParked takes in the attempts that other pages have parked.
func recordParked(env *shell.Env) {
	catalog := *env.Career.Catalog
	for _, name := range env.Career.Parked() {
		env.Jobs.Start(func(monitor slow.Monitor) func() {
			record := env.Career.OpenParked(name, &catalog, monitor)
			if record == nil {
				return nil
			}
			return func() { env.Save(record) }
		})
	}
}

// start opens the first screens.
func (a *app) start(o Options) {
	env := a.env
	env.Show(menus.Title(env))
	switch {
	case o.Bench:
		a.router.bench(true)
	case o.Level != "":
		a.router.openLevel(o.Level)
	case o.FileData != nil:
		a.router.openArgument(intake.Path(o.File).Preloaded(o.FileData))
	case o.File != "":
		a.router.openArgument(intake.Path(o.File))
	case o.Link != "":
		a.address.follow(o.Link)
	case env.Host.Traits().TouchOnly:
	case !o.Settings.Exists() && len(env.Career.Book.Entries()) == 0 && env.ConfigFault == nil:
		env.Show(menus.Welcome(env))
	}
	if env.ConfigFault != nil {
		env.ShowDialog("Your settings have a fault", env.ConfigFault.Error()+"\n\nThe game is running on its defaults, and leaves your file alone.")
	}
}

// beginFrame starts a display frame, before any of its updates.
func (a *app) beginFrame(now float64) {
	a.env.Now, a.env.Elapsed = now, min(now-a.env.Now, 0.25)
	a.env.Screens.BeginFrame()
}

func (a *app) update(u *update) {
	env := a.env
	u.input.Scale(env.Display.Scale())
	a.hotkeys(&u.input)
	if u.pasted != "" && env.Editing() != nil {
		u.input.Typed, u.pasted = []rune(strings.TrimSpace(u.pasted)), ""
	}
	switch {
	case len(u.files) > 0:
		a.router.openFiles(u.files)
	case u.fault != nil:
		env.Toasts.Warn(shell.Sentence(u.fault.Error()) + ".")
	case u.pasted != "":
		a.router.openLink(strings.TrimSpace(u.pasted))
	case u.address != nil:
		a.address.follow(*u.address)
	default:
		env.Screens.Update(&u.input)
	}
	a.router.maps.Publish()
	a.router.watchLevels()
	a.address.update()
	needs := env.Screens.Top().Needs()
	env.Host.SetCapture(needs.Mouse)
	env.Host.SetTickRate(needs.TickRate)
}

// hotkeys carries out the keys that work on every screen.
func (a *app) hotkeys(in *widget.Input) {
	env, pressed := a.env, (*shell.Keys).Pressed
	switch env.Screens.Top().Needs().Keys {
	case shell.AllKeys:
		return
	case shell.MenuKeys:
		pressed = (*shell.Keys).Shortcut
	}
	if pressed(&env.Keys, in, control.Fullscreen) {
		env.ToggleFullscreen()
	}
	if pressed(&env.Keys, in, control.FrameStats) {
		env.Stats.Shown = !env.Stats.Shown
		env.Display.Redraw()
	}
}

// draw reports false, and leaves the canvas alone, if the picture has not changed.
func (a *app) draw() bool {
	env := a.env
	toasts, stale := env.Toasts.Expire(), env.Display.TakeStale()
	if !toasts && !stale && !env.Screens.Top().Needs().Frames && !env.Stats.Shown {
		return false
	}
	c := env.Display.Begin()
	env.Screens.Top().Draw(c)
	c.Opacity = 1
	env.Toasts.Draw(c, env.Screens.Top().Needs().RoomForToasts)
	env.Stats.Draw(c, env.Host)
	return true
}

// endFrame takes in finished jobs. Where they share the frames' thread it gives them
// their turn: a short one while the picture moves, and a long one if the player is
// only waiting for them.
func (a *app) endFrame() {
	turn := 3 * time.Millisecond
	if a.env.IsLoading() {
		turn = 40 * time.Millisecond
	} else if !a.env.Screens.Top().Needs().Frames {
		turn = 10 * time.Millisecond
	}
	a.env.Jobs.Run(turn)
}

// timed runs a part of a frame, under the top screen's stopwatch if it has one.
func (a *app) timed(part shell.FramePart, run func()) {
	if timer, ok := a.env.Screens.Top().(shell.Timer); ok {
		timer.Time(part, run)
	} else {
		run()
	}
}

// setHidden is told when the page goes out of sight, where the browser may discard
// it, and when it comes back.
func (a *app) setHidden(hidden bool) {
	if hidden {
		a.env.Jobs.FinishSaves()
	}
	if playing, found := shell.Find[*play.Screen](&a.env.Screens); found && hidden {
		playing.Park()
	} else if found {
		playing.Unpark()
	}
}

// close saves what is in progress before the game ends.
func (a *app) close() {
	a.setHidden(false)
	a.env.Screens.Home()
	a.env.Jobs.FinishSaves()
	if err := a.env.Career.Save(); err != nil {
		a.env.Host.Print(err.Error() + "\n")
	}
}
