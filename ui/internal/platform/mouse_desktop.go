//go:build !js

package platform

import (
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/rawmouse"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// The cursor jumps when the capture or the window changes, a frame late.
const unsettledFrames = 3

// A mouse is the desktop's, captured or free.
type mouse struct {
	raw       *rawmouse.Source
	capturing bool
	cursor    paint.Point
	shape     windowShape
	unsettled int // frames whose movement is not to be trusted
}

type windowShape struct {
	displayShape
	fullscreen, focused bool
}

func (p *mouse) openMouse() { p.raw = rawmouse.Open() }

// addReports gives a frame the raw movement, and the time by the same clock.
func (p *mouse) addReports(sample *frameSample) {
	sample.reports = p.raw.Reports(p.capturing && p.Focused() && ebiten.IsFocused())
	sample.now = rawmouse.Now()
}

// pollCursor sets how far the captured cursor has travelled, and reports whether
// that turns the view, for want of raw movement. Call it once a frame.
func (p *mouse) pollCursor(in *widget.Input, display displayShape, now float64) (turns bool) {
	if shape := (windowShape{display, ebiten.IsFullscreen(), ebiten.IsFocused()}); shape != p.shape {
		p.shape, p.unsettled = shape, unsettledFrames
	}
	cursor := paint.Pt(ebiten.CursorPositionF())
	travel := cursor.Sub(p.cursor)
	p.cursor, p.unsettled = cursor, max(0, p.unsettled-1)
	switch {
	case p.unsettled > 0 || math.IsNaN(travel.X):
		travel = paint.Point{}
	case runtime.GOOS == "darwin":
		// The layout is in the display's pixels, and so are the system's counts,
		// except on macOS, where they are in points.
		travel = paint.Point{}.Step(travel, 1/display.density)
	}
	if p.capturing {
		in.Travel = travel
	}
	// The free cursor is evidence too, so the choice is made before play begins.
	return p.raw.UseCursor(now, p.Focused() && travel != paint.Point{})
}

// pollWheel sets how far a menu scrolls, and returns the notches turned upwards.
func (p *mouse) pollWheel(in *widget.Input) (notches float64) {
	x, y := ebiten.Wheel()
	in.Wheel, notches = y, y
	if runtime.GOOS == "darwin" {
		in.Wheel, notches = macScroll(x, y, in.Down.Has(control.Shift))
	}
	return notches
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

func (p *mouse) Captured() bool { return p.capturing }
func (p *mouse) Focused() bool  { return p.shape.focused }

var motions = [...]shell.Motion{rawmouse.Untried: shell.MotionUnknown, rawmouse.Raw: shell.MotionRaw, rawmouse.Cursor: shell.MotionAccelerated}

func (p *mouse) Traits() shell.Traits { return shell.Traits{Motion: motions[p.raw.Mode()]} }
