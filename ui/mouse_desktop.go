//go:build !js

package ui

import (
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/ui/internal/shell"
	"wishdir/ui/paint"
)

// The cursor jumps when the capture or the window changes, a frame late.
const unsettledFrames = 3

// A mouse is the desktop's, captured or free.
type mouse struct {
	capturing bool
	cursor    paint.Point
	shape     windowShape
	unsettled int // frames whose movement is not to be trusted
}

type windowShape struct {
	displayShape
	fullscreen, focused bool
}

// pollCursor returns how far the captured mouse has moved. Call it once a frame.
func (p *mouse) pollCursor(display displayShape) (travel paint.Point, polled bool) {
	if shape := (windowShape{display, ebiten.IsFullscreen(), ebiten.IsFocused()}); shape != p.shape {
		p.shape, p.unsettled = shape, unsettledFrames
	}
	cursor := paint.Pt(ebiten.CursorPositionF())
	travel, p.cursor, p.unsettled = cursor.Sub(p.cursor), cursor, max(0, p.unsettled-1)
	switch {
	case !p.capturing || p.unsettled > 0 || math.IsNaN(travel.X):
		return paint.Point{}, true
	case runtime.GOOS == "darwin":
		// The layout is in the display's pixels, and so are the system's counts,
		// except on macOS, where they are in points.
		return paint.Point{}.Step(travel, 1/display.density), true
	}
	return travel, true
}

func (p *mouse) SetCapture(on bool) {
	on = on && p.Focused()
	if on == p.capturing {
		return
	}
	p.capturing, p.unsettled = on, unsettledFrames
	if on {
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	} else {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}

func (p *mouse) Captured() bool       { return p.capturing }
func (p *mouse) Focused() bool        { return p.shape.focused }
func (p *mouse) Traits() shell.Traits { return shell.Traits{Motion: shell.MotionAccelerated} }
