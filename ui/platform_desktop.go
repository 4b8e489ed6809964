//go:build !js

package ui

import (
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/store"
	"wishdir/ui/internal/intake"
)

const exportsFolder = "exports"

// A platform is the part of the host that is the desktop's own.
type platform struct {
	store   store.Store
	site    string
	signals chan os.Signal

	mouse
}

func (p *platform) open(options *Options) {
	p.store, p.site = options.Store, options.Site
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

// complete adds dropped files to an update.
func (p *platform) complete(u *update) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	entries, _ := fs.ReadDir(dropped, ".") // whatever could be listed is opened
	for _, entry := range entries {
		u.files = append(u.files, intake.Source{Name: entry.Name(), Open: func() (io.ReadCloser, error) { return dropped.Open(entry.Name()) }})
	}
}

// SetAddress does nothing: a window has none.
func (p *platform) SetAddress(string, bool) {}

// PickFiles is offered only in a browser: here files are dropped on the window.
func (p *platform) PickFiles() {}

func (p *platform) GiveFile(name string, data []byte) (string, error) {
	name = exportsFolder + "/" + name
	return "Saved as " + p.store.Locate(name), p.store.Write(name, data)
}

// GiveLink writes a file, since Ebiten has no clipboard.
func (p *platform) GiveLink(fragment string) (string, error) {
	name := exportsFolder + "/link-" + time.Now().Format("20060102-150405") + ".txt"
	return "The link is in " + p.store.Locate(name), p.store.Write(name, []byte(p.site+"#"+fragment+"\n"))
}
