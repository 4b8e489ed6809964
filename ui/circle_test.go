package ui

import (
	"testing"

	"wishdir/game/bot"
	"wishdir/game/gametest"
)

func TestPicturesOfTheCircleJump(t *testing.T) { takeTour(t, (*tour).circleJump) }

// playAs has the bot who play the drill with id at full speed, through the player's controls.
func (t *tour) playAs(id string, who bot.Character) {
	t.env.Screens.Home()
	t.openMainStep(id)
	run := t.botRun(id, who, 1)
	t.mimic(run, run.Seconds()+1)
	t.wait(3)
}

func (t *tour) circleJump() {
	t.press("I know how to strafe")
	t.playAs("q3-circle-jump-cpm", bot.Learner())
	t.playAs("q3-circle-jump-cpm", bot.Learner())
	t.checkAtRest("circle-drill", "THE RUN-UP", "PATH'S TURN", "of real circle jumps in CPM")
	t.press("The circle jump")
	t.checkAtRest("circle-page", "THE RUN-UP", "SPEED, U/S", "the best, on open ground", " of 2")
	before := t.text()
	if t.press("The other jump"); t.text() == before {
		t.t.Error("the other jump looks the same")
	}

	t.playAs("build-speed", bot.Learner())
	t.expectNo("THE RUN-UP")
	t.checkAtRest("circle-aside", "The circle jump")

	t.env.Screens.Home()
	t.dropDemos("miss.qwd")
	t.press("The circle jump")
	t.checkAtRest("circle-straight", "You ran straight at the jump", "only the map can show", "Slower than nine tenths")
}

// TestPicturesOfRealCircleJumps shows the reports on real demos, for looking at.
func TestPicturesOfRealCircleJumps(t *testing.T) {
	needPictures(t)
	for demo, mapFile := range map[string]string{
		"vq3-cj-mdf.vq3-00.01.640.dm_68": "", "9_strafejump_ztricks_5.qwd": "maps/ztricks.bsp", "dm2_bunny_to_gl.qwd": "maps/dm2.bsp",
	} {
		data := gametest.PairedDemos(t, demo)[demo]
		t.Run(demo, func(t *testing.T) {
			takeTour(t, func(t *tour) {
				t.openRealDemo(demo, data, mapFile)
				t.checkAtRest("circle-"+demo[:6], "THE RUN-UP")
			})
		})
	}
}
