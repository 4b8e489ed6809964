package practice

import (
	"slices"
	"strings"
	"time"

	"wishdir/game/career"
	"wishdir/game/demo"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
)

// SplitByPlace parts results into those of practice here and those from demos.
func SplitByPlace(results []*progress.Entry) (here, fromDemos []*progress.Entry) {
	for _, e := range results {
		if demo.IsResult(e) {
			fromDemos = append(fromDemos, e)
		} else {
			here = append(here, e)
		}
	}
	return here, fromDemos
}

// firstAfter returns the index of the first of results, which are oldest first, that is later than
// moment.
func firstAfter(results []*progress.Entry, moment time.Time) int {
	index, _ := slices.BinarySearchFunc(results, moment.Add(time.Nanosecond), func(e *progress.Entry, t time.Time) int { return e.When.Compare(t) })
	return index
}

// isCredit reports whether e is no attempt, but only says that an earlier one beat the expert.
func isCredit(e *progress.Entry) bool { return e.BeatExpert && e.Score == nil }

func resultsWhere(book *progress.Book, wanted func(*progress.Entry) bool) (results []*progress.Entry) {
	for _, e := range book.Entries() {
		if !isCredit(e) && wanted(e) {
			results = append(results, e)
		}
	}
	return results
}

// ResultsAt returns book's attempts at the present version of level in ruleset, oldest first.
func ResultsAt(book *progress.Book, level *levels.File, ruleset movement.Ruleset) []*progress.Entry {
	key := progress.Key(level, ruleset)
	return resultsWhere(book, func(e *progress.Entry) bool { return e.Level == key && isOn(e, level) })
}

// ResultsIn returns player's attempts at any level in ruleset that show something of their
// technique at full speed, oldest first.
func ResultsIn(player *career.Career, ruleset movement.Ruleset) []*progress.Entry {
	fixed, suffix := map[string]bool{}, "."+ruleset.String()
	for _, level := range slices.Concat(player.Catalog.Drills(), player.Catalog.Own(), player.Catalog.WholeMaps()) {
		fixed[level.ID] = level.FixedRuleset && level.Ruleset == ruleset
	}
	return resultsWhere(player.Book, func(e *progress.Entry) bool {
		return e.Technique != progress.Technique{} && !e.Eased && (fixed[e.Level] || strings.HasSuffix(e.Level, suffix))
	})
}
