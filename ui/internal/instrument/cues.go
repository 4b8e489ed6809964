package instrument

import (
	"math"

	"wishdir/game/coach"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const cueHeight = 30

// cueColor is [CauseColor], bright enough for words.
func cueColor(theme *paint.Theme, cause levels.Cause) paint.Color {
	if color := CauseColor(theme, cause); color != theme.Quiet {
		return color
	}
	return theme.Text
}

// cues shows one line under the player: how to get out of a liquid, the coach's cue, or the hint.
type cues struct {
	noParts
	cuer coach.Cuer
	fade fader[string]

	// watching says that nobody is at the keys, so a swimmer needs no telling.
	watching bool
	way      wayOut
	askedAt  float64 // the attempt's seconds when way was worked out
}

func newDemoCues(*demo.Track) instrument { return &cues{watching: true} }

// update tries the swimmer's way out a few times a second.
func (c *cues) update(f *Frame) {
	const askEvery, trySeconds = 0.15, 2.5
	if !f.Swim.Afloat || c.watching {
		return
	}
	if a := f.Attempt; f.Swim.JustAfloat || math.Abs(a.Seconds()-c.askedAt) >= askEvery || f.Elapsed == 0 {
		at := func(pitch float64) wayOut {
			return swimOut(a.Rules(), a.Level.World, a.State(), f.Pose.Yaw, pitch, trySeconds)
		}
		if c.way, c.askedAt = at(0), a.Seconds(); c.way.leadsOut() && f.Pose.Pitch != 0 && !at(f.Pose.Pitch).leadsOut() {
			c.way = tiltedView
		}
	}
}

func (c *cues) drawPanel(f *Frame, r paint.Rect) {
	theme := &f.Canvas.Theme
	text, color := f.Hint, theme.Text
	if f.Shown.Has(levels.Cues) && !f.HintFirst {
		if swim := c.swimmingCue(f); swim != "" {
			text = swim
		} else if cue := c.cuer.Cue(f.Attempt); cue.Text != "" {
			text, color = cue.Text, cueColor(theme, cue.Cause)
		}
	}
	DrawPill(f.Canvas, r, color.Fade(c.fade.opacity(f, text)), f.Words.Fill(text))
}

// swimmingCue says how to get out of a liquid, or returns "" if there is no call for that.
func (c *cues) swimmingCue(f *Frame) string {
	switch {
	case !f.Swim.Afloat || f.Swim.Liquid == movement.Lava || c.watching:
		return ""
	case c.way == tiltedView:
		return "look level, and hold {forward} and {jump} to get out"
	case f.headIsUnder():
		return "hold {jump} to swim up"
	case c.way == lowLedge:
		return "hold {forward} and {jump} to jump out"
	case c.way == shallows:
		return "hold {forward} and {jump} to reach the shallows"
	case c.way == highWall:
		return "too high here: face a lower ledge"
	}
	return "hold {jump}, and swim to a low ledge"
}

// DrawPill draws text, a short message, at the top of r, on as many lines as it needs.
func DrawPill(c *paint.Canvas, r paint.Rect, color paint.Color, text string) {
	if text == "" {
		return
	}
	r = r.Centred(c.Width(paint.Strong, text)+34, r.H)
	r.H = c.Height(paint.Strong, r.W-32, text) + 8
	c.Round(r, 15, c.Theme.Panel.Fade(0.94))
	c.Paragraph(r.Inset(16, 4), paint.Centre, paint.Strong, color, text)
}
