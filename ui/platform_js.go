package ui

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"syscall/js"

	"wishdir/game/control"
	"wishdir/ui/internal/intake"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
	"wishdir/ui/paint"
)

// The page's script, ui/web/page.js, fills one array of numbers a frame: these
// fields, and then a time and a movement in x and y for each report of the mouse.
const (
	fieldNow = iota
	fieldCaptured
	fieldFocused
	fieldMotion
	fieldNotches
	fieldWaiting // files or an address
	fieldDensity
	fieldFingerX // in CSS pixels, as is the next
	fieldFingerY
	fieldFingerDown
	fieldTouches // how often a finger has come down
	fieldTaps    // and lifted again without moving
	fieldReports
	fieldCount

	mostReports = 1024
)

// A platform is the part of the host that is the browser's own. The page holds
// the pointer lock itself: Ebiten cannot ask for raw movement, and reports a lock
// before it has one.
type platform struct {
	page   js.Value
	shared js.Value // the array, as bytes
	bytes  [8 * (fieldCount + 3*mostReports)]byte

	wanted    bool
	touchOnly bool
	reports   []control.Report
	travel    paint.Point
	notches   int

	finger        paint.Point
	touches, taps float64 // as last seen
}

func (p *platform) open(options *Options) {
	p.page = js.Global().Get("wishdirPage")
	p.shared = p.page.Call("connect", mostReports, intake.LargestLimit())
	p.touchOnly = p.page.Get("touchOnly").Bool()
	options.Link = p.page.Call("takeAddress").String()
}

// onClosing has the game save what is in progress when the page is closed or reloaded.
func (p *platform) onClosing(save func()) {
	js.Global().Call("addEventListener", "pagehide", js.FuncOf(func(js.Value, []js.Value) any {
		save()
		return nil
	}))
}

func (p *platform) interrupted() bool { return false }

func (p *platform) field(i int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(p.bytes[8*i:]))
}

func (p *platform) sampleFrame() frameSample {
	p.page.Call("poll")
	js.CopyBytesToGo(p.bytes[:], p.shared)
	density := p.field(fieldDensity) // Ebiten's does not follow the page's zoom
	p.reports = p.reports[:0]
	for i := range int(p.field(fieldReports)) {
		at := fieldCount + 3*i
		p.reports = append(p.reports, control.Report{Time: p.field(at), Counts: p.field(at + 1)})
		p.travel = p.travel.Step(paint.Pt(p.field(at+1), p.field(at+2)), density)
	}
	p.notches += int(p.field(fieldNotches))
	return frameSample{p.field(fieldNow), density, p.reports}
}

// pollCursor has nothing to add to the page's reports.
func (p *platform) pollCursor(displayShape) (travel paint.Point, polled bool) { return travel, false }

// complete adds to an update what the page has gathered since the last.
func (p *platform) complete(u *update) {
	const pixelsPerNotch = 100
	u.input.Wheel /= pixelsPerNotch
	u.input.Travel, u.input.Notches = p.travel, p.notches
	p.travel, p.notches = paint.Point{}, 0
	p.addTouch(&u.input)
	if p.field(fieldWaiting) == 0 {
		return
	}
	files := p.page.Call("takeFiles")
	for i := range files.Length() {
		u.files = append(u.files, sourceOf(files.Index(i)))
	}
	if len(u.files) > 0 {
		return
	}
	if address := p.page.Call("takeAddress"); !address.IsNull() {
		u.address = new(address.String())
	}
}

// addTouch makes a tap a click and a drag a scroll, which is all that a phone needs.
// The page counts them, since a short tap falls between two frames.
func (p *platform) addTouch(in *widget.Input) {
	finger := paint.Point{}.Step(paint.Pt(p.field(fieldFingerX), p.field(fieldFingerY)), p.field(fieldDensity))
	tapped := p.field(fieldTaps) != p.taps
	in.Touched, in.Touching = p.field(fieldTouches) != p.touches, p.field(fieldFingerDown) != 0
	if in.Touched || tapped || finger != p.finger {
		in.Pointer, in.Moved = finger, true
	}
	if !in.Touched {
		in.Drag = finger.Y - p.finger.Y
	}
	if tapped {
		in.Pressed.Add(control.Mouse1)
	}
	p.finger, p.touches, p.taps = finger, p.field(fieldTouches), p.field(fieldTaps)
}

func (p *platform) SetAddress(fragment string, replaces bool) {
	p.page.Call("setAddress", fragment, replaces)
}

func sourceOf(file js.Value) intake.Source {
	name, bytes := file.Get("name").String(), file.Get("bytes")
	if bytes.IsNull() {
		err := errors.New(file.Get("fault").String())
		return intake.Source{Name: name, Open: func() (io.ReadCloser, error) { return nil, err }}
	}
	data := make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return intake.Bytes(name, data)
}

func (p *platform) SetCapture(on bool) {
	if on != p.wanted {
		p.wanted = on
		p.page.Call("capture", on)
	}
}

func (p *platform) Captured() bool { return p.wanted && p.field(fieldCaptured) != 0 }
func (p *platform) Focused() bool  { return p.field(fieldFocused) != 0 }
func (p *platform) PickFiles()     { p.page.Call("pickFiles") }

func (p *platform) Traits() shell.Traits {
	return shell.Traits{Browser: true, TouchOnly: p.touchOnly, Motion: shell.Motion(p.field(fieldMotion))}
}

func (p *platform) GiveFile(name string, data []byte) (string, error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	p.page.Call("download", name, bytes)
	return "Downloading " + name, nil
}

func (p *platform) GiveLink(fragment string) (string, error) {
	p.page.Call("share", fragment)
	return "The link is in the address bar, and on the clipboard if the browser allows it.", nil
}
