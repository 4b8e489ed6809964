//go:build linux

package e2e

import (
	"math"
	"testing"

	"wishdir/game/coach/shot"
	"wishdir/levels"
)

func TestDesktopRocketJump(t *testing.T) {
	d := openDesktop(t, 96, "--drill", levels.FieldID)
	d.waitPlay(levels.FieldID)
	checkRocketJump(d.driver, "desktop-rocket")
}

func TestBrowserRocketJump(t *testing.T) {
	b := openBrowser(t)
	b.play(levels.FieldID)
	checkRocketJump(b.driver, "browser-rocket")
}

// checkRocketJump takes a launcher in free play, and checks that degrees down = counts × sensitivity × m_pitch, and that a jump and
// a click then make a rocket jump. It keeps pictures under name.
func checkRocketJump(d *driver, name string) {
	d.t.Helper()
	const strokes, counts, mousePitch = 10, 100, 0.022
	d.tap("T")
	d.click("Rocket launcher · 1")
	d.tap("T")
	d.waitPlay(levels.FieldID)
	for range strokes {
		before := d.report().text()
		must(d.t, d.device.sendLook(counts))
		d.waitFor("the view to sink", func(r report) bool { return r.text() != before })
	}
	d.waitWords("66° down")
	d.look(name + "-aim")
	a := d.recorded(func() {
		d.hold("Space")
		must(d.t, d.device.sendFire())
		d.release("Space")
		d.waitWords("not ready")
		d.look(name + "-blast")
		d.waitTicks(d.ticksIn(1.5))
		d.restart()
	})
	shots := shot.Find(shot.RunOf(a, 0))
	if len(shots) != 1 {
		d.t.Fatalf("%d shots, want 1", len(shots))
	}
	d.t.Log(shots[0].Facts())
	if s, want := shots[0], strokes*counts*d.sensitivity*mousePitch; math.Abs(s.Pitch-want) > 0.01 || s.Jump != shot.Jumped || s.Push == 0 {
		d.t.Errorf("%s Want a rocket jump at %g°", s.Facts(), want)
	}
}
