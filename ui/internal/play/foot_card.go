package play

import (
	"wishdir/ui/internal/paint"
)

// A footCard stands behind the player, where it hides none of the way ahead.
// Its lines are centred, and any of them may be "".
type footCard struct {
	color              paint.Color
	kicker, main       string
	detail, note, keys string
	// marks is nil unless the medals' scores are shown.
	marks *marks
}

// The player stands so far down the screen. The card keeps so far below them: clear of
// their speed if it can.
const (
	playerDown              = 0.67
	belowSpeed, belowPlayer = 72, 24
	belowHop                = 98 // where a cue stands
)

// A cardPlan is where a card stands, and the type that makes it fit there.
type cardPlan struct {
	place        paint.Rect
	main, detail paint.Font
	hidesSpeed   bool
}

const cardSide, cardTop = 22, 12

func (k *footCard) plan(c *paint.Canvas) (plan cardPlan) {
	foot := c.Bounds().Inset(16, 12)
	room := foot.Bottom() - playerDown*c.Bounds().H
	for _, fonts := range [...][2]paint.Font{{paint.Heading, paint.Body}, {paint.Strong, paint.Small}} {
		plan.main, plan.detail = fonts[0], fonts[1]
		widest := max(c.Width(plan.main, k.main), c.Width(plan.detail, k.detail), c.Width(paint.Small, k.note), c.Width(paint.Body, k.keys))
		width := min(max(widest+1, 380), 860, foot.W-2*cardSide)
		height := 2*cardTop + c.Height(paint.Small, width, k.kicker) + c.Height(plan.main, width, k.main) + 4 +
			c.Height(plan.detail, width, k.detail) + c.Height(paint.Small, width, k.note) + c.Height(plan.detail, width, k.keys)
		if k.marks != nil {
			height += marksHeight
		}
		plan.place = paint.Box(foot.Centre().X-width/2-cardSide, foot.Bottom()-height, width+2*cardSide, height)
		if plan.hidesSpeed = height > room-belowSpeed; height <= room-belowPlayer {
			break
		}
	}
	return plan
}

func (k *footCard) draw(c *paint.Canvas, plan cardPlan) {
	c.Round(plan.place, 12, c.Theme.Control)
	c.Border(plan.place, 12, 1.5, k.color.Fade(0.6))
	r := plan.place.Inset(cardSide, cardTop)
	line := func(font paint.Font, color paint.Color, text string, gap float64) {
		r.CutTop(c.Paragraph(r, paint.Centre, font, color, text), gap)
	}
	line(paint.Small, k.color, k.kicker, 0)
	line(plan.main, c.Theme.Text, k.main, 4)
	line(plan.detail, c.Theme.Text.Fade(0.85), k.detail, 0)
	line(paint.Small, c.Theme.Cap, k.note, 0)
	if k.marks != nil {
		k.marks.draw(c, r.CutTop(marksHeight, 0), paint.Centre)
	}
	line(plan.detail, c.Theme.Quiet, k.keys, 0)
}
