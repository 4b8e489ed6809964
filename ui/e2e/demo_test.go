//go:build linux

package e2e

import (
	"encoding/base64"
	"fmt"
	"os"
	"testing"
)

func TestBrowserOpensADemoInTheBackground(t *testing.T) {
	run, err := os.ReadFile("../../game/demo/testdata/late.qwd")
	must(t, err)
	b := openBrowser(t)
	b.skipWelcome()
	b.load("")
	// A .qwd is a plain series of records, so copies of it make one with many levels.
	drop := func(copies int) {
		ask[bool](b, fmt.Sprintf(`{ const run = Uint8Array.from(atob(%q), c => c.charCodeAt(0)), dataTransfer = new DataTransfer();
			dataTransfer.items.add(new File(Array(%d).fill(run), "match.qwd"));
			document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true })); }`, base64.StdEncoding.EncodeToString(run), copies))
	}
	const halfAnHour = 225

	drop(halfAnHour)
	first := b.waitWords("Cancel · Esc")
	b.waitFor("more frames of the progress bar", func(r report) bool { return r.shows("Opening") && r.Frame > first.Frame+2 })
	b.tap("Escape")
	b.waitWords("Free play")

	drop(halfAnHour)
	b.waitWords("Cancel · Esc")
	b.look("browser-demo-opening")
	b.waitWords("of air time explained")
	b.waitWords("225 levels")
	b.look("browser-demo")
	b.click("More")
	b.click("Best and worst")
	b.waitWords("WORST")
	b.tap("Enter")
	b.waitWords("is judged")
	b.look("browser-demo-viewer")
}
