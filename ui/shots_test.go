package ui

import (
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestPicturesOfAShotsReport(t *testing.T) {
	played := gametest.RocketJumps(gametest.Range(t, movement.CPM, ""), 75, 14)
	data := demotest.Demo{Rules: *played.Rules(), Map: "range", Name: "model", Ticks: gametest.TicksOf(played)}.Quake3()
	takeTour(t, func(t *tour) {
		t.press("I know how to strafe")
		t.env.Screens.Home()
		t.drop("shots.dm_68", data)
		t.checkAtRest("shot-report", "ms sooner", "THE FLIGHT, FROM THE SIDE", "112 ms after the jump", "with the change")
		t.press("Watch the shot")
		t.wait(1)
		t.check("shot-viewer")
	})
}

// TestPicturesOfRealShots shows the shots of a run that leads with its time.
func TestPicturesOfRealShots(t *testing.T) {
	const name = "lick-cells-mdf.cpm-00.33.136.dm_68"
	data := gametest.PairedDemos(t, name)[name]
	takeTour(t, func(t *tour) {
		t.press("I know how to strafe")
		t.env.Screens.Home()
		t.drop(name, data)
		t.checkAtRest("shot-aside", "WHERE THE TIME WENT")
		t.press("The shots")
		t.checkAtRest("shot-page", "THE SHOT AT", "of a full push")
	})
}
