package ui

import (
	"testing"

	"wishdir/game/bot"
	"wishdir/levels"
)

func TestPicturesOfSharing(t *testing.T) { takeTour(t, (*tour).sharing) }

// sharing visits the screens for keeping, comparing and passing on runs, levels and progress.
func (t *tour) sharing() {
	t.record(t.demo(levels.GapsID, bot.Expert(), 0))
	t.record(t.demo("bunny-hop", bot.Novice(), 1))
	t.record(t.demo("bunny-hop", bot.Learner(), 1))
	t.env.Screens.Home()
	t.drop("student.wishdir", t.handsRun(t.demo("bunny-hop", bot.Learner(), 2)).Marshal())
	t.wait(2)
	t.shoot("viewer-shared", "A SHARED RUN", "Report", "Compare", "Keep")
	t.press("Keep")
	t.press("Compare")
	t.still("compare-with", "Your best", "The expert", "OTHER RUNS OF THIS LEVEL")
	t.press("The expert")
	t.still("compare", "A shared run", "The expert", "WHERE THE TIME WENT", "A lost most")
	t.tap("PageDown")
	t.still("compare-foot", "UNITS TRAVELLED", "HANDS")
	t.press("Back")
	t.press("Back")
	t.press("Report")
	t.still("report-shared", "A shared run", "Every hop in detail")
	t.env.Screens.Home()
	t.drop("gaps.wishdir", t.handsRun(t.demo(levels.GapsID, bot.Learner(), 3)).Marshal())
	t.press("Compare")
	t.press("Your best")
	t.still("compare-course", "Start to gate 1")

	t.env.Screens.Home()
	t.press("Replays")
	t.still("replays-scored", "All levels", "Gap course", "silver")
	t.press("Kept")
	t.press("More")
	t.still("run", "Coach's report", "earns you nothing")
	t.press("Name")
	t.write("Zoë, week 2")
	t.still("naming", "Zoë, week 2", "11 of 40 letters")
	t.tap("Enter")
	t.press("Back")
	t.still("replays-kept", "Zoë, week 2", "shared")

	t.env.Screens.Home()
	t.pasteLink(levelLink(t.t, gapDrill))
	t.still("level-link", "Two gaps", "Reach the finish.", "gold 20.00 s", "Keep under Yours")
	t.press("Keep under Yours")
	t.env.Screens.Home()
	t.press("Drills")
	t.press("Yours")
	t.still("yours", "Two gaps", "Copy link", "Save file", "Remove")

	t.env.Screens.Home()
	student := returning(t.t, "")
	student.record(student.demo("run-and-stop", bot.Expert(), 0))
	t.drop("student.json", student.exportedProgress())
	t.still("progress-file", "1 attempt at 1 level", "1 gold", "Look at it", "Add it to mine")
	t.env.Screens.Home()
}
