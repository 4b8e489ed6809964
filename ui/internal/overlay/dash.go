package overlay

import (
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/ui/internal/paint"
)

const dashHeight = 76

// drawDash draws the keys held, in the middle of r.
func (s *Scene) drawDash(r paint.Rect) {
	r = r.Centred(160, r.H)
	s.c.Panel(r)
	s.drawKeys(r.Centred(140, 56))
}

func (s *Scene) drawKeys(r paint.Rect) {
	const size, pitch = 26, 29
	c, held := s.c, control.KeysOf(s.Attempt.Last().Command)
	key := func(column, row, width float64, down bool, label string) {
		cap, face, ink := paint.Box(r.X+column*pitch, r.Y+row*pitch, width, size), c.Theme.Grid, c.Theme.Quiet
		if down {
			face, ink = c.Theme.Gain, c.Theme.Void
		}
		if footage := demo.TrackOf(s.Attempt); down && footage != nil && footage.Keys == demo.InferredKeys {
			ink = face
			c.Border(cap, 5, 1.5, face) // hollow, since it is a guess
		} else {
			c.Round(cap, 5, face)
		}
		c.Label(cap.Inset(1, 0), paint.Centre, paint.Small, ink, label)
	}
	key(1, 0, size, held.Forward, s.Words.Key(control.Forward))
	key(0, 1, size, held.Left, s.Words.Key(control.Left))
	key(1, 1, size, held.Back, s.Words.Key(control.Back))
	key(2, 1, size, held.Right, s.Words.Key(control.Right))
	if footage := demo.TrackOf(s.Attempt); footage != nil && footage.Crouches(s.Attempt.Tick()-1) {
		key(3, 1, r.W-3*pitch, true, "crouch")
	} else {
		key(3, 1, r.W-3*pitch, held.Jump || s.justJumped(), "jump")
	}
	if s.ShowMouse {
		s.drawMouse(paint.Box(r.X+2*pitch+4, r.Y, r.W-2*pitch-4, size))
	}
}

// justJumped keeps a press of a single tick lit long enough to see.
func (s *Scene) justJumped() bool {
	takeOff, ok := s.Attempt.LatestTakeOff()
	return ok && float64(s.Attempt.Tick()-takeOff)*s.Attempt.Rules().TickSeconds() < 0.08
}

// drawMouse shows the turn rate as a mouse that leans the way it is moving.
func (s *Scene) drawMouse(r paint.Rect) {
	const fullRate = 360 // degrees a second
	lean := -min(max(s.Attempt.Ledger().TurnRate()/fullRate, -1), 1) * (r.W/2 - 8)
	s.c.Fill(paint.Box(r.X, r.Centre().Y-1, r.W, 2), s.c.Theme.Grid)
	s.c.Line(r.Centre(), r.Centre().Add(paint.Pt(lean, 0)), 4, s.c.Theme.Gain)
	mouse := paint.Box(r.Centre().X+lean-7, r.Y+2, 14, 21)
	s.c.Round(mouse, 7, s.c.Theme.Text)
	s.c.Fill(paint.Box(mouse.Centre().X-0.75, mouse.Y+3, 1.5, 6), s.c.Theme.Void)
}
