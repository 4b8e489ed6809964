package platform

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"syscall/js"

	"wishdir/game/control"
	"wishdir/game/intake"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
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
	fieldWidth // of the canvas, in the display's pixels
	fieldHeight
	fieldTouchX // where the finger came down, in CSS pixels
	fieldTouchY
	fieldFingerX // and where it is now
	fieldFingerY
	fieldFingerDown
	fieldTouches // how often a finger has come down
	fieldTapped  // the latest was lifted again without moving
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

	mouse
	editor
	large     largeFiles
	touchOnly bool

	// What the game has been told of the finger.
	finger  paint.Point
	touches float64
	tapped  bool
}

func (p *platform) open(Setup) (address string) {
	p.page = js.Global().Get("wishdirPage")
	p.shared = p.page.Call("connect", mostReports, intake.LargestLimit())
	p.touchOnly = p.page.Get("touchOnly").Bool()
	return p.page.Call("takeAddress").String()
}

// onClosing has the game save what is in progress when the page is closed or reloaded.
// Discarding a hidden page sends no event, so the game is told of hiding too.
func (w *window) onClosing(save func()) {
	listen(js.Global(), "pagehide", save)
	document := js.Global().Get("document")
	listen(document, "visibilitychange", func() { w.app.SetHidden(document.Get("hidden").Bool()) })
}

func listen(target js.Value, event string, handle func()) {
	target.Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any {
		handle()
		return nil
	}))
}

func (p *platform) interrupted() bool { return false }

func (p *platform) field(i int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(p.bytes[8*i:]))
}

func (p *platform) sampleFrame(_, _ float64) frameSample {
	p.page.Call("poll")
	js.CopyBytesToGo(p.bytes[:], p.shared)
	density := p.field(fieldDensity) // Ebiten's does not follow the page's zoom
	p.gatherMouse(density)
	return frameSample{p.field(fieldNow), displayShape{int(p.field(fieldWidth)), int(p.field(fieldHeight)), density}, p.reports}
}

// complete adds to an update what the page has gathered since the last.
func (p *platform) complete(u *Update) {
	p.addMouse(&u.Input)
	p.addTouch(&u.Input)
	p.addEdits(&u.Input)
	if p.field(fieldWaiting) == 0 {
		return
	}
	files := p.page.Call("takeFiles")
	for i := range files.Length() {
		u.Files = append(u.Files, p.sourceOf(files.Index(i)))
	}
	if len(u.Files) > 0 {
		return
	}
	if address := p.page.Call("takeAddress"); !address.IsNull() {
		u.Address = new(address.String())
	}
}

// addTouch makes a tap a click and a drag a scroll, which is all that a phone needs.
// A whole gesture may fall between two frames, so one update has the finger come
// down, and the next has what it did since.
func (p *platform) addTouch(in *widget.Input) {
	place := func(x, y int) paint.Point { return paint.Pt(p.field(x), p.field(y)) }
	before, density := p.finger, p.field(fieldDensity)
	if touches := p.field(fieldTouches); touches != p.touches {
		p.finger, p.touches, p.tapped = place(fieldTouchX, fieldTouchY), touches, false
		in.Touched, in.Touching = true, true
	} else {
		p.finger = place(fieldFingerX, fieldFingerY)
		in.Touching, in.Drag = p.field(fieldFingerDown) != 0, (p.finger.Y-before.Y)*density
	}
	taps := !in.Touched && !p.tapped && p.field(fieldTapped) != 0
	if taps {
		p.tapped = true
		in.Pressed.Add(control.Mouse1)
	}
	if in.Touched || taps || p.finger != before {
		in.Pointer, in.Moved = paint.Point{}.Step(p.finger, density), true
	}
}

func (p *platform) SetAddress(fragment string, replaces bool) {
	p.page.Call("setAddress", fragment, replaces)
}

func (p *platform) sourceOf(file js.Value) intake.Source {
	name, bytes := file.Get("name").String(), file.Get("bytes")
	if unread := file.Get("unread"); unread.Truthy() {
		return p.large.source(name, unread)
	}
	if bytes.IsNull() {
		err := errors.New(file.Get("fault").String())
		return intake.Source{Name: name, Open: func() (io.ReadCloser, error) { return nil, err }}
	}
	return intake.Bytes(name, bytesOf(bytes))
}

func (p *platform) Focused() bool { return p.field(fieldFocused) != 0 }
func (p *platform) PickFiles()    { p.page.Call("pickFiles") }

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
	return "The link goes on the clipboard, or is shown if the browser refuses that.", nil
}
