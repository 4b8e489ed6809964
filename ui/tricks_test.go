package ui

import (
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

func TestPicturesOfTricks(t *testing.T) {
	skipIfShort(t, "it plays two courses")
	takeTour(t, func(t *tour) {
		t.firstLaunch()
		t.env.Screens.Home()
		t.press("Drills")
		t.press("Tricks")
		t.checkAtRest("tricks-course", "Straight up", "Grenade jump")
		t.expectNo("Plasma climb", "next up")
		t.choose("Ruleset", movement.CPM.Title())
		t.checkAtRest("tricks-course-cpm", "Straight up")
		for _, ruleset := range []movement.Ruleset{movement.QuakeWorld, movement.CPM} {
			for _, level := range t.env.Career.Catalog.Course("tricks", ruleset) {
				t.trick(level)
			}
		}
		t.tricksGoneWrong()
	})
}

// trick plays the expert's keys and mouse at the drill level, as far as its first push, and then to the end.
func (t *tour) trick(level *levels.File) {
	t.openMainStep(level.ID)
	t.checkAtRest("trick-"+level.ID+"-card", level.Title)
	expert, a := t.botRun(level.ID, bot.Expert(), 0), t.playing().Attempt()
	fired := 0
	for expert.Samples()[fired].Fired == movement.NoWeapon {
		fired++
	}
	t.mimic(expert, expert.SecondsAt(fired)+0.2)
	t.check("trick-"+level.ID+"-shot", level.Title)
	if t.mimic(expert, levels.LongestRun); a.Result().Medal != levels.Gold {
		t.t.Errorf("the expert's input at %s ends in %q, with %+v", level.ID, a.Verdict(), a.Result())
	}
	t.wait(1.5)
	t.checkAtRest("trick-" + level.ID + "-result")
}

// tricksGoneWrong holds forward in each way to misuse a weapon. The advice must say what to do with it.
func (t *tour) tricksGoneWrong() {
	for _, id := range []string{"rocket-up", "rocket-far-vq3", "rocket-wall-cpm", "grenade-jump-quakeworld", "plasma-climb-vq3"} {
		for _, wrong := range []struct {
			name  string
			pitch float64
			fires bool
		}{{"never-fires", 0, false}, {"at-the-sky", -60, true}, {"no-jump", 70, true}} {
			t.openMainStep(id)
			p := t.playing()
			a := p.Attempt()
			t.lookDown(wrong.pitch - p.Pitch())
			t.hold("W", true)
			for frames := 0; a.Outcome() == judge.Playing && frames < 5000; frames++ {
				t.hold("Slash", wrong.fires && a.Seconds() > 0.7 && a.Seconds() < 0.9)
				t.frame()
			}
			t.hold("W", false)
			t.hold("Slash", false)
			t.checkAtRest("trick-wrong-" + id + "-" + wrong.name)
			if text := strings.ToLower(t.text()); !strings.Contains(text, "jump") && !strings.Contains(text, "space") {
				t.t.Errorf("%s, %s: %s", id, wrong.name, t.text())
			}
		}
	}
}

// A gate's hint stays until the gate is passed, so one that named only the aim would go on asking for it once it was right.
func TestATricksFirstHintGoesOnToTheJump(t *testing.T) {
	catalog := returning(t, "").env.Career.Catalog
	for _, ruleset := range movement.Rulesets() {
		for _, level := range catalog.Course("tricks", ruleset) {
			if hint := level.Gates[0].Hint; !strings.Contains(hint, "{jump}") {
				t.Errorf("%s begins with the hint %q", level.ID, hint)
			}
		}
	}
}
