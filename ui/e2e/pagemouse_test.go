//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"wishdir/levels"
)

const pretendMac = `Object.defineProperty(navigator, "platform", { value: "MacIntel" })`

// Chromium on Linux refuses raw movement.
func TestBrowserCountsIgnoreTheDisplayScale(t *testing.T) {
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(400, 300, chromedp.EmulateScale(1.5)))
	move := func() {
		b.drift(100)
		b.drifting.Wait()
	}
	b.play(levels.FieldID)
	checkCounts(b.driver, "100 CSS pixels at a scale of 1.5", 150, move)

	b.onEachPage(pretendMac)
	b.reload()
	b.capture(levels.FieldID)
	checkCounts(b.driver, "100 points on macOS", 100, move)
}

func TestBrowserWheel(t *testing.T) {
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(400, 300, chromedp.EmulateScale(1.5)))
	b.play(levels.FieldID)
	eighths := func(count int) {
		ask[bool](b, fmt.Sprintf(`Array(%d).fill().map(() => dispatchEvent(new WheelEvent("wheel", { deltaY: 15, wheelDeltaY: -15 }))).length > 0`, count))
	}
	eighths(2)
	b.settle()
	if p := b.player(); p.Tick != 0 { // the first input starts the clock
		t.Errorf("a quarter of a notch jumped: %+v", p)
	}
	eighths(8)
	b.waitFor("a jump by a whole notch", func(r report) bool { return r.Player.Landings == 1 })

	turns := 0
	counts := func(what, events string, want float64) {
		t.Helper()
		turns++
		script := `%s.reduce((sum, event) => sum + wishdirMouse.notchesUp({ timeStamp: %d * 1e7, ...event }), 0)`
		if got := ask[float64](b, fmt.Sprintf(script, events, turns)); got != want {
			t.Errorf("%s: %g notches up, want %g", what, got, want)
		}
	}
	const steps = ".map((step) => ({ deltaY: -step, wheelDeltaY: step }))"
	counts("a plain wheel", "[120, 240, -120]"+steps, 2)
	counts("a high-resolution wheel", "[15, 15, 90, 120]"+steps, 2)
	counts("a page zoomed to 150%", "[80, 80, 160]"+steps, 4)
	counts("a tilted wheel", "[{ deltaX: -120, deltaY: 0, shiftKey: true }]", 0)
	ask[bool](b, pretendMac+" !== null")
	counts("macOS", "[4, 12, 900]"+steps, 3)
	counts("macOS with Shift", "[{ deltaX: 4, deltaY: 0, shiftKey: true }]", -1)
	counts("macOS, sideways", "[{ deltaX: 4, deltaY: 0 }]", 0)
}
