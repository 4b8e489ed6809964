package menus

import (
	"fmt"
	"math"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

const (
	swipeDegrees = 180 // what one comfortable swipe should turn
	// A swipe covers at least swipeCounts, and is over once the mouse has rested for swipeRest seconds.
	swipeCounts, swipeRest = 120, 0.45
)

// A calibration measures the captured mouse: to set the sensitivity from one swipe, or
// to check a full turn.
type calibration struct {
	env             *shell.Env
	setsSensitivity bool
	then            func() // may be nil

	started     bool
	from, last  float64 // the mouse's totals
	least, most float64
	movedAt     float64
}

func (s *calibration) Needs() shell.Needs {
	return shell.Needs{Frames: true, Mouse: true, TickRate: shell.MenuTickRate}
}

func (s *calibration) finish() {
	s.env.Screens.Pop()
	if s.then != nil {
		s.then()
	}
}

func (s *calibration) reset() {
	total := s.env.Mouse.Total().Right
	s.from, s.last, s.least, s.most, s.movedAt = total, total, total, total, s.env.Now
}

func (s *calibration) Update(in *widget.Input) {
	captured := s.env.Host.Captured() && s.env.Host.Focused()
	switch {
	case in.Take(control.Escape, control.Enter) || s.env.Keys.Pressed(in, control.Forward) || s.started && !captured:
		s.finish()
		return
	case !s.started || in.Take(control.Mouse1, control.Space):
		s.started = captured
		s.reset()
	}
	if total := s.env.Mouse.Total().Right; total != s.last {
		s.last, s.least, s.most, s.movedAt = total, min(s.least, total), max(s.most, total), s.env.Now
	}
	if !s.setsSensitivity || s.env.Now-s.movedAt < swipeRest {
		return
	}
	if s.most-s.least < swipeCounts {
		s.reset() // only a nudge
		return
	}
	exact := swipeDegrees / (s.most - s.least) / math.Abs(s.env.Config.Controls.MouseYaw)
	sensitivity := min(max(math.Round(exact*100)/100, config.LeastSensitivity), config.MostSensitivity)
	s.env.Change(func(c *config.Config) { c.Controls.Sensitivity = sensitivity })
	s.finish()
	s.env.Toasts.Inform(fmt.Sprintf("Sensitivity is now %g. You can change it in Settings.", sensitivity))
}

func (s *calibration) Draw(c *paint.Canvas) {
	area := c.Bounds().Inset(24, 16).Centred(560, 420)
	heading, text, keys := "Check a full turn", "Move the mouse as far as one full turn takes in your own game. The dial should read 360°.", "Click to set it to zero · Esc when done"
	if s.setsSensitivity {
		heading, text = "One swipe", "Swipe once from side to side, as far as is comfortable, and then hold still. That distance will turn you half way round."
		keys = "Enter keeps the sensitivity as it is"
	}
	if !s.env.Host.Captured() {
		keys = "Click to begin"
	}
	c.Label(area.CutTop(36, 8), paint.Centre, paint.Heading, c.Theme.Text, heading)
	area.CutTop(c.Paragraph(area, paint.Centre, paint.Body, c.Theme.Text, text), 8)
	c.Label(area.CutBottom(24, 0), paint.Centre, paint.Body, c.Theme.Quiet, keys)

	centre, up := area.Centre(), paint.Pt(0, -1)
	degrees := (s.last - s.from) * s.env.Config.Controls.DegreesPerCount()
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	c.Ring(centre, 110, 2, c.Theme.Grid)
	c.Line(centre.Step(up, 100), centre.Step(up, 120), 2, c.Theme.Quiet)
	c.Arc(centre, 110, up, -math.Mod(degrees, 360), 5, c.Theme.Gain)
	c.Disc(centre.Step(paint.Pt(sin, -cos), 110), 9, c.Theme.Text)
	if s.setsSensitivity {
		c.Arrow(centre, centre.Add(paint.Pt(60, 0)), 4, c.Theme.Quiet)
		c.Arrow(centre, centre.Add(paint.Pt(-60, 0)), 4, c.Theme.Quiet)
	} else {
		c.Figures(centre, paint.Centre, paint.Huge, c.Theme.Text, "%.0f°", math.Abs(degrees))
	}
}
