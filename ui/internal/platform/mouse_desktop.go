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

// addReports gives sample the raw movement, and the time by the same clock.
func (m *mouse) addReports(sample *frameSample) {
	sample.reports = m.raw.Reports(m.capturing && m.Focused() && ebiten.IsFocused())
	sample.now = rawmouse.Now()
}

// pollCursor sets in.Travel to how far the captured cursor has moved, and reports whether
// that turns the view, as it does when there is no raw movement. Call it once a frame.
func (m *mouse) pollCursor(in *widget.Input, display displayShape, now float64) (turns bool) {
	if shape := (windowShape{display, ebiten.IsFullscreen(), ebiten.IsFocused()}); shape != m.shape {
		m.shape, m.unsettled = shape, unsettledFrames
	}
	cursor := paint.Pt(ebiten.CursorPositionF())
	travel := cursor.Sub(m.cursor)
	m.cursor, m.unsettled = cursor, max(0, m.unsettled-1)
	switch {
	case m.unsettled > 0 || math.IsNaN(travel.X):
		travel = paint.Point{}
	case runtime.GOOS == "darwin":
		// The layout is in the display's pixels, and so are the system's counts,
		// except on macOS, where they are in points.
		travel = paint.Point{}.Step(travel, 1/display.density)
	}
	if m.capturing {
		in.Travel = travel
	}
	// The free cursor also shows whether raw reports come, so that is known before play begins.
	return m.raw.UseCursor(now, m.Focused() && travel != paint.Point{})
}

// pollWheel sets in.Wheel to how far a menu scrolls, and returns the notches turned upwards.
func (m *mouse) pollWheel(in *widget.Input) (notches float64) {
	x, y := ebiten.Wheel()
	in.Wheel, notches = y, y
	if runtime.GOOS == "darwin" {
		in.Wheel, notches = macScroll(x, y, in.Down.Has(control.Shift))
	}
	return notches
}

func (m *mouse) SetCapture(on bool) {
	on = on && m.Focused()
	if on == m.capturing {
		return
	}
	m.capturing, m.unsettled = on, unsettledFrames
	if on {
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	} else {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}

func (m *mouse) Captured() bool { return m.capturing }
func (m *mouse) Focused() bool  { return m.shape.focused }

var motions = [...]shell.Motion{rawmouse.Untried: shell.MotionUnknown, rawmouse.Raw: shell.MotionRaw, rawmouse.Cursor: shell.MotionAccelerated}

func (m *mouse) Traits() shell.Traits { return shell.Traits{Motion: motions[m.raw.Mode()]} }
