//go:build linux

package e2e

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

var buildSite = sync.OnceValues(func() (string, error) {
	site := filepath.Join(scratch, "site")
	return site, goCommand("run", "./ui/web", "-out", site)
})

// A browser is the static site in Chromium, served plainly from a sub-path.
type browser struct {
	*driver
	ctx       context.Context
	url       string
	downloads *atomic.Int32 // of the game

	x, y     float64 // of the mouse: a move is the difference between two places
	drifting sync.WaitGroup
}

func openBrowser(t *testing.T, flags ...chromedp.ExecAllocatorOption) *browser {
	t.Helper()
	need(t, "chromium")
	site, err := buildSite()
	must(t, err)
	b := &browser{downloads: new(atomic.Int32)}
	files := http.StripPrefix("/some/where/", http.FileServer(http.Dir(site)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, ".wasm") {
			b.downloads.Add(1)
		}
		w.Header().Set("Cache-Control", "no-store") // the page must not rely on its host's caching
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	b.url = server.URL + "/some/where/"

	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath("chromium"), chromedp.Flag("use-angle", "swiftshader"), chromedp.WSURLReadTimeout(timeout)}
	for name := range strings.FieldsSeq("headless enable-unsafe-swiftshader disable-quic no-first-run disable-background-networking disable-component-update disable-sync disable-dev-shm-usage") {
		options = append(options, chromedp.Flag(name, true))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, closeBrowser := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	t.Cleanup(closeBrowser)
	b.openTab(t, allocator, closeBrowser)
	return b
}

// anotherTab opens an empty tab in front, which shares the storage.
func (b *browser) anotherTab() *browser {
	b.t.Helper()
	other := &browser{url: b.url, downloads: b.downloads}
	ctx, giveUp := context.WithCancel(b.ctx)
	b.t.Cleanup(giveUp)
	other.openTab(b.t, ctx, giveUp)
	return other
}

func (b *browser) openTab(t *testing.T, parent context.Context, giveUp func()) {
	t.Helper()
	console := &feed{}
	ctx, closeTab := chromedp.NewContext(parent, chromedp.WithListener(func(event any) { forwardConsole(event, console) }))
	t.Cleanup(closeTab)
	t.Cleanup(b.drifting.Wait)
	b.ctx, b.driver = ctx, newDriver(t, b, console)

	// The tab lives as long as the context of the first call, so that one has a timer.
	defer time.AfterFunc(timeout, giveUp).Stop()
	must(t, chromedp.Do(ctx, chromedp.EmulateViewport(660, 380)))
	b.onEachPage(`window.wishdirEnvironment = { WISHDIR_REPORT: "1" }`)
}

// forwardConsole passes on the lines of the console, where the game's output goes.
func forwardConsole(event any, to *feed) {
	if _, ok := event.(*runtime.EventExecutionContextsCleared); ok {
		to.forget() // the page has gone
	}
	if call, ok := event.(*runtime.EventConsoleAPICalled); ok && len(call.Args) > 0 {
		var line string
		if json.Unmarshal(call.Args[0].Value, &line) == nil {
			to.take(line)
		}
	}
}

// perform runs action with a deadline.
func perform[T any](b *browser, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (b *browser) try(steps ...chromedp.Action[chromedp.Void]) error {
	_, err := perform(b, chromedp.Steps(steps...))
	return err
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, b.try(steps...))
}

// send gives the tab a command of the DevTools protocol, with a deadline.
func send[P, R any](b *browser, command cdp.Command[P, R], params P) (R, error) {
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	return chromedp.Call(ctx, command, params)
}

// ask evaluates expression in the page.
func ask[T any](b *browser, expression string) T {
	b.t.Helper()
	answer, err := perform(b, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return answer
}

// until waits for expression in the page to be true.
func (b *browser) until(expression string) {
	b.t.Helper()
	b.eventually(expression, func() bool { return ask[bool](b, "Boolean("+expression+")") })
}

// onEachPage has script run before the page's own.
func (b *browser) onEachPage(script string) {
	b.t.Helper()
	_, err := send(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(b.t, err)
}

// skipWelcome has each visit begin at the title. A blank page has no storage, and throws.
func (b *browser) skipWelcome() {
	b.t.Helper()
	b.onEachPage(`try { localStorage["wishdir/config.toml"] ??= ""; } catch {}`)
}

// load visits the page afresh, and waits for its first frame.
func (b *browser) load(fragment string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"))
	b.do(chromedp.Navigate(b.url + fragment))
	b.waitStart()
}

// reload is the browser's own, which keeps the address and the history.
func (b *browser) reload() {
	b.t.Helper()
	b.do(chromedp.Reload())
	b.waitStart()
}

func (b *browser) waitStart() {
	b.t.Helper()
	b.until(`document.getElementById("status").hidden`)
	b.waitFor("the first frame", func(r report) bool { return r.Frame > 0 })
	b.waitPicture("browser-start", func(p image.Image) bool { return pixelsOf(p, gainGreen, 0, 0, 1, 1) > 30 })
}

// play loads level, and gives the click that captures the mouse.
func (b *browser) play(level string) {
	b.t.Helper()
	b.load("#drill=" + level)
	b.capture(level)
}

// capture gives the click that an open level waits for.
func (b *browser) capture(level string) {
	b.t.Helper()
	b.click("Click to play")
	b.until("document.pointerLockElement")
	b.waitPlay(level)
}

// pause frees the mouse, as the browser does on Escape.
func (b *browser) pause() {
	b.t.Helper()
	ask[bool](b, "document.exitPointerLock(), true")
	b.waitWords("Paused")
}

// inPage converts the report's pixels to the page's.
func (b *browser) inPage(at textLine) (x, y float64) {
	b.t.Helper()
	density := float64(b.report().Width) / ask[float64](b, "innerWidth")
	return at.X / density, at.Y / density
}

func (b *browser) drop(name, text string) {
	b.t.Helper()
	ask[bool](b, fmt.Sprintf(`{ const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([%q], %q));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true })); }`, text, name))
}

func (b *browser) sendKey(name string, down bool) error {
	event := input.DispatchKeyEventParams{Type: "keyUp", Code: name, Key: name}
	if len(name) == 1 {
		event.Code = "Key" + name
	} else if name == "Shift" {
		event.Code = "ShiftLeft"
	}
	if down {
		event.Type = "rawKeyDown"
	}
	_, err := send(b, input.DispatchKeyEvent, event)
	return err
}

func (b *browser) sendClick(x, y float64) error {
	width, err := perform(b, chromedp.Evaluate[float64]("innerWidth"))
	if err != nil {
		return err
	}
	density := float64(b.report().Width) / width
	b.x, b.y = math.Round(x/density), math.Round(y/density)
	return b.try(chromedp.MouseClickXY(b.x, b.y))
}

// sendMove sends several reports within a frame, as a mouse does. Whatever their
// order, the last one makes the sum right.
func (b *browser) sendMove(counts int) error {
	const parts = 3
	for range parts - 1 {
		b.drift(counts / parts)
	}
	b.drifting.Wait()
	b.x += float64(counts - (parts-1)*(counts/parts))
	return b.try(chromedp.MouseEvent(chromedp.MouseMoved, b.x, b.y))
}

func (b *browser) sendLook(counts int) error {
	b.y += float64(counts)
	return b.try(chromedp.MouseEvent(chromedp.MouseMoved, b.x, b.y))
}

func (b *browser) sendFire() error { return b.try(chromedp.MouseClickXY(b.x, b.y)) }

func (b *browser) sendDrift(counts int) error {
	b.drift(counts)
	return nil
}

// drift does not wait for the answer, which takes a frame: a hand does not either.
func (b *browser) drift(counts int) {
	b.x += float64(counts)
	event := chromedp.MouseEvent(chromedp.MouseMoved, b.x, b.y)
	b.drifting.Go(func() {
		if err := b.try(event); err != nil {
			b.t.Error(err)
		}
	})
}

func (b *browser) screenshot() ([]byte, error) { return perform(b, chromedp.CaptureScreenshot()) }

func (b *browser) newestReplay() ([]byte, error) {
	text, err := perform(b, chromedp.Evaluate[string](`localStorage[Object.keys(localStorage).filter((k) => k.includes("/recent/")).sort().pop()] ?? ""`))
	if err != nil {
		return nil, err
	}
	return base64.StdEncoding.DecodeString(strings.TrimPrefix(text, "base64:"))
}
