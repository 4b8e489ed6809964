//go:build linux

package e2e

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"wishdir/levels/maps/maptest"
)

// dropPadded drops the file name, which holds data and then padding zero bytes.
func (b *browser) dropPadded(name string, data []byte, padding int) {
	b.t.Helper()
	ask[bool](b, fmt.Sprintf(`{ const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.from(atob(%q), c => c.charCodeAt(0)), new Uint8Array(%d)], %q));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true })); }`, base64.StdEncoding.EncodeToString(data), padding, name))
}

// walkOnMap starts from the page that says what does not work on the map.
func (b *browser) walkOnMap() {
	b.t.Helper()
	b.waitWords("stay shut")
	b.click("Play")
	b.walk()
}

// startOnMap waits for a map to open, and takes the mouse.
func (b *browser) startOnMap() {
	b.t.Helper()
	id := b.waitFor("the map", func(r report) bool { return strings.HasPrefix(r.Player.Level, "map-") }).Player.Level
	must(b.t, b.sendClick(400, 300)) // on a slow machine, the last click is too old to capture the mouse
	b.waitPlay(id)
}

// walk takes a few steps on the map that is opening.
func (b *browser) walk() {
	b.t.Helper()
	b.startOnMap()
	from := b.player().place()
	b.hold("W")
	b.waitFor("a few steps", func(r report) bool { return r.Player.place().Sub(from).Len2D() > 50 })
	b.release("W")
}

// countMaps is a script after which kept() gives how many maps the browser keeps, once that is known.
const countMaps = `{ const task = wishdirMaps.list(); window.kept = () => task.value?.length; true }`

func TestBrowserKeepsAMapApartFromProgress(t *testing.T) {
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(800, 600))
	b.skipWelcome()
	b.load("")
	// Both are large: the archive is read in parts, and the map would not fit in local storage.
	hall := append(maptest.Sample(maptest.BSP29), make([]byte, 6<<20)...)
	b.dropPadded("pak0.pak", maptest.Pak(map[string][]byte{"maps/hall.bsp": hall}), 40<<20)
	b.walkOnMap()
	b.look("browser-map")
	id := b.player().Level

	b.reload()
	b.capture(id)
	if used := ask[int](b, `JSON.stringify(localStorage).length`); used > 20_000 {
		t.Errorf("local storage holds %d letters", used)
	}
	b.pause()
	ask[bool](b, `localStorage.removeItem("wishdir/maps.json"), true`)
	b.load("")
	b.click("Drills")
	b.click("Maps")
	b.waitWords("The Test Hall")
	b.waitFor("its picture", func(r report) bool { return !r.shows("Reading the map") })
	b.look("browser-maps-tab")
	b.click("Remove")
	b.click("Remove it")
	b.waitWords("Practise the jumps")
	b.eventually("the map to be deleted", func() bool {
		ask[bool](b, countMaps)
		b.until(`kept() !== undefined`)
		return ask[int](b, `kept()`) == 0
	})
}

func TestBrowserKeepsARaceAndItsResult(t *testing.T) {
	const route = "race_route_add_start\nrace_add_route_node 0 64 24 0 90\nrace_add_route_node 0 300 24 0 0\nrace_set_route_name Dash a\nrace_route_add_end"
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(800, 600))
	b.skipWelcome()
	b.load("")
	b.dropPadded("hall.route", []byte(route), 0)
	b.click("Carry on")
	b.dropPadded("hall.bsp", maptest.Sample(maptest.BSP29), 0)
	b.walk() // a race has no doors, so its page has nothing to say
	id := b.player().Level
	b.look("browser-race")
	b.hold("W")
	b.waitWords("Finished")
	b.release("W")

	b.reload()
	b.capture(id)
	b.waitWords("hall: Dash")
	b.look("browser-race-again")
	b.pause()
	b.load("")
	b.click("Progress")
	b.waitWords("hall: Dash · QuakeWorld")
}

func TestBrowserRidesALiftToALauncher(t *testing.T) {
	hall := maptest.Hall(maptest.BSP29)
	hall.Entities[0].Keys["origin"] = "384 960 32" // the start, on the lift
	hall.Entities = append(hall.Entities, maptest.Entity{Keys: map[string]string{"classname": "weapon_rocketlauncher", "origin": "384 1110 128"}})
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(800, 600))
	b.skipWelcome()
	b.load("")
	b.dropPadded("hall.bsp", hall.Bytes(maptest.BSP29), 0)
	b.waitWords("1 lift and the rocket launcher")
	b.click("Play")
	b.startOnMap()
	b.tap("Space")
	b.waitTicks(b.ticksIn(2))
	b.look("browser-lift")
	b.hold("W")
	b.waitWords("ROCKET")
	b.release("W")
	b.look("browser-pickup")
}

func TestBrowserPlaysAMapThatItCannotKeep(t *testing.T) {
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(800, 600))
	b.skipWelcome()
	b.onEachPage(`IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }`)
	b.load("")
	b.dropPadded("hall.bsp", maptest.Sample(maptest.IBSP), 0)
	b.waitWords("storage is full")
	b.walkOnMap()
}
