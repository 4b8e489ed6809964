package runview

import (
	"cmp"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/demo"
	"wishdir/levels"
)

// ScoreOrLength returns what tells run, which is at its end, from others of its course: its score or official
// time, why it has none, or else how long it lasts.
func ScoreOrLength(run *game.Attempt) string {
	length := game.FormatScore(levels.Time, run.Seconds()) + " long"
	if track := demo.TrackOf(run); track != nil {
		return cmp.Or(demo.RunTime(track), length)
	}
	return cmp.Or(career.SummaryOf(run).Score(), length)
}
