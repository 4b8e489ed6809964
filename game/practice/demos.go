package practice

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
)

// AdviseOnDemos returns one piece of advice for the results of several demos. Habits do not
// carry from one ruleset to another, so it goes by the one that has the most.
func AdviseOnDemos(demos map[movement.Ruleset][][]progress.Entry, catalog *levels.Catalog) (advice game.Advice) {
	var ruleset movement.Ruleset
	var results []*progress.Entry
	for _, other := range movement.Rulesets() {
		var theirs []*progress.Entry
		for _, entries := range demos[other] {
			for i := range entries {
				theirs = append(theirs, &entries[i])
			}
		}
		if len(theirs) > len(results) {
			ruleset, results = other, theirs
		}
	}
	habits := HabitsOf(results, ruleset)
	switch {
	case len(results) == 0:
		advice.Headline = "None of these has three hops of plain strafing with keys to go by, so there is no advice."
	case len(habits) == 0:
		advice.Headline = "No one change stands out across these demos."
	default:
		advice.Cause, advice.Blames = habits[0].Cause, true
		advice.Headline, advice.Worth, advice.Drill = habits[0].Instruction, habits[0].Worth, catalog.Treating(habits[0].Cause, ruleset)
		advice.Detail = fmt.Sprintf("This goes by the %s in %s with enough hops to judge.", countOf(len(demos[ruleset]), "demo"), ruleset.Title())
		if habits[0].Side != 0 {
			advice.Detail = habits[0].Evidence + " " + advice.Detail
		}
	}
	return advice
}

func countOf(n int, thing string) string {
	if n == 1 {
		return "one " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// SplitByPlace parts the results of practice here from those of the real game.
func SplitByPlace(results []*progress.Entry) (here, real []*progress.Entry) {
	for _, e := range results {
		if game.IsFromDemo(e) {
			real = append(real, e)
		} else {
			here = append(here, e)
		}
	}
	return here, real
}
