package cli

import (
	"fmt"
	"io"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/coach/timesheet"
	"wishdir/levels"
)

type (
	// A runReport's Lines add up to its Seconds, which are those lost. Length is how long the run took.
	runReport struct {
		Seconds float64            `json:"seconds"`
		Lines   map[string]float64 `json:"lines"`
		Length  float64            `json:"length"`
		// Places has the costliest of each line that has one.
		Places map[string]placeReport `json:"places"`
		// Number is that of a demo's run, for --run.
		Number int `json:"number,omitempty"`
	}
	placeReport struct {
		At      float64 `json:"at"` // on the run's clock
		Seconds float64 `json:"seconds"`
	}
)

// reportOn returns the report of sheet, or nil if that is nil.
func reportOn(sheet *timesheet.Sheet) *runReport {
	if sheet == nil {
		return nil
	}
	r := &runReport{Seconds: sheet.Lost, Length: game.RoundTime(sheet.Length, 3), Lines: map[string]float64{}, Places: map[string]placeReport{}}
	for cause := range levels.CauseCount {
		if sheet.Lines[cause] > 0 {
			r.Lines[cause.String()] = sheet.Lines[cause]
		}
		if place, found := sheet.Place(cause); found {
			r.Places[cause.String()] = placeReport{game.RoundTime(place.Time, 3), place.Seconds}
		}
	}
	return r
}

// printSheet says where the time went, unless sheet is nil.
func printSheet(w io.Writer, sheet *timesheet.Sheet) {
	if sheet == nil {
		return
	}
	lost := "no loss was found in"
	if sheet.HasLoss() {
		lost = fmt.Sprintf("up to %.2f s of", sheet.Lost)
	}
	fmt.Fprintf(w, "\nWhere the time went: %s %.2f s. %s\n", lost, sheet.Length, coach.DescribeSheet(sheet))
	rest := sheet.Lost
	for _, cause := range sheet.Ranked() {
		fmt.Fprintf(w, "%7.2f s  %s", sheet.Lines[cause], coach.LineTitle(cause))
		if place, found := sheet.Place(cause); found {
			fmt.Fprintf(w, ", most at %.1f s", place.Time)
		}
		fmt.Fprintln(w)
		rest -= sheet.Lines[cause]
	}
	if rest >= 0.005 {
		fmt.Fprintf(w, "%7.2f s  the rest\n", rest)
	}
	fmt.Fprintln(w)
}
