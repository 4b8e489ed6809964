package ui

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
)

// A screenCheck checks the layout of the screen, and that it shows words. With -pictures it saves it as name.
type screenCheck func(name string, words ...string)

// A tour visits every screen.
type tour struct {
	*rig
	check screenCheck
}

// checkAtRest clears the toasts and lets the screen come to rest before it checks it.
func (t *tour) checkAtRest(name string, words ...string) {
	t.env.Toasts.Clear()
	t.wait(0.4)
	t.check(name, words...)
}

// inMotion returns a check for the frames of a run, where words move with the world.
func (t *tour) inMotion(name string) func() {
	const everyNth = 7
	frames, told := 0, false
	return func() {
		frames++
		if frames%everyNth != 0 || told {
			return
		}
		if faults := t.layoutFaults(); len(faults) > 0 {
			t.t.Errorf("%s, frame %d: %s", name, frames, strings.Join(faults, "\n\t"))
			told = true
		}
	}
}

// recorded returns the stored run name, which the player model made.
func (t *tour) recorded(name string) *game.Attempt {
	data, err := os.ReadFile("../game/coach/testdata/advice/" + name + ".wishdir")
	must(t.t, err)
	run, err := replay.Unmarshal(data)
	must(t.t, err)
	a, _, err := game.Open(run, t.env.Career.Catalog, nil)
	must(t.t, err)
	return a
}

// tabs visits each of tabs, given as its label and words that only it shows.
func (t *tour) tabs(name string, tabs ...[2]string) {
	for i, tab := range tabs {
		t.press(tab[0])
		t.checkAtRest(fmt.Sprint(name, "-", i+1), tab[1])
	}
	t.press("Back")
}

func (t *tour) firstLaunch() {
	t.checkAtRest("welcome", "Teach me", "I know how to strafe")
	t.tap("Enter")
	t.checkAtRest("welcome-device", "What will you turn with?", "A trackpad")
	t.tap("Enter")
	t.checkAtRest("swipe", "One swipe", "Enter keeps the sensitivity")
	t.tap("Enter")
	t.checkAtRest("first-drill", "FIRST STEPS 1 /", "Step 1 of")
	t.env.Screens.Home()
	t.checkAtRest("title", "Free play", "Drills", "More")
	t.press("More")
	t.checkAtRest("title-more", "Free play", "Drills", "Gap course", "Quit")
}

func (t *tour) play() {
	t.open(levels.GapsID)
	t.mimic(t.botRun(levels.GapsID, bot.Expert(), 0), 60)
	t.tap("R")
	t.mimic(t.botRun(levels.GapsID, bot.Learner(), 3), 3.2, t.inMotion("play"))
	t.check("play", "TIME TRIAL", "AIR CAP", "the ghost", fmt.Sprintf("%.0f u/s", t.playing().Attempt().State().Velocity.Speed()))
	t.tap("Escape")
	t.checkAtRest("pause", "Paused · ", "Resume", "Auto-hop")
	t.app.opener.openLevel(levels.FieldID)
	t.checkAtRest("free-play", "NO CLOCK, NO GOAL", "run with W")
	t.tap("T")
	t.checkAtRest("tuning", "Physics and places", "Gravity 800")

	today := t.env.Today
	for seed := range uint64(9) {
		t.env.Today = func() time.Time { return today().AddDate(0, 0, int(seed/3)) }
		t.openMainStep("bunny-hop")
		t.mimic(t.botRun("bunny-hop", []bot.Character{bot.Novice(), bot.Learner()}[seed/6], seed), 60, t.inMotion("bunny-hop"))
	}
	t.wait(2.5)
	t.checkAtRest("card", "Passed", "That is silver", "Next: Hop spacing")
	t.press("Details")
	t.wait(2.5)
	t.checkAtRest("results", "Bunny hop · Passed", fmt.Sprintf("%.0f u/s", t.botRun("bunny-hop", bot.Learner(), 8).Score()), "Again · R", "YOUR HANDS", "DAY BY DAY")
	t.press("More")
	t.checkAtRest("results-more", "Set of ten", "Why it works", "Leave")
	t.press("Every hop in detail")
	t.checkAtRest("ledger", "THE AVERAGE HOP", "landing friction")
	t.press("Back")
	t.press("Replay")
	t.wait(5)
	t.check("viewer", "YOUR RUN", "Take over · Q", "5.0")
	t.openMainStep("bunny-hop")
	t.mimic(t.recorded("timed-jumps-bunny-hop"), 60)
	t.wait(0.4)
	t.checkAtRest("card-not-yet", "Not yet", "CHANGE ONE THING", "Press Space again before you land.")
	t.press("Details")
	t.checkAtRest("report", "CHANGE ONE THING", "Press Space again before you land.", "you, jumping on time", "HOW LATE")
	t.press("Watch it fixed")
	t.wait(6)
	t.check("fixed", "You, jumping on time")
	t.open("first-gaps")
	t.tap("Escape")
	t.press("Why it works")
	t.checkAtRest("idea", "WHY IT WORKS", t.env.Keys.Fill(t.env.BuiltIn("first-gaps").Drill.Idea))
	t.env.Screens.Home()
}

// zonesDrill has optional gates that adjoin, of which a straight run passes the first and misses the second.
const zonesDrill = `title = "Zones"
ruleset = "quake"
solid = [{box = [-240, -100, 240, 1000]}, {box = [-240, 1130, 240, 2200]}]
gate = [
	{box = [-60, 300, 60, 400], optional = true, scored = true}, {box = [-180, 400, -60, 500], optional = true, scored = true},
	{box = [-60, 700, 60, 800], optional = true, scored = true}, {box = [60, 700, 180, 800], optional = true, scored = true},
	{box = [-256, 1114, 256, 2200], when = "ground", hops = 8, label = "Finish"}]
[drill]
idea = "Weave."
goal = "Cross the zones."
score = "gates"
medals = [2, 3, 4]
`

// guidance plays a drill of its own: a fall, a fall to a checkpoint, and a first success.
func (t *tour) guidance() {
	level := t.openText(gapDrill)
	t.checkAtRest("instruction", level.Drill.Steps[0].Text)
	t.jumpFrom(260)
	t.finish()
	t.checkAtRest("failure", "You fell", "early", "short", "Enter the coach's report")
	t.jumpFrom(380)
	t.wait(0.3)
	t.check("rings", "Checkpoint 1")
	for a := t.playing().Attempt(); a.Judge().Falls() == 0; {
		t.frame()
	}
	t.wait(0.3)
	t.check("checkpoint-fall", "ran off the edge without jumping")
	t.jumpFrom(1080)
	t.finish()
	t.wait(0.6)
	t.check("celebration", "GOLD!", "WHY IT WORKS", level.Drill.Idea, "One fall: ran off")
	t.wait(2)
	t.checkAtRest("celebrated", "NEW BEST")

	t.openText(zonesDrill)
	t.jumpFrom(560)
	t.wait(0.2)
	t.check("zones", "1 of 8 hops in a row", "take off here")
	t.hold("W", false)
	t.env.Screens.Home()
}

func (t *tour) menus() {
	t.press("Drills")
	t.tabs("courses", [2]string{"First steps", "8. Bunny hop"}, [2]string{"Quake", "Circle jump"}, [2]string{"QuakeWorld", "Build speed"},
		[2]string{"Quake III", "Full beat"}, [2]string{"ProMode", "Side-key turns"}, [2]string{"Yours", "Put level files in"})
	t.press("Settings")
	t.tabs("settings", [2]string{"Mouse", "Sensitivity"}, [2]string{"Keys", "Turn left"}, [2]string{"Movement", "Opposite keys"},
		[2]string{"View", "Interface scale"}, [2]string{"Instruments", "Air cap"}, [2]string{"Sound", "Volume 60%"})
	t.press("Help")
	for _, id := range levels.AllInstruments.Members() {
		title, help := instrument.Describe(id)
		t.focus(title)
		t.checkAtRest("help-"+id.String(), help)
	}
	t.tabs("help", [2]string{"Instruments", "Wish and velocity"}, [2]string{"How strafing works", "Hold A alone"},
		[2]string{"Your hands", "Within 40 ms is crisp"}, [2]string{"Keys", "Save a spot Z"})
	t.press("Replays")
	t.tabs("replays", [2]string{"Latest attempts", "Bunny hop"}, [2]string{"Best runs", "Bunny hop"})
	t.press("Progress")
	t.choose("Level", "Bunny hop · Quake")
	t.checkAtRest("progress", "RESULTS", "2026-03-03")
	t.drop("autoexec.cfg", []byte("sensitivity 2.2; exec binds.cfg\nbind e +forward\nbind mouse2 +jump\nbind r \"impulse 7;+jump\""))
	t.checkAtRest("import", "sensitivity = 2.2", "R is a weapon script")
	t.drop("notes.txt", nil)
	t.checkAtRest("message", "That could not be opened", "notes.txt")
}

func (t *tour) drills() {
	for _, level := range t.env.Career.Catalog.Drills() {
		t.openMainStep(level.ID)
		t.checkAtRest("lesson-"+level.ID, level.Title, t.env.Keys.Fill(level.Drill.Steps[level.Drill.MainStep()].Text))
		byBot := t.env.Career.Expert(level, *t.playing().Attempt().Rules(), nil)
		t.mimic(byBot, byBot.Seconds()*0.3, t.inMotion(level.ID))
		t.check("drill-"+level.ID, level.Title, t.env.Keys.Fill(level.Drill.Goal))
	}
}

// Every screen must show its own words, with none clipped or overlapping. With
// -pictures the tour also saves each as a picture.
func TestPictures(t *testing.T) {
	takeTour(t, func(visit *tour) {
		visit.firstLaunch()
		visit.play()
		visit.menus()
		if !testing.Short() {
			visit.drills()
		}
		visit.guidance()
	})
}

// takeTour follows route at each size, from a first launch.
func takeTour(t *testing.T, route func(*tour)) {
	sizes := []string{"800x600", "1280x720"}
	if *pictures != "" {
		sizes = []string{*pictureSize}
	} else if testing.Short() {
		sizes = sizes[:1] // where text has the least room
	}
	for _, size := range sizes {
		t.Run(size, func(t *testing.T) {
			t.Parallel()
			var width, height int
			_, err := fmt.Sscanf(size, "%dx%d", &width, &height)
			must(t, err)
			r := newRig(t, store.Memory{})
			r.env.Display.Resize(width, height, 1)
			visit := tour{r, func(name string, words ...string) {
				faults := r.layoutFaults()
				if *pictures != "" {
					savePNG(t, name, r.env.Display.Canvas.Image())
				}
				shown := r.text()
				for _, word := range words {
					if !strings.Contains(shown, word) {
						faults = append(faults, fmt.Sprintf("%q is missing", word))
					}
				}
				if len(faults) > 0 {
					t.Errorf("%s: %s", name, strings.Join(faults, "\n\t"))
				}
			}}
			route(&visit)
		})
	}
}
