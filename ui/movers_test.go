package ui

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

const yardFile = "../movement/testdata/yard/yard.bsp"

func readMap(t testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// playFrom plays the map that has data, with the feet at x, y and z.
func (t *tour) playFrom(data []byte, ruleset movement.Ruleset, x, y, z, yaw float64) {
	t.env.Open.Play(levelAt(t.t, data, ruleset, levels.Spot{Feet: movement.Vec{X: x, Y: y, Z: z}, Yaw: yaw}))
	t.settle()
	t.wait(0.05)
	t.env.Toasts.Clear()
}

func (r *rig) state() *movement.State { return &r.playing().Attempt().Last().After }

// face turns the mouse to yaw in the next frame.
func (r *rig) face(yaw float64) {
	r.next.Input.Travel.X = -movement.WrapAngle(yaw-r.playing().Yaw()) / r.env.Config.Controls.DegreesPerCount()
}

// waitUntil runs frames until done, which says what, is true.
func (r *rig) waitUntil(what string, done func() bool) {
	r.t.Helper()
	for limit := r.env.Now + 10; !done(); r.frame() {
		if r.env.Now > limit {
			r.t.Fatalf("still waiting until %s, at %v; the screen says: %s", what, r.state().Origin, r.text())
		}
	}
}

// walkTo runs straight at x and y, and lets go in time to stop near there.
func (r *rig) walkTo(x, y float64) {
	r.t.Helper()
	const slideSeconds = 0.12
	r.hold("W", true)
	r.waitUntil("the player has walked there", func() bool {
		way := movement.Vec{X: x, Y: y}.Sub(r.state().Origin).Flat()
		r.face(way.Yaw())
		return way.Len() < 6+slideSeconds*r.state().Velocity.Speed()
	})
	r.hold("W", false)
}

// ride waits on a lift until the feet are at top. It takes the picture name half way, and fails if the player is not carried.
func (t *tour) ride(name string, top float64) {
	t.t.Helper()
	t.waitUntil("the player is on the lift", func() bool { return t.state().Riding() != 0 })
	half := (t.feet().Z + top) / 2
	t.waitUntil("the lift is half way", func() bool { return t.feet().Z > half })
	t.check(name, "up ", " more")
	t.waitUntil("the lift is at the top", func() bool { return math.Abs(t.feet().Z-top) < 1 })
	if t.state().Riding() == 0 {
		t.t.Errorf("%s: the player is at the top, but not on the lift", name)
	}
}

func TestPicturesOfTheYard(t *testing.T) {
	data := readMap(t, yardFile)
	takeTour(t, func(t *tour) {
		t.playFrom(data, movement.VQ3, -160, 0, 0, 0)
		t.checkAtRest("yard-lift", "lift +12", "to +200")
		t.walkTo(64, 0)
		t.ride("yard-lift-ridden", 200)
		t.checkAtRest("yard-lift-top")

		t.playFrom(data, movement.VQ3, 64, 900, 0, 90)
		t.checkAtRest("yard-button", "button", "door")
		t.walkTo(64, 1110)
		t.wait(0.2)
		t.hold("S", true)
		t.wait(0.35)
		t.hold("S", false)
		t.check("yard-button-pressed", "pressed")

		t.playFrom(data, movement.VQ3, 160, 1300, 0, 90)
		t.walkTo(160, 1330)
		t.checkAtRest("yard-platforms", "platform")

		t.playFrom(data, movement.VQ3, 200, 2340, 0, 90)
		t.walkTo(200, 2380)
		t.checkAtRest("yard-shot-button", "shoot")
		t.overviewFromPlay()
		t.check("yard-overview", "shoot", "train")
	})
}

func TestPicturesOfItems(t *testing.T) {
	data := readMap(t, yardFile)
	takeTour(t, func(t *tour) {
		t.playFrom(data, movement.VQ3, 950, 1024, 0, 0)
		t.checkAtRest("items", "PG", "Cells", "Quad")
		t.expectNo("cells", "PLASMA", "quad", "health", "points")
		t.walkTo(1130, 1024)
		t.wait(0.5)
		t.check("items-first-weapon", "plasma gun", "PLASMA", "cells 6", "look 70° down")
		t.walkTo(1600, 1024)
		t.check("items-taken", "cells 10", "quad 2 s", "Cells in 40 s")
		t.tap("Slash")
		t.expectNo("look 70° down")
		t.tap("R")
		t.wait(0.1)
		t.expect("PG")
		t.expectNo("cells", "PLASMA", " in 40 s")
	})
}

func TestPicturesOfAMovingFloor(t *testing.T) {
	hall := maptest.Hall(maptest.BSP29)
	gametest.AddWorks(&hall)
	data := hall.Bytes(maptest.BSP29)
	takeTour(t, func(t *tour) {
		t.env.Config.Zoom = 0.85
		t.playFrom(data, movement.QuakeWorld, -310, 180, 0, 90)
		t.tap("S")
		t.wait(0.6)
		t.hold("W", true)
		t.waitUntil("the take-off", func() bool { return t.feet().Y > 300 })
		t.tap("Space")
		t.hold("W", false)
		t.wait(0.02)
		t.check("moving-floor", "train", "RL", "button")
		t.expectNo("miss")
		t.waitUntil("the landing", func() bool { return t.state().OnGround })
		if t.state().Riding() == 0 {
			t.t.Errorf("the player came down at %v, and not on the train as foreseen", t.feet())
		}
		t.wait(1)
		t.env.Open.Watch(game.Opened{Attempt: t.playing().Attempt(), Who: "You"})
		t.wait(1.3)
		t.check("moving-floor-watched", "train", "RL")

		t.playFrom(data, movement.QuakeWorld, 0, 1400, 0, 90)
		t.walkTo(0, 1520)
		t.checkAtRest("hurt", "hurts", "health 60", "stays shut")
		a := t.playing().Attempt()
		t.waitUntil("the attempt is over", func() bool { return isOver(a) })
		t.wait(0.3)
		t.check("hurt-to-death", "ou ran out of health")
	})
}

// realMap returns the file name from the folder that WISHDIR_MAPS names, or skips the test.
func realMap(t *testing.T, name string) []byte {
	folder := os.Getenv("WISHDIR_MAPS")
	if folder == "" {
		t.Skip("WISHDIR_MAPS names no folder")
	}
	return readMap(t, filepath.Join(folder, "files", name))
}

func TestPicturesOfRealDoors(t *testing.T) {
	data := realMap(t, "lq1m1.bsp")
	takeTour(t, func(t *tour) {
		t.playFrom(data, movement.Quake, 400, 2048, -224, 0)
		t.checkAtRest("lq1m1-door", "door")
		t.walkTo(570, 2048)
		t.wait(0.2)
		t.check("lq1m1-door-opening")
		t.walkTo(700, 2048)
		t.playFrom(data, movement.Quake, 176, -640, 512, 90)
		t.checkAtRest("lq1m1-switched-door", "door")
		t.env.Screens.Home()
		t.wholeMap("lq1m1.bsp", data, movement.Quake)
		t.wholeMap("yard.bsp", readMap(t.t, yardFile), movement.VQ3)
		t.showTab("Maps")
		t.checkAtRest("lq1m1-card")
	})
}

func TestPicturesOfRealLifts(t *testing.T) {
	data := realMap(t, "dm3.bsp")
	takeTour(t, func(t *tour) {
		t.playFrom(data, movement.QuakeWorld, 624, 688, -284, 90)
		t.checkAtRest("dm3-lift")
		t.tap("W")
		t.ride("dm3-first-lift", -128)
		t.checkAtRest("dm3-first-lift-top", "lift")
		t.walkTo(624, 864)
		t.ride("dm3-second-lift", 0)
		t.walkTo(624, 1010)
		t.walkTo(512, 1010)
		t.walkTo(512, 864)
		t.ride("dm3-third-lift", 192)
		t.checkAtRest("dm3-top")
	})
}

func TestPicturesOfARealMovingFloor(t *testing.T) {
	data := readMap(t, gametest.Pairs(t, "maps", "dm2.bsp"))
	takeTour(t, func(t *tour) {
		t.playFrom(data, movement.QuakeWorld, 1720, -660, 0, -90)
		t.checkAtRest("dm2-floor", "sliding floor")
		t.walkTo(1720, -1100)
		if t.check("dm2-floor-crossed"); t.state().Riding() == 0 {
			t.t.Error("the floor over the lava is no mover")
		}
		t.walkTo(1720, -1450)

		t.playFrom(data, movement.QuakeWorld, 1312, -920, 0, 90)
		t.walkTo(1312, -835)
		t.wait(0.4)
		t.walkTo(1350, -900)
		t.face(0)
		t.wait(1.2)
		t.check("dm2-floor-open", "sliding floor")
		t.overviewFromPlay()
		t.check("dm2-overview", "sliding floor", "button")

		t.playFrom(data, movement.QuakeWorld, 2176, -2280, 72, -90)
		t.checkAtRest("dm2-bridge-in", "button")
		t.walkTo(2176, -2365)
		t.wait(0.3)
		t.walkTo(2176, -2280)
		t.face(0)
		t.wait(1)
		t.check("dm2-bridge-out")
	})
}
