package demo

import (
	"fmt"

	"wishdir/game/coach"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
)

// Advise returns one piece of advice for demos, which holds the results of each demo by its
// ruleset. Habits do not carry from one ruleset to another, so it goes by the one that has the most
// results.
func Advise(demos map[movement.Ruleset][][]progress.Entry, catalog *levels.Catalog) (advice coach.Advice) {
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
	habits := coach.HabitsOf(results, ruleset)
	switch {
	case len(results) == 0:
		advice.Headline = "None of these has three hops of plain strafing with keys to go by, so there is no advice."
	case len(habits) == 0:
		advice.Headline = "No one change stands out across these demos."
	default:
		advice.Cause, advice.Blames = habits[0].Cause, true
		advice.Headline, advice.Worth, advice.Drill = habits[0].Instruction, habits[0].Worth, catalog.DrillFor(habits[0].Cause, ruleset)
		advice.Detail = fmt.Sprintf("This goes by the %s in %s with enough hops to judge.", coach.CountOf(len(demos[ruleset]), "demo"), ruleset.Title())
		if habits[0].Side != 0 {
			advice.Detail = habits[0].Evidence + " " + advice.Detail
		}
	}
	return advice
}
