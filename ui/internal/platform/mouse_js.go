package platform

import (
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/control"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A mouse holds what the page's script, ui/web/mouse.js, has reported.
type mouse struct {
	page    *page
	wanted  bool
	reports []control.Report
	travel  paint.Point
	notches float64 // upwards
	mac     bool
}

func newMouse(p *page) mouse {
	return mouse{page: p, mac: strings.HasPrefix(js.Global().Get("navigator").Get("platform").String(), "Mac")}
}

func (m *mouse) motion() shell.Motion { return shell.Motion(m.page.field(fieldMotion)) }

// gather takes in a frame's reports. density is the display's pixels to a CSS pixel.
func (m *mouse) gather(density float64) {
	// Movement that is not raw is in CSS pixels. The system's counts are in the
	// display's, except on macOS, where they are in points.
	countsPerUnit := density
	if m.mac || m.motion() == shell.MotionRaw {
		countsPerUnit = 1
	}
	m.reports = m.reports[:0]
	for i := range int(m.page.field(fieldReports)) {
		at := fieldCount + 3*i
		counts := control.Counts{Right: m.page.field(at+1) * countsPerUnit, Down: m.page.field(at+2) * countsPerUnit}
		m.reports = append(m.reports, control.Report{Time: m.page.field(at), Counts: counts})
		m.travel = m.travel.Step(paint.Pt(m.page.field(at+1), m.page.field(at+2)), density)
	}
	m.notches += m.page.field(fieldNotches)
}

// addTo sets in.Travel to the movement that has been gathered since the last update.
func (m *mouse) addTo(in *widget.Input) {
	// Ebiten places the cursor by the density that it saw at the start.
	in.Pointer = paint.Point{}.Step(in.Pointer, m.page.field(fieldDensity)/ebiten.Monitor().DeviceScaleFactor())
	in.Travel, m.travel = m.travel, paint.Point{}
}

// pollWheel sets in.Wheel to how far a menu scrolls, and returns the notches turned upwards.
func (m *mouse) pollWheel(in *widget.Input) (notches float64) {
	const pixelsPerNotch = 100
	_, pixels := ebiten.Wheel()
	in.Wheel, notches, m.notches = pixels/pixelsPerNotch, m.notches, 0
	return notches
}

// addReports and pollCursor have nothing to add to the page's reports.
func (m *mouse) addReports(*frameSample)                                      {}
func (m *mouse) pollCursor(*widget.Input, displayShape, float64) (turns bool) { return false }

func (m *mouse) SetCapture(on bool) {
	if on != m.wanted {
		m.wanted = on
		m.page.script.Call("capture", on)
	}
}

func (m *mouse) Captured() bool { return m.wanted && m.page.field(fieldCaptured) != 0 }
