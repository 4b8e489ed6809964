// Package platform is the window or the page: it runs an app in Ebiten's loop, polls the devices, and
// passes files and links to and from the system.
package platform

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/control"
	"wishdir/game/store"
	"wishdir/ui/internal/desktop"
	"wishdir/ui/internal/shell"
)

// An App is the game that a window runs.
type App interface {
	Env() *shell.Env
	// Start opens the first screens, once the keys' labels can be read.
	Start()
	// A display frame is BeginFrame at the time now, an Update for each of its ticks, Draw and EndFrame.
	BeginFrame(now float64)
	Update(u *Update)
	// Draw reports false, and leaves the canvas alone, if the picture has not changed.
	Draw() bool
	EndFrame()
	// Timed calls run, which is the given part of a frame.
	Timed(part shell.FramePart, run func())
	// SetHidden says whether the page is now hidden.
	SetHidden(hidden bool)
	// MayClose reports false, once, if closing would lose what cannot be saved. The game then says so.
	MayClose() bool
	Close()
}

// A Setup is what a window needs to know before it opens.
type Setup struct {
	// On desktop, exports go to Store, and links are to Site.
	Store store.Store
	Site  string
	// NewApp makes the game for host. address is the fragment that the page was opened with, or "".
	NewApp func(host shell.Host, address string) App
}

// A window runs the app in Ebiten's loop. With its system, it is the app's host.
type window struct {
	system
	app     App
	devices devices
	latest  Update
	spikes  control.SpikeFilter
	wheel   wheel
	// These two are kept so that no frame allocates a closure.
	runUpdate, runDraw func()
	screen             *ebiten.Image
	// picture is the part of screen that the latest frame was drawn in.
	picture image.Rectangle

	// running says that the app has been made, and started that it has had its first update.
	running, started, quitting bool
	freshFrame                 bool // no update has run in this frame yet
	tickRate                   int
	lastDrawn                  float64
}

// A frameSample is what the system has gathered by the start of a frame.
type frameSample struct {
	now     float64
	display displayShape
	surface image.Point      // the size of what Ebiten draws on, in pixels
	reports []control.Report // of the mouse, valid until the next frame
}

type displayShape struct {
	width, height int     // in pixels
	density       float64 // pixels to one of the system's points
}

// Ebiten polls the system on every frame, drawn or not. Once the picture has
// been still for restSeconds, each frame sleeps for restSleep, and input waits that much longer.
const (
	restSeconds = 1
	restSleep   = 60 * time.Millisecond
)

// Run opens the game, and returns when the player quits.
func Run(setup Setup) error {
	err := run(setup)
	if err != nil {
		desktop.Alert(err)
	}
	return err
}

func run(setup Setup) error {
	if ebiten.Monitor() == nil {
		return errors.New("there is no display to open a window on: run it on a desktop, or serve it to a browser with: go run ./ui/web")
	}
	w := &window{}
	w.devices.open()
	address := w.system.open(setup)
	w.app, w.running = setup.NewApp(w, address), true
	w.runUpdate, w.runDraw = w.update, w.draw
	w.onClosing(w.app.Close)
	env := w.app.Env()

	ebiten.SetWindowTitle("wishdir")
	ebiten.SetWindowIcon(icons())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(480, 360, -1, -1)
	screenWidth, screenHeight := ebiten.Monitor().Size()
	ebiten.SetWindowSize(min(1280, max(screenWidth, 480)), min(720, max(screenHeight, 360)))
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false) // so that a menu at rest is not drawn at all
	// A browser allows fullscreen only in answer to a key or a click.
	w.SetFullscreen(env.Config.Fullscreen && !w.Traits().Browser)
	w.SetVsync(env.Config.Vsync)

	if err := ebiten.RunGame(w); err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("the window failed: %s", reason)
	}
	return nil
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for one pixel to each of the window's or the page's canvas. Ebiten calls it once a
// frame, before the frame's updates, so it is also where a frame begins.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	env, sample := w.app.Env(), w.sampleFrame(width, height)
	env.Display.Resize(max(1, sample.display.width), max(1, sample.display.height), sample.display.density)
	w.addReports(&sample)
	w.feedMouse(sample)
	if w.started {
		w.app.BeginFrame(sample.now)
	} else {
		env.Now = sample.now
	}
	w.freshFrame = true
	return float64(max(1, sample.surface.X)), float64(max(1, sample.surface.Y))
}

// feedMouse passes the reports of sample to the game. Only those that are not raw may hold spikes.
func (w *window) feedMouse(sample frameSample) {
	mouse, raw := &w.app.Env().Mouse, w.Traits().Motion == shell.MotionRaw
	for _, report := range sample.reports {
		if raw {
			mouse.Reported(report.Time, report.Counts)
		} else {
			w.spikes.Pass(report, mouse)
		}
	}
	w.spikes.Flush(sample.now, mouse)
}

// Update runs one tick.
func (w *window) Update() error {
	if !w.started {
		w.started = true
		w.app.Start()
	}
	w.app.Timed(shell.Updating, w.runUpdate)
	asked := w.quitting || ebiten.IsWindowBeingClosed()
	if w.quitting = false; w.interrupted() || asked && w.app.MayClose() {
		w.app.Close()
		return ebiten.Termination
	}
	return nil
}

func (w *window) update() {
	env := w.app.Env()
	w.latest = Update{Input: w.devices.poll()}
	w.addPending(&w.latest)
	in := &w.latest.Input
	w.wheel.press(&in.Buttons, w.pollWheel(in), env.Now)
	if w.freshFrame && w.pollCursor(in, displayShape{env.Display.Width, env.Display.Height, env.Display.Density}, env.Now) {
		env.Mouse.Polled(env.Now, control.Counts{Right: in.Travel.X, Down: in.Travel.Y})
	}
	w.freshFrame = false
	w.app.Update(&w.latest)
	w.showEditor(env.Editing(), env.Display.Scale()/env.Display.Density)
}

// Draw leaves the screen as it is unless the picture has changed.
func (w *window) Draw(screen *ebiten.Image) {
	w.screen = screen
	w.app.Timed(shell.Drawing, w.runDraw)
	w.app.EndFrame()
}

func (w *window) draw() {
	env := w.app.Env()
	level := env.QualityLevel()
	resolution := env.Display.ResolutionAt(level)
	if !w.askResolution(resolution) {
		return // a frame at the old resolution might take long enough to drop ticks
	}
	env.Display.SetDetail(resolution, level > 0)
	if !w.app.Draw() {
		if env.Now-w.lastDrawn > restSeconds && (env.Jobs.Parallel || !env.Jobs.Busy()) {
			time.Sleep(restSleep)
		}
		return
	}
	env.Display.Canvas.Show(w.screen)
	w.picture, w.lastDrawn = image.Rectangle{Max: env.Display.Canvas.Pixels()}, env.Now
}

// DrawFinalScreen stretches a picture of reduced resolution over screen. offscreen keeps its size whatever
// the resolution, so that the cursor's positions, which Ebiten scales by it, do not change.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, place ebiten.GeoM) {
	whole := offscreen.Bounds()
	if w.picture == whole || w.picture.Empty() || !w.picture.In(whole) {
		ebiten.DefaultDrawFinalScreen(screen, offscreen, place)
		return
	}
	// With software graphics, smoothing costs about as much as the smaller picture saves.
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterNearest, Blend: ebiten.BlendCopy}
	options.GeoM.Scale(float64(whole.Dx())/float64(w.picture.Dx()), float64(whole.Dy())/float64(w.picture.Dy()))
	options.GeoM.Concat(place)
	screen.DrawImage(offscreen.SubImage(w.picture).(*ebiten.Image), &options)
}

func (w *window) SetTickRate(ticksPerSecond int) {
	if ticksPerSecond != w.tickRate {
		w.tickRate = ticksPerSecond
		ebiten.SetTPS(ticksPerSecond)
	}
}

func (w *window) SetFullscreen(on bool)     { ebiten.SetFullscreen(on) }
func (w *window) SetVsync(on bool)          { ebiten.SetVsyncEnabled(on) }
func (w *window) Fullscreen() bool          { return ebiten.IsFullscreen() }
func (w *window) Rates() (fps, tps float64) { return ebiten.ActualFPS(), ebiten.ActualTPS() }
func (w *window) Print(text string)         { fmt.Print(text) }
func (w *window) Quit()                     { w.quitting = !w.Traits().Browser }

func (w *window) KeyLabel(input control.Input) string {
	if key, ok := ebitenKey(input); ok && key <= ebiten.KeyTab { // the rest stand for either of two keys
		return ebiten.KeyName(key)
	}
	return ""
}
