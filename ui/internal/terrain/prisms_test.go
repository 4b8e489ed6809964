package terrain

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/config"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

func TestABridgeIsAFloorFromOnItAndHidesNothingFromUnderIt(t *testing.T) {
	const ground, crate = "solid = [{box = [-400, -400, 400, 400]},", "{box = [120, -60, 200, 20], top = 32},"
	const bridge = "{box = [-400, -100, 400, 100], bottom = 112, top = 128}]"
	under, on := shoot(t, ground+crate+bridge), shoot(t, "start = {z = 128}\n"+ground+crate+bridge)
	floor := under.canvas.Theme.Floor

	checkAlike(t, "the floor under the bridge", under.at(-96, 32), floor, 0.05)
	checkLuminance(t, "the crate under the bridge", under.at(135, -45), under.at(-96, 32), 1.4, unlimited)
	dashes, lit := 0, false
	for x := -300.0; x < 300; x++ {
		was := lit
		if lit = luminance(under.at(x, 100)) > 0.3; lit && !was {
			dashes++
		}
	}
	if dashes < 15 {
		t.Errorf("the bridge's edge has %d dashes, want at least 15", dashes)
	}

	checkAlike(t, "the bridge from on it", on.at(-96, 32), floor, 0.01)
	checkAlike(t, "the bridge over the crate", on.at(160, -32), floor, 0.01)
	checkLuminance(t, "the ground from the bridge", on.at(-96, 288), floor, 0, 0.7)
}

func TestHeightsAreLabelledFromWhereThePlayerStands(t *testing.T) {
	const solids = "solid = [{box = [-200, -150, 200, 100]}, {box = [-200, 100, 200, 300], top = 84}]"
	if diff := cmp.Diff([]string{"+84"}, shoot(t, solids).texts); diff != "" {
		t.Errorf("from below (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff([]string{"−84"}, shoot(t, "start = {at = [0, 130], z = 84}\n"+solids).texts); diff != "" {
		t.Errorf("from above (-want +got):\n%s", diff)
	}
}

func TestAWallShowsAWarmTopAFaceAndAShadow(t *testing.T) {
	s := shoot(t, "solid = [{box = [-400, -400, 400, 400]}, {box = [-400, 240, 400, 400], top = 84}]")
	floor, top, face, shadow := s.at(32, 96), s.at(32, 288), s.at(32, 220), s.at(32, 172)
	checkWarm(t, "the top", top, true)
	checkWarm(t, "the face", face, true)
	checkLuminance(t, "the face", face, top, 0, 0.5)
	checkWarm(t, "the shadow", shadow, false)
	checkLuminance(t, "the shadow", shadow, floor, 0, 0.85)
}

// Smoothing must not cost a rim its contrast, at whatever angle it crosses the pixels.
func TestRimsAreDrawnAsBrightAsTheirColour(t *testing.T) {
	for _, top := range []int{0, -2000, 2000} {
		s := shoot(t, fmt.Sprintf("solid = [{box = [-50, -50, 50, 50]}, {outline = [[150, 0], [300, 0], [300, 400], [190, 400]], top = %d}]", top))
		for y := 20.0; y < 380; y += 7 {
			best := 0.0
			for aside := -1.0; aside <= 1; aside += 0.5 {
				best = max(best, contrast(s.at(150+y/10+aside, y), s.canvas.Theme.Void))
			}
			if best < 3 {
				t.Fatalf("the rim of a floor at %d has a contrast of %.2f, want at least 3", top, best)
			}
		}
	}
}

func TestARampIsFloorWhereThePlayerStandsOnIt(t *testing.T) {
	s := shoot(t, "start = {z = 300}\nsolid = [{box = [-200, -400, 200, 400], slope = [0, 0.5]}]")
	checkAlike(t, "the ramp beside the player", s.at(-128, 16), s.canvas.Theme.Floor, 0.03)
	checkWarm(t, "the ramp further up", s.at(-128, 320), true)
}

// firstDrawnIn is [prismPainter.firstDrawn] for the pieces of t that are in view.
func firstDrawnIn(t *Terrain, view *paint.View) (shown, detailed int) {
	p := prismPainter{pen: pen{view: view}, prisms: t.ground.(*prisms)}
	return p.firstDrawn(p.appendNear(nil))
}

func TestAFrameLeavesOutWhatIsHidden(t *testing.T) {
	picture := func(solids int) []byte {
		c := paint.Canvas{Theme: paint.ThemeOf(config.Standard)}
		terrain := Survey(parse(t, crowds[1].text(solids)), nil)
		drawMiddle(&c, terrain, 160, 90, 200)
		view := paint.Overview(c.Bounds(), movement.Vec{X: -200, Y: -200}, movement.Vec{X: 200, Y: 200})
		view.Clip = c.Bounds()
		if shown, _ := firstDrawnIn(terrain, &view); shown != solids-1 {
			t.Errorf("of %d identical floors, those from %d up are drawn, want only the last", solids, shown)
		}
		return c.Image().Pix
	}
	if !bytes.Equal(picture(1), picture(300)) {
		t.Error("many identical floors look unlike one")
	}
}

func TestAFrameDetailsOnlyTheTopOfAHeap(t *testing.T) {
	view := paint.Overview(paint.Box(0, 0, 1280, 720), movement.Vec{X: -2000, Y: -2000}, movement.Vec{X: 2000, Y: 2000})
	view.Clip = paint.Box(0, 0, 1280, 720)
	for solids, all := range map[int]bool{100: true, 1000: false} {
		_, detailed := firstDrawnIn(Survey(parse(t, crowds[2].text(solids)), nil), &view)
		if got := detailed == 0; got != all {
			t.Errorf("of %d stacked discs, all are detailed: %v, want %v", solids, got, all)
		}
		if solids-detailed < 100 {
			t.Errorf("of %d stacked discs, %d are detailed, want at least 100", solids, solids-detailed)
		}
	}
}

// drawMiddle draws the ground of t within distance of the origin, with the edge band.
func drawMiddle(c *paint.Canvas, t *Terrain, width, height int, distance float64) {
	c.Begin(width, height, 1)
	reach := movement.Vec{X: distance, Y: distance}
	view := paint.Overview(c.Bounds(), reach.Scale(-1), reach)
	view.Clip = c.Bounds()
	band, _ := movement.Quake.EdgeBand()
	t.ground.drawCut(pen{c: c, view: &view, level: t.level, detail: true, from: standingAt(t.base), band: band, hasBand: true})
}

// An operation makes the triangles of the ground for one frame.
func BenchmarkGround(b *testing.B) {
	eachCrowd(b, func(b *testing.B, text []byte) {
		terrain, c := Survey(parse(b, text), nil), paint.Canvas{Theme: paint.ThemeOf(config.Standard)}
		drawMiddle(&c, terrain, 1280, 720, 800)
		for b.Loop() {
			drawMiddle(&c, terrain, 1280, 720, 800)
		}
	})
}
