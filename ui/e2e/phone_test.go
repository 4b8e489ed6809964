//go:build linux

package e2e

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// touch sends one event of a finger, in the page's pixels.
func (b *browser) touch(kind input.DispatchTouchEventType, x, y float64) {
	b.t.Helper()
	points := []*input.TouchPoint{}
	if kind != "touchEnd" {
		points = append(points, &input.TouchPoint{X: x, Y: y})
	}
	_, err := send(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	must(b.t, err)
}

// flick puts a finger down, moves it down the page and lifts it, all between two frames.
func (b *browser) flick(x, y, down float64) {
	b.t.Helper()
	ask[bool](b, fmt.Sprintf(`[["pointerdown", %g], ["pointermove", %g], ["pointerup", %[2]g]].every(([type, clientY]) =>
		document.querySelector("canvas").dispatchEvent(new PointerEvent(type, { pointerType: "touch", pointerId: 99, clientX: %g, clientY, bubbles: true })))`, y, y+down, x))
}

func (b *browser) tapLabel(label string) {
	b.t.Helper()
	x, y := b.inPage(b.waitLabel(label))
	b.flick(x, y, 0)
}

// viewedTick returns the figure beside the viewer's timeline, and where it is.
func viewedTick(r report) (tick int, at textLine) {
	for _, w := range r.Words {
		var seconds float64
		if _, err := fmt.Sscanf(w.Text, "%f s · tick %d", &seconds, &tick); err == nil {
			return tick, w
		}
	}
	return -1, at
}

func TestBrowserOnAPhone(t *testing.T) {
	const density = 2
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(390, 700, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(density)))
	b.load("")
	b.tapLabel("Watch the drills")

	// The page follows the finger, and the card under it is not opened.
	const card = "2. Jump again"
	start := b.waitLabel(card)
	x, y := b.inPage(start)
	scrolled := func(up float64) {
		t.Helper()
		b.waitFor(fmt.Sprint("the list to scroll by ", up), func(r report) bool {
			at, found := r.find(card)
			return found && math.Abs(start.Y-at.Y-up*density) < 1
		})
	}
	b.touch("touchStart", x, y)
	for _, up := range []float64{30, 60} {
		b.touch("touchMove", x, y-up)
		scrolled(up)
	}
	b.touch("touchEnd", 0, 0)
	b.flick(x, y-60, -40)
	scrolled(100)
	b.look("browser-phone-scrolled")

	b.tapLabel(card)
	b.waitAddress("#drill=jump-again")
	b.tapLabel("Pause")
	b.waitLabel("Play")
	tick, figure := viewedTick(b.report())
	_, y = b.inPage(figure)
	moves := func(way int) {
		t.Helper()
		before := tick
		tick, _ = viewedTick(b.waitFor("the timeline to follow", func(r report) bool {
			now, _ := viewedTick(r)
			return now >= 0 && (now-before)*way > 0
		}))
	}
	// Once it is held, the finger may stray from the line.
	b.touch("touchStart", 200, y)
	moves(1)
	b.touch("touchMove", 120, y-60)
	moves(-1)
	b.touch("touchMove", 160, y-60)
	moves(1)
	b.touch("touchEnd", 0, 0)
	b.look("browser-phone-timeline")
	b.tapLabel("Back")
	b.waitLabel(card)
}
