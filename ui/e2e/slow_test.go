//go:build linux

package e2e

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/chromedp/chromedp"

	"wishdir/game/practice"
	"wishdir/levels"
)

// While window.stalled is set, each frame takes long enough to drop ticks, on any computer.
const stallFrames = `{
	const request = requestAnimationFrame;
	window.requestAnimationFrame = (draw) => request((time) => {
		for (const end = performance.now() + 150; window.stalled && performance.now() < end;);
		draw(time);
	});
}`

func TestBrowserOnASlowComputer(t *testing.T) {
	b := openBrowser(t)
	waitCanvas := func(width, height int) {
		t.Helper()
		b.until(fmt.Sprintf(`((gl) => gl.drawingBufferWidth === %d && gl.drawingBufferHeight === %d)(document.querySelector("canvas").getContext("webgl2"))`, width, height))
	}
	b.do(chromedp.EmulateViewport(960, 720, chromedp.EmulateScale(1.5)))
	b.sensitivity *= 1.5 // the test moves by CSS pixels
	b.onEachPage(stallFrames)
	b.load("#drill=" + levels.FieldID)
	b.waitWords("Click to play")
	ask[bool](b, "window.stalled = true")

	waitCanvas(720, 540) // before any attempt
	if at := b.waitLabel("Click to play"); math.Hypot(at.X-720, at.Y-540) > 2 {
		t.Errorf("the middle of the screen has moved to %g, %g", at.X, at.Y)
	}
	b.capture(levels.FieldID)
	b.tap("F3")
	b.waitWords("50% resolution, no effects")
	checkTurning(b.driver)

	b.hold("W")
	b.waitWords("the computer could not keep up")
	b.release("W")
	playerInPlace := func(p image.Image) bool { return pixelsOf(p, textWhite, 0.48, 0.64, 0.52, 0.70) > 500 }
	b.waitPicture("browser-slow-play", playerInPlace)

	b.pause()
	b.waitWords(practice.ComputerTooSlow)
	waitCanvas(1440, 1080)
	b.look("browser-slow-pause")
	b.click("Resume")
	b.waitPlay(levels.FieldID)
	waitCanvas(720, 540)
}
