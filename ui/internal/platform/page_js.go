package platform

import (
	"encoding/binary"
	"math"
	"syscall/js"

	"wishdir/game/intake"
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
	fieldWidth // of the page, in the display's pixels
	fieldHeight
	fieldResolution // the share of those that the canvas has
	fieldCanvasWidth
	fieldCanvasHeight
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

// A page is the page's script, and what it last wrote in the array.
type page struct {
	script js.Value
	shared js.Value // the array, as bytes
	bytes  [8 * (fieldCount + 3*mostReports)]byte
}

func connectPage() *page {
	script := js.Global().Get("wishdirPage")
	return &page{script: script, shared: script.Call("connect", mostReports, intake.LargestLimit())}
}

// poll has the script fill the array, and copies it.
func (p *page) poll() {
	p.script.Call("poll")
	js.CopyBytesToGo(p.bytes[:], p.shared)
}

// field returns the number at index i of the array, as of the last poll.
func (p *page) field(i int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(p.bytes[8*i:]))
}
