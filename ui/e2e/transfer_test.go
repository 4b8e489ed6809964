//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestDesktopCopiesAndPastesALink(t *testing.T) {
	need(t, "xclip")
	link, _ := botsRun(t, "bunny-hop").Link()
	d := openDesktop(t, 96, "#"+link)
	d.click("Copy link")
	d.waitWords("Link copied")
	if copied, err := d.run("xclip", "-o", "-selection", "clipboard"); !strings.HasPrefix(string(copied), "http://127.0.0.1:8080/#"+link[:4]) {
		t.Errorf("the clipboard holds %.60q (%v)", copied, err)
	}
	d.tap("Escape")
	d.waitWords("Free play")
	must(t, d.xdotool("keydown", "ctrl", "keydown", "v"))
	d.waitWords("A BOT'S RUN")
	must(t, d.xdotool("keyup", "v", "keyup", "ctrl"))
}

func TestDesktopOpensAChosenFile(t *testing.T) {
	folder := t.TempDir()
	config := filepath.Join(folder, "autoexec.cfg")
	must(t, os.WriteFile(config, []byte("sensitivity 1.75"), 0o644))
	must(t, os.WriteFile(filepath.Join(folder, "zenity"), []byte("#!/bin/sh\necho "+config), 0o755))
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	link, _ := botsRun(t, "bunny-hop").Link()
	d := openDesktop(t, 96, "#"+link) // which passes the welcome by
	d.waitWords("A BOT'S RUN")
	d.tap("Escape")
	d.click("Settings")
	d.click("Import a config")
	d.waitWords("sensitivity = 1.75")
}

// The page is given Safari's rule: nothing but a gesture's own handler may copy or pick.
func TestBrowserCopiesAndPicksInsideAGesture(t *testing.T) {
	b := openBrowser(t)
	b.skipWelcome()
	b.onEachPage(`{ const guard = () => { if (!["pointerup", "click"].includes(window.event?.type)) throw new Error("refused"); };
		navigator.clipboard.writeText = async (text) => { guard(); window.copied = text; };
		HTMLInputElement.prototype.showPicker = () => { guard(); window.picked = true; }; }`)
	b.do(chromedp.EmulateViewport(900, 560))
	b.load("")
	link, _ := botsRun(t, "bunny-hop").Link()
	ask[bool](b, fmt.Sprintf(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", %q);
		document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })); }`, "Run #2: "+b.url+"#"+link+" thanks\n"))
	b.waitWords("A BOT'S RUN")

	slowClick := func(label, meanwhile string) {
		x, y := b.inPage(b.waitLabel(label))
		b.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		b.waitWords(meanwhile)
		b.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
	slowClick("Copy link", "on the clipboard")
	b.until(`window.copied?.startsWith(location.origin) && !document.getElementById("ask").open`)

	accept := func() {
		at := ask[textLine](b, `{ const box = document.getElementById("ask-do").getBoundingClientRect(); ({ X: box.x + 5, Y: box.y + 5 }); }`)
		b.do(chromedp.MouseClickXY(at.X, at.Y))
	}

	// Outside a gesture, as for a key or in an iframe, the page shows the link and a button.
	ask[bool](b, `wishdirPage.share("drill=x"), true`)
	b.until(`document.getElementById("ask").open && document.getElementById("ask-link").value.endsWith("#drill=x")`)
	b.look("browser-link")
	accept()
	b.until(`!document.getElementById("ask").open`)

	ask[bool](b, `document.getElementById("picker").onclick = (event) => { event.preventDefault(); window.picked = true; }, wishdirPage.pickFiles(), true`)
	b.until(`document.getElementById("ask").open && !window.picked`)
	accept()
	b.until("window.picked")
}
