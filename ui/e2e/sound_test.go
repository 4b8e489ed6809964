//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"wishdir/levels"
)

// checkJump checks that a jump, which has a sound, is played to its landing.
func checkJump(b *browser) {
	b.t.Helper()
	b.tap("Space")
	b.waitFor("a landing", func(r report) bool { return r.Player.Landings > 0 })
	b.waitTicks(b.ticksIn(0.2))
}

func TestBrowserOverPlainHTTP(t *testing.T) {
	// Only the machine's own address is trusted without HTTPS, so it goes by another name.
	b := openBrowser(t, chromedp.Flag("host-resolver-rules", "MAP wishdir.test 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	b.url = strings.Replace(b.url, "127.0.0.1", "wishdir.test", 1)
	// A sound outlasts a buffer, so it fills one from end to end unless it has gaps.
	b.onEachPage(`{ const copy = AudioBuffer.prototype.copyToChannel;
		AudioBuffer.prototype.copyToChannel = function (samples, ...rest) { window.heard ||= samples[1] !== 0 && samples.at(-1) !== 0; copy.call(this, samples, ...rest); }; }`)
	b.play(levels.FieldID)
	if ask[bool](b, "isSecureContext") {
		t.Fatal("the page is trusted as if it came over HTTPS")
	}
	checkTurning(b.driver)
	checkJump(b)
	// A starved machine may drop a whole sound, so there are more.
	for tries := 0; tries < 20 && !ask[bool](b, "!!window.heard"); tries++ {
		b.tap("Space")
		b.waitTicks(b.ticksIn(1))
	}
	b.until("window.heard")
}

func TestBrowserPlaysWhenSoundThrows(t *testing.T) {
	b := openBrowser(t)
	b.onEachPage(`if (location.search) window[location.search.slice(1)] = function () { window.thrown = true; throw new DOMException("", "NotSupportedError"); }`)
	for _, class := range []string{"AudioContext", "AudioWorkletNode"} {
		b.load("?" + class + "#drill=" + levels.FieldID)
		b.capture(levels.FieldID)
		b.until("window.thrown")
		checkJump(b)
	}
}
