package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wishdir/game/control"
	"wishdir/ui/internal/widget"
	"wishdir/ui/paint"
)

// A mouse holds what the page's script, ui/web/mouse.js, has reported.
type mouse struct {
	wanted  bool
	reports []control.Report
	travel  paint.Point
	notches int
}

// gatherMouse takes in a frame's reports.
func (p *platform) gatherMouse(density float64) {
	p.reports = p.reports[:0]
	for i := range int(p.field(fieldReports)) {
		at := fieldCount + 3*i
		p.reports = append(p.reports, control.Report{Time: p.field(at), Counts: p.field(at + 1)})
		p.travel = p.travel.Step(paint.Pt(p.field(at+1), p.field(at+2)), density)
	}
	p.notches += int(p.field(fieldNotches))
}

// addMouse hands an update what has been gathered since the last.
func (p *platform) addMouse(in *widget.Input) {
	const pixelsPerNotch = 100
	in.Wheel /= pixelsPerNotch
	// Ebiten places the cursor by the density that it saw at the start.
	in.Pointer = paint.Point{}.Step(in.Pointer, p.field(fieldDensity)/ebiten.Monitor().DeviceScaleFactor())
	in.Travel, in.Notches = p.travel, p.notches
	p.travel, p.notches = paint.Point{}, 0
}

// pollCursor has nothing to add to the page's reports.
func (p *platform) pollCursor(displayShape) (travel paint.Point, polled bool) { return travel, false }

func (p *platform) SetCapture(on bool) {
	if on != p.wanted {
		p.wanted = on
		p.page.Call("capture", on)
	}
}

func (p *platform) Captured() bool { return p.wanted && p.field(fieldCaptured) != 0 }
