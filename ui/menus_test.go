package ui

import (
	"cmp"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
)

func TestAVeteranIsOneChoiceFromMoving(t *testing.T) {
	data := store.Memory{}
	r := newRig(t, data)
	r.press("I know how to strafe")
	r.hold("W", true)
	r.wait(0.5)
	r.expect("320 u/s", "Quake · 72 TPS")
	if r.host.rate != 72 {
		t.Errorf("the loop runs at %d TPS", r.host.rate)
	}
	newRig(t, data).expect("Free play")
}

func TestTheTitleLeadsANewcomerBackToTheDrills(t *testing.T) {
	r := returning(t, "")
	r.open("jump-again")
	r.mimic(r.botRun("jump-again", bot.Expert(), 0), 60)
	r.env.Screens.Home()
	r.tap("Enter")
	r.expect("2. Jump again", "next up")
}

func TestMenusAtRestAreNotDrawn(t *testing.T) {
	r := returning(t, "")
	r.open(levels.FieldID)
	r.tap("Escape")
	for range 2 {
		r.wait(0.5)
		if r.app.Draw() {
			t.Errorf("this is drawn again with nothing changed: %s", r.text())
		}
		r.env.Screens.Home()
	}
}

func TestTheWelcomeSurvivesADoubleClickAndHasAWayBack(t *testing.T) {
	r := newRig(t, store.Memory{})
	_, line := r.widget("Teach me")
	r.click(line.Box.Centre())
	r.wait(0.15)
	r.click(line.Box.Centre())
	r.expect("What will you turn with?")
	r.wait(0.5)
	r.press("Back")
	r.expect("I know how to strafe")
}

func TestToastsCoverNothingOnAMenu(t *testing.T) {
	for _, size := range [][2]int{{800, 600}, {1280, 720}} {
		for _, page := range []string{"", "Help"} {
			r := returning(t, "")
			r.env.Display.Resize(size[0], size[1], 1)
			if page != "" {
				r.press(page)
			}
			r.env.Toasts.Warn("Something has gone wrong, and it takes a good many words to say what, and what to do about it.")
			r.env.Toasts.Inform("Some news.")
			r.wait(0.2)
			r.expect("Some news.", cmp.Or(page, "More"))
			if _, help := instrument.Describe(levels.TurnGauge); page != "" {
				r.expect(help)
			}
			if faults := r.layoutFaults(); len(faults) > 0 {
				t.Errorf("%s at %v: %q", page, size, faults)
			}
		}
	}
}

func TestTheWelcomeTakesAClickStraightAfterAKey(t *testing.T) {
	r := newRig(t, store.Memory{})
	r.tap("Enter")
	r.expect("What will you turn with?")
	_, line := r.widget("Back")
	r.click(line.Box.Centre())
	r.expect("I know how to strafe")
}
