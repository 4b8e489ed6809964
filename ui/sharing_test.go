package ui

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

func levelLink(t testing.TB, text string) string {
	t.Helper()
	parsed, err := levels.Parse("sent.toml", []byte(text), nil)
	must(t, err)
	fragment, err := intake.ShareLevel(parsed[0], nil)
	must(t, err)
	return "https://example.org/wishdir/#" + fragment
}

// author has written gapDrill, and is looking at it under Yours.
func author(t *testing.T) *rig {
	r := newRig(t, store.Memory{"config.toml": nil, "levels/two-gaps.toml": []byte(gapDrill)})
	r.showTab("Yours")
	return r
}

// playGaps plays gapDrill, which is open, and returns the score.
func (r *rig) playGaps(idleSeconds float64) string {
	r.clearGaps(idleSeconds)
	entries := r.env.Career.Book.Entries()
	return fmt.Sprintf("%.2f s", *entries[len(entries)-1].Score)
}

func TestADrillGoesToAStudentAndTheRunComesBack(t *testing.T) {
	coach, student := author(t), returning(t, "")
	coach.press("Copy link")
	coach.press("Two gaps")
	coachs := coach.playGaps(0)

	student.pasteLink(coach.host.link)
	student.expect("Two gaps", "A drill · Quake", "Reach the finish.")
	if files, _ := student.env.Store.List(library.LevelsFolder); len(files) > 0 {
		t.Errorf("opening the link has stored %v", files)
	}
	student.press("Play")
	students := student.playGaps(1)
	student.env.Screens.Home()
	student.press("Replays")
	student.press("More")
	student.press("Copy link")

	coach.env.Screens.Home()
	coach.pasteLink(student.host.link)
	coach.expectNo("has changed")
	coach.press("Compare")
	coach.press("Your best")
	coach.expect(students+" A shared run", coachs+" Your best", "behind run B at the finish", "A stood still")
	coach.press("Back")
	coach.press("Back")
	coach.press("Race it")
	if level := coach.playing().Attempt().Level; level.File != coach.env.Career.Catalog.Own()[0] {
		t.Errorf("the run is on %s, and not on the author's level", level.ID)
	}

	// The student's progress shows the drill too, though it has another ID there.
	coach.env.Screens.Home()
	coach.drop("student.json", student.exportedProgress())
	coach.press("Look at it")
	coach.expect("Two gaps · Quake", "Best "+students)
}

func TestAKeptLevelHasTheResultsFromBefore(t *testing.T) {
	r, link := returning(t, ""), levelLink(t, gapDrill)
	r.pasteLink(link)
	r.press("Play")
	score := r.playGaps(0)
	r.env.Screens.Home()
	r.pasteLink(link)
	r.expect("your best is " + score)
	r.press("Keep under Yours")
	r.wait(1) // for a scan of the folder
	r.expect("It is under Drills, Yours")

	r = newRig(t, r.env.Store)
	r.press("Progress")
	r.expect("Two gaps · Quake", "Best "+score)
	r.showTab("Yours")
	r.expect("best " + score)
	if r.env.Career.Best(r.env.Career.Catalog.Own()[0], movement.Quake, nil) == nil {
		t.Error("the best run is no ghost")
	}
	r.pasteLink(link)
	r.expectNo("Keep under Yours")
}

func TestALinkNeverReplacesALevel(t *testing.T) {
	r := author(t)
	r.press("Copy link")
	r.pasteLink(r.host.link)
	r.expect("It is under Drills, Yours")

	namesake := "id = \"two-gaps\"\n" + strings.NewReplacer("Two gaps", "../two-gaps", "1700", "1800").Replace(gapDrill)
	r.pasteLink(levelLink(t, namesake))
	r.press("Keep under Yours")
	r = newRig(t, r.env.Store)
	r.showTab("Yours")
	r.expect("Two gaps", "../two-gaps")
	if own, err := r.env.Career.Catalog.Find("two-gaps"); err != nil || own.Source != gapDrill {
		t.Errorf("the author's level is gone: %v", err)
	}
}

func TestALinkToALevelOpensFromTheAddress(t *testing.T) {
	link := levelLink(t, gapDrill)
	r := returning(t, "", func(o *Options, _ *fakeHost) { o.Link = link })
	r.expect("Keep under Yours")
	if address := r.env.Screens.Address(); !strings.HasSuffix(link, "#"+address) || address == "" {
		t.Errorf("the address is %q", address)
	}
	r.pasteLink(link[:len(link)-9])
	r.expect("This link cannot be played", "damaged or cut short")
}

func TestALevelTooLargeForALinkOffersTheFile(t *testing.T) {
	text, random := gapDrill, rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		text += fmt.Sprintf("# %x\n", random.Uint64())
	}
	r := newRig(t, store.Memory{"config.toml": nil, "levels/big.toml": []byte(text)})
	r.showTab("Yours")
	r.press("Copy link")
	r.expect("the limit is 16000. Use Save file")
	if r.host.link != "" {
		t.Error("a link was given")
	}
}

func TestDroppedProgressIsShownFirst(t *testing.T) {
	r, student := returning(t, ""), returning(t, "")
	r.record(r.botRun("run-and-stop", bot.Expert(), 0))
	_, err := student.env.Career.Book.Import("mine.json", r.exportedProgress(), nil)
	must(t, err)
	student.record(student.botRun("bunny-hop", bot.Learner(), 1))
	student.env.Now += 2 * 24 * 60 * 60
	gold := student.record(student.botRun("bunny-hop", bot.Expert(), 0))
	file, before := student.exportedProgress(), maps.Clone(r.env.Store.(store.Memory))

	r.drop("student.json", file)
	r.expect("3 attempts at 2 levels, from 1 Mar 2026 to 3 Mar 2026.", "2 gold", "2 attempts. A better medal than yours at 1 level. A better score than yours at 1 level.")
	r.press("Look at it")
	r.expect("Best " + scoreOf(gold))
	r.press("Back")
	if !reflect.DeepEqual(r.env.Store, before) || len(r.env.Career.Book.Entries()) != 1 {
		t.Fatal("looking has changed the player's own")
	}
	r.press("Add it to mine")
	r.expect("New results: 2.")
	r.drop("student.json", file)
	r.expect("you have every one")
	r.expectNo("Add it to mine")
	r.drop("cut.json", file[:len(file)/2])
	r.expect("That could not be opened", "cut.json", "damaged or cut short")
}

func TestProgressOnTheCommandLineIsShownFirst(t *testing.T) {
	other := returning(t, "")
	other.record(other.botRun("bunny-hop", bot.Expert(), 0))
	r := returning(t, "", func(o *Options, _ *fakeHost) { o.File, o.FileData = "mine.json", other.exportedProgress() })
	if r.expect("1 attempt at 1 level"); len(r.env.Career.Book.Entries()) > 0 {
		t.Error("it was added with no question")
	}
	r.press("Add it to mine")
	r.expect("New results: 1.")
}

func TestPicturesOfSharing(t *testing.T) { takeTour(t, (*tour).sharing) }

// sharing visits the screens for keeping, comparing and passing on runs, levels and progress.
func (t *tour) sharing() {
	t.record(t.botRun(levels.GapsID, bot.Expert(), 0))
	t.record(t.botRun("bunny-hop", bot.Novice(), 1))
	t.record(t.botRun("bunny-hop", bot.Learner(), 1))
	t.env.Screens.Home()
	t.drop("student.wishdir", t.asShared(t.botRun("bunny-hop", bot.Learner(), 2)).Marshal())
	t.wait(2)
	t.check("viewer-shared", "A SHARED RUN", "Report", "Compare", "Keep")
	t.press("Keep")
	t.press("Compare")
	t.checkAtRest("compare-with", "Your best", "The expert", "OTHER RUNS OF THIS LEVEL")
	t.press("The expert")
	t.checkAtRest("compare", "A shared run", "The expert", "WHERE TIME WENT", "A lost most")
	t.tap("PageDown")
	t.checkAtRest("compare-foot", "SPEED AT EACH PLACE", "HANDS")
	t.press("Back")
	t.press("Back")
	t.press("Report")
	t.checkAtRest("report-shared", "A shared run", "Every hop in detail")
	t.env.Screens.Home()
	t.drop("gaps.wishdir", t.asShared(t.botRun(levels.GapsID, bot.Learner(), 3)).Marshal())
	t.press("Compare")
	t.press("Your best")
	t.checkAtRest("compare-course", "had to go back")

	t.env.Screens.Home()
	t.press("Replays")
	t.checkAtRest("replays-scored", "All levels", "Gap course", "silver")
	t.press("Kept")
	t.press("More")
	t.checkAtRest("run", "Coach's report", "earns you nothing")
	t.press("Name")
	t.typeText("Zoë, week 2")
	t.checkAtRest("naming", "Zoë, week 2", "11 of 40 letters")
	t.tap("Enter")
	t.press("Back")
	t.checkAtRest("replays-kept", "Zoë, week 2", "shared")

	t.env.Screens.Home()
	t.pasteLink(levelLink(t.t, gapDrill))
	t.checkAtRest("level-link", "Two gaps", "Reach the finish.", "gold 20.00 s", "Keep under Yours")
	t.press("Keep under Yours")
	t.env.Screens.Home()
	t.press("Drills")
	t.press("Yours")
	t.checkAtRest("yours", "Two gaps", "Copy link", "Save file", "Remove")

	t.env.Screens.Home()
	student := returning(t.t, "")
	student.record(student.botRun("run-and-stop", bot.Expert(), 0))
	t.drop("student.json", student.exportedProgress())
	t.checkAtRest("progress-file", "1 attempt at 1 level", "1 gold", "Look at it", "Add it to mine")
	t.env.Screens.Home()
}
