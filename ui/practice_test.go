package ui

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/practice"
	"wishdir/game/progress"
	"wishdir/game/proof"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/ui/internal/play"
)

var lateJumps = coach.Weakness{Cause: levels.LateJump}

// playAsModel plays the open level as the modelled veteran with weaknesses would, and gives up after 40 seconds.
func (r *rig) playAsModel(seed uint64, weaknesses ...coach.Weakness) *game.Attempt {
	p := r.playing()
	a := p.Attempt()
	r.mimic(proof.PlayWith(a.Level, *a.Rules(), seed, weaknesses...), 40)
	if p.Attempt() == a {
		r.tap("R")
	}
	r.wait(0.05)
	return a
}

// finishSet plays until the screen is no longer a level.
func (r *rig) finishSet(weaknesses ...coach.Weakness) (runs []*game.Attempt) {
	for r.wait(0.05); len(runs) <= practice.SetSize; {
		if _, playing := r.env.Screens.Top().(*play.Screen); !playing {
			break
		}
		runs = append(runs, r.playAsModel(uint64(len(runs)), weaknesses...))
	}
	r.wait(0.4)
	return runs
}

// recordDaysAgo records runs attempts of the modelled veteran at the level id, dated daysAgo days back.
func (r *rig) recordDaysAgo(id string, daysAgo, runs int, weaknesses ...coach.Weakness) {
	level := r.env.BuiltIn(id)
	for i := range runs {
		a := proof.PlayWith(level, level.Standard(level.Ruleset), uint64(100*daysAgo+i), weaknesses...)
		a.Aids.Bot = false
		r.env.Career.Note(a, coach.StudyOf(a), career.Rivals{}, level.Drill.MainStep(), false, r.env.Today().AddDate(0, 0, -daysAgo).Add(time.Duration(i-runs)*time.Second))
	}
	must(r.t, r.env.Career.Save())
}

func TestASetIsTenAttemptsAndThenItsFigures(t *testing.T) {
	r := returning(t, "")
	r.open("build-speed")
	r.tap("Escape")
	r.press("Set of ten")
	r.wait(0.05)
	r.expect("SET · 1 OF 10")

	level := r.playing().Attempt().Level
	r.mimic(proof.PlayWith(level, *r.playing().Attempt().Rules(), 0), 2)
	r.tap("Q")
	r.expect("A set has no rewinds")
	r.tap("R") // giving up is an attempt, with the worst result
	r.expect("SET · 2 OF 10", "0 of 1 passed")

	runs := r.finishSet(lateJumps)
	if len(runs) != 9 {
		t.Fatalf("%d more attempts ended the set", len(runs))
	}
	var scores []float64
	passes := 0
	for _, run := range runs {
		scores = append(scores, run.Score())
		passes += min(int(run.Result().Medal), 1)
	}
	slices.Sort(scores)
	r.expect(fmt.Sprintf("%.0f u/s", (scores[3]+scores[4])/2), fmt.Sprintf("%.0f to %.0f u/s", scores[0], scores[8]), fmt.Sprintf("%d of 10", passes),
		"CHANGE ONE THING", "Press Space again before you land.")
	r.tap("R")
	r.wait(0.05)
	r.expect("SET · 1 OF 10")
}

func TestTodaysPracticeFromAssessmentToReview(t *testing.T) {
	skipIfShort(t, "it plays a whole plan")
	data := store.Memory{"config.toml": []byte(`ruleset = "quakeworld"`)}
	r := newRig(t, data)
	r.press("Today's practice")
	r.settle()
	r.press("5 minutes")
	r.settle()
	r.expect("Assessment · Build speed", "There are no recent runs")
	r.tap("Enter")
	r.wait(0.05)
	r.playAsModel(0, lateJumps)
	r.playAsModel(1, lateJumps)
	r.env.Screens.Home()
	r.settle()

	// It carries on in the next launch, and is then the first thing to press.
	elapsed := r.env.Now
	r = newRig(t, data)
	r.env.Now += elapsed
	r.wait(0.05)
	r.expect("Carry on: Assessment · Build speed")
	r.tap("Enter")
	r.settle()
	r.expect("Carry on: Build speed", " 2 of ")
	for range 2 {
		r.tap("Enter")
		r.finishSet(lateJumps)
		r.press("Carry on")
		r.wait(0.05)
		r.settle()
	}
	r.expect("Set · Keep", "Press Space again before you land. That was the best thing to change in", "Time trial")
	for !r.sees("Done for today") {
		r.press("Skip it")
	}
	r.expect("Jumps on time", "a first mark", "Build speed")
}

func TestTheReviewAndProgressCompareDays(t *testing.T) {
	r := returning(t, "")
	r.recordDaysAgo("build-speed", 40, 1) // so they are past First steps
	r.recordDaysAgo("bunny-hop", 2, 5, lateJumps)
	r.press("Today's practice")
	r.settle()
	r.press("5 minutes")
	r.settle()
	r.tap("Enter")
	runs := r.finishSet()
	r.press("Carry on")
	for !r.sees("Done for today") {
		r.press("Skip it")
	}
	earlier, _ := progress.SpreadOf(r.env.Career.Book.Entries()[1:6], coach.JumpsOnTime.OfEntry)
	r.expect(fmt.Sprintf("Jumps on time %.0f%% 100%% better", earlier.Median))

	r.env.Screens.Home()
	r.settle()
	r.expect("Done: see how today compares")
	r.press("Progress")
	low, high := min(runs[0].Score(), runs[1].Score()), max(runs[0].Score(), runs[1].Score())
	r.expect(fmt.Sprintf("Latest median %.0f u/s, from %.0f u/s to %.0f u/s", (low+high)/2, low, high))
	r.press("Hands")
	r.expect("JUMPS ON TIME 100%", "today", "Fri")
	r.press("Back")
	r.press("Today's practice")
	r.settle()
	r.press("New plan")
	r.press("5 minutes")
	r.settle()
	r.press("New plan")
	r.expect("20 minutes")
}

func TestPicturesOfPractice(t *testing.T) {
	skipIfShort(t, "it plays a week of practice")
	takeTour(t, (*tour).practice)
}

func (t *tour) practice() {
	t.env.Screens.Home()
	for days := range 5 {
		t.recordDaysAgo("bunny-hop", days+1, 6, coach.Weakness{Cause: levels.UnderTurn, Side: -1})
		t.recordDaysAgo("circle-jump", days+4, 3)
	}
	t.press("Today's practice")
	t.settle()
	t.checkAtRest("today-lengths", "5 minutes", "20 minutes")
	t.press("10 minutes")
	t.settle()
	t.press("Skip it")
	t.checkAtRest("today-plan", "Warm-up · Bunny hop", "skipped", "Revisit · Circle jump")
	t.press("Play: Bunny hop")
	t.checkAtRest("set-begins", "SET · 1 OF 10")
	t.playAsModel(0, coach.Weakness{Cause: levels.UnderTurn, Side: -1})
	t.check("set-between", "Set · that was 1 of 10", "1 of 1 passed")
	t.tap("Escape")
	t.checkAtRest("set-pause", "So far: ")
	t.press("Resume")
	t.finishSet(coach.Weakness{Cause: levels.UnderTurn, Side: -1})
	t.checkAtRest("set", "MEDIAN", "SPREAD", "CHANGE ONE THING")
	t.press("Carry on")
	for !t.sees("Done for today") {
		t.press("Skip it")
	}
	t.checkAtRest("today-review", "EARLIER DAYS", "Turning right")
	t.env.Screens.Home()
	t.press("Progress")
	t.press("Hands")
	t.checkAtRest("progress-hands", "TURNING LEFT", "CIRCLE JUMP", "today")
	t.env.Screens.Home()
}
