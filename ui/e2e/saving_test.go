//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	devtools "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"wishdir/levels"
)

func TestBrowserKeepsARunInProgress(t *testing.T) {
	b := openBrowser(t)
	// kept runs in one tab until leave ends its page, and looks for the run from the first.
	kept := func(tab *browser, how string, leave func()) {
		t.Helper()
		var played int
		a := b.recorded(func() {
			tab.hold("W")
			tab.waitTicks(tab.ticksIn(1.1)) // long enough to be kept
			tab.release("W")
			played = tab.player().Tick
			leave()
		})
		if a.Level.ID != levels.FieldID || a.Tick() < played {
			t.Errorf("%s kept %d ticks at %s, of at least %d", how, a.Tick(), a.Level.ID, played)
		}
	}
	b.play(levels.FieldID)
	kept(b, "a reload", b.reload)
	b.capture(levels.FieldID)
	b.pause()

	other := b.anotherTab()
	other.play(levels.FieldID)
	kept(other, "closing the tab", func() {
		_, err := send(other, page.Close, cdp.Empty{})
		must(t, err)
	})

	b.load("")
	b.click("Replays")
	b.waitFor("both runs in the list", func(r report) bool { return r.shows("Latest attempts") && strings.Count(r.text(), "Free play") == 2 })
	b.click("Back · Esc")
	b.click("Progress")
	b.waitWords("Free play · Quake")
}

func TestBrowserKeepsTheRunOfADiscardedTab(t *testing.T) {
	b := openBrowser(t)
	b.play(levels.FieldID)
	b.hold("W")
	b.waitTicks(b.ticksIn(1.1))
	b.release("W")
	b.pause()
	played := b.player().Tick
	// A page that is discarded is hidden first, and then hears nothing more.
	ask[bool](b, `Object.defineProperty(document, "hidden", { value: true }); document.dispatchEvent(new Event("visibilitychange"))`)
	if a := b.recorded(func() { b.anotherTab().load("") }); a.Tick() != played {
		t.Errorf("it kept %d ticks of %d", a.Tick(), played)
	}
}

func TestBrowserKeepsOwnLevels(t *testing.T) {
	const (
		floor  = "\n[[solid]]\nbox = [-500, -500, 500, 500]\n"
		first  = "id = \"mine\"\ntitle = \"First draft\"" + floor
		second = "id = \"mine\"\ntitle = \"Second draft\"" + floor
	)
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(800, 600))
	downloads := t.TempDir()
	_, err := send(b, devtools.SetDownloadBehavior, devtools.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	must(t, err)
	stored := func(name string) string { return `localStorage["wishdir/levels/` + name + `"]` }
	openYours := func() report {
		t.Helper()
		b.click("Drills")
		b.click("Yours")
		return b.waitWords("Open a level")
	}
	b.skipWelcome()
	b.load("")

	// The edit has another file name, and takes the place of the first.
	for _, file := range []struct{ name, text, title string }{{"z.toml", first, "First draft"}, {"a.toml", second, "Second draft"}} {
		b.drop(file.name, file.text)
		b.until(fmt.Sprintf("%s?.includes(%q)", stored("z.toml"), file.title))
		b.waitAddress("#drill=mine")
		b.reload()
		b.capture("mine")
		b.pause()
		b.waitWords("Paused · " + file.title)
	}
	b.click("Leave")
	if r := openYours(); !r.shows("Second draft") || r.shows("First draft") {
		t.Error("the list should have only the edit")
	}
	b.look("browser-yours")

	// The version that gave way has buttons too, under the card's.
	b.click("Remove")
	b.waitWords("z.toml leaves this list")
	b.click("Remove it")
	b.waitFor("the list without the old file", func(r report) bool { return r.shows("Second draft") && !r.shows("older version") })

	b.click("Save file")
	b.eventually("the download", func() bool {
		saved, _ := os.ReadFile(filepath.Join(downloads, "z.toml"))
		return string(saved) == second
	})
	b.click("Remove")
	b.click("Remove it")
	b.until("!" + stored("z.toml"))
	b.reload()
	if openYours().shows("draft") {
		t.Error("a removed level is back")
	}
}
