package practice

import (
	"slices"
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

// ResultsIn returns player's attempts at any level in ruleset that show something of their
// technique at full speed, oldest first. It goes through the whole book.
func ResultsIn(player *career.Career, catalog *levels.Catalog, ruleset movement.Ruleset) (results []*progress.Entry) {
	inRuleset := map[progress.Version]bool{}
	for _, r := range player.Book.AllRecords() {
		named, isNamed := r.Ruleset()
		inRuleset[r.Version] = isNamed && named == ruleset
	}
	for _, s := range player.Subjects(catalog) {
		for _, r := range s.Records {
			inRuleset[r.Version] = s.HasRuleset && s.Ruleset == ruleset
		}
	}
	for _, e := range player.Book.Entries() {
		if e.Technique != (progress.Technique{}) && !e.Eased && inRuleset[e.Version()] {
			results = append(results, e)
		}
	}
	return results
}
