package ui

import (
	"testing"

	"wishdir/game/coach"
	"wishdir/levels"
)

// roundThePillar is a jump that is too long for a plain run, and has no straight way.
const roundThePillar = `title = "Round the pillar"
ruleset = "quakeworld"
start = {at = [0, 0], yaw = 90}
solid = [{box = [-200, -80, 200, 260]}, {disc = [0, 390, 50], top = 200}, {box = [-200, 530, 200, 700]}]
gate = [{box = [-200, 530, 200, 700], when = "landing", above = -18, below = 18}]`

// sizeForTheReadme makes the window small and its words large, since the README shows two pictures across.
func (r *rig) sizeForTheReadme() {
	r.env.Display.Resize(960, 540, 1)
	r.env.Config.InterfaceScale = 1.2
}

func TestPicturesOfTheReadme(t *testing.T) {
	needPictures(t)
	takeTour(t, func(t *tour) {
		t.sizeForTheReadme()
		t.press("I know how to strafe")

		t.openMainStep("corners")
		t.playAsModel(1, coach.Weakness{Cause: levels.LateJump})
		t.wait(2)
		t.checkAtRest("readme-seconds", "Up to ", "WHERE THE TIME WENT")

		t.openText(roundThePillar)
		t.tap(t.env.Keys.Fill("{watch}"))
		t.wait(0.1)
		t.checkAtRest("readme-show-me", "Technique", "Take-off speed")

		t.openMainStep("rocket-up-quakeworld")
		t.env.Toasts.Clear()
		t.lookDown(80)
		t.hold("W", true)
		t.wait(0.55)
		t.jumpAndFire()
		t.wait(0.1)
		t.check("readme-rocket", "ROCKET", "pushed ")
	})
}
