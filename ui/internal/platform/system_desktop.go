//go:build !js

package platform

import (
	"image"
	"os"
	"os/signal"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/store"
	"wishdir/ui/internal/rawmouse"
	"wishdir/ui/internal/widget"
)

// A system is the part of the host that is the desktop's own.
type system struct {
	store   store.Store
	site    string
	signals chan os.Signal
	answer  chan Arrival // nil unless the system has been asked something

	mouse
}

// open returns no address: a window has none.
func (s *system) open(setup Setup) (address string) {
	s.store, s.site = setup.Store, setup.Site
	s.mouse.raw = rawmouse.Open()
	return ""
}

// onClosing has the game end properly when the system asks it to, as when its window is closed.
func (s *system) onClosing(func()) {
	s.signals = make(chan os.Signal, 1)
	signal.Notify(s.signals, os.Interrupt, syscall.SIGTERM)
}

// interrupted reports whether a signal has asked the game to end.
func (s *system) interrupted() bool { return len(s.signals) > 0 }

// sampleFrame takes the window's width and height in the system's points.
func (s *system) sampleFrame(width, height float64) frameSample {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	size := image.Pt(int(width*density+0.5), int(height*density+0.5))
	return frameSample{display: displayShape{size.X, size.Y, density}, surface: size}
}

// askResolution reports true: a window can show a picture of any resolution at once.
func (s *system) askResolution(float64) (ready bool) { return true }

// SetHistory does nothing: a window has none.
func (s *system) SetHistory([]string) {}

// showEditor does nothing: a window is sent composed letters, and the game edits the line itself.
func (s *system) showEditor(*widget.Text, float64) {}
