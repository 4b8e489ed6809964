//go:build linux

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

const shortGap = `title = "Short gap"
ruleset = "vq3"
solid = [{box = [-100, -60, 100, 120]}, {box = [-100, 240, 100, 500]}]
gate = [{box = [-100, 240, 100, 500], when = "landing", above = -18, below = 18}]
`

func TestBrowserShowsALineAndKeepsIt(t *testing.T) {
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(800, 600))
	b.skipWelcome()
	b.load("")
	b.drop("short-gap.toml", shortGap)
	id := b.waitWords("Jump to the marked landing").Player.Level
	b.capture(id)
	b.tap("V")
	b.waitWords("The best so far takes")
	b.click("Stop here")
	b.waitWords("A run and a jump")
	b.look("browser-show-me")
	b.waitStored("lines/")

	b.reload()
	b.capture(id)
	b.tap("V")
	b.click("1. Watch · V")
	b.waitWords("Nobody played it")
}
