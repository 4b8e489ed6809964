package play

import (
	"wishdir/game"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

const medalScoresHeight = 22

// medalScores are the scores that earn a drill's medals, and which of those the player has.
type medalScores struct {
	labels [3]string
	earned levels.Medal
}

func medalScoresOf(level *levels.File, earned levels.Medal) medalScores {
	m := medalScores{earned: earned}
	for i, mark := range level.Drill.Marks {
		m.labels[i] = levels.Medal(i+1).String() + " " + game.FormatScoreAt(level, mark)
	}
	return m
}

// draw lays them along r. A medal that is not earned yet is drawn empty.
func (m *medalScores) draw(c *paint.Canvas, r paint.Rect, align paint.Align) {
	const icon, gap = 22, 16
	width := -float64(gap)
	for _, label := range m.labels {
		width += icon + c.Width(paint.Small, label) + gap
	}
	r.CutLeft(max(0, r.W-width)*float64(align), 0)
	for i, label := range m.labels {
		medal := i + 1
		if medal > int(m.earned) {
			medal = 0
		}
		c.Medal(r.CutLeft(icon-6, 6).Centre(), 8, medal)
		r.CutLeft(c.Label(r, paint.Left, paint.Small, c.Theme.Text, label), gap)
	}
}
