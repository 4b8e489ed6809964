package overlay

import (
	"wishdir/game/coach"
	"wishdir/ui/paint"
)

// drawLandings lists the last few hops, newest first: what the air gave, and
// what the landing took.
func (s *Scene) drawLandings(r paint.Rect) {
	const rowHeight = 20
	c, theme := s.c, &s.c.Theme
	inside, note := s.panel(r, "HOP")
	airX, lossX := inside.X+inside.W*0.33, inside.X+inside.W*0.56
	c.Text(paint.Pt(airX, note.Y), paint.Right, paint.Small, theme.Quiet, "air")
	c.Text(note, paint.Right, paint.Small, theme.Quiet, "lost on landing")
	landings := s.Attempt.Landings()
	if len(landings) == 0 {
		c.Paragraph(inside.Inset(0, 8), paint.Left, paint.Small, theme.Quiet, "Each landing is listed here, beside the speed that you gained in the air.")
	}
	for i := len(landings) - 1; i >= 0 && inside.H >= rowHeight; i-- {
		l, y := &landings[i], inside.CutTop(rowHeight, 0).Centre().Y
		font := paint.Body
		if i == len(landings)-1 {
			font = paint.Strong
		}
		c.Figures(paint.Pt(inside.X, y), paint.Left, paint.Small, theme.Quiet, "%.0f", float64(l.Number))
		c.Figures(paint.Pt(airX, y), paint.Right, font, signColor(theme, l.AirGain), "%+.0f", l.AirGain)
		color := signColor(theme, -l.Lost())
		c.Figures(paint.Pt(lossX, y), paint.Right, font, color, "%.0f", -l.Lost())
		width := c.Figures(paint.Pt(inside.Right(), y), paint.Right, paint.Small, color, "%.1f%%", 100*l.Lost()/max(l.Speed, 1))
		c.Text(paint.Pt(inside.Right()-width-5, y), paint.Right, paint.Small, theme.Text, landingNote(l))
	}
}

// landingNote names what made a landing cost more than it must.
func landingNote(l *coach.Landing) string {
	switch {
	case l.Edge > 0:
		return "edge"
	case l.Stayed:
		return "ran"
	case l.Ticks > 0:
		return "late"
	}
	return ""
}

// drawLandingMarks writes the cost of the last two landings where they happened.
func (s *Scene) drawLandingMarks() {
	landings, theme := s.Attempt.Landings(), &s.c.Theme
	for i := max(0, len(landings)-2); i < len(landings); i++ {
		l := &landings[i]
		at := s.view.Show(l.At)
		if !s.view.Clip.Holds(at) || l.Stayed {
			continue
		}
		s.c.Ring(at, 7, 1.5, theme.Text.Fade(0.8))
		// The words wait until the ring of angles has moved off them.
		color := signColor(theme, -l.Lost()).Fade(min(max((at.Sub(s.player).Len()-40)/40, 0), 1))
		switch beside := at.Add(paint.Pt(14, 0)); {
		case l.Edge > 0:
			s.labels.figure(beside, paint.Left, paint.Body, color, "%.0f edge friction", -l.Lost())
		case l.Lost() >= 0.5:
			s.labels.figure(beside, paint.Left, paint.Body, color, "%.0f friction", -l.Lost())
		default:
			s.labels.text(beside, paint.Left, paint.Body, color, "no loss")
		}
	}
}
