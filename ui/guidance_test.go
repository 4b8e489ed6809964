package ui

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/play"
	"wishdir/ui/internal/shell"
)

// gapDrill has a gap, a checkpoint and another gap, straight ahead.
const gapDrill = `title = "Two gaps"
ruleset = "quake"
solid = [{box = [-200, -100, 200, 420]}, {box = [-200, 560, 200, 1120]}, {box = [-200, 1260, 200, 1700]}]
gate = [{box = [-216, 544, 216, 1120], when = "ground", respawn = {at = [0, 640]}}, {box = [-200, 1500, 200, 1530], label = "Finish"}]
step = [{title = "Full speed", text = "Run, and jump from the green band."}]
[drill]
idea = "Every jump lasts as long as every other, so speed is distance."
goal = "Reach the finish."
score = "time"
medals = [30, 25, 20]
time_limit = 60
`

// openText opens the level whose file is text.
func (r *rig) openText(text string) *levels.Level {
	r.t.Helper()
	parsed, err := levels.Parse(fmt.Sprintf("own-%x.toml", crc32.ChecksumIEEE([]byte(text))), []byte(text), nil)
	must(r.t, err)
	play.Open(r.env, parsed[0].Ready())
	r.settle()
	r.wait(0.05)
	return parsed[0].Ready()
}

// jumpFrom runs north, jumps on reaching y, and keeps forward held.
func (r *rig) jumpFrom(y float64) {
	r.t.Helper()
	r.hold("W", true)
	for a, until := r.playing().Attempt(), r.env.Now+20; a.State().Origin.Y < y; r.frame() {
		if r.env.Now > until {
			r.t.Fatalf("the player never came to %g: %s", y, r.text())
		}
	}
	r.tap("Space")
}

// finish waits for the attempt to end, and lets go of forward.
func (r *rig) finish() {
	p := r.playing()
	for a := p.Attempt(); p.Attempt() == a; {
		r.frame()
	}
	r.hold("W", false)
}

// clearGaps plays gapDrill to its report, after standing still for idleSeconds.
func (r *rig) clearGaps(idleSeconds float64) {
	r.wait(0.05)
	r.tap("W")
	r.wait(idleSeconds)
	r.jumpFrom(380)
	r.jumpFrom(1080)
	r.finish()
}

func TestTheTheoryWaitsForTheFirstSuccess(t *testing.T) {
	r := returning(t, "")
	drill := r.openText(gapDrill).Drill
	r.expect(drill.Steps[0].Text, "Step 1 of 1 · Full speed", "Move to begin")
	r.expectNo(drill.Idea, "bronze")
	r.tap("Escape")
	r.press("Why it works")
	r.expect(drill.Idea, "bronze 30.00 s")
	r.press("Back")
	r.press("Resume")
	r.clearGaps(0)
	r.expect(drill.Idea)
	r.tap("R")
	r.clearGaps(1)
	r.wait(0.4)
	r.expectNo(drill.Idea)
	r.press("Why it works")
	r.expect(drill.Idea)

	r.openText(gapDrill)
	r.expect(drill.Steps[0].Text, "bronze 30.00 s")
}

func TestAStepWithNoTextFallsBackOnTheIdea(t *testing.T) {
	r := returning(t, "")
	r.expect(r.openText(strings.Replace(gapDrill, `, text = "Run, and jump from the green band."`, "", 1)).Drill.Idea)
}

// showsMedal reports whether any pixel has a medal's colour.
func (r *rig) showsMedal() bool {
	r.marks()
	canvas := &r.env.Display.Canvas
	pixels := canvas.Image().Pix
	for _, medal := range canvas.Theme.Medals[1:] {
		red, green, blue, found := uint8(medal.R*255+0.5), uint8(medal.G*255+0.5), uint8(medal.B*255+0.5), 0
		for i := 0; i < len(pixels); i += 4 {
			if pixels[i] == red && pixels[i+1] == green && pixels[i+2] == blue {
				found++
			}
		}
		if found > 40 { // the edge of a letter may have any colour
			return true
		}
	}
	return false
}

func TestNoMedalShowsBeforeItIsEarned(t *testing.T) {
	r := returning(t, "")
	r.openText(strings.NewReplacer(`"time"`, `"speed"`, "[30, 25, 20]", "[100, 150, 200]", `step = [`, `step = [{title = "Slowed", pace = 0.9}, `).Replace(gapDrill))
	r.tap("Escape")
	r.choose("Step", "1. Slowed")
	r.press("Resume")
	check := func(when string, want bool) {
		t.Helper()
		if r.showsMedal() != want {
			t.Errorf("%s, a medal shows: %v", when, !want)
		}
	}
	check("at the start", false)
	r.jumpFrom(380)
	check("at gold's speed", false)
	r.jumpFrom(1080)
	r.finish()
	r.wait(1)
	check("after a slowed pass", false)
	r.expectNo("gold", "Gold", "GOLD")
	r.tap("Enter")
	check("on the next step's card", false)
	r.clearGaps(0)
	r.wait(1)
	check("after a pass that counts", true)
}

func TestACelebrationDelaysNothingAndComesToRest(t *testing.T) {
	r := returning(t, "")
	r.openText(gapDrill)
	r.clearGaps(2)
	first := r.env.Career.Book.Entries()[0].Score
	r.tap("R")
	r.clearGaps(0)
	second := r.env.Career.Book.Entries()[1].Score
	r.wait(0.3)
	if !r.app.Draw() || r.sees(fmt.Sprintf("%.2f s", *second)) {
		t.Errorf("the score does not count up: %s", r.text())
	}
	r.wait(2.5)
	if r.app.Draw() {
		t.Error("the report does not come to rest")
	}
	r.expect(fmt.Sprintf("NEW BEST −%.2f s", *first-*second), fmt.Sprintf("%.2f s", *second))
	r.expectNo("GOLD!") // which is not new
}

func TestReducedMotionShowsTheEndOfACelebration(t *testing.T) {
	r := returning(t, "")
	r.env.Config.ReducedMotion = true
	r.openText(gapDrill)
	r.clearGaps(0)
	r.frame()
	r.expect("GOLD!", "NEW BEST", fmt.Sprintf("%.2f s", *r.env.Career.Book.Entries()[0].Score))
	if r.app.Draw() {
		t.Error("the report moves")
	}
}

func TestTheDefaultButtonEarnsEveryMedalOfFirstSteps(t *testing.T) {
	skipIfShort(t, "it plays a whole course")
	r := returning(t, "")
	first := r.env.Career.Catalog.Drills()[0]
	course := r.env.Career.Catalog.Course(first.Drill.Course, first.Ruleset)
	r.open(first.ID)
	for _, level := range course {
		for step := range level.Drill.MainStep() + 1 {
			r.expect(level.Title, fmt.Sprintf("Step %d of", step+1))
			if step == level.Drill.MainStep() {
				r.expectNo("skip this step")
			}
			r.mimic(r.botRun(level.ID, bot.Expert(), 0), 600)
			if _, isReport := r.env.Screens.Top().(*shell.Menu); !isReport {
				t.Fatalf("%s, step %d was not passed: %s", level.ID, step+1, r.text())
			}
			r.tap("Enter", "Enter")
			r.wait(1)
			r.tap("Enter")
		}
		if r.env.Career.Standing(level, level.Ruleset).Medal == levels.NoMedal {
			t.Errorf("%s was left with no medal", level.ID)
		}
	}
}

func TestAPassThatDoesNotCountLeadsToOneThatDoes(t *testing.T) {
	for name, aid := range map[string]func(*rig){
		"slow motion": func(r *rig) { r.tap("Escape"); r.enterNumber("Speed", "80"); r.press("Resume") },
		"a rewind":    func(r *rig) { r.tap("W"); r.wait(0.2); r.tap("Q"); r.wait(0.6) },
	} {
		r := returning(t, "")
		level := r.openText(strings.Replace(gapDrill, `band."}`, `band."}, {title = "By feel"}`, 1))
		aid(r)
		r.clearGaps(0)
		r.expect("Step passed")
		r.tap("Enter", "Enter", "Enter")
		r.expect("Step 1 of 2")
		r.clearGaps(0)
		if r.env.Career.Standing(level.File, level.Ruleset).Medal != levels.Gold {
			t.Errorf("after %s, the default button earns nothing: %s", name, r.text())
		}
	}
}

func TestAShortChainIsShownAndExplained(t *testing.T) {
	r := returning(t, "")
	r.openText(strings.NewReplacer(`"time"`, `"speed"`, "[30, 25, 20]", "[330, 350, 400]", `label = "Finish"`, "hops = 8").Replace(gapDrill))
	r.jumpFrom(380)
	r.expect("1 of 8 hops in a row")
	r.jumpFrom(1080)
	r.finish()
	r.expect("of 8 hops in a row", "counts only after 8 hops in a row")
}

func TestADrillThatPressesTheKeysBeginsWithTheMouse(t *testing.T) {
	r := returning(t, "")
	r.openText(gapDrill + `assists = ["auto_keys"]`)
	r.expect("Turn with the mouse to begin")
}

func TestEveryInstructionIsOneLineOrTwoForNewcomers(t *testing.T) {
	skipIfShort(t, "it opens every step of every drill")
	r := returning(t, "")
	r.env.Display.Resize(1280, 720, 1)
	for _, level := range r.env.Career.Catalog.Drills() {
		for i, step := range level.Drill.Steps {
			r.open(level.ID)
			r.tap("Escape")
			r.choose("Step", fmt.Sprintf("%d. %s", i+1, step.Title))
			r.press("Resume")
			text, lines := r.env.Keys.Fill(step.Text), r.legible()
			shown := slices.ContainsFunc(lines, func(line paint.Mark) bool { return line.Text == text })
			for n := 1; n < len(lines) && level.Drill.Course == "first-steps"; n++ {
				shown = shown || lines[n-1].Text+" "+lines[n].Text == text
			}
			if !shown {
				t.Errorf("%s, step %d: %q takes too many lines, or is not shown whole", level.ID, i+1, text)
			}
		}
	}
}

func TestASingleHopIsNotShownAsAChain(t *testing.T) {
	r := returning(t, "")
	r.openText(strings.Replace(gapDrill, `label = "Finish"`, "hops = 1", 1))
	r.expectNo("in a row")
}
