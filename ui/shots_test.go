package ui

import (
	"os"
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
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

func TestPicturesOfAGrenadesReport(t *testing.T) {
	played := gametest.GrenadeJump(t, movement.CPM, 6)
	data := demotest.Demo{Rules: *played.Rules(), Map: "range", Ticks: gametest.TicksOf(played)}.Quake3()
	takeTour(t, func(t *tour) {
		t.press("I know how to strafe")
		t.env.Screens.Home()
		t.drop("grenade.dm_68", data)
		t.checkAtRest("grenade-report", "units further forward", "in front", "Best for the height", "with the change")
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

func TestPicturesOfAMarkedJumpsWeapons(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.press("I know how to strafe")
		level := t.wholeMap("hall.bsp", maptest.Sample(maptest.IBSP), movement.VQ3)
		t.env.Open.PractiseJump(level, levels.Spot{Feet: beforePit, Yaw: 90}, beyondPit)
		t.settle()
		t.choose("Weapons", "RL + PG")
		t.press("Haste")
		t.checkAtRest("shot-marking", "RL + PG")
		t.press("Practise this jump")
		t.press("Practise")
		t.settle()
		want := levels.Gear{Weapons: movement.WeaponsOf(movement.RocketLauncher, movement.PlasmaGun), InHand: movement.RocketLauncher, Haste: true}
		gametest.Equal(t.t, "the gear", levels.GearOf(new(t.playing().Attempt().State())), want)
	})
}

func TestARealRocketJumpIsPractisedWithTheLauncher(t *testing.T) {
	const name = "21_rocketjump_aerowalk_stairs_ra.qwd"
	data := gametest.PairedDemos(t, name)[name]
	mapData, err := os.ReadFile(gametest.Pairs(t, "maps", "aerowalk.bsp"))
	must(t, err)
	takeTour(t, func(t *tour) {
		t.press("I know how to strafe")
		t.env.Screens.Home()
		t.drop("aerowalk.bsp", mapData)
		t.env.Screens.Home()
		t.drop(name, data)
		t.checkAtRest("shot-real", "ms sooner")
		t.press("Watch the shot")
		t.wait(0.8)
		t.press("Practise this jump")
		t.settle()
		t.press("Practise this jump")
		t.press("Practise")
		t.settle()
		gametest.Equal(t.t, "the weapon", t.playing().Attempt().State().Weapon, movement.RocketLauncher)
	})
}

func TestPicturesOfAShotInAServersDemo(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.QuakeWorld, false, "")
	level.Spots[0] = levels.Spot{Feet: movement.Vec{Y: 128}, Yaw: 90, Gear: levels.Gear{Weapons: movement.WeaponsOf(movement.RocketLauncher)}}
	played := gametest.RocketJumps(level, 55, 2)
	data := demotest.Demo{Rules: *played.Rules(), Map: "hall", Name: "model", Ticks: gametest.TicksOf(played), Every: 2}.MVD()
	takeTour(t, func(t *tour) {
		t.press("I know how to strafe")
		t.addHall(maptest.BSP29)
		t.drop("shot.mvd", data)
		t.checkAtRest("shot-mvd-report", "55° down", "too little to play a shot again", "their sound and their damage")
		t.press("Watch the shot")
		t.wait(0.5)
		t.check("shot-mvd-viewer")
		t.press("Make a course")
		t.press("Make the course")
		t.checkAtRest("shot-mvd-course", "with the rocket launcher", "to beat:")
		t.choose("Edit", "Start")
		t.choose("Weapons", "none")
		t.checkAtRest("shot-mvd-unarmed", "no time to beat: it has other weapons")
		t.choose("Weapons", "rocket")
		t.press("Run this course")
		t.tap("Enter")
		t.checkAtRest("shot-mvd-run", "To beat:")
		gametest.Equal(t.t, "the weapon", t.playing().Attempt().State().Weapon, movement.RocketLauncher)
	})
}
