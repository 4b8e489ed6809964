package ui

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/bot"
	"wishdir/game/config"
	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// These tests check that a result belongs to what was played, whatever that is called and whoever sent it.

// withMedals returns gapDrill with marks in place of its own.
func withMedals(marks string) string { return strings.Replace(gapDrill, "30, 25, 20", marks, 1) }

// aStudent has kept the link to text, and played it after standing for idleSeconds. It returns their score too.
func aStudent(t *testing.T, text string, idleSeconds float64) (*rig, string) {
	r := returning(t, "", inBrowser)
	r.pasteLink(levelLink(t, text))
	r.press("Keep under Yours")
	r.press("Play")
	score := r.playGaps(idleSeconds)
	r.env.Screens.Home()
	return r, score
}

func TestAStudentsResultsAreMeasuredAgainstTheCoachsOnTheSameDrill(t *testing.T) {
	coach := author(t)
	coach.press("Two gaps")
	gold := coach.playGaps(0)
	coach.env.Screens.Home()
	student, silver := aStudent(t, gapDrill, 17)

	coach.drop("student.json", student.exportedProgress())
	coach.expect("0 gold 1 silver")
	coach.expectNo("A better medal", "A better score")
	coach.press("Look at it")
	coach.expect("Two gaps · Quake", "Best "+silver, "silver")
	coach.press("Back")
	coach.press("Add it to mine")

	coach = newRig(t, coach.env.Store)
	level := coach.env.Career.Catalog.Own()[0]
	gametest.Equal(t, "the attempts at the coach's drill", coach.env.Career.Standing(level, level.Ruleset).Attempts, 2)
	gametest.Equal(t, "the subjects in Progress", len(coach.env.Career.Subjects(coach.env.Career.Catalog)), 1)
	coach.press("Progress")
	coach.expect("Best "+gold, "to "+silver)
}

func TestADrillSentAgainWithNewMedalsKeepsItsResults(t *testing.T) {
	student, silver := aStudent(t, gapDrill, 17)
	resent := withMedals("40, 35, 30")
	student.pasteLink(levelLink(t, resent))
	student.expect("your best is "+silver, "puts this one in its place")
	student.press("Keep under Yours")

	student = newRig(t, student.env.Store, inBrowser)
	own := student.env.Career.Catalog.Own()
	if len(own) != 1 || own[0].Source != resent {
		t.Fatalf("the student has %d levels, want only the one sent last", len(own))
	}
	gametest.Equal(t, "the medal, by the new marks", student.env.Career.Standing(own[0], movement.Quake).Medal, levels.Gold)
	student.showTab("Yours")
	student.expect("best " + silver)
	student.press("Two gaps")
	student.env.Now += 60
	better := student.playGaps(0)

	coach := newRig(t, store.Memory{config.FileName: nil, "levels/two-gaps.toml": []byte(resent)})
	coach.drop("student.json", student.exportedProgress())
	coach.expect("2 attempts at 1 level")
	coach.press("Look at it")
	coach.expect("Two gaps · Quake", "Best "+better)
}

func TestAStudentsResultsShowAfterTheCoachHasEditedTheDrill(t *testing.T) {
	student, score := aStudent(t, gapDrill, 0)
	for title, coachHasPlayed := range map[string]bool{"Two gaps · Quake · earlier version": true, "A shared level": false} {
		coach := author(t)
		if coachHasPlayed {
			coach.press("Two gaps")
			coach.playGaps(1)
		}
		must(t, coach.env.Store.Write("levels/two-gaps.toml", []byte(strings.Replace(gapDrill, "1700", "1800", 1))))
		coach = newRig(t, coach.env.Store)
		coach.drop("student.json", student.exportedProgress())
		coach.press("Look at it")
		coach.expect(title, "Best "+score)
	}
}

func TestEasierMarksOnACopyEarnNothingAtTheOriginal(t *testing.T) {
	r := newRig(t, store.Memory{config.FileName: nil, "levels/a-easy.toml": []byte(withMedals("50, 45, 40")), "levels/b-hard.toml": []byte(withMedals("30, 4, 3"))})
	r.open("a-easy")
	score := r.playGaps(0)
	var medals []levels.Medal
	for _, level := range r.env.Career.Catalog.Own() {
		medals = append(medals, r.env.Career.Standing(level, level.Ruleset).Medal)
		if r.env.Career.Best(level, level.Ruleset, nil) == nil {
			t.Errorf("the run of %s is no ghost at %s", score, level.ID)
		}
	}
	gametest.Equal(t, "the medals", medals, []levels.Medal{levels.Gold, levels.Bronze})
}

func TestAnImportedBestIsFoundWhateverTheMapsFileIsCalled(t *testing.T) {
	other, r := returning(t, ""), returning(t, "")
	other.finishHall()
	best := other.env.Career.Book.Entries()[0]

	level := r.wholeMap("hall (1).bsp", maptest.Sample(maptest.BSP29), movement.Quake)
	r.drop("mine.json", other.exportedProgress())
	r.press("Add it to mine")
	gametest.Equal(t, "the best", r.env.Career.Standing(level.File, movement.Quake).Best, best, cmpopts.EquateEmpty())
	r.showTab("Maps")
	r.expectNo("no best")
}

func TestMedalsAndBestsComeBackFromReplaysWhenAPackIsLost(t *testing.T) {
	data := store.Memory{config.FileName: nil}
	r := newRig(t, data)
	type earned struct {
		Medal levels.Medal
		Best  float64
	}
	drills := r.env.Career.Catalog.Drills()[:20]
	if testing.Short() {
		drills = drills[:4]
	}
	earnings := func(r *rig) (all []earned) {
		for _, level := range drills {
			if s := r.env.Career.Standing(level, level.Ruleset); s.Best != nil {
				all = append(all, earned{s.Medal, *s.Best.Score})
			}
		}
		return all
	}
	for _, level := range drills {
		r.record(r.botRun(level.ID, bot.Expert(), 0))
	}
	want := earnings(r)
	gametest.Equal(t, "the number of medals", len(want), len(drills))
	packs, _ := data.List("progress")
	for _, name := range packs {
		data[name][len(data[name])/2] ^= 1
	}

	r = newRig(t, data)
	r.wait(0.1)
	r.expect("came back from your replays")
	gametest.Equal(t, "what is earned", earnings(r), want)
	r = newRig(t, data)
	r.wait(0.1)
	r.expectNo("came back", "unreadable")
	gametest.Equal(t, "what is earned at the next launch", earnings(r), want)
	gametest.Equal(t, "the number of results", len(r.env.Career.Book.Entries()), len(drills))
}
