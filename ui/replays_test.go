package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/config"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
)

// longAgo is when the runs that tests share were played.
var longAgo = time.Date(2025, 7, 9, 18, 30, 0, 0, time.Local)

// asShared returns the recording of byBot without the mark of a bot, as a stand-in for another player's.
func (r *rig) asShared(byBot *game.Attempt) *replay.Run {
	run := byBot.Recording(longAgo)
	run.Aids = replay.Aids{}
	return run
}

// record stores byBot as the player's own, without the time that playing it takes.
func (r *rig) record(byBot *game.Attempt) *game.Attempt {
	r.t.Helper()
	run := byBot.Clone()
	run.Aids = replay.Aids{}
	r.env.Now++
	r.env.Career.Note(run, coach.StudyOf(run), career.Rivals{}, 0, false, r.env.Today())
	err := r.env.Career.Save()
	must(r.t, err)
	return run
}

func scoreOf(run *game.Attempt) string {
	return game.FormatScore(game.ScoreOf(run.Level.File), run.Score())
}

// fillLatest records enough attempts to push every earlier one off the list of the latest.
func (r *rig) fillLatest() {
	run := r.botRun("run-and-stop", bot.Expert(), 0)
	for range career.KeptAttempts {
		r.record(run)
	}
}

func TestReplaysShowScoresAndFilterByLevel(t *testing.T) {
	r := returning(t, "")
	hop, gaps := r.record(r.botRun("bunny-hop", bot.Expert(), 0)), r.record(r.botRun(levels.GapsID, bot.Expert(), 0))
	r.press("Replays")
	r.expect("gold "+scoreOf(hop)+" Bunny hop", scoreOf(gaps)+" Gap course")
	r.choose("Level", "Bunny hop · Quake")
	r.expect(scoreOf(hop))
	r.expectNo("Gap course")
	r.press("Best runs")
	r.expect(scoreOf(hop))
	r.expectNo("Gap course")
	r.choose("Level", "All levels")
	r.expect("Gap course")
}

func TestReplaysAreListedBeforeTheyAreScored(t *testing.T) {
	r := returning(t, "")
	hop := r.record(r.botRun("bunny-hop", bot.Expert(), 0))
	r.jobs = shortTurns
	r.press("Replays")
	for range 20 {
		r.frame()
	}
	r.expect("Bunny hop")
	r.expectNo(scoreOf(hop))
	r.jobs = wholeTurns
	r.frame()
	r.expect(scoreOf(hop))
}

func TestAPinnedRunIsNeverPushedOff(t *testing.T) {
	r := returning(t, "")
	r.record(r.botRun("bunny-hop", bot.Expert(), 0))
	slow := r.record(r.botRun("bunny-hop", bot.Learner(), 1))
	r.press("Replays")
	r.press("More")
	r.press("Pin")
	r.expect("This run is pinned")
	r.fillLatest()

	r = newRig(t, r.env.Store)
	r.press("Replays")
	r.expectNo("Bunny hop")
	r.press("Kept")
	r.expect(scoreOf(slow), "pinned")
	r.press("More")
	r.press("Unpin")
	r.expect("unpinning deletes its replay")
	r.press("Delete it")
	r.wait(0.1)
	r.expect("Nothing yet. Pin")
}

func TestNamingARun(t *testing.T) {
	data := store.Memory{config.FileName: []byte("[keys]\nfullscreen = [\"G\"]")}
	r := newRig(t, data)
	must(t, r.env.ConfigFault)
	r.record(r.botRun("bunny-hop", bot.Expert(), 0))
	r.press("Replays")
	r.press("More")
	r.press("Name")
	r.typeText("../Зоя")
	for _, key := range [][2]string{{"Space", " "}, {"G", "g"}} {
		r.next.Input.Typed = []rune(key[1])
		r.tap(key[0])
	}
	r.pasteLink("o\n#2 走🐇x")
	r.tap("Backspace", "Home", "Delete", "ArrowRight")
	r.typeText("é")
	const name = ".é/Зоя go #2 走🐇"
	r.expect(name, "15 of 40 letters")
	if r.host.fullscreen {
		t.Error("a letter of the name was taken for a hotkey")
	}
	r.tap("Enter")
	for file := range data {
		if strings.ContainsAny(file, "é#З ") {
			t.Errorf("the name is in the path %q", file)
		}
	}

	r = newRig(t, data)
	r.press("Replays")
	r.press("Best runs")
	r.expect(name+" Bunny hop · Quake", "pinned")
	r.press("More")
	r.press("Name")
	r.typeText(strings.Repeat("ж", 100))
	r.expect("40 of 40 letters")
	r.tap("Escape")
	r.expectNo("ж")
	r.press("Watch")
	r.expect(strings.ToUpper(name))
}

func TestDeletingABestKeepsItsResult(t *testing.T) {
	r := returning(t, "")
	best := r.record(r.botRun("bunny-hop", bot.Expert(), 0))
	r.press("Replays")
	r.press("More")
	r.press("Delete")
	r.expect("Your best score and your medal stay")
	r.press("Cancel")
	r.expect(scoreOf(best))
	r.press("Delete")
	r.press("Delete it")
	r.wait(0.1)
	r.expect("Nothing yet")
	r.press("Best runs")
	r.expect("Nothing yet")

	r = newRig(t, r.env.Store)
	r.record(r.botRun("bunny-hop", bot.Learner(), 1))
	if standing := r.env.Career.Standing(best.Level.File, movement.Quake); standing.Medal != levels.Gold || *standing.Best.Score != best.Score() {
		t.Errorf("the standing is now %+v", standing)
	}
	r.press("Replays")
	r.press("More")
	r.press("Compare")
	r.press("Your best")
	r.expect("Your best has no replay")
}

func TestAKeptSharedRunKeepsItsTimeAndEarnsNothing(t *testing.T) {
	r := returning(t, "")
	byBot := r.botRun("bunny-hop", bot.Expert(), 0)
	run := r.asShared(byBot)
	r.drop("friend.wishdir", run.Marshal())
	r.press("Keep")
	r.expect("It is under Replays, Kept")
	r.press("Copy link")
	r.press("Back")
	r.pasteLink(r.host.link) // the same run, now without its level's text
	r.press("Keep")

	r = newRig(t, r.env.Store)
	r.press("Replays")
	r.expect("Nothing yet")
	r.press("Kept")
	r.expect(scoreOf(byBot), "9 Jul 2025, 18:30", "shared")
	if rows := strings.Count(r.text(), "More"); rows != 1 {
		t.Errorf("it is listed %d times", rows)
	}
	r.press("More")
	r.press("Copy link")
	if passed, err := replay.ParseLink(r.host.link); err != nil || !passed.When.Equal(longAgo) {
		t.Errorf("it is passed on as %+v: %v", passed, err)
	}
	if player := r.env.Career; len(player.Book.Entries()) > 0 || player.Best(r.env.BuiltIn("bunny-hop").File, movement.Quake, nil) != nil {
		t.Error("it has become the player's own")
	}
}

func TestARunThatCannotBeKeptSaysWhyAndIsKeptLater(t *testing.T) {
	data := returningStore()
	r := newRig(t, data)
	data.Fill()
	r.drop("friend.wishdir", r.asShared(r.botRun("bunny-hop", bot.Expert(), 0)).Marshal())
	r.press("Keep")
	r.expect("run is not kept: the browser's storage is full")
	data.Room = 0
	r.wait(2.1)
	r = newRig(t, data)
	r.press("Replays")
	r.press("Kept")
	r.expect("Bunny hop", "shared")
}

func TestADamagedReplayCanBeDeleted(t *testing.T) {
	data := store.Memory{config.FileName: nil, "replays/recent/odd.wishdir": []byte("WISHDIR\x00\x01")}
	r := newRig(t, data)
	r.press("Replays")
	r.expect("odd.wishdir", "damaged or cut short")
	r.press("More")
	r.press("Delete")
	r.press("Delete it")
	if data["replays/recent/odd.wishdir"] != nil {
		t.Error("it is still there")
	}
}

func TestCompareFromTheList(t *testing.T) {
	r := returning(t, "")
	fast, slow := r.record(r.botRun(levels.GapsID, bot.Expert(), 0)), r.record(r.botRun(levels.GapsID, bot.Learner(), 3))
	r.record(r.botRun("bunny-hop", bot.Expert(), 0))
	r.press("Replays")
	r.choose("Level", "Gap course")
	r.press("More")
	r.press("Compare")
	r.expectNo("Bunny hop")
	r.settle()
	r.expect("Gap course · "+scoreOf(slow), scoreOf(fast)+" · a bot")
	r.expectNo("Quake · " + scoreOf(slow))
	r.press("Gap course")
	r.expect(scoreOf(fast), scoreOf(slow), fmt.Sprintf("A is %.2f s behind run B at the finish.", slow.Seconds()-fast.Seconds()))
}

func TestCompareCopesWithAnyTwoRuns(t *testing.T) {
	r := returning(t, "")
	field := r.env.BuiltIn(levels.FieldID)
	still := game.NewAttempt(field, movement.Quake.Rules(), field.Spawn(movement.Quake, field.Spots[0]), 0)
	runs := []*game.Attempt{r.botRun("bunny-hop", bot.Expert(), 0), r.botRun("double-jump-cpm", bot.Expert(), 0), r.botRun(levels.GapsID, bot.Novice(), 1), still}
	for _, size := range [][2]int{{800, 600}, {1280, 720}} {
		r.env.Display.Resize(size[0], size[1], 1)
		for i, run := range runs {
			for j, other := range runs {
				r.env.Open.Compare(game.Opened{Attempt: run, Who: "One"}, game.Opened{Attempt: other, Who: "Other"})
				r.settle()
				r.wait(0.2)
				if refused := r.sees("cannot be compared"); refused != (i != j || run == still) {
					t.Errorf("%s with %s: %s", run.Level.ID, other.Level.ID, r.text())
				}
				for range 2 {
					if faults := r.layoutFaults(); len(faults) > 0 || r.sees("NaN") {
						t.Errorf("%s with %s at %v: %v in %s", run.Level.ID, other.Level.ID, size, faults, r.text())
					}
					r.tap("PageDown")
				}
				r.env.Screens.Home()
			}
		}
	}
}

func TestAPhoneCanStudyASharedRun(t *testing.T) {
	r := returning(t, "", func(_ *Options, h *fakeHost) { h.traits = shell.Traits{Browser: true, TouchOnly: true} })
	r.env.Display.Resize(390, 800, 1)
	r.drop("friend.wishdir", r.asShared(r.botRun("bunny-hop", bot.Learner(), 1)).Marshal())
	r.wait(0.2)
	if *pictures != "" {
		savePNG(t, "phone-viewer", r.env.Display.Canvas.Image())
	}
	r.press("Compare")
	r.press("The expert")
	r.wait(0.2)
	if *pictures != "" {
		savePNG(t, "phone-compare", r.env.Display.Canvas.Image())
	}
	r.expect("A lost most", "PATHS")
	r.tap("PageDown")
	r.expect("WHERE TIME WENT")
}

func TestAnyRunHasTheCoachsReport(t *testing.T) {
	r := returning(t, "")
	run := r.record(r.botRun("bunny-hop", bot.Learner(), 1))
	r.press("Replays")
	r.press("More")
	r.press("Coach's report")
	r.expect("Every hop in detail", scoreOf(run))
	r.press("Back")
	r.press("Watch")
	r.wait(1) // the report is on the whole run, wherever the viewer is
	r.press("Report")
	r.expect("Every hop in detail", scoreOf(run))
}

func TestARunSentFromItsResultsHasTheTimeOfPlay(t *testing.T) {
	r := returning(t, "")
	r.openText(gapDrill)
	r.clearGaps(0)
	played := r.env.Career.Book.Entries()[0].When
	r.env.Now += 600
	r.press("Replay")
	r.press("Copy link")
	if run, err := replay.ParseLink(r.host.link); err != nil || run.When.Unix() != played.Unix() {
		t.Errorf("played at %v, it is sent as %+v: %v", played, run, err)
	}
}
