package coach

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/coach/holdup"
	"wishdir/game/coach/timesheet"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// hasClock reports whether the runs at level are coached in seconds. A level that is one jump is made or missed.
func hasClock(level *levels.File) bool {
	return game.ScoreOf(level) == levels.Time && (level.Kind == levels.Gated || level.Kind == levels.Timed)
}

// sheetOf accounts for the time of a, an attempt on the physics, with no charge for the excused causes. It returns nil
// if no clock ran.
func sheetOf(a *game.Attempt, excused levels.Set[levels.Cause]) *timesheet.Sheet {
	from, started := a.ClockStart()
	if !started || !hasClock(a.Level.File) {
		return nil
	}
	from = min(max(from, 0), a.Tick())
	terms := timesheet.Terms{
		First: leadInTo(a, from), From: from, Timed: true,
		Excused: excused, AutoKeys: a.Assists().Has(levels.AutoKeys), Start: timesheet.StartOf(a, from),
	}
	terms.Holdups = holdup.Of(a, terms.First)
	recorder, inForce := timesheet.NewRecorder(terms, a.Tick()), ledger.InForceOn(a.Rules())
	a.Source().Revisit(a, terms.First, a.Tick(), func(t *ledger.Tick) { recorder.Add(timesheet.Played(inForce(t), t)) }, recorder.PutBack)
	return recorder.Sheet()
}

// leadInTo returns the position in a from which the way up to the position from is seen.
func leadInTo(a *game.Attempt, from int) int {
	return max(0, from-int(timesheet.LeadIn/a.Rules().TickSeconds()))
}

// adviseInSeconds returns the advice on the run that sheet accounts for: its costliest cause that is not stale, or else
// its costliest. words says what the run's hops showed of a cause.
func (s *analysis) adviseInSeconds(sheet *timesheet.Sheet, catalog *levels.Catalog, stale levels.Set[levels.Cause], words func(levels.Cause) timeWording) Advice {
	s.habits = s.run.Habits()
	ranked := sheet.Ranked()
	if len(ranked) == 0 {
		return cleanInSeconds(sheet)
	}
	cause := ranked[0]
	if len(ranked) > 1 && stale.Has(cause) {
		cause = ranked[1]
	}
	w := words(cause)
	advice := Advice{
		Cause: cause, Blames: true, Drill: catalog.DrillFor(cause, s.rules.Ruleset()), Seconds: sheet.Lines[cause], Sheet: sheet,
		Headline: fmt.Sprintf("Up to %s: %s.", FormatLoss(sheet.Lines[cause]), w.fault), Detail: strings.TrimSpace(w.remedy + " " + describeWorst(sheet, cause)),
	}
	if s.canReplay(cause) {
		s.addCure(&advice)
	}
	return advice
}

// canReplay reports whether the run's plain hops can be played again with cause cured.
func (s *analysis) canReplay(cause levels.Cause) bool {
	return s.habits.Hopping >= leastHopping && StrafingCauses.Has(cause) && s.shows(cause)
}

// cleanInSeconds is the advice on a run whose sheet has no line worth naming.
func cleanInSeconds(sheet *timesheet.Sheet) Advice {
	advice := Advice{Headline: "A clean run: no fault cost as much as " + FormatLoss(timesheet.Least) + ".", Sheet: sheet}
	advice.Detail = "What is left is your line, which only a faster run can show."
	if sheet.HeldUp > sheet.Judged {
		advice.Headline = "Doors, lifts or moving floors set the pace for most of this run."
		advice.Detail = "In the rest, no fault cost as much as " + FormatLoss(timesheet.Least) + "."
	} else if sheet.HasLoss() {
		most := levels.Cause(slices.Index(sheet.Lines[:], slices.Max(sheet.Lines[:])))
		advice.Detail = fmt.Sprintf("What is left is %s, the most of it lost to %s, and your line, which only a faster run can show.", FormatLoss(sheet.Lost), LineTitle(most))
	}
	return advice
}

// FormatLoss writes seconds that were lost, no more exactly than a sheet knows them.
func FormatLoss(seconds float64) string {
	if seconds < 0.095 {
		return fmt.Sprintf("%.2f s", seconds)
	}
	return fmt.Sprintf("%.1f s", seconds)
}

// LineTitle returns the name under which players see a sheet's line for cause.
func LineTitle(cause levels.Cause) string {
	switch cause {
	case levels.Contact:
		return "walls"
	case levels.LateJump:
		return "late jumps"
	}
	return ledger.Title(cause)
}

// DescribeSheet says what the lines of sheet are measured against, and how much is left out, or else what more speed at a flying start is worth.
func DescribeSheet(sheet *timesheet.Sheet) string {
	const flying = 100 // u/s
	text := "Against a good player on the same line."
	if unjudged := sheet.Length - sheet.Judged; sheet.HeldUp > 0 && sheet.HeldUp >= unjudged/2 {
		return text + fmt.Sprintf(" Doors, lifts or moving floors set the pace for %.1f s, which is not judged.", sheet.HeldUp)
	} else if unjudged >= sheet.Length/4 {
		return text + fmt.Sprintf(" Weapons, pads, water and the like decided %.1f s, which is not judged.", unjudged)
	}
	if sheet.EntrySpeed >= flying && sheet.EntryWorth >= 0.005 {
		text += fmt.Sprintf(" It began at %.0f u/s, and %d more would save up to %s.", sheet.EntrySpeed, timesheet.EntryStep, FormatLoss(sheet.EntryWorth))
	}
	return text
}

// AdviseOnSheets returns the advice on several runs in ruleset, by their sheets: the cause that cost most in all.
func AdviseOnSheets(sheets []*timesheet.Sheet, ruleset movement.Ruleset, catalog *levels.Catalog) Advice {
	var mean timesheet.Sheet
	for _, sheet := range sheets {
		mean.Losses = append(mean.Losses, sheet.Losses...)
		for cause, seconds := range sheet.Lines {
			mean.Lines[cause] += seconds / float64(len(sheets))
		}
	}
	basis := fmt.Sprintf("This goes by the %s in %s.", CountOf(len(sheets), "run"), ruleset.Title())
	ranked := mean.Ranked()
	if len(ranked) == 0 {
		return Advice{Headline: "These runs are clean: what is left is their lines.", Detail: basis}
	}
	cause := ranked[0]
	w := sheetWords(&mean, cause, ruleset)
	return Advice{
		Cause: cause, Blames: true, Drill: catalog.DrillFor(cause, ruleset), Seconds: mean.Lines[cause],
		Headline: fmt.Sprintf("Up to %s a run: %s.", FormatLoss(mean.Lines[cause]), w.fault), Detail: w.remedy + " " + basis,
	}
}
