package ui

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/control"
	"wishdir/ui/sound"
)

// A window runs the app in Ebiten's loop. With its platform, it is the app's host.
type window struct {
	platform
	app     *app
	devices devices

	started, quitting bool
	freshFrame        bool // no update has run in this frame yet
	tickRate          int
	lastDrawn         float64
}

// Ebiten polls the system on every frame, drawn or not. Once the picture has
// been still for restSeconds, each frame naps, and input waits that much longer.
const (
	restSeconds = 1
	nap         = 60 * time.Millisecond
)

// Run opens the game, and returns when the player quits.
func Run(options Options) error {
	if ebiten.Monitor() == nil {
		return errors.New("there is no display to open a window on: run it on a desktop, or serve it to a browser with: go run ./ui/web")
	}
	w := &window{}
	w.devices.open()
	w.platform.open(&options)
	w.app = newApp(w, options, sound.Open())

	ebiten.SetWindowTitle("wishdir")
	ebiten.SetWindowIcon(icons())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(480, 360, -1, -1)
	screenWidth, screenHeight := ebiten.Monitor().Size()
	ebiten.SetWindowSize(min(1280, max(screenWidth, 480)), min(720, max(screenHeight, 360)))
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false) // so that a menu at rest is not drawn at all
	// A browser allows fullscreen only in answer to a key or a click.
	w.setDisplay(w.app.config.Fullscreen && !w.traits().browser, w.app.config.Vsync)

	if err := ebiten.RunGame(w); err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("the window failed: %s", reason)
	}
	return nil
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for one pixel to each of the display's. Ebiten calls it once a
// frame, before the frame's updates, so it is also where a frame begins.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	w.app.resize(max(1, int(width*density+0.5)), max(1, int(height*density+0.5)), density)
	if now := w.beginFrame(w.app); w.started {
		w.app.beginFrame(now)
	} else {
		w.app.now = now
	}
	w.freshFrame = true
	return float64(w.app.width), float64(w.app.height)
}

// Update runs one tick.
func (w *window) Update() error {
	if !w.started {
		w.started = true
		w.app.start() // only now can the keys' labels be read
	}
	if b, ok := w.app.top().(*bench); ok {
		b.measure(0, w.update)
	} else {
		w.update()
	}
	if w.quitting || ebiten.IsWindowBeingClosed() {
		w.app.close()
		return ebiten.Termination
	}
	return nil
}

func (w *window) update() {
	in := w.devices.poll()
	w.poll(w.app, in, w.freshFrame)
	w.freshFrame = false
	w.app.update(in)
}

// Draw leaves the screen as it is unless the picture has changed.
func (w *window) Draw(screen *ebiten.Image) {
	draw := func() {
		if w.app.draw() {
			w.app.canvas.Show(screen)
			w.lastDrawn = w.app.now
		} else if w.app.now-w.lastDrawn > restSeconds {
			time.Sleep(nap)
		}
	}
	if b, ok := w.app.top().(*bench); ok {
		b.measure(1, draw)
	} else {
		draw()
	}
}

func (w *window) setTickRate(ticksPerSecond int) {
	if ticksPerSecond != w.tickRate {
		w.tickRate = ticksPerSecond
		ebiten.SetTPS(ticksPerSecond)
	}
}

func (w *window) setDisplay(fullscreen, vsync bool) {
	ebiten.SetFullscreen(fullscreen)
	ebiten.SetVsyncEnabled(vsync)
}

func (w *window) fullscreen() bool          { return ebiten.IsFullscreen() }
func (w *window) rates() (fps, tps float64) { return ebiten.ActualFPS(), ebiten.ActualTPS() }
func (w *window) report(text string)        { fmt.Print(text) }
func (w *window) quit()                     { w.quitting = !w.traits().browser }

func (w *window) keyLabel(input control.Input) string {
	if key, ok := ebitenKey(input); ok && key <= ebiten.KeyTab { // the rest stand for either of two keys
		return ebiten.KeyName(key)
	}
	return ""
}
