package practice

import (
	"testing"
	"time"

	"wishdir/game/gametest"
	"wishdir/game/progress"
)

func TestDaysHaveTheirMedianAndRange(t *testing.T) {
	var results []*progress.Entry
	for i, score := range []float64{1, 9, 5, 400, 410, 500, 420} {
		results = append(results, &progress.Entry{When: noon.AddDate(0, 0, 2*min(i/3, 1)).Add(time.Duration(i) * time.Minute), Score: &score, Counts: true})
	}
	results = append(results, &progress.Entry{When: noon.AddDate(0, 0, 3), Score: new(999.0)})
	days := DaysOf(results, progress.CountedScore, 5)
	midnight := noon.Add(-12 * time.Hour)
	want := []Day{{midnight, progress.Spread{Low: 1, Median: 5, High: 9}}, {midnight.AddDate(0, 0, 2), progress.Spread{Low: 400, Median: 415, High: 500}}}
	gametest.Equal(t, "the days", days, want)
	now := noon.AddDate(0, 0, 2)
	gametest.Equal(t, "their names", []string{want[0].Name(now), want[1].Name(now), want[0].Name(now.AddDate(0, 0, 5))}, []string{"Sun", "today", "1 Mar"})
}
