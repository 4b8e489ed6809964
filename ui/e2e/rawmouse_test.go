//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"wishdir/levels"
)

// checkCounts checks that the game takes want counts from move.
func checkCounts(d *driver, what string, want float64, move func()) {
	d.t.Helper()
	before := d.report().Mouse
	move()
	d.waitFor(what, func(r report) bool { return r.Mouse != before })
	d.settle() // time for it to count twice
	if got := d.report().Mouse - before; got != want {
		d.t.Errorf("%s arrived as %g counts, want %g", what, got, want)
	}
}

func (d *desktop) pointerX() (x int) {
	d.t.Helper()
	out, err := d.run("xdotool", "getmouselocation")
	must(d.t, err)
	_, err = fmt.Sscanf(string(out), "x:%d", &x)
	must(d.t, err)
	return x
}

func (d *desktop) scalePointer(by string) {
	d.t.Helper()
	_, err := d.run("xinput", "set-prop", "Virtual core XTEST pointer", "Coordinate Transformation Matrix", by, "0", "0", "0", by, "0", "0", "0", "1")
	must(d.t, err)
}

func TestDesktopMouseIsRaw(t *testing.T) {
	need(t, "xinput")
	d := openDesktop(t, 96, "--drill", levels.FieldID)
	d.waitPlay(levels.FieldID)
	checkCounts(d.driver, "a flick wider than the window", 1000, func() { must(t, d.sendMove(1000)) })

	d.scalePointer("2")
	checkCounts(d.driver, "a move of a scaled pointer", -100, func() { must(t, d.sendMove(-100)) })

	d.tap("Escape")
	paused := d.waitFor("the pause menu", func(r report) bool { return r.shows("Paused") && !r.Captured })
	must(t, d.xdotool("mousemove", "100", "5"))
	from := d.pointerX()
	must(t, d.sendMove(100))
	if moved := d.pointerX() - from; moved < 200 {
		t.Errorf("100 counts moved the free pointer by %d, so it is not scaled", moved)
	}
	d.scalePointer("1")
	d.click("Settings")
	d.waitWords("MOUSE MOVEMENT IS RAW")
	if now := d.report().Mouse; now != paused.Mouse {
		t.Errorf("the free mouse gave %g counts", now-paused.Mouse)
	}
}

// A warp moves the cursor and sends no report, as some remote desktops do.
func TestDesktopFallsBackToTheCursor(t *testing.T) {
	d := openDesktop(t, 96, "--drill", levels.FieldID)
	d.waitPlay(levels.FieldID)
	middle := d.pointerX()
	warp := func() { must(t, d.xdotool("mousemove", fmt.Sprint(middle+40), "300")) }
	d.eventually("the cursor to count", func() bool {
		warp()
		d.settle()
		return d.report().Mouse != 0
	})
	checkCounts(d.driver, "a warp", 40, warp)

	d.tap("Escape")
	d.click("Settings")
	d.waitWords("MOUSE MOVEMENT IS NOT RAW")
	must(t, d.sendMove(5))
	d.tap("Down") // a menu at rest is not drawn again
	d.waitWords("MOUSE MOVEMENT IS RAW")
}
