package ui

import (
	"errors"
	"slices"
	"time"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
	"wishdir/ui/sound"
)

// menuTickRate is the loop's rate away from play.
const menuTickRate = 60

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
}

// A screen is one layer of the interface. Only the top one is updated and drawn.
type screen interface {
	update(in *input)
	draw(c *paint.Canvas)
	// moving reports whether the picture changes with no input.
	moving() bool
	wantsMouse() bool
	tickRate() int
}

// An app is the whole game, apart from its window.
type app struct {
	host    host
	options Options
	career  *game.Career
	sound   *sound.Player
	today   func() time.Time

	config config.Config
	words  words
	// configFault says why the player's file is not in use, and must not be written.
	configFault error

	screens  []screen
	notices  notices
	own      ownLevels
	terrains map[*levels.Level]*overlay.Terrain

	canvas        paint.Canvas
	width, height int     // in pixels
	density       float64 // pixels to one of the system's points
	stale         bool    // the picture needs drawing again

	mouse    control.Mouse
	now      float64 // seconds at the start of this frame
	elapsed  float64 // since the last
	repeater repeater
	stats    frameStats
}

func newApp(h host, options Options, player *sound.Player) *app {
	a := &app{host: h, options: options, sound: player, today: time.Now, terrains: map[*levels.Level]*overlay.Terrain{}}
	a.words.app, a.own.app = a, a
	a.resize(1280, 720, 1)
	if a.config, a.configFault = options.Settings.Load(); errors.Is(a.configFault, store.ErrBlocked) {
		a.configFault = nil // there is no file to be at fault, and opening the progress says so
	}
	if i := slices.Index(levels.RulesetNames(), options.Ruleset); i >= 0 {
		a.config.Ruleset = a.config.Physics[i].Ruleset()
	}
	a.applyConfig()
	var err error
	a.career, err = game.OpenCareer(options.Catalog, options.Store)
	a.complain(err)
	if a.own.scan(); len(a.own.faults()) > 0 {
		a.warn("A level of yours has a fault: see Drills, Yours.")
	}
	return a
}

// start opens the first screens.
func (a *app) start() {
	a.push(a.menu(&title{app: a}))
	switch o := a.options; {
	case o.Bench:
		a.push(newBench(a))
	case o.Level != "":
		a.openLevel(o.Level)
	case o.File != "":
		a.openFiles([]givenFile{fileAt(o.File)})
	case o.Link != "":
		a.openAddress(o.Link)
	case a.host.traits().touchOnly:
	case !o.Settings.Exists() && len(a.career.Book.Entries()) == 0 && a.configFault == nil:
		a.push(a.menu(&welcome{app: a}))
	}
	if a.configFault != nil {
		a.tell("Your settings have a fault", a.configFault.Error()+"\n\nThe game is running on its defaults, and leaves your file alone.")
	}
}

func (a *app) top() screen { return a.screens[len(a.screens)-1] }

func (a *app) push(s screen) {
	a.screens = append(a.screens, s)
	a.shown()
}

// pop closes the top screen. The title stays.
func (a *app) pop() { a.popTo(len(a.screens) - 1) }

// popTo closes all but so many screens.
func (a *app) popTo(depth int) {
	for len(a.screens) > max(depth, 1) {
		if p, ok := a.top().(*play); ok {
			p.leave()
		}
		a.screens = slices.Delete(a.screens, len(a.screens)-1, len(a.screens))
	}
	a.shown()
}

// playing returns the level that is open under the menus, and its depth, or nil.
func (a *app) playing() (*play, int) {
	for i, s := range a.screens {
		if p, ok := s.(*play); ok {
			return p, i
		}
	}
	return nil, len(a.screens)
}

// shown is called whenever another screen comes to the top.
func (a *app) shown() {
	a.stale = true
	a.words.forget()
	if p, ok := a.top().(*play); ok {
		p.suspend()
	} else {
		a.sound.SetTone(0, 0)
	}
}

func (a *app) resize(width, height int, density float64) {
	a.stale = a.stale || width != a.width || height != a.height || density != a.density
	a.width, a.height, a.density = width, height, density
}

// scale returns the pixels to an interface unit. The interface is laid out for at
// least 960×720 units, but a small screen gets fewer in return for legible type.
func (a *app) scale() float64 {
	w, h := float64(a.width), float64(a.height)
	fits := max(min(w/960, h/720), min(0.8*a.density, w/480, h/540))
	return min(fits*a.config.InterfaceScale, max(fits, min(w/800, h/540)))
}

// beginFrame starts a display frame, before any of its updates.
func (a *app) beginFrame(now float64) {
	a.now, a.elapsed = now, min(now-a.now, 0.25)
	if p, ok := a.top().(interface{ beginTicks() }); ok {
		p.beginTicks()
	}
	a.stale = a.notices.expire(now) || a.stale
}

func (a *app) update(in *input) {
	in.pointer = paint.Point{}.Step(in.pointer, 1/a.scale())
	if m, ok := a.top().(*menu); !ok || !m.form.listening {
		a.hotkeys(in)
	}
	switch {
	case len(in.files) > 0:
		a.openFiles(in.files)
	case in.address != "":
		a.openAddress(in.address)
	default:
		a.top().update(in)
	}
	a.own.poll()
	a.host.setCapture(a.top().wantsMouse())
	a.host.setTickRate(a.top().tickRate())
}

// menuInputs work the menus, whatever they are bound to.
var menuInputs = []control.Input{
	control.Mouse1, control.WheelUp, control.WheelDown, control.Enter, control.Escape, control.Space, control.Tab,
	control.ArrowUp, control.ArrowDown, control.ArrowLeft, control.ArrowRight,
}

// pressed reports whether an action's input was just pressed, and takes it.
func (a *app) pressed(in *input, action control.Action) (pressed bool) {
	_, inMenu := a.top().(*menu)
	for _, input := range a.config.Controls.Keys[action] {
		if !inMenu || !slices.Contains(menuInputs, input) {
			pressed = in.take(input) || pressed
		}
	}
	return pressed
}

func (a *app) hotkeys(in *input) {
	if a.pressed(in, control.Fullscreen) {
		a.setFullscreen(!a.host.fullscreen())
	}
	if a.pressed(in, control.FrameStats) {
		a.stats.shown, a.stale = !a.stats.shown, true
	}
}

func (a *app) setFullscreen(on bool) {
	a.change(func(c *config.Config) { c.Fullscreen = on })
	a.host.setDisplay(on, a.config.Vsync)
}

// draw reports false, and leaves the canvas alone, if the picture has not changed.
func (a *app) draw() bool {
	if !a.stale && !a.top().moving() && !a.stats.shown {
		return false
	}
	a.stale = false
	c := a.begin()
	a.top().draw(c)
	c.Opacity = 1
	a.notices.draw(c)
	a.stats.draw(c, a.host)
	return true
}

func (a *app) begin() *paint.Canvas {
	a.canvas.Begin(a.width, a.height, a.scale())
	return &a.canvas
}

// change applies an edit of the settings at once, and saves it.
func (a *app) change(edit func(*config.Config)) {
	before := a.config
	edit(&a.config)
	a.applyConfig()
	if a.configFault != nil {
		a.notify("Changed until you quit. Your config.toml has a fault, so it is not written.")
	} else if err := a.options.Settings.Update(before, a.config); err != nil {
		a.warn("Settings are not saved: " + err.Error())
	}
}

func (a *app) applyConfig() {
	a.canvas.Theme, a.stale = paint.ThemeOf(a.config.Palette), true
	a.sound.SetVolume(a.config.Volume)
	a.words.forget()
}

// terrain returns a level prepared for drawing.
func (a *app) terrain(level *levels.Level) *overlay.Terrain {
	const mostCached = 128
	if a.terrains[level] == nil {
		if len(a.terrains) == mostCached {
			clear(a.terrains)
		}
		a.terrains[level] = overlay.Survey(level)
	}
	return a.terrains[level]
}

// scene returns a fresh scene for a level.
func (a *app) scene(level *levels.Level) *overlay.Scene {
	return &overlay.Scene{Settings: &a.config, Words: &a.words, Terrain: a.terrain(level), Instruments: a.config.Instruments}
}

// builtIn returns a level that ships with the game.
func (a *app) builtIn(id string) *levels.Level {
	level, err := a.career.Catalog.Find(id)
	if err != nil {
		panic(err) // the IDs are constants, and the levels are embedded
	}
	return level
}

// close saves what is in progress before the game ends.
func (a *app) close() {
	a.popTo(1)
	if err := a.career.Book.Flush(); err != nil {
		a.host.report(err.Error() + "\n")
	}
}
