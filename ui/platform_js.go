package ui

import (
	"encoding/binary"
	"fmt"
	"math"
	"syscall/js"

	"wishdir/game/control"
	"wishdir/game/store"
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
	spikes    control.SpikeFilter
	shift     paint.Point
	notches   int
}

func (p *platform) open(options *Options) {
	p.page = js.Global().Get("wishdirPage")
	p.shared = p.page.Call("connect", mostReports, store.MaxBytes)
	p.touchOnly = p.page.Get("touchOnly").Bool()
	options.Link = p.page.Call("takeAddress").String()
}

func (p *platform) field(i int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(p.bytes[8*i:]))
}

func (p *platform) beginFrame(a *app) (now float64) {
	p.page.Call("poll")
	js.CopyBytesToGo(p.bytes[:], p.shared)
	for i := range int(p.field(fieldReports)) {
		at := fieldCount + 3*i
		p.spikes.Pass(control.Report{Time: p.field(at), Counts: p.field(at + 1)}, &a.mouse)
		p.shift = p.shift.Step(paint.Pt(p.field(at+1), p.field(at+2)), a.density)
	}
	p.spikes.Flush(p.field(fieldNow), &a.mouse)
	p.notches += int(p.field(fieldNotches))
	return p.field(fieldNow)
}

// poll adds to an input what the page has gathered since the last.
func (p *platform) poll(_ *app, in *input, _ bool) {
	const pixelsPerNotch = 100
	in.wheel /= pixelsPerNotch
	in.shift, in.Notches = p.shift, p.notches
	p.shift, p.notches = paint.Point{}, 0
	if p.field(fieldWaiting) == 0 {
		return
	}
	files := p.page.Call("takeFiles")
	for i := range files.Length() {
		in.files = append(in.files, fileOf(files.Index(i)))
	}
	if len(in.files) == 0 {
		in.address = p.page.Call("takeAddress").String()
	}
}

func fileOf(file js.Value) givenFile {
	name, bytes := file.Get("name").String(), file.Get("bytes")
	if bytes.IsNull() {
		err := fmt.Errorf("%s: %s", name, file.Get("fault").String())
		return givenFile{name, func() ([]byte, error) { return nil, err }}
	}
	data := make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return givenFile{name, func() ([]byte, error) { return data, nil }}
}

func (p *platform) setCapture(on bool) {
	if on != p.wanted {
		p.wanted = on
		p.page.Call("capture", on)
	}
}

func (p *platform) captured() bool { return p.wanted && p.field(fieldCaptured) != 0 }
func (p *platform) focused() bool  { return p.field(fieldFocused) != 0 }
func (p *platform) pickFiles()     { p.page.Call("pickFiles") }

func (p *platform) traits() traits {
	return traits{browser: true, touchOnly: p.touchOnly, motion: motion(p.field(fieldMotion))}
}

func (p *platform) giveFile(name string, data []byte) (string, error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	p.page.Call("download", name, bytes)
	return "Downloading " + name, nil
}

func (p *platform) giveLink(fragment string) (string, error) {
	p.page.Call("share", fragment)
	return "The link is in the address bar, and on the clipboard if the browser allows it.", nil
}
