package ui

import (
	"fmt"
	"math"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/ui/paint"
)

const (
	swipeDegrees = 180 // what one comfortable swipe should turn
	// A swipe is at least this long, and over once the mouse has rested this long.
	swipeCounts, swipeRest = 120, 0.45
)

// swipe measures the captured mouse: to set the sensitivity from one swipe, or
// to check a full turn.
type swipe struct {
	*app
	sets bool
	then func() // may be nil

	started     bool
	from, last  float64 // the mouse's totals
	least, most float64
	movedAt     float64
}

func (s *swipe) moving() bool     { return true }
func (s *swipe) wantsMouse() bool { return true }
func (s *swipe) tickRate() int    { return menuTickRate }

func (s *swipe) finish() {
	if s.pop(); s.then != nil {
		s.then()
	}
}

func (s *swipe) reset() {
	total := s.mouse.Total()
	s.from, s.last, s.least, s.most, s.movedAt = total, total, total, total, s.now
}

func (s *swipe) update(in *input) {
	captured := s.host.captured() && s.host.focused()
	switch {
	case in.take(control.Escape, control.Enter) || s.pressed(in, control.Forward) || s.started && !captured:
		s.finish()
		return
	case !s.started || in.take(control.Mouse1, control.Space):
		s.started = captured
		s.reset()
	}
	if total := s.mouse.Total(); total != s.last {
		s.last, s.least, s.most, s.movedAt = total, min(s.least, total), max(s.most, total), s.now
	}
	if !s.sets || s.now-s.movedAt < swipeRest {
		return
	}
	if s.most-s.least < swipeCounts {
		s.reset() // only a nudge
		return
	}
	exact := swipeDegrees / (s.most - s.least) / math.Abs(s.config.Controls.MouseYaw)
	sensitivity := min(max(math.Round(exact*100)/100, config.LeastSensitivity), config.MostSensitivity)
	s.change(func(c *config.Config) { c.Controls.Sensitivity = sensitivity })
	s.finish()
	s.notify(fmt.Sprintf("Sensitivity is now %g. You can change it in Settings.", sensitivity))
}

func (s *swipe) draw(c *paint.Canvas) {
	area := c.Bounds().Inset(24, 16).Centred(560, 420)
	heading, text, keys := "Check a full turn", "Move the mouse as far as one full turn takes in your own game. The dial should read 360°.", "Click to set it to zero · Esc when done"
	if s.sets {
		heading, text = "One swipe", "Swipe once from side to side, as far as is comfortable, and then hold still. That distance will turn you half way round."
		keys = "Enter keeps the sensitivity as it is"
	}
	if !s.host.captured() {
		keys = "Click to begin"
	}
	c.Label(area.CutTop(36, 8), paint.Centre, paint.Heading, c.Theme.Text, heading)
	area.CutTop(c.Paragraph(area, paint.Centre, paint.Body, c.Theme.Text, text), 8)
	c.Label(area.CutBottom(24, 0), paint.Centre, paint.Body, c.Theme.Quiet, keys)

	centre, up := area.Centre(), paint.Pt(0, -1)
	degrees := (s.last - s.from) * s.config.Controls.DegreesPerCount()
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	c.Ring(centre, 110, 2, c.Theme.Grid)
	c.Line(centre.Step(up, 100), centre.Step(up, 120), 2, c.Theme.Quiet)
	c.Arc(centre, 110, up, -math.Mod(degrees, 360), 5, c.Theme.Gain)
	c.Disc(centre.Step(paint.Pt(sin, -cos), 110), 9, c.Theme.Text)
	if s.sets {
		c.Arrow(centre, centre.Add(paint.Pt(60, 0)), 4, c.Theme.Quiet)
		c.Arrow(centre, centre.Add(paint.Pt(-60, 0)), 4, c.Theme.Quiet)
	} else {
		c.Figures(centre, paint.Centre, paint.Huge, c.Theme.Text, "%.0f°", math.Abs(degrees))
	}
}
