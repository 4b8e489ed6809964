// Package ui wires the game together: it makes the app that a window runs, opens what it is
// handed, and routes between the screens.
package ui

import (
	"cmp"
	"os"
	"strings"
	"time"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/game/practice"
	"wishdir/game/progress"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
	"wishdir/ui/internal/menus"
	"wishdir/ui/internal/platform"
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
	env      *shell.Env
	router   *router
	opener   *opener
	watcher  *levelWatcher
	address  addressBar
	options  Options
	reporter *reporter // nil unless it was asked for
	// away says that the player is in another window.
	away bool
}

// Run opens the game, and returns when the player quits.
func Run(options Options) error {
	return platform.Run(platform.Setup{Store: options.Store, Site: options.Site, NewApp: func(host shell.Host, address string) platform.App {
		options.Link = cmp.Or(address, options.Link)
		a := newApp(host, options, sound.Open(), !host.Traits().Browser)
		if os.Getenv(reportVariable) != "" {
			a.reporter = newReporter(a.env)
		}
		return a
	}})
}

// newApp loads the player's data. parallel gives each background job a goroutine.
func newApp(host shell.Host, options Options, player *sound.Player, parallel bool) *app {
	env := shell.NewEnv(host, options.Settings, player)
	env.Jobs.Parallel, env.Version, env.Store = parallel, options.Version, options.Store
	mapFiles := store.LargeFilesIn(options.Store, library.MapsFolder)
	if keeper, keeps := host.(platform.Keeper); keeps {
		var packs store.LargeFiles
		mapFiles, packs = keeper.LargeFiles(&env.Jobs)
		env.SetStore(progress.WithOverflow(options.Store, packs))
	}
	env.Plan = practice.PlanSlot(env.Store)
	if ruleset, err := movement.ParseRuleset(options.Ruleset); err == nil {
		env.Config.Ruleset = ruleset
	}
	var err error
	env.Career, err = career.Open(options.Catalog, env.Store)
	env.Toasts.Fault(err)
	ownMaps, err := library.OpenMaps(options.Catalog, env.Store, mapFiles)
	env.Maps = ownMaps
	env.Toasts.Fault(err)

	own := &library.Levels{Catalog: options.Catalog, Store: env.Store, KeepsCopies: host.Traits().Browser}
	own.Load()
	env.Save(own)
	if own.HasFaults() {
		env.Toasts.Warn("A level of yours has a fault: see Drills, Yours.")
	}
	recoverResults(env)
	r := &router{env: env, own: own, maps: menus.NewMaps(env, ownMaps)}
	r.maps.Refresh()
	env.Open = r
	watcher := &levelWatcher{env: env, own: own}
	o := &opener{r, watcher}
	return &app{env: env, router: r, opener: o, watcher: watcher, address: addressBar{opener: o}, options: options}
}

// recoverResults takes in the attempts that other pages have parked, and makes results again for any replays that have lost theirs.
func recoverResults(env *shell.Env) {
	player, catalog := env.Career, *env.Career.Catalog
	for _, name := range player.Parked() {
		env.Jobs.InOrder(func(monitor slow.Monitor) func() {
			err := player.RecordParked(name, &catalog, monitor)
			saveErr := player.Save() // at once, since the parked file is gone
			return func() {
				if env.Toasts.Fault(err); saveErr != nil {
					env.Save(player)
				}
			}
		})
	}
	env.Jobs.Start(func(monitor slow.Monitor) func() {
		rebuilt := player.Rebuild(&catalog, monitor)
		return func() {
			if rebuilt > 0 {
				env.SaveAndSay(player, game.Count(float64(rebuilt), "lost result")+" came back from your replays, with any bests and medals.")
			}
		}
	})
}

func (a *app) Env() *shell.Env { return a.env }

// Start opens the first screens.
func (a *app) Start() {
	env, o := a.env, a.options
	env.Show(menus.Title(env))
	switch {
	case o.Bench:
		a.router.bench(true)
	case o.Level != "":
		a.opener.openLevel(o.Level)
	case o.FileData != nil:
		a.opener.openFiles([]intake.Source{intake.Path(o.File).Preloaded(o.FileData)})
	case o.File != "":
		a.opener.openFiles([]intake.Source{intake.Path(o.File)})
	case o.Link != "":
		a.address.open(o.Link)
	case env.Host.Traits().TouchOnly:
	case !o.Settings.Exists() && len(env.Career.Book.Entries()) == 0 && env.ConfigFault == nil:
		env.Show(menus.Welcome(env))
	}
	if env.ConfigFault != nil {
		env.ShowDialog("Your settings have a fault", env.ConfigFault.Error()+"\n\nThe game is running on its defaults, and leaves your file alone.")
	}
}

// BeginFrame starts a display frame at the time now, before any of its updates.
func (a *app) BeginFrame(now float64) {
	env := a.env
	seconds, dropped := now-env.Now, env.Stats.Dropped
	env.Now, env.Elapsed = now, min(seconds, 0.25)
	env.Screens.BeginFrame()
	a.governQuality(seconds, env.Stats.Dropped-dropped)
}

// governQuality passes on the cost of the last frame, which took seconds and dropped ticks, if it was one of play.
// Those before an attempt begins count too. A window in the background may be given few frames, whatever they
// cost. A page is given none while it is hidden, and may lack the focus until its first click.
func (a *app) governQuality(seconds float64, ticks int) {
	env, display := a.env, &a.env.Display
	playing, isPlay := env.Screens.Top().(*play.Screen)
	if !isPlay || !env.Host.Focused() && !env.Host.Traits().Browser {
		display.Quality.Interrupt()
		return
	}
	cost := shell.FrameCost{Seconds: seconds, JobSeconds: env.Jobs.LastTurn().Seconds(), DroppedTicks: ticks, MidAttempt: playing.MidAttempt()}
	display.Quality.Observe(cost, display.LowestLevel())
}

func (a *app) Update(u *platform.Update) {
	env := a.env
	u.Input.Scale(env.Display.Scale())
	a.hotkeys(&u.Input)
	if u.Pasted != "" && env.Editing() != nil {
		u.Input.Typed, u.Pasted = []rune(strings.TrimSpace(u.Pasted)), ""
	}
	switch {
	case len(u.Files) > 0:
		a.opener.openFiles(u.Files)
	case u.Fault != nil:
		env.Toasts.Warn(shell.Sentence(u.Fault.Error()) + ".")
	case u.Pasted != "":
		a.opener.openLink(strings.TrimSpace(u.Pasted))
	case u.Address != nil:
		a.address.follow(*u.Address)
	default:
		env.Screens.Update(&u.Input)
	}
	a.noticeReturn()
	env.KeepSaving()
	a.router.maps.Publish()
	a.watcher.update()
	a.address.update()
	needs := env.Screens.Top().Needs()
	env.Host.SetCapture(needs.Mouse)
	env.Host.SetTickRate(needs.TickRate)
}

// noticeReturn takes in what other windows have saved, when the player comes back to this one. They may have made room, too.
func (a *app) noticeReturn() {
	focused := a.env.Host.Focused()
	if a.away && focused {
		a.env.RetrySaves()
		a.env.RefreshBook()
		a.router.maps.Refresh()
		a.watcher.scan(nil)
	}
	a.away = !focused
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

// Draw reports false, and leaves the canvas alone, if the picture has not changed.
func (a *app) Draw() bool {
	env := a.env
	toasts, stale := env.Toasts.Expire(), env.Display.TakeStale()
	if !toasts && !stale && !env.Screens.Top().Needs().Frames && !env.Stats.Shown {
		return false
	}
	if a.reporter != nil {
		a.reporter.begin()
		defer a.reporter.print()
	}
	c := env.Display.Begin()
	env.Screens.Top().Draw(c)
	c.Opacity = 1
	env.Toasts.Draw(c, env.Screens.Top().Needs().RoomForToasts)
	env.Stats.Draw(&env.Display, env.Host)
	return true
}

// EndFrame applies the results of finished jobs. Where they share the frames' thread it gives them
// their turn: a short one while the picture moves, and a long one if the player is
// only waiting for them.
func (a *app) EndFrame() {
	turn := 3 * time.Millisecond
	if a.env.IsLoading() {
		turn = 40 * time.Millisecond
	} else if !a.env.Screens.Top().Needs().Frames {
		turn = 10 * time.Millisecond
	}
	a.env.Jobs.Run(turn)
}

// Timed calls run, which is the given part of a frame. The top screen times it if it is a [shell.Timer].
func (a *app) Timed(part shell.FramePart, run func()) {
	if timer, ok := a.env.Screens.Top().(shell.Timer); ok {
		timer.Time(part, run)
	} else {
		run()
	}
}

// SetHidden says whether the page is now hidden. The browser may discard a hidden page,
// so what is in progress is stored.
func (a *app) SetHidden(hidden bool) {
	if hidden {
		a.away = true
		a.env.Display.Quality.Interrupt()
		a.env.FinishSaves()
	}
	if playing, found := shell.Find[*play.Screen](&a.env.Screens); found && hidden {
		playing.Park()
	} else if found {
		playing.Unpark()
	}
}

// MayClose implements [platform.App].
func (a *app) MayClose() bool {
	env := a.env
	if env.FinishSaves(); len(env.Unsaved()) == 0 || env.IsAskingToQuit() {
		return true
	}
	env.ShowUnsaved(true)
	return false
}

// Close saves what is in progress before the game ends.
func (a *app) Close() {
	a.SetHidden(false)
	a.env.Screens.Home()
	a.env.FinishSaves()
	for _, fault := range a.env.Unsaved() {
		a.env.Host.Print(fault + "\n")
	}
}
