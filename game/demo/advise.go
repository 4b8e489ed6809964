package demo

import (
	"wishdir/game/coach"
	"wishdir/game/coach/timesheet"
	"wishdir/levels"
	"wishdir/movement"
)

// Advise returns one piece of advice for the runs that demos report on. Habits do not carry from one ruleset to
// another, so it goes by the one in which the most time was judged.
func Advise(demos []*Report, catalog *levels.Catalog) coach.Advice {
	var best []*timesheet.Sheet
	var ruleset movement.Ruleset
	most := 0.0
	for _, other := range movement.Rulesets() {
		var sheets []*timesheet.Sheet
		judged := 0.0
		for _, r := range demos {
			if sheet := r.Advice.Sheet; sheet != nil && r.Attempt.Rules().Ruleset() == other {
				sheets, judged = append(sheets, sheet), judged+sheet.Judged
			}
		}
		if judged > most {
			best, ruleset, most = sheets, other, judged
		}
	}
	if len(best) == 0 {
		return coach.Advice{Headline: "None of these has hops with keys to go by, so there is no advice."}
	}
	return coach.AdviseOnSheets(best, ruleset, catalog)
}
