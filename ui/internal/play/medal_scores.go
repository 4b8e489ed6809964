package play

import (
	"wishdir/game"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

const medalScoresHeight = 22

// medalScores are the scores that earn a level's medals, and which of those the player has.
type medalScores struct {
	labels [3]string
	earned levels.Medal
}

// medalScores returns those of the level, or nil if it has no medals.
func (s *sitting) medalScores() *medalScores {
	marks, has := s.env.Career.Marks(s.level.File, s.ruleset())
	if !has {
		return nil
	}
	m := &medalScores{earned: s.standing().Medal}
	for i, mark := range marks {
		m.labels[i] = levels.Medal(i+1).String() + " " + game.FormatScoreAt(s.level.File, mark)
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
