package practice

import (
	"cmp"
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/library"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
)

// A Subject is a level, under one ruleset, that has been played. An earlier version
// of a drill is a subject of its own, since its scores do not compare.
type Subject struct {
	Key, Title string
	Level      *levels.File
	Ruleset    movement.Ruleset

	earlier []*levels.File // the versions that have subjects of their own
	absent  bool           // it is a whole map, which the player does not have now
}

// has reports whether e is one of the subject's results.
func (s *Subject) has(e *progress.Entry) bool {
	if e.Level != s.Key || isCredit(e) {
		return false
	}
	if s.Level.IsRetired() {
		return isOn(e, s.Level)
	}
	return !slices.ContainsFunc(s.earlier, func(old *levels.File) bool { return isOn(e, old) })
}

// Subjects lists what player has played, the latest first.
func Subjects(player *career.Career) (subjects []Subject) {
	catalog, unseen := player.Catalog, map[string][]Subject{}
	all := slices.Concat(catalog.Drills(), catalog.Own(), catalog.WholeMaps())
	for _, id := range [...]string{levels.FieldID, levels.GapsID} {
		if level, err := catalog.Find(id); err == nil {
			all = append(all, level)
		}
	}
	for _, level := range all {
		earlier := levels.Retired(level.ID)
		if level.Kind == levels.FreePlay { // which has no score for a change of the ground to spoil
			earlier = nil
		}
		for _, ruleset := range movement.Rulesets() {
			if level.FixedRuleset && ruleset != level.Ruleset {
				continue
			}
			key, title := progress.Key(level, ruleset), subjectTitle(level, ruleset)
			unseen[key] = []Subject{{Key: key, Title: title, Level: level, Ruleset: ruleset, earlier: earlier}}
			for _, old := range earlier {
				unseen[key] = append(unseen[key], Subject{Key: key, Title: title + " · earlier version", Level: old, Ruleset: ruleset})
			}
		}
	}
	for _, e := range slices.Backward(player.Book.Entries()) {
		versions, known := unseen[e.Level]
		if !known {
			versions = onAbsentMap(player.Book, e)
			unseen[e.Level] = versions
		}
		if i := slices.IndexFunc(versions, func(s Subject) bool { return s.has(e) }); i >= 0 {
			subjects = append(subjects, versions[i])
			unseen[e.Level] = slices.Delete(versions, i, i+1)
		}
	}
	return subjects
}

func subjectTitle(level *levels.File, ruleset movement.Ruleset) string {
	title := level.Title + " · " + ruleset.Title()
	if ref, _, isMap := library.ParseMapID(level.ID); isMap && ref.NoDoors {
		title += " · no doors"
	}
	return title
}

// onAbsentMap returns the subject of e, if that is a result on a whole map that the player does not
// have now. Its level cannot be played, and only stands for the map's in book.
func onAbsentMap(book *progress.Book, e *progress.Entry) []Subject {
	ref, ruleset, isMap := library.ParseMapID(e.Level)
	if !isMap {
		return nil
	}
	level := &levels.File{ID: e.Level, Title: ref.Name, Ruleset: ruleset, FixedRuleset: true, Map: &ref}
	if slices.ContainsFunc(book.Entries(), func(other *progress.Entry) bool { return other.Level == e.Level && other.Score != nil }) {
		level.Kind = levels.Timed
	}
	return []Subject{{Key: e.Level, Title: subjectTitle(level, ruleset), Level: level, Ruleset: ruleset, absent: true}}
}

// Tally counts the built-in drills by player's medals.
func Tally(player *career.Career) (medals [levels.Gold + 1]int) {
	for _, level := range player.Catalog.Drills() {
		medals[player.Standing(level, level.Ruleset).Medal]++
	}
	return medals
}

// A Point of a trend sums up one attempt, or one day's.
type Point struct {
	Day string
	// Best prefers a result that counted. It is nil if there was no score.
	Best *progress.Entry

	results  []*progress.Entry
	possible float64
	lost     [levels.CauseCount]float64
}

// Share returns what cause cost, as a share of the possible gain.
func (p *Point) Share(cause levels.Cause) float64 {
	return min(max(p.lost[cause]/max(1+p.possible, 1), 0), 1)
}

// Spread is that of the scores that counted. It reports false if none did.
func (p *Point) Spread() (progress.Spread, bool) {
	return progress.SpreadOf(p.results, progress.CountedScore)
}

func (p *Point) add(e *progress.Entry, kind levels.Score) {
	if best := p.Best; e.Score != nil && (best == nil || e.Counts && !best.Counts || e.Counts == best.Counts && kind.Better(*e.Score, *best.Score)) {
		p.Best = e
	}
	p.results, p.possible = append(p.results, e), p.possible+e.Possible
	for cause := range levels.CauseCount {
		p.lost[cause] += e.Lost[cause.String()]
	}
}

// A Trend is a subject's latest points, oldest first.
type Trend []Point

// TrendOf returns a point for each of book's attempts at s, or with byDay for each day.
func TrendOf(book *progress.Book, s Subject, byDay bool) (trend Trend) {
	const mostPoints = 60
	for _, e := range resultsWhere(book, s.has) {
		if len(trend) == 0 || !byDay || trend[len(trend)-1].Day != e.Day() {
			trend = append(trend, Point{Day: e.Day()})
		}
		trend[len(trend)-1].add(e, game.ScoreOf(s.Level))
	}
	return trend[max(0, len(trend)-mostPoints):]
}

// DescribeLatest gives the last day's median and range, or "".
func (t Trend) DescribeLatest(s Subject) string {
	spread, counted := t[len(t)-1].Spread()
	if !counted {
		return ""
	}
	return fmt.Sprintf("Latest median %s, from %s to %s", game.FormatScoreAt(s.Level, spread.Median), game.FormatScoreAt(s.Level, spread.Low), game.FormatScoreAt(s.Level, spread.High))
}

// Costliest returns the causes that cost anything, the worst first. There are no more than most.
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
