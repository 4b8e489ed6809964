package demo

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/coach/timesheet"
	"wishdir/game/gametest"
	"wishdir/levels"
)

// checkSheet checks what holds for any sheet: the lines, and the losses, add up to the time lost, which is less than the run's.
func checkSheet(t *testing.T, name string, sheet *timesheet.Sheet) {
	t.Helper()
	var lines, losses float64
	for cause, seconds := range sheet.Lines {
		if lines += seconds; !(seconds >= 0) {
			t.Errorf("%s: the line of %s is %g", name, levels.Cause(cause), seconds)
		}
	}
	for _, loss := range sheet.Losses {
		if losses += loss.Seconds; loss.From < sheet.From || loss.To > sheet.To {
			t.Errorf("%s: %+v is outside the run, from %d to %d", name, loss, sheet.From, sheet.To)
		}
	}
	gametest.Near(t, name+": the sum of the lines", lines, sheet.Lost, 1e-9)
	gametest.Near(t, name+": the sum of the losses", losses, sheet.Lost, 1e-9)
	gametest.AtMost(t, name+": the time lost", sheet.Lost, sheet.Length)
}

// Each run is set against its course's best, so that a course with many runs does not count many times over. With -v this prints its figures.
func TestRealTimedRunsAreCoachedInSeconds(t *testing.T) {
	const clearly = 1.03 // times as long
	type result struct{ seconds, lost float64 }
	catalog, byCourse := gametest.Catalog(t), map[string][]result{}
	var runs, advised, pairs, ordered float64
	for name, data := range gametest.PairedDemos(t, "*.dm_68") {
		a := coachDemo(t, name, data)
		advice, run := coach.Advise(a, catalog), TrackOf(a).MainRun()
		checkSheet(t, name, advice.Sheet)
		if runs++; advice.Seconds > 0 && strings.HasPrefix(advice.Headline, "Up to ") {
			advised++
		}
		if advice.Blames && advice.Cause != levels.Fall && (advice.Drill == nil || advice.Drill.Ruleset != a.Rules().Ruleset()) {
			t.Errorf("%s: %s leads to no drill in its ruleset", name, advice.Cause)
		}
		course := TrackOf(a).Map + " " + a.Rules().Ruleset().String()
		byCourse[course] = append(byCourse[course], result{float64(run.Timed.Millis) / 1000, advice.Sheet.Lost})
	}
	for _, results := range byCourse {
		best := slices.MinFunc(results, func(a, b result) int { return cmp.Compare(a.seconds, b.seconds) })
		for _, slow := range results {
			if slow.seconds < clearly*best.seconds {
				continue
			}
			if pairs++; slow.lost > best.lost {
				ordered++
			}
		}
	}
	t.Logf("%g of %g runs get advice in seconds; the clearly slower has lost more in %g of %g pairs", advised, runs, ordered, pairs)
	gametest.AtLeast(t, "the share with advice in seconds", advised/runs, 0.95)
	gametest.AtLeast(t, "the share of pairs in which the slower lost more", ordered/pairs, 0.75)
}

func TestRealTricksGetAdvice(t *testing.T) {
	catalog := gametest.Catalog(t)
	var demos, blamed float64
	for name, data := range gametest.PairedDemos(t, "*.qwd") {
		advice := coach.Advise(coachDemo(t, name, data), catalog)
		if advice.Sheet == nil {
			t.Errorf("%s is not judged: %s", name, advice.Text())
			continue
		}
		if checkSheet(t, name, advice.Sheet); advice.Sheet.IsMostlyUnjudged() {
			continue // it is a weapon's work
		}
		if demos++; advice.Blames {
			blamed++
		}
	}
	t.Logf("%g of the %g that are the player's own work get a change to make", blamed, demos)
	gametest.AtLeast(t, "the share with a change to make", blamed/demos, 0.75)
}

func TestEveryRunOfARealDemoAddsUp(t *testing.T) {
	eachRealDemo(t, func(name string, data []byte, _ demoFacts) {
		a := coachDemo(t, name, data)
		for _, run := range TrackOf(a).Runs {
			checkSheet(t, name, TrackOf(a).Study(a, run).Sheet())
		}
	})
}

func TestOnlyTheTimedRunOfARealDemoIsJudged(t *testing.T) {
	for name, data := range gametest.PairedDemos(t, "infinite*06.960*") {
		a := coachDemo(t, name, data)
		study := coach.StudyOf(a)
		sheet, technique := study.Sheet(), study.Technique()
		gametest.Near(t, "the length", sheet.Length, 6.96, 0.02)
		gametest.Equal(t, "the time lost to late jumps", sheet.Lines[levels.LateJump], 0)
		gametest.Equal(t, "the jumps on time", technique.OnTime, technique.Jumps)
		for _, result := range Results(a) {
			gametest.Equal(t, "the jumps on time in the results", result.OnTime, result.Jumps)
		}
	}
}

func TestARealHairpinIsNoFault(t *testing.T) {
	const hairpin = 12 // its hop, which over-turns by 79 u/s
	for name, data := range gametest.PairedDemos(t, "4_bunnyhop_ssj_3_2.qwd") {
		a := coachDemo(t, name, data)
		advice, hop := coach.Advise(a, gametest.Catalog(t)), TrackOf(a).Hop(hairpin)
		if !advice.Blames || advice.Cause == levels.OverTurn || advice.Cause == levels.Corner {
			t.Errorf("the advice is %q", advice.Text())
		}
		gametest.Equal(t, "the note on the hairpin", hop.Note(advice.Sheet), "a forced turn")
		gametest.AtMost(t, "the time that it lost", hop.Lost(advice.Sheet), timesheet.Least)
	}
}
