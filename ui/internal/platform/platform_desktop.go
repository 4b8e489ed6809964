//go:build !js

package platform

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/store"
	"wishdir/ui/internal/widget"
)

// A platform is the part of the host that is the desktop's own.
type platform struct {
	store   store.Store
	site    string
	signals chan os.Signal
	answer  chan Arrival // nil unless the system has been asked something

	mouse
}

func (p *platform) open(setup Setup) (address string) {
	p.store, p.site = setup.Store, setup.Site
	return ""
}

// onClosing has the game end properly when the system asks it to, as when its window is closed.
func (p *platform) onClosing(func()) {
	p.signals = make(chan os.Signal, 1)
	signal.Notify(p.signals, os.Interrupt, syscall.SIGTERM)
}

func (p *platform) interrupted() bool { return len(p.signals) > 0 }

// sampleFrame takes the window's size in the system's points.
func (p *platform) sampleFrame(width, height float64) frameSample {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	return frameSample{display: displayShape{int(width*density + 0.5), int(height*density + 0.5), density}}
}

// SetAddress does nothing: a window has none.
func (p *platform) SetAddress(string, bool) {}

// showEditor does nothing: a window is sent composed letters, and the game edits the line itself.
func (p *platform) showEditor(*widget.Text, float64) {}
