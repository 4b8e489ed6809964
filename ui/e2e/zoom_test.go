//go:build linux

package e2e

import (
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"wishdir/levels"
)

// browserKeys are reloading and zooming, as a keyboard sends them.
var browserKeys = []struct {
	code, key string
	control   bool
}{{"F5", "F5", false}, {"KeyR", "r", true}, {"Equal", "=", true}, {"Minus", "-", true}, {"Digit0", "0", true}}

// checkBrowserKeys checks that the page cancels all of browserKeys if want is set, and else none.
// With no virtual key code, the browser does not act on those that get through.
func checkBrowserKeys(b *browser, want bool) {
	b.t.Helper()
	const controlBit = 2
	key := func(kind input.DispatchKeyEventType, code, key string, modifiers int64) {
		_, err := send(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: key, Modifiers: modifiers})
		must(b.t, err)
	}
	for _, k := range browserKeys {
		var modifiers int64
		if k.control {
			modifiers = controlBit
			key("rawKeyDown", "ControlLeft", "Control", modifiers)
			ask[bool](b, "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))")
		}
		key("rawKeyDown", k.code, k.key, modifiers)
		if got := ask[bool](b, fmt.Sprintf("pressed.%s.defaultPrevented", k.code)); got != want {
			b.t.Errorf("%s is cancelled: %t, want %t", k.code, got, want)
		}
		key("keyUp", k.code, k.key, modifiers)
		if k.control {
			key("keyUp", "ControlLeft", "Control", 0)
		}
	}
}

func TestBrowserKeysAndZoom(t *testing.T) {
	b := openBrowser(t)
	b.onEachPage(`window.pressed = {}; addEventListener("keydown", (event) => { pressed[event.code] = event; }, true)`)
	b.load("#drill=" + levels.FieldID)
	b.waitWords("Click to play") // where other keys capture the mouse
	checkBrowserKeys(b, false)
	b.capture(levels.FieldID)
	checkBrowserKeys(b, true)
	b.pause()
	checkBrowserKeys(b, false)

	for _, display := range []struct {
		name          string
		width, height int64
		density       float64
	}{{"monitor", 660, 380, 2}, {"zoom-in", 528, 304, 2.5}, {"zoom-out", 1320, 760, 0.75}} {
		b.do(chromedp.EmulateViewport(display.width, display.height, chromedp.EmulateScale(display.density)))
		want := image.Pt(int(float64(display.width)*display.density), int(float64(display.height)*display.density))
		// The picture is sharp if nothing between the game and the display scales it.
		b.until(fmt.Sprintf(`((gl) => gl.drawingBufferWidth === %d && gl.drawingBufferHeight === %d)(document.querySelector("canvas").getContext("webgl2"))`, want.X, want.Y))
		b.waitFor("the new size", func(r report) bool { return image.Pt(r.Width, r.Height) == want })
		b.click("Settings")
		b.waitLabel("Back · Esc")
		b.look("browser-" + display.name)
		b.click("Back · Esc")
		b.waitWords("Paused")
	}
}
