package overlay

import (
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

const cueHeight = 30

// CauseColor returns the colour of a line of the ledger.
func CauseColor(theme *paint.Theme, cause levels.Cause) paint.Color {
	switch cause {
	case levels.UnderTurn:
		return theme.TooLittle
	case levels.OverTurn:
		return theme.TooMuch
	case levels.LandingFriction, levels.EdgeFriction, levels.LateJump, levels.Contact, levels.OnFoot:
		return theme.Loss
	case levels.Water:
		return theme.Water
	}
	return theme.Quiet
}

// cueColor is CauseColor, bright enough for words.
func cueColor(theme *paint.Theme, cause levels.Cause) paint.Color {
	if color := CauseColor(theme, cause); color != theme.Quiet {
		return color
	}
	return theme.Text
}

func (s *Scene) drawCue(r paint.Rect) {
	text, color := s.Hint, s.c.Theme.Text
	if s.Instruments.Has(levels.Cues) && !s.HintFirst {
		if swim := s.swimmingCue(); swim != "" {
			text = swim
		} else if cue := s.cuer.Cue(s.Attempt); cue.Text != "" {
			text, color = cue.Text, cueColor(&s.c.Theme, cue.Cause)
		}
	}
	Pill(s.c, r, color.Fade(s.cue.opacity(s, text)), s.Words.Fill(text))
}

// Pill draws a short message at the top of r, on as many lines as it needs.
func Pill(c *paint.Canvas, r paint.Rect, color paint.Color, text string) {
	if text == "" {
		return
	}
	r = r.Centred(c.Width(paint.Strong, text)+34, r.H)
	r.H = c.Height(paint.Strong, r.W-32, text) + 8
	c.Round(r, 15, c.Theme.Panel.Fade(0.94))
	c.Paragraph(r.Inset(16, 4), paint.Centre, paint.Strong, color, text)
}
