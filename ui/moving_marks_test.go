package ui

import (
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestPicturesOfMarksOnMovers(t *testing.T) {
	takeTour(t, func(visit *tour) {
		visit.env.Screens.Home()
		level := visit.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.QuakeWorld)
		lift, walkway := movement.Vec{X: 384, Y: 950, Z: 8}, movement.Vec{X: 100, Y: 1090}
		visit.env.Open.PlayFrom(level, levels.Spot{Feet: lift, Yaw: 90})
		visit.settle()
		visit.wait(0.05)
		visit.hold("W", true)
		visit.wait(0.03)
		visit.hold("W", false)
		visit.wait(2)
		ride := demotest.Demo{Rules: *visit.playing().Attempt().Rules(), Map: "hall", Name: "model", Ticks: gametest.TicksOf(visit.playing().Attempt())}
		visit.overviewFromPlay()
		visit.checkAtRest("movers-left", "Height 128", "Map as it was left")
		visit.press("Save the spot")
		visit.expect("what you have picked up")
		visit.tap("Enter")
		spot := visit.env.Maps.Spots(level.Map.Hash)[0]
		gametest.Near(t, "the height of the saved spot", level.Spawn(level.Ruleset, spot).Origin.Z, 128+movement.FeetDepth, 1)

		// With the map as it is found, a click on the lift's top end raises it.
		visit.click(visit.onOverview(walkway, lift, nearScale))
		visit.press("Map as it was left")
		visit.press("Jump")
		visit.click(visit.onOverview(lift, walkway, nearScale))
		visit.checkAtRest("movers-landing", "on the level", "The lift counts")
		visit.press("Practise this jump")
		visit.tap("Enter")
		visit.settle()
		a := visit.playing().Attempt()
		gametest.Equal(t, "the lift's offset as the jump begins", a.Level.World.MoverIn(new(a.State()), a.Level.Platform().Mover.Part).Offset, movement.Vec{})

		visit.env.Screens.Home()
		visit.drop("ride.qwd", ride.QWD())
		visit.settle()
		visit.press("Replay")
		visit.wait(0.7)
		visit.check("movers-demo", "Take over")
		visit.press("Take over")
		visit.settle()
		visit.wait(0.6)
		gametest.AtLeast(t, "the height on taking over", visit.feet().Z, 40)
	})
}

func TestEditingAFrozenJumpMakesOneThatMoves(t *testing.T) {
	r := newRig(t, copyOfReleasedFolder(t))
	file, err := r.env.Career.Catalog.Find("jump-6307a86e6fa4cdc6")
	must(t, err)
	frozen, err := r.env.Career.Catalog.Load(file, nil)
	must(t, err)
	gametest.Says(t, "its notes", frozen.Notes(), "Nothing moves in this level")
	r.env.Open.Explore(frozen)
	r.settle()
	r.press("Saved here")
	r.expect("nothing moves in it")
	r.tap("Escape")
	r.press("Practise this jump")
	r.expect("Nothing moves in", "Replace the old one")
	r.tap("Enter")
	r.settle()
	made := r.playing().Attempt().Level
	gametest.Equal(t, "the new one", []any{made.Edition, made.Stage.Moves, made.Spots[0].Feet}, []any{edition.Newest, true, file.Spots[0].Feet})
	if kept, _ := r.env.Career.Catalog.Find(file.ID); kept != file || made.ID == file.ID {
		t.Errorf("%s has taken the place of %s", made.ID, file.ID)
	}
}

func TestDoorsCanBeRemovedOnlyWhereSomeStayShut(t *testing.T) {
	hall := maptest.Hall(maptest.IBSP)
	button := maptest.Box{Low: movement.Vec{X: 500, Y: 1500}, High: movement.Vec{X: 512, Y: 1532, Z: 64}}
	hall.Entities = append(hall.Entities, maptest.Entity{Keys: map[string]string{"classname": "func_button", "target": "gate"}, Model: &button})
	r := returning(t, "")
	r.drop("hall.bsp", hall.Bytes(maptest.IBSP))
	r.settle()
	r.playing()
	r.env.Screens.Home()
	r.showTab("Maps")
	r.press("Options")
	r.expect("What works here: 1 door, 1 lift and 1 button.")
	r.expectNo("Remove the doors")
}
