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
	wanted  bool
	reports []control.Report
	travel  paint.Point
	notches float64 // upwards
	mac     bool
}

func (p *platform) openMouse() {
	p.mac = strings.HasPrefix(js.Global().Get("navigator").Get("platform").String(), "Mac")
}

// gatherMouse takes in a frame's reports.
func (p *platform) gatherMouse(density float64) {
	// Movement that is not raw is in CSS pixels. The system's counts are in the
	// display's, except on macOS, where they are in points.
	countsPerUnit := density
	if p.mac || p.Traits().Motion == shell.MotionRaw {
		countsPerUnit = 1
	}
	p.reports = p.reports[:0]
	for i := range int(p.field(fieldReports)) {
		at := fieldCount + 3*i
		p.reports = append(p.reports, control.Report{Time: p.field(at), Counts: p.field(at+1) * countsPerUnit})
		p.travel = p.travel.Step(paint.Pt(p.field(at+1), p.field(at+2)), density)
	}
	p.notches += p.field(fieldNotches)
}

// addMouse hands an update what has been gathered since the last.
func (p *platform) addMouse(in *widget.Input) {
	// Ebiten places the cursor by the density that it saw at the start.
	in.Pointer = paint.Point{}.Step(in.Pointer, p.field(fieldDensity)/ebiten.Monitor().DeviceScaleFactor())
	in.Travel, p.travel = p.travel, paint.Point{}
}

// pollWheel sets how far a menu scrolls, and returns the notches turned upwards.
func (p *platform) pollWheel(in *widget.Input) (notches float64) {
	const pixelsPerNotch = 100
	_, pixels := ebiten.Wheel()
	in.Wheel, notches, p.notches = pixels/pixelsPerNotch, p.notches, 0
	return notches
}

// addReports and pollCursor have nothing to add to the page's reports.
func (p *platform) addReports(*frameSample)                                      {}
func (p *platform) pollCursor(*widget.Input, displayShape, float64) (turns bool) { return false }

func (p *platform) SetCapture(on bool) {
	if on != p.wanted {
		p.wanted = on
		p.page.Call("capture", on)
	}
}

func (p *platform) Captured() bool { return p.wanted && p.field(fieldCaptured) != 0 }
