package play

import "wishdir/ui/internal/paint"

// A footCard stands behind the player, where it hides none of the way ahead.
// Its lines are centred, and any of them may be "".
type footCard struct {
	color              paint.Color
	caption, main      string
	detail, note, keys string
	// medals is nil unless their scores are shown.
	medals *medalScores
}

// playerDown is how far down the screen the player stands, as a share of its height.
const playerDown = 0.67

// Distances below the player. A card begins below their speed if it fits there.
const (
	belowSpeed, belowPlayer = 72, 24
	belowHop                = 98 // where a cue stands
)

// A cardLayout is where a card stands, and the fonts that make it fit there.
type cardLayout struct {
	place        paint.Rect
	main, detail paint.Font
	hidesSpeed   bool
}

const cardSide, cardTop = 22, 12

func (k *footCard) layout(c *paint.Canvas) (layout cardLayout) {
	foot := c.Bounds().Inset(16, 12)
	room := foot.Bottom() - playerDown*c.Bounds().H
	for _, fonts := range [...][2]paint.Font{{paint.Heading, paint.Body}, {paint.Strong, paint.Small}} {
		layout.main, layout.detail = fonts[0], fonts[1]
		widest := max(c.Width(layout.main, k.main), c.Width(layout.detail, k.detail), c.Width(paint.Small, k.note), c.Width(paint.Body, k.keys))
		width := min(max(widest+1, 380), 860, foot.W-2*cardSide)
		height := 2*cardTop + c.Height(paint.Small, width, k.caption) + c.Height(layout.main, width, k.main) + 4 +
			c.Height(layout.detail, width, k.detail) + c.Height(paint.Small, width, k.note) + c.Height(layout.detail, width, k.keys)
		if k.medals != nil {
			height += medalScoresHeight
		}
		layout.place = paint.Box(foot.Centre().X-width/2-cardSide, foot.Bottom()-height, width+2*cardSide, height)
		if layout.hidesSpeed = height > room-belowSpeed; height <= room-belowPlayer {
			break
		}
	}
	return layout
}

func (k *footCard) draw(c *paint.Canvas, layout cardLayout) {
	c.Round(layout.place, 12, c.Theme.Control)
	c.Border(layout.place, 12, 1.5, k.color.Fade(0.6))
	r := layout.place.Inset(cardSide, cardTop)
	line := func(font paint.Font, color paint.Color, text string, gap float64) {
		r.CutTop(c.Paragraph(r, paint.Centre, font, color, text), gap)
	}
	line(paint.Small, k.color, k.caption, 0)
	line(layout.main, c.Theme.Text, k.main, 4)
	line(layout.detail, c.Theme.Text.Fade(0.85), k.detail, 0)
	line(paint.Small, c.Theme.Cap, k.note, 0)
	if k.medals != nil {
		k.medals.draw(c, r.CutTop(medalScoresHeight, 0), paint.Centre)
	}
	line(layout.detail, c.Theme.Quiet, k.keys, 0)
}
