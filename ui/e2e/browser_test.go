//go:build linux

package e2e

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/levels"
)

var buildSite = sync.OnceValues(func() (string, error) {
	site := filepath.Join(scratch, "site")
	return site, goCommand("run", "./ui/web", "-out", site)
})

// A browser is the static site in Chromium, served plainly from a sub-path.
type browser struct {
	t   *testing.T
	ctx context.Context
	url string
	x   float64

	sending sync.WaitGroup

	mutex    sync.Mutex
	requests []string
}

func openBrowser(t *testing.T, flags ...chromedp.ExecAllocatorOption) *browser {
	need(t, "chromium")
	site, err := buildSite()
	must(t, err)
	b := &browser{t: t, x: 480}
	files := http.StripPrefix("/some/where/", http.FileServer(http.Dir(site)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		b.mutex.Lock()
		b.requests = append(b.requests, r.URL.Path)
		b.mutex.Unlock()
		w.Header().Set("Cache-Control", "no-store") // the page must not rely on its host's caching
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	b.url = server.URL + "/some/where/"

	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath("chromium"), chromedp.Flag("use-angle", "swiftshader"), chromedp.WSURLReadTimeout(time.Minute)}
	for name := range strings.FieldsSeq("headless enable-unsafe-swiftshader disable-quic no-first-run disable-background-networking disable-component-update disable-sync disable-dev-shm-usage") {
		options = append(options, chromedp.Flag(name, true))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, closeBrowser := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	t.Cleanup(closeBrowser)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(closeTab)
	t.Cleanup(b.sending.Wait)
	b.ctx = ctx
	b.do(chromedp.EmulateViewport(660, 380))
	return b
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

func ask[T any](b *browser, expression string) T {
	b.t.Helper()
	answer, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return answer
}

func (b *browser) until(expression string) {
	b.t.Helper()
	eventually(b.t, expression, func() bool { return ask[bool](b, "Boolean("+expression+")") })
}

func (b *browser) load(fragment string) {
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url+fragment))
	b.until(`document.getElementById("status").hidden`)
	eventually(b.t, "the first frame", func() bool { return pixelsOf(look(b.t, b, "browser-start"), gainGreen, 0, 0, 1, 1) > 30 })
}

func (b *browser) capture() {
	b.do(chromedp.MouseClickXY(b.x, 20))
	b.until("document.pointerLockElement")
	pause(0.7)
}

func (b *browser) key(name string, down bool) {
	event := input.DispatchKeyEventParams{Type: "keyUp", Code: name, Key: name}
	if len(name) == 1 {
		event.Code = "Key" + name
	}
	if down {
		event.Type = "rawKeyDown"
	}
	b.send(func() error {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, event)
		return err
	})
}

// send does not wait for the answer, which takes a frame: a hand does not either.
func (b *browser) send(event func() error) {
	b.sending.Go(func() {
		if err := event(); err != nil {
			b.t.Error(err)
		}
	})
	pause(0.004)
}

func (b *browser) move(counts int) {
	b.x += float64(counts)
	event := chromedp.MouseEvent(chromedp.MouseMoved, b.x, 20)
	b.send(func() error { return chromedp.Do(b.ctx, event) })
}

func (b *browser) screenshot() []byte {
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	must(b.t, err)
	return data
}

func (b *browser) latest() []byte {
	text := ask[string](b, `localStorage[Object.keys(localStorage).filter((k) => k.includes("/recent/")).sort().pop()] ?? ""`)
	data, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(text, "base64:"))
	must(b.t, err)
	return data
}

func (b *browser) drop(name, text string) {
	ask[bool](b, fmt.Sprintf(`{ const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([%q], %q));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true })); }`, text, name))
	pause(1)
}

func (b *browser) downloads() int {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return len(slices.DeleteFunc(slices.Clone(b.requests), func(path string) bool { return !strings.Contains(path, ".wasm") }))
}

func TestDownloadSize(t *testing.T) {
	need(t, "chromium") // without it, nothing else here would build the site
	site, err := buildSite()
	must(t, err)
	packed, _ := filepath.Glob(filepath.Join(site, "*.wasm.gz"))
	info, err := os.Stat(packed[0])
	must(t, err)
	if t.Log(info.Size(), "bytes"); info.Size() > 3_900_000 {
		t.Error("the packed game is over 3.9 MB")
	}
}

func TestBrowserFreePlay(t *testing.T) {
	b := openBrowser(t)
	b.load("#drill=" + levels.FieldID)
	b.capture()
	turnsExactly(t, b)
	// Recorded in WebAssembly and played here, every checksum must match.
	strafes(t, b, "browser-strafe")

	b.do(chromedp.EmulateViewport(400, 300, chromedp.EmulateScale(1.5)))
	pause(1)
	turnsExactly(t, b)

	ask[bool](b, "document.exitPointerLock(), true")
	eventually(t, "the pause menu's green button", func() bool { return pixelsOf(look(t, b, "browser-pause"), gainGreen, 0, 0, 0.5, 0.4) > 1500 })
	tap(b, "Enter")
	b.until("document.pointerLockElement")

	b.load("")
	if foreign := ask[int](b, `performance.getEntriesByType("resource").filter((r) => !r.name.includes(location.host)).length`); b.downloads() != 1 || foreign > 0 {
		t.Errorf("two visits made %d downloads of the game, and %d requests to other hosts", b.downloads(), foreign)
	}
	b.drop("autoexec.cfg", "sensitivity 1.75")
	look(t, b, "browser-import")
	tap(b, "Enter")
	b.until(`localStorage["wishdir/config.toml"]?.includes("sensitivity = 1.75")`)
}

func demonstration(t *testing.T, id string) *game.Attempt {
	catalog, err := levels.BuiltIn()
	must(t, err)
	level, err := catalog.Find(id)
	must(t, err)
	return game.Demonstrate(level, level.Rules(level.Ruleset.Rules()), bot.Learner(), 1)
}

// The viewer opens only if the run plays in the browser exactly as it did here.
func TestBrowserPlaysADesktopLink(t *testing.T) {
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(390, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
	inViewer := func(name string) bool { return pixelsOf(look(t, b, name), gainGreen, 0, 0.94, 0.25, 1) > 300 }
	for _, id := range []string{"quake-final", "promode-final-cpm"} {
		run := demonstration(t, id).Recording(time.Now())
		run.LevelSource = ""
		link, _ := run.Link()
		b.load("#" + link)
		eventually(t, "the viewer", func() bool { return inViewer("browser-phone-viewer") })

		run.Final++
		link, _ = run.Link()
		ask[string](b, fmt.Sprintf("location.hash = %q", link))
		eventually(t, "the refusal", func() bool { return !inViewer("browser-phone-refusal") })
	}
	b.load("")
	if look(t, b, "browser-phone"); !ask[bool](b, "wishdirPage.touchOnly") {
		t.Error("a phone is not told that it cannot play")
	}
}

func TestBrowserPlaysWithoutStorage(t *testing.T) {
	for name, sabotage := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`,
	} {
		t.Run(name, func(t *testing.T) {
			const warningRed = 0xFF6B7A
			b := openBrowser(t)
			b.do(chromedp.EmulateViewport(960, 720))
			_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: sabotage})
			must(t, err)
			b.load("#drill=" + levels.FieldID)
			b.capture()
			b.key("W", true)
			eventually(t, "the warning", func() bool {
				pause(3)
				tap(b, "R")
				pause(0.5)
				return pixelsOf(look(t, b, "browser-storage-"+name), warningRed, 0.3, 0.7, 0.7, 0.9) > 100
			})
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
	if b.downloads() > 0 {
		t.Error("the game was downloaded for nothing")
	}
}
