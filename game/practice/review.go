package practice

import (
	"math"
	"slices"
	"time"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/progress"
	"wishdir/levels"
)

// A Change compares a day's median with that of earlier days.
type Change struct {
	Title        string
	Today, Until string // Until is "" if there is nothing earlier
	// Better is above 0 for a gain and below for a loss. It is 0 if they are much the same.
	Better float64
}

// reviewedDays is how many earlier days of play a day is compared with.
const reviewedDays = 7

// Review compares the plan's day with player's earlier ones: the figures of technique across
// drills, and the scores at each of the plan's levels.
func (p *Plan) Review(player *career.Career) (technique, scores []Change) {
	day := dateOf(p.Began)
	results, _ := SplitByPlace(ResultsIn(player, player.Catalog, p.Ruleset))
	for figure := range coach.FigureCount {
		if change, played := changeOn(day, results, figure.OfEntry, figure.Format, figure.Gain); played {
			change.Title = figure.Title()
			technique = append(technique, change)
		}
	}
	for i, part := range p.Parts {
		kind := game.ScoreOf(part.Level)
		format := func(score float64) string { return game.FormatScoreAt(part.Level, score) }
		gain := func(from, to float64) float64 {
			const luck = 0.01
			switch {
			case math.Abs(to-from) < luck*from:
				return 0
			case kind == levels.Time:
				return from - to
			}
			return to - from
		}
		isFirst := slices.IndexFunc(p.Parts, func(other Part) bool { return other.Level == part.Level }) == i
		if change, played := changeOn(day, player.RecordsAt(part.Level, part.Ruleset).Attempts(), progress.CountedScore, format, gain); played && isFirst {
			change.Title = part.Level.Title
			scores = append(scores, change)
		}
	}
	return technique, scores
}

func changeOn(day time.Time, results []*progress.Entry, measure progress.Measure, format func(float64) string, gain func(from, to float64) float64) (Change, bool) {
	split := firstAfter(results, day.Add(-time.Nanosecond))
	today, played := progress.SpreadOf(results[split:], measure)
	change := Change{Today: format(today.Median)}
	if days := DaysOf(results[:split], measure, reviewedDays); len(days) > 0 {
		earlier, _ := progress.SpreadOf(results[firstAfter(results, days[0].Date.Add(-time.Nanosecond)):split], measure)
		if change.Until = format(earlier.Median); change.Until != change.Today {
			change.Better = gain(earlier.Median, today.Median)
		}
	}
	return change, played
}
