//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"wishdir/game/progress"
	"wishdir/game/store"
	"wishdir/levels"
)

// fillStorage is a script that leaves room for only so many characters in local storage, under a key of another program's.
const fillStorage = `{ let size = 0; localStorage.removeItem("other");
	for (let step = 1 << 23; step >= 1; step >>= 1) try { localStorage.other = "x".repeat(size + step); size += step; } catch {}
	localStorage.other = "x".repeat(size - %d); true }`

// exportOf returns an export of count attempts at the gap course.
func exportOf(t *testing.T, count int) []byte {
	book, err := progress.Open(store.Memory{})
	must(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range count {
		book.Note(progress.Entry{When: time.Unix(1.7e9+int64(100*i+random.IntN(90)), 0), Level: "gaps.quake", Identity: 1, Score: new(20 + random.Float64()), LowerIsBest: true, Counts: true})
	}
	data, err := book.Export(nil)
	must(t, err)
	return data
}

func TestBrowserMovesOlderPacksAndOffersAnExportWhenAllIsFull(t *testing.T) {
	b := openBrowser(t)
	b.do(chromedp.EmulateViewport(800, 600))
	b.skipWelcome()
	b.load("")
	file := exportOf(t, 5000) // which packs into several times the room that is left
	ask[bool](b, fmt.Sprintf(fillStorage, 20_000))
	b.dropPadded("mine.json", file, 0)
	b.click("Add it to mine")
	b.waitWords("New results: 5000")

	b.onEachPage(`IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }`)
	b.load("")
	b.dropPadded("mine.json", file, 0)
	b.waitWords("you have every one of these attempts")
	b.play(levels.FieldID)
	ask[bool](b, fmt.Sprintf(fillStorage, 0))
	b.hold("W")
	b.waitTicks(b.ticksIn(1.1))
	b.release("W")
	b.restart()
	b.waitWords("storage is full")
	b.pause()
	b.waitWords("Not everything is saved")
	b.look("browser-unsaved")
	ask[bool](b, `localStorage.removeItem("other"), true`)
	b.click("Try again")
	b.waitWords("Everything is saved now")
}
