package ui

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

var hallGames = map[maptest.Format]movement.Ruleset{maptest.BSP29: movement.QuakeWorld, maptest.IBSP: movement.VQ3}

// The sample map's lava pit lies between these.
var beforePit, beyondPit = movement.Vec{X: -352, Y: 150}, movement.Vec{X: -352, Y: 650}

// wholeMap adds the map in data as name, and returns the level that stands for it under ruleset.
func (r *rig) wholeMap(name string, data []byte, ruleset movement.Ruleset) *levels.Level {
	r.t.Helper()
	r.drop(name, data)
	r.settle()
	r.env.Screens.Home()
	hash, found := r.env.Maps.Named(strings.TrimSuffix(name, ".bsp"), ruleset.IsQuake3())
	if !found {
		r.t.Fatalf("%s was not added: %s", name, r.text())
	}
	level, err := r.env.Career.Catalog.Load(r.env.Maps.LevelOf(hash, ruleset), nil)
	must(r.t, err)
	return level
}

// overview opens level, and its overview from the pause menu.
func (r *rig) overview(level *levels.Level) {
	r.env.Open.Play(level)
	r.settle()
	r.wait(0.05)
	r.overviewFromPlay()
}

func (r *rig) overviewFromPlay() {
	r.tap("Escape")
	r.expectNo("medal", "expert")
	r.press("Overview")
	r.wait(0.2)
}

// nearScale is the scale of an overview that has been opened from play.
const nearScale = 0.45

// onOverview returns where place is shown at scale, measured from the mark of the start, which is at start.
func (r *rig) onOverview(place, start movement.Vec, scale float64) paint.Point {
	r.t.Helper()
	ink := r.env.Display.Canvas.Theme.Cap
	for _, m := range r.marks() {
		if m.Scrolls && m.Text == "" && m.Color.R == ink.R && m.Color.B == ink.B && math.Abs(m.Box.W-m.Box.H) < 2 {
			way := place.Sub(start)
			return m.Box.Centre().Step(paint.Pt(way.X, -way.Y), scale)
		}
	}
	r.t.Fatalf("no start is marked: %s", r.text())
	return paint.Point{}
}

func (r *rig) pointTo(at paint.Point) {
	r.next.Input.Pointer, r.next.Input.Moved = paint.Point{}.Step(at, r.env.Display.Scale()), true
	r.frame()
}

func (r *rig) dragAcross(from, to paint.Point) {
	r.pointTo(from)
	r.hold("Mouse1", true)
	r.pointTo(from)
	r.pointTo(from.Step(to.Sub(from), 0.5))
	r.pointTo(to)
	r.hold("Mouse1", false)
	r.frame()
}

// markPit marks the jump over the lava with the mouse, from the overview at the first start.
func (r *rig) markPit() {
	first := movement.Vec{Y: 64}
	from := r.onOverview(movement.Vec{Y: 400}, first, nearScale)
	r.dragAcross(from, from.Add(paint.Pt(100, 150)))
	r.click(r.onOverview(beforePit, first, nearScale))
	r.press("Jump")
	r.click(r.onOverview(beyondPit, beforePit, nearScale))
}

func (r *rig) feet() movement.Vec {
	a := r.playing().Attempt()
	return a.State().Origin.Sub(movement.Vec{Z: a.Rules().Ruleset().RestHeight()})
}

func (r *rig) tryJump(y float64) {
	r.wait(0.05)
	r.jumpFrom(y)
	r.finish()
	r.frame()
}

func TestPicturesOfTheJump(t *testing.T) {
	for format, ruleset := range hallGames {
		t.Run(ruleset.String(), func(t *testing.T) { takeTour(t, func(visit *tour) { visit.jump(format, ruleset) }) })
	}
}

// jump marks the lava pit, saves a spot, and drills the jump.
func (t *tour) jump(format maptest.Format, ruleset movement.Ruleset) {
	check := func(name string, words ...string) { t.checkAtRest(fmt.Sprint("jump-", ruleset, "-", name), words...) }
	t.env.Screens.Home()
	level := t.wholeMap("hall.bsp", maptest.Sample(format), ruleset)
	t.env.Open.Explore(level)
	t.settle()
	check("whole", "Click on any floor", "Play from here", "Height 0")
	t.tap("PageUp")
	check("storey", "Height 128")
	t.tap("Escape")

	t.overview(level)
	t.markPit()
	check("marked", "away, on the level", "Walking round does not count", "Practise this jump", "Facing 90°")
	t.click(t.onOverview(movement.Vec{X: -352, Y: 528}, beforePit, nearScale))
	check("refused", "A player would die there.")
	t.press("Save the spot")
	t.typeText("Before the pit")
	t.tap("Enter")
	t.press("Practise this jump")
	check("naming", "Name this jump", "hall jump 1")
	t.typeText("Over the lava")
	t.tap("Enter")
	check("begin", "Over the lava", "No attempts yet", "Jump to the marked landing.")
	t.tryJump(330)
	check("miss", "Missed", "early", "short", "u/s more", "later", "0 of 1 made")
	t.tryJump(440)
	check("made", "NEW BEST", "Made it in", "1 of 2 made · 50%")
	t.jumpFrom(420)
	t.wait(0.3)
	t.check(fmt.Sprint("jump-", ruleset, "-ghost"), "the ghost")
	t.finish()
	t.tap("Enter")
	check("report", "Over the lava", "See it done better")
	t.expectNo("expert", "bronze")
	t.press("Set of ten")
	for i := range 10 {
		t.tryJump(440 - 110*float64(i%2))
		if i == 1 {
			check("set", "Set · that was 2 of 10", "SET · 3 OF 10", "short", "1 of 2 passed", "In all, 3 of 5 made")
		}
	}
	check("set-done", "5 of 10", "Your last miss: took off", "u/s more")
	t.press("Single attempts")
	t.wait(0.05)
	t.overviewFromPlay()
	check("again", "Over the lava", "Before the pit", "away, on the level")
	t.press("Saved here")
	check("saved", "7 of 13 made", "Copy link", "Rename")
	t.env.Screens.Home()
	t.press("Drills")
	t.press("Yours")
	check("yours", "Over the lava", "best ")
}

func TestAJumpIsKeptAndShared(t *testing.T) {
	for format, ruleset := range hallGames {
		data := store.Memory{"config.toml": nil}
		r := newRig(t, data)
		whole := r.wholeMap("hall.bsp", maptest.Sample(format), ruleset)
		r.overview(whole)
		r.markPit()
		r.tap("Enter", "Enter")
		r.tryJump(440)
		first := r.playing().Attempt().Level

		// Confirmed unchanged, it is the same drill. With another landing and the same name, it is another.
		r.overviewFromPlay()
		r.tap("Enter")
		r.wait(0.05)
		r.expect("hall jump 1", "1 of 1 made")
		r.overviewFromPlay()
		r.enterNumber("Landing size", "64")
		r.press("Practise this jump")
		r.typeText("hall jump 1")
		r.tap("Enter")
		r.wait(0.05)
		r.expect("No attempts yet")

		own := newRig(t, data).env.Career.Catalog.Own()
		if len(own) != 2 {
			t.Fatalf("%s: %d levels are kept, want 2", ruleset, len(own))
		}
		if own[0].ID == own[1].ID {
			t.Fatalf("%s: both have the ID %s", ruleset, own[0].ID)
		}
		if diff := cmp.Diff(first.Source, string(data["levels/"+first.ID+".toml"])); diff != "" {
			t.Fatalf("%s: the first jump's file (-want +got):\n%s", ruleset, diff)
		}
		r.overviewFromPlay()
		r.press("Saved here")
		r.press("Copy link")
		r.press("Save file")

		friend := returning(t, "")
		friend.wholeMap("hall.bsp", maptest.Sample(format), ruleset)
		friend.env.Screens.Home()
		friend.pasteLink(r.host.link)
		friend.expect("hall jump 1")
		friend.expectNo("bronze", "expert")
		for name, text := range r.host.given {
			friend.drop(name, text)
		}
		friend.tryJump(440)
		friend.expect("Made it in")
	}
}

func TestPicturesOfATeleporterAsTheLanding(t *testing.T) {
	takeTour(t, func(t *tour) {
		level := t.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.QuakeWorld)
		start := levels.Spot{Feet: movement.Vec{X: 416, Y: 1190}, Yaw: 90}
		t.env.Open.PractiseJump(level, start, movement.Vec{})
		t.settle()
		t.wait(0.2)
		t.click(t.onOverview(movement.Vec{X: 416, Y: 1376}, start.Feet, nearScale))
		t.checkAtRest("jump-teleporter-marked", "The teleporter is the landing", "you could walk there")
		t.tap("Enter", "Enter")
		t.tryJump(1230)
		t.checkAtRest("jump-teleporter-made", "Made it in")
	})
}

func TestTheOverviewByKeysAlone(t *testing.T) {
	for format, ruleset := range hallGames {
		r := returning(t, "")
		level := r.wholeMap("hall.bsp", maptest.Sample(format), ruleset)
		r.overview(level)
		// Fourteen steps north is the walkway, and the floor under it.
		r.tap(strings.Fields(strings.Repeat("ArrowUp ", 14))...)
		r.tap("PageUp", "Space", "Q", "Q", "Q", "Q", "Q", "Q")
		r.enterNumber("Speed", "400")
		r.focus("Save the spot")
		r.tap("Enter", "Enter", "S", "PageDown", "Space", "Enter")
		r.wait(0.05)
		if feet := r.feet(); math.Abs(feet.Y-1060) > 1 || math.Abs(feet.Z) > 0.1 {
			t.Errorf("%s: under the walkway, the feet are at %v", ruleset, feet)
		}

		r.overviewFromPlay()
		r.focus("Saved here")
		r.tap("Enter")
		r.focus("Rename")
		r.tap("Enter", "Backspace")
		r.typeText("up")
		r.tap("Enter")
		r.expect("Spot up", "Height 128 · 400 u/s")
		r.focus("Play")
		r.tap("Enter")
		r.wait(0.05)
		r.tap("W", "R")
		if v := r.playing().Attempt().State().Velocity; math.Abs(r.feet().Z-128) > 0.1 || math.Abs(v.X+400) > 0.1 {
			t.Errorf("%s: the spot restarts at %v with a velocity of %v", ruleset, r.feet(), v)
		}

		r.overviewFromPlay()
		r.press("Saved here")
		r.press("Remove")
		r.press("Remove it")
		if spots := r.env.Maps.Spots(level.Map.Hash); len(spots) != 0 {
			t.Errorf("%s: %v is left", ruleset, spots)
		}
	}
}

func TestTheOverviewByMouse(t *testing.T) {
	const ruleset = movement.QuakeWorld
	r, first := returning(t, ""), movement.Vec{Y: 64}
	r.overview(r.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), ruleset))
	place := movement.Vec{X: 100, Y: 300}
	before := r.onOverview(place, first, nearScale)
	r.pointTo(before)
	r.next.Input.Wheel = 2
	r.frame()
	const scale = nearScale * 1.25 * 1.25
	if after := r.onOverview(place, first, scale); after.Sub(before).Len() > 1.5 {
		t.Errorf("the wheel took %v to %v", before, after)
	}
	r.dragAcross(r.onOverview(first, first, scale), r.onOverview(movement.Vec{X: 100, Y: 164}, first, scale))
	r.expect("Facing 45°")

	r.choose("Rules", "Quake")
	r.tap("L", "Enter")
	r.expect("Mark a landing first")
	r.click(r.onOverview(movement.Vec{X: 320, Y: 480}, first, scale))
	r.expect("under water")
	r.click(r.onOverview(place, first, scale))
	r.expect("There is no gap", "Facing 45°")
	corner := place.Add(movement.Vec{X: 48, Y: -48})
	r.dragAcross(r.onOverview(corner, first, scale), r.onOverview(corner.Add(movement.Vec{X: 200}), first, scale))
	r.expect("The start is on the landing")
	r.tap("Enter")
	r.expectNo("Name this jump")

	_, height := r.widget("Height")
	r.dragAcross(height.Box.Centre().Add(paint.Pt(0, 400)), height.Box.Centre().Add(paint.Pt(0, 126)))
	r.expect("Height 128")
	r.press("Spot")
	r.focus("Speed")
	r.tap("Enter")
	if got := r.playing().Attempt().Rules().Ruleset(); got != movement.Quake || math.Round(r.playing().Yaw()) != 45 {
		t.Errorf("play began in %s, facing %g", got, r.playing().Yaw())
	}
}
