package progress

import "slices"

// A Measure reads one number from a result, and reports false if it has none.
type Measure func(*Entry) (float64, bool)

// ScoreOf is the measure of any score, earned with help or not.
func ScoreOf(e *Entry) (float64, bool) {
	if e.Score == nil {
		return 0, false
	}
	return *e.Score, true
}

// CountedScore is the measure of scores made on the level's own terms.
func CountedScore(e *Entry) (float64, bool) {
	score, scored := ScoreOf(e)
	return score, scored && e.Counts
}

// A Spread sums up some numbers.
type Spread struct{ Low, Median, High float64 }

// SpreadOf sums up measure over results, and reports false if none of them has it.
func SpreadOf(results []*Entry, measure Measure) (Spread, bool) {
	var values []float64
	for _, e := range results {
		if value, has := measure(e); has {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		return Spread{}, false
	}
	slices.Sort(values)
	last := len(values) - 1
	return Spread{values[0], (values[last/2] + values[(last+1)/2]) / 2, values[last]}, true
}
