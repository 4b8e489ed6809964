package ui

import (
	"testing"

	"wishdir/game/bot"
)

// The marsh has each liquid, a beach, an island and a bridge.
const marsh = `
title = "Marsh"
solid = [{box = [-700, -200, 700, 60]}, {box = [-700, 60, 700, 260], slope = [0, -0.4]}, {box = [-700, 260, 700, 900], top = -80},
	{disc = [-110, 420, 60], top = 4}, {disc = [130, 430, 50], top = 120}, {box = [-700, 560, 700, 620], bottom = 70, top = 80},
	{box = [-700, 900, 700, 1100]}, {box = [-260, 60, -220, 900]}, {box = [220, 60, 260, 900]}]
liquid = [{box = [-220, 60, 220, 900], top = -8}, {box = [-700, 60, -260, 900], top = -8, kind = "slime"},
	{box = [260, 60, 700, 900], top = -8, kind = "lava"}]`

func TestPicturesOfWater(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.firstLaunch()
		t.drop("marsh.toml", []byte(marsh))
		t.checkAtRest("marsh", "slime, 72 deep", "lava")
		t.hold("W", true)
		t.wait(0.45)
		t.check("marsh-wading", "wading")
		t.wait(1)
		t.check("marsh-swimming", "FROM THE SIDE")
		t.hold("W", false)

		t.env.Screens.Home()
		t.openMainStep("out-of-the-pool")
		t.checkAtRest("pool-start", "Get out of both pools", "under water")
		t.hold("Space", true)
		t.wait(0.3)
		t.check("pool-rising", "hold Space to swim up")
		t.wait(1.2)
		t.check("pool-surface", "swimming", "hold W and Space to jump out")
		t.hold("D", true)
		t.next.Input.Travel.X = 90 / t.env.Config.Controls.DegreesPerCount()
		t.frame()
		t.hold("D", false)
		t.hold("W", true)
		t.wait(1)
		t.check("pool-wall", "too high here")
		t.hold("W", false)
		t.hold("Space", false)

		t.env.Screens.Home()
		t.openMainStep("out-of-the-pool-vq3")
		run := t.botRun("out-of-the-pool-vq3", bot.Expert(), 0)
		t.mimic(run, 0.76*run.Seconds(), t.inMotion("pool"))
		t.check("pool-second", "under water", "hold Space to swim up")
		t.mimic(run, 60, t.inMotion("pool"))
		t.wait(2.5)
		t.checkAtRest("pool-results", "Out of the pool · Passed")
	})
}
