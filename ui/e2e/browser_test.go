//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/replay"
	"wishdir/levels"
)

func TestDownloadSize(t *testing.T) {
	const limit = 6_500_000
	need(t, "chromium") // without it, nothing else here would build the site
	site, err := buildSite()
	must(t, err)
	packed, _ := filepath.Glob(filepath.Join(site, "*.wasm*"))
	if len(packed) != 1 {
		t.Fatalf("the site has %d copies of the game, want 1", len(packed))
	}
	info, err := os.Stat(packed[0])
	must(t, err)
	t.Log(info.Size(), "bytes")
	if info.Size() > limit {
		t.Errorf("the packed game is over %d bytes", limit)
	}
}

func TestBrowserFreePlay(t *testing.T) {
	b := openBrowser(t)
	b.play(levels.FieldID)
	checkTurning(b.driver)
	// Recorded in WebAssembly and played here, every checksum must match.
	checkStrafing(b.driver, "browser-strafe")

	b.resized(func() { b.do(chromedp.EmulateViewport(400, 300, chromedp.EmulateScale(1.5))) })
	b.sensitivity *= 1.5 // the test moves by CSS pixels, and each is now 1.5 counts
	checkTurning(b.driver)

	b.pause()
	b.waitPicture("browser-pause", func(p image.Image) bool { return pixelsOf(p, gainGreen, 0, 0, 0.5, 0.4) > 1500 })
	b.tap("Enter")
	b.until("document.pointerLockElement")
	b.waitPlay(levels.FieldID)

	b.load("")
	foreign := ask[int](b, `performance.getEntriesByType("resource").filter((r) => !r.name.includes(location.host)).length`)
	if downloads := b.downloads.Load(); downloads != 1 || foreign > 0 {
		t.Errorf("two visits made %d downloads of the game, and %d requests to other hosts", downloads, foreign)
	}
	b.drop("autoexec.cfg", "sensitivity 1.75")
	b.waitWords("Import your config")
	b.look("browser-import")
	b.click("Use these settings")
	b.until(`localStorage["wishdir/config.toml"]?.includes("sensitivity = 1.75")`)
}

// botsRun returns a run at a built-in level that is short enough for a link.
func botsRun(t *testing.T, id string) *replay.Run {
	t.Helper()
	level := builtIn(t, id)
	run := game.Demonstrate(level, level.Standard(level.Ruleset), bot.Learner(), 1, nil).Recording(time.Now())
	run.LevelSource = ""
	return run
}

// The viewer opens only if the run plays in the browser exactly as it did here.
func TestBrowserPlaysADesktopLink(t *testing.T) {
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(390, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
	inViewer := func(p image.Image) bool { return pixelsOf(p, gainGreen, 0, 0.94, 0.25, 1) > 300 }
	for _, id := range []string{"quake-final", "promode-final-cpm"} {
		run := botsRun(t, id)
		link, _ := run.Link()
		b.load("#" + link)
		b.waitWords("A BOT'S RUN")
		b.waitPicture("browser-phone-viewer", inViewer)

		run.Final++
		link, _ = run.Link()
		ask[string](b, fmt.Sprintf("location.hash = %q", link))
		b.waitWords("no longer plays as it was recorded")
		b.waitPicture("browser-phone-refusal", func(p image.Image) bool { return !inViewer(p) })
	}
	b.load("")
	b.waitWords("Playing needs a mouse and a keyboard")
	b.look("browser-phone")
}

func TestBrowserPlaysWithoutStorage(t *testing.T) {
	need(t, "chromium")
	for name, sabotage := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`,
	} {
		t.Run(name, func(t *testing.T) {
			b := openBrowser(t)
			b.do(chromedp.EmulateViewport(720, 405)) // too small to be drawn at a lower resolution, which would blur the warning's edge
			b.onEachPage(sabotage)
			b.play(levels.FieldID)
			b.hold("W")
			// A warning lasts some seconds of real time, which a slow screenshot may miss.
			for try := 1; ; try++ {
				b.waitTicks(b.ticksIn(1.1)) // long enough to be kept
				before := b.player().Attempt
				b.tap("R")
				b.waitFor("the warning", func(r report) bool { return r.Player.Attempt != before && r.shows("not saved") })
				if pixelsOf(b.look("browser-storage-"+name), warningRed, 0.3, 0.7, 0.7, 0.9) > 100 {
					break
				}
				if try == mostTries {
					t.Fatal("the warning is reported, but not drawn")
				}
			}
			b.waitTicks(1)
			if !ask[bool](b, `document.getElementById("status").hidden && document.pointerLockElement !== null`) {
				t.Error("play has stopped")
			}
		})
	}
}

func TestBrowserWithoutWebGL(t *testing.T) {
	b := openBrowser(t, chromedp.Flag("disable-3d-apis", true))
	b.do(chromedp.Navigate(b.url))
	b.until(`document.getElementById("words").textContent.includes("needs WebGL")`)
	if b.downloads.Load() > 0 {
		t.Error("the game was downloaded for nothing")
	}
}

func TestBrowserThatCannotUnpack(t *testing.T) {
	b := openBrowser(t)
	b.onEachPage(`delete window.DecompressionStream`)
	b.do(chromedp.Navigate(b.url))
	b.until(`document.getElementById("words").textContent.includes("too old")`)
	if b.downloads.Load() > 0 {
		t.Error("the game was downloaded for nothing")
	}
}
