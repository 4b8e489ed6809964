package runview

import (
	"cmp"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/demo"
	"wishdir/levels"
)

// Length says how long run lasts.
func Length(run *game.Attempt) string { return game.FormatScore(levels.Time, run.Seconds()) + " long" }

// ScoreOrLength returns what tells run, which is at its end, from others of its course: its score or official
// time, why it has none, or else how long it lasts.
func ScoreOrLength(run *game.Attempt) string {
	length := Length(run)
	if track := demo.TrackOf(run); track != nil {
		return cmp.Or(demo.RunTime(track), length)
	}
	return cmp.Or(career.SummaryOf(run).Score(), length)
}
