package practice

import (
	"slices"
	"time"

	"wishdir/game/progress"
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

// Name returns a short name for the day as seen from now, for an axis.
func (d Day) Name(now time.Time) string {
	switch today := dateOf(now); {
	case d.Date.Equal(today):
		return "today"
	case d.Date.Before(today) && d.Date.After(today.AddDate(0, 0, -7)):
		return d.Date.Format("Mon")
	}
	return d.Date.Format("2 Jan")
}

// DaysOf returns the latest days on which results have measure, oldest first. There are no more
// than most.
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
