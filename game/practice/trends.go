package practice

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"wishdir/game/career"
	"wishdir/game/progress"
	"wishdir/levels"
)

// Tally counts the drills of player's syllabus by their medals.
func Tally(player *career.Career) (medals [levels.Gold + 1]int) {
	for _, level := range player.Syllabus(player.Catalog, nil) {
		medals[player.Standing(level, level.Ruleset).Medal]++
	}
	return medals
}

// A Point of a trend sums up one attempt, or one day's.
type Point struct {
	Day string
	// Best prefers a result that counted. It is nil if there was no score.
	Best *progress.Entry

	spread   progress.Spread
	counted  bool
	attempts int
	named    [levels.CauseCount]int
}

// Share returns the share of the attempts after which cause was the thing to change.
func (p *Point) Share(cause levels.Cause) float64 {
	return float64(p.named[cause]) / float64(p.attempts)
}

// Spread is that of the scores that counted. It reports false if none did.
func (p *Point) Spread() (progress.Spread, bool) {
	return p.spread, p.counted
}

func (p *Point) add(e *progress.Entry) {
	if best := p.Best; e.Score != nil && (best == nil || e.Counts && !best.Counts || e.Counts == best.Counts && e.IsBetter(best)) {
		p.Best = e
	}
	p.attempts++
	if cause, found := toChange(e); found {
		p.named[cause]++
	}
}

// toChange returns what the coach said to change after e. That is often not the largest loss in its ledger, which stands
// in only for the results of the first release, where nothing else is known.
func toChange(e *progress.Entry) (cause levels.Cause, found bool) {
	if e.Habit != nil || e.Identity != 0 {
		if e.Habit == nil || *e.Habit >= levels.CauseCount {
			return 0, false
		}
		return *e.Habit, true
	}
	for each := range levels.CauseCount {
		if e.Lost[each.String()] > e.Lost[cause.String()] {
			cause = each
		}
	}
	return cause, e.Lost[cause.String()] > 0
}

// A Trend is a subject's latest points, oldest first.
type Trend []Point

// TrendOf returns a point for each of the latest attempts at s, or with byDay for each day.
func TrendOf(s career.Subject, byDay bool) (trend Trend) {
	const mostPoints = 60
	attempts := s.Records.Attempts()
	for end := len(attempts); end > 0 && len(trend) < mostPoints; {
		first := end - 1
		if byDay {
			first = firstAfter(attempts[:end], dateOf(attempts[end-1].When).Add(-time.Nanosecond))
		}
		point := Point{Day: attempts[first].Day()}
		for _, e := range attempts[first:end] {
			point.add(e)
		}
		point.spread, point.counted = progress.SpreadOf(attempts[first:end], progress.CountedScore)
		trend, end = append(trend, point), first
	}
	slices.Reverse(trend)
	return trend
}

// DescribeLatest gives the last day's median and range, or "".
func (t Trend) DescribeLatest(s career.Subject) string {
	spread, counted := t[len(t)-1].Spread()
	if !counted {
		return ""
	}
	return fmt.Sprintf("Latest median %s, from %s to %s", s.Format(spread.Median), s.Format(spread.Low), s.Format(spread.High))
}

// Costliest returns the causes that were ever the thing to change, the most often first. There are no more than most.
func (t Trend) Costliest(most int) (causes []levels.Cause) {
	var totals [levels.CauseCount]float64
	for cause := range levels.CauseCount {
		for i := range t {
			totals[cause] += t[i].Share(cause)
		}
		if totals[cause] > 0 {
			causes = append(causes, cause)
		}
	}
	slices.SortStableFunc(causes, func(a, b levels.Cause) int { return cmp.Compare(totals[b], totals[a]) })
	return causes[:min(len(causes), most)]
}
