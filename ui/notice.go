package ui

import (
	"slices"

	"wishdir/ui/paint"
)

// notices are messages that show over any screen for a while.
type notices []notice

type notice struct {
	text  string
	bad   bool
	until float64
}

func (a *app) notify(text string) { a.post(text, false) }

func (a *app) warn(text string) { a.post(text, true) }

// complain shows an error, if there is one.
func (a *app) complain(err error) {
	if err != nil {
		a.warn(err.Error())
	}
}

func (a *app) post(text string, bad bool) {
	const mostShown, lettersPerSecond = 3, 15
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return n.text == text || !n.bad && !bad })
	a.notices = append(a.notices[max(0, len(a.notices)-mostShown+1):], notice{text, bad, a.now + min(2+float64(len(text))/lettersPerSecond, 20)})
	a.stale = true
}

// expire reports whether any notice has just gone.
func (n *notices) expire(now float64) bool {
	before := len(*n)
	*n = slices.DeleteFunc(*n, func(n notice) bool { return now > n.until })
	return len(*n) != before
}

func (n notices) draw(c *paint.Canvas) {
	area := c.Bounds().Inset(16, 104).Centred(640, c.Bounds().H)
	for _, notice := range slices.Backward(n) {
		width, edge := min(area.W, c.Width(paint.Body, notice.text)+34), c.Theme.Quiet
		if notice.bad {
			edge = c.Theme.Loss
		}
		r := area.CutBottom(c.Height(paint.Body, width-32, notice.text)+16, 8).Centred(width, area.H)
		c.Round(r, 10, c.Theme.Control)
		c.Border(r, 10, 1.5, edge)
		c.Paragraph(r.Inset(16, 8), paint.Left, paint.Body, c.Theme.Text, notice.text)
	}
}

// A message is a page that says one thing and waits.
type message struct {
	*app
	title, text string
}

func (a *app) tell(title, text string) { a.push(a.menu(&message{a, title, text})) }

func (m *message) lay(f *form) {
	f.page(m.title, 720, func(body *paint.Rect) {
		f.Flow(body, paint.Body, f.Theme.Text, m.text, 24)
		row := body.CutTop(rowHeight, 0)
		if f.primary(row.CutLeft(160, 0), "Carry on") {
			m.pop()
		}
	})
}

// frameStats is the read-out of frame and tick rates.
type frameStats struct {
	shown   bool
	dropped int
}

func (s *frameStats) draw(c *paint.Canvas, h host) {
	if !s.shown {
		return
	}
	fps, tps := h.rates()
	r := paint.Box(c.Bounds().Centre().X-150, c.Bounds().Bottom()-17, 300, 17)
	c.Fill(r, c.Theme.Void)
	c.Figures(r.Centre(), paint.Centre, paint.Small, c.Theme.Text, "%.0f FPS · %.0f TPS · %.0f ticks dropped", fps, tps, float64(s.dropped))
}
