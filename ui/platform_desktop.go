//go:build !js

package ui

import (
	"io/fs"
	"math"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/store"
	"wishdir/levels/textfile"
	"wishdir/ui/paint"
)

const (
	exportsFolder = "exports"
	// The cursor jumps when the capture or the window changes, a frame late.
	unsettledFrames = 3
)

// A platform is the part of the host that is the desktop's own.
type platform struct {
	store store.Store
	site  string
	epoch time.Time

	capturing bool
	cursor    paint.Point
	shape     windowShape
	unsettled int // frames whose movement is not to be trusted
}

type windowShape struct {
	width, height       int
	density             float64
	fullscreen, focused bool
}

func (p *platform) open(options *Options) {
	p.store, p.site, p.epoch = options.Store, options.Site, time.Now()
}

func (p *platform) beginFrame(*app) (now float64) { return time.Since(p.epoch).Seconds() }

// poll adds dropped files to an input and, once a frame, samples the captured mouse.
func (p *platform) poll(a *app, in *input, freshFrame bool) {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		in.files = filesIn(dropped)
	}
	if !freshFrame {
		return
	}
	if shape := (windowShape{a.width, a.height, a.density, ebiten.IsFullscreen(), ebiten.IsFocused()}); shape != p.shape {
		p.shape, p.unsettled = shape, unsettledFrames
	}
	cursor := paint.Pt(ebiten.CursorPositionF())
	if p.unsettled = max(0, p.unsettled-1); p.capturing && p.unsettled == 0 {
		// The layout is in the display's pixels, and so are the system's counts,
		// except on macOS, where they are in points.
		in.shift = cursor.Sub(p.cursor)
		if runtime.GOOS == "darwin" {
			in.shift = paint.Point{}.Step(in.shift, 1/a.density)
		}
		if math.IsNaN(in.shift.X) {
			in.shift = paint.Point{}
		}
	}
	p.cursor = cursor
	a.mouse.Polled(a.now, in.shift.X)
}

func filesIn(dropped fs.FS) (files []givenFile) {
	entries, _ := fs.ReadDir(dropped, ".") // whatever could be listed is opened
	for _, entry := range entries {
		files = append(files, givenFile{entry.Name(), func() ([]byte, error) {
			file, err := dropped.Open(entry.Name())
			if err != nil {
				return nil, err
			}
			defer file.Close()
			return textfile.ReadFrom(entry.Name(), file, store.MaxBytes)
		}})
	}
	return files
}

func (p *platform) setCapture(on bool) {
	if on = on && p.focused(); on == p.capturing {
		return
	}
	p.capturing, p.unsettled = on, unsettledFrames
	if on {
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	} else {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}

func (p *platform) captured() bool { return p.capturing }
func (p *platform) focused() bool  { return p.shape.focused }
func (p *platform) traits() traits { return traits{motion: motionAccelerated} }

// pickFiles is offered only in a browser: here files are dropped on the window.
func (p *platform) pickFiles() {}

func (p *platform) giveFile(name string, data []byte) (string, error) {
	name = exportsFolder + "/" + name
	return "Saved as " + p.store.Locate(name), p.store.Write(name, data)
}

// giveLink writes a file, since Ebiten has no clipboard.
func (p *platform) giveLink(fragment string) (string, error) {
	name := exportsFolder + "/link-" + time.Now().Format("20060102-150405") + ".txt"
	return "The link is in " + p.store.Locate(name), p.store.Write(name, []byte(p.site+"#"+fragment+"\n"))
}
