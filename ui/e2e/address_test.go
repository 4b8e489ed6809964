//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

func (b *browser) waitAddress(fragment string) {
	b.t.Helper()
	b.until(fmt.Sprintf("location.hash === %q", fragment))
}

// step presses Back if way is −1, and Forward if it is 1.
func (b *browser) step(way int) {
	b.t.Helper()
	ask[bool](b, fmt.Sprintf("setTimeout(() => history.go(%d)), true", way))
}

// paste enters an address that differs from the page's only in its fragment.
func (b *browser) paste(fragment string) {
	b.t.Helper()
	ask[bool](b, fmt.Sprintf("location.assign(%q), true", b.url+fragment))
}

func TestBrowserAddress(t *testing.T) {
	const drill, viewer, title, list = "#drill=run-and-stop", "A BOT'S RUN", "on the real physics", "2. Jump again"
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(800, 600))
	b.skipWelcome()
	shows := func(fragment, words string) {
		t.Helper()
		b.waitWords(words)
		b.waitAddress(fragment)
	}
	inDrill := func() {
		t.Helper()
		shows(drill, "FIRST STEPS 1")
	}
	b.load("")
	b.click("Drills")
	b.click("1. " + builtIn(t, "run-and-stop").Title)
	inDrill()
	b.step(-1)
	shows("", list)
	b.until("!document.pointerLockElement")
	b.step(1)
	inDrill()
	b.reload()
	inDrill()
	b.step(-1)
	shows("", title)

	link, _ := botsRun(t, "quake-final").Link()
	link = "#" + link
	for range 2 {
		b.paste(link)
		shows(link, viewer)
		b.click("Back")
		shows("", title)
	}

	// A bad link leaves the address, and one Back closes its refusal.
	for bad, refusal := range map[string]string{"#run=AAAA": "This link cannot be played", "#drill=nowhere": "That could not be opened"} {
		b.paste(link)
		shows(link, viewer)
		b.paste(bad)
		shows(link, refusal)
		b.step(-1)
		shows(link, viewer)
		b.click("Back")
		shows("", title)
	}

	// The browser may keep the page alive while another is shown.
	b.paste(drill)
	inDrill()
	b.do(chromedp.Navigate(b.url + "elsewhere"))
	b.feed.forget()
	b.step(-1)
	inDrill()

	// A visit that began with a link has the title under it.
	b.load("#run=AAAA")
	shows("", "This link cannot be played")
	b.step(-1)
	shows("", title)
	b.leaveByBack()
}

// leaveByBack presses Back, which must lead to the blank page that came before the visit.
func (b *browser) leaveByBack() {
	b.t.Helper()
	b.step(-1)
	b.waitFor("the page to go", func(r report) bool { return r.Frame == 0 })
	b.until(`location.href === "about:blank"`)
}

func TestBrowserBackClosesMenus(t *testing.T) {
	const title, list = "on the real physics", "2. Jump again"
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(800, 600))
	b.skipWelcome()
	shows := func(words string, step int) {
		t.Helper()
		b.waitWords(words)
		b.until(fmt.Sprintf("history.state?.step === %d", step))
	}
	b.load("")
	steps := ask[int](b, "history.length")
	b.click("Drills")
	shows(list, 1)
	b.step(-1)
	shows(title, 0)
	b.step(1)
	shows(list, 1)
	for range 3 {
		b.tap("Escape")
		shows(title, 0)
		b.click("Drills")
		shows(list, 1)
	}
	if got := ask[int](b, "history.length"); got != steps+1 {
		t.Errorf("the history has %d steps, want %d", got, steps+1)
	}
	b.reload()
	shows(title, 0)
	b.leaveByBack()
}
