package practice

import (
	"slices"
	"strings"
	"time"

	"wishdir/game/career"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
)

// A Day is the spread of a measure on one local date.
type Day struct {
	Date time.Time // its midnight
	progress.Spread
}

func dateOf(when time.Time) time.Time {
	year, month, day := when.Local().Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.Local)
}

// Name is short, for an axis.
func (d Day) Name(now time.Time) string {
	switch today := dateOf(now); {
	case d.Date.Equal(today):
		return "today"
	case d.Date.Before(today) && d.Date.After(today.AddDate(0, 0, -7)):
		return d.Date.Format("Mon")
	}
	return d.Date.Format("2 Jan")
}

// DaysOf returns the latest days that have the measure, at most so many and oldest first.
func DaysOf(results []*progress.Entry, measure progress.Measure, most int) (days []Day) {
	for end := len(results); end > 0 && len(days) < most; {
		date := dateOf(results[end-1].When)
		from := firstAfter(results[:end-1], date.Add(-time.Nanosecond))
		if spread, has := progress.SpreadOf(results[from:end], measure); has {
			days = append(days, Day{date, spread})
		}
		end = from
	}
	slices.Reverse(days)
	return days
}

// firstAfter returns the index of the first of some results, oldest first, that is later than a moment.
func firstAfter(results []*progress.Entry, moment time.Time) int {
	index, _ := slices.BinarySearchFunc(results, moment.Add(time.Nanosecond), func(e *progress.Entry, t time.Time) int { return e.When.Compare(t) })
	return index
}

// isCredit reports whether an entry is no attempt, but only says that an earlier one beat the expert.
func isCredit(e *progress.Entry) bool { return e.BeatExpert && e.Score == nil }

func resultsWhere(book *progress.Book, wanted func(*progress.Entry) bool) (results []*progress.Entry) {
	for _, e := range book.Entries() {
		if !isCredit(e) && wanted(e) {
			results = append(results, e)
		}
	}
	return results
}

// ResultsAt returns the attempts at the present version of a level, oldest first.
func ResultsAt(book *progress.Book, level *levels.File, ruleset movement.Ruleset) []*progress.Entry {
	key := progress.Key(level, ruleset)
	return resultsWhere(book, func(e *progress.Entry) bool { return e.Level == key && isOn(e, level) })
}

// ResultsIn returns the attempts at any level in a ruleset that show something of the
// hands at full speed, oldest first.
func ResultsIn(player *career.Career, ruleset movement.Ruleset) []*progress.Entry {
	fixed, suffix := map[string]bool{}, "."+ruleset.String()
	for _, level := range slices.Concat(player.Catalog.Drills(), player.Catalog.Own(), player.Catalog.OfMaps()) {
		fixed[level.ID] = level.FixedRuleset && level.Ruleset == ruleset
	}
	return resultsWhere(player.Book, func(e *progress.Entry) bool {
		return e.Technique != progress.Technique{} && !e.Eased && (fixed[e.Level] || strings.HasSuffix(e.Level, suffix))
	})
}
