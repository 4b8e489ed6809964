package report

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A Card says in a few words how an attempt at a drill went: whether it passed, how near it came, and one thing to change.
type Card struct {
	// Main is the button to press, and Others stand small under it.
	Main   widget.Action
	Others []widget.Action

	env            *shell.Env
	caption        string
	passed         bool
	medal          levels.Medal // that it earned
	celebrates     bool
	nearness       practice.Nearness
	note           string // under the figure
	heading, words string // of the advice, or of the drill's idea; both may be ""
	keys           keyPicture
}

// NewCard returns the card for run, which was played at the drill's step with that index.
func NewCard(env *shell.Env, run *game.Attempt, step int, advice coach.Advice, triumph practice.Triumph) *Card {
	drill, fill := run.Level.Drill, env.Keys.Fill
	c := &Card{env: env, passed: practice.Passed(run), medal: env.Career.Earned(run), celebrates: triumph.NewMedal, nearness: practice.NearnessOf(run)}
	c.caption = fmt.Sprintf("%s · %s", run.Level.Title, drill.Steps[step].Title)
	c.note = shell.Sentence(fill(c.nearness.Why))
	if c.passed {
		c.note = practice.DescribePass(run, triumph)
	}
	switch {
	case triumph.FirstPass && drill.Idea != "":
		c.heading, c.words = "WHY IT WORKS", fill(drill.Idea)
	case !c.passed || advice.Blames && c.medal < levels.Gold:
		c.heading, c.words, c.keys = "CHANGE ONE THING", fill(advice.Headline), pictureOf(advice.Headline)
		if c.passed {
			c.heading = "TO DO EVEN BETTER"
		}
	}
	return c
}

// Layout implements [shell.Page].
func (c *Card) Layout(f *widget.Form) {
	const widest, side, top, head, buttons = 560, 24, 18, 62, 48 + 8 + 30
	width := min(widest, f.Bounds().W-24) - 2*side
	wordsFont, wordsWidth := paint.Body, width-32
	if c.keys.shown() {
		wordsWidth -= keyPictureWidth + 16
	}
	if c.heading != "WHY IT WORKS" {
		wordsFont = paint.Strong
	}
	box := 0.0
	if c.words != "" {
		if box = 44 + f.Height(wordsFont, wordsWidth, c.words); c.keys.shown() {
			box = max(box, keyPictureHeight+24)
		}
	}
	height := 2*top + 20 + head + 8 + 10 + f.Height(paint.Body, width, c.note) + 12 + box + 14 + buttons
	if height > f.Room().H && wordsFont == paint.Body { // on a small screen the idea waits in the pause menu
		height, box = height-box, 0
	}
	place := f.Room().Centred(width+2*side, height)
	place.Y, place.H = max(place.Y, 0), height
	ink := f.Theme.TooMuch
	if c.passed {
		ink = f.Theme.Gain
	}
	f.Round(place, 16, f.Theme.Panel)
	f.Border(place, 16, 2, ink.Fade(0.7))

	inside := place.Inset(side, top)
	foot := inside.CutBottom(buttons, 14)
	if f.Primary(foot.CutTop(48, 8), c.Main.Label) {
		c.Main.Do()
	}
	f.SmallButtons(foot, c.Others...)

	f.Label(inside.CutTop(20, 0), paint.Left, paint.Small, f.Theme.Quiet, c.caption)
	burst := c.drawHead(f, inside.CutTop(head, 0), ink)
	bar := inside.CutTop(8, 10)
	f.Round(bar, 4, f.Theme.Grid)
	if c.nearness.Share > 0 {
		f.Round(bar.CutLeft(max(8, bar.W*min(c.nearness.Share, 1)), 0), 4, ink)
	}
	f.Flow(&inside, paint.Body, f.Theme.Text.Fade(0.85), c.note, 0)
	if box > 0 {
		c.drawWords(f, inside.CutBottom(box, 0), wordsFont)
	}
	if c.celebrates {
		c.animation(f).drawSparks(f.Canvas, burst)
	}
}

func (c *Card) animation(f *widget.Form) celebration {
	a := celebration{c.medal, f.Age}
	if !c.celebrates || c.env.Config.ReducedMotion {
		a.age = celebrationSeconds
	}
	f.Requests.Animate = a.age < celebrationSeconds
	return a
}

// drawHead writes the verdict and the figure in r, and returns where the medal is.
func (c *Card) drawHead(f *widget.Form, r paint.Rect, ink paint.Color) (medal paint.Point) {
	verdict := "Not yet"
	if c.passed {
		verdict = "Passed"
	}
	if c.medal > levels.NoMedal {
		medal = r.CutLeft(44, 14).Centre()
		if c.celebrates {
			c.animation(f).drawMedal(f.Canvas, medal, 20)
		} else {
			f.Medal(medal, 20, int(c.medal))
		}
	}
	r.CutLeft(f.Label(r, paint.Left, paint.Large, ink, verdict), 16)
	font := paint.Heading
	if f.Width(font, c.nearness.Figure) > r.W {
		font = paint.Strong
	}
	f.Label(r, paint.Right, font, f.Theme.Text, c.nearness.Figure)
	return medal
}

func (c *Card) drawWords(f *widget.Form, r paint.Rect, font paint.Font) {
	f.Round(r, 10, f.Theme.Void.Fade(0.6))
	r = r.Inset(16, 12)
	if c.keys.shown() {
		c.keys.draw(f.Canvas, r.CutRight(keyPictureWidth, 16).Centred(keyPictureWidth, keyPictureHeight), c.env)
	}
	f.Label(r.CutTop(20, 0), paint.Left, paint.Small, f.Theme.Quiet, c.heading)
	f.Flow(&r, font, f.Theme.Text, c.words, 0)
}
